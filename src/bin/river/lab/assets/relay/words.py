"""What the relay tells a student, in both languages. Backticks enclose code."""

from dataclasses import dataclass

# "zh" or "en". A notebook whose language is not known gets both.
Language = str | None


@dataclass(frozen=True)
class Note:
    zh: str
    en: str

    def format(self, **facts: object) -> "Note":
        return Note(self.zh.format(**facts), self.en.format(**facts))

    def __add__(self, other: "Note") -> "Note":
        return Note(self.zh + other.zh, f"{self.en} {other.en}")

    def in_language(self, language: Language) -> str:
        return {"zh": self.zh, "en": self.en}.get(language or "", f"{self.zh}\n{self.en}")


AT_LINE = Note("第 {line} 行：", "Line {line}:")
IN_CELL = Note("第 {line} 行（格子 [{cell}]）", "line {line} of cell [{cell}]")
MENDED = Note("可以改成：", "Try:")

STOPPED = Note(
    "这一格已停下。改好它，再运行一次就行，不必重启内核。",
    "This cell was stopped. Mend it and run it again. There is no need to restart.",
)
ENDLESS_LINE = Note(
    "这一格不停地打印，却一直不换行，已被叫停。是不是有个循环停不下来？",
    "This cell kept printing without ending the line, and was stopped. Does a loop never end?",
)
OPEN_LINE = Note(
    "这一格最后打印的一行没有换行，内核会一直等下去，所以把它叫停了。"
    "请在末尾加一句 println!(); 再运行。",
    "This cell printed some text without ending the line. The kernel would wait for ever for "
    "the rest, so the cell was stopped. Add println!(); at the end, and run it again.",
)
FLOOD = Note(
    "输出太多，后面的先不显示了。如果这一格一直不结束，请按停止按钮 ■。",
    "That is a lot of output, so the rest is hidden. "
    "If this cell does not end, press the stop button ■.",
)
LAST_LINES = Note(
    "后面还有 {count} 行，这是最后 {last} 行：",
    "Lines that followed: {count}. Here are the last {last}:",
)
CRASHED = Note(
    "这一格让程序崩溃了。最常见的原因是递归停不下来，或者列表无限变长。改好后再运行即可，不必重启内核。",
    "This cell crashed the program. The usual cause is a recursion that never ends, or a list "
    "that grows without end. Mend it and run it again. There is no need to restart.",
)
OUT_OF_TIME = Note(
    "这一格运行得太久，被服务器叫停了。是不是有个循环停不下来？改好后再运行即可。",
    "This cell ran for so long that the server stopped it. Does a loop never end? "
    "Mend it and run it again.",
)

FAILED = Note(
    "`{name}` 所在的那一格 [{cell}] 上次运行没有成功。",
    "The cell with `{name}`, [{cell}], failed when it was last run.",
)
REMOVED = Note(
    "原先定义 `{name}` 的那一格 [{cell}] 里，现在已经没有 `{name}` 了。",
    "`{name}` is no longer in the cell that defined it, [{cell}].",
)
NOT_CHECKED = Note("○ 这次没有检查。", "○ Not checked.")
MEND_FIRST = Note(
    "请先改好那一格并运行，再回来运行这一格。",
    "Mend that cell and run it, then run this one again.",
)
USES_OLDER = Note(
    "所以下面用的是 `{name}` 以前的版本。",
    "So this cell uses an older version of `{name}`.",
)
LOST = Note(
    "变量 `{name}` 在内核中断时丢失了，没法自动恢复。请重新运行定义它的那一格 [{cell}]，"
    "再运行之后改动过它的各格。那一格里有这一句：",
    "The variable `{name}` was lost when the kernel was interrupted, and cannot be brought back "
    "safely. Run cell [{cell}] again, and then any cell that changed `{name}`. That cell has:",
)
MOVED = Note(
    "`{name}` 的值已经被移走（move）了，所以这个名字不能再用。请重新运行定义它的那一格 [{cell}]；"
    "以后要保留它，就在用到的地方写 `{name}.clone()`。那一格里有这一句：",
    "The value of `{name}` has been moved elsewhere, so the name is gone. Run cell [{cell}] "
    "again to make it. To keep it next time, write `{name}.clone()` where you use it. "
    "That cell has:",
)
RAW_TEXT = Note(
    "最后一行把 `{name}` 的值移走了，这时内核画不了图，只能显示原始文字。"
    "想看图，请重新运行 [{cell}] 那一格，再把这里的 `{name}` 改成 `{name}.clone()`。",
    "The last line moved the value out of `{name}`, so the kernel can show only raw text. "
    "To get the picture, run cell [{cell}] again, then change `{name}` here to `{name}.clone()`.",
)
OUTSIDE_FUNCTION = Note(
    "`{name}` 是在函数外面用 `let` 定义的，函数里面用不了它。请把它作为参数传进来，"
    "或者在函数里面另写一个 `let`。",
    "`{name}` was made with `let` outside this function, and a function cannot see such "
    "variables. Pass it in as a parameter, or give the function a `let` of its own.",
)
MAIN = Note(
    "`main` 已经定义好了，但笔记本不会自动运行它。在这一格最后加一行 `main();` 就能运行。",
    "`main` is now defined, but a notebook does not run it by itself. "
    "To run it, add the line `main();` at the end of this cell.",
)

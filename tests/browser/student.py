"""A student who answers on the pages, by touch or by the keyboard alone."""

import re

from playwright.sync_api import expect

PHONE = {"width": 390, "height": 844}
NEXT = "State::new(here.east + here.boat.sign() * d, here.boat.opposite())"


def one_slip(right, place, slip):
    return ([*right[:place], slip, *right[place + 1 :]], right)


# For each exercise of these lessons, a wrong answer and the right one: numbers, or lines.
LESSONS = {
    "01-model": {
        "state_vector": ((0, 2), (3, 1)),
        "decisions": (["u + v <= seats"], ["u + v >= 1 && u + v <= seats"]),
        "is_safe": (
            ["r == 0 || r >= g", "true"],
            ["r == 0 || r >= g", "humans - r == 0 || humans - r >= ghosts - g"],
        ),
        "transfer": (["s - d"], ["s + (-1_i32).pow(k) * d"]),
    },
    "02-backtracking": {
        "is_repeat": (["earlier.east == next.east"], ["earlier == next"]),
        "resumes_with": ((1, 1), (2, 0)),
        "next_choice": (["1", "!path.contains(&next)"], ["last + 1", "!path.contains(&next)"]),
    },
    "03-all-solutions": {
        "next_state": (
            ["state.east - d", "state.boat.opposite()"],
            ["state.east + state.boat.sign() * d", "state.boat.opposite()"],
        ),
        "total_backtracks": ((25,), (29,)),
        "jump": (
            ["log.accept(d, next);", "log.undo();", "jump(puzzle, log);"],
            ["log.accept(d, next);", "jump(puzzle, log);", "log.undo();"],
        ),
    },
    "04-write-it": {
        "judge": one_slip(
            [
                "r < 0 || r > humans || g < 0 || g > ghosts",
                "r > 0 && r < g",
                "humans - r > 0 && humans - r < ghosts - g",
                "if path.contains(&next) { return Kind::Repeat; }",
            ],
            2,
            "false",
        ),
        "first_solution": one_slip(
            [
                "log.accept(d, next);",
                "choice[k + 1] = i;",
                "choice.push(0);",
                "log.refuse(d, next, verdict);",
                "choice.pop();",
                "log.undo();",
            ],
            1,
            "choice[k] = i;",
        ),
        "all_solutions": one_slip(
            [
                *["log.found();", "return;", NEXT, "judge(puzzle, &log.path(), next)"],
                *["log.accept(d, next);", "all_solutions(puzzle, log);", "log.undo();"],
            ],
            2,
            NEXT.replace("+", "-"),
        ),
        "queens": one_slip(
            [
                "placed[r] == column || placed[r].abs_diff(column) == row - r",
                *["placed.push(column);", "count += queens(n, placed);", "placed.pop();"],
            ],
            0,
            "placed[r] == column",
        ),
    },
    "08-three-beats": {
        "permutations": one_slip(
            [
                *["path.contains(&number)", "permutations(n, path, steps);"],
                *["path.pop();", "steps.undo();"],
            ],
            0,
            "path.last() == Some(&number)",
        ),
        "place_queens": one_slip(
            [
                "placed[r] == column || placed[r].abs_diff(column) == row - r",
                *["placed.push(column);", "placed.pop();"],
            ],
            1,
            "placed.push(row);",
        ),
        "knight": one_slip(
            [
                "vec![(1, 2), (2, 1), (2, -1), (1, -2)]",
                *["nx > 8 || ny < 0 || ny > 4", "knight(nx, ny, steps);"],
            ],
            1,
            "nx > 8 || ny > 4",
        ),
    },
}


SAFE = [(r, g) for r in range(4) for g in range(4) if r in (0, 3) or r == g]
# The homework's other exercises, likewise. A number is an option's place.
HOMEWORK = {
    "safe_points": ({*SAFE, (2, 1)}, set(SAFE)),
    "why_unsafe": (0, 2),
    "one_crossing": ((0, 0), (2, 2)),
    "finish_journey": (["(0,2)", "(0,2)", "(0,2)"], ["(0,2)", "(1,0)", "(1,1)"]),
    "repeat_test": (1, 3),
    "other_order": (2, 1),
    "is_safe": LESSONS["01-model"]["is_safe"],
    "is_repeat": LESSONS["02-backtracking"]["is_repeat"],
    "jump": LESSONS["03-all-solutions"]["jump"],
}
OUT_OF_BOUNDS, UNSAFE, REPEAT, ACCEPT = range(4)
BACKTRACK = 5


def search(order):
    """The answers for 16 rows, worked out apart from the kit: an option's place, or numbers."""
    path, choice, i = [(3, 3)], [], 0
    for _ in range(16):
        if i == 5:
            yield [BACKTRACK, tuple(choice)]
            path.pop()
            i = choice.pop()
            continue
        sign = (-1) ** len(path)
        to = tuple(at + sign * by for at, by in zip(path[-1], order[i], strict=True))
        verdict = (
            OUT_OF_BOUNDS
            if not all(0 <= n <= 3 for n in to)
            else UNSAFE
            if to not in SAFE
            else REPEAT
            if to in path[-2::-2]
            else ACCEPT
        )
        yield [i, to, verdict]
        i += 1
        if verdict == ACCEPT:
            path.append(to)
            choice.append(i)
            i = 0


def button(within, text):
    return within.locator("button").filter(has_text=re.compile(f"^{re.escape(text)}$"))


class Student:
    """Their `way` is "touch", "keyboard", or "quick", which only sends each button a click."""

    def __init__(self, page, way):
        self.page, self.way = page, way

    def exercise(self, name):
        return self.page.locator(f"[data-exercise={name}]")

    def reach(self, element):
        """Presses Tab or Shift+Tab until the element has the focus."""
        where = """it => it === document.activeElement ? "" :
            it.compareDocumentPosition(document.activeElement) & 4 ? "Shift+Tab" : "Tab" """
        handle = element.element_handle()
        for _ in range(300):
            if not (key := handle.evaluate(where)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"the keyboard cannot reach {element}")

    def press(self, element):
        if self.way == "keyboard":
            self.reach(element)
            self.page.keyboard.press("Enter")
        elif self.way == "touch":
            # In Firefox, Playwright's tap does nothing.
            is_firefox = self.page.context.browser.browser_type.name == "firefox"
            element.click() if is_firefox else element.tap()
        else:
            element.dispatch_event("click")

    def type(self, field, text):
        if self.way == "keyboard":
            self.reach(field)
            self.page.keyboard.press("ControlOrMeta+a")
            self.page.keyboard.type(text)
        else:
            field.fill(text)

    def answer(self, name, answer):
        """Gives an answer of any kind, and returns the reply."""
        box = self.exercise(name).locator(".ask")
        if isinstance(answer, int):
            self.press(box.locator("button").nth(answer))
            return self.exercise(name).locator(".reply")
        if isinstance(answer, set):
            pressed = box.locator("[aria-pressed=true]").all_text_contents()
            for point in sorted({f"({r},{g})" for r, g in answer} ^ set(pressed)):
                self.press(button(box, point))
        elif isinstance(answer, list):
            for place, line in enumerate(answer):
                if box.locator(".slot").nth(place).text_content().rstrip(";") != line.rstrip(";"):
                    self.press(box.locator(".slot").nth(place))
                    self.press(button(box.locator(".menu").nth(place), line))
        elif self.way == "touch" and box.locator(".keys button").count():
            while box.locator("input").input_value():
                self.press(box.locator(".row button").first)
            for number in answer:
                self.press(button(box.locator(".keys"), str(number)))
        else:
            self.type(box.locator("input"), ",".join(map(str, answer)))
        if self.way == "keyboard" and isinstance(answer, tuple):
            self.page.keyboard.press("Enter")
        else:
            self.press(box.locator(".main"))
        return self.exercise(name).locator(".reply")

    def get_wrong(self, name, answer):
        reply = self.answer(name, answer).inner_text()
        assert reply.startswith("✗") and ("Think: " in reply or "想一想：" in reply), (name, reply)

    def get_right(self, name, answer):
        reply = self.answer(name, answer).inner_text()
        assert reply.startswith("✓"), (name, answer, reply)

    def begin(self, number, name):
        self.type(self.page.locator("[name=number]"), number)
        self.type(self.page.locator("[name=name]"), name)
        self.press(self.page.locator(".student button"))
        expect(self.page.locator("#paper")).to_be_visible()

    def order(self):
        members = self.page.locator(".order span").all_text_contents()
        return [(int(it[-4]), int(it[-2])) for it in members]

    def be_the_computer(self, slip=lambda row, answers: {}, rows=16):
        """`slip` gives the wrong answers that come first in a row, by their places in it."""
        for row, answers in enumerate(list(search(self.order()))[:rows]):
            wrong = slip(row, answers)
            for place, answer in enumerate(answers):
                if place in wrong:
                    self.get_wrong("be_the_computer", wrong[place])
                self.get_right("be_the_computer", answer)

    def text(self):
        return self.page.locator("textarea").input_value()

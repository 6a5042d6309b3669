//! The homework's exercises, in the order in which a page asks them and a student hands them in.

use river_crossing::Language;

use super::{lines::Function, question::Question, sheet};

pub struct Exercise {
    pub name: &'static str,
    pub title: String,
    pub task: Task,
}

pub enum Task {
    Question(Question),
    /// The rows of `computer.rs`, which depend on the student.
    Computer,
    /// What it is to do, and the function.
    Function(String, Function),
}

pub fn title(language: Language) -> String {
    say!(language, "作业：人鬼渡河", "Homework: crossing the river")
}

pub fn exercises(language: Language) -> Vec<Exercise> {
    let asked = |name, title, question: fn(Language) -> Question| Exercise {
        name,
        title,
        task: Task::Question(question(language)),
    };
    let coded = |name, title, task| {
        let function = Function::named(name).expect("the lessons have this exercise");
        Exercise { name, title, task: Task::Function(task, function) }
    };
    let computer = say!(language, "你来当计算机", "Be the computer");
    vec![
        asked(
            "safe_points",
            say!(language, "安全状态", "Which states are safe?"),
            sheet::safe_points,
        ),
        asked("why_unsafe", say!(language, "说说理由", "Give the reason"), sheet::why_unsafe),
        asked("one_crossing", say!(language, "状态转移", "One crossing"), sheet::one_crossing),
        asked(
            "finish_journey",
            say!(language, "走完最后几步", "Finish the journey"),
            sheet::finish_journey,
        ),
        Exercise { name: "be_the_computer", title: computer, task: Task::Computer },
        asked("repeat_test", say!(language, "检查重复", "The repeat test"), sheet::repeat_test),
        asked("other_order", say!(language, "换个顺序", "Another order"), sheet::other_order),
        coded(
            "is_safe",
            say!(language, "代码：是否安全", "Code: is it safe?"),
            say!(
                language,
                "一共有 `humans` 个人、`ghosts` 个鬼，不一定是 3 个。东岸有 `r` 个人、`g` 个鬼。两岸都安全时，函数应当返回 `true`。`&&` 是“并且”，`||` 是“或者”。",
                "`humans` and `ghosts` are the totals, which need not be 3. The east bank has `r` humans and `g` ghosts. The function should give `true` if both banks are safe. `&&` means \"and\", and `||` means \"or\"."
            ),
        ),
        coded(
            "is_repeat",
            say!(language, "代码：是否重复", "Code: is it a repeat?"),
            say!(
                language,
                "如果新状态 `next` 已经在路径 `path` 上，函数应当返回 `true`。一个状态有两部分：`.east` 是 (R,G)，`.boat` 是船所在的岸。`==` 可以比较其中一部分，也可以比较整个状态。",
                "The function should give `true` if the new state `next` is already on `path`. A state has two parts: `.east` is its (R,G), and `.boat` is the boat's bank. `==` can compare one part, or two whole states."
            ),
        ),
        coded(
            "jump",
            say!(language, "代码：找出全部的解", "Code: find every solution"),
            say!(
                language,
                "`jump` 从当前状态 `here` 出发，找出全部的解。执行到空格时，新状态 `next` 已经通过了三项检查。`log` 保存着路径：`log.accept` 给路径添一个状态，`log.undo` 去掉最后一个状态。",
                "`jump` finds every solution from the current state, `here`. When it comes to the gaps, the new state `next` has passed all three tests. `log` keeps the path: `log.accept` adds a state to it, and `log.undo` takes the last one off."
            ),
        ),
    ]
}

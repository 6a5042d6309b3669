use super::engine::*;
use crate::model::Puzzle;
use crate::search::Sought;

const HELP: Help = Help {
    zh: [
        "三行：走过去，从那里继续搜，再退回来。",
        "走过去是 log.accept(d, next)，退回来是 log.undo()。中间让 jump 调用它自己。",
    ],
    en: [
        "Three lines: cross, search on from there, come back.",
        "To cross is log.accept(d, next), and to come back is log.undo(). In between, jump calls itself.",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 3: the recursion for all solutions, on the library's `transfer`.
    pub fn jump(&self, jump: fn(&Puzzle, &mut Log)) -> Report {
        self.examine(HELP, move |check| check.check_search(jump, Sought::All))
    }
}

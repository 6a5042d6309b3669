use super::engine::*;
use crate::model::Puzzle;
use crate::search::Sought;

const HELP: Help = Help {
    zh: [
        "先写何时停：here 是终点，就 log.found() 并 return。然后用 for 试 D 里的每个决策。",
        "next 和 judge 的用法与循环版相同。接受之后是三步：log.accept、调用 all_solutions 自己、log.undo。",
    ],
    en: [
        "Begin with when to stop: if here is the goal, call log.found() and return. Then try each decision of D in a for loop.",
        "next and judge work as in the loop. An accepted try takes three steps: log.accept, a call of all_solutions itself, log.undo.",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 4: a search, in any order of D, for every solution that repeats no state.
    pub fn all_solutions(&self, all_solutions: fn(&Puzzle, &mut Log)) -> Report {
        self.examine(HELP, move |check| check.check_search(all_solutions, Sought::All))
    }
}

use super::engine::*;
use crate::model::Puzzle;
use crate::search::Sought;

const HELP: Help = Help {
    zh: [
        "第一处：算出 next，问 judge(puzzle, &log.path(), next)，再把结果告诉 log。第二处：回退一步。",
        "choice 和路径必须一样长：log.accept 配 choice.push(0)，log.undo 配 choice.pop()。",
    ],
    en: [
        "First gap: work out next, ask judge(puzzle, &log.path(), next), and tell log the verdict. Second gap: go back one crossing.",
        "choice must stay as long as the path: log.accept goes with choice.push(0), and log.undo with choice.pop().",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 4: a search, in any order of D, that stops at its first solution.
    pub fn first_solution(&self, first_solution: fn(&Puzzle, &mut Log)) -> Report {
        self.examine(HELP, || self.check_search(first_solution, Sought::First))
    }
}

use super::engine::*;
use crate::model::Puzzle;
use crate::search::Sought;

const HELP: Help = Help {
    zh: [
        "第一处：算出 next，问 judge(puzzle, &log.path(), next)，再把结果告诉 log。第二处：回退一步。",
        "choice 跟着路径伸缩：log.accept 配 choice.push(0)，log.undo 配 choice.pop()。如果是 i 在数决策，接受时还要写 choice[k + 1] = i，最后 break。",
    ],
    en: [
        "First gap: work out next, ask judge(puzzle, &log.path(), next), and tell log the verdict. Second gap: go back one crossing.",
        "choice grows and shrinks with the path: log.accept goes with choice.push(0), and log.undo with choice.pop(). Where i does the counting, an accepted try also needs choice[k + 1] = i, and ends in break.",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 4: a search, in any order of D, that stops at its first solution.
    pub fn first_solution(&self, first_solution: fn(&Puzzle, &mut Log)) -> Report {
        self.examine(HELP, move |check| check.check_search(first_solution, Sought::First))
    }
}

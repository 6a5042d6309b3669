use super::engine::*;
use crate::search::Kind;

const HELP: Help = Help {
    zh: [
        "每接受一次尝试，路径长一步；每回退一次，路径短一步。",
        "所有的解都找完时，搜索站在哪里？",
    ],
    en: [
        "Each accepted try makes the path one longer, and each backtrack one shorter.",
        "Where does the search stand once it has found every solution?",
    ],
    answer: include_str!("answer.rs"),
};

const UNDO_AFTER_SOLUTION: Mistake = Mistake(
    "no_undo_after_solution",
    "找到一个解之后，搜索要怎样离开终点，才能去找下一个？",
    "Having found a solution, how does the search leave the goal to look for the next?",
);

impl Checker {
    /// Lesson 3: the backtracks in the search for all solutions.
    pub fn total_backtracks(&self, total_backtracks: fn() -> u64) -> Report {
        self.examine(HELP, move |check| {
            let tally = check.course().trace_all().tally();
            let dead_ends = tally.backtracks() - tally.of(Kind::Solution);
            let why = say!(
                check.language,
                "搜索最后回到起点，所以每次接受都恰好被撤回一次。",
                "The search ends where it began, so each accepted try is undone exactly once."
            );
            let suspects = [(dead_ends, UNDO_AFTER_SOLUTION)];
            check.predict(total_backtracks, tally.backtracks(), &suspects, why)
        })
    }
}

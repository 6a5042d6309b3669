use super::common::*;

fn total_backtracks() -> u64 {
    slips!(29, NO_UNDO_AFTER_SOLUTION => 25)
}

help! { total_backtracks:
    "每接受一次尝试，路径长一步；每回退一次，路径短一步。",
    "Each accepted try makes the path one longer, and each backtrack one shorter.";
    "搜索全部结束时，路径上还剩几次渡河没有撤销？",
    "When the whole search has ended, how many crossings are still on the path?";
}

impl Checker {
    /// Lesson 3: the backtracks in the search for all solutions.
    pub fn total_backtracks(&self, theirs: fn() -> u64) -> Report {
        HELP.on(self, theirs)
            .right(total_backtracks)
            .case(())
            .because(
                "搜索最后回到起点，所以每次接受都恰好被撤回一次。",
                "The search ends where it began, so each accepted try is undone exactly once.",
            )
            .report()
    }
}

use super::common::*;

fn tries_reversed() -> u64 {
    slips!(130, FIRST_SOLUTION_ONLY => 25)
}

help! { tries_reversed:
    "找全部的解时，搜索每到一个状态（终点除外），都要把 D 里的决策全试一遍。",
    "To find all the solutions, the search tries every decision of D at every state that it reaches, except the goal.";
    "改变 D 的顺序以后，搜索要走的路径会变多或变少吗？",
    "If D is in another order, does the search have more paths to follow, or fewer, or the same ones?";
}

mistakes! {
    FIRST_SOLUTION_ONLY: "顺序会改变先找到哪个解。可要找出全部的解，有哪次尝试能省掉吗？",
        "The order changes which solution comes first. But to find them all, can any try be left out?";
}

impl Checker {
    /// Lesson 5: the tries to find all solutions, with D reversed.
    pub fn tries_reversed(&self, theirs: fn() -> u64) -> Report {
        HELP.on(self, theirs)
            .right(tries_reversed)
            .case(())
            .because(
                "要找全部的解，每次尝试都要做。改变 D 的顺序，只会改变这些尝试的先后。",
                "To find all the solutions, every try must be made. Reordering D changes only which tries come first.",
            )
            .report()
    }
}

use super::common::*;

fn tries_reversed() -> u64 {
    slips!(130, FIRST_SOLUTION_ONLY => 25)
}

help! { tries_reversed:
    "找全部的解时，搜索在终点之外的每个状态上都会把 D 试完。",
    "In looking for all solutions, the search tries the whole of D at each state short of the goal.";
    "换个顺序，会多出或少掉哪条路径吗？",
    "Does another order add any path, or remove one?";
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
                "要找全部的解，每次尝试都省不掉；顺序只改变先后。",
                "To find all solutions every try must be made. The order only changes when.",
            )
            .report()
    }
}

use super::common::*;

fn state_vector() -> [i32; 2] {
    slips!([3, 1], COUNTS_WEST => [0, 2], CROSSED_INDICES => [1, 3])
}

help! { state_vector:
    "状态向量只数东岸：先写人数 R，再写鬼数 G。",
    "A state vector counts the east bank only: first the humans R, then the ghosts G.";
    "开始时东岸是 [3, 3]。减去已经过河的人数和鬼数，还剩多少？",
    "The east bank starts with [3, 3]. Subtract the humans and the ghosts that have crossed.";
}

mistakes! {
    COUNTS_WEST: "(R,G) 数的是哪一岸？",
        "Which bank does (R,G) count?";
    CROSSED_INDICES: "R 和 G，哪个是人，哪个是鬼？",
        "Which of R and G counts the humans?";
}

impl Checker {
    /// Lesson 1: the state vector once two ghosts have crossed.
    pub fn state_vector(&self, theirs: fn() -> [i32; 2]) -> Report {
        HELP.on(self, move || Vector::from(theirs()))
            .right(|| state_vector().into())
            .case(())
            .because("东岸还有 3 个人和 1 个鬼。", "The east bank still has 3 humans and 1 ghost.")
            .report()
    }
}

use super::engine::*;
use crate::model::Vector;

const HELP: Help = Help {
    zh: ["状态向量只数东岸：先写人数 R，再写鬼数 G。", "从 [3, 3] 里减去已经过河的。"],
    en: [
        "A state vector counts the east bank only: first the humans R, then the ghosts G.",
        "Take those who have crossed away from [3, 3].",
    ],
    answer: include_str!("answer.rs"),
};

const COUNTS_WEST: Mistake =
    Mistake("counts_west", "(R,G) 数的是哪一岸？", "Which bank does (R,G) count?");
const SWAPPED: Mistake = Mistake(
    "crossed_indices",
    "R 和 G，哪个是人，哪个是鬼？",
    "Which of R and G counts the humans?",
);

impl Checker {
    /// Lesson 1: the state vector once two ghosts have crossed.
    pub fn state_vector(&self, state_vector: fn() -> [i32; 2]) -> Report {
        self.examine(HELP, move |check| {
            let (course, west) = (check.course(), Vector::from([0, 2]));
            let east = course.start().after(west).east;
            let suspects = [(west, COUNTS_WEST), ([east[1], east[0]].into(), SWAPPED)];
            let why = say!(
                check.language,
                "东岸还有 {}。",
                "The east bank still has {}.",
                course.words().party(east)
            );
            check.predict(|| state_vector().into(), east, &suspects, why)
        })
    }
}

use super::engine::*;
use crate::model::{State, Vector};

const HELP: Help = Help {
    zh: [
        "k 为奇数时船向西去，东岸减去 d；k 为偶数时加上 d。",
        "−1 的 k 次方写作 (-1_i32).pow(k)，它可以直接乘向量。",
    ],
    en: [
        "When k is odd the boat goes west, and the east bank loses d. When k is even it gains d.",
        "−1 to the power k is written (-1_i32).pow(k), and it can multiply a vector.",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 1: S_{k+1} from S_k, d_k and k.
    pub fn transfer(&self, transfer: fn(Vector, Vector, u32) -> Vector) -> Report {
        self.check_formula(
            HELP,
            move |event| {
                State::new(transfer(event.from.east, event.decision, event.k as u32), event.to.boat)
            },
            |event| format!("transfer({}, {}, {})", event.from.east, event.decision, event.k),
            |state| state.east.to_string(),
        )
    }
}

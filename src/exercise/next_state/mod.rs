use super::engine::*;
use crate::model::{State, Vector};

const HELP: Help = Help {
    zh: [
        "state.boat.sign() 就是 (−1) 的 k 次方：船在东岸是 −1，在西岸是 1。",
        "渡河之后船到了对岸：state.boat.opposite()。",
    ],
    en: [
        "state.boat.sign() is −1 to the power k: −1 while the boat is east, 1 while it is west.",
        "After the crossing the boat is on the other bank: state.boat.opposite().",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 3: the state after a crossing, with the boat's bank.
    pub fn next_state(&self, next_state: fn(State, Vector) -> State) -> Report {
        self.check_formula(
            HELP,
            move |event| next_state(event.from, event.decision),
            |event| format!("next_state({}, {})", event.from, event.decision),
            |state| state.to_string(),
        )
    }
}

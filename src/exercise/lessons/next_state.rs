use super::common::*;
use super::transfer::transfer;

pub fn next_state(state: State, d: Vector) -> State {
    let east: Vector = slips!(state.east + state.boat.sign() * d,
        as in transfer(state.east, d, state.first_k() as u32));
    let boat: Bank = slips!(state.boat.opposite(),
        BOAT_STAYS => state.boat,
        BOAT_STAYS => Bank::West,
        BOAT_STAYS => Bank::East,
    );
    State::new(east, boat)
}

help! { next_state:
    "state.boat.sign() 就是 (−1) 的 k 次方：船在东岸是 −1，在西岸是 1。",
    "state.boat.sign() is −1 to the power k: −1 while the boat is east, 1 while it is west.";
    "渡河之后船到了对岸：state.boat.opposite()。",
    "After the crossing the boat is on the other bank: state.boat.opposite().";
}

impl Checker {
    /// Lesson 3: the state after a crossing, with the boat's bank.
    pub fn next_state(&self, theirs: fn(State, Vector) -> State) -> Report {
        HELP.on(self, theirs)
            .right(next_state)
            .cases(self.crossings().map(|it| (it.from, it.decision)))
            .explained(|it @ CounterExample { case: &(from, d), said: &to, .. }| {
                show_crossing(it, from, d, to)
            })
            .report()
    }
}

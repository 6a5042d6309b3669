//! Legal crossings of real searches: the cases for an exercise on the formula.

use std::fmt::Display;

use super::puzzles::SIZES;
use crate::exercise::check::{Checker, CounterExample, Finding};
use crate::exercise::diagnose::mistake_of_landing;
use crate::model::{State, Vector};
use crate::search::{Event, Kind};

impl Checker {
    /// All are legal, so an answer may test them or not.
    pub(in crate::exercise) fn crossings(&self) -> impl Iterator<Item = Event> {
        let events = SIZES.into_iter().flat_map(|size| self.sized(size).trace().events().to_vec());
        events.filter(|event| event.kind == Kind::Accept)
    }
}

/// The crossing `from` a state by `d`, on the first puzzle that has it, said to land at `to`.
pub fn show_crossing<C>(
    it: CounterExample<C, impl Display>,
    [from, to]: [State; 2],
    d: Vector,
) -> Finding {
    let mut puzzles = SIZES.into_iter().map(|size| it.check.sized(size));
    let puzzle = puzzles.find(|puzzle| puzzle.transfer(from, d).is_ok()).expect("one of them has");
    let finding = Finding::should_give(it.call, it.said, it.due, it.language);
    finding
        .asking(mistake_of_landing(from, d, to))
        .on(&puzzle)
        .showing(&puzzle.attempt(from, d).plot())
}

//! The tries of real searches: the cases for an exercise on the formula.

use std::fmt::Display;

use itertools::Itertools;

use super::puzzles::SIZES;
use crate::exercise::check::{Checker, CounterExample, Finding};
use crate::exercise::diagnose::mistake_of_landing;
use crate::model::{State, Vector};
use crate::search::{Event, Kind};

impl Checker {
    /// The legal ones come first. The others catch a formula that keeps itself on the grid.
    pub(in crate::exercise) fn crossings(&self) -> impl Iterator<Item = Event> {
        let events = SIZES.map(|size| self.sized(size).trace().events().to_vec());
        events.into_iter().flat_map(|it| it.into_iter().sorted_by_key(|it| it.kind != Kind::Accept))
    }
}

/// The crossing `from` a state by `d`, on the first puzzle that has it, said to land at `to`.
pub fn show_crossing<C, T>(it: CounterExample<C, T>, from: State, d: Vector, to: State) -> Finding
where
    T: Display,
{
    let mut puzzles = SIZES.into_iter().map(|size| it.check.sized(size));
    let puzzle = puzzles.find(|it| it.is_safe(from.east) && it.d().contains(&d)).expect("one has");
    let finding = Finding::should_give(it.call, it.said, it.due, it.language);
    let picture = puzzle.attempt(from, d).plot();
    finding.asking(mistake_of_landing(from, d, to)).on(&puzzle).showing(&picture)
}

//! Tries a student's test on every candidate of the family's puzzle.

use std::array;

use itertools::Itertools;

use super::{Answers, Checker, Finding};
use crate::model::{Place, Puzzle, Vector};
use crate::search::Candidates;

pub type Test = fn([i32; 9]) -> bool;

impl Checker {
    pub(in crate::exercise) fn family(&self) -> Candidates {
        Puzzle::family().in_language(self.language).candidates().expect("eight are few enough")
    }

    /// What `test` says of every candidate, and what the library holds against each.
    pub(in crate::exercise) fn survey<F>(
        &self,
        family: &Candidates,
        (name, test): (&str, Test),
        flaw: impl Fn(Vector) -> Option<F>,
    ) -> Result<Answers<'static, (Vector, Option<F>), bool>, Finding> {
        // The fewer have left the east bank, the easier a counter-example is to read.
        let moved = |places: &Vector| places.iter().filter(|&&at| at != Place::East as i32).count();
        let cases = family.iter().sorted_by_cached_key(moved);
        Answers::collect(
            self.language,
            cases.map(|places| (places, flaw(places))),
            move |(places, _)| test(array::from_fn(|i| places[i])),
            |(places, _)| format!("{name}({:?})", &**places),
        )
    }
}

pub fn counter_example(
    family: &Candidates,
    name: &str,
    places: Vector,
    said: bool,
    truth: &str,
) -> Finding {
    let call = format!("{name}({:?})", &*places);
    Finding::refuted(&call, said, truth, family.puzzle.language())
        .showing(&family.examine(places).expect("it is a candidate").plot())
}

//! The candidates of the family's puzzle: the cases for an exercise on its nodes.

use std::array;

use itertools::Itertools;

use crate::exercise::check::{Checker, CounterExample, Finding};
use crate::model::{Place, Puzzle};
use crate::search::Candidates;

impl Checker {
    pub(in crate::exercise) fn family(&self) -> Candidates {
        Puzzle::family().in_language(self.language).candidates().expect("eight are few enough")
    }

    /// The fewer have left the east bank, the easier a counter-example is to read.
    pub(in crate::exercise) fn candidates(&self) -> impl Iterator<Item = [i32; 9]> {
        let all = self.family().iter().map(|places| array::from_fn(|i| places[i]));
        all.sorted_by_cached_key(|all: &[i32; 9]| {
            all.iter().filter(|&&place| place != Place::East as i32).count()
        })
    }
}

/// The candidate, and the clause `truth` that refutes what was said of it.
pub fn show_candidate(example: &CounterExample<[i32; 9], bool>, truth: &str) -> Finding {
    let candidate = example.check.family().examine(*example.case).expect("it is a candidate");
    Finding::refuted(example.call, example.said, truth, example.language).showing(&candidate.plot())
}

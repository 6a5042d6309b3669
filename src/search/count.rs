//! Counts solutions without keeping them.

use std::collections::HashMap;
use std::iter;

use num_bigint::BigUint;

use super::breadth_first::{Id, Reachable, Until};
use super::course::{stepper, walk::Keep};
use super::{Outcome, Sought};
use crate::model::Puzzle;

/// Lower than the search's own default, since each try may end in adding two long numbers.
const DEFAULT_TRIES: u64 = 60_000_000;

/// How many solutions there are, however large that number is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub(crate) puzzle: Puzzle,
    pub(crate) sought: Sought,
    number: BigUint,
    outcome: Outcome,
}

impl Count {
    /// The number in decimal digits. There is none if a limit cut the counting short.
    pub fn digits(&self) -> Option<String> {
        (!matches!(self.outcome, Outcome::Limit(_))).then(|| self.number.to_string())
    }

    /// Solved, impossible or stopped at a limit.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

impl Puzzle {
    /// Counts the solutions that have the fewest crossings, within 60,000,000 tries by default.
    pub fn count_shortest(&self) -> Count {
        let search = Reachable::search(self, Until::Goal, DEFAULT_TRIES.min(self.default_tries()));
        let outcome = search.outcome();
        let number = if outcome == Outcome::Solved { ways_to_goal(&search) } else { BigUint::ZERO };
        Count { puzzle: self.clone(), sought: Sought::Shortest, number, outcome }
    }

    /// Counts the solutions that repeat no state, within 5,000,000 tries by default.
    pub fn count_all(&self) -> Count {
        let (walk, outcome) = stepper::search(self, Sought::All, Keep::Nothing);
        let number = outcome.found(walk.tally).into();
        Count { puzzle: self.clone(), sought: Sought::All, number, outcome }
    }
}

/// Works back from the goal: a state's ways are the sum of those of its neighbours in the next layer.
fn ways_to_goal(search: &Reachable) -> BigUint {
    let Reachable { puzzle, numbering, .. } = search;
    let offsets = numbering.offsets(puzzle.d());
    let mut ways = HashMap::from([(numbering.id(puzzle.goal()), BigUint::from(1_u8))]);
    for layer in search.id_layers().into_iter().rev().skip(1) {
        let ways_from = |&id: &Id| {
            let from = numbering.state(id);
            let onward = iter::zip(puzzle.d(), &offsets).filter_map(|(&decision, offset)| {
                let ways = ways.get(&id.wrapping_add_signed(from.boat.sign() * offset))?;
                puzzle.check_bounds(&from.after(decision).east).is_ok().then_some(ways)
            });
            Some((id, onward.sum::<BigUint>())).filter(|(_, sum)| *sum != BigUint::ZERO)
        };
        ways = layer.iter().filter_map(ways_from).collect();
    }
    ways.into_values().sum()
}

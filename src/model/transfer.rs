//! Whether a crossing is legal: the tests of its load, of bounds and of safety.

use std::fmt;

use super::puzzle::Model;
use super::{Bank, Law, Place, Puzzle, Scope, State, Vector};

/// Why a crossing is not allowed. [`Puzzle::attempt`] says the same in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Refusal {
    /// A vector does not count the puzzle's travellers: it has the wrong length, or puts a
    /// negative number in the boat or an impossible one on the bank that is left behind.
    Malformed(Vector),
    /// The boat has too few seats.
    Overloaded {
        /// How many boarded.
        aboard: i32,
    },
    /// Nobody in the boat can row, if anybody is in it at all.
    NoRower,
    /// More of a group would leave a bank than stand on it.
    OutOfBounds {
        /// The bank that would be left with fewer than none.
        bank: Bank,
        /// The group's index in a vector.
        group: usize,
        /// How many of the group that bank would hold.
        count: i32,
    },
    /// A rule would be broken.
    Unsafe {
        /// Where.
        place: Place,
        /// The rule's index in the puzzle.
        rule: usize,
        /// How many of each group would be there.
        present: Vector,
    },
    /// The same counts, with the boat on the same bank, are on the current path already.
    Repeat {
        /// The k at which the path holds them.
        k: usize,
    },
    /// Those in the boat weigh more than it carries.
    Overweight {
        /// What they weigh.
        weight: i64,
    },
}

impl Puzzle {
    /// One crossing: S_{k+1} = S_k + (-1)^k d_k, where k is odd while the boat is east.
    ///
    /// # Errors
    /// The first test that fails: the decision is not in D, or the new state is out of bounds,
    /// or it is unsafe.
    pub fn transfer(&self, state: State, decision: Vector) -> Result<State, Refusal> {
        self.check_boarding(state, decision)?;
        let east = state.east + state.boat.sign() * decision;
        self.check_bounds(&east)?;
        self.check_safety(&east)?;
        Ok(State { east, boat: state.boat.opposite() })
    }

    /// Whether `east` is in S: within bounds, with no rule broken on either bank.
    pub fn is_safe(&self, east: impl Into<Vector>) -> bool {
        let east = east.into();
        self.check_counts(&east).is_ok() && self.check_safety(&east).is_ok()
    }

    fn check_boarding(&self, state: State, decision: Vector) -> Result<(), Refusal> {
        self.check_counts(&state.east)?;
        self.check_load(decision)
    }

    /// Whether the boat can cross with this load, wherever it is.
    pub(crate) fn check_load(&self, load: Vector) -> Result<(), Refusal> {
        self.model.check_load(load)
    }

    fn check_counts(&self, east: &Vector) -> Result<(), Refusal> {
        let fits = east.len() == self.model.everyone.len() && self.check_bounds(east).is_ok();
        if fits { Ok(()) } else { Err(Refusal::Malformed(*east)) }
    }

    /// No bank may hold fewer than none of a group.
    #[inline]
    pub(crate) fn check_bounds(&self, east: &[i32]) -> Result<(), Refusal> {
        for (group, (&count, &all)) in east.iter().zip(&*self.model.everyone).enumerate() {
            if count < 0 {
                return Err(Refusal::OutOfBounds { bank: Bank::East, group, count });
            }
            if count > all {
                return Err(Refusal::OutOfBounds { bank: Bank::West, group, count: all - count });
            }
        }
        Ok(())
    }

    /// The rules hold on both banks. `east` must be within bounds.
    pub(crate) fn check_safety(&self, east: &Vector) -> Result<(), Refusal> {
        match self.danger(east) {
            Some((Place::East, rule)) => {
                Err(Refusal::Unsafe { place: Place::East, rule, present: *east })
            }
            Some((place, rule)) => {
                Err(Refusal::Unsafe { place, rule, present: self.everyone() - *east })
            }
            None => Ok(()),
        }
    }

    /// The first bank on which a rule is broken, and that rule. `east` must be within bounds.
    #[inline]
    pub(crate) fn danger(&self, east: &[i32]) -> Option<(Place, usize)> {
        let everyone = &*self.model.everyone;
        if let Some(rule) = self.model.broken_rule(Place::East, |group| east[group]) {
            return Some((Place::East, rule));
        }
        let west = |group: usize| everyone[group] - east[group];
        Some((Place::West, self.model.broken_rule(Place::West, west)?))
    }

    /// The rules hold in one place.
    pub(crate) fn check_place(&self, place: Place, present: Vector) -> Result<(), Refusal> {
        self.model.check_place(place, present)
    }

    /// Where one of the puzzle's rules holds, now that `rules_in_boat` is known.
    pub(crate) fn scope(&self, law: &Law<usize>) -> Scope {
        self.model.scope(law)
    }

    /// Whether any of those present can row.
    pub(crate) fn has_rower(&self, present: Vector) -> bool {
        self.model.has_rower(present)
    }
}

impl Model {
    pub fn check_load(&self, load: Vector) -> Result<(), Refusal> {
        if load.len() != self.everyone.len() || load.iter().any(|&aboard| aboard < 0) {
            return Err(Refusal::Malformed(load));
        }
        self.check_capacity(load)?;
        if !self.has_rower(load) {
            return Err(Refusal::NoRower);
        }
        self.check_place(Place::River, load)
    }

    /// The boat has the seats for this load, and bears its weight.
    pub fn check_capacity(&self, load: Vector) -> Result<(), Refusal> {
        if load.total() > self.description.seats {
            return Err(Refusal::Overloaded { aboard: load.total() });
        }
        let Some(most) = self.description.max_weight else { return Ok(()) };
        let aboard = self.description.groups.iter().zip(&*load);
        let weights = aboard.map(|(group, &n)| i64::from(group.weight) * i64::from(n));
        let weight = weights.fold(0, i64::saturating_add);
        if weight > most.into() { Err(Refusal::Overweight { weight }) } else { Ok(()) }
    }

    fn has_rower(&self, present: Vector) -> bool {
        self.description.groups.iter().zip(&*present).any(|(group, &n)| group.rows && n > 0)
    }

    fn check_place(&self, place: Place, present: Vector) -> Result<(), Refusal> {
        let broken = self.broken_rule(place, |group| present[group]);
        broken.map_or(Ok(()), |rule| Err(Refusal::Unsafe { place, rule, present }))
    }

    #[inline]
    fn scope(&self, law: &Law<usize>) -> Scope {
        match law.scope {
            Scope::Everywhere if !self.description.rules_in_boat => Scope::Banks,
            scope => scope,
        }
    }

    /// The first rule that those `present` break, of those that hold in their place.
    #[inline]
    fn broken_rule(&self, place: Place, present: impl Fn(usize) -> i32) -> Option<usize> {
        let elsewhere = if place == Place::River { Scope::Banks } else { Scope::Boat };
        self.laws.iter().position(|law| law.is_broken(&present) && self.scope(law) != elsewhere)
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Malformed(vector) => write!(f, "malformed: {vector}"),
            Self::Overloaded { aboard } => write!(f, "overloaded: {aboard} aboard"),
            Self::Overweight { weight } => write!(f, "overweight: {weight} aboard"),
            Self::NoRower => write!(f, "no rower"),
            Self::OutOfBounds { bank, group, count } => {
                write!(f, "out of bounds: {bank:?}[{group}] = {count}")
            }
            Self::Unsafe { place, present, .. } => write!(f, "unsafe: {place:?} = {present}"),
            Self::Repeat { k } => write!(f, "repeat: S_{k}"),
        }
    }
}

impl std::error::Error for Refusal {}

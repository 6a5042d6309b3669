//! What a backtracking search does, one small event at a time.

use std::collections::HashMap;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::model::{Refusal, State, Vector};

/// What happened in an [`Event`]. The first four kinds are the *tries*.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Kind {
    /// The try passed all three tests, and the path grew.
    Accept,
    /// The try failed the first test: a bank would hold fewer than none.
    OutOfBounds,
    /// The try failed the second test: a rule would be broken.
    Unsafe,
    /// The try failed the third test: the new state is on the path already.
    Repeat,
    /// The `Accept` just before, whose fields this event repeats, reached the goal.
    Solution,
    /// The latest `Accept` still on the path, whose fields this event repeats, was undone.
    Backtrack,
}

impl Kind {
    /// The four kinds of try.
    pub(crate) const TRIES: [Self; 4] =
        [Self::Accept, Self::OutOfBounds, Self::Unsafe, Self::Repeat];

    /// Whether this is one of the four kinds of try.
    pub fn is_try(self) -> bool {
        Self::TRIES.contains(&self)
    }

    /// The kind of a try with this verdict.
    pub(crate) fn of(verdict: &Result<State, Refusal>) -> Self {
        match verdict {
            Ok(_) => Self::Accept,
            Err(Refusal::Unsafe { .. }) => Self::Unsafe,
            Err(Refusal::Repeat { .. }) => Self::Repeat,
            Err(_) => Self::OutOfBounds,
        }
    }
}

/// One entry of a trace: crossing k, from S_k by d_k to S_{k+1}, and what became of it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// What happened.
    pub kind: Kind,
    /// The crossing's number, odd when it leaves the east bank.
    pub k: usize,
    /// d_k.
    pub decision: Vector,
    /// S_k.
    pub from: State,
    /// S_{k+1}, or where a refused try would have landed.
    pub to: State,
}

impl Event {
    /// Crossing `k`, by the decision that leads `from` one state `to` the other.
    pub(crate) fn between(kind: Kind, k: usize, from: State, to: State) -> Self {
        Self { kind, k, decision: from.decision_to(to), from, to }
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, k, decision, from, to } = self;
        let sign = if from.boat.sign() < 0 { '-' } else { '+' };
        write!(f, "k = {k}: {} {sign} {decision} = {} {kind:?}", from.east, to.east)
    }
}

impl fmt::Debug for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// An event in its context: all that a sentence about it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub event: Event,
    /// The events so far, this one included.
    pub tally: Tally,
    /// What the rules and the path hold against this try. In the trace of a student's own search
    /// that may disagree with the event's kind.
    pub refusal: Option<Refusal>,
}

/// How many events of each kind a search has had.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tally([u64; 6]);

impl Tally {
    /// The events of one kind.
    pub fn of(&self, kind: Kind) -> u64 {
        self.0[kind as usize]
    }

    /// The tries, accepted or refused.
    pub fn tries(&self) -> u64 {
        Kind::TRIES.iter().map(|&kind| self.of(kind)).fold(0, u64::saturating_add)
    }

    /// The backtracks.
    pub fn backtracks(&self) -> u64 {
        self.of(Kind::Backtrack)
    }

    fn counts(&self) -> impl Iterator<Item = (Kind, u64)> {
        let kinds = Kind::TRIES.into_iter().chain([Kind::Solution, Kind::Backtrack]);
        kinds.map(|kind| (kind, self.of(kind)))
    }

    pub(crate) fn add(&mut self, kind: Kind) {
        self.0[kind as usize] += 1;
    }

    pub(crate) fn remove(&mut self, kind: Kind) {
        self.0[kind as usize] -= 1;
    }
}

impl fmt::Debug for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.counts()).finish()
    }
}

/// An object with a count for each [`Kind`].
impl Serialize for Tally {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.counts())
    }
}

impl<'de> Deserialize<'de> for Tally {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut tally = Self::default();
        for (kind, count) in HashMap::<Kind, u64>::deserialize(deserializer)? {
            tally.0[kind as usize] = count;
        }
        Ok(tally)
    }
}

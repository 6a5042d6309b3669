//! The three ways in which a search ends.

use std::fmt;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};

use super::{Kind, Tally};
use crate::model::Puzzle;

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It found what it looked for: one solution, or all of them.
    Solved,
    /// It proved that there is no solution.
    Impossible(Reason),
    /// It was stopped early. That proves nothing, and what it found is partial.
    Limit(Limit),
}

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// A rule is broken before anyone has moved.
    UnsafeStart,
    /// Every legal way on from the start was followed, and none reaches the goal.
    Exhausted,
    /// No search gives this. It remains for the programs that name it: a search that ends with ways
    /// left untried proves nothing, so its outcome is [`Limit::Stopped`].
    NoneFound,
}

/// The limit that stopped a search.
///
/// [`Puzzle::with_limit`] changes the one on tries. The others guard the stack and the memory,
/// since a notebook's kernel that runs out of either loses all its variables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Limit {
    /// Tries in all.
    Tries(u64),
    /// Crossings in one path.
    Depth(usize),
    /// Events in a trace.
    Events(usize),
    /// Crossings in all the solutions kept.
    Crossings(usize),
    /// A search of a student's own stopped before its end, after this many events: it panicked,
    /// ran away, or returned with no solution and with ways left untried.
    Stopped(usize),
}

impl Outcome {
    /// The outcome of a search that has nothing left to try.
    pub(crate) fn finished(found_any: bool) -> Self {
        if found_any { Self::Solved } else { Self::Impossible(Reason::Exhausted) }
    }

    /// How many solutions a search with this `tally` found. A start at the goal is one, though it
    /// has no event.
    pub(crate) fn found(self, tally: Tally) -> u64 {
        tally.of(Kind::Solution).max(u64::from(self == Self::Solved))
    }

    /// The outcome, if the start settles it before any try.
    pub(crate) fn at_start(puzzle: &Puzzle) -> Option<Self> {
        if !puzzle.is_safe(puzzle.start().east) {
            return Some(Self::Impossible(Reason::UnsafeStart));
        }
        (puzzle.start() == puzzle.goal()).then_some(Self::Solved)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::UnsafeStart => "the start is already unsafe",
            Self::Exhausted => "no legal path from the start reaches the goal",
            Self::NoneFound => {
                "this search found no solution, which does not prove that there is none"
            }
        })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tries(n) => write!(f, "the limit on tries, {n}, was reached"),
            Self::Depth(n) => write!(f, "the limit on depth, {n} crossings, was reached"),
            Self::Events(n) => write!(f, "the limit on a trace, {n} events, was reached"),
            Self::Stopped(n) => write!(f, "the search stopped before its end, after {n} events"),
            Self::Crossings(n) => {
                write!(f, "the limit on solutions kept, {n} crossings, was reached")
            }
        }
    }
}

/// An object with the keys `outcome`, `reason`, `proof` and `limit`, as far as they apply.
impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        match self {
            Self::Solved => map.serialize_entry("outcome", "solved")?,
            Self::Impossible(reason) => {
                map.serialize_entry("outcome", "impossible")?;
                map.serialize_entry("reason", &reason.to_string())?;
                map.serialize_entry("proof", reason)?;
            }
            Self::Limit(limit) => {
                map.serialize_entry("outcome", "limit")?;
                map.serialize_entry("reason", &limit.to_string())?;
                map.serialize_entry("limit", limit)?;
            }
        }
        map.end()
    }
}

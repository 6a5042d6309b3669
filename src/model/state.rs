//! Where everyone is.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Vector;

/// A side of the river. Everyone starts east and wants to be west.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Bank {
    /// The start.
    East,
    /// The goal.
    West,
}

impl Bank {
    /// (-1)^k for a crossing that leaves this bank: k is odd while the boat is east.
    pub fn sign(self) -> i32 {
        match self {
            Self::East => -1,
            Self::West => 1,
        }
    }

    /// The other bank.
    #[must_use]
    pub fn opposite(self) -> Self {
        match self {
            Self::East => Self::West,
            Self::West => Self::East,
        }
    }
}

/// A place where the rules may be broken, numbered as in the family text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// The east bank, with the boat if it is moored there.
    East = 1,
    /// The boat in mid-river.
    River = 2,
    /// The west bank, with the boat if it is moored there.
    West = 3,
}

impl From<Bank> for Place {
    fn from(bank: Bank) -> Self {
        match bank {
            Bank::East => Self::East,
            Bank::West => Self::West,
        }
    }
}

/// S_k together with the boat's bank. Whoever is not east is west.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct State {
    /// How many of each group are on the east bank.
    pub east: Vector,
    /// Where the boat is moored.
    pub boat: Bank,
}

impl State {
    /// For example `State::new([2, 2], Bank::West)`.
    pub fn new(east: impl Into<Vector>, boat: Bank) -> Self {
        Self { east: east.into(), boat }
    }

    /// S_{k+1} = S_k + (-1)^k d_k: where a crossing would land, legal or not.
    pub(crate) fn after(self, decision: Vector) -> Self {
        Self { east: self.east + self.boat.sign() * decision, boat: self.boat.opposite() }
    }

    /// The decision that leads from here to `next`.
    pub(crate) fn decision_to(self, next: Self) -> Vector {
        self.boat.sign() * (next.east - self.east)
    }

    /// The k of a path that starts here, such that k is odd while the boat is east.
    pub(crate) fn first_k(self) -> usize {
        match self.boat {
            Bank::East => 1,
            Bank::West => 2,
        }
    }

    /// In a path that starts here, the k of the crossing that lands at the state with this index.
    pub(crate) fn k_landing_at(self, index: usize) -> usize {
        self.first_k() + index - 1
    }
}

impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {:?}", self.east, self.boat))
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

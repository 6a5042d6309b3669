//! The decision set D and the safe set S, as values that a lesson can show.

use std::ops::Deref;

use itertools::Itertools;

use super::{Puzzle, Vector};

/// D: every load that the boat may carry, in the order in which searches try them.
///
/// It reads like a slice of vectors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Decisions {
    pub(crate) puzzle: Puzzle,
}

/// S: every state vector at which both banks are safe.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SafeSet {
    pub(crate) puzzle: Puzzle,
}

impl Puzzle {
    /// The decision set D.
    pub fn decisions(&self) -> Decisions {
        Decisions { puzzle: self.clone() }
    }

    /// The safe set S, derived from the rules.
    pub fn safe_set(&self) -> SafeSet {
        SafeSet { puzzle: self.clone() }
    }

    /// Every state vector within bounds, in rising order: for the course, the 4x4 grid.
    pub(crate) fn points(&self) -> impl Iterator<Item = Vector> + use<> {
        let axes = self.everyone().iter().map(|&count| 0..=count).collect_vec();
        let points = axes.into_iter().multi_cartesian_product();
        points.map(|point| Vector::from_fn(point.len(), |group| point[group]))
    }

    /// How many [`points`](Self::points) there are.
    pub(crate) fn point_count(&self) -> usize {
        self.everyone().iter().map(|&count| count as usize + 1).product()
    }
}

impl Deref for Decisions {
    type Target = [Vector];

    fn deref(&self) -> &[Vector] {
        self.puzzle.d()
    }
}

impl IntoIterator for Decisions {
    type Item = Vector;
    type IntoIter = std::vec::IntoIter<Vector>;

    fn into_iter(self) -> Self::IntoIter {
        Vec::from(&*self).into_iter()
    }
}

impl SafeSet {
    /// The members, in rising order.
    pub fn iter(&self) -> impl Iterator<Item = Vector> + use<> {
        let puzzle = self.puzzle.clone();
        self.puzzle.points().filter(move |&east| puzzle.is_safe(east))
    }

    /// Whether `east` is a member.
    pub fn contains(&self, east: impl Into<Vector>) -> bool {
        self.puzzle.is_safe(east)
    }

    /// How many members there are.
    pub fn len(&self) -> usize {
        self.iter().count()
    }

    /// Whether no state at all is safe.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }
}

//! Paths, and what a search for them returns.

use std::ops::{Deref, Index};
use std::slice::SliceIndex;

use itertools::Itertools;
use serde::{Deserialize, Serialize, Serializer};

use super::{Attempt, Outcome, Reachable, Reason, Tally};
use crate::Language;
use crate::model::{Puzzle, State, Vector};

/// Legal crossings from the start: a solution, or the beginning of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trajectory {
    pub(crate) puzzle: Puzzle,
    /// Never empty.
    pub(crate) states: Vec<State>,
    /// The crossing at which [`Puzzle::follow`] had to stop.
    pub(crate) refused: Option<Box<Attempt>>,
}

impl Trajectory {
    pub(crate) fn new(puzzle: &Puzzle, states: Vec<State>) -> Self {
        Self { puzzle: puzzle.clone(), states, refused: None }
    }

    /// The states, from the start on.
    pub fn states(&self) -> Vec<State> {
        self.states.clone()
    }

    /// The decisions, one for each crossing.
    pub fn decisions(&self) -> Vec<Vector> {
        self.states.iter().tuple_windows().map(|(from, &to)| from.decision_to(to)).collect()
    }

    /// How many crossings there are.
    pub fn crossings(&self) -> usize {
        self.states.len() - 1
    }

    /// The last state.
    pub fn end(&self) -> State {
        self.states[self.crossings()]
    }

    /// The same path, worded in `language`. One that was loaded has no language of its own.
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        let puzzle = self.puzzle.in_language(language);
        let reworded = |attempt: &Attempt| Attempt { puzzle: puzzle.clone(), ..*attempt };
        let refused = self.refused.as_deref().map(reworded).map(Box::new);
        Self { puzzle, states: self.states(), refused }
    }

    /// Whether it leads from a safe start to the goal, with no crossing refused.
    pub fn is_solution(&self) -> bool {
        self.refused.is_none()
            && self.end() == self.puzzle.goal()
            && self.puzzle.is_safe(self.states[0].east)
    }
}

/// A trajectory without its puzzle, as a list of solutions has it in JSON.
#[derive(Serialize, Deserialize)]
pub(crate) struct Crossings {
    pub states: Vec<State>,
    pub decisions: Vec<Vector>,
}

impl From<&Trajectory> for Crossings {
    fn from(trajectory: &Trajectory) -> Self {
        Self { states: trajectory.states(), decisions: trajectory.decisions() }
    }
}

fn bare<S: Serializer>(solutions: &[Trajectory], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(solutions.iter().map(Crossings::from))
}

/// What a search was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sought {
    First,
    All,
    Shortest,
}

/// What a search found and how it ended. It reads like a slice of trajectories.
///
/// An empty one proves nothing by itself: the [`outcome`](Self::outcome) tells "no solution" from
/// "limit reached".
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Solutions {
    #[serde(skip)]
    pub(crate) puzzle: Puzzle,
    #[serde(flatten)]
    outcome: Outcome,
    #[serde(serialize_with = "bare")]
    solutions: Vec<Trajectory>,
    #[serde(skip)]
    pub(crate) sought: Sought,
    #[serde(skip)]
    pub(crate) tally: Option<Tally>,
    /// Why there is none, if the search ran out of ways on.
    #[serde(skip)]
    pub(crate) proof: Option<Reachable>,
}

impl Solutions {
    pub(super) fn new(
        puzzle: Puzzle,
        solutions: Vec<Trajectory>,
        outcome: Outcome,
        sought: Sought,
        tally: Option<Tally>,
        reachable: impl FnOnce(&Puzzle) -> Reachable,
    ) -> Self {
        let proof = (outcome == Outcome::Impossible(Reason::Exhausted)).then(|| reachable(&puzzle));
        Self { puzzle, outcome, solutions, sought, tally, proof }
    }

    /// Solved, impossible or stopped at a limit.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

impl Deref for Solutions {
    type Target = [Trajectory];

    fn deref(&self) -> &[Trajectory] {
        &self.solutions
    }
}

/// As for a slice, but to ask for a solution where there is none panics with that reason.
impl<I: SliceIndex<[Trajectory]>> Index<I> for Solutions {
    type Output = I::Output;

    #[track_caller]
    fn index(&self, index: I) -> &I::Output {
        if !self.is_empty() {
            return &self.solutions[index];
        }
        let Some(nothing) = self.solutions.get(index) else {
            let why = match self.outcome {
                Outcome::Limit(_) => {
                    ("搜索到了上限，还没有找到解", "The search reached its limit with no solution")
                }
                _ => ("这道题无解", "This puzzle has no solution"),
            };
            let advice = say!(
                self.puzzle.language(),
                "{}，所以取不出解。请先看 outcome() 是不是 Outcome::Solved。",
                "{}, so there is none to take. First ask whether outcome() is Outcome::Solved.",
                self.puzzle.language().pick(why.0, why.1)
            );
            panic!("{advice}")
        };
        nothing
    }
}

impl IntoIterator for Solutions {
    type Item = Trajectory;
    type IntoIter = std::vec::IntoIter<Trajectory>;

    fn into_iter(self) -> Self::IntoIter {
        self.solutions.into_iter()
    }
}

impl<'a> IntoIterator for &'a Solutions {
    type Item = &'a Trajectory;
    type IntoIter = std::slice::Iter<'a, Trajectory>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

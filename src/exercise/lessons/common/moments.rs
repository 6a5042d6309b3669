//! Moments of real searches: the cases for an exercise on one step.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::puzzles::SIZES;
use crate::exercise::check::Checker;
use crate::model::{Puzzle, Refusal, State, Vector};
use crate::search::{Kind, Path, Trajectory};
use crate::view::Figure;

/// Paths from each puzzle: enough for all of the course's, and quick in an unoptimised kernel.
const PATHS: usize = 40;

/// A moment of a real search, at which it is about to try the decision at `index` in D.
#[derive(Clone, Debug)]
pub struct Moment {
    pub puzzle: Puzzle,
    pub path: Arc<Path>,
    pub index: usize,
}

impl Moment {
    pub fn decision(&self) -> Vector {
        self.puzzle.d()[self.index]
    }

    pub fn next(&self) -> State {
        self.path.end().after(self.decision())
    }

    pub fn verdict(&self) -> Result<State, Refusal> {
        self.path.judge(&self.puzzle, self.decision())
    }

    /// What the three tests say of the try, as a sentence.
    pub fn reason(&self) -> String {
        self.puzzle.words().judgement(self.decision(), self.verdict())
    }

    pub fn input(&self) -> String {
        format!("path = {:?}, next = {}", self.path.states(), self.next())
    }

    pub fn plot(&self) -> Figure {
        Trajectory::new(&self.puzzle, self.path.states().to_vec()).plot()
    }
}

impl Checker {
    /// Every try from each path that the search for all solutions stands on, the shortest paths
    /// first, and `beyond` more moments at which D is used up.
    pub(in crate::exercise) fn moments(&self, beyond: usize) -> impl Iterator<Item = Moment> {
        SIZES.into_iter().flat_map(move |size| {
            let puzzle = self.sized(size);
            let mut path = Path::new(puzzle.start());
            let mut paths = vec![path.clone()];
            for event in puzzle.with_limit(500).trace_all().events() {
                path.apply(event);
                if event.kind == Kind::Accept && event.to != puzzle.goal() && paths.len() < PATHS {
                    paths.push(path.clone());
                }
            }
            let paths = paths.into_iter().sorted_by_key(Path::crossings).map(Arc::new);
            iproduct!(paths, 0..puzzle.d().len() + beyond).map(move |(path, index)| Moment {
                puzzle: puzzle.clone(),
                path,
                index,
            })
        })
    }
}

//! Moments of real searches: the cases for an exercise on one step.

use itertools::iproduct;

use super::{Checker, SIZES};
use crate::model::{Puzzle, Refusal, State, Vector};
use crate::search::{Kind, Path, Trajectory};
use crate::view::Figure;

/// Paths from each puzzle: enough for all of the course's, and quick in an unoptimised kernel.
const PATHS: usize = 40;

/// A moment of a real search, at which it is about to try the decision at `index` in D.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub puzzle: &'a Puzzle,
    pub path: &'a Path,
    pub index: usize,
}

impl Moment<'_> {
    pub fn decision(&self) -> Vector {
        self.puzzle.d()[self.index]
    }

    pub fn next(&self) -> State {
        self.path.end().after(self.decision())
    }

    pub fn verdict(&self) -> Result<State, Refusal> {
        self.path.judge(self.puzzle, self.decision())
    }

    pub fn kind(&self) -> Kind {
        Kind::of(&self.verdict())
    }

    /// Whether the try is within bounds and safe.
    pub fn is_legal(&self) -> bool {
        matches!(self.kind(), Kind::Accept | Kind::Repeat)
    }

    pub fn numbers_repeat(&self) -> bool {
        self.path.states().iter().any(|state| state.east == self.next().east)
    }

    /// The place in D, from 1, of the first decision at `index` or later that `passes`, or else 0.
    pub fn first_from(&self, index: usize, passes: impl Fn(&Self) -> bool) -> usize {
        let found = (index..self.puzzle.d().len()).find(|&index| passes(&Self { index, ..*self }));
        found.map_or(0, |index| index + 1)
    }

    /// What the three tests say of the try, as a sentence.
    pub fn reason(&self) -> String {
        self.puzzle.words().judgement(self.decision(), self.verdict())
    }

    pub fn input(&self) -> String {
        format!("path = {:?}, next = {}", self.path.states(), self.next())
    }

    pub fn plot(&self) -> Figure {
        Trajectory::new(self.puzzle, self.path.states().to_vec()).plot()
    }
}

impl Checker {
    /// Paths that the search for all solutions stands on, each puzzle's shortest first.
    pub(in crate::exercise) fn paths(&self) -> Vec<(Puzzle, Vec<Path>)> {
        let paths_of = |puzzle: Puzzle| {
            let mut path = Path::new(puzzle.start());
            let mut paths = vec![path.clone()];
            for event in puzzle.with_limit(500).trace_all().events() {
                path.apply(event);
                if event.kind == Kind::Accept && event.to != puzzle.goal() && paths.len() < PATHS {
                    paths.push(path.clone());
                }
            }
            paths.sort_by_key(Path::crossings);
            (puzzle, paths)
        };
        SIZES.into_iter().map(|size| paths_of(self.sized(size))).collect()
    }
}

/// Every try from the end of each path, and `beyond` more moments at which D is used up.
pub fn moments(paths: &[(Puzzle, Vec<Path>)], beyond: usize) -> impl Iterator<Item = Moment<'_>> {
    paths.iter().flat_map(move |(puzzle, paths)| {
        iproduct!(paths, 0..puzzle.d().len() + beyond).map(move |(path, index)| Moment {
            puzzle,
            path,
            index,
        })
    })
}

//! The checker, to which each exercise adds its method, and the puzzles that checks use.

use itertools::Itertools;

use super::{Finding, Help, Report, Verdict, guard};
use crate::Language;
use crate::model::{Puzzle, Vector};

/// Checks the lessons' exercises. Each method takes the function of the same name.
///
/// ```
/// use river_crossing::prelude::*;
///
/// fn is_safe(r: i32, g: i32, _humans: i32, _ghosts: i32) -> bool {
///     r == 0 || r >= g
/// }
///
/// let report = Checker::new(Language::En).is_safe(is_safe);
/// assert!(!report.passed());
/// assert!(report.to_string().contains("Who is on the west bank"));
/// ```
///
/// A check catches panics, and gives up on a call that has not returned after three seconds. In a
/// notebook it then ends the process that runs the cells, which keeps functions and constants, and
/// the lab's kernel brings the variables back. In any other program it returns its report, and leaves that call on its thread.
/// A stack overflow cannot be caught, unless the recursion calls a [`Log`](super::Log).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checker {
    pub(in crate::exercise) language: Language,
}

impl Checker {
    /// A checker that answers in `language`.
    pub const fn new(language: Language) -> Self {
        Self { language }
    }

    pub(in crate::exercise) fn examine(
        &self,
        help: Help,
        check: impl Fn(&Self) -> Verdict + Send + Sync + 'static,
    ) -> Report {
        let (checker, language) = (*self, self.language);
        guard::apart(
            language,
            move || Report::new(help, language, check(&checker)),
            |stop| Report::new(help, language, Err(Finding::stopped(&stop, None, language))),
        )
    }

    /// What a student's function of no arguments returns.
    pub(in crate::exercise) fn value<T>(&self, theirs: impl Fn() -> T) -> Result<T, Finding> {
        let value = guard::catch(&theirs);
        guard::aloud(1, || guard::catch(theirs));
        value.map_err(|stop| Finding::stopped(&stop, None, self.language))
    }

    pub(in crate::exercise) fn course(&self) -> Puzzle {
        Puzzle::course().in_language(self.language)
    }

    /// The course's puzzle in one of the sizes that the checks use.
    pub(in crate::exercise) fn sized(&self, [humans, ghosts, seats]: [i32; 3]) -> Puzzle {
        let puzzle = Puzzle::humans_and_ghosts(humans, ghosts, seats);
        puzzle.expect("the checks' sizes are within the limits").in_language(self.language)
    }

    /// Puzzles on which to try a test for safety, to which the boat makes no difference.
    pub(in crate::exercise) fn parties(&self) -> Vec<Puzzle> {
        let sizes = SIZES.into_iter().unique_by(|&[humans, ghosts, _]| (humans, ghosts));
        sizes.chain([[5, 2, 2], [2, 3, 2]]).map(|size| self.sized(size)).collect()
    }
}

/// Humans, ghosts and seats: the course first, since students know it, then sizes that catch an
/// answer which suits the course alone. The last has no solution.
pub const SIZES: [[i32; 3]; 6] = [[3, 3, 2], [2, 2, 2], [3, 2, 2], [4, 3, 2], [3, 3, 3], [4, 4, 2]];

/// "The puzzle: 3 humans and 3 ghosts, a boat for 2."
pub fn setting(puzzle: &Puzzle) -> String {
    let (party, seats) = (puzzle.words().party(puzzle.everyone()), puzzle.seats());
    say!(
        puzzle.language(),
        "题目：{party}，船坐 {seats} 位。",
        "The puzzle: {party}, a boat for {seats}."
    )
}

/// What the rules say of a point on the grid, as a clause.
pub fn safety(puzzle: &Puzzle, east: Vector) -> String {
    match puzzle.check_safety(&east) {
        Ok(()) => say!(
            puzzle.language(),
            "两岸都安全：东岸 {east}，西岸 {}",
            "both banks are safe, with {east} east and {} west",
            puzzle.everyone() - east
        ),
        Err(danger) => puzzle.words().cause(danger),
    }
}

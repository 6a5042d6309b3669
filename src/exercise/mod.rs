//! Checks of students' own code, which say where it first goes wrong.

mod audit;
mod cases;
mod family;
mod guard;
mod hints;
mod log;
mod misreadings;
mod mistake;
mod predictions;
mod report;
mod run;
mod searches;
mod sets;
mod steps;
mod transfers;
mod what_if;

pub use log::Log;
pub use report::Report;
pub use run::Run;

use crate::Language;
use crate::model::Puzzle;
use hints::Exercise;
use report::Finding;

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
/// A check catches panics, and stops a runaway search that calls its [`Log`]. Nothing can stop a
/// loop or a recursion that never does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checker {
    language: Language,
}

/// What a check makes of an answer: `Ok` if it is right.
type Verdict = Result<Finding, Finding>;

impl Checker {
    /// A checker that answers in `language`.
    pub fn new(language: Language) -> Self {
        Self { language }
    }

    fn examine(&self, exercise: Exercise, check: impl Fn() -> Verdict + Sync) -> Report {
        Report::new(exercise, self.language, guard::apart(check))
    }

    /// What a student's function of no arguments returns.
    fn value<T>(&self, theirs: impl Fn() -> T) -> Result<T, Finding> {
        guard::catch(theirs).map_err(|stop| Finding::stopped(&stop, None, self.language))
    }

    fn course(&self) -> Puzzle {
        Puzzle::course().in_language(self.language)
    }

    /// The course's puzzle in one of the sizes that the checks use.
    fn sized(&self, [humans, ghosts, seats]: [i32; 3]) -> Puzzle {
        let puzzle = Puzzle::humans_and_ghosts(humans, ghosts, seats);
        puzzle.expect("the checks' sizes are within the limits").in_language(self.language)
    }
}

/// Humans, ghosts and seats: the course first, since students know it, then sizes that catch an
/// answer which suits the course alone. The last has no solution.
const SIZES: [[i32; 3]; 6] = [[3, 3, 2], [2, 2, 2], [3, 2, 2], [4, 3, 2], [3, 3, 3], [4, 4, 2]];

/// "The puzzle: 3 humans and 3 ghosts, a boat for 2."
fn setting(puzzle: &Puzzle) -> String {
    let (party, seats) = (puzzle.words().party(puzzle.everyone()), puzzle.seats());
    say!(
        puzzle.language(),
        "题目：{party}，船坐 {seats} 位。",
        "The puzzle: {party}, a boat for {seats}."
    )
}

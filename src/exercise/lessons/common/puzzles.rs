//! The puzzles that the checks use.

use crate::exercise::check::Checker;
use crate::model::{Puzzle, Vector};

/// Humans, ghosts and seats: the course first, since students know it, then sizes that catch an
/// answer which suits the course alone. The last has no solution.
pub const SIZES: [[i32; 3]; 6] = [[3, 3, 2], [2, 2, 2], [3, 2, 2], [4, 3, 2], [3, 3, 3], [4, 4, 2]];

/// Humans and ghosts, for a test of safety, to which the boat makes no difference.
pub const PARTIES: [(i32, i32); 7] = [(3, 3), (2, 2), (3, 2), (4, 3), (4, 4), (5, 2), (2, 3)];

/// A size with more ghosts than humans. No search can start there, but it tells apart faulty tests
/// for safety that agree everywhere else.
pub const HAUNTED: [i32; 3] = [2, 4, 2];

impl Checker {
    pub(in crate::exercise) fn course(&self) -> Puzzle {
        Puzzle::course().in_language(self.language)
    }

    /// The course's puzzle in one of the sizes that the checks use.
    pub(in crate::exercise) fn sized(&self, [humans, ghosts, seats]: [i32; 3]) -> Puzzle {
        let puzzle = Puzzle::humans_and_ghosts(humans, ghosts, seats);
        puzzle.expect("the checks' sizes are within the limits").in_language(self.language)
    }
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

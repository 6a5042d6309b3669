//! Wrong tests for S, with which the checks compare a student's own.

use crate::model::{Place, Puzzle, Vector};

/// Looks at the east bank alone.
pub fn east_only(puzzle: &Puzzle, east: Vector) -> bool {
    puzzle.check_place(Place::East, east).is_ok()
}

/// Looks at the west bank alone.
pub fn west_only(puzzle: &Puzzle, east: Vector) -> bool {
    puzzle.check_place(Place::West, puzzle.everyone() - east).is_ok()
}

/// Calls a bank of ghosts unsafe even though it has no humans.
pub fn nobody_to_eat(puzzle: &Puzzle, east: Vector) -> bool {
    [east, puzzle.everyone() - east].iter().all(|bank| bank[0] >= bank[1])
}

/// Takes equal numbers for a danger.
pub fn ties_unsafe(puzzle: &Puzzle, east: Vector) -> bool {
    [east, puzzle.everyone() - east].iter().all(|bank| bank[0] == 0 || bank[0] > bank[1])
}

/// The course text's test, which is right for equal groups only.
pub fn shortcut(puzzle: &Puzzle, east: Vector) -> bool {
    east[0] == 0 || east[0] == puzzle.everyone()[0] || east[0] == east[1]
}

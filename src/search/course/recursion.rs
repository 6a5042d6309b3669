//! The second program's search, for any puzzle: a recursion that finds all solutions.

use std::{panic, thread};

use super::walk::{Keep, MAX_DEPTH, Walk};
use crate::model::{Puzzle, Vector};
use crate::search::{Kind, Limit, Outcome, Solutions, Sought, Trace};

/// Several times what one level of [`jump`] takes in a debug build. Only the pages in use count
/// as memory.
const STACK_PER_LEVEL: usize = 1024;

impl Puzzle {
    /// Every solution that repeats no state, in the order found, within 1,000,000 tries by default.
    pub fn solve_all(&self) -> Solutions {
        let (walk, outcome) = search(self, Keep::Solutions);
        walk.into_solutions(outcome, Sought::All)
    }

    /// Every event of the search for all solutions, within 200,000 tries by default.
    pub fn trace_all(&self) -> Trace {
        let (walk, outcome) = search(self, Keep::Events);
        walk.into_trace(outcome)
    }
}

/// Finds every way to the goal from the end of the path, and leaves the path as it was.
fn jump(walk: &mut Walk, d: &[Vector]) -> Result<(), Limit> {
    if walk.at_goal() {
        return walk.found();
    }
    for &decision in d {
        if walk.try_crossing(decision)? {
            jump(walk, d)?;
            walk.backtrack();
        }
    }
    Ok(())
}

/// Runs the recursion on a thread whose stack has room for the deepest path allowed.
pub fn search(puzzle: &Puzzle, keep: Keep) -> (Walk, Outcome) {
    let mut walk = Walk::new(puzzle, keep);
    if let Some(outcome) = walk.settle_at_start() {
        return (walk, outcome);
    }
    let result = thread::scope(|scope| {
        let roomy = thread::Builder::new().stack_size(MAX_DEPTH * STACK_PER_LEVEL);
        match roomy.spawn_scoped(scope, || jump(&mut walk, puzzle.d())) {
            Ok(thread) => thread.join().unwrap_or_else(|cause| panic::resume_unwind(cause)),
            // The system has no such stack to give, so no depth at all is safe.
            Err(_) => Err(Limit::Depth(0)),
        }
    });
    let finished = Outcome::finished(walk.tally.of(Kind::Solution) > 0);
    (walk, result.map_or_else(Outcome::Limit, |()| finished))
}

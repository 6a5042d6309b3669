//! What the loop and the recursion share: the path, the record and the limits.

use crate::model::{Puzzle, Vector};
use crate::search::{
    Event, Kind, Limit, Outcome, Path, Solutions, Sought, Tally, Trace, Trajectory,
};

/// Crossings in one path.
pub const MAX_DEPTH: usize = 100_000;
/// Events in a trace, at about 230 bytes each.
pub const MAX_EVENTS: usize = 1_000_000;
/// Crossings in all the solutions kept, at about 70 bytes each.
const MAX_CROSSINGS: usize = 300_000;

/// What a walk keeps besides its tally.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Events,
    Solutions,
    Nothing,
}

impl Keep {
    /// The less is kept, the more tries fit into a few seconds and a readable output.
    fn default_limit(self) -> u64 {
        match self {
            Self::Events => 200_000,
            Self::Solutions => 1_000_000,
            Self::Nothing => 5_000_000,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Walk {
    pub puzzle: Puzzle,
    pub path: Path,
    pub tally: Tally,
    pub events: Vec<Event>,
    solutions: Vec<Trajectory>,
    crossings_kept: usize,
    keep: Keep,
}

impl Walk {
    pub fn new(puzzle: &Puzzle, keep: Keep) -> Self {
        Self {
            puzzle: puzzle.clone(),
            path: Path::new(puzzle.start()),
            tally: Tally::default(),
            events: Vec::new(),
            solutions: Vec::new(),
            crossings_kept: 0,
            keep,
        }
    }

    /// The outcome, if the start settles it. A start at the goal is a solution without events.
    pub fn settle_at_start(&mut self) -> Option<Outcome> {
        let outcome = Outcome::at_start(&self.puzzle)?;
        if outcome == Outcome::Solved {
            self.solutions.push(Trajectory::new(&self.puzzle, vec![self.puzzle.start()]));
        }
        Some(outcome)
    }

    pub fn at_goal(&self) -> bool {
        self.path.end() == self.puzzle.goal()
    }

    /// One try. If it passes the three tests the path grows, and the answer is `true`.
    pub fn try_crossing(&mut self, decision: Vector) -> Result<bool, Limit> {
        self.check_limits()?;
        let kind = Kind::of(&self.path.judge(&self.puzzle, decision));
        // Most tries are refused, and only a trace needs more of those than their number.
        if kind == Kind::Accept || self.keep == Keep::Events {
            let from = self.path.end();
            self.record(Event { kind, k: self.path.k(), decision, from, to: from.after(decision) });
        } else {
            self.tally.add(kind);
        }
        Ok(kind == Kind::Accept)
    }

    /// Undoes the latest crossing. The answer is `false` at the start, where there is none.
    pub fn backtrack(&mut self) -> bool {
        self.path.last_crossing(Kind::Backtrack).map(|event| self.record(event)).is_some()
    }

    /// Notes that the path is a solution.
    pub fn found(&mut self) -> Result<(), Limit> {
        if self.keep == Keep::Solutions {
            self.crossings_kept += self.path.crossings();
            if self.crossings_kept > MAX_CROSSINGS {
                return Err(Limit::Crossings(MAX_CROSSINGS));
            }
            self.solutions.push(Trajectory::new(&self.puzzle, self.path.states().to_vec()));
        }
        if let Some(event) = self.path.last_crossing(Kind::Solution) {
            self.record(event);
        }
        Ok(())
    }

    /// Takes back the latest event.
    pub fn rewind(&mut self) -> Option<Event> {
        let event = self.events.pop()?;
        self.tally.remove(event.kind);
        match event.kind {
            Kind::Accept => self.path.pop(),
            Kind::Backtrack => self.path.push(event.to),
            _ => {}
        }
        Some(event)
    }

    fn record(&mut self, event: Event) {
        self.path.apply(&event);
        self.tally.add(event.kind);
        if self.keep == Keep::Events {
            self.events.push(event);
        }
    }

    fn check_limits(&self) -> Result<(), Limit> {
        let tries = self.puzzle.limit_or(self.keep.default_limit());
        if self.tally.tries() >= tries {
            Err(Limit::Tries(tries))
        } else if self.path.crossings() >= MAX_DEPTH {
            Err(Limit::Depth(MAX_DEPTH))
        } else if self.events.len() + self.path.crossings() + 3 > MAX_EVENTS {
            // A try may bring a solution, and a backtrack for itself and each crossing before it.
            Err(Limit::Events(MAX_EVENTS))
        } else {
            Ok(())
        }
    }

    pub fn into_trace(self, outcome: Outcome) -> Trace {
        Trace::new(self.puzzle, self.events, outcome)
    }

    pub fn into_solutions(self, outcome: Outcome, sought: Sought) -> Solutions {
        let tally = Some(self.tally);
        Solutions::new(self.puzzle, self.solutions, outcome, sought, tally, Puzzle::reachable)
    }
}

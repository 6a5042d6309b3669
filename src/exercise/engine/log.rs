//! The handle through which a student's search records itself.

use std::cell::Cell;
use std::ptr;

use super::guard::{self, STACK_BUDGET, Stop};
use crate::model::{Puzzle, State, Vector};
use crate::search::{Event, Kind, Limit, Path, Tally};

/// Tries, unless [`Puzzle::with_limit`] says otherwise.
const TRIES: u64 = 100_000;
const EVENTS: usize = 300_000;
const DEPTH: usize = 2_000;
/// Times that one state may stand on the path. Once is right; a few more let a circle be seen.
const LAPS: usize = 4;
/// Questions to the log between two events, for each decision in D.
const QUESTIONS: usize = 1_000;

/// Keeps the path of a student's own search, and records what the search says that it does.
///
/// The log judges nothing: it records wrong moves too. It only ends a search that runs away, or
/// that tells it something impossible, such as an undo at the start. A search gets its log from
/// [`Puzzle::watch`] or from a [`Checker`](super::Checker).
#[derive(Debug)]
pub struct Log {
    puzzle: Puzzle,
    path: Path,
    /// The accepts that are still on the path.
    accepts: Vec<Event>,
    events: Vec<Event>,
    tally: Tally,
    /// Calls since the latest event.
    questions: Cell<usize>,
    /// An address near the top of the stack when the search began.
    stack_base: usize,
}

impl Log {
    /// Runs `search`, from within [`guard::apart`]. The events always form a walk.
    pub(super) fn record(
        puzzle: &Puzzle,
        search: fn(&Puzzle, &mut Self),
    ) -> (Vec<Event>, Option<Stop>) {
        let mut log = Self {
            puzzle: puzzle.clone(),
            path: Path::new(puzzle.start()),
            accepts: Vec::new(),
            events: Vec::new(),
            tally: Tally::default(),
            questions: Cell::new(0),
            stack_base: stack_position(),
        };
        let stop = guard::catch(|| search(puzzle, &mut log)).err();
        (log.events, stop)
    }

    /// The state at the end of the path, S_k.
    pub fn here(&self) -> State {
        self.charge();
        self.path.end()
    }

    /// The states from the start to [`here`](Self::here).
    pub fn path(&self) -> Vec<State> {
        self.charge();
        self.path.states().to_vec()
    }

    /// The search crosses by `decision`, and the path grows by `to`.
    pub fn accept(&mut self, decision: impl Into<Vector>, to: State) {
        let event = self.try_crossing(Kind::Accept, decision.into(), to);
        self.accepts.push(event);
        if self.path.states().iter().filter(|&&state| state == to).count() >= LAPS {
            Stop::Circling.raise();
        }
        if self.path.crossings() >= DEPTH {
            Stop::Limit(Limit::Depth(DEPTH)).raise();
        }
    }

    /// The search tried `decision`, and refuses `to` as out of bounds, unsafe or a repeat.
    ///
    /// A search need not tell of its refusals. If it does, the player shows them.
    pub fn refuse(&mut self, decision: impl Into<Vector>, to: State, why: Kind) {
        if !why.is_try() || why == Kind::Accept {
            Stop::NoRefusal.raise();
        }
        self.try_crossing(why, decision.into(), to);
    }

    /// The search backtracks: the latest crossing leaves the path.
    pub fn undo(&mut self) {
        let Some(accept) = self.accepts.pop() else { Stop::UndoAtStart.raise() };
        self.push(Event { kind: Kind::Backtrack, ..accept });
    }

    /// The search reports the path as a solution.
    pub fn found(&mut self) {
        match self.accepts.last() {
            Some(&accept) => self.push(Event { kind: Kind::Solution, ..accept }),
            // A start at the goal is a solution without events.
            None if self.here() == self.puzzle.goal() => {}
            None => Stop::FoundAtStart.raise(),
        }
    }

    fn try_crossing(&mut self, kind: Kind, decision: Vector, to: State) -> Event {
        let (groups, tries) = (self.puzzle.groups().len(), self.puzzle.limit_or(TRIES));
        if decision.len() != groups || to.east.len() != groups {
            Stop::WrongLength.raise();
        }
        if self.tally.tries() >= tries {
            Stop::Limit(Limit::Tries(tries)).raise();
        }
        let event = Event { kind, k: self.path.k(), decision, from: self.path.end(), to };
        self.push(event);
        event
    }

    fn push(&mut self, event: Event) {
        self.questions.set(0);
        self.charge();
        if self.events.len() >= EVENTS {
            Stop::Limit(Limit::Events(EVENTS)).raise();
        }
        self.path.apply(&event);
        self.tally.add(event.kind);
        self.events.push(event);
    }

    /// The stack is measured, since no count of calls can tell how large a student's frames are.
    fn charge(&self) {
        self.questions.update(|questions| questions + 1);
        if self.questions.get() > QUESTIONS * self.puzzle.d().len().max(1) {
            Stop::Idle.raise();
        }
        if stack_position().abs_diff(self.stack_base) > STACK_BUDGET {
            Stop::Limit(Limit::Depth(self.path.crossings())).raise();
        }
    }
}

fn stack_position() -> usize {
    let local = 0_u8;
    ptr::from_ref(&local).addr()
}

//! The handle through which a student's search records itself.

use std::cell::Cell;
use std::panic::Location;
use std::ptr;

use super::guard::{self, STACK_BUDGET};
use super::stop::Stop;
use crate::model::{Puzzle, State, Vector};
use crate::search::{Event, Kind, Limit, Path, Tally};

const EVENTS: usize = 300_000;
const DEPTH: usize = 2_000;
/// Questions to the log between two events, for each decision in D.
const QUESTIONS: usize = 1_000;
/// A search whose stack has grown by this much since its latest event is recursing.
const RECURSING: usize = 32 << 10;

/// The place in the student's code that called the log.
pub(super) type Caller = &'static Location<'static>;

/// What a search left in its log. The events always form a walk.
#[derive(Default)]
pub(super) struct Record {
    pub events: Vec<Event>,
    /// For each event, the call that made it.
    pub callers: Vec<Caller>,
    pub last_call: Option<Caller>,
    pub stop: Option<Stop>,
}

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
    callers: Vec<Caller>,
    last_call: Cell<Option<Caller>>,
    tally: Tally,
    most_tries: u64,
    /// Calls since the latest event.
    questions: Cell<usize>,
    /// An address near the top of the stack when the search began.
    stack_base: usize,
    /// The same at the latest event.
    stack_mark: usize,
}

impl Log {
    /// Runs `search`, from within [`guard::apart`].
    pub(super) fn record(
        puzzle: &Puzzle,
        search: fn(&Puzzle, &mut Self),
        most_tries: u64,
    ) -> Record {
        let mut log = Self {
            puzzle: puzzle.clone(),
            path: Path::new(puzzle.start()),
            accepts: Vec::new(),
            events: Vec::new(),
            callers: Vec::new(),
            last_call: Cell::new(None),
            tally: Tally::default(),
            most_tries,
            questions: Cell::new(0),
            stack_base: stack_position(),
            stack_mark: stack_position(),
        };
        let stop = guard::catch(|| search(puzzle, &mut log)).err();
        Record { events: log.events, callers: log.callers, last_call: log.last_call.get(), stop }
    }

    /// The state at the end of the path, S_k.
    #[track_caller]
    pub fn here(&self) -> State {
        self.charge();
        self.path.end()
    }

    /// The states from the start to [`here`](Self::here).
    #[track_caller]
    pub fn path(&self) -> Vec<State> {
        self.charge();
        self.path.states().to_vec()
    }

    /// The search crosses by `decision`, and the path grows by `to`.
    #[track_caller]
    pub fn accept(&mut self, decision: impl Into<Vector>, to: State) {
        let event = self.try_crossing(Kind::Accept, decision.into(), to);
        self.accepts.push(event);
        if self.path.crossings() >= DEPTH {
            Stop::Limit(Limit::Depth(DEPTH)).raise();
        }
    }

    /// The search tried `decision`, and refuses `to` as out of bounds, unsafe or a repeat.
    ///
    /// A search need not tell of its refusals. If it does, the player shows them.
    #[track_caller]
    pub fn refuse(&mut self, decision: impl Into<Vector>, to: State, why: Kind) {
        if !why.is_try() || why == Kind::Accept {
            self.reject(Stop::NoRefusal);
        }
        self.try_crossing(why, decision.into(), to);
    }

    /// The search backtracks: the latest crossing leaves the path.
    #[track_caller]
    pub fn undo(&mut self) {
        let Some(accept) = self.accepts.pop() else { self.reject(Stop::UndoAtStart) };
        self.push(Event { kind: Kind::Backtrack, ..accept });
    }

    /// The search reports the path as a solution.
    #[track_caller]
    pub fn found(&mut self) {
        match self.accepts.last() {
            Some(&accept) => self.push(Event { kind: Kind::Solution, ..accept }),
            // A start at the goal is a solution without events.
            None if self.here() == self.puzzle.goal() => {}
            None => self.reject(Stop::FoundAtStart),
        }
    }

    #[track_caller]
    fn try_crossing(&mut self, kind: Kind, decision: Vector, to: State) -> Event {
        let (groups, tries) = (self.puzzle.groups().len(), self.most_tries);
        if decision.len() != groups || to.east.len() != groups {
            self.reject(Stop::WrongLength);
        }
        if self.tally.tries() >= tries {
            Stop::Limit(Limit::Tries(tries)).raise();
        }
        let event = Event { kind, k: self.path.k(), decision, from: self.path.end(), to };
        self.push(event);
        event
    }

    #[track_caller]
    fn push(&mut self, event: Event) {
        if self.events.len() >= EVENTS {
            Stop::Limit(Limit::Events(EVENTS)).raise();
        }
        self.path.apply(&event);
        self.tally.add(event.kind);
        self.events.push(event);
        self.callers.push(Location::caller());
        self.questions.set(0);
        self.stack_mark = stack_position();
        self.charge();
    }

    #[track_caller]
    fn reject(&self, stop: Stop) -> ! {
        self.last_call.set(Some(Location::caller()));
        stop.raise()
    }

    /// The stack is measured, since no count of calls can tell how large a student's frames are.
    #[track_caller]
    fn charge(&self) {
        self.last_call.set(Some(Location::caller()));
        self.questions.update(|questions| questions + 1);
        let grown_since = |mark: usize| stack_position().abs_diff(mark);
        if self.questions.get() > QUESTIONS * self.puzzle.d().len().max(1) {
            Stop::Idle { recursing: grown_since(self.stack_mark) > RECURSING }.raise();
        }
        if grown_since(self.stack_base) > STACK_BUDGET {
            Stop::Limit(Limit::Depth(self.path.crossings())).raise();
        }
        guard::beat().unwrap_or_else(|stop| stop.raise());
    }
}

fn stack_position() -> usize {
    let local = 0_u8;
    ptr::from_ref(&local).addr()
}

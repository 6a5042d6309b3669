//! The handle through which a student's search records itself.

use std::cell::{Cell, RefCell};
use std::panic::Location;
use std::ptr;
use std::sync::Arc;

use super::guard::{self, STACK_BUDGET};
use super::stop::Stop;
use crate::model::{Puzzle, State, Vector};
use crate::search::{Event, Kind, Limit, Path, Tally};

const EVENTS: usize = 300_000;
const DEPTH: usize = 2_000;
/// Questions to the log between two events, for each decision in D.
const QUESTIONS: usize = 1_000;
/// The same for a model answer, which is run many times over.
const MODEL_QUESTIONS: usize = 60;

pub type Search = fn(&Puzzle, &mut Log);
/// The place in the student's code that called the log.
pub(super) type Caller = &'static Location<'static>;

/// What a search left in its log. The events always form a walk.
#[derive(Debug, Default)]
pub struct Record {
    pub events: Vec<Event>,
    /// For each event, the call that made it.
    pub callers: Vec<Caller>,
    pub last_call: Cell<Option<Caller>>,
    pub stop: Option<Stop>,
    /// Whether one place has called from two depths of the stack.
    pub recurses: Cell<bool>,
    pub shown: Shown,
}

/// What [`Log::path`] gives. A search that is shown something else may betray a slip that it hides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shown {
    #[default]
    Path,
    Nothing,
    Visited,
}

/// A student's run, along which a model answer is led, and stopped where the two part.
#[derive(Clone, Debug)]
pub struct Lead {
    pub events: Arc<[Event]>,
    /// The kinds of event that the student logs. The model's other refusals are not recorded.
    pub logged: Arc<[Kind]>,
    /// The states on the student's longest path in any puzzle.
    pub depth: usize,
}

/// Keeps the path of a student's own search, and records what the search says that it does.
///
/// The log judges nothing: it records wrong moves too. It only ends a search that runs away, or
/// that tells it something impossible, such as an undo at the start. A search gets its log from
/// [`Puzzle::watch`] or from a [`Checker`](crate::Checker).
#[derive(Debug)]
pub struct Log {
    puzzle: Puzzle,
    path: Path,
    /// The accepts that are still on the path.
    accepts: Vec<Event>,
    record: Record,
    tally: Tally,
    most_tries: u64,
    /// Calls since the latest event.
    questions: Cell<usize>,
    /// An address near the top of the stack when the search began.
    stack_base: usize,
    /// The same at the latest call from each place.
    stack_at: RefCell<Vec<(Caller, usize)>>,
    lead: Option<Lead>,
}

impl Log {
    pub(crate) fn new(puzzle: &Puzzle, most_tries: u64, shown: Shown) -> Self {
        Self {
            puzzle: puzzle.clone(),
            path: Path::new(puzzle.start()),
            accepts: Vec::new(),
            record: Record { shown, ..Record::default() },
            tally: Tally::default(),
            most_tries,
            questions: Cell::new(0),
            stack_base: stack_position(),
            stack_at: RefCell::default(),
            lead: None,
        }
    }

    pub(crate) fn following(self, lead: Lead) -> Self {
        Self { lead: Some(lead), ..self }
    }

    /// Runs `search`, from within [`guard::apart`].
    pub(crate) fn record(mut self, search: Search) -> Record {
        let puzzle = self.puzzle.clone();
        let stop = guard::catch(|| search(&puzzle, &mut self)).err();
        Record { stop, ..self.record }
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
        match self.record.shown {
            Shown::Path => self.path.states().to_vec(),
            Shown::Nothing => Vec::new(),
            Shown::Visited => self.visited(),
        }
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
        if self.lead.as_ref().is_none_or(|lead| lead.logged.contains(&why)) {
            self.try_crossing(why, decision.into(), to);
        }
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
        let count = self.record.events.len();
        let strays = |lead: &Lead| lead.events.get(count) != Some(&event);
        if count >= EVENTS || self.lead.as_ref().is_some_and(strays) {
            Stop::Limit(Limit::Events(count)).raise();
        }
        self.path.apply(&event);
        self.tally.add(event.kind);
        self.record.events.push(event);
        self.record.callers.push(Location::caller());
        self.questions.set(0);
        self.charge();
    }

    #[track_caller]
    fn reject(&self, stop: Stop) -> ! {
        self.record.last_call.set(Some(Location::caller()));
        stop.raise()
    }

    /// The stack is measured, since no count of calls can tell how large a student's frames are.
    #[track_caller]
    fn charge(&self) {
        self.record.last_call.set(Some(Location::caller()));
        self.questions.update(|questions| questions + 1);
        let recursing = self.has_changed_depth();
        self.record.recurses.update(|before| before || recursing);
        let questions = if self.lead.is_some() { MODEL_QUESTIONS } else { QUESTIONS };
        if self.questions.get() > questions * self.puzzle.d().len().max(1) {
            Stop::Idle { recursing }.raise();
        }
        if stack_position().abs_diff(self.stack_base) > STACK_BUDGET {
            Stop::Limit(Limit::Depth(self.path.crossings())).raise();
        }
        guard::checkpoint().unwrap_or_else(|stop| stop.raise());
    }

    /// Whether the caller's place last called from another depth of the stack.
    #[track_caller]
    fn has_changed_depth(&self) -> bool {
        let (caller, now) = (Location::caller(), stack_position());
        let mut seen = self.stack_at.borrow_mut();
        let before = seen.iter().position(|(place, _)| ptr::eq(*place, caller));
        seen.push((caller, now));
        before.is_some_and(|index| seen.swap_remove(index).1 != now)
    }
}

/// What a model answer's slips remember, where a student would keep a variable of their own.
impl Log {
    /// The start, and every state that was ever accepted.
    pub(crate) fn visited(&self) -> Vec<State> {
        let accepts = self.record.events.iter().filter(|event| event.kind == Kind::Accept);
        [self.puzzle.start()].into_iter().chain(accepts.map(|event| event.to)).collect()
    }

    pub(crate) fn has_found(&self) -> bool {
        self.tally.of(Kind::Solution) > 0
    }

    /// Whether the path is as long as the student's ever was, if that is `fewest` states or more.
    pub(crate) fn is_at_cap(&self, fewest: usize) -> bool {
        let states = self.path.states().len();
        self.lead.as_ref().is_some_and(|lead| (fewest..=states).contains(&lead.depth))
    }
}

pub(super) fn stack_position() -> usize {
    let local = 0_u8;
    ptr::from_ref(&local).addr()
}

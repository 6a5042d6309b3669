//! Follows a reference search along a student's run, and halts it where the two part.

use super::Run;
use super::stop::Stop;
use crate::model::{State, Vector};
use crate::search::{Event, Kind, Limit};

/// Steps without an event, after which a reference search is taken never to make another.
const PATIENCE: usize = 100;

/// Why a reference search did not return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    /// It did something that the student's search did not.
    Differs,
    /// It went on beyond the last event that is compared.
    GoesOn,
    Looping,
    Recursing,
    Panics,
    UndoAtStart,
    FoundAtStart,
}

pub(super) type Flow<T = ()> = Result<T, Halt>;

/// A student's run, as far as it is compared.
pub(super) struct Sample<'a> {
    pub run: &'a Run,
    events: &'a [Event],
    /// How a search that behaves the same ends, unless that cannot be told.
    ending: Option<Flow>,
}

impl<'a> Sample<'a> {
    pub fn new(run: &'a Run, most_events: usize) -> Self {
        let all = run.trace.events();
        let ending = match &run.stop {
            _ if all.len() > most_events => Some(Err(Halt::GoesOn)),
            None => Some(Ok(())),
            Some(Stop::Panic(..)) => Some(Err(Halt::Panics)),
            Some(Stop::Idle { recursing: true } | Stop::Swelling) => Some(Err(Halt::Recursing)),
            Some(Stop::Idle { .. } | Stop::Endless) => Some(Err(Halt::Looping)),
            Some(Stop::Circling | Stop::Limit(Limit::Tries(_) | Limit::Events(_))) => {
                Some(Err(Halt::GoesOn))
            }
            Some(Stop::UndoAtStart) => Some(Err(Halt::UndoAtStart)),
            Some(Stop::FoundAtStart) => Some(Err(Halt::FoundAtStart)),
            Some(_) => None,
        };
        Self { run, events: &all[..all.len().min(most_events)], ending }
    }

    /// Whether `search` makes the same events and ends the same way. Of its refusals only the
    /// kinds that the student has `told` count.
    pub fn is_made_by(&self, told: &[Kind], search: impl FnOnce(&mut Tape) -> Flow) -> bool {
        let path = vec![self.run.trace.puzzle().start()];
        let mut tape = Tape { rest: self.events, told, path, idle: 0 };
        Some(search(&mut tape)) == self.ending && tape.rest.is_empty()
    }
}

/// What a reference search has in place of a [`Log`](super::Log).
pub(super) struct Tape<'a> {
    /// The student's events that are still to be matched.
    rest: &'a [Event],
    told: &'a [Kind],
    pub path: Vec<State>,
    idle: usize,
}

impl Tape<'_> {
    pub fn here(&self) -> State {
        self.path[self.path.len() - 1]
    }

    /// One turn of a loop or one call, which ends in `endless` if no event ever follows.
    pub fn step(&mut self, endless: Halt) -> Flow {
        self.idle += 1;
        if self.idle > PATIENCE { Err(endless) } else { Ok(()) }
    }

    pub fn accept(&mut self, decision: Vector, to: State) -> Flow {
        self.path.push(to);
        self.expect(|event| (event.kind, event.decision, event.to) == (Kind::Accept, decision, to))
    }

    pub fn refuse(&mut self, decision: Vector, to: State, why: Kind) -> Flow {
        if !self.told.contains(&why) {
            return Ok(());
        }
        self.expect(|event| (event.kind, event.decision, event.to) == (why, decision, to))
    }

    pub fn undo(&mut self) -> Flow {
        if self.path.len() == 1 {
            return Err(Halt::UndoAtStart);
        }
        self.path.pop();
        self.expect(|event| event.kind == Kind::Backtrack)
    }

    pub fn found(&mut self) -> Flow {
        if self.path.len() == 1 {
            return Err(Halt::FoundAtStart);
        }
        self.expect(|event| event.kind == Kind::Solution)
    }

    fn expect(&mut self, is_same: impl Fn(&Event) -> bool) -> Flow {
        self.idle = 0;
        let event = self.rest.split_off_first().ok_or(Halt::GoesOn)?;
        if is_same(event) { Ok(()) } else { Err(Halt::Differs) }
    }
}

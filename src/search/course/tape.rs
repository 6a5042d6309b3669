//! Records a run of one of the text's programs: its events, and the lines and values behind each.
//!
//! The programs call this module in lines of their own, which students are not shown. The tape
//! belongs to the thread, so that it need not stand among the parameters that they do read.

use std::cell::RefCell;
use std::ops::Range;
use std::panic::Location;

use crate::model::State;
use crate::search::{Event, Kind};

/// Some lines of a program, counted from a call to the tape: `-1..1` is one above it and one below.
#[derive(Clone, Debug)]
pub struct Lines {
    /// The call's line in its file.
    pub call: usize,
    pub around: Range<isize>,
}

/// A program at one moment.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// What has just run, the deciding lines first.
    pub lines: Vec<Lines>,
    /// Each variable of the running call, as `name = value`.
    pub values: Vec<String>,
    /// The calls that wait for it, the outermost first.
    pub calls: Vec<String>,
}

/// An event, with the program as it was before the tests of a try and after the event.
#[derive(Clone, Debug)]
pub struct Beat {
    pub event: Event,
    pub asked: Option<Snapshot>,
    pub told: Snapshot,
}

#[derive(Default)]
struct Tape {
    beats: Vec<Beat>,
    now: Snapshot,
    /// The try that awaits its verdict.
    asked: Option<(Event, Snapshot)>,
    /// Lines that have a part in the next event, but do not decide it.
    aside: Option<Lines>,
    /// The accepts that are still on the path.
    accepts: Vec<Event>,
}

thread_local! {
    static TAPE: RefCell<Tape> = RefCell::default();
}

impl Tape {
    fn snapshot(&mut self) -> Snapshot {
        let snapshot = self.now.clone();
        self.now.lines.clear();
        snapshot
    }
}

/// Runs a program, and gives what it did.
pub fn record<T>(program: impl FnOnce() -> T) -> Vec<Beat> {
    program();
    TAPE.take().beats
}

/// The variables now hold these values.
pub fn hold(values: Vec<String>) {
    TAPE.with_borrow_mut(|tape| tape.now.values = values);
}

/// These lines have a part in the next event.
#[track_caller]
pub fn light(around: Range<isize>) {
    let call = Location::caller().line() as usize;
    TAPE.with_borrow_mut(|tape| tape.now.lines.push(Lines { call, around }));
}

/// If `matters`, these lines are lit beside those that decide the next event.
#[track_caller]
pub fn mention(around: Range<isize>, matters: bool) {
    let call = Location::caller().line() as usize;
    TAPE.with_borrow_mut(|tape| tape.aside = matters.then_some(Lines { call, around }));
}

/// These lines have worked out where crossing `k` would land.
#[track_caller]
pub fn ask(around: Range<isize>, k: usize, from: State, to: State) {
    light(around);
    let event = Event { kind: Kind::Accept, k, decision: from.decision_to(to), from, to };
    TAPE.with_borrow_mut(|tape| tape.asked = Some((event, tape.snapshot())));
}

/// These lines make an event.
#[track_caller]
pub fn tell(around: Range<isize>, kind: Kind) {
    light(around);
    TAPE.with_borrow_mut(|tape| {
        tape.now.lines.extend(tape.aside.take());
        let (tried, asked) = tape.asked.take().unzip();
        let crossing = tried.or(tape.accepts.last().copied()).expect("an event has a crossing");
        let (event, told) = (Event { kind, ..crossing }, tape.snapshot());
        match kind {
            Kind::Accept => tape.accepts.push(event),
            Kind::Backtrack => drop(tape.accepts.pop()),
            _ => {}
        }
        tape.beats.push(Beat { event, asked, told });
    });
}

/// The caller passes on the latest verdict, in these lines.
#[track_caller]
pub fn echo(around: Range<isize>) {
    light(around);
    TAPE.with_borrow_mut(|tape| {
        let latest = tape.beats.last_mut().expect("an echo follows an event");
        latest.told.lines.append(&mut tape.now.lines);
    });
}

/// This call waits for another.
pub fn wait(call: String) {
    TAPE.with_borrow_mut(|tape| tape.now.calls.push(call));
}

/// The latest call to wait goes on.
pub fn resume() {
    TAPE.with_borrow_mut(|tape| tape.now.calls.pop());
}

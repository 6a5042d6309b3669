//! Records a run of one of the text's programs: its events, and the lines and values behind each.
//!
//! The programs call this module in lines of their own, which students are not shown. Each call
//! stands for the statements around it, which `view/player/code.rs` finds. The tape belongs to the
//! thread, so that it need not stand among the parameters that students do read.

use std::cell::RefCell;
use std::panic::Location;

use crate::model::State;
use crate::search::{Event, Kind};

/// A program at one moment.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    /// What has just run, as the line in its file of each call to the tape.
    pub marks: Vec<usize>,
    /// Each variable of the running call, as `name = value`.
    pub values: Vec<String>,
    /// The calls that wait for it, the outermost first.
    pub calls: Vec<String>,
}

/// An event, with the program as it was before the tests of a try and after the event.
#[derive(Clone, Debug)]
pub struct RecordedEvent {
    pub event: Event,
    pub asked: Option<Snapshot>,
    pub told: Snapshot,
}

#[derive(Default)]
struct Tape {
    events: Vec<RecordedEvent>,
    now: Snapshot,
    /// The try that awaits its verdict.
    asked: Option<(Event, Snapshot)>,
    /// A mark that has a part in the next event, but does not decide it.
    aside: Option<usize>,
    /// The accepts that are still on the path.
    accepts: Vec<Event>,
}

thread_local! {
    static TAPE: RefCell<Tape> = RefCell::default();
}

/// Runs a program, and gives what it did.
pub fn record<T>(program: impl FnOnce() -> T) -> Vec<RecordedEvent> {
    program();
    TAPE.take().events
}

/// These lines have a part in the next event.
#[track_caller]
pub fn light() {
    let mark = Location::caller().line() as usize;
    TAPE.with_borrow_mut(|tape| tape.now.marks.push(mark));
}

/// If `matters`, these lines are lit beside those that decide the next event.
#[track_caller]
pub fn mention(matters: bool) {
    let mark = Location::caller().line() as usize;
    TAPE.with_borrow_mut(|tape| tape.aside = matters.then_some(mark));
}

/// These lines have worked out both ends of crossing `k`, and leave the variables with `values`.
#[track_caller]
pub fn ask(k: usize, ends: [impl Into<State>; 2], values: Vec<String>) {
    let marks = vec![Location::caller().line() as usize];
    let [from, to] = ends.map(Into::into);
    let event = Event::between(Kind::Accept, k, from, to);
    TAPE.with_borrow_mut(|tape| {
        tape.now.values = values;
        tape.asked = Some((event, Snapshot { marks, ..tape.now.clone() }));
    });
}

/// These lines make an event.
#[track_caller]
pub fn tell(kind: Kind) {
    light();
    TAPE.with_borrow_mut(|tape| {
        tape.now.marks.extend(tape.aside.take());
        let (tried, asked) = tape.asked.take().unzip();
        let crossing = tried.or(tape.accepts.last().copied()).expect("an event has a crossing");
        let (event, told) = (Event { kind, ..crossing }, tape.now.clone());
        tape.now.marks.clear();
        match kind {
            Kind::Accept => tape.accepts.push(event),
            Kind::Backtrack => drop(tape.accepts.pop()),
            _ => {}
        }
        tape.events.push(RecordedEvent { event, asked, told });
    });
}

/// These lines make an event, and leave the variables with `values`.
#[track_caller]
pub fn tell_with(kind: Kind, values: Vec<String>) {
    TAPE.with_borrow_mut(|tape| tape.now.values = values);
    tell(kind);
}

/// These lines make an event, and move the variable `name` on to `value`: `i = 3 → 4`.
#[track_caller]
pub fn tell_moving(kind: Kind, name: &str, value: usize) {
    TAPE.with_borrow_mut(|tape| {
        for shown in tape.now.values.iter_mut().filter(|it| it.split(' ').next() == Some(name)) {
            *shown += &format!(" → {value}");
        }
    });
    tell(kind);
}

/// The caller passes on the latest verdict, in these lines.
#[track_caller]
pub fn echo() {
    light();
    TAPE.with_borrow_mut(|tape| {
        let latest = tape.events.last_mut().expect("an echo follows an event");
        latest.told.marks.append(&mut tape.now.marks);
    });
}

/// These lines accept the try, and `call` waits while another goes deeper.
#[track_caller]
pub fn wait(call: String) {
    tell(Kind::Accept);
    TAPE.with_borrow_mut(|tape| tape.now.calls.push(call));
}

/// The latest call to wait goes on, with `values`. That is a backtrack.
#[track_caller]
pub fn resume(values: Vec<String>) {
    TAPE.with_borrow_mut(|tape| tape.now.calls.pop());
    tell_with(Kind::Backtrack, values);
}

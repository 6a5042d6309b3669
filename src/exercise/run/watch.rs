//! One run of a student's search, shown without a verdict.

use std::fmt;
use std::sync::OnceLock;

use itertools::Itertools;

use super::guard;
use super::lines::{Script, Spot};
use super::log::{Caller, Log, Record, Search, Shown};
use super::stop::Stop;
use crate::exercise::audit::{WrongStep, first_wrong_step};
use crate::model::{Puzzle, State};
use crate::search::{Event, Kind, Limit, Outcome, Sought, Trace};
use crate::view::sheet::{Sheet, marked_up};
use crate::view::words::{CROSSINGS, SOLUTIONS, counted};
use crate::view::{Player, Show};

/// Tries, unless [`Puzzle::with_limit`] says otherwise.
const TRIES: u64 = 100_000;
/// The longest circle that is looked for, in events.
const LONGEST_CIRCLE: usize = 100;
/// The laps of a circle that are kept.
const LAPS: usize = 3;
/// A search's prints are shown for so many calls of its log: all of the course's, or the first few
/// of one that went wrong.
const ECHO: u64 = 1_000;
const SHORT_ECHO: u64 = 60;

/// What a student's own search did, right or wrong. It shows itself as a summary and a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) trace: Trace,
    pub(crate) stop: Option<Stop>,
    /// Whether it called its log from within a recursion.
    pub(crate) recurses: bool,
    pub(crate) shown: Shown,
    /// For each event, the call that made it.
    callers: Vec<Caller>,
    last_call: Option<Caller>,
    /// The events in one lap, if the search went round in a circle.
    lap: Option<usize>,
    script: OnceLock<Option<Script>>,
}

impl Puzzle {
    /// Runs a search of your own on this puzzle, within 100,000 tries by default.
    ///
    /// ```
    /// use river_crossing::prelude::*;
    ///
    /// fn one_crossing(puzzle: &Puzzle, log: &mut Log) {
    ///     log.accept([1, 1], State::new([2, 2], Bank::West));
    ///     log.undo();
    /// }
    ///
    /// assert_eq!(Puzzle::course().watch(one_crossing).trace().tally().backtracks(), 1);
    /// ```
    pub fn watch(&self, search: fn(&Self, &mut Log)) -> Run {
        let puzzle = self.clone();
        let work = move || {
            let run = Run::new(&puzzle, search, puzzle.limit_or(TRIES));
            run.echo(search, None);
            // A later cell may show the run, and by then the kernel has rewritten its source.
            run.script();
            run
        };
        guard::apart(self.language(), work, |stop| {
            Run::of(self, Record { stop: Some(stop), ..Record::default() })
        })
    }
}

impl Run {
    /// Call this from within [`guard::apart`].
    pub(crate) fn new(puzzle: &Puzzle, search: Search, most_tries: u64) -> Self {
        Self::of(puzzle, Log::new(puzzle, most_tries, Shown::Path).record(search))
    }

    pub(crate) fn of(puzzle: &Puzzle, record: Record) -> Self {
        let Record { mut events, mut callers, last_call, mut stop, recurses, shown } = record;
        let (mut last_call, recurses) = (last_call.get(), recurses.get());
        let limit = if let Some(Stop::Limit(limit)) = stop { Some(limit) } else { None };
        let circle = circle(&events).filter(|_| limit.is_some() || stop == Some(Stop::Slow));
        if let Some((begin, lap)) = circle {
            events.truncate(begin + LAPS * lap);
            callers.truncate(events.len());
            (stop, last_call) = (Some(Stop::Circling), callers.last().copied());
        }
        let found = events.iter().any(|event| event.kind == Kind::Solution);
        let stopped = Outcome::Limit(limit.unwrap_or(Limit::Stopped(events.len())));
        let trace = Trace::new(puzzle.clone(), events, stopped);
        let is_proof = || first_wrong_step(&trace, Sought::First, true).is_none();
        let outcome = match Outcome::at_start(puzzle) {
            _ if stop.is_some() => stopped,
            _ if found => Outcome::Solved,
            Some(settled) => settled,
            None if is_proof() => Outcome::finished(false),
            None => stopped,
        };
        Self {
            trace: trace.ending_in(outcome),
            stop,
            recurses,
            shown,
            callers,
            last_call,
            lap: circle.map(|(_, lap)| lap),
            script: OnceLock::new(),
        }
    }

    pub(crate) fn wrong_step(&self, sought: Sought) -> Option<WrongStep> {
        first_wrong_step(&self.trace, sought, self.stop.is_none())
    }

    /// Lets the student see what the search prints, at least as far as its first `wrong` event.
    pub(crate) fn echo(&self, search: Search, wrong: Option<usize>) {
        let puzzle = self.trace.puzzle();
        let is_runaway = self.stop.as_ref().is_some_and(Stop::is_runaway);
        let calls = if is_runaway { SHORT_ECHO + 4 * wrong.unwrap_or(0) as u64 } else { ECHO };
        guard::aloud(calls.min(ECHO), || Self::new(puzzle, search, puzzle.limit_or(TRIES)));
    }

    /// Whether both runs told their logs the same, wherever the paths began.
    pub(crate) fn makes_the_moves_of(&self, other: &Self) -> bool {
        let step = |event: &Event| (event.kind, event.decision, event.to);
        self.trace.events().iter().map(step).eq(other.trace.events().iter().map(step))
    }

    fn script(&self) -> Option<&Script> {
        let spot = || self.last_call.map(Spot::from).or_else(|| self.stopped_at());
        self.script.get_or_init(|| Script::around(&spot()?)).as_ref()
    }

    /// The last that is known of a search that did not return.
    fn stopped_at(&self) -> Option<Spot> {
        self.stop.as_ref()?.spot().cloned().or(self.last_call.map(Spot::from))
    }

    /// Where the fault at the event with this index showed, or the fault of ending after the last.
    pub(crate) fn line_of(&self, index: usize) -> Option<String> {
        let language = self.trace.puzzle().language();
        let caller = self.callers.get(index).or(self.callers.last())?;
        let line = self.script()?.quote(&Spot::from(*caller), language)?;
        Some(if index < self.callers.len() {
            say!(
                language,
                "错误是在这里发现的，但原因可能在别处。{line}",
                "The fault showed here, but its cause may be in another line: {line}"
            )
        } else {
            say!(
                language,
                "它记下的最后一步来自 {line}",
                "The last step that it logged came from {line}"
            )
        })
    }

    /// The record of the search. Its outcome is what the search claims, which may be wrong, or a
    /// limit if the search did not reach its own end.
    pub fn trace(&self) -> Trace {
        self.trace.clone()
    }

    /// What anyone can see of the run: what it reported, and how it ended.
    pub(crate) fn symptoms(&self) -> Vec<String> {
        let language = self.trace.puzzle().language();
        let Some(stop) = &self.stop else { return vec![self.harvest()] };
        let circle = self.lap.map(|lap| {
            let (words, events) = (self.trace.puzzle().words(), self.trace.events());
            let ends = events[events.len() - lap - 1..].iter().map(|event| match event.kind {
                Kind::Accept | Kind::Solution => event.to,
                _ => event.from,
            });
            let name = |state: State| format!("{} {}", state.east, words.boat(state.boat));
            match ends.dedup().map(name).collect_vec().as_slice() {
                [only] => say!(
                    language,
                    "它停在 {only}，反复做同样的尝试。",
                    "It stays at {only}, and makes the same tries over and over."
                ),
                states => {
                    let states = states.join(" → ");
                    say!(
                        language,
                        "它反复地走：{states} → …",
                        "Over and over it goes: {states} → …"
                    )
                }
            }
        });
        stop.sentences_in(self.script(), language).into_iter().chain(circle).collect()
    }

    /// Where a search that was stopped had got to. A panic has a line of its own.
    pub(crate) fn last_line(&self) -> Option<String> {
        self.stop.as_ref().filter(|stop| !matches!(stop, Stop::Todo(_) | Stop::Panic(..)))?;
        let language = self.trace.puzzle().language();
        let line = self.script()?.quote(&self.last_call?.into(), language)?;
        Some(say!(language, "它最后一次调用 log，是在 {line}", "It last called log at {line}"))
    }

    fn harvest(&self) -> String {
        let puzzle = self.trace.puzzle();
        let language = puzzle.language();
        let reported = self.trace.outcome().found(self.trace.tally());
        if reported == 0 {
            return say!(
                language,
                "搜索结束，没有报告任何解。",
                "The search ended and reported no solution."
            );
        }
        let solutions = self.trace.events().iter().filter(|event| event.kind == Kind::Solution);
        let lengths = solutions.map(|event| event.k + 1 - puzzle.start().first_k());
        let shortest = lengths.min().unwrap_or(0);
        let (found, shortest) =
            (counted(language, reported, SOLUTIONS), counted(language, shortest, CROSSINGS));
        let (zh, en) = if reported == 1 { ("共", "of") } else { ("最短的", "the shortest of") };
        say!(
            language,
            "搜索报告了 {found}，{zh} {shortest}。",
            "The search reported {found}, {en} {shortest}."
        )
    }

    /// Each step lights the call that made it, but the last of a search that did not return may
    /// light the line of `its_stop`. It ends on what the search did, which may not be true of the puzzle.
    pub(crate) fn player(&self, its_stop: bool) -> Player {
        let player = self.trace.player().with_ending(self.symptoms().swap_remove(0));
        let mut spots = self.callers.iter().map(|&call| Spot::from(call)).collect_vec();
        if let (true, Some(last), Some(end)) = (its_stop, spots.last_mut(), self.stopped_at()) {
            *last = end;
        }
        match self.script().and_then(|script| script.code(&spots)) {
            None => player.of_program(None),
            code => player.of_program(code).with_code(),
        }
    }

    fn sheet(&self) -> Sheet {
        let tally = self.trace.puzzle().words().tally(self.trace.tally());
        let tally = (!self.trace.events().is_empty()).then_some(tally);
        Sheet::default().lead(self.symptoms()).lead(self.last_line()).lead(tally)
    }
}

/// Where the events begin to repeat to their end, and the length of a lap, if that is most of them.
fn circle(events: &[Event]) -> Option<(usize, usize)> {
    let same = |(a, b): &(&Event, &Event)| Event { k: b.k, ..**a } == **b;
    (1..=LONGEST_CIRCLE.min(events.len() / (2 * LAPS))).find_map(|lap| {
        let repeated =
            events.iter().rev().zip(events.iter().rev().skip(lap)).take_while(same).count();
        (2 * repeated >= events.len()).then(|| (events.len() - repeated - lap, lap))
    })
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet().fmt(f)
    }
}

impl Show for Run {
    fn to_html(&self) -> String {
        let played = !self.trace.events().is_empty();
        marked_up(&self.sheet().lead)
            + &if played { self.player(true).to_html() } else { String::new() }
    }
}

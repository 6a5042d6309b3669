//! One run of a student's search, shown without a verdict.

use std::fmt;

use itertools::Itertools;

use super::Log;
use super::guard::{self, Stop};
use crate::model::{Puzzle, State};
use crate::search::{Event, Kind, Limit, Outcome, Trace};
use crate::view::sheet::Sheet;
use crate::view::words::{CROSSINGS, SOLUTIONS, counted};
use crate::view::{Player, Show};

/// The longest circle that is looked for, in events.
const LONGEST_CIRCLE: usize = 100;

/// What a student's own search did, right or wrong. It shows itself as a summary and a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(super) trace: Trace,
    pub(super) stop: Option<Stop>,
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
        guard::apart(|| Run::new(self, search))
    }
}

impl Run {
    /// Call this from within [`guard::apart`].
    pub(super) fn new(puzzle: &Puzzle, search: fn(&Puzzle, &mut Log)) -> Self {
        let (events, stop) = Log::record(puzzle, search);
        let found = events.iter().any(|event| event.kind == Kind::Solution);
        let outcome = match &stop {
            Some(Stop::Limit(limit)) => Outcome::Limit(*limit),
            Some(_) => Outcome::Limit(Limit::Events(events.len())),
            None if found => Outcome::Solved,
            None => Outcome::at_start(puzzle).unwrap_or(Outcome::finished(false)),
        };
        Self { trace: Trace::new(puzzle.clone(), events, outcome), stop }
    }

    /// The record of the search. Its outcome is what the search claims, which may be wrong, or a
    /// limit if the search did not reach its own end.
    pub fn trace(&self) -> Trace {
        self.trace.clone()
    }

    /// What anyone can see of the run: what it reported, and how it ended.
    pub(super) fn symptoms(&self) -> Vec<String> {
        let language = self.trace.puzzle().language();
        let Some(stop) = &self.stop else { return vec![self.harvest()] };
        let circle = self.circle().map(|states| {
            let words = self.trace.puzzle().words();
            let name = |state: &State| format!("{} {}", state.east, words.boat(state.boat));
            let states = states.iter().map(name).join(" → ");
            say!(language, "它反复地走：{states} → …", "Over and over it goes: {states} → …")
        });
        [stop.sentence(language)].into_iter().chain(circle).collect()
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
        if reported == 1 {
            say!(
                language,
                "搜索报告了 {found}，共 {shortest}。",
                "The search reported {found}, of {shortest}."
            )
        } else {
            say!(
                language,
                "搜索报告了 {found}，最短的 {shortest}。",
                "The search reported {found}, the shortest of {shortest}."
            )
        }
    }

    /// The states that a runaway search went through twice running, at its end.
    fn circle(&self) -> Option<Vec<State>> {
        let events = self.trace.events();
        let same = |a: &Event, b: &Event| Event { k: b.k, ..*a } == *b;
        let runaway = matches!(self.stop, Some(Stop::Circling | Stop::Limit(_)));
        let period = (1..=LONGEST_CIRCLE.min(events.len() / 2)).find(|&period| {
            let tail = &events[events.len() - 2 * period..];
            runaway && tail.iter().zip(&tail[period..]).all(|(a, b)| same(a, b))
        })?;
        let ends = events[events.len() - period - 1..].iter().map(|event| match event.kind {
            Kind::Accept | Kind::Solution => event.to,
            _ => event.from,
        });
        Some(ends.dedup().collect())
    }

    /// It ends on what the search did, since its outcome may not be true of the puzzle.
    pub(super) fn player(&self) -> Player {
        self.trace.player().with_ending(self.symptoms().swap_remove(0))
    }

    fn sheet(&self) -> Sheet {
        let tally = self.trace.puzzle().words().tally(self.trace.tally());
        let tally = (!self.trace.events().is_empty()).then_some(tally);
        Sheet::default().lead(self.symptoms()).lead(tally)
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet().fmt(f)
    }
}

impl Show for Run {
    fn to_html(&self) -> String {
        let played = !self.trace.events().is_empty();
        self.sheet().to_html(None) + &if played { self.player().to_html() } else { String::new() }
    }
}

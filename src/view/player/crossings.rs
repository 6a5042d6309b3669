//! A river's trace in the player: its crossings, with what the rules say of each.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::Code;
use super::embed::{Assets, Pool, RIVER};
use super::labels::{CROSSINGS, PLAYER, of_the_river};
use super::replay::Subject;
use super::scene::{Danger, Scene, grid_is_too_large};
use crate::Language;
use crate::model::{Place, Puzzle, Refusal, State, Vector};
use crate::search::{Event, Fault, Kind, Outcome, Step, Trace};
use crate::view::Figure;
use crate::view::words::indexed;

/// A longer trace shows its first part, so that a notebook stays quick to save and open.
const MAX_EVENTS: usize = 5_000;
/// Of a larger D, the stack lists only what has been tried.
const MAX_LISTED: usize = 100;

const ASSETS: Assets = Assets { style: "", scripts: &[include_str!("assets/crossings.js")] };

/// The events that are played, with the outcome of the whole search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Crossings(Trace);

impl Crossings {
    pub fn of(trace: &Trace) -> Self {
        let shown = trace.events().iter().take(MAX_EVENTS).copied().collect();
        Self(Trace::new(trace.puzzle().clone(), shown, trace.outcome()))
    }

    /// A backtrack that is ruled wrong may not have been for want of anything to try, and a
    /// crossing against the boat has no decision to show.
    fn question(&self, step: &Step, is_wrong: bool) -> String {
        let (puzzle, event) = (self.0.puzzle(), step.event);
        if event.kind == Kind::Backtrack && is_wrong {
            let state = puzzle.words().state(event.to);
            return say!(puzzle.language(), "搜索离开 {state}。", "The search leaves {state}.");
        }
        if event.decision.iter().any(|&aboard| aboard < 0) {
            let (from, to) = (event.from.east, event.to.east);
            return say!(puzzle.language(), "从 {from} 走到 {to}。", "From {from} to {to}.");
        }
        puzzle.words().question(step)
    }
}

impl Subject for Crossings {
    fn language(&self) -> Language {
        self.0.puzzle().language()
    }

    fn name(&self) -> String {
        self.0.puzzle().name().to_owned()
    }

    fn len(&self) -> usize {
        self.0.events().len()
    }

    fn start(&self) -> String {
        let (puzzle, start) = (self.0.puzzle(), self.0.puzzle().start());
        let (symbol, state) = (indexed('S', start.first_k()), puzzle.words().state(start));
        say!(self.language(), "起点：{symbol} = {state}。", "Start: {symbol} = {state}.")
    }

    fn step(&self, index: usize, is_wrong: bool) -> (String, String, bool) {
        let step = self.0.replay().nth(index).expect("the player is at one of its events");
        let verdict = self.0.puzzle().words().verdict(&step);
        (self.question(&step, is_wrong), verdict, step.event.kind.is_try())
    }

    fn tally(&self) -> String {
        self.0.puzzle().words().tally(self.0.tally())
    }

    fn outcome(&self) -> String {
        let outcome = self.0.outcome();
        self.0.puzzle().words().outcome(outcome, outcome.found(self.0.tally()))
    }

    fn legend(&self, has_outcome: bool, _: bool) -> Vec<String> {
        let (language, words) = (self.language(), self.0.puzzle().words());
        let legend = words.legend().unwrap_or_else(|| {
            say!(
                language,
                "状态 (R,G) 是东岸的人数和鬼数。",
                "(R,G) counts the humans and ghosts on the east bank."
            )
        });
        let limit = match self.0.outcome() {
            Outcome::Limit(limit) if has_outcome => Some(say!(
                language,
                "这次搜索已达上限（{}），没有做完。",
                "This search reached its limit ({}), and is partial.",
                words.limit(limit)
            )),
            _ => None,
        };
        [legend].into_iter().chain(limit).collect()
    }

    fn notice(&self) -> Option<String> {
        grid_is_too_large(self.0.puzzle()).then(|| {
            say!(
                self.language(),
                "网格太大，没有画出。",
                "The grid is too large to read, and is left out."
            )
        })
    }

    fn program(&self) -> Result<Code, String> {
        Code::of_the_text(&self.0).ok_or_else(|| {
            say!(
                self.language(),
                "课文的两个程序只解三人三鬼、船坐两位、从头开始的那道题，这次搜索不是它们做的。打开“栈”仍可以看到 k、i 和 choice。",
                "The course text's two programs solve only three humans and three ghosts with a \
                 boat for two, from the start. This search is not theirs, but Stack shows its \
                 k, i and choice."
            )
        })
    }

    fn poster(&self, is_predicting: bool) -> Figure {
        if is_predicting { self.0.puzzle().plot() } else { self.0.plot() }
    }

    fn assets(&self) -> &'static [Assets] {
        &[RIVER, ASSETS]
    }

    fn data(&self, wrong: Option<usize>) -> Value {
        let (puzzle, d) = (self.0.puzzle(), self.0.puzzle().d());
        let choices: HashMap<Vector, usize> = d.iter().copied().zip(1..).collect();
        let mut moves = Pool::default();
        let events = self.0.replay().enumerate().map(|(index, step)| {
            let choice = choices.get(&step.event.decision).copied();
            (
                self.question(&step, wrong == Some(index)),
                moves.index(Move::of(puzzle, &step, choice)),
            )
        });
        let events = events.collect_vec();
        let listed = || d.iter().map(Vector::to_string).collect_vec();
        json!({
            "scene": Scene::of(puzzle, true),
            "labels": of_the_river(&[PLAYER, CROSSINGS], puzzle),
            "firstK": puzzle.start().first_k(),
            "decisions": (d.len() <= MAX_LISTED).then(listed),
            "decisionCount": d.len(),
            "root": { "kind": Kind::Accept, "to": puzzle.start(), "load": [], "choice": 0 },
            "moves": moves,
            "events": events,
        })
    }
}

/// All of an event but its question. A search makes the same few over and over.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
struct Move {
    kind: Kind,
    load: Vector,
    to: State,
    /// The load's place in D, counted from 1, if it has one.
    choice: Option<usize>,
    verdict: String,
    /// For each of the course's tests that the try reached, whether it passes by the rules.
    tests: &'static [bool],
    #[serde(skip_serializing_if = "Option::is_none")]
    danger: Option<Danger>,
    /// What the rules say against it, as a headline.
    #[serde(skip_serializing_if = "Option::is_none")]
    objection: Option<String>,
}

impl Move {
    fn of(puzzle: &Puzzle, step: &Step, choice: Option<usize>) -> Self {
        let Event { kind, decision, from, to, .. } = step.event;
        // The rules judged where the formula lands, which says nothing of any other state.
        let is_judged = kind.is_try() && to == from.after(decision);
        let tests: &[bool] = match step.refusal {
            _ if !is_judged => &[],
            None => &[true, true, true],
            Some(Refusal::Repeat { .. }) => &[true, true, false],
            Some(Refusal::Unsafe { place: Place::East | Place::West, .. }) => &[true, false],
            Some(Refusal::OutOfBounds { .. }) => &[false],
            Some(_) => &[],
        };
        let fault = Fault::of(puzzle, &step.event, step.refusal);
        let verdict = if fault.is_some() && kind == Kind::Accept {
            // Who is in the boat may be past saying: -1 humans, for one.
            say!(puzzle.language(), "它接受了这次渡河。", "It accepted this crossing.")
        } else if fault == Some(Fault::RefusedLegal) {
            say!(puzzle.language(), "它拒绝了这次渡河。", "It refused this crossing.")
        } else {
            puzzle.words().verdict(step)
        };
        Self {
            kind,
            load: decision,
            to,
            choice,
            verdict,
            tests,
            danger: step.refusal.filter(|_| is_judged).and_then(|r| Danger::of(puzzle, r)),
            objection: fault.map(|fault| format!("✗ {}", fault.headline(puzzle))),
        }
    }
}

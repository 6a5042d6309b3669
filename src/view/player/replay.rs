//! The player: a trace, with all that there is to say about each event.

use std::collections::{BTreeSet, HashMap};
use std::fmt;

use serde::Serialize;
use serde_json::json;

use super::Code;
use super::embed::{self, Pool, Widget};
use super::labels::{PLAYER, labels};
use super::scene::{Danger, Scene, grid_is_too_large};
use crate::Error;
use crate::files::storage::{Contents, saves};
use crate::model::{Place, Puzzle, Refusal, State, Vector};
use crate::search::{Event, Fault, Kind, Outcome, Step, Trace};
use crate::view::Show;
use crate::view::words::indexed;

/// A longer trace shows its first part, so that a notebook stays quick to save and open.
const MAX_EVENTS: usize = 5_000;
/// Of a larger D, the stack lists only what has been tried.
const MAX_LISTED: usize = 100;

const WIDGET: Widget = Widget {
    class: "river-player",
    markup: include_str!("assets/player.html"),
    style: include_str!("assets/player.css"),
    scripts: &[
        include_str!("assets/timeline.js"),
        include_str!("assets/tree.js"),
        include_str!("assets/stack.js"),
        include_str!("assets/syntax.js"),
        include_str!("assets/code.js"),
        include_str!("assets/story.js"),
        include_str!("assets/panels.js"),
        include_str!("assets/png.js"),
        include_str!("assets/snapshot.js"),
        include_str!("assets/player.js"),
    ],
};

/// A trace with buttons and a slider, for a notebook or a web page. It holds the first 5,000 events.
///
/// ```
/// use river_crossing::prelude::*;
///
/// let player = Puzzle::course().trace_all().player().at(12).predicting();
/// assert!(player.to_page().starts_with("<!doctype html>"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The events that are shown, with the outcome of the whole search.
    trace: Trace,
    /// How many events the whole search had.
    total: usize,
    at: usize,
    predicting: bool,
    /// The panels that are open at first, by their names in the script.
    panels: BTreeSet<&'static str>,
    program: Program,
    ruling: Option<Ruling>,
    /// What to say at the last event instead of the outcome.
    ending: Option<String>,
}

/// What a check makes of a student's search. Where it applies, it is the player's headline.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// It is right, which is said at the start and at the end.
    Right(String),
    /// The event with this index, counted from 0, is wrong.
    WrongStep(usize, String),
    /// It is wrong as a whole, which is said at the end.
    Wrong(String),
}

/// Whose search a player shows.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Program {
    /// The library's, which on the course's puzzle is that of the text's programs.
    Ours,
    /// A student's, with its code if that can be had.
    Theirs(Option<Code>),
}

impl Trace {
    /// A player that steps through this trace, forwards and back.
    pub fn player(&self) -> Player {
        let total = self.events().len();
        let shown = self.events()[..total.min(MAX_EVENTS)].to_vec();
        let trace = Self::new(self.puzzle().clone(), shown, self.outcome());
        Player {
            trace,
            total,
            at: 0,
            predicting: false,
            panels: BTreeSet::new(),
            program: Program::Ours,
            ruling: None,
            ending: None,
        }
    }
}

impl Player {
    /// The same player, opened after this many events, or at its end if it has fewer.
    #[must_use]
    pub fn at(&self, events_shown: usize) -> Self {
        Self { at: events_shown.min(self.trace.events().len()), ..self.clone() }
    }

    /// The same player with its predict switch on, so that each verdict waits for a guess.
    #[must_use]
    pub fn predicting(&self) -> Self {
        Self { predicting: true, ..self.clone() }
    }

    /// The same player with its Code panel open: the program, with the lines of each step lit.
    #[must_use]
    pub fn with_code(&self) -> Self {
        self.with_panel("code")
    }

    /// The same player with its Stack panel open: the path, `choice` and `i`.
    #[must_use]
    pub fn with_stack(&self) -> Self {
        self.with_panel("stack")
    }

    /// The same player with its Tree panel open.
    #[must_use]
    pub fn with_tree(&self) -> Self {
        self.with_panel("tree")
    }

    fn with_panel(&self, name: &'static str) -> Self {
        let mut player = self.clone();
        player.panels.insert(name);
        player
    }

    /// The same player for a student's own search, with its `code` if that can be had.
    pub(crate) fn of_program(self, code: Option<Code>) -> Self {
        Self { program: Program::Theirs(code), ..self }
    }

    /// The same player with a check's `ruling`. If that is against, it opens there.
    pub(crate) fn with_ruling(self, ruling: Ruling) -> Self {
        let at = match ruling {
            Ruling::Right(_) => self.at,
            Ruling::WrongStep(index, _) => index + 1,
            Ruling::Wrong(_) => usize::MAX,
        };
        Self { ruling: Some(ruling), ..self }.at(at)
    }

    /// The same player with another last word, for a search whose outcome proves nothing.
    pub(crate) fn with_ending(self, text: String) -> Self {
        Self { ending: Some(text), ..self }
    }

    /// A whole web page that needs no other file and no network.
    pub fn to_page(&self) -> String {
        embed::page(self.trace.puzzle(), &self.to_html())
    }

    fn contents(&self) -> Result<Contents, Error> {
        let language = self.trace.puzzle().language();
        Ok(Contents { text: self.to_page(), ending: "html", language })
    }

    fn is_cut(&self) -> bool {
        self.total > self.trace.events().len()
    }

    fn opening(&self) -> [String; 2] {
        let puzzle = self.trace.puzzle();
        let (language, start) = (puzzle.language(), puzzle.start());
        let (symbol, state) = (indexed('S', start.first_k()), puzzle.words().state(start));
        [
            say!(language, "起点：{symbol} = {state}。", "Start: {symbol} = {state}."),
            say!(language, "还没有做任何尝试。", "Nothing has been tried yet."),
        ]
    }

    /// What the player says at its last event.
    fn ending(&self) -> String {
        let puzzle = self.trace.puzzle();
        if self.is_cut() {
            return say!(puzzle.language(), "搜索还在继续。", "The search goes on from here.");
        }
        if let Some(ending) = &self.ending {
            return ending.clone();
        }
        let outcome = self.trace.outcome();
        puzzle.words().outcome(outcome, outcome.found(self.trace.tally()))
    }

    /// The ruling as a headline, and the positions at which it stands: none, if they are left out.
    fn headline(&self) -> Option<(String, Vec<usize>)> {
        let (headline, mut positions) = match self.ruling.as_ref()? {
            Ruling::Right(sentence) => (format!("✓ {sentence}"), vec![0, self.total]),
            Ruling::WrongStep(index, sentence) => (format!("✗ {sentence}"), vec![index + 1]),
            Ruling::Wrong(sentence) => (format!("✗ {sentence}"), vec![self.total]),
        };
        positions.retain(|&position| position <= self.trace.events().len());
        Some((headline, positions))
    }

    /// What is left out, and a ruling on an event that is.
    fn notices(&self) -> Vec<String> {
        let (language, shown) = (self.trace.puzzle().language(), self.trace.events().len());
        let cut = say!(
            language,
            "搜索记录共 {} 条，这里只播放前 {shown} 条。",
            "The trace has {} events. Only the first {shown} are shown.",
            self.total
        );
        let no_grid = say!(
            language,
            "网格太大，没有画出。",
            "The grid is too large to read, and is left out."
        );
        [(self.is_cut(), cut), (grid_is_too_large(self.trace.puzzle()), no_grid)]
            .into_iter()
            .filter_map(|(applies, notice)| applies.then_some(notice))
            .chain(self.headline().and_then(|(text, at)| at.is_empty().then_some(text)))
            .collect()
    }

    /// What stands under the controls all along: the notices, and what a reader may have missed.
    fn small_print(&self) -> Vec<String> {
        let (puzzle, outcome) = (self.trace.puzzle(), self.trace.outcome());
        let (language, words) = (puzzle.language(), puzzle.words());
        let legend = words.legend().unwrap_or_else(|| {
            say!(
                language,
                "状态 (R,G) 是东岸的人数和鬼数。",
                "(R,G) counts the humans and ghosts on the east bank."
            )
        });
        let limit = match outcome {
            Outcome::Limit(limit) if self.ending.is_none() => Some(say!(
                language,
                "这次搜索已达上限（{}），没有做完。",
                "This search reached its limit ({}), and is partial.",
                words.limit(limit)
            )),
            _ => None,
        };
        [legend].into_iter().chain(limit).chain(self.notices()).collect()
    }

    /// The Code panel's data, or the sentence that says why it has none.
    fn code(&self) -> serde_json::Value {
        let (language, events) = (self.trace.puzzle().language(), self.trace.events().len());
        match &self.program {
            Program::Theirs(Some(code)) => code.data(events),
            Program::Theirs(None) => json!(say!(
                language,
                "这里读不到你的源代码。",
                "Your source code cannot be read here."
            )),
            Program::Ours => Code::of_the_text(&self.trace).map_or_else(
                || json!(say!(
                    language,
                    "课文的两个程序只解三人三鬼、船坐两位、从头开始的那道题，这次搜索不是它们做的。打开“栈”仍可以看到 k、i 和 choice。",
                    "The course text's two programs solve only three humans and three ghosts with a \
                     boat for two, from the start. This search is not theirs, but Stack shows its \
                     k, i and choice."
                )),
                |code| code.data(events),
            ),
        }
    }

    /// A backtrack that is ruled wrong may not have been for want of anything to try, and a
    /// crossing against the boat has no decision to show.
    fn question(&self, index: usize, step: &Step) -> String {
        let (puzzle, event) = (self.trace.puzzle(), step.event);
        let is_wrong = matches!(self.ruling, Some(Ruling::WrongStep(at, _)) if at == index);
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

    /// `PlayerData` in `assets/types.d.ts`.
    fn data(&self) -> serde_json::Value {
        let puzzle = self.trace.puzzle();
        let d = puzzle.d();
        let choices: HashMap<Vector, usize> = d.iter().copied().zip(1..).collect();
        let mut moves = Pool::default();
        let events: Vec<_> = (self.trace.replay().enumerate())
            .map(|(index, step)| {
                let choice = choices.get(&step.event.decision).copied();
                (self.question(index, &step), moves.index(Move::of(puzzle, &step, choice)))
            })
            .collect();
        let ruling = self.headline().map(|(headline, at)| {
            let is_right = matches!(self.ruling, Some(Ruling::Right(_)));
            let is_of_step = matches!(self.ruling, Some(Ruling::WrongStep(..)));
            json!({ "headline": headline, "at": at, "isRight": is_right, "isOfStep": is_of_step })
        });
        json!({
            "scene": Scene::of(puzzle, true),
            "labels": labels(PLAYER, puzzle),
            "firstK": puzzle.start().first_k(),
            "decisions": (d.len() <= MAX_LISTED).then_some(d),
            "decisionCount": d.len(),
            "moves": moves,
            "events": events,
            "opening": self.opening(),
            "ending": self.ending(),
            "notices": self.small_print(),
            "code": self.code(),
            "panels": self.panels,
            "ruling": ruling,
            "at": self.at,
            "predicting": self.predicting,
        })
    }
}

saves!(Player, "the player as a web page that needs no other file");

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

/// The sentence at which the player opens, and what the search came to.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.trace.puzzle().words();
        let mut lines = match self.trace.replay().take(self.at).last() {
            None => vec![self.opening()[0].clone()],
            Some(step) if self.predicting && step.event.kind.is_try() => {
                vec![words.question(&step)]
            }
            Some(step) => {
                vec![words.then(&self.question(self.at - 1, &step), &words.verdict(&step))]
            }
        };
        lines.splice(..0, self.headline().and_then(|(it, at)| at.contains(&self.at).then_some(it)));
        if !self.predicting && !self.is_cut() {
            lines.push(words.then(&self.ending(), &words.tally(self.trace.tally())));
        }
        lines.extend(self.notices());
        f.write_str(&lines.join("\n"))
    }
}

impl Show for Player {
    fn to_html(&self) -> String {
        let puzzle = self.trace.puzzle();
        // A picture of the solution would spoil the guessing.
        let poster = if self.predicting { puzzle.plot() } else { self.trace.plot() };
        WIDGET.fragment(puzzle, &poster, &self.data())
    }
}

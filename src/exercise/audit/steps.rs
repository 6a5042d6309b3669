//! Judges the steps that a program has printed, with the east bank's states as their labels.

use std::collections::HashSet;

use itertools::Itertools;

use super::printed::{Audit, Complaint, kind_of};
use crate::files::steps::Record;
use crate::model::{Puzzle, State};
use crate::search::tree::{Choice, Halt, Verb};
use crate::search::{Event, Kind, Outcome, Path, Trace};
use crate::view::text::tree::label;

/// Why printed steps get no verdict.
#[derive(Debug)]
pub enum Unjudged {
    /// A label is no state. The sentence says which.
    Unreadable(String),
    /// They are right as far as they were read.
    Unfinished(String),
}

/// The state that a label names. Unless it says where the boat is, that has crossed from `here`.
fn state(puzzle: &Puzzle, label: &str, here: State) -> Option<State> {
    let counts = || puzzle.parse_decisions(label).ok()?.into_iter().exactly_one().ok();
    let named = puzzle.parse_state(label).ok();
    let state = named.or_else(|| Some(State::new(counts()?, here.boat.opposite())));
    state.filter(|state| state.east.len() == here.east.len())
}

impl Audit {
    /// Audits printed steps as a check does a notebook's search. A step's line is that of the output.
    ///
    /// A refusal is judged without its reason, which is in the program's own words. A search may
    /// begin by accepting the start.
    ///
    /// # Errors
    /// If there can be no verdict.
    pub fn of_steps(puzzle: &Puzzle, record: &Record, all: bool) -> Result<Self, Unjudged> {
        let (language, start) = (puzzle.language(), puzzle.start());
        let (mut path, mut visited) = (Path::new(start), HashSet::new());
        let (mut events, mut lines, mut stray) = (Vec::new(), Vec::new(), None);
        let mut is_empty = true;
        for Choice { verb, label: text, line, .. } in record.tree.choices() {
            let (here, line) = (path.end(), line.unwrap_or(0));
            let event = match verb {
                Verb::Undo => path.last_crossing(Kind::Backtrack),
                Verb::Found => path.last_crossing(Kind::Solution),
                Verb::Accept | Verb::Refuse => {
                    let to = state(puzzle, text, here).ok_or_else(|| {
                        let (text, example) = (label(text), start.east);
                        Unjudged::Unreadable(say!(
                            language,
                            "第 {line} 行的 `{text}` 不是东岸的状态。请写成 accept {example} 这样；其他问题的搜索请用 river watch。",
                            "`{text}`, on line {line}, is not a state of the east bank. Write it as in accept {example}. For a search of another kind, use river watch."
                        ))
                    })?;
                    let crossing = Event::between(Kind::Accept, path.k(), here, to);
                    let kind = match path.judge(puzzle, crossing.decision) {
                        _ if verb == Verb::Accept => Kind::Accept,
                        // Only a state that the search has met before can be refused in good faith.
                        Ok(_) if visited.contains(&to) => Kind::Repeat,
                        Ok(_) => Kind::Unsafe,
                        refused => Kind::of(&refused),
                    };
                    let is_start = is_empty && verb == Verb::Accept && to.east == start.east;
                    (!is_start).then_some(Event { kind, ..crossing })
                }
            };
            is_empty = verb == Verb::Undo && event.is_none();
            match event {
                Some(event) => {
                    path.apply(&event);
                    visited.insert(path.end());
                    events.push(event);
                    lines.push(line);
                }
                None if verb == Verb::Found && start != puzzle.goal() => {
                    let sentence = say!(
                        language,
                        "第 {line} 行在起点打印了 found，可起点不是终点。",
                        "Line {line} says found at the start, which is not the goal."
                    );
                    stray = Some(Complaint::new("not_the_goal", sentence));
                    break;
                }
                None => {}
            }
        }
        let extra_undo = record.halt.filter(|&halt| halt == Halt::NothingToUndo);
        let stray =
            stray.or(extra_undo.map(|it| Complaint::new("extra_undo", it.sentence(language))));
        // The outcome of this trace is never shown.
        let trace = Trace::new(puzzle.clone(), events, Outcome::Solved);
        let is_whole = record.halt.is_none() && stray.is_none();
        let audit = Self::of_search(&trace, all, is_whole, |wrong| {
            let mut sentence = wrong.sentence(&trace, false);
            if kind_of(wrong.fault) == "not_a_decision" {
                sentence += &say!(
                    language,
                    "如果搜索在这之前回退过，每退一步都要打印一行 undo。",
                    " If the search had gone back before this, it must print undo for each crossing that it takes back."
                );
            }
            match lines.get(wrong.at) {
                Some(n) => say!(
                    language,
                    "{sentence}这是输出的第 {n} 行。",
                    "{sentence} That is line {n} of the output."
                ),
                None => sentence,
            }
        });
        match (&audit.verdict, stray, record.halt) {
            (Ok(_), Some(stray), _) => Ok(Self::new(&trace, audit.solutions, Err(stray), None)),
            (Ok(_), None, Some(halt)) => Err(Unjudged::Unfinished(halt.sentence(language))),
            _ => Ok(audit),
        }
    }
}

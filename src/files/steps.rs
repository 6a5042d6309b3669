//! The steps of any search, as JSON.

use std::borrow::Cow;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::text::unmarked;
use crate::error::{Cause, Error};
use crate::search::tree::{Board, Choice, Halt, Tree, Verb};

/// The version that is written, and the newest that is read.
const FORMAT: u64 = 1;

/// A line of a program, after the number to print beside it.
pub type NumberedLine = (Option<usize>, String);

/// A recorded search, with the program that made it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    /// Its steps.
    pub tree: Tree,
    /// Why it ends before the search did, if it does.
    pub halt: Option<Halt>,
    /// The lines that the steps name.
    pub code: Vec<NumberedLine>,
}

type Cells<'a> = Vec<Vec<Cow<'a, str>>>;

/// The counts and the solutions follow from the events, and are not read back.
#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    format: u64,
    #[serde(skip_deserializing)]
    tries: u64,
    #[serde(skip_deserializing)]
    backtracks: u64,
    #[serde(skip_deserializing)]
    solutions: Vec<Vec<&'a str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stopped: Option<Halt>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Cells<'a>>,
    #[serde(borrow)]
    events: Vec<SavedStep<'a>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    code: Vec<Cow<'a, str>>,
}

#[derive(Serialize, Deserialize)]
struct SavedStep<'a> {
    kind: Verb,
    #[serde(default, borrow)]
    label: Cow<'a, str>,
    #[serde(default, borrow, skip_serializing_if = "str::is_empty")]
    why: Cow<'a, str>,
    line: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<Cells<'a>>,
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

impl Record {
    /// As `river watch --format json` prints it.
    pub fn to_json(&self) -> String {
        let Self { tree, halt, code } = self;
        let board_at = |position| {
            let rows = tree.boards()[tree.shown_at(position)?].1.cells().into_iter();
            Some(rows.map(|row| row.into_iter().map_into().collect()).collect())
        };
        let events =
            (1..).zip(tree.choices()).map(|(position, Choice { verb, label, why, line })| {
                SavedStep {
                    kind: verb,
                    label: label.into(),
                    why: why.into(),
                    line,
                    board: board_at(position),
                }
            });
        let saved = Saved {
            format: FORMAT,
            tries: tree.tries(),
            backtracks: tree.count(Verb::Undo),
            solutions: tree.solutions(),
            stopped: *halt,
            board: board_at(0),
            events: events.collect(),
            code: code.iter().map(|(_, text)| text.into()).collect(),
        };
        serde_json::to_string(&saved).expect("every part of a record has a JSON form")
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    ///
    /// # Errors
    /// If the text is something else, or has a newer format.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = unmarked(text);
        let not_one = |e: serde_json::Error| Cause::NotARecording(e.to_string()).at(e.line());
        let Version { format } = serde_json::from_str(text).map_err(not_one)?;
        if format > FORMAT {
            return Err(Cause::NewerFormat { found: format, newest: FORMAT }.into());
        }
        let Saved { stopped, board, events, code, .. } =
            serde_json::from_str(text).map_err(not_one)?;
        let mut tree = Tree::default();
        let show = |tree: &mut Tree, board: Option<Cells>| {
            board.map(Board::new).transpose().map(|board| board.map(|it| tree.show(it)))
        };
        let replayed = show(&mut tree, board).and_then(|_| {
            events.into_iter().try_for_each(|SavedStep { kind, label, why, line, board }| {
                tree.record(Choice { verb: kind, label: &label, why: &why, line })?;
                show(&mut tree, board).map(drop)
            })
        });
        let code = (1..).map(Some).zip(code.into_iter().map_into()).collect();
        Ok(Self { tree, halt: replayed.err().or(stopped), code })
    }
}

//! The record of any backtracking search: a tree of labelled choices, in the order of its growth.

use std::fmt::{Display, Write};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::model::name::is_unprintable;

const MOST_STEPS: usize = 2_000_000;
const MOST_DEPTH: usize = 10_000;
/// The cells along a side of a board.
pub const BOARD_SIDE: usize = 50;
/// The bytes of all labels and reasons, with those along each solution.
const MOST_TEXT: usize = 32 << 20;
/// The first steps are kept whole for the player, boards included: enough for eight queens.
const PLAYED_STEPS: usize = 20_000;
const PLAYED_TEXT: usize = 4 << 20;
/// The characters of a cell.
const CELL: usize = 8;

/// What a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verb {
    /// The path grows by a choice.
    Accept,
    /// A choice is tried and dropped.
    Refuse,
    /// The last choice leaves the path.
    Undo,
    /// The path is a solution.
    Found,
}

/// One step. An undo or a solution has the label of the choice at the end of the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice<'a> {
    /// What it does.
    pub verb: Verb,
    /// The name of the choice.
    pub label: &'a str,
    /// Empty, unless it is a refusal that gave its reason.
    pub why: &'a str,
    /// The line of the program that made it, counted from 1.
    pub line: Option<u32>,
}

/// Why a tree takes no more steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Halt {
    /// An undo came while the path was empty.
    NothingToUndo,
    /// A board had too many rows or columns.
    BoardTooLarge,
    /// The path is at its limit.
    TooDeep,
    /// The steps, or their texts, are at theirs.
    TooLong,
    /// Something else stopped the search.
    Stopped,
}

impl Halt {
    /// Whether the search said something that no tree can hold, rather than too much.
    pub fn is_slip(self) -> bool {
        matches!(self, Self::NothingToUndo | Self::BoardTooLarge)
    }
}

/// What stands in each cell of a grid. Tabs part the cells, and line ends the rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board(String);

impl Board {
    /// A cell that prints as `.` or as spaces is empty.
    pub fn new<Row: IntoIterator<Item: Display>>(
        rows: impl IntoIterator<Item = Row>,
    ) -> Result<Self, Halt> {
        let mut text = String::new();
        for (r, row) in rows.into_iter().enumerate() {
            text.extend((r > 0).then_some('\n'));
            (r < BOARD_SIDE).then_some(()).ok_or(Halt::BoardTooLarge)?;
            for (c, cell) in row.into_iter().enumerate() {
                text.extend((c > 0).then_some('\t'));
                (c < BOARD_SIDE).then_some(()).ok_or(Halt::BoardTooLarge)?;
                let cell = cell.to_string().replace(is_unprintable, " ");
                let mut letters = Some(cell.trim()).filter(|&it| it != ".").unwrap_or("").chars();
                text.extend(letters.by_ref().take(CELL));
                text.extend(letters.next().map(|_| '…'));
            }
        }
        Ok(Self(text))
    }

    /// Each has its cells between tabs.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.0.split('\n')
    }

    /// Row by row.
    pub fn cells(&self) -> Vec<Vec<&str>> {
        self.rows().map(|row| row.split('\t').collect()).collect()
    }
}

/// A step, with its texts as places in the tree's.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    verb: Verb,
    label: Range<u32>,
    /// The reason follows the label.
    end: u32,
    line: u32,
}

/// The steps of a search, within limits that bound its memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tree {
    entries: Vec<Entry>,
    text: String,
    /// The labels of the choices on the path.
    path: Vec<Range<u32>>,
    /// Each after the number of steps that came before it.
    boards: Vec<(usize, Board)>,
    counts: [u64; 4],
    solution_bytes: usize,
    board_bytes: usize,
    played: usize,
}

impl Tree {
    /// Adds a step. Only an accept and a refusal have a `label`, and only a refusal says `why`.
    pub fn record(&mut self, Choice { verb, label, why, line }: Choice) -> Result<(), Halt> {
        let (label, why) = match verb {
            Verb::Accept => (label, ""),
            Verb::Refuse => (label, why),
            Verb::Undo | Verb::Found => ("", ""),
        };
        let listed = self.path.iter().map(|label| label.len() + size_of::<usize>());
        let listed = if verb == Verb::Found { listed.sum() } else { 0 };
        let bytes = self.text.len() + label.len() + why.len() + self.solution_bytes + listed;
        if self.entries.len() >= MOST_STEPS || bytes > MOST_TEXT {
            return Err(Halt::TooLong);
        }
        let start = self.text.len() as u32;
        let own = start..start + label.len() as u32;
        let range = match verb {
            Verb::Accept if self.path.len() >= MOST_DEPTH => return Err(Halt::TooDeep),
            Verb::Accept => self.path.push_mut(own).clone(),
            Verb::Refuse => own,
            Verb::Undo => self.path.pop().ok_or(Halt::NothingToUndo)?,
            Verb::Found => self.path.last().cloned().unwrap_or(own),
        };
        self.played += usize::from(self.is_played() && self.played < PLAYED_STEPS);
        _ = write!(self.text, "{label}{why}");
        let (end, line) = (range.end + why.len() as u32, line.unwrap_or(0));
        self.entries.push(Entry { verb, label: range, end, line });
        self.counts[verb as usize] += 1;
        self.solution_bytes += listed;
        Ok(())
    }

    /// Whether the player will come as far as this, so that a board is worth making.
    pub fn is_played(&self) -> bool {
        self.played == self.entries.len() && self.text.len() + self.board_bytes < PLAYED_TEXT
    }

    /// The board stands from the latest step on, until another does or that choice is undone.
    pub fn show(&mut self, board: Board) {
        if self.is_played() {
            let replaced = self.boards.pop_if(|(position, _)| *position == self.entries.len());
            self.board_bytes += board.0.len();
            self.board_bytes -= replaced.map_or(0, |(_, old)| old.0.len());
            self.boards.push((self.entries.len(), board));
        }
    }

    /// Gives each step the line that `new` makes of its own.
    pub fn renumber(&mut self, new: impl Fn(u32) -> Option<u32>) {
        for entry in self.entries.iter_mut().filter(|entry| entry.line > 0) {
            entry.line = new(entry.line).unwrap_or(0);
        }
    }

    /// The tree after its first `steps`, or after as many as the player shows.
    pub fn beginning(&self, steps: usize) -> Self {
        let (mut part, mut boards) = (Self::default(), self.boards.iter().peekable());
        let mut choices = self.choices().take(steps.min(self.played));
        loop {
            if let Some((_, board)) = boards.next_if(|(position, _)| *position == part.len()) {
                part.show(board.clone());
            }
            let Some(choice) = choices.next() else { return part };
            part.record(choice).expect("it was recorded once already");
        }
    }

    /// The number of steps.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The number of choices on the path.
    pub fn depth(&self) -> usize {
        self.path.len()
    }

    /// That of the choice at the end of the path.
    pub fn last_label(&self) -> Option<&str> {
        self.path.last().map(|label| self.text_at(label))
    }

    /// How many of the steps the player can show.
    pub fn played(&self) -> usize {
        self.played
    }

    /// The steps, in order.
    pub fn choices(&self) -> impl Iterator<Item = Choice<'_>> {
        self.entries.iter().map(|Entry { verb, label, end, line }| Choice {
            verb: *verb,
            label: self.text_at(label),
            why: self.text_at(&(label.end..*end)),
            line: Some(*line).filter(|&line| line > 0),
        })
    }

    fn text_at(&self, range: &Range<u32>) -> &str {
        &self.text[range.start as usize..range.end as usize]
    }

    /// Calls `visit` with each step, and the path after it.
    pub fn walk<'a>(&'a self, mut visit: impl FnMut(Choice<'a>, &[&'a str])) {
        let mut path = Vec::new();
        for choice in self.choices() {
            match choice.verb {
                Verb::Accept => path.push(choice.label),
                Verb::Undo => _ = path.pop(),
                Verb::Refuse | Verb::Found => {}
            }
            visit(choice, &path);
        }
    }

    /// The labels along each solution.
    pub fn solutions(&self) -> Vec<Vec<&str>> {
        let mut found = Vec::new();
        self.walk(|step, path| found.extend((step.verb == Verb::Found).then(|| path.to_vec())));
        found
    }

    /// The steps of one kind.
    pub fn count(&self, verb: Verb) -> u64 {
        self.counts[verb as usize]
    }

    /// The accepts and the refusals.
    pub fn tries(&self) -> u64 {
        self.count(Verb::Accept) + self.count(Verb::Refuse)
    }

    /// The boards that were shown, each after the number of steps that came before it.
    pub fn boards(&self) -> &[(usize, Board)] {
        &self.boards
    }

    /// The index in [`boards`](Self::boards) of the one that was shown after so many steps.
    pub fn shown_at(&self, position: usize) -> Option<usize> {
        self.boards.binary_search_by_key(&position, |it| it.0).ok()
    }

    /// The board that stands at the start, and after each step that is played, as its index in
    /// [`boards`](Self::boards).
    pub fn standing_boards(&self) -> Vec<Option<usize>> {
        let (mut standing, mut before_choices) = (vec![self.shown_at(0)], Vec::new());
        for (position, choice) in (1..=self.played).zip(self.choices()) {
            let mut board = standing[position - 1];
            match choice.verb {
                Verb::Accept => before_choices.push(board),
                Verb::Undo => board = before_choices.pop().flatten(),
                Verb::Refuse | Verb::Found => {}
            }
            standing.push(self.shown_at(position).or(board));
        }
        standing
    }
}

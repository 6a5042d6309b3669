//! The reachable states, and why no crossing leads out of them.

use std::iter;

use crate::model::State;
use crate::search::{Kind, Outcome, Reachable, Reason};
use crate::view::sheet::{Sheet, shows};
use crate::view::words::{STATES, counted};

/// The states that get a row each.
const MOST_ROWS: usize = 300;
/// The decisions that get a column each. More are counted by verdict.
const MOST_COLUMNS: usize = 9;

shows!(Reachable, |reachable| Some(reachable.plot()));

impl Reachable {
    pub(in crate::view) fn sentences(&self) -> Vec<String> {
        let (language, words) = (self.puzzle.language(), self.puzzle.words());
        let states = counted(language, self.len(), STATES);
        match self.outcome() {
            Outcome::Solved => vec![say!(
                language,
                "从起点可以到达 {states}，终点就在其中。",
                "{states} can be reached from the start, the goal among them."
            )],
            Outcome::Impossible(Reason::Exhausted) if self.len() == 1 => vec![
                words.outcome(self.outcome(), 0),
                say!(
                    language,
                    "从起点出发，没有一次渡河可行。",
                    "No crossing is possible from the start."
                ),
            ],
            Outcome::Impossible(Reason::Exhausted) => vec![
                words.outcome(self.outcome(), 0),
                say!(
                    language,
                    "从起点只能到达 {states}，其中没有终点。从这些状态再渡河，要么被拒绝，要么还是到达其中的一个。",
                    "Only {states} can be reached, and the goal is not among them. From these states, every crossing is either refused or leads to another of them."
                ),
            ],
            Outcome::Limit(limit) => vec![say!(
                language,
                "已达上限（{}），结果不完整：目前到达了 {states}。",
                "Limit reached ({}). The result is partial: {states} so far.",
                words.limit(limit)
            )],
            unsafe_start => vec![words.outcome(unsafe_start, 0)],
        }
    }

    /// The sentences, and what becomes of every decision at every state.
    pub(super) fn sheet(&self) -> Sheet {
        let (puzzle, words) = (&self.puzzle, self.puzzle.words());
        // The table has only the loads in D, so it cannot show that the others are too heavy.
        let sheet = Sheet::default().lead(self.sentences()).lead(words.weights());
        if puzzle.d().is_empty() {
            return sheet.lead([say!(
                puzzle.language(),
                "D 是空集：不管谁上船，不是超载，就是没有谁会划船，或者违反规则。",
                "D is empty: every possible load is too much for the boat, has nobody who can row, or breaks a rule."
            )]);
        }
        if !(1..=MOST_ROWS).contains(&self.len()) {
            return sheet;
        }
        let verdicts = |state: State| puzzle.d().iter().map(move |&d| puzzle.transfer(state, d));
        let corner = iter::once(puzzle.language().pick("状态", "state").to_owned());
        if puzzle.d().len() <= MOST_COLUMNS {
            let cell = |verdict: Result<State, _>| {
                verdict.map_or_else(|r| words.test(r).to_owned(), |to| format!("→ {}", to.east))
            };
            let row =
                |state| iter::once(words.state(state)).chain(verdicts(state).map(cell)).collect();
            return sheet.table(
                corner.chain(puzzle.d().iter().map(|d| format!("d = {d}"))),
                self.iter().map(row),
            );
        }
        let kinds = [Kind::Accept, Kind::OutOfBounds, Kind::Unsafe];
        let row = |state| {
            let count = |kind| {
                verdicts(state).filter(|verdict| Kind::of(verdict) == kind).count().to_string()
            };
            iter::once(words.state(state)).chain(kinds.map(count)).collect()
        };
        sheet.table(
            corner.chain(kinds.map(|kind| words.kind(kind).to_owned())),
            self.iter().map(row),
        )
    }
}

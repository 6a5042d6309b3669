//! The record of a search, which text, pictures and the player replay.

use super::{Event, Outcome, Path, Step, Tally};
use crate::Language;
use crate::model::Puzzle;

/// Every event of one backtracking search.
///
/// The events always form a walk: each try leaves the end of the path, and each backtrack undoes
/// the latest accept. They need not be *right*, since a student's own search leaves a trace too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trace {
    puzzle: Puzzle,
    events: Vec<Event>,
    outcome: Outcome,
}

impl Trace {
    pub(crate) fn new(puzzle: Puzzle, events: Vec<Event>, outcome: Outcome) -> Self {
        Self { puzzle, events, outcome }
    }

    pub(crate) fn ending_in(self, outcome: Outcome) -> Self {
        Self { outcome, ..self }
    }

    /// The puzzle that was searched, with its start.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The events, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Solved, impossible or stopped at a limit.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// How many events there are of each kind.
    pub fn tally(&self) -> Tally {
        let mut tally = Tally::default();
        self.events.iter().for_each(|event| tally.add(event.kind));
        tally
    }

    /// The same trace, worded in `language`. A saved trace has no language of its own.
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        Self { puzzle: self.puzzle.in_language(language), ..self.clone() }
    }

    /// Walks through the events again, to find what the rules say of each try.
    pub(crate) fn replay(&self) -> impl Iterator<Item = Step> {
        let mut path = Path::new(self.puzzle.start());
        let mut tally = Tally::default();
        self.events.iter().map(move |&event| {
            let judged = event.kind.is_try().then(|| path.judge(&self.puzzle, event.decision));
            path.apply(&event);
            tally.add(event.kind);
            Step { event, tally, refusal: judged.and_then(Result::err) }
        })
    }
}

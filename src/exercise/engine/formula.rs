//! Judges a student's transfer formula.

use super::slips::formula_slips;
use super::{Answers, Checker, Finding, Help, Report, SIZES};
use crate::model::{Puzzle, State};
use crate::search::{Event, Kind};

impl Checker {
    /// The cases are legal crossings only, so an answer may test them or not.
    pub(in crate::exercise) fn check_formula(
        &self,
        help: Help,
        theirs: impl Fn(&Event) -> State + Send + Sync + 'static,
        call: fn(&Event) -> String,
        write: fn(State) -> String,
    ) -> Report {
        type Case = (Puzzle, Event);
        self.examine(help, move |check| {
            let cases = SIZES.into_iter().flat_map(|size| {
                let puzzle = check.sized(size);
                let events = puzzle.trace().events().to_vec().into_iter();
                events
                    .filter(|event| event.kind == Kind::Accept)
                    .map(move |event| (puzzle.clone(), event))
            });
            let answers = Answers::collect(
                check.language,
                cases,
                |case: &Case| theirs(&case.1),
                |case| call(&case.1),
            )?;
            let Some(((puzzle, event), said)) = answers.first_wrong(|case| case.1.to) else {
                return Ok(answers.all_right());
            };
            let mistake = answers.diagnose(formula_slips(), |formula, (_, event)| {
                formula(event.from, event.decision, event.k)
            });
            let (call, said, right) = (call(event), write(*said), write(event.to));
            Err(Finding::should_give(&call, said, right, check.language)
                .on(puzzle)
                .asking(mistake)
                .showing(&puzzle.attempt(event.from, event.decision).plot()))
        })
    }
}

//! Judges a student's transfer formula.

use super::{Answers, Checker, Finding, Help, Report, SIZES, mistake::*};
use crate::model::{Puzzle, State};
use crate::search::{Event, Kind};

impl Checker {
    /// The cases are legal crossings only, so an answer may test them or not.
    pub(in crate::exercise) fn check_formula(
        &self,
        help: Help,
        theirs: impl Fn(&Event) -> State + Sync,
        call: impl Fn(&Event) -> String + Sync,
        write: fn(State) -> String,
    ) -> Report {
        type Case = (Puzzle, Event);
        self.examine(help, || {
            let cases = SIZES.into_iter().flat_map(|size| {
                let puzzle = self.sized(size);
                let events = puzzle.trace().events().to_vec().into_iter();
                events
                    .filter(|event| event.kind == Kind::Accept)
                    .map(move |event| (puzzle.clone(), event))
            });
            let answers = Answers::collect(
                self.language,
                cases,
                |case: &Case| theirs(&case.1),
                |case| call(&case.1),
            )?;
            let Some(((puzzle, event), said)) = answers.wrong(|case| case.1.to).next() else {
                return Ok(answers.all_right());
            };
            let moved = |event: &Event, sign: i32| {
                State::new(event.from.east + sign * event.decision, event.to.boat)
            };
            let mistake = answers.diagnose(&[
                (FLIPPED_SIGN, &|(_, event)| moved(event, -event.from.boat.sign())),
                (FLIPPED_SIGN, &|(_, event)| moved(event, 1)),
                (RETURN_SUBTRACTS, &|(_, event)| moved(event, -1)),
                (BOAT_STAYS, &|(_, event)| State { boat: event.from.boat, ..event.to }),
            ]);
            let (call, said, right) = (call(event), write(*said), write(event.to));
            Err(Finding::should_give(&call, said, right, self.language)
                .asking(mistake)
                .showing(&puzzle.attempt(event.from, event.decision).plot()))
        })
    }
}

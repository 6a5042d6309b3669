//! The exercises on the transfer formula.

use super::cases::Answers;
use super::hints::Exercise;
use super::mistake::Mistake;
use super::report::Finding;
use super::{Checker, Report, SIZES};
use crate::model::{Puzzle, State, Vector};
use crate::search::{Event, Kind};

impl Checker {
    /// Lesson 1: S_{k+1} from S_k, d_k and k.
    pub fn transfer(&self, transfer: fn(Vector, Vector, u32) -> Vector) -> Report {
        self.check_formula(
            Exercise::Transfer,
            |event| {
                State::new(transfer(event.from.east, event.decision, event.k as u32), event.to.boat)
            },
            |event| format!("transfer({}, {}, {})", event.from.east, event.decision, event.k),
            |state| state.east.to_string(),
        )
    }

    /// Lesson 3: the state after a crossing, with the boat's bank.
    pub fn next_state(&self, next_state: fn(State, Vector) -> State) -> Report {
        self.check_formula(
            Exercise::NextState,
            |event| next_state(event.from, event.decision),
            |event| format!("next_state({}, {})", event.from, event.decision),
            |state| state.to_string(),
        )
    }

    /// The cases are legal crossings only, so an answer may test them or not.
    fn check_formula(
        &self,
        exercise: Exercise,
        theirs: impl Fn(&Event) -> State + Sync,
        call: impl Fn(&Event) -> String + Sync,
        write: fn(State) -> String,
    ) -> Report {
        type Case = (Puzzle, Event);
        self.examine(exercise, || {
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
                (Mistake::FlippedSign, &|(_, event)| moved(event, -event.from.boat.sign())),
                (Mistake::FlippedSign, &|(_, event)| moved(event, 1)),
                (Mistake::ReturnSubtracts, &|(_, event)| moved(event, -1)),
                (Mistake::BoatStays, &|(_, event)| State { boat: event.from.boat, ..event.to }),
            ]);
            let (call, said, right) = (call(event), write(*said), write(event.to));
            Err(Finding::should_give(&call, said, right, self.language)
                .asking(mistake)
                .showing(&puzzle.attempt(event.from, event.decision).plot()))
        })
    }
}

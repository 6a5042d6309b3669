//! Predictions: the student works out one value, and the library computes it.

use std::fmt::Display;

use super::hints::Exercise;
use super::mistake::Mistake;
use super::report::Finding;
use super::{Checker, Report, Verdict};
use crate::model::Vector;
use crate::search::Kind;

/// The order of D in the course's first program.
const FIRST_PROGRAM: [[i32; 2]; 5] = [[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]];

impl Checker {
    /// Lesson 1: the state vector once two ghosts have crossed.
    pub fn state_vector(&self, state_vector: fn() -> [i32; 2]) -> Report {
        self.examine(Exercise::StateVector, || {
            let (course, west) = (self.course(), Vector::from([0, 2]));
            let east = course.start().after(west).east;
            let suspects =
                [(west, Mistake::CountsWest), ([east[1], east[0]].into(), Mistake::Swapped)];
            let why = say!(
                self.language,
                "东岸还有 {}。",
                "The east bank still has {}.",
                course.words().party(east)
            );
            self.predict(|| state_vector().into(), east, &suspects, why)
        })
    }

    /// Lesson 2: the decision that the first program tries after its backtrack.
    pub fn resumes_with(&self, resumes_with: fn() -> [i32; 2]) -> Report {
        self.examine(Exercise::ResumesWith, || {
            let trace = self.course().with_order(FIRST_PROGRAM).expect("that is D").trace();
            let mut pairs = trace.events().array_windows();
            let [undone, next] =
                pairs.find(|[event, _]| event.kind == Kind::Backtrack).expect("it backtracks once");
            let suspects = [
                (FIRST_PROGRAM[0].into(), Mistake::Restarts),
                (undone.decision, Mistake::RetriesLast),
            ];
            let why = say!(
                self.language,
                "choice 记得上次试到 {}，搜索从下一个接着试。",
                "choice remembers {}, and the search goes on with the next.",
                undone.decision
            );
            self.predict(|| resumes_with().into(), next.decision, &suspects, why)
        })
    }

    /// Lesson 3: the backtracks in the search for all solutions.
    pub fn total_backtracks(&self, total_backtracks: fn() -> u64) -> Report {
        self.examine(Exercise::TotalBacktracks, || {
            let tally = self.course().trace_all().tally();
            let dead_ends = tally.backtracks() - tally.of(Kind::Solution);
            let why = say!(
                self.language,
                "搜索最后回到起点，所以每次接受都恰好被撤回一次。",
                "The search ends where it began, so each accepted try is undone exactly once."
            );
            let suspects = [(dead_ends, Mistake::UndoAfterSolution)];
            self.predict(total_backtracks, tally.backtracks(), &suspects, why)
        })
    }

    /// Lesson 5: the tries to find all solutions, with D reversed.
    pub fn tries_reversed(&self, tries_reversed: fn() -> u64) -> Report {
        self.examine(Exercise::TriesReversed, || {
            let course = self.course();
            let reversed = course.with_order(course.d().iter().rev()).expect("that is D");
            let suspects = [(reversed.trace().tally().tries(), Mistake::FirstOnly)];
            let why = say!(
                self.language,
                "要找全部的解，每次尝试都省不掉；顺序只改变先后。",
                "To find all solutions every try must be made. The order only changes when."
            );
            self.predict(tries_reversed, reversed.trace_all().tally().tries(), &suspects, why)
        })
    }

    /// Lesson 6: how many candidates the family has.
    pub fn candidate_count(&self, candidate_count: fn() -> u64) -> Report {
        self.examine(Exercise::CandidateCount, || {
            let count = self.family().count() as u64;
            let suspects = [
                (count / 3, Mistake::ForgetsBoat),
                (2_u64.pow(9), Mistake::TwoPlaces),
                (3 * 9, Mistake::AddsChoices),
                (0b11 ^ 9, Mistake::CaretAsPower),
            ];
            let why = say!(
                self.language,
                "九个位置，各有三种取法：3⁹。",
                "Nine places, each chosen in three ways: 3⁹."
            );
            self.predict(candidate_count, count, &suspects, why)
        })
    }

    /// A wrong guess is not told the answer, so that the student can think again.
    fn predict<T: PartialEq + Display + Copy>(
        &self,
        guess: impl Fn() -> T,
        right: T,
        suspects: &[(T, Mistake)],
        why: String,
    ) -> Verdict {
        let guess = self.value(guess)?;
        if guess == right {
            return Ok(Finding::new(say!(
                self.language,
                "正确，是 {right}。{why}",
                "Right: {right}. {why}"
            )));
        }
        let mistake = suspects.iter().find(|(value, _)| *value == guess).map(|suspect| suspect.1);
        Err(Finding::new(say!(self.language, "不是 {guess}。", "It is not {guess}."))
            .asking(mistake))
    }
}

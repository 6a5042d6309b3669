//! Compares a student's function with the library: case by case, or on one predicted value.

use std::fmt::Display;

use super::{Checker, Finding, Mistake, Verdict, guard};
use crate::Language;

/// A mistake, and what a function that made it would answer.
pub type Suspect<'a, C, T> = (Mistake, &'a dyn Fn(&C) -> T);

/// What a student's function answered in each case. The simplest cases come first.
pub struct Answers<C, T> {
    language: Language,
    answered: Vec<(C, T)>,
}

impl<C, T: PartialEq> Answers<C, T> {
    /// Fails at the first case in which `theirs` does not return, which `describe` then words.
    pub fn collect(
        language: Language,
        cases: impl IntoIterator<Item = C>,
        theirs: impl Fn(&C) -> T,
        describe: impl Fn(&C) -> String,
    ) -> Result<Self, Finding> {
        let answer = |case| match guard::catch(|| theirs(&case)) {
            Ok(answer) => Ok((case, answer)),
            Err(stop) => {
                let input =
                    say!(language, "出错时的输入：{}", "The input was: {}", describe(&case));
                Err(Finding::stopped(&stop, Some(input), language))
            }
        };
        Ok(Self { language, answered: cases.into_iter().map(answer).collect::<Result<_, _>>()? })
    }

    /// The cases in which the answer differs from `right`'s.
    pub fn wrong(&self, right: impl Fn(&C) -> T) -> impl Iterator<Item = &(C, T)> {
        self.answered.iter().filter(move |(case, answer)| *answer != right(case))
    }

    /// The first suspect that answers as the student does in *every* case.
    pub fn diagnose(&self, suspects: &[Suspect<C, T>]) -> Option<Mistake> {
        let fits = |(_, answer): &&Suspect<C, T>| self.wrong(answer).next().is_none();
        suspects.iter().find(fits).map(|&(mistake, _)| mistake)
    }

    pub fn all_right(&self) -> Finding {
        let n = self.answered.len();
        Finding::new(say!(self.language, "正确：{n} 种情形全部通过。", "Right in all {n} cases."))
    }
}

impl Checker {
    /// Judges a prediction. A wrong one is not told the answer, so that the student thinks again.
    pub(in crate::exercise) fn predict<T: PartialEq + Display + Copy>(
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

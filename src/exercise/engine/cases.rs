//! Compares a student's function with the library: case by case, or on one predicted value.

use std::fmt::Display;

use super::{Checker, Finding, Mistake, Verdict, guard};
use crate::Language;

/// What a student's function answered in each case. The simplest cases come first.
pub struct Answers<'a, C, T> {
    language: Language,
    theirs: Box<dyn Fn(&C) -> T + 'a>,
    answered: Vec<(C, T)>,
}

impl<'a, C, T: PartialEq> Answers<'a, C, T> {
    /// Fails at the first case in which `theirs` does not return, which `describe` then words.
    pub fn collect(
        language: Language,
        cases: impl IntoIterator<Item = C>,
        theirs: impl Fn(&C) -> T + 'a,
        describe: impl Fn(&C) -> String,
    ) -> Result<Self, Finding> {
        let answer = |case| match guard::catch(|| theirs(&case)) {
            Ok(answer) => Ok((case, answer)),
            Err(stop) => {
                guard::aloud(1, || guard::catch(|| theirs(&case)));
                let input =
                    say!(language, "出错时的输入：{}", "The input was: {}", describe(&case));
                Err(Finding::stopped(&stop, Some(input), language))
            }
        };
        let answered = cases.into_iter().map(answer).collect::<Result<_, _>>()?;
        Ok(Self { language, theirs: Box::new(theirs), answered })
    }

    /// The answers in cases that serve only to tell mistakes apart, if `theirs` returns in them all.
    pub fn quietly(
        language: Language,
        cases: impl IntoIterator<Item = C>,
        theirs: impl Fn(&C) -> T + 'a,
    ) -> Option<Self> {
        let answer = |case| guard::catch(|| theirs(&case)).ok().map(|answer| (case, answer));
        let answered = cases.into_iter().map(answer).collect::<Option<_>>()?;
        Some(Self { language, theirs: Box::new(theirs), answered })
    }

    /// The cases in which the answer differs from `right`'s.
    pub fn wrong(&self, right: impl Fn(&C) -> T) -> impl Iterator<Item = &(C, T)> {
        self.answered.iter().filter(move |(case, answer)| *answer != right(case))
    }

    /// The first of them. The student sees what their function prints in it, or else in the very first.
    pub fn first_wrong(&self, right: impl Fn(&C) -> T) -> Option<&(C, T)> {
        let wrong = self.wrong(right).next();
        let (case, _) = wrong.or(self.answered.first())?;
        guard::aloud(1, || guard::catch(|| (self.theirs)(case)));
        wrong
    }

    /// The first of the `suspects` whose `answer` is the student's in *every* case, with its mistake.
    pub fn identify<S>(
        &self,
        suspects: impl IntoIterator<Item = (Mistake, S)>,
        answer: impl Fn(&S, &C) -> T,
    ) -> Option<(Mistake, S)> {
        suspects
            .into_iter()
            .find(|(_, suspect)| self.wrong(|case| answer(suspect, case)).next().is_none())
    }

    /// That mistake alone.
    pub fn diagnose<S>(
        &self,
        suspects: impl IntoIterator<Item = (Mistake, S)>,
        answer: impl Fn(&S, &C) -> T,
    ) -> Option<Mistake> {
        self.identify(suspects, answer).map(|(mistake, _)| mistake)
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

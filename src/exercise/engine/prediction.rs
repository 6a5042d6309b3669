//! Judges a prediction: the student works out one value, and the library computes it.

use std::fmt::Display;

use super::{Checker, Finding, Mistake, Verdict};

impl Checker {
    /// A wrong guess is not told the answer, so that the student can think again.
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

use super::engine::*;
use crate::model::{Puzzle, State};
use crate::search::Kind;

const HELP: Help = Help {
    zh: [
        "第 1 个到第 last 个决策都已经试过了。下一个是第几个？",
        "transfer 已经查过越界和安全，只剩重复：如果 path.contains(&next) 不成立，就 return i。",
    ],
    en: [
        "Decisions 1 to last have been tried. Which comes next?",
        "transfer has tested bounds and safety, which leaves repeats: unless path.contains(&next), return i.",
    ],
    answer: include_str!("answer.rs"),
};

const COUNTS_FROM_ZERO: Mistake = Mistake(
    "choice 里的序号从 1 数起，而 d[…] 的下标从几数起？",
    "Places in choice count from 1. From what do the indices of d[…] count?",
);

impl Checker {
    /// Lesson 2: the place in D, from 1, of the first decision after place `last` that passes the
    /// three tests at the end of `path`, or 0 if there is none.
    pub fn next_choice(&self, next_choice: fn(&Puzzle, &[State], usize) -> usize) -> Report {
        self.examine(HELP, || self.check_choice(next_choice))
    }

    fn check_choice(&self, next_choice: fn(&Puzzle, &[State], usize) -> usize) -> Verdict {
        let (language, paths) = (self.language, self.paths());
        let theirs = |at: &Moment| next_choice(at.puzzle, at.path.states(), at.index);
        let input = |at: &Moment| {
            format!("D = {:?}, path = {:?}, last = {}", at.puzzle.d(), at.path.states(), at.index)
        };
        let answers = Answers::collect(language, moments(&paths, 1), theirs, input)?;
        let legal = |at: &Moment| at.kind() == Kind::Accept;
        let right = |at: &Moment| at.first_from(at.index, legal);
        let Some(&(at, said)) = answers.wrong(right).next() else { return Ok(answers.all_right()) };

        let mistake = answers.diagnose(&[
            (RESTARTS, &|at| at.first_from(0, legal)),
            (RETRIES_LAST, &|at| at.first_from(at.index.saturating_sub(1), legal)),
            (COUNTS_FROM_ZERO, &|at| right(at).saturating_sub(1)),
            (NO_REPEAT_CHECK, &|at| {
                at.first_from(at.index, |at| legal(at) || at.kind() == Kind::Repeat)
            }),
            (IGNORES_BOAT, &|at| at.first_from(at.index, |at| legal(at) && !at.numbers_repeat())),
        ]);
        let chosen =
            (1..=at.puzzle.d().len()).contains(&said).then(|| Moment { index: said - 1, ..at });
        let refused = chosen.filter(|chosen| !legal(chosen)).map(|chosen| {
            let (d, reason) = (chosen.decision(), chosen.reason());
            say!(language, "第 {said} 个决策是 {d}。{reason}", "Decision {said} is {d}. {reason}")
        });
        let finding = Finding::should_give("next_choice", said, right(&at), language)
            .and([setting(at.puzzle), input(&at)])
            .and(refused);
        Err(finding.asking(mistake).showing(&at.plot()))
    }
}

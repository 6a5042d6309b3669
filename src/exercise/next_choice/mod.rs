use itertools::iproduct;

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
    "off_by_one",
    "choice 里的序号从 1 数起，而 d[…] 的下标从几数起？",
    "Places in choice count from 1. From what do the indices of d[…] count?",
);
const NEVER_RETURNS: Mistake = Mistake(
    "never_chooses",
    "你的函数总是返回 0。return i 到底执行得到吗？拿去和路径比的，是 next 还是 here？",
    "Your function always gives 0. Is return i ever reached? Which is compared with the path, next or here?",
);

/// The number of the first decision to try, from `last`.
type Start = fn(usize) -> usize;

const STARTS: [Part<Start>; 4] = [
    (None, |last| last + 1),
    (Some(RESTARTS), |_| 1),
    (Some(RETRIES_LAST), |last| last),
    (Some(SKIPS_DECISIONS), |last| last + 2),
];

/// What one turn of the loop returns, if anything, at the decision with this number.
type Turn = fn(&Moment, usize) -> Option<usize>;

const TURNS: [Part<Turn>; 11] = [
    (None, |at, i| (at.kind() == Kind::Accept).then_some(i)),
    (Some(COUNTS_FROM_ZERO), |at, i| (at.kind() == Kind::Accept).then_some(i - 1)),
    (Some(COUNTS_FROM_ZERO), |at, i| (at.kind() == Kind::Accept).then_some(i + 1)),
    (Some(NO_REPEAT_CHECK), |at, i| at.is_legal().then_some(i)),
    (Some(NO_REPEAT_CHECK), |at, i| {
        (at.is_legal() && at.path.states().iter().nth_back(1) != Some(&at.next())).then_some(i)
    }),
    (Some(IGNORES_BOAT), |at, i| (at.is_legal() && !at.numbers_repeat()).then_some(i)),
    (Some(INVERTED), |at, i| (at.kind() == Kind::Repeat).then_some(i)),
    (Some(NEVER_RETURNS), |_, _| None),
    (Some(RETURNS_IN_LOOP), |at, i| {
        at.is_legal().then(|| if at.kind() == Kind::Accept { i } else { 0 })
    }),
    (Some(RETURNS_IN_LOOP), |at, i| Some(if at.kind() == Kind::Accept { i } else { 0 })),
    (Some(RETURNS_IN_LOOP), |at, i| {
        (at.kind() != Kind::Repeat).then(|| if at.is_legal() { i } else { 0 })
    }),
];

/// The mistake of the first faulty loop that gives these answers. One that starts at decision 0
/// would panic, so it is taken to start at 1.
fn diagnose(answers: &Answers<Moment, usize>) -> Option<Mistake> {
    let loops = iproduct!(TURNS, STARTS).filter_map(|((in_turn, turn), (in_start, start))| {
        Some((in_start.or(in_turn)?, (start, turn)))
    });
    answers.diagnose(loops, |(start, turn), at| {
        let mut numbers = start(at.index).max(1)..=at.puzzle.d().len();
        numbers.find_map(|i| turn(&Moment { index: i - 1, ..*at }, i)).unwrap_or(0)
    })
}

impl Checker {
    /// Lesson 2: the place in D, from 1, of the first decision after place `last` that passes the
    /// three tests at the end of `path`, or 0 if there is none.
    pub fn next_choice(&self, next_choice: fn(&Puzzle, &[State], usize) -> usize) -> Report {
        self.examine(HELP, move |check| check.check_choice(next_choice))
    }

    fn check_choice(&self, next_choice: fn(&Puzzle, &[State], usize) -> usize) -> Verdict {
        let (language, paths) = (self.language, self.paths());
        let theirs = |at: &Moment| next_choice(at.puzzle, at.path.states(), at.index);
        let input = |at: &Moment| {
            format!("D = {:?}, path = {:?}, last = {}", at.puzzle.d(), at.path.states(), at.index)
        };
        let answers =
            Answers::collect(language, moments(&paths, 1), theirs, input).map_err(|stopped| {
                // A loop that starts at `last` panics where that is 0, and shows itself everywhere else.
                let later = Answers::quietly(
                    language,
                    moments(&paths, 1).filter(|at| at.index > 0),
                    theirs,
                );
                stopped.asking(later.as_ref().and_then(diagnose).filter(|&it| it == RETRIES_LAST))
            })?;
        let legal = |at: &Moment| at.kind() == Kind::Accept;
        let right = |at: &Moment| at.first_from(at.index, legal);
        let Some(&(at, said)) = answers.first_wrong(right) else { return Ok(answers.all_right()) };

        let chosen =
            (1..=at.puzzle.d().len()).contains(&said).then(|| Moment { index: said - 1, ..at });
        let refused = chosen.filter(|chosen| !legal(chosen)).map(|chosen| {
            let (d, reason) = (chosen.decision(), chosen.reason());
            say!(language, "第 {said} 个决策是 {d}。{reason}", "Decision {said} is {d}. {reason}")
        });
        let finding = Finding::should_give("next_choice", said, right(&at), language)
            .and([setting(at.puzzle), input(&at)])
            .and(refused);
        Err(finding.on(at.puzzle).asking(diagnose(&answers)).showing(&at.plot()))
    }
}

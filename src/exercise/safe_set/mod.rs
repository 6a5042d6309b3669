use std::iter;
use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};

use super::engine::*;
use crate::model::{Puzzle, Vector};
use crate::view::plots::marked;

const HELP: Help = Help {
    zh: [
        "照着 D 的写法：iproduct! 列出网格上的每个 (r, g)，filter 留下安全的，最后 collect_vec。",
        "每一岸用一个 filter。一岸没有人，或者人不比鬼少，就是安全的；西岸有 humans - r 个人、ghosts - g 个鬼。",
    ],
    en: [
        "Follow D's pattern: iproduct! lists every (r, g) of the grid, filter keeps the safe ones, and collect_vec ends it.",
        "Give each bank a filter. A bank is safe with no humans, or at least as many as ghosts; the west has humans - r and ghosts - g.",
    ],
    answer: include_str!("answer.rs"),
};

const WRONG_RANGE: Mistake = Mistake(
    "wrong_range",
    "r 和 g 各自从几取到几？两头都算吗？0..3 不含 3，0..=3 才含。",
    "From what to what do r and g run, and do both ends count? 0..3 stops short of 3, and 0..=3 reaches it.",
);

/// The values of r and of g, from the numbers of humans and ghosts.
type Ranges = fn(i32, i32) -> [RangeInclusive<i32>; 2];

const RANGES: [Part<Ranges>; 10] = [
    (None, |h, n| [0..=h, 0..=n]),
    (Some(WRONG_RANGE), |h, n| [0..=h - 1, 0..=n - 1]),
    (Some(WRONG_RANGE), |h, n| [0..=h - 1, 0..=n]),
    (Some(WRONG_RANGE), |h, n| [0..=h, 0..=n - 1]),
    (Some(WRONG_RANGE), |h, n| [1..=h, 1..=n]),
    (Some(WRONG_RANGE), |h, n| [0..=h + 1, 0..=n + 1]),
    (Some(CROSSED), |h, n| [0..=n, 0..=h]),
    (Some(CROSSED), |h, _| [0..=h, 0..=h]),
    (Some(FIXED_SIZE), |_, _| [0..=3, 0..=3]),
    (Some(FIXED_SIZE), |_, _| [0..=2, 0..=2]),
];

impl Checker {
    /// Lesson 7: S as a list of `(r, g)` in any order, when there are `humans` and `ghosts` in all.
    pub fn safe_set(&self, safe_set: fn(i32, i32) -> Vec<(i32, i32)>) -> Report {
        self.examine(HELP, move |check| check.check_listed_set(safe_set))
    }

    fn check_listed_set(&self, safe_set: fn(i32, i32) -> Vec<(i32, i32)>) -> Verdict {
        let language = self.language;
        let theirs = |puzzle: &Puzzle| {
            let points = safe_set(puzzle.everyone()[0], puzzle.everyone()[1]);
            points.into_iter().map(Vector::from).sorted().collect_vec()
        };
        let call = |puzzle: &Puzzle| format!("safe_set({})", puzzle.everyone().iter().join(", "));
        let answers = Answers::collect(language, self.parties(), theirs, call)?;

        let right =
            |puzzle: &Puzzle| puzzle.points().filter(|p| puzzle.is_safe(p)).sorted().collect_vec();
        let Some((puzzle, said)) = answers.first_wrong(right) else {
            return Ok(answers.all_right());
        };
        let tests = safety_slips().map(|(mistake, test)| (Some(mistake), test));
        let tests = iter::once((None, right_safety())).chain(tests).collect_vec();
        let suspects =
            iproduct!(RANGES, &tests).filter_map(|((in_range, ranges), (in_test, test))| {
                Some((in_test.or(in_range)?, (ranges, test)))
            });
        let mistake = answers.diagnose(suspects, |(ranges, test), puzzle| {
            let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
            let [r, g] = ranges(humans, ghosts);
            let kept = iproduct!(r, g).filter(|&(r, g)| test([r, g, humans, ghosts]));
            kept.map(Vector::from).collect()
        });
        let of_course = right(&self.course());
        let is_fixed = answers.wrong(|_| of_course.clone()).next().is_none();
        Err(difference(puzzle, &call(puzzle), said, &right(puzzle))
            .on(puzzle)
            .asking(mistake.or(is_fixed.then_some(FIXED_SIZE))))
    }
}

/// How the list `said` differs from S. Both are sorted.
fn difference(puzzle: &Puzzle, call: &str, said: &[Vector], s: &[Vector]) -> Finding {
    let language = puzzle.language();
    let extra = said.iter().dedup().filter(|point| !s.contains(point));
    let missing = s.iter().filter(|point| !said.contains(point));
    let too_many = extra.clone().next().map(|&point| {
        let why = match puzzle.check_bounds(&point) {
            Ok(()) => safety(puzzle, point),
            Err(_) => say!(language, "它不在网格上", "it is off the grid"),
        };
        say!(language, "{call} 里多了 {point}：{why}。", "{call} holds {point}, but {why}.")
    });
    let too_few = missing.clone().next().map(|&point| {
        let why = safety(puzzle, point);
        say!(language, "{call} 漏掉了 {point}，可是{why}。", "{call} lacks {point}, but {why}.")
    });
    let Some(sentence) = too_many.or(too_few) else {
        return Finding::new(say!(
            language,
            "{call} 里有重复的点。",
            "{call} holds a point twice."
        ));
    };
    let on_grid = extra.filter(|point| puzzle.check_bounds(point).is_ok());
    let marks = (on_grid.map(|&point| (point, say!(language, "多了", "extra"))))
        .chain(missing.map(|&point| (point, say!(language, "漏了", "missing"))))
        .collect_vec();
    let ringed = marks.iter().map(|(point, word)| format!("{point} {word}")).join(", ");
    let finding = Finding::new(sentence);
    if marks.is_empty() { finding } else { finding.showing(&marked(puzzle, &marks, ringed)) }
}

use itertools::Itertools;

use super::engine::*;
use crate::model::{Puzzle, Vector};
use crate::view::plots::marked;

const HELP: Help = Help {
    zh: [
        "一岸安全有两种情形：那里没有人，或者人不比鬼少。“或者”写作 ||。",
        "西岸有 humans - r 个人、ghosts - g 个鬼。对它们用同一条规则。",
    ],
    en: [
        "A bank is safe in two ways: it has no humans, or at least as many humans as ghosts. \"Or\" is written ||.",
        "The west bank has humans - r humans and ghosts - g ghosts. Apply the same rule to them.",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 1: whether `(r, g)` is in S, when there are `humans` and `ghosts` in all.
    pub fn is_safe(&self, is_safe: fn(i32, i32, i32, i32) -> bool) -> Report {
        self.examine(HELP, move |check| check.check_safe_set(is_safe))
    }

    fn check_safe_set(&self, is_safe: fn(i32, i32, i32, i32) -> bool) -> Verdict {
        type Case<'a> = (&'a Puzzle, Vector);
        let language = self.language;
        let puzzles = self.parties();
        let cases =
            puzzles.iter().flat_map(|puzzle| puzzle.points().map(move |east| (puzzle, east)));
        let numbers = |&(puzzle, east): &Case| counts(puzzle, east);
        let theirs = |case: &Case| {
            let [r, g, humans, ghosts] = numbers(case);
            is_safe(r, g, humans, ghosts)
        };
        let call = |case: &Case| format!("is_safe({})", numbers(case).iter().format(", "));
        let answers = Answers::collect(language, cases, theirs, call)?;

        let right = |&(puzzle, east): &Case| puzzle.is_safe(east);
        let Some(&(case @ (puzzle, east), said)) = answers.first_wrong(right) else {
            return Ok(answers.all_right());
        };
        let mistake = answers.diagnose(safety_slips(), |test, case| test(numbers(case)));
        // Whatever the sizes, it answers for 3 and 3 as far as their grid reaches.
        let course = self.course();
        let mut unlike_course = answers.wrong(|&(_, east)| course.is_safe(east));
        let fixed = unlike_course.all(|((_, east), _)| course.check_bounds(east).is_err());
        let mistake = mistake.or(fixed.then_some(FIXED_SIZE));

        let misjudged = answers.wrong(right).filter(|((other, _), _)| *other == puzzle);
        let marks = misjudged.map(|&((_, east), said)| (east, said.to_string())).collect_vec();
        let points = marks.iter().map(|(east, _)| east).join(" ");
        let ringed = say!(
            language,
            "判断错的点：{points}。图中圈出了它们，并标着你的回答。",
            "Wrongly judged: {points}. The picture rings them, with your answers."
        );
        Err(Finding::refuted(&call(&case), said, &safety(puzzle, east), language)
            .and([setting(puzzle), ringed.clone()])
            .on(puzzle)
            .asking(mistake)
            .showing(&marked(puzzle, &marks, ringed)))
    }
}

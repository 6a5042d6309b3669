use super::engine::*;
use crate::search::Outcome;

const HELP: Help = Help {
    zh: [
        "seats 从小到大试，所以第一条能过河的船就是答案。",
        "有解就是 puzzle.shortest().outcome() == Outcome::Solved，这时 return seats。",
    ],
    en: [
        "seats rises, so the first boat that works is the answer.",
        "There is a solution if puzzle.shortest().outcome() == Outcome::Solved. Then return seats.",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 5: the fewest seats with which `n` humans and `n` ghosts can cross.
    pub fn smallest_boat(&self, smallest_boat: fn(i32) -> i32) -> Report {
        self.examine(HELP, || {
            let call = |n: &i32| format!("smallest_boat({n})");
            let answers = Answers::collect(self.language, 1..=8, |&n| smallest_boat(n), call)?;
            let works =
                |n, seats| self.sized([n, n, seats]).shortest().outcome() == Outcome::Solved;
            let right = |&n: &i32| (1..2 * n).find(|&seats| works(n, seats)).unwrap_or(2 * n);
            let Some(&(n, said)) = answers.wrong(right).next() else {
                return Ok(answers.all_right());
            };

            let (call, right) = (call(&n), right(&n));
            let puzzle = self.sized([n, n, right]);
            let sentence = say!(
                self.language,
                "{call} 返回 {said}，可是能过河的最小的船有 {right} 个座位。",
                "{call} gives {said}, but the smallest boat that works has {right} seats."
            );
            Err(Finding::new(sentence)
                .and([setting(&puzzle)])
                .asking(answers.diagnose(&[(FIXED_SIZE, &|_| 2)]))
                .showing(&puzzle.shortest().plot()))
        })
    }
}

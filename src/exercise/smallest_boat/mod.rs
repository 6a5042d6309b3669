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

const CROSSINGS_FOR_SEATS: Mistake = Mistake(
    "returns_wrong_thing",
    "题目问的是座位数。你的 return 交回去的是哪个数？",
    "The question is how many seats. Which number does your return hand back?",
);
const NO_TEST: Mistake = Mistake(
    "solved_not_tested",
    "你的函数总是返回 1。只坐一位的船真能过河吗？return 之前的条件，是在问“有解”吗？",
    "Your function always gives 1. Can a boat for one really do it? Does the condition before the return ask whether there is a solution?",
);
const NEVER_RETURNS: Mistake = Mistake(
    "returns_in_loop",
    "你的函数总是返回 0。第一条船不行时，循环还会试下一条吗？找到行的船时，执行了 return seats 吗？",
    "Your function always gives 0. When the first boat fails, does the loop try the next? When one works, is return seats reached?",
);
const LARGEST: Mistake = Mistake(
    "last_for_first",
    "能过河的船不止一条。找到第一条之后，循环还该继续吗？",
    "More than one boat works. Should the loop go on after the first?",
);

impl Checker {
    /// Lesson 5: the fewest seats with which `n` humans and `n` ghosts can cross.
    pub fn smallest_boat(&self, smallest_boat: fn(i32) -> i32) -> Report {
        self.examine(HELP, move |check| {
            let call = |n: &i32| format!("smallest_boat({n})");
            let answers = Answers::collect(check.language, 1..=8, |&n| smallest_boat(n), call)?;
            let works =
                |n, seats| check.sized([n, n, seats]).shortest().outcome() == Outcome::Solved;
            let right = |&n: &i32| (1..2 * n).find(|&seats| works(n, seats)).unwrap_or(2 * n);
            let Some(&(n, said)) = answers.first_wrong(right) else {
                return Ok(answers.all_right());
            };

            let crossings = |n| check.sized([n, n, right(&n)]).shortest()[0].crossings() as i32;
            let slips: [(Mistake, &dyn Fn(i32) -> i32); 9] = [
                (FIXED_SIZE, &|_| 2),
                (NO_TEST, &|_| 1),
                (NEVER_RETURNS, &|_| 0),
                (LARGEST, &|n| 2 * n),
                (CROSSINGS_FOR_SEATS, &crossings),
                (CROSSINGS_FOR_SEATS, &|n| crossings(n) + 1),
                (CROSSINGS_FOR_SEATS, &|n| n),
                (CROSSINGS_FOR_SEATS, &|n| right(&n) + 1),
                (CROSSINGS_FOR_SEATS, &|n| right(&n) - 1),
            ];
            let mistake = answers.diagnose(slips, |slip, &n| slip(n));
            let (call, right) = (call(&n), right(&n));
            let puzzle = check.sized([n, n, right]);
            let sentence = say!(
                check.language,
                "{call} 返回 {said}，可是能过河的最小的船有 {right} 个座位。",
                "{call} gives {said}, but the smallest boat that works has {right} seats."
            );
            Err(Finding::new(sentence)
                .and([setting(&puzzle)])
                .asking(mistake)
                .showing(&puzzle.shortest().plot()))
        })
    }
}

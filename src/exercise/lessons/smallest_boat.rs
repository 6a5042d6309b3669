use super::common::*;
use crate::search::Outcome;

fn smallest_boat(n: i32) -> i32 {
    for seats in 1..=2 * n {
        let puzzle = Puzzle::humans_and_ghosts(n, n, seats).unwrap();
        if slips!(puzzle.shortest().outcome() == Outcome::Solved,
            SOLVED_NOT_TESTED => true,
            RETURNS_IN_LOOP => false,
        ) {
            return slips!(seats,
                FIXED_SIZE => 2,
                LAST_FOR_FIRST => 2 * n,
                RETURNS_WRONG_THING => puzzle.shortest()[0].crossings() as i32,
                RETURNS_WRONG_THING => puzzle.shortest()[0].states().len() as i32,
                RETURNS_WRONG_THING => n,
                RETURNS_WRONG_THING => seats + 1,
                RETURNS_WRONG_THING => seats - 1,
            );
        }
    }
    0
}

help! { smallest_boat:
    "循环从小到大试 `seats`，所以第一个有解的座位数就是答案。",
    "The loop tries the smallest boat first, so the first value of `seats` that has a solution is the answer.";
    "有解就是 puzzle.shortest().outcome() == Outcome::Solved，这时 return seats。",
    "There is a solution if puzzle.shortest().outcome() == Outcome::Solved. Then return seats.";
}

mistakes! {
    RETURNS_WRONG_THING: "题目问的是座位数。你的 `return` 返回的是哪个数？",
        "The exercise asks for the number of seats. Which number does your function return?";
    SOLVED_NOT_TESTED: "你的函数总是返回 1。只坐一位的船真能过河吗？return 之前的条件，是在问“有解”吗？",
        "Your function always gives 1. Can a boat for one really do it? Does the condition before the return ask whether there is a solution?";
    RETURNS_IN_LOOP: "你的函数总是返回 0。一种座位数无解时，循环会接着试下一种吗？有解时，执行 `return seats` 了吗？",
        "Your function always gives 0. When the first boat fails, does the loop try the next? When one works, is return seats reached?";
    LAST_FOR_FIRST: "能过河的船不止一条。找到第一条之后，循环还该继续吗？",
        "More than one boat works. Should the loop go on after the first?";
}

impl Checker {
    /// Lesson 5: the fewest seats with which `n` humans and `n` ghosts can cross.
    pub fn smallest_boat(&self, theirs: fn(i32) -> i32) -> Report {
        HELP.on(self, theirs).right(smallest_boat).cases(1..=8).explained(explain).report()
    }
}

fn explain(example: CounterExample<i32, i32>) -> Finding {
    let CounterExample { check, language, call, case: &n, said, due, .. } = example;
    let puzzle = check.sized([n, n, *due]);
    let sentence = say!(
        language,
        "{call} 返回 {said}，可是能过河的最小的船有 {due} 个座位。",
        "{call} gives {said}, but the smallest boat that works has {due} seats."
    );
    Finding::new(sentence).and([setting(&puzzle)]).showing(&puzzle.shortest().plot())
}

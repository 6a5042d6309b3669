use super::engine::*;

const HELP: Help = Help {
    zh: [
        "找全部的解时，搜索在终点之外的每个状态上都会把 D 试完。",
        "换个顺序，会多出或少掉哪条路径吗？",
    ],
    en: [
        "In looking for all solutions, the search tries the whole of D at each state short of the goal.",
        "Does another order add any path, or remove one?",
    ],
    answer: include_str!("answer.rs"),
};

const FIRST_ONLY: Mistake = Mistake(
    "first_solution_only",
    "顺序会改变先找到哪个解。可要找出全部的解，有哪次尝试能省掉吗？",
    "The order changes which solution comes first. But to find them all, can any try be left out?",
);

impl Checker {
    /// Lesson 5: the tries to find all solutions, with D reversed.
    pub fn tries_reversed(&self, tries_reversed: fn() -> u64) -> Report {
        self.examine(HELP, move |check| {
            let course = check.course();
            let reversed = course.with_order(course.d().iter().rev()).expect("that is D");
            let suspects = [(reversed.trace().tally().tries(), FIRST_ONLY)];
            let why = say!(
                check.language,
                "要找全部的解，每次尝试都省不掉；顺序只改变先后。",
                "To find all solutions every try must be made. The order only changes when."
            );
            check.predict(tries_reversed, reversed.trace_all().tally().tries(), &suspects, why)
        })
    }
}

use super::engine::*;
use crate::search::Kind;

const HELP: Help = Help {
    zh: [
        "第一个程序里 D 的顺序是 (1,1) (0,1) (2,0) (1,0) (0,2)。",
        "choice 记着上次试到了哪一个，搜索从它的下一个接着试。",
    ],
    en: [
        "The first program tries D in the order (1,1) (0,1) (2,0) (1,0) (0,2).",
        "choice remembers the decision last tried, and the search goes on with the one after it.",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 2: the decision that the first program tries after its backtrack.
    pub fn resumes_with(&self, resumes_with: fn() -> [i32; 2]) -> Report {
        self.examine(HELP, move |check| {
            let trace = check.course().with_order(FIRST_PROGRAM).expect("that is D").trace();
            let mut pairs = trace.events().array_windows();
            let [undone, next] =
                pairs.find(|[event, _]| event.kind == Kind::Backtrack).expect("it backtracks once");
            let suspects = [(FIRST_PROGRAM[0].into(), RESTARTS), (undone.decision, RETRIES_LAST)];
            let why = say!(
                check.language,
                "choice 记得上次试到 {}，搜索从下一个接着试。",
                "choice remembers {}, and the search goes on with the next.",
                undone.decision
            );
            check.predict(|| resumes_with().into(), next.decision, &suspects, why)
        })
    }
}

use super::common::*;

fn resumes_with() -> [i32; 2] {
    slips!([2, 0], RESTARTS_D => [1, 1], RETRIES_LAST => [0, 1])
}

help! { resumes_with:
    "第一个程序里 D 的顺序是 (1,1) (0,1) (2,0) (1,0) (0,2)。",
    "The first program tries D in the order (1,1) (0,1) (2,0) (1,0) (0,2).";
    "上次在 S₃ 选的是第几个决策？它记在 `choice[4]` 里。回退之后，搜索从它的下一个接着试。",
    "Which decision did the search take from S₃ last time? Its number is in `choice[4]`. The search goes on with the one after it.";
}

impl Checker {
    /// Lesson 2: the decision that the first program tries after its backtrack.
    pub fn resumes_with(&self, theirs: fn() -> [i32; 2]) -> Report {
        HELP.on(self, move || Vector::from(theirs()))
            .right(|| resumes_with().into())
            .case(())
            .because(
                "choice 记得上次试到 (0,1)，搜索从下一个接着试。",
                "choice remembers (0,1), and the search goes on with the next.",
            )
            .report()
    }
}

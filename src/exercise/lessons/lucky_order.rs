use super::common::*;

#[expect(dead_code, reason = "any right answer passes, so this one is only shown")]
fn lucky_order() -> [[i32; 2]; 5] {
    [[0, 2], [0, 1], [1, 1], [1, 0], [2, 0]]
}

help! { lucky_order:
    "多试几种顺序，看搜索在哪里走进死胡同。",
    "Try a few orders, and see where the search meets a dead end.";
    "可以先让两个鬼过河，再让一个鬼划回来。试试把 [0, 2] 和 [0, 1] 放在最前面。",
    "Two ghosts can cross, and one can row back. Try putting [0, 2] and [0, 1] first.";
}

impl Checker {
    /// Lesson 5: any order of D in which the first solution needs no backtrack.
    pub fn lucky_order(&self, theirs: fn() -> [[i32; 2]; 5]) -> Report {
        let check = *self;
        self.examine(HELP.in_language(self.language), move || {
            let puzzle = check.course().with_order(check.value(theirs)?);
            let trace = puzzle.map_err(|error| Finding::new(error.to_string()))?.trace();
            let words = trace.puzzle().words();
            let tally = [words.tally(trace.tally())];
            let Some(at) = trace.events().iter().position(|event| event.kind == Kind::Backtrack)
            else {
                let sentence =
                    say!(check.language, "正确：一次也没有回退。", "Right: it never backtracks.");
                return Ok(Finding::new(sentence).and(tally).showing(&trace.plot()));
            };
            let sentence = say!(
                check.language,
                "按这个顺序，搜索会走进死胡同：{}。",
                "In this order the search meets a dead end at {}.",
                words.state(trace.events()[at].to)
            );
            Err(Finding::new(sentence).and(tally).showing(&trace.player().at(at)))
        })
    }
}

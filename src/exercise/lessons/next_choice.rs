use super::common::*;

fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
    let d = puzzle.decisions();
    let here = slips!(path[path.len() - 1], STALE_STATE => path[0]);
    let first: usize = slips!(last + 1,
        RESTARTS_D => 1,
        RETRIES_LAST => last,
        RETRIES_LAST => last.max(1),
        ADVANCES_TWICE => last + 2,
    );
    for i in slips!(first..=d.len(), PART_OF_D => first..=d.len() - 1, FIXED_SIZE => first..=5) {
        if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
            let is_new = slips!(!path.contains(&next),
                MISSES_REPEATS => true,
                MISSES_REPEATS => path.iter().nth_back(1) != Some(&next),
                MISSES_REPEATS => !path[1..].contains(&next),
                IGNORES_BOAT => path.iter().all(|earlier| earlier.east != next.east),
                INVERTED => path.contains(&next),
                NEVER_CHOOSES => false,
            );
            if is_new {
                return slips!(i,
                    OFF_BY_ONE => i - 1,
                    OFF_BY_ONE => i + 1,
                    LAST_FOR_FIRST => (i..=d.len())
                        .rfind(|j| puzzle.transfer(here, d[j - 1]).is_ok_and(|s| !path.contains(&s)))
                        .unwrap_or(i),
                );
            }
            slips!((), RETURNS_IN_LOOP => return 0);
        }
        slips!((),
            RETURNS_IN_LOOP => return 0,
            RETURNS_IN_LOOP => if puzzle.transfer(here, d[i - 1]).is_err() { return 0 },
        );
    }
    0
}

help! { next_choice:
    "第 1 个到第 last 个决策都已经试过了。下一个是第几个？",
    "Decisions 1 to last have been tried. Which comes next?";
    "transfer 已经查过越界和安全，只剩重复：如果 path.contains(&next) 不成立，就 return i。",
    "transfer has tested bounds and safety, which leaves repeats: unless path.contains(&next), return i.";
}

mistakes! {
    OFF_BY_ONE: "choice 里的序号从 1 数起，而 d[…] 的下标从几数起？",
        "Places in choice count from 1. From what do the indices of d[…] count?";
    NEVER_CHOOSES: "你的函数总是返回 0。return i 到底执行得到吗？拿去和路径比的，是 next 还是 here？",
        "Your function always gives 0. Is return i ever reached? Which is compared with the path, next or here?";
    LAST_FOR_FIRST: "能通过检查的决策不止一个，要的是第一个。找到它之后，循环还该继续吗？",
        "More than one decision passes, and the first is wanted. Should the loop go on after it?";
    TRIES_TWICE: "第 1 个到第 last 个决策都已经试过了。你的函数怎么会返回其中的一个？",
        "Decisions 1 to last have been tried. How does your function come to give one of those?";
    DECISION_LEFT_UNTRIED: "应当选的那个决策，你的循环轮到过它吗？它通过检查时，你是不是立刻返回了它在 D 里的序号？",
        "Does your loop come to the decision that is due? When that passes, do you at once return its place in D?";
    STALE_STATE: "搜索此刻站在路径的哪一头？你的 here 取的是哪一个状态？",
        "At which end of the path does the search stand? Which state is your here?";
}

impl Checker {
    /// Lesson 2: the place in D, from 1, of the first decision after place `last` that passes the
    /// three tests at the end of `path`, or 0 if there is none.
    pub fn next_choice(&self, theirs: fn(&Puzzle, &[State], usize) -> usize) -> Report {
        HELP.on(self, move |at: Moment| theirs(&at.puzzle, at.path.states(), at.index))
            .right(|at| next_choice(&at.puzzle, at.path.states(), at.index))
            .cases(self.moments(1))
            .described(|Moment { puzzle, path, index }| {
                format!("D = {:?}, path = {:?}, last = {index}", puzzle.d(), path.states())
            })
            .explained(explain)
            .report()
    }
}

fn explain(example: CounterExample<Moment, usize>) -> Finding {
    let CounterExample { language, call, case: at, said, due, .. } = example;
    let is_in_d = (1..=at.puzzle.d().len()).contains(said);
    let chosen = is_in_d.then(|| Moment { index: said - 1, ..at.clone() });
    let refused = chosen.filter(|chosen| chosen.verdict().is_err()).map(|chosen| {
        let (d, reason) = (chosen.decision(), chosen.reason());
        say!(language, "第 {said} 个决策是 {d}。{reason}", "Decision {said} is {d}. {reason}")
    });
    let is_due_missed = *due > 0 && (*said > *due && is_in_d || *said == 0);
    let finding = Finding::should_give("next_choice", said, due, language)
        .asking(is_due_missed.then_some(DECISION_LEFT_UNTRIED))
        .asking((1..=at.index).contains(said).then_some(TRIES_TWICE));
    finding.and([setting(&at.puzzle), call.into()]).and(refused).on(&at.puzzle).showing(&at.plot())
}

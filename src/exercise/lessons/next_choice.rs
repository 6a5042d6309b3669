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
    "第 1 空：前 `last` 个决策已经试过了。例如 `last` 是 2，就该从第 3 个试起。`first` 该怎么写？",
    "For the first gap: the decisions up to number `last` have been tried. If `last` is 2, for example, start with decision 3. So what is `first`?";
    "第 2 空：`transfer` 已经检查了越界和安全，只剩下重复。`!path.contains(&next)` 表示 `next` 是路径上没有的新状态（`!` 是“不”）。只有它成立时，函数才应当 `return i`。",
    "For the second gap: `transfer` has tested bounds and safety, so only the repeat test is left. `!path.contains(&next)` is true when `next` is new, that is, not on the path (`!` means \"not\"). Only then should the function `return i`.";
}

mistakes! {
    OFF_BY_ONE: "决策的序号从 1 数起，下标却从 0 数起：第 1 个决策是 `d[0]`。你返回的是序号吗？有没有多 1 或少 1？",
        "Decisions are numbered from 1, but indices count from 0: decision 1 is `d[0]`. Do you return the decision's number, or is your result off by one?";
    NEVER_CHOOSES: "你的函数总是返回 0。`return i` 有机会执行吗？你在路径里找的是 `next` 还是 `here`？",
        "Your function always gives 0. Is `return i` ever reached? Which state do you look for on the path, `next` or `here`?";
    LAST_FOR_FIRST: "能通过检查的决策不止一个，要的是第一个。找到它之后，循环还该继续吗？",
        "More than one decision passes, and the first is wanted. Should the loop go on after it?";
    TRIES_TWICE: "前 `last` 个决策已经试过了，你的函数却返回了其中一个。你的循环从第几个开始？返回的是哪个数？",
        "The decisions up to number `last` have been tried, but your function gives one of them. Where does your loop start, and which number do you return?";
    DECISION_LEFT_UNTRIED: "你的函数漏掉了应当选的那个决策。循环试到它了吗？它通过检查时，函数立刻返回它的序号了吗？",
        "Your function misses the right decision. Does your loop try it? When it passes the tests, does the function return its number at once?";
    STALE_STATE: "搜索要从路径的最后一个状态往下走。你的 `here` 取的是 `path` 里的哪一个状态？",
        "The search goes on from the last state of the path. Which state of `path` do you use for `here`?";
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

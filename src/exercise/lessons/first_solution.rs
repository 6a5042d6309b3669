use super::all_solutions::all_solutions;
use super::common::*;
use super::judge::judge;
use super::next_state::next_state;

fn first_solution(puzzle: &Puzzle, log: &mut Log) {
    let decisions = puzzle.decisions();
    let mut choice: Vec<usize> = vec![0, 0, 0];
    while log.here() != puzzle.goal() {
        slips!((), DEPTH_CAP => if log.is_at_cap(6) { return });
        let k = choice.len() - 2;
        let mut i = choice[k + 1] + 1;
        while i <= decisions.len() {
            let (here, d) = (log.here(), decisions[i - 1]);
            slips!((),
                PART_OF_D => if i == 1 { i += 1; continue },
                PART_OF_D => if i == decisions.len() { i += 1; continue },
                FIXED_SIZE => if d[0] + d[1] > 2 { i += 1; continue },
            );
            let next = slips!(State::new(here.east + here.boat.sign() * d, here.boat.opposite()),
                as in next_state(here, d),
                STALE_STATE => next_state(puzzle.start(), d),
            );
            let verdict = slips!(judge(puzzle, &log.path(), next),
                HERE_FOR_NEXT => judge(puzzle, &log.path(), here),
                STALE_STATE => judge(puzzle, &[puzzle.start()], next),
            );
            if slips!(verdict == Kind::Accept, INVERTED => verdict != Kind::Accept) {
                slips!(log.accept(d, next), DEEPER_BEFORE_ACCEPT => (), HERE_FOR_NEXT => log.accept(d, here));
                slips!(choice[k + 1] = i,
                    BOOKMARK_LOST => (),
                    BOOKMARK_LOST => choice[k] = i,
                    RETRIES_LAST => choice[k + 1] = i - 1,
                    ADVANCES_TWICE => choice[k + 1] = i + 1,
                    PUSH_NOT_ZERO (half) => (),
                );
                slips!(choice.push(0),
                    NO_PUSH => (),
                    PUSH_NOT_ZERO => choice.push(i),
                    PUSH_NOT_ZERO => choice.push(1),
                );
                slips!(break, NO_BREAK => (), NO_BREAK => { i += 1; continue });
            }
            log.refuse(d, next, verdict);
            slips!(i += 1,
                ADVANCES_TWICE => i += 2,
                STUCK_ON_REFUSAL => (),
                STUCK_ON_REFUSAL => break,
                RETURN_FOR_CONTINUE => return,
                RETURN_FOR_CONTINUE => i = decisions.len() + 1,
                EXTRA_UNDO => { log.undo(); i += 1 },
            );
        }
        if i > decisions.len() {
            if slips!(k == 1, NO_EXIT => false, GIVES_UP_AT_DEAD_END => true) {
                return;
            }
            slips!((), NEVER_BACKTRACKS => continue);
            slips!(choice.pop(),
                NO_POP => None,
                NO_POP => { choice[k + 1] = decisions.len(); None },
                NO_POP => { choice[k + 1] = 0; None },
                EXTRA_POP => choice.pop().and(choice.pop()),
                BOOKMARK_LOST => { choice[k] = 0; choice.pop() },
            );
            slips!(log.undo(), NO_UNDO => (), EXTRA_UNDO => { log.undo(); log.undo() });
        }
    }
    slips!(log.found(), SOLUTION_NOT_REPORTED => ());
}

help! { first_solution:
    "`log` 要知道每一步：接受时写 `log.accept(d, next)`，拒绝时写 `log.refuse(d, next, verdict)`，回退时写 `log.undo()`。",
    "Tell `log` of each step: `log.accept(d, next)` for a try that is accepted, `log.refuse(d, next, verdict)` for one that is refused, and `log.undo()` for a backtrack.";
    "`choice` 要和路径一起变长、变短：`log.accept` 之后要 `choice.push(0)`，`log.undo()` 之后要 `choice.pop()`。如果你的循环用 `i` 给决策计数，接受时还要用 `choice[k + 1] = i` 记下序号，最后用 `break` 跳出里层循环。",
    "`choice` must grow and shrink with the path: call `choice.push(0)` after `log.accept`, and `choice.pop()` after `log.undo()`. If your loop counts the decisions with `i`, an accepted try must also save it with `choice[k + 1] = i`, and then leave the inner loop with `break`.";
}

mistakes! {
    NO_EXIT: "这道题无解。起点的决策也试完了，搜索该做什么？",
        "This puzzle has no solution. What should the search do when even the start has no decision left?";
    NO_PUSH: "每个新状态都要有自己的书签，你的搜索却还在用上一个状态的。接受一次尝试之后，你给 `choice` 添加新书签（`push`）了吗？",
        "Each new state needs a bookmark of its own, but your search goes on with the old state's. When a try is accepted, which line pushes a new one onto `choice`?";
    NO_BREAK: "接受一次尝试之后，搜索到了新状态，应当从第 1 个决策试起。这时你用 `break` 跳出里层循环了吗？",
        "Once a try is accepted, the search is at a new state, and must start again from decision 1. Do you leave the inner loop with `break`, or go on counting with the old `i`?";
    PUSH_NOT_ZERO: "刚到一个新状态时，还没有从它试过任何决策。那么 `choice.push(…)` 的括号里该写几？",
        "At a new state, no decision has been tried yet. So what number should go in `choice.push(…)` as its bookmark?";
    NO_POP: "回退一步，`choice` 也要去掉最后一个书签。你回退时调用 `choice.pop()` 了吗？是不是只在接受尝试时才 `push`？",
        "A backtrack makes the path one shorter, and `choice` must shrink with it. Do you call `choice.pop()` when you backtrack? Do you `push` only when a try is accepted?";
    EXTRA_POP: "回退一次，路径只少一个状态。你的代码这时从 `choice` 里去掉了几个数？",
        "A backtrack takes one state off the path. How many numbers does your code take off `choice`?";
    BOOKMARK_LOST: "假如上次选了第 2 个决策，回退之后就该从第 3 个接着试。你把这个 2 记在 `choice` 的哪个位置？回退之后它还在吗？",
        "If the search took decision 2, then after a backtrack it should go on with decision 3. In which slot of `choice` do you write that 2? Is it still there after the backtrack?";
}

impl Checker {
    /// Lesson 4: a search, in any order of D, that stops at its first solution.
    pub fn first_solution(&self, theirs: fn(&Puzzle, &mut Log)) -> Report {
        self.on_search(&HELP, theirs, (Sought::First, &[first_solution, all_solutions]))
    }
}

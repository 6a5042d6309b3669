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
    "第一处：算出 next，问 judge(puzzle, &log.path(), next)，再把结果告诉 log。第二处：回退一步。",
    "First gap: work out next, ask judge(puzzle, &log.path(), next), and tell log the verdict. Second gap: go back one crossing.";
    "choice 跟着路径伸缩：log.accept 配 choice.push(0)，log.undo 配 choice.pop()。如果是 i 在数决策，接受时还要写 choice[k + 1] = i，最后 break。",
    "choice grows and shrinks with the path: log.accept goes with choice.push(0), and log.undo with choice.pop(). Where i does the counting, an accepted try also needs choice[k + 1] = i, and ends in break.";
}

mistakes! {
    NO_EXIT: "这道题无解。起点的决策也试完了，搜索该做什么？",
        "This puzzle has no solution. What should the search do when even the start has no decision left?";
    NO_PUSH: "到了新状态，搜索却接着用上一个状态的书签。接受之后，是哪一行给 choice 添上新书签的？",
        "At a new state the search goes on with the old state's bookmark. When a try is accepted, which line pushes a new one onto choice?";
    NO_BREAK: "接受之后，搜索已经到了新状态。里层循环还该带着原来的 i 继续数吗？",
        "Once a try is accepted, the search is at a new state. Should the inner loop go on counting with the old i, or break?";
    PUSH_NOT_ZERO: "刚到一个新状态时，从它出发试过几个决策？它在 choice 里的书签该从几开始？",
        "On arriving at a new state, how many decisions have been tried from it? What should its bookmark in choice start at?";
    NO_POP: "回退时路径短了一步。choice 也短了吗？是哪一行把死胡同的书签去掉的？push 是不是只在接受时才执行？",
        "A backtrack makes the path one shorter. Does choice shrink with it? Which line pops the dead end's bookmark? Is a bookmark pushed only for an accepted try?";
    EXTRA_POP: "回退一次，路径短一步。choice 短了几步？",
        "A backtrack makes the path one shorter. By how many does choice shrink?";
    BOOKMARK_LOST: "回退之后，搜索该从刚才接受的那个决策的下一个接着试。那个决策的序号，记在 choice 的哪一格？还在吗？",
        "After a backtrack the search should go on just after the decision that it had accepted. In which slot of choice is that number written, and is it still there?";
}

impl Checker {
    /// Lesson 4: a search, in any order of D, that stops at its first solution.
    pub fn first_solution(&self, theirs: fn(&Puzzle, &mut Log)) -> Report {
        self.on_search(&HELP, theirs, (Sought::First, &[first_solution, all_solutions]))
    }
}

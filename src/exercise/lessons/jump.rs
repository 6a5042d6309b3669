use super::all_solutions::all_solutions;
use super::common::*;

fn jump(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for d in puzzle.decisions() {
        if let Ok(next) = puzzle.transfer(here, d) {
            if log.path().contains(&next) {
                continue;
            }
            slips!(log.accept(d, next), DEEPER_BEFORE_ACCEPT => (), HERE_FOR_NEXT => log.accept(d, here));
            slips!(jump(puzzle, log), NEVER_DEEPER => ());
            slips!(log.undo(), NO_UNDO => (), GIVES_UP_AT_DEAD_END => return log.undo());
        }
    }
}

help! { jump:
    "要写三行：第一行渡河，第二行从新状态继续搜索，第三行撤销这次渡河。",
    "You need three lines. The first makes the crossing, the second searches on from the new state, and the third undoes the crossing.";
    "渡河用 `log.accept(d, next)`，撤销用 `log.undo()`。在这两行之间，让 `jump` 调用它自己。",
    "Cross with `log.accept(d, next)`, and undo with `log.undo()`. Between those two lines, `jump` calls itself.";
}

impl Checker {
    /// Lesson 3: the recursion for all solutions, on the library's `transfer`.
    pub fn jump(&self, theirs: fn(&Puzzle, &mut Log)) -> Report {
        self.on_search(&HELP, theirs, (Sought::All, &[jump, all_solutions]))
    }
}

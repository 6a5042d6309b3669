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
    "三行：走过去，从那里继续搜，再退回来。",
    "Three lines: cross, search on from there, come back.";
    "走过去是 log.accept(d, next)，退回来是 log.undo()。中间让 jump 调用它自己。",
    "To cross is log.accept(d, next), and to come back is log.undo(). In between, jump calls itself.";
}

impl Checker {
    /// Lesson 3: the recursion for all solutions, on the library's `transfer`.
    pub fn jump(&self, theirs: fn(&Puzzle, &mut Log)) -> Report {
        self.on_search(&HELP, theirs, (Sought::All, &[jump, all_solutions]))
    }
}

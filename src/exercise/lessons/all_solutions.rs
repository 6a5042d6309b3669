use super::common::*;
use super::judge::judge;
use super::next_state::next_state;

pub fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    slips!((), DEPTH_CAP => if log.is_at_cap(6) { return }, DEPTH_CAP => assert!(!log.is_at_cap(13)));
    if slips!(here == puzzle.goal(), SOLUTION_NOT_REPORTED => false) {
        slips!(log.found(), SOLUTION_NOT_REPORTED => (), EXTRA_UNDO => { log.found(); log.undo() });
        slips!(return, GOES_ON_AFTER_GOAL => ());
    }
    for d in puzzle.decisions() {
        slips!((),
            PART_OF_D => if Some(&d) == puzzle.d().first() { continue },
            PART_OF_D => if Some(&d) == puzzle.d().last() { continue },
            FIXED_SIZE => if d[0] + d[1] > 2 { continue },
            DEPTH_CAP => if log.is_at_cap(6) { return },
            STOPS_AT_FIRST => if log.has_found() { return },
        );
        let next = slips!(State::new(here.east + here.boat.sign() * d, here.boat.opposite()),
            as in next_state(here, d),
            STALE_STATE => next_state(puzzle.start(), d),
            NO_UNDO (half) => next_state(log.here(), d),
        );
        let verdict = slips!(judge(puzzle, &log.path(), next),
            HERE_FOR_NEXT => judge(puzzle, &log.path(), here),
            MARKS_NEVER_CLEARED => judge(puzzle, &log.visited(), next),
            MARKS_NEVER_CLEARED => if next == puzzle.goal() { Kind::Accept } else { judge(puzzle, &log.visited(), next) },
            ACCEPTS_BEFORE_TESTING => { log.accept(d, next); log.undo(); continue },
        );
        if slips!(verdict == Kind::Accept, INVERTED => verdict != Kind::Accept) {
            slips!((), DEPTH_CAP => assert!(!log.is_at_cap(13)));
            slips!(log.accept(d, next),
                DEEPER_BEFORE_ACCEPT => (),
                HERE_FOR_NEXT => log.accept(d, here),
            );
            slips!(all_solutions(puzzle, log),
                NEVER_DEEPER => (),
                UNDO_BEFORE_DEEPER => { log.undo(); all_solutions(puzzle, log) },
                EXTRA_RECURSION => { all_solutions(puzzle, log); all_solutions(puzzle, log) },
            );
            slips!(log.undo(),
                NO_UNDO => (),
                EXTRA_UNDO => { log.undo(); log.undo() },
                GIVES_UP_AT_DEAD_END => return,
                GIVES_UP_AT_DEAD_END => return log.undo(),
                NO_UNDO_AFTER_SOLUTION => if next != puzzle.goal() { log.undo() },
                NO_UNDO_AFTER_SOLUTION => if log.here() != puzzle.goal() { log.undo() },
                STOPS_AT_FIRST => if log.has_found() { return } else { log.undo() },
                UNDO_OUTSIDE_LOOP (half) => (),
            );
        } else {
            log.refuse(d, next, verdict);
            slips!((),
                RETURN_FOR_CONTINUE => return,
                RETURN_FOR_CONTINUE => if verdict == Kind::OutOfBounds { return },
                RETURN_FOR_CONTINUE => if verdict == Kind::Unsafe { return },
                RETURN_FOR_CONTINUE => if verdict == Kind::Repeat { return },
                EXTRA_UNDO => log.undo(),
                EXTRA_RECURSION => all_solutions(puzzle, log),
            );
        }
    }
    slips!((), UNDO_OUTSIDE_LOOP (half) => log.undo(), EXTRA_UNDO => log.undo());
}

help! { all_solutions:
    "先写何时停：here 是终点，就 log.found() 并 return。然后用 for 试 D 里的每个决策。",
    "Begin with when to stop: if here is the goal, call log.found() and return. Then try each decision of D in a for loop.";
    "算 `next`、调用 `judge`，都和上一题的循环一样。尝试被接受后做三件事：先 `log.accept(d, next)`，再调用 `all_solutions` 自己，最后 `log.undo()`。",
    "Work out `next` and call `judge` as you did in `first_solution`. When a try is accepted, do three things: call `log.accept(d, next)`, call `all_solutions` again, then call `log.undo()`.";
}

mistakes! {
    ACCEPTS_BEFORE_TESTING: "`log.accept` 会把 `next` 放到路径上，这之后再检查，它就总是“重复”。你的代码是先检查，还是先 `log.accept`？",
        "`log.accept` puts `next` on the path, so a test after that always finds a repeat. Which comes first in your code, the tests or `log.accept`?";
    MARKS_NEVER_CLEARED: "这个状态以前到过，但已经不在当前路径上，所以不算重复。如果你另外记录了到过的状态，回退时把它删掉了吗？",
        "That state was visited before, but it is no longer on the path, so it is not a repeat. If you keep a list of visited states, does a backtrack remove the state from it?";
    UNDO_OUTSIDE_LOOP: "试下一个决策之前，上一次渡河撤回了吗？log.undo() 该紧跟在哪一行后面？",
        "Is each crossing undone before the next decision is tried? Which line should log.undo() follow directly?";
}

impl Checker {
    /// Lesson 4: a search, in any order of D, for every solution that repeats no state.
    pub fn all_solutions(&self, theirs: fn(&Puzzle, &mut Log)) -> Report {
        self.on_search(&HELP, theirs, (Sought::All, &[all_solutions]))
    }
}

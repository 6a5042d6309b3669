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
    "next 和 judge 的用法与循环版相同。接受之后是三步：log.accept、调用 all_solutions 自己、log.undo。",
    "next and judge work as in the loop. An accepted try takes three steps: log.accept, a call of all_solutions itself, log.undo.";
}

mistakes! {
    ACCEPTS_BEFORE_TESTING: "先检查，还是先 log.accept？接受之后，next 已经在路径上了，重复检查会怎么说？",
        "Which comes first, the tests or log.accept? Once next is on the path, what does the repeat check say of it?";
    MARKS_NEVER_CLEARED: "这个状态以前到过，但已不在当前路径上。回退时，它的标记清除了吗？",
        "That state was visited before, but is no longer on the path. Does a backtrack clear its mark?";
    UNDO_OUTSIDE_LOOP: "试下一个决策之前，上一次渡河撤回了吗？log.undo() 该紧跟在哪一行后面？",
        "Is each crossing undone before the next decision is tried? Which line should log.undo() follow directly?";
}

impl Checker {
    /// Lesson 4: a search, in any order of D, for every solution that repeats no state.
    pub fn all_solutions(&self, theirs: fn(&Puzzle, &mut Log)) -> Report {
        self.on_search(&HELP, theirs, (Sought::All, &[all_solutions]))
    }
}

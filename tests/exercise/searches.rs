//! Whole searches: right ones in several styles, the gallery of broken ones, and runaways.

use std::hint::black_box;
use std::sync::atomic::{AtomicUsize, Ordering};

use river_crossing::{Event, Limit, prelude::*};

use crate::{check, fails, passes};

include!("gallery/broken_a.rs");
include!("gallery/broken_b.rs");
include!("gallery/broken_c.rs");
include!("gallery/broken_d.rs");
include!("gallery/broken_e.rs");
include!("gallery/broken_f.rs");
include!("gallery/broken_g.rs");

type Search = fn(&Puzzle, &mut Log);

fn tell(event: &Event, log: &mut Log) {
    match event.kind {
        Kind::Accept => log.accept(event.decision, event.to),
        Kind::Backtrack => log.undo(),
        Kind::Solution => log.found(),
        why => log.refuse(event.decision, event.to, why),
    }
}

/// Tells the log all that the library's own search did.
fn retell(trace: &Trace, log: &mut Log) {
    trace.events().iter().for_each(|event| tell(event, log));
}

pub fn retell_all(puzzle: &Puzzle, log: &mut Log) {
    retell(&puzzle.trace_all(), log);
}

fn reversed(puzzle: &Puzzle) -> Puzzle {
    puzzle.with_order(puzzle.decisions().iter().rev()).unwrap()
}

/// A search for one solution that never clears its marks, and undoes its path as it returns.
fn marking(puzzle: &Puzzle, log: &mut Log, seen: &mut Vec<State>) -> bool {
    let here = log.here();
    seen.push(here);
    if here == puzzle.goal() {
        log.found();
        return true;
    }
    puzzle.decisions().into_iter().any(|d| {
        puzzle.transfer(here, d).ok().filter(|next| !seen.contains(next)).is_some_and(|next| {
            log.accept(d, next);
            let solved = marking(puzzle, log, seen);
            log.undo();
            solved
        })
    })
}

#[test]
fn a_right_search_passes_in_any_order_and_style() {
    passes(check().first_solution(|p, log| retell(&reversed(p).trace(), log)));
    passes(check().first_solution(|p, log| _ = marking(p, log, &mut Vec::new())));
    passes(check().all_solutions(|p, log| retell(&reversed(p).trace_all(), log)));
    passes(check().jump(retell_all));
}

#[test]
fn the_log_records_an_ordinary_trace() {
    let run = Puzzle::course().watch(retell_all);
    assert_eq!(run.trace(), Puzzle::course().trace_all());
}

#[test]
fn each_broken_search_has_its_known_effect() {
    let effects: [(Search, &str); 7] = [
        (broken_a, "(2,2) boat west → (3,2) boat east → (2,2) boat west"),
        (broken_b, "390 solutions, the shortest of 9 crossings"),
        (broken_c, "no solution"),
        (broken_d, "6 solutions, the shortest of 3 crossings"),
        (broken_e, "100 solutions, the shortest of 5 crossings"),
        (broken_f, "1 solution, of 12 crossings"),
        (broken_g, "1 solution, of 11 crossings"),
    ];
    for (search, effect) in effects {
        let run = Puzzle::course().watch(search);
        assert!(run.to_string().contains(effect), "{run}");
        assert_eq!(Trace::from_json(&run.trace().to_json()), Ok(run.trace()));
    }
    let first_program = Puzzle::course().with_order([[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]]);
    let run = first_program.unwrap().watch(broken_a);
    assert!(
        run.to_string().contains("(3,3) boat east → (2,2) boat west → (3,3) boat east"),
        "{run}"
    );
}

#[test]
fn each_broken_search_is_diagnosed_at_its_first_wrong_step() {
    let all = |search| check().all_solutions(search);
    fails(
        all(broken_a),
        "At try 3 your search accepted decision (1,0), which reaches (2,2), but the path",
        "every state",
    );
    fails(
        all(broken_b),
        "reaches (2,1), but on the west bank 2 ghosts outnumber 1 human",
        "west bank at",
    );
    fails(all(broken_c), "backtracked, though from (1,1) (boat west)", "look at the boat");
    fails(all(broken_d), "At try 2", "returns to the east");
    fails(all(broken_e), "At try 1 your search accepted decision (0,0)", "empty boat");
    fails(all(broken_f), "but the path ends at", "undoes that crossing");
    fails(all(broken_g), "a legal crossing", "list of visited states");
}

#[test]
fn a_search_that_finds_nothing_is_not_shown_as_a_proof() {
    let html = Puzzle::course().watch(broken_c).to_html();
    assert!(html.contains("river-player") && !html.contains("no legal path"));
}

#[test]
fn a_wrong_next_state_is_diagnosed() {
    let first = |search| check().first_solution(search);
    fails(
        first(|_, log| log.accept([1, 1], State::new([4, 4], Bank::West))),
        "gives (3,3) − (1,1) = (2,2)",
        "leaves the east",
    );
    fails(
        first(|_, log| log.accept([1, 1], State::new([2, 2], Bank::East))),
        "At try 1",
        "which bank",
    );
    fails(
        first(|_, log| log.accept([1, 1], State::new([i32::MAX, i32::MIN], Bank::East))),
        "At try 1",
        "",
    );
}

fn cross(log: &mut Log, d: [i32; 2]) {
    let here = log.here();
    log.accept(d, State::new(here.east + here.boat.sign() * Vector::from(d), here.boat.opposite()));
}

fn walk_to_goal(puzzle: &Puzzle, log: &mut Log) {
    puzzle.solve()[0].decisions().iter().for_each(|d| cross(log, [d[0], d[1]]));
}

#[test]
fn a_pasted_solution_fails_on_another_puzzle() {
    let pasted: Search = |_, log| retell(&Puzzle::course().trace(), log);
    fails(check().first_solution(pasted), "2 humans and 2 ghosts", "course's numbers");
}

#[test]
fn a_search_must_neither_stop_early_nor_go_on() {
    fails(
        check().all_solutions(|_, _| {}),
        "Before any try your search ended",
        "never calls `log.accept`",
    );
    fails(
        check().all_solutions(|p, log| retell(&p.trace(), log)),
        "ended, though",
        "After the first",
    );
    fails(check().first_solution(retell_all), "was still going", "does not end the function");
    fails(check().first_solution(walk_to_goal), "did not call log.found()", "tests for the goal");
    let twice: Search = |p, log| {
        retell(&p.trace(), log);
        log.found();
    };
    fails(check().first_solution(twice), "twice", "How many times does log.found()");
    let early: Search = |_, log| {
        cross(log, [1, 1]);
        log.found();
    };
    fails(check().first_solution(early), "not the goal", "anywhere but");
}

/// The loop of lesson 4, which leaves out the line named `forget`.
fn looping(puzzle: &Puzzle, log: &mut Log, forget: &str) {
    let (decisions, mut choice) = (puzzle.decisions(), vec![0]);
    while log.here() != puzzle.goal() {
        let top = choice.len() - 1;
        if let Some(&d) = decisions.get(choice[top]) {
            choice[top] += 1;
            if let Some(next) =
                puzzle.transfer(log.here(), d).ok().filter(|s| !log.path().contains(s))
            {
                log.accept(d, next);
                choice.extend((forget != "push").then_some(0));
            }
        } else if top == 0 {
            return;
        } else {
            choice.truncate(top + usize::from(forget == "pop"));
            if forget != "undo" {
                log.undo();
            }
        }
    }
    log.found();
}

#[test]
fn a_forgotten_line_of_a_loop_that_counts_in_choice_is_named() {
    passes(check().first_solution(|p, log| looping(p, log, "")));
    fails(check().first_solution(|p, log| looping(p, log, "undo")), "ended", "never goes back");
    fails(
        check().first_solution(|p, log| looping(p, log, "pop")),
        "backtracked, though",
        "`choice.pop()`",
    );
    fails(check().first_solution(|p, log| looping(p, log, "push")), "ended, though", "pushes");
    let shallow: Search = |puzzle, log| {
        for d in puzzle.decisions() {
            if let Ok(next) = puzzle.transfer(log.here(), d) {
                log.accept(d, next);
                log.undo();
            }
        }
    };
    fails(check().jump(shallow), "backtracked, though", "go on from the new state");
}

#[test]
fn a_refusal_must_be_deserved() {
    let legal: Search = |_, log| log.refuse([1, 1], State::new([2, 2], Bank::West), Kind::Unsafe);
    fails(check().jump(legal), "passes all three tests", "Which one refuses it");
    let misnamed: Search =
        |_, log| log.refuse([2, 0], State::new([1, 3], Bank::West), Kind::Repeat);
    fails(check().jump(misnamed), "the real reason", "for another reason");
}

#[test]
fn a_log_refuses_what_no_trace_can_hold() {
    fails(check().jump(|_, log| log.undo()), "no crossing to undo", "when it has not crossed");
    fails(check().jump(|_, log| log.found()), "at the start", "anywhere but");
    fails(check().jump(|p, log| log.accept([1], p.goal())), "wrong length", "");
    fails(check().jump(|p, log| log.refuse([1, 1], p.goal(), Kind::Accept)), "must be", "");
}

#[test]
fn a_loop_without_end_is_stopped_and_its_circle_shown() {
    let forgetful: Search = |_, log| loop {
        cross(log, [0, 1]);
        log.undo();
    };
    fails(
        check().jump(forgetful),
        "(3,3) boat east → (3,2) boat west → (3,3) boat east",
        "which decisions",
    );
    let run = Puzzle::course().with_limit(50).watch(forgetful);
    assert_eq!(run.trace().outcome(), Outcome::Limit(Limit::Tries(50)));
    fails(
        check().jump(|p, log| while log.here() != p.goal() {}),
        "no crossing and no backtrack",
        "nearer to its end",
    );
}

#[test]
fn a_recursion_without_end_is_stopped_however_large_its_frames() {
    fn spin<const BYTES: usize>(puzzle: &Puzzle, log: &mut Log) {
        let frame = [0_u8; BYTES];
        if log.here() != puzzle.goal() {
            spin::<BYTES>(puzzle, log);
        }
        black_box(&frame);
    }
    fails(check().jump(spin::<1>), "was stopped", "before it searches on");
    fails(check().jump(spin::<500_000>), "was stopped", "before it calls itself");
    fn drift(puzzle: &Puzzle, log: &mut Log) {
        let here = log.here();
        if here != puzzle.goal() {
            log.accept([1, 1], State::new(here.east + Vector::from([1, 1]), here.boat.opposite()));
            drift(puzzle, log);
        }
    }
    fails(check().jump(drift), "limit on its steps", "leaves the east");
}

#[test]
fn leaving_out_any_one_event_but_a_refusal_or_the_last_undo_is_noticed() {
    static SLIP: AtomicUsize = AtomicUsize::new(0);
    let slipping: Search = |puzzle, log| {
        let (trace, slip) = (puzzle.trace_all(), SLIP.load(Ordering::Relaxed));
        let kept = |&(index, _): &(usize, _)| index != slip || *puzzle != Puzzle::course();
        trace.events().iter().enumerate().filter(kept).for_each(|(_, event)| tell(event, log));
    };
    let trace = Puzzle::course().trace_all();
    let last_undo = trace.events().iter().rposition(|event| event.kind == Kind::Backtrack);
    for (index, event) in trace.events().iter().enumerate() {
        if !event.kind.is_try() && Some(index) != last_undo || event.kind == Kind::Accept {
            SLIP.store(index, Ordering::Relaxed);
            assert!(!check().all_solutions(slipping).passed(), "{index}: {event}");
            let recorded = Puzzle::course().watch(slipping).trace();
            assert_eq!(Trace::from_json(&recorded.to_json()), Ok(recorded));
        }
    }
}

fn hasty(_: &Puzzle, log: &mut Log) {
    log.accept([1, 1], State::new([2, 2], Bank::West));
    log.undo();
}

#[test]
fn a_backtrack_that_comes_too_early_is_not_shown_as_a_dead_end() {
    let page = check().all_solutions(hasty).to_html();
    assert!(page.contains("The search leaves (2,2), boat west."));
    assert!(!page.contains("Nothing is left to try"));
}

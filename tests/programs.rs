//! What the course text's two programs hold at each step, as the library and the player show it.

mod common;

use common::widget_data;
use itertools::Itertools;
use river_crossing::prelude::*;
use serde_json::Value;

const FIRST_PROGRAM: [[i32; 2]; 5] = [[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]];

/// `k`, `i`, and `choice` up to `choice[k + 1]`.
type Held = (usize, usize, Vec<usize>);

/// The first program's variables after each try and each backtrack, with no help from the library.
/// `path` has each east bank with the number of the decision that led to it.
fn work_out(d: &[[i32; 2]], path: &mut Vec<([i32; 2], usize)>, held: &mut Vec<Held>) -> bool {
    let now = |path: &[([i32; 2], usize)], i, bookmark| {
        let numbers = path.iter().map(|&(_, number)| number);
        (path.len(), i, [0].into_iter().chain(numbers).chain([bookmark]).collect())
    };
    let (k, mut bookmark) = (path.len(), 0);
    let ([r, g], sign) = (path[k - 1].0, (-1_i32).pow(k as u32));
    for (i, [u, v]) in (1..).zip(d) {
        let next = [r + sign * u, g + sign * v];
        let banks = [next, next.map(|n| 3 - n)];
        let is_safe = banks.iter().all(|&[r, g]| r >= 0 && g >= 0 && (r == 0 || r >= g));
        if !is_safe || path.iter().rev().skip(1).step_by(2).any(|&(east, _)| east == next) {
            held.push(now(path, i, bookmark));
            continue;
        }
        path.push((next, i));
        held.push(now(path, i, 0));
        if next == [0, 0] || work_out(d, path, held) {
            return true;
        }
        path.pop();
        bookmark = i;
        held.push(now(path, d.len() + 1, bookmark));
    }
    false
}

fn worked_out(order: &[[i32; 2]]) -> Vec<Held> {
    let mut held = Vec::new();
    assert!(work_out(order, &mut vec![([3, 3], 0)], &mut held));
    held
}

/// What the Code panel shows after an event or, with `half` 0, before its verdict.
#[derive(Debug)]
struct Panel {
    lit: Vec<String>,
    values: Vec<String>,
    calls: Vec<String>,
}

fn panels(trace: &Trace, half: usize) -> Vec<Panel> {
    let code = widget_data(&trace.player())["code"].take();
    let index = |n: &Value| n.as_u64().unwrap() as usize;
    let panel = |event: &Value| {
        let view = &code["views"][index(&event[half])];
        let list = |name: &str| view[name].as_array().unwrap().iter().map(index);
        let text = |value: &Value| value.as_str().unwrap().trim().to_owned();
        let texts = |name| list(name).map(|n| text(&code["texts"][n])).collect();
        let lit = list("lit").map(|n| text(&code["lines"][n][1])).collect();
        Panel { lit, values: texts("values"), calls: texts("calls") }
    };
    code["events"].as_array().unwrap().iter().map(panel).collect()
}

#[test]
fn the_worked_out_values_are_those_that_the_cpp_holds() {
    let held = worked_out(&FIRST_PROGRAM);
    assert_eq!(held[10], (4, 4, vec![0, 0, 1, 4, 2, 0]));
    assert_eq!(held[11], (4, 5, vec![0, 0, 1, 4, 2, 0]));
    // The backtrack comes between tries 12 and 13.
    assert_eq!(held[13], (3, 3, vec![0, 0, 1, 4, 2]));
    assert_eq!(held[14], (3, 4, vec![0, 0, 1, 4, 2]));
    assert_eq!(held[15], (4, 5, vec![0, 0, 1, 4, 5, 0]));
}

#[test]
fn k_i_and_choice_are_the_first_programs_at_every_step_in_every_order() {
    for order in FIRST_PROGRAM.into_iter().permutations(5) {
        let puzzle = Puzzle::course().with_order(order.clone()).unwrap();
        let (mut search, panels) = (puzzle.backtrack(), panels(&puzzle.trace(), 1));
        let held = worked_out(&order);
        assert_eq!(panels.len(), held.len() + 1, "the solution is an event of its own");
        for ((k, i, choice), panel) in held.into_iter().zip(panels) {
            // A refusal's lines move i on, as the C++'s `continue` does.
            let is_refused = panel.lit.iter().any(|line| line == "i += 1;");
            let moved = if is_refused { format!(" → {}", i + 1) } else { String::new() };
            let shown = [format!("k = {k}"), format!("i = {i}{moved}")];
            let array = format!("choice = {}", choice.iter().join(" "));
            assert!(shown.iter().chain([&array]).all(|v| panel.values.contains(v)), "{panel:?}");
            let pause = search.step();
            assert_eq!((pause.k(), pause.i(), pause.choice()), (k, i, choice), "{order:?}");
        }
        assert_eq!(search.pause().outcome(), Some(Outcome::Solved));
    }
}

#[test]
fn the_loop_lights_the_lines_that_decided_each_event() {
    let trace = Puzzle::course().trace();
    let mut resumes = false;
    for (event, mut panel) in trace.events().iter().zip_eq(panels(&trace, 1)) {
        if std::mem::replace(&mut resumes, event.kind == Kind::Backtrack) {
            assert!(panel.lit.pop().unwrap().starts_with("let mut i = choice[k + 1] + 1;"));
        }
        let (first, last) = match event.kind {
            Kind::OutOfBounds => ("if u > 3", "continue; // out of bounds"),
            Kind::Unsafe => ("if !(u == 3", "continue; // unsafe"),
            Kind::Repeat => ("if repeat", "continue; // repeat"),
            Kind::Accept => ("k += 1;", "break;"),
            Kind::Backtrack => ("if i > 5", "k -= 1;"),
            _ => ("if s[k].r == 0", "return"),
        };
        let ends = (&panel.lit[0], panel.lit.last().unwrap());
        assert!(ends.0.starts_with(first) && ends.1.starts_with(last), "{event}: {panel:?}");
    }
}

#[test]
fn the_recursion_lights_its_lines_and_lists_the_calls_that_wait() {
    let trace = Puzzle::course().trace_all();
    let d = trace.puzzle().decisions();
    let mut waiting = Vec::new();
    for (event, panel) in trace.events().iter().zip_eq(panels(&trace, 1)) {
        let lines: &[&str] = match event.kind {
            Kind::OutOfBounds => &["if x < 0", "return false; // out", "if !is_valid", "continue;"],
            Kind::Unsafe => &["if x != 0", "return false; // unsafe", "if !is_valid", "continue;"],
            Kind::Repeat => &["if st ==", "return false; // repeat", "if !is_valid", "continue;"],
            Kind::Accept => &["log_step(", "jump("],
            Kind::Backtrack if event.to == trace.puzzle().goal() => &["return;", "jump("],
            Kind::Backtrack => &["} // no decision is left", "jump("],
            _ => &["if is_done", "global.num += 1;", "out_all("],
        };
        let is_lit = panel.lit.iter().zip_eq(lines).all(|(line, start)| line.starts_with(start));
        assert!(is_lit, "{event}: {panel:?}");

        if event.kind == Kind::Backtrack {
            waiting.pop();
        }
        assert_eq!(panel.calls, waiting, "{event}");
        let k = d.iter().position(|&member| member == event.decision).unwrap();
        assert_eq!(panel.values.contains(&format!("k = {k}")), event.kind != Kind::Solution);
        if event.kind == Kind::Accept {
            let (dir, east, step) = (event.from.boat.sign(), event.from.east, event.k - 1);
            waiting.push(format!("jump({dir}{east}, {step}), k = {k}"));
        }
    }
}

#[test]
fn before_its_verdict_every_try_lights_the_same_lines() {
    for trace in [Puzzle::course().trace(), Puzzle::course().trace_all()] {
        let tries = trace.events().iter().zip(panels(&trace, 0)).filter(|(e, _)| e.kind.is_try());
        let lit = tries.map(|(_, panel)| panel.lit).all_equal_value().unwrap();
        assert!(lit[0].starts_with("let "), "{lit:?}");
    }
}

#[test]
fn a_search_that_neither_program_makes_gets_a_sentence_instead_of_code() {
    let course = Puzzle::course();
    let midway = course.starting_at(State::new([2, 2], Bank::West)).unwrap();
    for puzzle in [midway, course.with_boat(3).unwrap(), Puzzle::family().with_limit(0)] {
        let code = widget_data(&puzzle.trace().player())["code"].take();
        assert!(code.as_str().unwrap().contains("This search is not theirs"));
    }
    let saved = Trace::from_json(&course.with_limit(60).trace_all().to_json()).unwrap();
    assert_eq!(panels(&saved, 1).len(), saved.events().len());
}

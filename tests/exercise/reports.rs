//! What a report holds besides its verdict: a status, a name, a line and a board.

use std::time::Duration;
use std::{fs, thread};

use itertools::Itertools;
use regex_lite::Regex;
use river_crossing::{Limit, Reason, Status, prelude::*};

use crate::attempts::{hard, sample};
use crate::common::root;
use crate::{check, fails};

#[test]
fn each_ending_has_its_status() {
    let reports = [
        check().total_backtracks(|| 29),
        check().total_backtracks(|| 28),
        check().total_backtracks(|| panic!()),
        check().total_backtracks(|| todo!()),
        check().jump(|p, log| while log.here() != p.goal() {}),
    ];
    let statuses = reports.map(|report| report.status()).iter().join(" ");
    assert_eq!(statuses, "passed failed failed not_started did_not_finish");
}

#[test]
fn outside_a_kernel_a_call_that_never_returns_is_given_up_and_the_program_goes_on() {
    let report = check().is_safe(|r, _, _, _| {
        if r == 2 {
            thread::sleep(Duration::MAX);
        }
        true
    });
    assert_eq!((report.status(), report.mistake()), (Status::DidNotFinish, Some("endless_loop")));
    fails(report, "The input was: is_safe(2, 0, 3, 3)", "nearer to its end");
}

#[test]
fn a_mistake_has_one_name_in_both_languages() {
    for language in [Language::Zh, Language::En] {
        let report = Checker::new(language).is_safe(|r, g, _, _| r == 0 || r >= g);
        assert_eq!(report.mistake(), Some("one_bank_only"));
    }
}

/// Teachers' scripts rely on the names, so the manual is their record.
#[test]
fn the_manual_lists_every_name_and_no_other() {
    let files = walkdir::WalkDir::new(root().join("src/exercise")).into_iter().flatten();
    let source = files.filter_map(|file| fs::read_to_string(file.path()).ok()).join("");
    let manual = fs::read_to_string(root().join("docs/exercises.md")).unwrap();
    let list = manual.split("\n## ").find(|section| section.starts_with("The names")).unwrap();
    let names = |pattern: &str, text: &str| {
        let pattern = Regex::new(pattern).unwrap();
        pattern
            .captures_iter(text)
            .map(|found| found[1].to_lowercase())
            .sorted()
            .dedup()
            .collect_vec()
    };
    let declared = names(r#"(?m)^    (?:\w+ as )?([A-Z_]+): ""#, &source);
    assert_eq!(declared, names(r"`([a-z_]+)`", list));
}

#[rustfmt::skip]
fn entry(puzzle: &Puzzle, log: &mut Log) {
    let _braces = ("}\"}", '}', '\'', r#"}"}"#); // }
    /* } */ log.refuse([2, 0], State::new([1, 3], Bank::West), Kind::Unsafe);
    helper(puzzle, log);
}

fn helper(_: &Puzzle, log: &mut Log) {
    log.accept([2, 0], State::new([1, 3], Bank::West)); // </script><b>
}

#[test]
fn the_line_counts_from_its_function_and_the_player_lists_each_function_that_logs() {
    let report = check().jump(entry);
    fails(
        report.clone(),
        "may be in another line: line 2 of `helper`: `log.accept([2, 0], ",
        "should have been refused",
    );
    let html = report.to_html();
    assert!(html.contains(r#"[4,"    helper(puzzle, log);"],[5,"}"],[null,""],[1,"fn helper("#));
    assert!(!html.contains("</script><b>"));
}

#[test]
fn code_that_suits_the_course_alone_is_told_so_first() {
    let reports = [
        sample::first_cpp_literal::report(),
        sample::all_depth_cap_20::report(),
        sample::safe_humans_twice::report(),
    ];
    for text in reports.map(|report| report.to_string()) {
        assert!(text.starts_with("✗ Right on the course's puzzle"), "{text}");
        assert!(!text.contains("the path ends at"), "{text}");
    }
}

#[test]
fn a_search_that_ends_is_not_said_to_circle_however_often_it_meets_a_state() {
    let text = sample::all_cpp_literal::report().to_string();
    assert!(text.contains("reported 4 solutions") && !text.contains("circle"), "{text}");
}

#[test]
fn right_solutions_with_a_wrong_log_are_told_just_that() {
    let report = check().first_solution(|puzzle, log| {
        for event in puzzle.trace().events() {
            match event.kind {
                Kind::Accept => log.accept(event.decision, event.to),
                Kind::Backtrack => log.undo(),
                Kind::Solution => log.found(),
                _ => log.refuse(event.decision, event.from, event.kind),
            }
        }
    });
    assert_eq!(report.mistake(), Some("logs_differently"));
    assert!(report.to_string().starts_with("✗ Your solutions are right"), "{report}");
}

#[test]
fn a_search_that_logs_only_its_solutions_is_faulted_where_one_is_missing() {
    let report = check().all_solutions(|puzzle, log| {
        for solution in puzzle.solve_all().iter().filter(|solution| solution.crossings() < 20) {
            let crossings = solution.decisions().into_iter().zip(solution.states().split_off(1));
            crossings.for_each(|(d, next)| log.accept(d, next));
            log.found();
            (0..solution.crossings()).for_each(|_| log.undo());
        }
    });
    let beginning = "✗ Right on the course's puzzle, but not on another.\nThe puzzle: 17 humans";
    assert!(report.to_string().starts_with(beginning), "{report}");
}

#[test]
fn queens_are_shown_a_board() {
    let [clash, missed] =
        [sample::queens_no_column::report(), sample::queens_result_lost::report()];
    assert!(
        clash
            .to_html()
            .contains(r#"<img alt="It counts [0, 0, 0, 0], though the queens of rows 0 and 1"#)
    );
    assert!(missed.to_html().contains(r#"<img alt="It misses the solution [1, 3, 0, 2]"#));
}

#[test]
fn the_board_shown_is_of_the_size_reported_and_of_the_fault_asked_about() {
    let text = hard::q_one_diag_assign::report().to_string();
    assert!(text.contains("queens(4") && !text.contains("queens(5"), "{text}");
    assert!(text.contains("added to count") && !text.contains("attacked"), "{text}");
}

#[test]
fn a_search_that_is_half_written_is_not_called_unstarted_and_has_its_line() {
    let report = hard::f_half_todo::report();
    assert_eq!(report.status(), Status::Failed);
    let text = report.to_string();
    assert!(text.starts_with("○ Your search is right as far as it goes"), "{text}");
    assert!(text.contains("line 25 of `first_solution`: `todo!();`"), "{text}");
}

#[test]
fn a_trace_that_was_saved_as_impossible_for_giving_up_opens_as_stopped() {
    let saved = Trace::load(root().join("tests/stored/trace-1-none-found.json")).unwrap();
    assert_eq!((saved.events().len(), saved.outcome()), (2, Outcome::Limit(Limit::Stopped(2))));
    // Programs that name the old outcome still compile.
    assert_ne!(saved.outcome(), Outcome::Impossible(Reason::NoneFound));
}

#[test]
fn the_trace_of_a_students_search_claims_no_more_than_it_shows() {
    let lazy = Puzzle::course().watch(|_, _| {}).trace();
    assert_eq!(lazy.outcome(), Outcome::Limit(Limit::Stopped(0)));
    assert!(lazy.to_json().contains(r#""outcome":"limit""#));
    assert!(lazy.to_string().contains("does not prove"), "{lazy}");
    let broken = Puzzle::course().watch(|_, _| panic!()).trace();
    assert_eq!(broken.outcome(), Outcome::Limit(Limit::Stopped(0)));
    assert!(broken.to_json().contains("stopped before its end"));
    for trace in [lazy, broken] {
        assert_eq!(Trace::from_json(&trace.to_json()), Ok(trace));
    }
    let thorough = Puzzle::humans_and_ghosts(4, 4, 2).unwrap().watch(crate::searches::retell_all);
    assert_eq!(thorough.trace().outcome(), Outcome::Impossible(Reason::Exhausted));
}

#[test]
#[cfg(debug_assertions)]
fn a_vast_d_reaches_its_limit_early_when_unoptimised() {
    let people = (0..16).map(|i| Group::new(&format!("p{i}")));
    let crowd = people.fold(Puzzle::builder(16), |builder, group| builder.group(group));
    let outcome = crowd.build().unwrap().reachable().outcome();
    assert_eq!(outcome, Outcome::Limit(Limit::Tries(20_000_000)));
}

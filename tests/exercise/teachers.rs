//! A teacher's own exercises.

use std::time::Duration;
use std::{iter, thread};

use river_crossing::{Report, Show, Status};

use crate::{check, fails, passes};

fn factorial(theirs: fn(u64) -> u64) -> Report {
    check()
        .exercise("factorial", theirs)
        .right(|n| (1..=n).product())
        .cases([12, 5, 3, 2, 1, 0])
        .hint("Count <down>.")
        .hint("Multiply.")
        .wrong(|n| if n == 0 { 0 } else { (1..=n).product() }, "What is <b>0!</b>?")
        .wrong(|n| (1..=n).sum::<u64>().max(1), "Add or multiply?")
        .report()
}

#[test]
fn the_report_is_that_of_the_kits_exercises() {
    passes(factorial(|n| (2..=n).product()));
    assert_eq!(factorial(|_| todo!()).status(), Status::NotStarted);
    fails(factorial(|n| n.pow(2).max(1)), "factorial(2) gives 4, but should give 2.", "");
    fails(factorial(|n| (1..=n - 1).product()), "The input was: factorial(0)", "below 0");
    let report = factorial(|n| {
        thread::sleep(if n == 3 { Duration::MAX } else { Duration::ZERO });
        1
    });
    assert_eq!(report.status(), Status::DidNotFinish);
    fails(report, "The input was: factorial(3)", "nearer to its end");
}

#[test]
fn hints_open_in_order_with_no_answer_and_a_teachers_words_stay_text() {
    let report = factorial(|n| n * (1..n).product::<u64>());
    assert_eq!(report.hints(), ["Count <down>.", "Multiply."]);
    assert_eq!(report.mistake(), Some("What is <b>0!</b>?"));
    let html = report.to_html();
    assert!(["Hint 1", "&lt;down", "Hint 2"].map(|it| html.find(it).unwrap()).is_sorted());
    assert!(!html.contains("An answer") && !html.contains("<b>0!"), "{html}");
}

#[test]
fn the_question_is_about_the_case_shown_even_if_there_is_a_second_fault() {
    fails(factorial(|n| (1..=n).sum()), "factorial(0) gives 0", "0!");
    fails(factorial(|n| (1..=n).sum::<u64>().max(1)), "factorial(2) gives 3", "Add or multiply?");
    fails(factorial(|n| n * n), "factorial(0) gives 0", "0!");
    fails(factorial(|_| 0), "factorial(0) gives 0", "");
}

#[test]
fn one_shared_true_or_false_is_no_ground_for_a_question() {
    let leap = |theirs: fn(u32) -> bool| {
        let exercise = check().exercise("leap", theirs).cases(1890..2010);
        let exercise = exercise.right(|y| y % 4 == 0 && y % 100 != 0 || y % 400 == 0);
        exercise.wrong(|y| y % 4 == 0, "Centuries?").report()
    };
    fails(leap(|y| y % 4 == 0 || y == 1999), "leap(1900) gives true", "Centuries?");
    let odd = check().exercise("odd", |n: u32| n > 4).right(|n| n % 2 == 1).cases(0..9);
    fails(odd.wrong(|n| n % 2 == 0, "Inverted?").report(), "odd(1) gives false", "");
}

#[test]
fn a_slow_right_function_is_not_blamed_on_the_student() {
    let slow = |n: u64| {
        thread::sleep(Duration::from_millis(if n < 3 { 1200 } else { 9000 }));
        n
    };
    let report = check().exercise("same", |n: u64| n).right(slow).cases(0..4).report();
    fails(report, "in .right(…) panics, or takes over 3 seconds, for same(3)", "");
}

#[test]
fn a_function_may_have_up_to_four_plain_arguments() {
    fn count(items: &[i32], text: &str, letter: char, more: Vec<u8>) -> usize {
        items.len() + text.matches(letter).count() + more.len()
    }
    let exercise = || check().exercise("count", count).expect((&[], "", 'a', vec![]), 0);
    passes(exercise().expect((&[3, 1], "人鬼人", '人', vec![7]), 5).report());
    let report = exercise().expect((&[3], "<", '\n', vec![]), 9).report();
    fails(report, r#"count([3], "<", '\n', []) gives 1, but should give 9."#, "");

    fails(check().exercise("guess", || 41).expect((), 42).report(), "It is not 41.", "");
    passes(
        check()
            .exercise("f", |a: i32, b: i32, c: bool| (a + b, c))
            .expect((1, 2, true), (3, true))
            .report(),
    );
}

#[test]
fn results_may_come_in_any_order_or_be_near_enough() {
    let list = || check().exercise("list", |n: u8| vec![n, 1]).right(|n| vec![1, n]).case(2);
    fails(list().report(), "gives [2, 1], but should give [1, 2]", "");
    passes(list().in_any_order().report());
    fails(list().accepting(|theirs, _| theirs[5] == 0).report(), "gives [2, 1]", "");
    let report = list().expect(3, vec![2, 1]).in_any_order().report();
    fails(report, "list(3) lacks 2.\nlist(3) has one 3 too many.", "");
    let sum = check().exercise("sum", |x: f64| x + 0.2).expect(0.1, 0.3);
    passes(sum.accepting(|theirs, right| (theirs - right).abs() < 1e-9).report());
}

#[test]
fn a_vast_result_is_cut_short() {
    let report = check().exercise("all", |n: u32| Vec::from_iter(0..n)).expect(1_000_000, vec![]);
    assert!(report.report().to_string().len() < 500);
}

#[test]
fn an_exercise_that_is_set_up_wrongly_says_so_and_passes_nobody() {
    let exercise = || check().exercise("half", |n: u32| n / 2);
    for (report, cause) in [
        (exercise().right(|n| n / 2).report(), "from 1 to 100000 cases"),
        (exercise().right(|n| n / 2).cases(iter::repeat(1)).report(), "from 1 to 100000 cases"),
        (exercise().expect(2, 1).case(4).report(), "half(4) has no right result"),
        (
            exercise().right(|n| 2 / n).cases([2, 0]).report(),
            "panics, or takes over 3 seconds, for half(0)",
        ),
    ] {
        assert!(report.to_string().contains("tell your teacher"), "{report}");
        fails(report, cause, "");
    }
}

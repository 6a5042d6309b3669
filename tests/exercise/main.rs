//! The checks accept right answers, and tell wrong ones what is wrong.

mod attempts;
#[path = "../common/mod.rs"]
mod common;
mod course;
mod functions;
mod kernel;
mod reports;
mod searches;
mod teachers;
mod trees;

use river_crossing::{Report, prelude::*};

#[test]
fn checks_work_in_a_notebook() {
    common::browser::run("tests/browser/test_exercise.py");
}

fn check() -> Checker {
    Checker::new(Language::En)
}

#[track_caller]
fn passes(report: Report) {
    assert!(report.passed() && report.to_string().starts_with('✓'), "{report}");
}

/// The report says `fact`, and asks a question that holds `question`, or none if that is empty.
#[track_caller]
fn fails(report: Report, fact: &str, question: &str) {
    let text = report.to_string();
    assert!(!report.passed() && text.starts_with('✗') && text.contains(fact), "{text}");
    match text.split_once("Think: ") {
        Some((_, asked)) => assert!(!question.is_empty() && asked.contains(question), "{text}"),
        None => assert!(question.is_empty(), "{text}"),
    }
}

//! The relay between Jupyter and the kernel. The tests are in Python, beside this file.

#[path = "../common/mod.rs"]
mod common;

fn run(module: &str) {
    let report = common::succeed(common::notebook::student().args(["-m", "unittest", module]));
    assert!(!report.contains("Ran 0 tests"), "{report}");
    println!("{report}");
}

#[test]
fn a_verdict_is_about_the_code_on_the_screen() {
    run("test_verdicts");
}

#[test]
fn a_runaway_costs_only_its_own_cell() {
    run("test_runaways");
}

#[test]
fn a_compile_error_leads_with_a_sentence_that_helps() {
    run("test_advice");
}

#[test]
fn a_let_needs_no_type() {
    run("test_types");
}

#[test]
fn any_text_can_be_read_as_a_cell() {
    run("test_source");
}

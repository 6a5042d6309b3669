//! The far end of `river mark`: the `main` of a program made of a student's functions.

use std::{env, fs, process};

use serde_json::json;

use super::checker::Checker;
use super::report::Report;
use crate::Language;
use crate::view::Show;

/// An exercise's name, and the call of its check.
type Check = (&'static str, fn(Checker) -> Report);

/// Runs the check that the first argument names, writes its report as JSON to the file that the
/// second names, and ends the process with whatever the student's code has left running.
pub fn check_for_marking(language: Language, checks: &[Check]) -> ! {
    let (name, file) = (env::args().nth(1).unwrap_or_default(), env::args_os().nth(2));
    let written =
        checks.iter().find(|check| check.0 == name).zip(file).map(|((_, check), file)| {
            let report = check(Checker::new(language));
            let result = json!({
                "status": report.status().to_string(),
                "mistake": report.mistake(),
                "question": report.question(),
                "report": report.to_string(),
                "html": (!report.passed()).then(|| report.to_html()),
            });
            fs::write(file, result.to_string())
        });
    process::exit(i32::from(!matches!(written, Some(Ok(())))))
}

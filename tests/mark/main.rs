//! `river mark`: downloads as they arrive, awkward notebooks, a teacher's own exercises, and the
//! forms of the result.

#[path = "../common/mod.rs"]
mod common;

mod awkward;
mod downloads;
mod homework;
mod notebooks;
mod teachers;

use std::{ffi::OsStr, path::Path, process::Output};

use common::notebook;
use itertools::Itertools;
use serde_json::{Value, json};

const EAST_ONLY: &str =
    "fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool { r == 0 || r >= g }";

fn hand_in(folder: &Path, name: impl AsRef<Path>, cells: &[&str]) {
    let cells = cells.iter().map(|code| notebook::cell(code, json!({})));
    notebook::write(&folder.join(name), cells.collect());
}

fn run(folder: &Path, options: &[&dyn AsRef<OsStr>]) -> Output {
    common::river().arg("mark").arg(folder).args(options).output().unwrap()
}

#[track_caller]
fn mark(folder: &Path, format: &str, options: &[&dyn AsRef<OsStr>]) -> String {
    let output = run(folder, &[&[&"--format" as &dyn AsRef<OsStr>, &format], options].concat());
    assert!(output.status.success(), "{}", common::printed(&output));
    String::from_utf8(output.stdout).unwrap()
}

/// What a run that must stop with status 2 says.
#[track_caller]
fn refusal(folder: &Path, options: &[&dyn AsRef<OsStr>]) -> String {
    let output = run(folder, options);
    assert_eq!(output.status.code(), Some(2), "{}", common::printed(&output));
    common::printed(&output)
}

/// A line for each student, each who is absent and each file that was skipped. A `?` follows
/// whatever is put up for review.
#[track_caller]
fn lines(folder: &Path, options: &[&dyn AsRef<OsStr>]) -> Vec<String> {
    let class: Value = serde_json::from_str(&mark(folder, "json", options)).unwrap();
    let doubt = |it: &Value| if it["review"].is_null() { "" } else { "?" };
    let student = |student: &Value| {
        let marks = student["exercises"].as_object().unwrap().iter().map(|(name, mark)| {
            let mistake = mark["mistake"].as_str().map(|name| format!("/{name}"));
            format!(" {name}={}{}{}", mark["status"], mistake.unwrap_or_default(), doubt(mark))
        });
        let number = student["number"].as_str().map(|it| format!(" #{it}")).unwrap_or_default();
        format!("{}{number}{}:{}", student["name"], doubt(student), marks.format(""))
    };
    let list = |key: &str| class[key].as_array().unwrap().iter();
    let absent = list("absent").map(|it| format!("absent {} {}", it["number"], it["name"]));
    let skipped = list("skipped").map(|it| format!("skipped {}", it["file"]));
    let lines = list("students").map(student).chain(absent).chain(skipped);
    lines.map(|line| line.replace('"', "")).collect_vec()
}

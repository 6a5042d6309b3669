//! Times the lessons' cells in the real kernel, against a bare `2 + 2` in the same kernel.
//!
//! `cargo bench --bench cells` takes all lessons; `cargo bench --bench cells -- 02` takes one.

#[path = "../tests/common/mod.rs"]
mod common;

use std::{env, path::Path, process::ExitCode};

use common::{
    notebook::{cell, code_cells, lessons, runner, text, write},
    river, succeed,
};
use serde_json::json;
use tempfile::TempDir;

const BARE_RUNS: usize = 9;
const MEDIAN_TARGET: f64 = 2.0;
const FIRST_TARGET: f64 = 25.0;

/// One lesson's times, as multiples of the bare cell's.
struct Lesson {
    bare_seconds: f64,
    first: f64,
    /// Each later cell's ratio and first line of code.
    cells: Vec<(f64, String)>,
}

/// Runs a lesson with its answers. The bare cells come straight after the first one, before the
/// kernel has variables to carry along, so they are as quick as a cell gets.
fn time(path: &Path) -> Lesson {
    let mut cells = code_cells(path);
    cells.splice(1..1, vec![cell("2 + 2", json!({})); BARE_RUNS]);
    write(path, cells);
    succeed(runner(path).arg("--answers").arg("--output").arg(path));

    let cells = code_cells(path);
    let seconds = |index: usize| cells[index]["metadata"]["seconds"].as_f64().unwrap();
    let bare_seconds = median((1..=BARE_RUNS).map(seconds));
    let label = |index: usize| {
        let code = text(&cells[index]["source"]);
        let line = code.lines().find(|line| !line.starts_with("//"));
        line.unwrap_or_default().to_owned()
    };
    Lesson {
        bare_seconds,
        first: seconds(0) / bare_seconds,
        cells: (BARE_RUNS + 1..cells.len())
            .map(|index| (seconds(index) / bare_seconds, label(index)))
            .collect(),
    }
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn meets(name: &str, ratio: f64, target: f64) -> bool {
    let verdict = if ratio <= target { "met" } else { "MISSED" };
    println!("{name}: {ratio:.1}× the bare cell (target {target}×: {verdict})");
    ratio <= target
}

fn main() -> ExitCode {
    let wanted = env::args().skip(1).find(|word| !word.starts_with('-'));
    let kit = TempDir::new().unwrap();
    let prepared = river().args(["lab", "--prepare"]).arg(kit.path()).status();
    assert!(prepared.unwrap().success());

    println!("| Lesson | Bare | First cell | Median cell | Slowest cell |");
    println!("| --- | --- | --- | --- | --- |");
    let (mut ratios, mut slowest_first) = (Vec::new(), 0.0_f64);
    for path in lessons(kit.path(), "en") {
        let name = path.file_stem().unwrap().to_string_lossy();
        if wanted.as_ref().is_some_and(|word| !name.contains(word)) {
            continue;
        }
        let Lesson { bare_seconds, first, cells } = time(&path);
        let middle = median(cells.iter().map(|cell| cell.0));
        let (slowest, code) = cells.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!(
            "| {name} | {bare_seconds:.2} s | {first:.1}× | {middle:.1}× | {slowest:.1}× `{code}` |"
        );
        ratios.extend(cells.iter().map(|cell| cell.0));
        slowest_first = slowest_first.max(first);
    }
    assert!(!ratios.is_empty(), "no lesson is named {wanted:?}");

    println!();
    let median_met = meets("Median cell", median(ratios.into_iter()), MEDIAN_TARGET);
    let first_met = meets("Slowest first cell", slowest_first, FIRST_TARGET);
    ExitCode::from(u8::from(!(median_met && first_met)))
}

//! Times the lessons' cells in the real kernel, against a bare `2 + 2` in a plain evcxr kernel.
//!
//! `cargo bench --profile dev --bench cells` takes all lessons; `cargo bench --bench cells -- 02` takes one.

#[path = "../tests/common/mod.rs"]
mod common;

use std::{env, path::Path, process::ExitCode};

use common::{
    notebook::{cell, code_cells, has_tag, lessons, runner, student, text, write},
    river, succeed,
};
use serde_json::{Value, json};
use tempfile::TempDir;

const BARE_RUNS: usize = 9;
const MEDIAN_TARGET: f64 = 1.2;
const FIRST_TARGET: f64 = 4.0;
const CHECK_TARGET: f64 = 3.0;

/// One lesson's times, as multiples of the bare cell's.
struct Lesson {
    bare_seconds: f64,
    /// The first two cells together.
    first: f64,
    /// Each later cell's ratio and first line of code.
    cells: Vec<(f64, String)>,
    slowest_check: f64,
}

/// Runs `cells` as the notebook at `path`, once it has been open for 15 seconds, and times each.
fn seconds(path: &Path, cells: Vec<Value>, is_plain: bool) -> Vec<f64> {
    write(path, cells);
    let mut command = runner(path);
    command.envs(is_plain.then_some(("RIVER_PLAIN_KERNEL", "1")));
    succeed(command.args(["--answers", "--output"]).arg(path).env("RIVER_READING_SECONDS", "15"));
    code_cells(path).iter().map(|cell| cell["metadata"]["seconds"].as_f64().unwrap()).collect()
}

/// Runs a lesson with its answers. The bare cells have a kernel to themselves just before, with
/// the library but no variables to carry along, so they are as quick as a cell gets.
fn time(path: &Path) -> Lesson {
    let cells = code_cells(path);
    let bare = [vec![cells[0].clone()], vec![cell("2 + 2", json!({})); BARE_RUNS]].concat();
    let bare_seconds = median(seconds(path, bare, true).into_iter().skip(1));
    let ratios = seconds(path, cells.clone(), false).into_iter().map(|time| time / bare_seconds);
    let checks = ratios.clone().zip(&cells).filter(|(_, cell)| has_tag(cell, "check"));
    let slowest_check = checks.map(|(ratio, _)| ratio).fold(0.0, f64::max);
    let label = |cell: &Value| {
        let code = text(&cell["source"]);
        code.lines().find(|line| !line.starts_with("//")).unwrap_or_default().to_owned()
    };
    let mut cells: Vec<_> = ratios.zip(cells.iter().map(label)).collect();
    let first = cells.drain(..2).map(|cell| cell.0).sum();
    Lesson { bare_seconds, first, cells, slowest_check }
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

    println!("| Lesson | Bare | First two cells | Median cell | Slowest check | Slowest cell |");
    println!("| --- | --- | --- | --- | --- | --- |");
    let (mut ratios, mut slowest_first, mut slowest_of_checks) = (Vec::new(), 0.0_f64, 0.0_f64);
    for path in lessons(kit.path(), "en") {
        let name = path.file_stem().unwrap().to_string_lossy();
        if wanted.as_ref().is_some_and(|word| !name.contains(word)) {
            continue;
        }
        let Lesson { bare_seconds, first, cells, slowest_check } = time(&path);
        let middle = median(cells.iter().map(|cell| cell.0));
        let (slowest, code) = cells.iter().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        println!(
            "| {name} | {bare_seconds:.2} s | {first:.1}× | {middle:.1}× | {slowest_check:.1}× | {slowest:.1}× `{code}` |"
        );
        ratios.extend(cells.iter().map(|cell| cell.0));
        slowest_first = slowest_first.max(first);
        slowest_of_checks = slowest_of_checks.max(slowest_check);
    }
    assert!(!ratios.is_empty(), "no lesson is named {wanted:?}");

    println!();
    let median_met = meets("Median cell", median(ratios.into_iter()), MEDIAN_TARGET);
    let first_met = meets("Slowest first two cells", slowest_first, FIRST_TARGET);
    let checks_met = meets("Slowest check", slowest_of_checks, CHECK_TARGET);
    let relay_met = student().arg("bench_relay.py").status().unwrap().success();
    ExitCode::from(u8::from(!(median_met && first_met && checks_met && relay_met)))
}

//! Notebooks as students leave them, code that misbehaves, and the four forms of the result.

use std::fs;

use common::class::{self, answer};
use tempfile::TempDir;

use super::*;

fn contents(folder: &Path) -> Vec<(std::path::PathBuf, Option<Vec<u8>>)> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.map(|entry| (entry.path().to_owned(), fs::read(entry.path()).ok())).collect()
}

#[test]
fn a_starter_is_not_started_even_once_the_function_that_it_calls_is_right() {
    let dir = TempDir::new().unwrap();
    let mut lesson = notebook::code_cells(&common::root().join("notebooks/en/04-write-it.ipynb"));
    let judge = lesson.iter_mut().find(|cell| cell["metadata"]["exercise"] == "judge").unwrap();
    judge["source"] = json!(answer("judge"));
    notebook::write(&dir.path().join("a.ipynb"), lesson);
    let row = lines(dir.path(), &[]).remove(0);
    assert!(row.contains("judge=passed") && row.matches("=not_started").count() == 3, "{row}");
}

#[test]
fn notebooks_are_taken_as_they_arrive_and_left_as_they_are() {
    let dir = TempDir::new().unwrap();
    let (folder, right) = (dir.path(), answer("is_safe"));
    let starter = "fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool { todo!() }";
    hand_in(folder, "a 甲.IPYNB", &[notebook::FIRST_CELL, EAST_ONLY, "check.is_safe(is_safe)"]);
    hand_in(folder, "a 甲-checkpoint.ipynb.zip", &[]);
    hand_in(folder, ".ipynb_checkpoints/old-checkpoint.ipynb", &[&right]);
    // The other language's lesson was never touched, and the checkpoint is out of date.
    hand_in(folder, "b/notebooks/en/01-model.ipynb", &[starter]);
    hand_in(folder, "b/notebooks/zh/renamed.ipynb", &[EAST_ONLY]);
    hand_in(folder, "b/notebooks/zh/renamed-checkpoint.ipynb", &[&right]);
    hand_in(
        folder,
        "c.ipynb.txt",
        &[
            starter,
            ":dep itertools\nuse itertools::Itertools;\nuse std::cmp::max;\nlet x: i32 = { max(1, 1) }; x",
            "const NONE: i32 = { 0 };\nlet y: i32 = 1;\nfn fine(a: i32, b: i32) -> bool { /* } */ a == NONE || max(a, b) == a }",
            "fn scratch() { let s = \"{\"; nonsense }",
            "/// Mine.\n#[derive(Clone)]\npub struct Bank2(i32, i32);\nimpl Bank2 { fn ok(&self) -> bool { fine(self.0, self.1) } }",
            "fn is_safe(r: i32, g: i32, h: i32, n: i32) -> bool { Bank2(r, g).ok() && fine(h - r, n - g) }",
        ],
    );
    // A helper that happens to bear an exercise's name.
    hand_in(folder, "d.ipynb", &["fn is_repeat(x: i32) -> bool { x > 0 }", &answer("queens")]);
    let mut forged = notebook::cell("check.is_safe(is_safe)", json!({}));
    forged["outputs"] = json!([{ "output_type": "stream", "name": "stdout", "text": "✓ Right" }]);
    notebook::write(&folder.join("e.ipynb"), vec![notebook::cell(EAST_ONLY, json!({})), forged]);
    fs::copy(
        common::root().join("tests/stored/lessons-0.1.0/notebooks/zh/03-all-solutions.ipynb"),
        folder.join("f.ipynb"),
    )
    .unwrap();
    fs::write(folder.join("g.ipynb"), r#"{"cells": [{"#).unwrap();
    fs::create_dir(folder.join("h")).unwrap();
    hand_in(folder, "i.ipynb", &["2 + 2"]);

    let stranded = json!({ "cell_type": "markdown", "source": right });
    notebook::write(
        &folder.join("j.ipynb"),
        vec![stranded, notebook::cell("check.is_safe(is_safe)", json!({}))],
    );

    let before = contents(folder);
    assert_eq!(
        lines(folder, &[]),
        [
            "a 甲: is_safe=failed/one_bank_only",
            "b: is_safe=failed/one_bank_only",
            "c: is_safe=passed",
            "d: queens=passed",
            "e: is_safe=failed/one_bank_only?",
            "f: jump=not_started next_state=not_started total_backtracks=not_started",
            "i?:",
            "j: is_safe=does_not_compile?",
            "skipped a 甲-checkpoint.ipynb.zip",
            "skipped g.ipynb",
            "skipped h",
        ]
    );
    assert_eq!(contents(folder), before);
}

#[test]
fn scratch_work_that_the_kernel_would_refuse_or_replace_costs_nothing() {
    let dir = TempDir::new().unwrap();
    let judge = answer("judge").replace("path.contains(&next)", "Seen(path).has(next)");
    hand_in(dir.path(), "a.ipynb", &[
        "use std::collections::HashSet;\nuse std::colections::Typo;",
        "struct Seen<'a>(&'a [State]);\nimpl Seen<'_> { fn has(&self, s: State) -> bool { false } }",
        "use std::collections::{BTreeSet, HashSet};\nstruct Seen<'a>(&'a [State]);
         impl Seen<'_> { fn has(&self, s: State) -> bool { BTreeSet::from_iter(self.0).contains(&s) } }",
        &judge,
        "fn next(s: State) -> State { s + 1 }\nfn path() { log.path() }",
        "fn judge(puzzle: &Puzzle) -> Kind { if (",
    ]);
    hand_in(dir.path(), "b.ipynb", &["let x = 3\nfn queens() {}", "check.queens(queens)"]);
    fs::write(dir.path().join("c.html"), "").unwrap();
    assert_eq!(
        lines(dir.path(), &[]),
        ["a: judge=passed?", "b: queens=does_not_compile", "skipped c.html"]
    );
}

#[test]
fn every_lesson_passes_with_its_answers_and_none_needs_a_review() {
    let dir = TempDir::new().unwrap();
    let answers = river_crossing::internal::model_answers(common::root());
    let stored =
        ["0.1.0", "2a0cf1a"].map(|it| common::root().join(format!("tests/stored/lessons-{it}")));
    let mut exercises = Vec::new();
    for (student, root) in [common::root(), &stored[0], &stored[1]].into_iter().enumerate() {
        exercises.push(0);
        for lesson in notebook::lessons(root, "zh") {
            let mut cells = notebook::code_cells(&lesson);
            for cell in &mut cells {
                let Some(name) = cell["metadata"]["exercise"].as_str() else { continue };
                cell["source"] = cell.get("answer").cloned().unwrap_or(json!(answers[name]));
                exercises[student] += 1;
            }
            notebook::write(
                &dir.path().join(student.to_string()).join(lesson.file_name().unwrap()),
                cells,
            );
        }
    }
    let rows = lines(dir.path(), &[]);
    let passed = rows.iter().map(|row| row.split(' ').filter(|it| it.ends_with("=passed")).count());
    assert_eq!(
        (passed.collect_vec(), answers.len()),
        (exercises.clone(), exercises[0]),
        "{rows:#?}"
    );
}

#[test]
fn an_exercise_that_goes_wrong_costs_only_itself_and_those_that_call_it() {
    let dir = TempDir::new().unwrap();
    let [judge, search, queens] = ["judge", "all_solutions", "queens"].map(answer);
    for (name, broken) in [
        ("brace", judge.replacen('}', "", 1)),
        ("comma", judge.replace(',', "，")),
        ("type", judge.replace("-> Kind", "-> bool")),
    ] {
        hand_in(dir.path(), format!("{name}.ipynb"), &[&broken, &search, &queens]);
    }
    let mut cases = vec![
        ("exits", "std::process::exit(0)", "did_not_finish"),
        ("loops", "loop {}", "did_not_finish/endless_loop"),
        ("prints", "let s = \"x\".repeat(1 << 20); loop { print!(\"{s}\") }", "did_not_finish"),
        ("recurses", "queens(n, placed) + 1", "did_not_finish/endless_recursion"),
        ("writes", "std::fs::write(\"litter\", \"\").unwrap(); todo!()", "not_started"),
    ];
    if cfg!(target_os = "linux") {
        cases.push((
            "swells",
            "loop { vec![0_u8; 1 << 26].leak(); }",
            "did_not_finish/endless_growth",
        ));
    }
    for (name, body, _) in &cases {
        let queens = format!("fn queens(n: usize, placed: &mut Vec<usize>) -> usize {{ {body} }}");
        hand_in(dir.path(), format!("{name}.ipynb"), &[&queens, &judge]);
    }
    let uncompiled = ["brace", "comma", "type"].map(|name| {
        format!("{name}: all_solutions=does_not_compile judge=does_not_compile queens=passed")
    });
    let runaways =
        cases.iter().map(|(name, _, mark)| format!("{name}: judge=passed queens={mark}"));
    assert_eq!(lines(dir.path(), &[]), runaways.chain(uncompiled).sorted().collect_vec());
    // The report of a search is the error in the function that it calls.
    assert!(!mark(dir.path(), "json", &[]).contains("cannot find function"));
    assert!(!dir.path().join("litter").exists() && !Path::new("litter").exists());
}

#[test]
fn a_name_stays_a_name_in_the_spreadsheet_and_is_not_on_the_page() {
    let dir = TempDir::new().unwrap();
    let signed = answer("all_solutions").replace("log.undo();", "// 2026001_甲 <b>");
    hand_in(dir.path(), "2026001_甲.ipynb", &[&answer("judge"), &signed]);
    hand_in(dir.path(), "=1+1, 乙.ipynb", &[EAST_ONLY]);
    let table = mark(dir.path(), "csv", &[]);
    let released = [
        "\u{FEFF}student,is_safe,judge,all_solutions,number,name,",
        "2026001_甲,,passed,failed,2026001,甲,",
        "\"'=1+1, 乙\",failed,,,,\"'=1+1, 乙\",",
    ];
    assert!(
        table.split_terminator("\r\n").zip_eq(released).all(|(row, start)| row.starts_with(start)),
        "{table}"
    );
    let text = mark(dir.path(), "text", &[]);
    assert!(
        text.contains("2026001_甲  -        passed  failed")
            && text.contains("    1  one_bank_only: "),
        "{text}"
    );
    let page = mark(dir.path(), "html", &[]);
    assert!(
        page.contains("river-player")
            && !["2026001", "乙", "river-hint"].iter().any(|it| page.contains(it))
    );
}

#[test]
fn a_folder_with_nothing_to_mark_is_refused() {
    let dir = TempDir::new().unwrap();
    for (folder, cause) in
        [(dir.path().to_owned(), "no notebook"), (dir.path().join("x"), "not a folder")]
    {
        let output = common::river().arg("mark").arg(folder).output().unwrap();
        assert!(output.status.code() == Some(2) && common::printed(&output).contains(cause));
    }
}

#[test]
fn the_summary_works_in_a_browser() {
    let folder = common::scratch("browser").join("class");
    let _ = fs::remove_dir_all(&folder);
    class::hand_in(&folder, 12);
    common::browser::run("tests/browser/test_mark.py");
}

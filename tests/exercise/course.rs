//! The course tests itself: starters, answers, hints and the notebooks that hold them.

use std::fs;

use itertools::Itertools;
use river_crossing::prelude::*;

use crate::common::notebook::{code_cells, lessons, run_cells, text};
use crate::common::root;
use crate::{check, fails};

/// Each exercise's name and starter, from the lessons in one language.
fn starters(language: &str) -> Vec<(String, String)> {
    let cells = lessons(root(), language).into_iter().flat_map(|path| code_cells(&path));
    let starter = |cell: serde_json::Value| {
        Some((cell["metadata"]["exercise"].as_str()?.to_owned(), text(&cell["source"])))
    };
    cells.filter_map(starter).collect()
}

/// A cell that defines each exercise's function, and runs `assertions` on its `name`, its `code`
/// and the `report` of its check.
fn checked(exercises: &[(String, String)], language: Language, assertions: &str) -> String {
    let functions = exercises.iter().map(|(_, code)| code).join("\n");
    let reports =
        exercises.iter().map(|(name, code)| format!("({name:?}, {code:?}, check.{name}({name}))"));
    format!(
        "{{ use river_crossing::tools::*; {functions}
            let check = Checker::new(Language::{language:?});
            for (name, code, report) in [{}] {{ {assertions} }} }}",
        reports.format(", ")
    )
}

fn without_comments(code: &str) -> String {
    code.lines().flat_map(|line| line.split("//").next().unwrap().split_whitespace()).collect()
}

#[test]
fn no_starter_has_been_started() {
    let cells = [Language::Zh, Language::En].map(|language| {
        let starters = starters(language.code());
        let folders = root().join("src/exercise").read_dir().unwrap().flatten();
        let homes = folders.filter(|folder| folder.path().join("answer.rs").exists());
        assert_eq!(starters.len(), homes.count());
        let assertions = stringify! {
            assert!(!report.passed() && report.to_string().starts_with('○'), "{name}: {report}");
        };
        checked(&starters, language, assertions)
    });
    run_cells("starters", cells);
}

#[test]
fn every_answer_passes_and_is_its_own_last_hint() {
    let answer = |(name, _)| {
        let code = fs::read_to_string(root().join(format!("src/exercise/{name}/answer.rs")));
        (name, code.unwrap())
    };
    let answers = starters("en").into_iter().map(answer).collect_vec();
    let assertions = stringify! {
        assert_eq!(report.hints()[2], code);
        assert!(!report.to_html().contains("Hint 1"), "{name}");
        assert!(report.passed() && report.to_string().starts_with('✓'), "{report}");
    };
    run_cells("answers", [checked(&answers, Language::En, assertions)]);
}

#[test]
fn each_hint_is_folded_inside_the_one_before_and_the_answer_is_last() {
    let html = check().total_backtracks(|| 0).to_html();
    let places =
        ["Hint 1", "Hint 2", "An answer", "29", "</details>"].map(|part| html.find(part).unwrap());
    assert!(places.is_sorted(), "{html}");
}

#[test]
fn a_chinese_checker_answers_in_chinese() {
    let report = Checker::new(Language::Zh).is_safe(|r, g, _, _| r == 0 || r >= g);
    assert!(report.to_string().contains("想一想：东岸是安全的"), "{report}");
    assert!(report.to_html().contains("参考答案"));
}

#[test]
fn a_panic_is_explained_with_its_input_and_stays_text() {
    let report = check().is_repeat(|path, next| path[path.len()] == next);
    fails(report.clone(), "That was at line 2 of `a_panic_is_explained", "the indices 0 to n − 1");
    fails(report, "The input was: path = [(3,3) East]", "the indices");
    let html = check().total_backtracks(|| panic!("<script>")).to_html();
    assert!(html.contains("&lt;script&gt;") && !html.contains("<script>"));
}

#[test]
fn the_lessons_hold_the_gallery_as_it_is_tested() {
    for language in ["zh", "en"] {
        let cells: Vec<_> =
            lessons(root(), language).iter().flat_map(|path| code_cells(path)).collect();
        let code = |cell: &serde_json::Value| without_comments(&text(&cell["source"]));
        for file in root().join("tests/exercise/gallery").read_dir().unwrap() {
            let broken = without_comments(&fs::read_to_string(file.unwrap().path()).unwrap());
            assert!(cells.iter().any(|cell| code(cell) == broken), "{language}: {broken}");
        }
    }
}

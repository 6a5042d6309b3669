//! The course tests itself: starters, answers, hints and the notebooks that hold them.

use std::fs;

use river_crossing::{Report, prelude::*};

use crate::common::notebook::{code_cells, lessons, text};
use crate::common::root;
use crate::{check, fails, passes};

/// Compiles every file in a folder of `src/exercise`, and gives each to its check.
macro_rules! checked {
    ($folder:ident) => {
        checked!($folder: state_vector decisions is_safe transfer resumes_with is_repeat next_choice
            total_backtracks next_state jump judge first_solution all_solutions queens
            tries_reversed lucky_order shortcut_fails smallest_boat candidate_count no_harm is_node);
    };
    ($folder:ident: $($name:ident)*) => {
        $(include!(concat!("../../src/exercise/", stringify!($folder), "/", stringify!($name), ".rs"));)*

        pub fn reports(check: Checker) -> Vec<(&'static str, Report)> {
            vec![$((stringify!($name), check.$name($name))),*]
        }
    };
}

// A starter is unfinished by design.
#[allow(unused, clippy::diverging_sub_expression, clippy::never_loop, clippy::ptr_arg)]
mod starters {
    use super::*;
    checked!(starters);
}

// Answers keep to the Rust that the lessons have taught.
#[allow(clippy::collapsible_if, clippy::needless_range_loop)]
mod answers {
    use super::*;
    checked!(answers);
}

fn source(path: &str) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

fn without_comments(code: &str) -> String {
    code.lines().flat_map(|line| line.split("//").next().unwrap().split_whitespace()).collect()
}

#[test]
fn no_starter_has_been_started() {
    for language in [Language::Zh, Language::En] {
        let reports = starters::reports(Checker::new(language));
        assert_eq!(reports.len(), root().join("src/exercise/starters").read_dir().unwrap().count());
        for (name, report) in reports {
            assert!(!report.passed() && report.to_string().starts_with('○'), "{name}: {report}");
        }
    }
}

#[test]
fn every_answer_passes_and_is_its_own_last_hint() {
    for (name, report) in answers::reports(check()) {
        assert_eq!(report.hints()[2], source(&format!("src/exercise/answers/{name}.rs")));
        assert!(!report.to_html().contains("Hint 1"), "{name}");
        passes(report);
    }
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
    fails(report.clone(), "the indices 0 to n − 1", "");
    fails(report, "The input was: path = [(3,3) East]", "");
    let html = check().total_backtracks(|| panic!("<script>")).to_html();
    assert!(html.contains("&lt;script&gt;") && !html.contains("<script>"));
}

#[test]
fn the_lessons_hold_the_starters_and_the_gallery_as_they_are_tested() {
    for language in ["zh", "en"] {
        let cells: Vec<_> =
            lessons(root(), language).iter().flat_map(|path| code_cells(path)).collect();
        let code = |cell: &serde_json::Value| without_comments(&text(&cell["source"]));
        for cell in &cells {
            if let Some(name) = cell["metadata"]["exercise"].as_str() {
                assert_eq!(
                    code(cell),
                    without_comments(&source(&format!("src/exercise/starters/{name}.rs")))
                );
            }
        }
        for file in root().join("tests/exercise/gallery").read_dir().unwrap() {
            let broken = without_comments(&fs::read_to_string(file.unwrap().path()).unwrap());
            assert!(cells.iter().any(|cell| code(cell) == broken), "{language}: {broken}");
        }
    }
}

//! The lessons run in the real kernel, and say the same in both languages.

mod common;

use std::{fs, path::PathBuf, sync::Mutex, thread};

use common::{
    notebook::{FIRST_CELL, code_cells, has_tag, lessons, read, runner, text},
    prepared_kit, printed, root, scratch,
};
use regex_lite::{Captures, Regex};
use serde_json::json;

const KERNELS_AT_ONCE: usize = 2;

fn all_lessons() -> Vec<PathBuf> {
    [lessons(root(), "zh"), lessons(root(), "en")].concat()
}

/// What is left of a cell without the parts that a translation changes.
fn untranslated(code: &str) -> String {
    let comment = r"//[^\n]*|/\*(?s:.*?)\*/";
    let string = r##"r#"(?s:.*?)"#|"(?s:\\.|[^"\\])*""##;
    let character = r"'(?:\\.|[^'\\])'";
    let part = Regex::new(&format!("{comment}|{string}|{character}")).unwrap();
    let code = part.replace_all(code, |found: &Captures| match &found[0] {
        comment if comment.starts_with('/') => String::new(),
        character if character.starts_with('\'') => character.to_owned(),
        _string => r#""""#.to_owned(),
    });
    let words: Vec<_> = code.split_whitespace().collect();
    words.join(" ").replace("Language::Zh", "Language::En")
}

/// The export in `browser/test_course.py` runs every lesson with its starters.
#[test]
fn every_lesson_with_exercises_runs_with_its_answers() {
    // A lesson may save a file beside itself, so fresh copies are run.
    let _ = fs::remove_dir_all(scratch("kit").join("notebooks"));
    let (kit, mut runs) = (prepared_kit(), Vec::new());
    for path in ["zh", "en"].into_iter().flat_map(|language| lessons(&kit, language)) {
        let cells = code_cells(&path);
        if cells.iter().any(|cell| has_tag(cell, "exercise")) {
            let mut answered = runner(&path);
            answered.arg("--answers");
            runs.push(answered);
        }
    }

    let (runs, failures) = (Mutex::new(runs), Mutex::new(String::new()));
    let next = || runs.lock().unwrap().pop();
    thread::scope(|scope| {
        for _ in 0..KERNELS_AT_ONCE {
            scope.spawn(|| {
                while let Some(mut run) = next() {
                    let output = run.output().unwrap();
                    if !output.status.success() {
                        *failures.lock().unwrap() += &format!("{run:?}\n{}\n", printed(&output));
                    }
                }
            });
        }
    });
    let failures = failures.into_inner().unwrap();
    assert!(failures.is_empty(), "{failures}");
}

#[test]
fn lessons_are_committed_without_outputs() {
    for path in all_lessons() {
        for cell in code_cells(&path) {
            assert_eq!(cell["outputs"], json!([]), "{path:?}");
            assert!(cell["execution_count"].is_null(), "{path:?}");
        }
    }
}

#[test]
fn every_lesson_asks_for_the_rust_kernel_and_starts_by_loading_the_library() {
    for path in all_lessons() {
        let kernel = &read(&path)["metadata"]["kernelspec"]["name"];
        assert_eq!(kernel, "rust", "{path:?}");
        let first = text(&code_cells(&path)[0]["source"]);
        assert!(first.starts_with(FIRST_CELL), "{path:?}: {first}");
    }
}

#[test]
fn a_lesson_has_checks_exactly_if_it_has_exercises_and_each_has_an_answer() {
    let answers = river_crossing::internal::model_answers(root());
    for path in all_lessons() {
        let cells = code_cells(&path);
        let any = |tag| cells.iter().any(|cell| has_tag(cell, tag));
        assert_eq!(any("exercise"), any("check"), "{path:?}");
        for cell in &cells {
            let name = cell["metadata"]["exercise"].as_str();
            let expected = has_tag(cell, "exercise").then_some(true);
            let found = name.map(|name| answers.contains_key(name));
            assert_eq!(found, expected, "{path:?}: {cell}");
        }
    }
}

#[test]
fn the_two_languages_have_the_same_code() {
    let [zh, en] = ["zh", "en"].map(|language| lessons(root(), language));
    assert_eq!(zh.len(), en.len());
    for (zh, en) in zh.iter().zip(&en) {
        assert_eq!(zh.file_name(), en.file_name());
        let [zh_cells, en_cells] = [zh, en].map(|path| code_cells(path));
        for (number, pair) in (1..).zip(zh_cells.iter().zip(&en_cells)) {
            let [zh_cell, en_cell] = <[_; 2]>::from(pair).map(|cell| {
                let (code, metadata) = (untranslated(&text(&cell["source"])), &cell["metadata"]);
                (code, &metadata["tags"], &metadata["exercise"])
            });
            assert_eq!(zh_cell, en_cell, "code cell {number} of {en:?}");
        }
        assert_eq!(zh_cells.len(), en_cells.len(), "{en:?}");
    }
}

#[test]
fn each_lesson_speaks_its_own_language() {
    for (language, other) in [("zh", "Language::En"), ("en", "Language::Zh")] {
        for path in lessons(root(), language) {
            for cell in code_cells(&path) {
                let code = text(&cell["source"]);
                assert!(!code.contains(other), "{path:?}: {code}");
            }
        }
    }
}

#[test]
fn only_comments_strings_and_the_language_may_differ_between_translations() {
    let same = |zh, en| untranslated(zh) == untranslated(en);
    assert!(same(
        "f(Language::Zh, \"人\\\"\"); // 注释\n/* 鬼 */",
        "// A \"note\nf(Language::En, \"human\");"
    ));
    assert!(!same("f(1)", "f(2)"));
    assert!(!same(r#"f("//", 1)"#, r#"f("//", 2)"#));
    assert!(!same(r#"f('"', 1, '"')"#, r#"f('"', 2, '"')"#));
}

//! The course tests itself: starters, answers, hints and the notebooks that hold them.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use itertools::Itertools;
use river_crossing::internal::model_answers;
use river_crossing::prelude::*;

use crate::common::notebook::{code_cells, lessons, run_cells, text};
use crate::common::{root, scratch, succeed};
use crate::{check, fails, passes};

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
        assert!(starters.iter().map(|it| &it.0).sorted().eq(model_answers(root()).keys()));
        let assertions = stringify! {
            assert!(!report.passed() && report.to_string().starts_with('○'), "{name}: {report}");
        };
        checked(&starters, language, assertions)
    });
    run_cells("starters", cells);
}

#[test]
fn every_answer_passes_and_is_its_own_last_hint() {
    let answers = model_answers(root()).into_iter().collect_vec();
    let assertions = stringify! {
        assert_eq!(report.hints()[2], code);
        assert!(!report.to_html().contains("Hint 1"), "{name}");
        assert!(report.passed() && report.to_string().starts_with('✓'), "{report}");
    };
    run_cells("answers", [checked(&answers, Language::En, assertions)]);
}

/// A check takes its right results from its model answer, so this holds those to the library.
#[test]
fn the_model_answers_agree_with_the_library() {
    fn sized(humans: i32, ghosts: i32, seats: i32) -> Puzzle {
        Puzzle::humans_and_ghosts(humans, ghosts, seats).unwrap()
    }
    fn reversed() -> Puzzle {
        Puzzle::course().with_order(Puzzle::course().decisions().iter().rev()).unwrap()
    }
    static FAMILY: LazyLock<Nodes> =
        LazyLock::new(|| Puzzle::family().candidates().unwrap().nodes());
    let pair = |vector: Vector| [vector[0], vector[1]];
    passes(check().total_backtracks(|| Puzzle::course().trace_all().tally().backtracks()));
    passes(check().tries_reversed(|| reversed().trace_all().tally().tries()));
    passes(check().candidate_count(|| Puzzle::family().candidates().unwrap().count() as u64));
    passes(check().is_safe(|r, g, humans, ghosts| sized(humans, ghosts, 2).is_safe([r, g])));
    passes(
        check().safe_set(|h, n| sized(h, n, 2).safe_set().iter().map(|s| (s[0], s[1])).collect()),
    );
    passes(
        check().decisions(|n| sized(n, n, n).decisions().iter().map(|d| [d[0], d[1]]).collect()),
    );
    passes(check().is_node(|places| FAMILY.binary_search(&places.into()).is_ok()));

    let first_program = Puzzle::course().with_order([[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]]);
    let trace = first_program.unwrap().trace();
    let undone = trace.events().iter().position(|event| event.kind == Kind::Backtrack).unwrap();
    assert_eq!([undone, undone + 1].map(|at| pair(trace.events()[at].decision)), [[0, 1], [2, 0]]);
    passes(check().resumes_with(|| [2, 0]));
    assert_eq!(reversed().trace().tally().tries(), 25);
    fails(check().tries_reversed(|| 25), "not 25", "can any try be left out");
}

#[test]
fn an_answer_is_plain_rust_as_rustfmt_leaves_it_with_no_trace_of_its_slips() {
    for (name, code) in model_answers(root()) {
        let path = scratch(&format!("answer-{name}.rs"));
        fs::write(&path, &code).unwrap();
        let rules = root().join(".rustfmt.toml");
        succeed(Command::new("rustfmt").arg("--check").arg("--config-path").arg(rules).arg(path));
        assert!(code.starts_with(&format!("fn {name}(")) && !code.contains("slips"), "{code}");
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

//! The check that the lessons are held to can fail, for each way in which a notebook can be wrong.

mod common;

use std::fs;

use common::{
    notebook::{cell, code_cells, empty_kit, runner, text, write},
    printed, succeed,
};
use serde_json::json;

#[test]
fn every_fault_of_a_broken_notebook_is_reported_and_nothing_else() {
    let plain = || json!({});
    let tagged = |tag| json!({ "tags": [tag] });
    let cells = [
        (r#"println!("fine");"#, plain(), None),
        ("1 + true", plain(), Some("cannot add `bool`")),
        (r#"panic!("boom");"#, plain(), Some("boom")),
        ("assert_eq!(1, 2);", plain(), Some("left: 1")),
        (r#""x".parse::<i32>()?;"#, plain(), Some("invalid digit")),
        (r#"eprintln!("psst");"#, plain(), Some("    psst")),
        ("todo!();", tagged("raises-exception"), None),
        ("1 + false", tagged("raises-exception"), None),
        ("2 + 2", tagged("raises-exception"), Some("did not fail")),
        (r#"println!("○");"#, tagged("check"), None),
        (r#"println!("✓");"#, tagged("check"), Some("✗ or ○")),
        (r#"println!("?");"#, tagged("check"), Some("✗ or ○")),
        (r#"panic!("last");"#, plain(), Some("    last")),
    ];
    let kit = empty_kit();
    let path = kit.path().join("notebooks/en/broken.ipynb");
    let notebook = cells.clone().map(|(source, tags, _)| cell(source, tags));
    write(&path, notebook.into());

    let output = runner(&path).output().unwrap();
    let report = printed(&output);
    assert_eq!(output.status.code(), Some(1), "{report}");
    for (number, (source, _, expected)) in (1..).zip(cells) {
        let heading = format!("{number} ({source})");
        let mut faults = report.split("code cell ");
        match (faults.find(|fault| fault.starts_with(&heading)), expected) {
            (Some(fault), Some(expected)) => assert!(fault.contains(expected), "{report}"),
            (None, None) => {}
            _ => panic!("cell {number} was misjudged:\n{report}"),
        }
    }
}

#[test]
fn an_answer_replaces_its_starter_and_must_pass_the_check() {
    let folder = empty_kit();
    let kit = folder.path();
    let path = kit.join("notebooks/en/exercise.ipynb");
    let exercise = json!({ "tags": ["exercise"], "exercise": "mark" });
    let starter = cell("fn mark() -> char { '○' }", exercise);
    let check = cell(r#"println!("{}", mark());"#, json!({ "tags": ["check"] }));
    write(&path, vec![starter, check]);
    let home = kit.join("src/exercise/lessons");
    fs::create_dir_all(&home).unwrap();
    let answer = |mark| {
        let code = format!("fn mark() -> char {{ slips!('{mark}', BLANK => ' ') }}");
        fs::write(home.join("mark.rs"), code).unwrap();
    };

    answer('✓');
    let copy = kit.join("notebooks/en/executed.ipynb");
    succeed(runner(&path).arg("--answers").arg("--output").arg(&copy));
    assert_eq!(text(&code_cells(&copy)[1]["outputs"][0]["text"]), "✓\n");

    answer('✗');
    let output = runner(&path).arg("--answers").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(printed(&output).contains("should start with ✓"));
}

//! `river hub`, as a teacher and a class meet it.

mod common;

use std::{fs, path::Path};

use common::{printed, river, succeed};
use serde_json::{Value, json};

#[test]
fn students_work_side_by_side_on_the_real_hub() {
    if common::may_make_accounts("the class on the hub") {
        common::prepared_kit();
        common::browser::run("tests/browser/test_hub.py");
    }
}

#[test]
fn a_folder_without_lessons_is_refused_before_anything_is_installed() {
    let folder = tempfile::TempDir::new().unwrap();
    let mut hub = river();
    hub.env("RIVER_HUB_HOME", folder.path().join("home")).args(["hub", "--lessons-from"]);
    let output = hub.arg(folder.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(printed(&output).contains("has no notebook"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

/// A hub's home and a student's folder, between which the student's server hands lessons over.
struct Desk(tempfile::TempDir);

impl Desk {
    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// What the student is told has come.
    fn fetch(&self) -> Value {
        let mut river = river();
        river.current_dir(self.0.path()).args(["hand-out", "--lang", "en", ".", "mine"]);
        serde_json::from_str::<Value>(&succeed(&mut river)).unwrap()["news"].take()
    }

    fn puzzles(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path().join("mine/puzzles")).unwrap().flatten();
        let entries = entries.filter(|entry| entry.path().is_file());
        let line = |path: &Path| {
            format!(
                "{}: {}",
                path.file_stem().unwrap().display(),
                fs::read_to_string(path).unwrap()
            )
        };
        let mut lines = Vec::from_iter(entries.map(|entry| line(&entry.path())));
        lines.sort();
        lines
    }
}

#[test]
fn each_correction_comes_once_and_never_in_the_place_of_work() {
    let desk = Desk(tempfile::TempDir::new().unwrap());
    let beside = |name: &str| json!([{ "path": name, "beside": "puzzles/a.toml" }]);
    desk.write("kit/puzzles/a.toml", "1");
    assert_eq!(desk.fetch(), json!([]));
    desk.write("lessons/puzzles/a.toml", "2");
    assert_eq!((desk.fetch(), desk.puzzles()), (json!([]), vec!["a: 2".into()]));

    desk.write("mine/puzzles/a.toml", "work");
    for version in ["3", "4"] {
        desk.write("lessons/puzzles/a.toml", version);
        assert_eq!(desk.fetch(), beside("puzzles/a (new).toml"));
        assert_eq!(desk.fetch(), json!([]));
    }
    desk.write("lessons/puzzles/a.toml", "5");
    desk.write("mine/puzzles/.ipynb_checkpoints/a (new)-checkpoint.toml", "4");
    assert_eq!(desk.fetch(), beside("puzzles/a (new 2).toml"));
    assert_eq!(desk.puzzles(), ["a (new 2): 5", "a (new): 4", "a: work"]);

    // A file of their own may have the name of a hand-out, and nothing is ever taken back.
    desk.write("mine/puzzles/b.toml", "own");
    desk.write("lessons/puzzles/b.toml", "1");
    desk.fetch();
    fs::remove_file(desk.0.path().join("lessons/puzzles/b.toml")).unwrap();
    fs::remove_file(desk.0.path().join("mine/puzzles/a.toml")).unwrap();
    assert_eq!(desk.fetch(), json!([]));
    assert_eq!(desk.puzzles(), ["a (new 2): 5", "a (new): 4", "a: 5", "b (new): 1", "b: own"]);
}

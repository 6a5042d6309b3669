//! `river hub`, as a teacher and a class meet it.

mod common;

use common::{printed, river};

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

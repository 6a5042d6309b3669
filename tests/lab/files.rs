//! What becomes of the files in the lessons' folder.

use std::{fs, path::Path};

use serde_json::Value;
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::common::{prepared_kit, printed, river, root, succeed};

/// Makes it look as if an earlier release had written `content` as the file `name`.
fn backdate(kit: &Path, name: &str, content: &str) {
    let path = kit.join(".river-kit.json");
    let mut record: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let hash = Sha256::digest(content);
    let digest: String = hash[..12].iter().map(|b| format!("{b:02x}")).collect();
    record[name] = digest.into();
    fs::write(path, record.to_string()).unwrap();
    fs::write(kit.join(name), content).unwrap();
}

#[test]
fn an_upgrade_says_what_it_refreshed_and_never_overwrites_a_students_work() {
    prepared_kit();
    let kit = TempDir::new().unwrap();
    let path = |name| kit.path().join(name);
    let prepare = || succeed(river().args(["lab", "--prepare"]).arg(kit.path()));
    let (alone, edited) = ("notebooks/zh/01-model.ipynb", "notebooks/en/01-model.ipynb");

    fs::write(path("LICENSE"), "here before the kit").unwrap();
    assert!(prepare().contains("Kept, since you changed them:\n  LICENSE\n"));
    assert!(!path("src/bin").exists());

    backdate(kit.path(), alone, "old");
    backdate(kit.path(), edited, "old");
    fs::write(path(edited), "my answers").unwrap();
    let report = prepare();
    assert!(report.contains(&format!("Refreshed:\n  {alone}\n")));
    assert!(report.contains(&format!("run again):\n  {edited}\n")));
    assert!(!report.contains("Compiling"), "the cache went cold");
    let read = |path| fs::read_to_string(path).unwrap();
    assert_eq!(read(path(alone)), read(root().join(alone)));
    assert_eq!(read(path(edited)), "my answers");
    assert_eq!(read(path("LICENSE")), "here before the kit");

    fs::rename(path(edited), path("mine.ipynb")).unwrap();
    prepare();
    assert_eq!(read(path(edited)), read(root().join(edited)));
    assert_eq!(read(path("mine.ipynb")), "my answers");
}

#[test]
fn a_folder_of_a_persons_own_files_gains_one_folder_and_no_more() {
    prepared_kit();
    let documents = TempDir::new().unwrap();
    fs::write(documents.path().join("essay.txt"), "mine").unwrap();
    let report = succeed(river().args(["lab", "--prepare"]).arg(documents.path()));
    assert!(report.contains("the lessons go in river-lessons inside it"));
    assert_eq!(fs::read_dir(&documents).unwrap().count(), 2);
    assert!(documents.path().join("river-lessons/notebooks/zh/01-model.ipynb").exists());
}

#[test]
fn a_file_or_another_project_is_refused_before_anything_is_installed() {
    let folder = TempDir::new().unwrap();
    let manifest = folder.path().join("Cargo.toml");
    fs::write(&manifest, "[package]\nname = \"homework\"").unwrap();
    for (dir, cause) in [(&*manifest, "is a file"), (folder.path(), "another Rust project")] {
        let mut lab = river();
        lab.env("RIVER_HOME", folder.path().join("home"));
        let output = lab.args(["lab", "--prepare"]).arg(dir).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(printed(&output).contains(cause));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

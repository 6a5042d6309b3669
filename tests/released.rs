//! What students have from past releases goes on working: their lessons, and their folders.

mod common;

use std::{fs, path::Path};

use itertools::Itertools;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use common::notebook::{FIRST_CELL, code_cells, has_tag, lessons, run_cells, text};

/// Never edit these: they are the released code cells, each exercise with its released `answer`.
const RELEASES: [&str; 2] = ["tests/stored/lessons-0.1.0", "tests/stored/lessons-2a0cf1a"];

/// The values that the lessons show through `Debug`. Every other must go on showing itself.
const PLAIN_VALUES: &str = stringify! {
    trait Plain: std::fmt::Debug {
        fn evcxr_display(&self) {
            println!("{self:?}");
        }
    }
    impl Plain for &bool {}
    impl Plain for &usize {}
    impl Plain for &Vector {}
    impl<T: std::fmt::Debug> Plain for &Vec<T> {}
};

/// A cell as statements. Its value, if it has one, begins on the last line that is not
/// indented and closes no bracket, and is shown.
fn statements(cell: &Value, answered: bool) -> String {
    let code = text(cell.get("answer").filter(|_| answered).unwrap_or(&cell["source"]));
    if has_tag(cell, "check") {
        let mark = if answered { '✓' } else { '○' };
        return format!(
            r#"let report = {code};
            assert!(report.to_string().starts_with('{mark}'), "{code}: {{report}}");
            report.evcxr_display();"#
        );
    }
    if code.trim_end().ends_with([';', '}']) {
        return code;
    }
    let mut lines = code.match_indices('\n').map(|(end, _)| end + 1);
    let start = lines.rfind(|&start| !code[start..].starts_with([' ', '}', ')', ']']));
    let (before, value) = code.split_at(start.unwrap_or(0));
    format!("{before}(&({value})).evcxr_display();")
}

/// A lesson as one block.
fn block(path: &Path, answered: bool) -> String {
    let cells = code_cells(path);
    let first = text(&cells[0]["source"]);
    let imports = first.strip_prefix(FIRST_CELL).expect("a lesson begins by loading the library");
    let code = cells[1..].iter().map(|cell| statements(cell, answered)).join("\n");
    format!("{{{imports}\n{code}\n}};")
}

/// The kernel takes a second or more for a cell, so a lesson's blocks for both languages, with
/// starters and with answers, are joined into one cell.
#[test]
fn the_released_lessons_run_with_their_starters_and_with_their_answers() {
    let joined = RELEASES.into_iter().flat_map(|release| {
        let [zh, en] =
            ["zh", "en"].map(|language| lessons(&common::root().join(release), language));
        zh.into_iter().zip_eq(en).map(move |(zh, en)| {
            let runs = [&zh, &en].into_iter().cartesian_product([false, true]);
            let blocks = runs.map(|(path, answered)| block(path, answered)).join("\n");
            format!("// {release}: {}\n{blocks}", en.file_name().unwrap().display())
        })
    });
    run_cells("released", [PLAIN_VALUES.to_owned()].into_iter().chain(joined));
}

/// A lessons' folder and its record, from a release whose library was laid out otherwise.
fn older_kit(files: &[(&str, &str)]) -> TempDir {
    let (kit, mut record) = (TempDir::new().unwrap(), Map::new());
    for &(name, content) in files {
        let path = kit.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        let digest = format!("{:02x}", Sha256::digest(content)[..12].iter().format(""));
        record.insert(name.to_owned(), digest.into());
    }
    fs::write(kit.path().join(".river-kit.json"), Value::from(record).to_string()).unwrap();
    kit
}

/// `--prepare` succeeds only if the folder's library compiles.
#[test]
fn an_upgrade_waits_for_a_changed_library_and_then_leaves_nothing_stale() {
    common::prepared_kit();
    let (lesson, library) =
        ("notebooks/en/01-model.ipynb", "mod files; mod old; pub mod prelude {}");
    let kit = older_kit(&[
        ("Cargo.toml", "package = { name = 'river-crossing', edition = '2024' }"),
        ("src/lib.rs", library),
        // Either of these would clash with today's `x/mod.rs`.
        ("src/files.rs", ""),
        ("src/model.rs", ""),
        ("src/old/mod.rs", ""),
        (lesson, "old"),
    ]);
    let path = |name| kit.path().join(name);
    let read = |name| fs::read_to_string(path(name)).unwrap();
    let prepare = || common::succeed(common::river().args(["lab", "--prepare"]).arg(kit.path()));

    fs::write(path("src/files.rs"), "// mine").unwrap();
    assert!(prepare().contains("run again):\n  src/files.rs\n"));
    assert_eq!(["src/files.rs", "src/lib.rs", lesson].map(read), ["// mine", library, "old"]);
    assert!(!path("src/files").exists() && !path("notebooks/zh").exists());

    fs::remove_file(path(lesson)).unwrap();
    prepare();
    assert_eq!(read(lesson), fs::read_to_string(common::root().join(lesson)).unwrap());

    fs::rename(path("src/files.rs"), path("src/mine.rs")).unwrap();
    assert!(prepare().contains("Refreshed:\n  Cargo.toml\n  src/lib.rs\n"));
    assert!(path("src/files/mod.rs").exists() && !path("src/old").exists());
    assert_eq!(read("src/mine.rs"), "// mine");
}

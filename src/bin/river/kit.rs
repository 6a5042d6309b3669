//! The lessons and the library's source, carried in the binary and unpacked for a student.

use std::{fs, io, path::Path};

use include_dir::{Dir, DirEntry, include_dir};
use itertools::Itertools;
use toml::{Table, Value};

use crate::ledger::Ledger;
pub use crate::ledger::{digest, write};

/// The ledger of a lessons' folder.
pub const RECORD: &str = ".river-kit.json";

/// The versions of the crates that this release was tested with.
pub const LOCK: &str = include_str!("../../../Cargo.lock");

/// Each file's path, with `/` between its parts, and its content.
pub type Files = Vec<(String, &'static [u8])>;

/// The lessons, and all that their `:dep` line needs but the manifest.
pub fn files() -> Files {
    static NOTEBOOKS: Dir = include_dir!("$CARGO_MANIFEST_DIR/notebooks");
    static PUZZLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/puzzles");
    static SRC: Dir = include_dir!("$CARGO_MANIFEST_DIR/src");
    let folders = [("notebooks/", &NOTEBOOKS), ("puzzles/", &PUZZLES), ("src/", &SRC)];
    let mut files: Files = vec![("LICENSE".to_owned(), include_bytes!("../../../LICENSE"))];
    files.extend(folders.into_iter().flat_map(|(prefix, dir)| embedded(prefix, dir)));
    // A lesson that was run in the checkout may have saved a file beside itself.
    let is_stray = |name: &str| name.starts_with("notebooks/") && !name.ends_with(".ipynb");
    files.retain(|(name, _)| !name.starts_with("src/bin/") && !is_stray(name));
    files
}

/// The visible files in and below `dir`, with `prefix` before each path.
pub fn embedded(prefix: &str, dir: &'static Dir) -> Files {
    let name = |entry: &DirEntry| format!("{prefix}{}", entry.path().display());
    let visible = dir.entries().iter().filter(|entry| !format!("/{}", name(entry)).contains("/."));
    let within = |entry: &'static DirEntry| match entry {
        DirEntry::Dir(dir) => embedded(prefix, dir),
        DirEntry::File(file) => vec![(name(entry), file.contents())],
    };
    visible.flat_map(within).collect()
}

/// What unpacking found already in the folder.
#[derive(Debug, Default, PartialEq)]
pub struct Unpacked {
    /// Left alone by the student, and now brought up to this release.
    pub refreshed: Vec<String>,
    /// Changed by the student, and the same in this release as before.
    pub kept: Vec<String>,
    /// Changed by the student, so that this release's newer version was not written. A file of the
    /// library holds back the whole release.
    pub outdated: Vec<String>,
}

/// Writes the kit into `dir`, never over a file that it did not write or that has changed since.
pub fn unpack(dir: &Path) -> io::Result<Unpacked> {
    let manifest = manifest();
    unpack_files(
        dir,
        &[vec![("Cargo.toml".to_owned(), manifest.as_bytes())], files()].concat(),
        |_| false,
    )
}

/// Whether `dir` holds some other Rust package, which the lessons' `:dep` line would then find.
pub fn holds_another_package(dir: &Path) -> bool {
    let manifest = fs::read_to_string(dir.join("Cargo.toml"));
    let is_ours = |text: &str| text.contains(concat!('"', env!("CARGO_PKG_NAME"), '"'));
    !dir.join(RECORD).exists() && manifest.is_ok_and(|text| !is_ours(&text))
}

/// The `Cargo.toml` of the library alone. It is cut from the parsed manifest, because
/// `cargo package` rewrites the text and lists targets whose sources are not unpacked.
pub fn manifest() -> String {
    let whole: Table =
        include_str!("../../../Cargo.toml").parse().expect("cargo has parsed this manifest");
    let section = |name: &str, keep: fn(&str, &Value) -> bool| {
        let mut table = whole[name].as_table().cloned().unwrap_or_default();
        table.retain(|key, value| keep(key, value));
        (name.to_owned(), Value::Table(table))
    };
    let dependencies = section("dependencies", |_, value| value.get("optional").is_none());
    let pins = dependencies.1.as_table().map(|table| crate::pins::table(LOCK, table));
    Table::from_iter([
        section("package", |key, _| {
            ["name", "version", "edition", "rust-version", "license"].contains(&key)
        }),
        dependencies,
        ("target".to_owned(), Value::Table(pins.unwrap_or_default())),
        // Without this, a folder inside someone's workspace would have to be a member of it.
        ("workspace".to_owned(), Value::Table(Table::new())),
    ])
    .to_string()
}

/// Like [`unpack`], for any files. One that is `optional` and was deleted stays so, until there is
/// a newer version of it.
pub fn unpack_files(
    dir: &Path,
    files: &[(String, &[u8])],
    optional: impl Fn(&str) -> bool,
) -> io::Result<Unpacked> {
    let mut ledger = Ledger::open(dir, RECORD)?;
    let is_dropped = |name: &&str| files.iter().all(|(kept, _)| kept != name);
    let dropped = ledger.names().filter(is_dropped).map(String::from).collect_vec();
    let mut report = Unpacked { outdated: holding_back(&ledger, files), ..Unpacked::default() };
    let is_held = !report.outdated.is_empty();

    for (name, content) in files {
        let (found, written, new) = (ledger.found(name), ledger.written(name), digest(content));
        match found {
            // A lesson that was deleted, so as to begin it afresh, still comes back.
            _ if is_held && (found.is_some() || written.is_none() || is_library(name)) => continue,
            None if optional(name) && written == Some(&new) => continue,
            None => write(&dir.join(name), content)?,
            Some(found) if found == new => {}
            _ if !ledger.is_users(name) => {
                write(&dir.join(name), content)?;
                report.refreshed.push(name.clone());
            }
            _ if written.is_some_and(|old| old != new) => {
                report.outdated.push(name.clone());
                continue;
            }
            _ => report.kept.push(name.clone()),
        }
        ledger.enter(name, content, None);
    }
    if !is_held {
        dropped.iter().try_for_each(|name| ledger.remove(name))?;
    }
    ledger.save()?;
    Ok(report)
}

/// Whether a file of the kit is part of the library, rather than of the lessons.
pub fn is_library(name: &str) -> bool {
    name == "Cargo.toml" || name.starts_with("src/")
}

/// The library's files that the student has changed, if `files` hold another library. Parts of
/// two releases need not compile together, nor new lessons with an old library, so all must wait.
fn holding_back(ledger: &Ledger, files: &[(String, &[u8])]) -> Vec<String> {
    let new = |name: &str| Some(digest(files.iter().find(|(new, _)| new == name)?.1));
    let library = || ledger.names().filter(|name| is_library(name));
    let is_upgrade = library().any(|name| ledger.written(name) != new(name).as_deref());
    let is_changed = |name: &&str| ledger.is_users(name) && ledger.found(name) != new(name);
    library().filter(|name| is_upgrade && is_changed(name)).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn release(dir: &Path, files: &[(&str, &str)]) -> Unpacked {
        let files: Vec<_> = files.iter().map(|(n, c)| (n.to_string(), c.as_bytes())).collect();
        unpack_files(dir, &files, |_| false).unwrap()
    }

    fn read(dir: &Path, name: &str) -> Option<String> {
        fs::read_to_string(dir.join(name)).ok()
    }

    #[test]
    fn an_upgrade_refreshes_what_was_left_alone_and_keeps_what_was_changed() {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path();
        release(dir, &[("a/alone", "1"), ("both", "1"), ("edited", "1")]);
        fs::write(dir.join("both"), "mine").unwrap();
        fs::write(dir.join("edited"), "mine").unwrap();

        let next = [("a/alone", "2"), ("both", "2"), ("edited", "1")];
        let mut expected = Unpacked {
            refreshed: vec!["a/alone".into()],
            kept: vec!["edited".into()],
            outdated: vec!["both".into()],
        };
        assert_eq!(release(dir, &next), expected);
        expected.refreshed.clear();
        assert_eq!(release(dir, &next), expected);
        let contents = next.map(|(name, _)| read(dir, name).unwrap());
        assert_eq!(contents, ["2", "mine", "mine"]);
    }

    #[test]
    fn a_file_dropped_from_the_kit_goes_only_if_it_was_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path();
        release(dir, &[("alone", "1"), ("edited", "1")]);
        fs::write(dir.join("edited"), "mine").unwrap();
        release(dir, &[]);
        assert_eq!(read(dir, "alone"), None);
        assert_eq!(read(dir, "edited").unwrap(), "mine");
    }

    #[test]
    fn with_a_damaged_record_nothing_is_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path();
        release(dir, &[("file", "1")]);
        fs::write(dir.join(RECORD), "{ half").unwrap();
        assert_eq!(release(dir, &[("file", "2")]).kept, ["file"]);
        assert_eq!(read(dir, "file").unwrap(), "1");
    }

    #[test]
    fn a_record_cannot_have_a_file_outside_the_folder_removed() {
        let folder = tempfile::tempdir().unwrap();
        let dir = folder.path().join("kit");
        fs::write(folder.path().join("outside"), "1").unwrap();
        let record = format!(r#"{{ "../outside": "{}" }}"#, digest("1"));
        write(&dir.join(RECORD), record).unwrap();
        release(&dir, &[]);
        assert_eq!(read(folder.path(), "outside").unwrap(), "1");
    }
}

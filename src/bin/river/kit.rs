//! The lessons and the library's source, carried in the binary and unpacked for a student.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, Read, Seek, Write},
    path::{Component, Path},
};

use sha2::{Digest, Sha256};
use toml::{Table, Value};

/// Each file's path from the kit's root, with `/` between its parts, and its content.
pub const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/kit.rs"));

/// Maps each unpacked path to the digest of what was written there. A file that still has that
/// digest is one that the student left alone.
pub const RECORD: &str = ".river-kit.json";

/// The versions of the crates that this release was tested with.
pub const LOCK: &str = include_str!("../../../Cargo.lock");

/// What unpacking found already in the folder.
#[derive(Debug, Default, PartialEq)]
pub struct Unpacked {
    /// Left alone by the student, and now brought up to this release.
    pub refreshed: Vec<String>,
    /// Changed by the student, and the same in this release as before.
    pub kept: Vec<String>,
    /// Changed by the student, so that this release's newer version was not written.
    pub outdated: Vec<String>,
}

/// Writes the kit into `dir`, never over a file that it did not write or that has changed since.
pub fn unpack(dir: &Path) -> io::Result<Unpacked> {
    let manifest = manifest();
    let mut files = vec![("Cargo.toml", manifest.as_bytes())];
    files.extend(FILES);
    unpack_files(dir, &files)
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

/// A name for some bytes that stays the same in every release.
pub fn digest(bytes: impl AsRef<[u8]>) -> String {
    let hash = Sha256::digest(bytes);
    hash[..12].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Makes `path` hold `content`, so that neither a reader nor an interrupt meets half a file.
/// A file that is already right keeps its date, which spares cargo a rebuild.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
    if fs::read(path).is_ok_and(|old| old == content.as_ref()) {
        return Ok(());
    }
    let draft = path.with_file_name(format!(".river-draft-{}", std::process::id()));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(&draft, content)?;
    fs::rename(draft, path)
}

/// Like [`unpack`], for any files.
pub fn unpack_files(dir: &Path, files: &[(&str, &[u8])]) -> io::Result<Unpacked> {
    fs::create_dir_all(dir)?;
    let mut record = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(dir.join(RECORD))?;
    record.lock()?;
    let mut text = Vec::new();
    record.read_to_end(&mut text)?;
    // With the record lost, every file that differs counts as the student's: the safe side.
    let mut before: BTreeMap<String, String> = serde_json::from_slice(&text).unwrap_or_default();

    let mut after = BTreeMap::new();
    let mut report = Unpacked::default();
    for &(name, content) in files {
        let (path, new) = (dir.join(name), digest(content));
        let written = before.remove(name);
        let mut base = Some(new.clone());
        match digest_of_file(&path)? {
            None => write(&path, content)?,
            Some(found) if found == new => {}
            found if found == written => {
                write(&path, content)?;
                report.refreshed.push(name.to_owned());
            }
            _ if written.as_ref().is_some_and(|old| *old != new) => {
                base = written;
                report.outdated.push(name.to_owned());
            }
            _ => report.kept.push(name.to_owned()),
        }
        after.insert(name, base);
    }

    // What is left of the old record is no longer part of the kit.
    for (name, written) in before {
        let inside = Path::new(&name).components().all(|part| matches!(part, Component::Normal(_)));
        if inside && digest_of_file(&dir.join(&name))? == Some(written) {
            fs::remove_file(dir.join(name))?;
        }
    }

    record.rewind()?;
    record.set_len(0)?;
    record.write_all(&serde_json::to_vec_pretty(&after)?)?;
    Ok(report)
}

fn digest_of_file(path: &Path) -> io::Result<Option<String>> {
    match fs::read(path) {
        Ok(content) => Ok(Some(digest(content))),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => {
            let message = format!("{}: {error}", path.display());
            Err(io::Error::new(error.kind(), message))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn release(dir: &Path, files: &[(&str, &str)]) -> Unpacked {
        let files: Vec<_> = files.iter().map(|(n, c)| (*n, c.as_bytes())).collect();
        unpack_files(dir, &files).unwrap()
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

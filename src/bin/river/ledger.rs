//! The record of what `river` wrote into a folder, which tells its own files from a user's work.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io,
    path::{Component, Path, PathBuf},
};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const DRAFT: &str = ".river-draft-";

/// The digest of what was written, and a page's title if it has one.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Entry {
    Plain(String),
    Page {
        digest: String,
        title: Option<String>,
        /// While a file is being replaced, the digest of what it held.
        #[serde(skip_serializing_if = "Option::is_none")]
        replaces: Option<String>,
    },
}

/// A folder's record. Other processes wait for it until it is dropped.
///
/// A file's name is its path from the folder, with `/` between the parts.
pub struct Ledger {
    dir: PathBuf,
    file: PathBuf,
    entries: BTreeMap<String, Entry>,
    _lock: File,
}

impl Ledger {
    /// Reads the record `name` in `dir`. With that lost, every file is the user's: the safe side.
    pub fn open(dir: &Path, name: &str) -> io::Result<Self> {
        fs::create_dir_all(dir)?;
        let file = dir.join(name);
        let lock = File::create(file.with_extension("lock"))?;
        lock.lock()?;
        let entries = serde_json::from_slice(&fs::read(&file).unwrap_or_default());
        Ok(Self { dir: dir.to_owned(), file, entries: entries.unwrap_or_default(), _lock: lock })
    }

    /// The files on record, without any that a damaged record places outside the folder.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let is_inside =
            |name: &&str| Path::new(name).components().all(|c| matches!(c, Component::Normal(_)));
        self.entries.keys().map(String::as_str).filter(is_inside)
    }

    /// The title on record for a page.
    pub fn title(&self, name: &str) -> Option<&str> {
        let Entry::Page { title, .. } = self.entries.get(name)? else { return None };
        title.as_deref()
    }

    /// The digest of what was last written as `name`.
    pub fn written(&self, name: &str) -> Option<&str> {
        let (Entry::Plain(digest) | Entry::Page { digest, .. }) = self.entries.get(name)?;
        Some(digest)
    }

    /// The digest of what is there now, if anything is. What cannot be read matches no digest.
    pub fn found(&self, name: &str) -> Option<String> {
        let path = self.dir.join(name);
        path.symlink_metadata().ok()?;
        Some(fs::read(path).map(digest).unwrap_or_default())
    }

    /// Whether `name` holds anything but what was last written there.
    pub fn is_users(&self, name: &str) -> bool {
        let replaced = match self.entries.get(name) {
            Some(Entry::Page { replaces, .. }) => replaces.as_deref(),
            _ => None,
        };
        self.found(name)
            .is_some_and(|found| ![self.written(name), replaced].contains(&Some(&found)))
    }

    /// Notes that `content` is what belongs in `name`.
    pub fn enter(&mut self, name: &str, content: &[u8], title: Option<String>) {
        let digest = digest(content);
        let entry = match title {
            Some(_) => Entry::Page { digest, title, replaces: None },
            None => Entry::Plain(digest),
        };
        self.entries.insert(name.to_owned(), entry);
    }

    /// Notes that `content` is about to replace a file that is not the user's. Once that is saved,
    /// the file is known as ours wherever the work is stopped.
    pub fn announce(&mut self, name: &str, content: &[u8], title: Option<String>) {
        let entry = Entry::Page { digest: digest(content), title, replaces: self.found(name) };
        self.entries.insert(name.to_owned(), entry);
    }

    /// Removes the half-written files that a process which was killed left among ours.
    pub fn sweep(&self) {
        let folders = self.names().filter_map(|name| Path::new(name).parent()).unique();
        let entries = folders.filter_map(|folder| fs::read_dir(self.dir.join(folder)).ok());
        for entry in entries.flatten().flatten() {
            if entry.file_name().to_string_lossy().starts_with(DRAFT) {
                let _ = fs::remove_file(entry.path());
            }
        }
    }

    /// Strikes `name` off. Unless it is the user's, it goes, with the folders that this empties.
    pub fn remove(&mut self, name: &str) -> io::Result<()> {
        if self.found(name).is_some() && !self.is_users(name) {
            fs::remove_file(self.dir.join(name))?;
            let mut folders = Path::new(name).ancestors().skip(1);
            folders.all(|folder| fs::remove_dir(self.dir.join(folder)).is_ok());
        }
        self.entries.remove(name);
        Ok(())
    }

    /// Stores the record.
    pub fn save(&self) -> io::Result<()> {
        write(&self.file, serde_json::to_vec_pretty(&self.entries)?)
    }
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
    let draft = path.with_file_name(format!("{DRAFT}{}", std::process::id()));
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let written = fs::write(&draft, content).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| _ = fs::remove_file(&draft))
}

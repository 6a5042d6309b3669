//! The exported folder, and the record of which files in it are the export's own.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use river_crossing::Language;
use serde::{Deserialize, Serialize};

use crate::{
    failure::{Failure, cannot_write, refuse_file},
    kit,
};

const RECORD: &str = ".river-export.json";
const LOCK: &str = ".river-export.lock";

/// A file to be written.
pub struct File {
    /// From the folder's root, with `/` between its parts.
    pub path: String,
    /// What the front pages call it. They leave out a file that has none.
    pub title: Option<String>,
    pub content: String,
}

#[derive(Serialize, Deserialize)]
struct Written {
    digest: String,
    title: Option<String>,
}

/// A folder that is being exported to.
pub struct Folder {
    dir: PathBuf,
    record: BTreeMap<String, Written>,
    language: Language,
}

impl Folder {
    /// Reads the record of earlier exports, if there is one. Nothing is written yet.
    pub fn open(dir: &Path, language: Language) -> Result<Self, Failure> {
        refuse_file(dir, language)?;
        Ok(Self { dir: dir.to_owned(), record: read_record(dir), language })
    }

    /// Keeps other exports from writing until the file is dropped, and learns what they wrote: a
    /// teacher may add a worksheet while the lessons run.
    pub fn lock(&mut self) -> Result<fs::File, Failure> {
        let file = fs::File::create(self.dir.join(LOCK));
        let file = file.and_then(|file| file.lock().map(|()| file));
        self.record = read_record(&self.dir);
        file.map_err(cannot_write(&self.dir, self.language))
    }

    /// The path and title of each page that an export wrote and that is still there.
    pub fn pages(&self) -> impl Iterator<Item = (&str, &str)> {
        let present = self.record.iter().filter(|(path, _)| self.dir.join(path).is_file());
        present.filter_map(|(path, written)| Some((path.as_str(), written.title.as_deref()?)))
    }

    /// Fails if one of `paths` holds anything but what an export left there.
    pub fn refuse_foreign(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Failure> {
        let foreign = paths.into_iter().filter(|path| self.is_foreign(path.as_ref()));
        let list =
            foreign.map(|path| format!("\n  {}", self.dir.join(path.as_ref()).display())).join("");
        if list.is_empty() {
            return Ok(());
        }
        Err(Failure::Input(say!(
            self.language,
            "以下文件不是 river export 写的，或者后来改动过，不能覆盖。请把它们移走，或另选一个文件夹：{list}",
            "these files were not written by river export, or have changed since, and will not be overwritten. Move them away, or choose another folder:{list}"
        )))
    }

    fn is_foreign(&self, path: &str) -> bool {
        match fs::read(self.dir.join(path)) {
            Ok(found) => self.record.get(path).is_none_or(|old| old.digest != kit::digest(found)),
            Err(_) => self.dir.join(path).symlink_metadata().is_ok(),
        }
    }

    /// Writes all of `files` or, if one would replace a foreign file, none.
    pub fn write(&mut self, files: Vec<File>) -> Result<(), Failure> {
        self.refuse_foreign(files.iter().map(|file| &file.path))?;
        for File { path, title, content } in files {
            let place = self.dir.join(&path);
            kit::write(&place, &content).map_err(cannot_write(&place, self.language))?;
            self.record.insert(path, Written { digest: kit::digest(content), title });
            // After each file, so that an export which was stopped can be run again.
            self.save_record().map_err(cannot_write(&self.dir, self.language))?;
        }
        Ok(())
    }

    fn save_record(&self) -> io::Result<()> {
        kit::write(&self.dir.join(RECORD), serde_json::to_vec_pretty(&self.record)?)
    }
}

/// With the record lost, every file counts as the teacher's: the safe side.
fn read_record(dir: &Path) -> BTreeMap<String, Written> {
    serde_json::from_slice(&fs::read(dir.join(RECORD)).unwrap_or_default()).unwrap_or_default()
}

/// The names, without their ending, of the visible files in `dir` that end in `ending`.
pub fn stems(dir: &Path, ending: &str) -> Vec<String> {
    let names = fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let stems = names.filter_map(|name| Some(name.to_str()?.strip_suffix(ending)?.to_owned()));
    stems.filter(|stem| !stem.starts_with('.')).sorted().collect()
}

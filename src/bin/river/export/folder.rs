//! The exported folder, in which the export replaces only its own files.

use std::{fs, path::Path};

use itertools::Itertools;
use river_crossing::Language;

use crate::{
    failure::{Failure, cannot_write},
    ledger::{self, Ledger},
};

const RECORD: &str = ".river-export.json";
/// Where `river lab`, run in the students' folder, looks for its lessons.
pub const NOTEBOOKS: &str = "students/river-lessons/";
pub const LANGUAGES: [Language; 2] = [Language::Zh, Language::En];

/// A file to be written.
pub struct File {
    /// From the folder's root, with `/` between its parts.
    pub path: String,
    /// What the front pages call it. They leave out a file that has none.
    pub title: Option<String>,
    pub content: Vec<u8>,
}

/// A folder that is being exported to.
pub struct Folder<'a> {
    dir: &'a Path,
    ledger: Ledger,
    language: Language,
}

impl<'a> Folder<'a> {
    /// Learns what other exports wrote, and keeps them waiting until this is dropped. Drop it soon:
    /// a teacher may add a worksheet while the lessons run.
    pub fn lock(dir: &'a Path, language: Language) -> Result<Self, Failure> {
        let ledger = Ledger::open(dir, RECORD).map_err(cannot_write(dir, language))?;
        Ok(Self { dir, ledger, language })
    }

    /// The path and title of each page that an export wrote and that is still there.
    pub fn pages(&self) -> impl Iterator<Item = (&str, &str)> {
        let present = self.ledger.names().filter(|path| self.dir.join(path).is_file());
        present.filter_map(|path| Some((path, self.ledger.title(path)?)))
    }

    /// Whether an export has written anything into `folder`.
    pub fn holds(&self, folder: &str) -> bool {
        self.ledger.names().any(|name| name.starts_with(folder))
    }

    /// Fails if one of `paths` holds anything but what an export left there.
    pub fn refuse_foreign(
        &self,
        paths: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<(), Failure> {
        let foreign = paths.into_iter().filter(|path| self.ledger.is_users(path.as_ref()));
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

    /// Writes all of `files` or, if one would replace a foreign file, none.
    pub fn write(&mut self, files: Vec<File>) -> Result<(), Failure> {
        self.refuse_foreign(files.iter().map(|file| &file.path))?;
        for File { path, title, content } in &files {
            self.ledger.announce(path, content, title.clone());
        }
        self.save()?;
        self.ledger.sweep();
        for File { path, title, content } in files {
            let place = self.dir.join(&path);
            ledger::write(&place, &content).map_err(cannot_write(&place, self.language))?;
            self.ledger.enter(&path, &content, title);
        }
        self.save()
    }

    /// Removes what earlier exports wrote in these folders, other than `current`. A file that has
    /// changed since is left, with a word.
    pub fn withdraw(&mut self, folders: &[String], current: &[String]) -> Result<(), Failure> {
        let is_old = |name: &String| {
            folders.iter().any(|folder| name.starts_with(folder)) && !current.contains(name)
        };
        for name in self.ledger.names().map(String::from).filter(is_old).collect_vec() {
            let place = self.dir.join(&name);
            if self.ledger.is_users(&name) {
                let place = place.display();
                let notice = say!(
                    self.language,
                    "{place} 的来源已经没有了，但你改动过它，所以没有删除",
                    "{place} has lost its source, but stays, since you changed it"
                );
                eprintln!("river: {notice}");
            }
            self.ledger.remove(&name).map_err(cannot_write(&place, self.language))?;
        }
        self.save()
    }

    fn save(&self) -> Result<(), Failure> {
        self.ledger.save().map_err(cannot_write(self.dir, self.language))
    }
}

/// The languages in which `dir` has pages, or both if it has none.
pub fn languages(dir: &Path) -> Vec<Language> {
    let has = |language: &Language| dir.join("students").join(language.code()).is_dir();
    let present = LANGUAGES.into_iter().filter(has).collect_vec();
    if present.is_empty() { LANGUAGES.into() } else { present }
}

/// The names, without their ending, of the visible files in `dir` that end in `ending`.
pub fn stems(dir: &Path, ending: &str) -> Vec<String> {
    let names = fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.file_name());
    let stems = names.filter_map(|name| Some(name.to_str()?.strip_suffix(ending)?.to_owned()));
    stems.filter(|stem| !stem.starts_with('.')).sorted().collect()
}

//! Finds the students' notebooks in a folder, however they were handed in.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use river_crossing::Language;
use serde::Serialize;
use walkdir::{DirEntry, WalkDir};

use crate::{failure::printable, ipynb::Notebook};

/// Several times a lesson with all its players.
const MOST_BYTES: u64 = 64 << 20;

/// A file, or a student's folder, that could not be marked.
#[derive(Serialize)]
pub struct Skipped {
    /// From the folder that is marked, with `/` between its parts.
    pub file: String,
    pub reason: String,
}

/// The folder that is marked.
pub struct Submissions<'a> {
    root: &'a Path,
    language: Language,
    /// Each student's notebooks.
    pub students: BTreeMap<String, Vec<PathBuf>>,
    pub skipped: Vec<Skipped>,
}

/// A notebook's name without its ending, which a chat or a browser may have added to.
fn stem(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy();
    Some(pattern!(r"(?is)^(.+?)(\.ipynb)+(\.txt|\.json)?$").captures(&name)?[1].to_owned())
}

/// Jupyter's checkpoints, and what macOS adds to an archive.
fn is_clutter(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() > 0 && (name.starts_with('.') || name == "__MACOSX")
}

impl<'a> Submissions<'a> {
    /// A student is a folder in `root`, or a notebook there.
    pub fn find(root: &'a Path, language: Language) -> Self {
        let mut found = Self { root, language, students: BTreeMap::new(), skipped: Vec::new() };
        let mut folders = Vec::new();
        let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().min_depth(1);
        for entry in walk.into_iter().filter_entry(|entry| !is_clutter(entry)) {
            match entry {
                Ok(entry) if !entry.file_type().is_dir() => found.add(entry.path()),
                Ok(entry) => folders.extend((entry.depth() == 1).then(|| entry.into_path())),
                Err(error) => {
                    let reason = error.io_error().map_or(error.to_string(), ToString::to_string);
                    found.skip(error.path().unwrap_or(root), reason);
                }
            }
        }
        for folder in folders {
            let name = folder.file_name().unwrap_or_default().to_string_lossy();
            let is_listed = |skipped: &Skipped| Path::new(&skipped.file).starts_with(&*name);
            if !found.students.contains_key(&*name) && !found.skipped.iter().any(is_listed) {
                found.skip(
                    &folder,
                    say!(language, "这个文件夹里没有笔记本", "this folder holds no notebook"),
                );
            }
        }
        found
    }

    fn add(&mut self, path: &Path) {
        let Some(stem) = stem(path) else {
            if pattern!(r"(?i)\.(zip|rar|7z|tar|gz)$").is_match(&path.to_string_lossy()) {
                self.skip(
                    path,
                    say!(
                        self.language,
                        "这是压缩包，请先解压",
                        "it is an archive: unpack it first"
                    ),
                );
            }
            // At the top, such a file is most likely a student's work in the wrong form.
            let is_work = pattern!(r"(?i)\.(html?|rs|cpp|pdf|docx?)$|^[^.]*$");
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if path.parent() == Some(self.root) && is_work.is_match(&name) {
                self.skip(
                    path,
                    say!(self.language, "不是笔记本（.ipynb）", "it is not a notebook (.ipynb)"),
                );
            }
            return;
        };
        // A checkpoint is an older copy, and counts only if its notebook is not there.
        let original = stem.strip_suffix("-checkpoint");
        if original.is_some_and(|stem| path.with_file_name(format!("{stem}.ipynb")).exists()) {
            return;
        }
        let folder =
            path.strip_prefix(self.root).ok().and_then(|path| path.parent()?.iter().next());
        let name = folder.map_or(original.unwrap_or(&stem).into(), |name| name.to_string_lossy());
        self.students.entry(name.into()).or_default().push(path.to_owned());
    }

    /// Lists a file as one that could not be marked.
    pub fn skip(&mut self, path: &Path, reason: String) {
        let file = path.strip_prefix(self.root).unwrap_or(path).to_string_lossy();
        let file = file.replace(std::path::MAIN_SEPARATOR, "/");
        self.skipped.push(Skipped { file, reason: printable(&reason) });
    }
}

/// Reads a notebook, or says why it cannot be read.
pub fn read(path: &Path, language: Language) -> Result<Notebook, String> {
    let file = fs::metadata(path).map_err(|error| error.to_string())?;
    if !file.is_file() || file.len() > MOST_BYTES {
        let most = MOST_BYTES >> 20;
        return Err(say!(
            language,
            "不是普通文件，或者超过了 {most} MB",
            "it is no ordinary file, or is over {most} MB"
        ));
    }
    Notebook::parse(&fs::read(path).map_err(|error| error.to_string())?, language)
}

//! What a class gets from a teacher's folder of lessons: its notebooks and puzzles.

use std::{fs, io, path::Path};

use river_crossing::Language;
use serde_json::json;
use walkdir::{DirEntry, WalkDir};

use crate::{
    failure::{Failure, cannot_read, printable},
    ipynb::Notebook,
};

/// What each student gets a copy of, besides notebooks at the top. The library comes with `river`.
const FOLDERS: [&str; 2] = ["notebooks", "puzzles"];

/// Each file's path from a kit's root, with `/` between its parts, and its content.
pub type Files = Vec<(String, Vec<u8>)>;

/// Whether a file of a kit is handed out.
pub fn includes(name: &str) -> bool {
    name.split_once('/').map_or(name.ends_with(".ipynb"), |(top, _)| FOLDERS.contains(&top))
}

/// The [`files`] of a folder that a teacher has named, which must have a notebook.
pub fn read(root: &Path, language: Language) -> Result<Files, Failure> {
    let files = files(root, language)?;
    if !files.iter().any(|(name, _)| name.ends_with(".ipynb")) {
        let root = root.display();
        return Err(Failure::Input(say!(
            language,
            "{root} 里没有笔记本。请指定一个文件夹，笔记本直接放在其中，或者放在它的 notebooks 里",
            "{root} has no notebook; name a folder that has one, at its top or under notebooks"
        )));
    }
    Ok(files)
}

/// Reads the files at `root`. Notebooks lose their outputs, whose hints hold the answers, and
/// those with nothing in them are left out.
pub fn files(root: &Path, language: Language) -> Result<Files, Failure> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_other = entry.depth() == 1 && entry.path().is_dir() && !FOLDERS.contains(&&*name);
        entry.depth() == 0 || !(is_other || name.starts_with('.'))
    };
    let mut files = Files::new();
    let entries = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(is_wanted).take_while(|_| root.is_dir()) {
        let path = entry.map_err(io::Error::from).map_err(cannot_read(root, language))?.into_path();
        let name = path.strip_prefix(root).unwrap_or(&path).to_string_lossy();
        let name = name.replace(std::path::MAIN_SEPARATOR, "/");
        if !path.is_file() || !includes(&name) {
            continue;
        }
        let content = fs::read(&path).map_err(cannot_read(&path, language))?;
        if !name.ends_with(".ipynb") {
            files.push((name, content));
        } else if let Some(content) = cleared(content, &path, language)? {
            files.push((name, content));
        }
    }
    Ok(files)
}

/// A notebook without its outputs, unless it is empty. One that has none keeps its very bytes, by
/// which `river lab` knows a lesson as the kit's own.
fn cleared(content: Vec<u8>, path: &Path, language: Language) -> Result<Option<Vec<u8>>, Failure> {
    if content.trim_ascii().is_empty() {
        return Ok(None);
    }
    let Notebook(mut json) = Notebook::parse(&content, language).map_err(|cause| {
        Failure::Input(format!("{}: {cause}", printable(&path.to_string_lossy())))
    })?;
    let before = Notebook(json.clone());
    if before.cells().all(|cell| cell.source().trim().is_empty()) {
        return Ok(None);
    }
    for cell in json["cells"].as_array_mut().into_iter().flatten() {
        if cell["cell_type"] == "code" {
            (cell["outputs"], cell["execution_count"]) = (json!([]), json!(null));
        }
    }
    Ok(Some(if json == before.0 { content } else { format!("{json:#}\n").into() }))
}

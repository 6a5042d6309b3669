//! Runs the lessons in the real kernel, and hands each out as a page and as a notebook.

use std::{
    fs,
    path::{Path, PathBuf},
    process,
};

use river_crossing::Language;

use super::folder::{File, LANGUAGES, NOTEBOOKS};
use super::lesson_page;
use crate::{
    failure::{Failure, cannot_read, cannot_write},
    handout,
    ipynb::Notebook,
    kit,
    lab::{Lab, notebook::Exercises},
};

/// The lessons to export.
pub struct Lessons {
    /// The teacher's own folder of lessons, if not the kit's.
    root: Option<PathBuf>,
    files: handout::Files,
    /// The language of messages.
    language: Language,
}

/// The folders that hold nothing but the lessons in `language`.
pub fn folders(language: Language) -> [String; 2] {
    let code = language.code();
    [format!("students/{code}/lessons/"), format!("{NOTEBOOKS}notebooks/{code}/")]
}

/// The language and the name of a notebook that gets a page, by its path in a kit.
fn lesson(path: &str) -> Option<(Language, &str)> {
    let (code, name) = path.strip_prefix("notebooks/")?.strip_suffix(".ipynb")?.split_once('/')?;
    let language = LANGUAGES.into_iter().find(|language| language.code() == code)?;
    (!name.contains('/')).then_some((language, name))
}

fn page_path(language: Language, name: &str) -> String {
    format!("{}{name}.html", folders(language)[0])
}

impl Lessons {
    /// Reads the lessons in `languages`: those at `root`, or else the kit's own.
    pub fn find(
        root: Option<&Path>,
        languages: &[Language],
        language: Language,
    ) -> Result<Self, Failure> {
        let own = kit::files().into_iter().filter(|(name, _)| handout::includes(name));
        let mut files = match root {
            Some(root) => handout::read(root, language)?,
            None => own.map(|(name, content)| (name, content.into())).collect(),
        };
        for other in LANGUAGES.iter().filter(|other| !languages.contains(other)) {
            files.retain(|(name, _)| !name.starts_with(&format!("notebooks/{}/", other.code())));
        }
        Ok(Self { root: root.map(Path::to_owned), files, language })
    }

    /// Where their pages and notebooks will go.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        self.files.iter().flat_map(|(path, _)| {
            let page = lesson(path).map(|(language, name)| page_path(language, name));
            page.into_iter().chain([format!("{NOTEBOOKS}{path}")])
        })
    }

    /// Runs each lesson and hands its files to `done`, until one fails. The other files go last.
    pub fn run(
        self,
        lab: &Lab,
        mut done: impl FnMut(Vec<File>) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (own, language) = (lab.own_kit(), self.language);
        if self.root.is_none() {
            kit::unpack(&own).map_err(cannot_write(&own, language))?;
        }
        let root = self.root.as_ref().unwrap_or(&own);
        lab.warm(root)?;
        let executed = own.join(format!("executed-{}.ipynb", process::id()));
        let all = self.files.iter().filter_map(|(path, _)| lesson(path)).count();
        let (mut number, mut others) = (0, Vec::new());
        for (path, content) in self.files {
            let copy = File { path: format!("{NOTEBOOKS}{path}"), title: None, content };
            let Some((written_in, name)) = lesson(&path) else {
                others.push(copy);
                continue;
            };
            number += 1;
            eprintln!("{}", say!(language, "课程 {number}/{all}", "Lesson {number} of {all}"));
            let source = root.join(&path);
            let parse = |bytes: &[u8]| Notebook::parse(bytes, language).map_err(Failure::Outside);
            let mut notebook = parse(&copy.content)?;
            if notebook.cells().any(|cell| cell.is("code")) {
                let ran = lab.run_notebook(&source, Exercises::Unhinted, Some(&executed));
                let read = fs::read(&executed);
                let _ = fs::remove_file(&executed);
                ran?;
                notebook = parse(&read.map_err(cannot_read(&executed, language))?)?;
            }
            let page = page_path(written_in, name);
            done(vec![lesson_page::page(&notebook, &source, page, written_in, language)?, copy])?;
        }
        done(others)
    }
}

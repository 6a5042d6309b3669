//! Runs the lessons in the real kernel, and makes a page of each.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process,
};

use itertools::Itertools;
use minijinja::{Value, context};
use river_crossing::Language;
use serde_json::Value as Json;

use super::{
    folder::{self, File},
    markdown, pages,
};
use crate::{
    failure::{Failure, cannot_read, cannot_write},
    kit,
    lab::{Lab, notebook::Exercises},
};

/// The lessons to export.
pub struct Lessons {
    /// The teacher's own folder of lessons, if not the kit's.
    root: Option<PathBuf>,
    /// Each lesson's language, and its name without `.ipynb`.
    names: Vec<(Language, String)>,
    /// The language of messages.
    language: Language,
}

impl Lessons {
    /// Lists the lessons in `languages`: those at `root`, or else the kit's own.
    pub fn find(
        root: Option<&Path>,
        languages: &[Language],
        language: Language,
    ) -> Result<Self, Failure> {
        let mut names = Vec::new();
        for &written_in in languages {
            let dir = format!("notebooks/{}/", written_in.code());
            let stem = |path: &str| Some(path.strip_prefix(&dir)?.strip_suffix(".ipynb")?.into());
            let stems = match root {
                Some(root) => folder::stems(&root.join(&dir), ".ipynb"),
                None => kit::files().iter().filter_map(|(path, _)| stem(path)).collect(),
            };
            names.extend(stems.into_iter().map(|stem| (written_in, stem)));
        }
        if let Some(root) = root.filter(|_| names.is_empty()) {
            let root = root.display();
            return Err(Failure::Input(say!(
                language,
                "{root} 里没有课程，请指定 river lab 建立的文件夹",
                "{root} holds no lessons; name a folder that river lab made"
            )));
        }
        Ok(Self { root: root.map(Path::to_owned), names, language })
    }

    /// Where their pages will go.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        self.names.iter().map(|(language, name)| path(*language, name))
    }

    /// Runs each lesson and hands its page to `done`, until one fails.
    pub fn run(
        &self,
        lab: &Lab,
        mut done: impl FnMut(File) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let own = lab.own_kit();
        if self.root.is_none() {
            kit::unpack(&own).map_err(cannot_write(&own, self.language))?;
        }
        let root = self.root.as_ref().unwrap_or(&own);
        lab.warm(root)?;
        let executed = own.join(format!("executed-{}.ipynb", process::id()));
        for (number, (language, name)) in (1..).zip(&self.names) {
            let all = self.names.len();
            eprintln!("{}", say!(self.language, "课程 {number}/{all}", "Lesson {number} of {all}"));
            let notebook = root.join(format!("notebooks/{}/{name}.ipynb", language.code()));
            let ran = lab.run_notebook(&notebook, Exercises::Unhinted, Some(&executed));
            let read = read(&executed);
            let _ = fs::remove_file(&executed);
            ran?;
            done(page(&read.map_err(cannot_read(&executed, self.language))?, *language, name))?;
        }
        Ok(())
    }
}

fn path(language: Language, name: &str) -> String {
    format!("students/{}/lessons/{name}.html", language.code())
}

fn read(notebook: &Path) -> io::Result<Json> {
    Ok(serde_json::from_slice(&fs::read(notebook)?)?)
}

fn list(json: &Json) -> impl Iterator<Item = &Json> {
    json.as_array().into_iter().flatten()
}

/// A notebook keeps a text either whole or as a list of lines.
fn text(json: &Json) -> String {
    json.as_str().map_or_else(|| list(json).filter_map(Json::as_str).join(""), str::to_owned)
}

fn page(notebook: &Json, language: Language, name: &str) -> File {
    let prose = list(&notebook["cells"]).filter(|cell| cell["cell_type"] == "markdown");
    let title = prose.filter_map(|cell| markdown::title(&text(&cell["source"]))).next();
    let cells: Value = list(&notebook["cells"]).filter_map(cell).collect();
    let title = title.as_deref().unwrap_or(name);
    pages::page("lesson.html", path(language, name), title, language, context! { cells })
}

fn cell(cell: &Json) -> Option<Value> {
    let tagged = |tag: &str| list(&cell["metadata"]["tags"]).any(|found| found == tag);
    let source = text(&cell["source"]);
    match cell["cell_type"].as_str()? {
        "markdown" => Some(context! {
            prose => markdown::render(&source),
            folded => tagged("reveal") && !source.trim_start().starts_with("<details"),
        }),
        // With the starter in place, a check has nothing to say but its hints.
        "code" if tagged("check") => Some(context! { check => true }),
        "code" => Some(context! {
            code => source,
            outputs => list(&cell["outputs"]).map(output).collect::<Value>(),
            folded => tagged("reveal"),
            exercise => tagged("exercise"),
        }),
        _ => None,
    }
}

fn output(output: &Json) -> Value {
    let data = &output["data"];
    // The library in a folder of release 0.1.0 always adds its hints, though never to plain text.
    if let Some(html) = data.get("text/html").map(text).filter(|html| !html.contains("river-hint"))
    {
        return context! { html => Value::from_safe_string(html) };
    }
    if let Some(source) = data.get("text/markdown") {
        return context! { html => markdown::render(&text(source)) };
    }
    let plain = [&data["text/plain"], &output["text"], &output["evalue"]];
    context! { plain => plain.map(text).concat() }
}

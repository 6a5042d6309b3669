//! The HTML around the content, the front pages, and the copy of reveal.js that pages share.

use std::{fs, path::Path, sync::LazyLock};

use itertools::Itertools;
use minijinja::{Environment, Value, context};
use river_crossing::Language;

use super::folder::{File, Folder, LANGUAGES, NOTEBOOKS};
use crate::failure::{Failure, cannot_read};

/// The teacher's, and the students'.
pub const FRONT_PAGES: [&str; 2] = ["index.html", "students/index.html"];

static TEMPLATES: LazyLock<Environment> = LazyLock::new(|| {
    let mut environment = Environment::new();
    for (name, text) in assets![
        "ask.css",
        "ask.html",
        "ask.js",
        "base.html",
        "computer.js",
        "deck.html",
        "deck.js",
        "front.html",
        "front.js",
        "homework.html",
        "homework.js",
        "inputs.js",
        "legible.js",
        "lesson.html",
        "lesson.js",
        "notes.html",
        "page.css",
        "sheet.html",
        "storage.js"
    ]
    .into_iter()
    .chain([
        ("elements.js", include_str!("../../../view/player/assets/elements.js")),
        ("syntax.js", include_str!("../../../view/player/assets/syntax.js")),
    ]) {
        environment.add_template(name, text).expect("the built-in templates are valid");
    }
    environment
});

fn render(template: &str, content: Value) -> String {
    let page = TEMPLATES.get_template(template).and_then(|template| template.render(content));
    page.expect("the built-in templates fit their content")
}

/// A page that the front pages list under `title`.
pub fn page(template: &str, path: String, title: &str, language: Language, content: Value) -> File {
    let content = render(template, context! { title, language => language.code(), ..content });
    File { path, title: Some(title.to_owned()), content: content.into() }
}

/// The lists of all that the folder holds, from this export and earlier ones.
pub fn front_pages(folder: &Folder) -> Vec<File> {
    let front_page = |path: &str| {
        let base = path.trim_end_matches("index.html");
        let link = |(path, title): (&str, &str)| {
            let (reader, language, kind) = path.split(['/', '.']).next_tuple()?;
            Some(context! { href => path.strip_prefix(base)?, title, reader, language, kind })
        };
        let links: Value = folder.pages().filter_map(link).collect();
        let has_notebooks = folder.holds(NOTEBOOKS);
        let languages = LANGUAGES.map(Language::code);
        let content = context! { links, languages, has_notebooks, teacher => base.is_empty() };
        File { path: path.to_owned(), title: None, content: render("front.html", content).into() }
    };
    FRONT_PAGES.map(front_page).into()
}

/// What pages need of reveal.js. Teacher and students each get a copy, so that either folder can
/// be moved without the other.
pub fn engine(reveal_js: &Path, language: Language) -> Result<Vec<File>, Failure> {
    let shared = ["LICENSE", "dist/reveal.css", "dist/reveal.js", "plugin/highlight/highlight.js"];
    let wanted = ["teacher", "students"].into_iter().cartesian_product(shared);
    let file = |(reader, name): (&str, &str)| {
        let from = reveal_js.join(name);
        let content = fs::read(&from).map_err(cannot_read(&from, language))?;
        Ok(File { path: format!("{reader}/reveal.js/{name}"), title: None, content })
    };
    wanted.chain([("teacher", "plugin/notes/notes.js")]).map(file).collect()
}

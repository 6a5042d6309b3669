//! The teacher's copy of the Markdown, and the filling in of its placeholders.

use std::{
    fs,
    path::{Path, PathBuf},
};

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use minijinja::{Environment, Error, Output, UndefinedBehavior, Value, value::ValueKind};
use river_crossing::internal::{decode, tidy};
use river_crossing::{Language, Recording};

use super::{
    folder, markdown,
    pictures::Pictures,
    placeholders::{self, invalid},
    prose::{self, Misprint},
    verbatim,
};
use crate::{
    failure::{Failure, cannot_read, cannot_write, printable},
    input, kit, steps,
};

static SLIDES: Dir = include_dir!("$CARGO_MANIFEST_DIR/slides");

/// The Markdown files that are not decks.
pub const SHEETS: [&str; 2] = ["worksheet", "key"];

const GUIDE: [(&str, &str); 12] = [
    ("watch.md", include_str!("../../../../docs/watch.md")),
    ("watch.zh.md", include_str!("../../../../docs/watch.zh.md")),
    ("homework.md", include_str!("../../../../docs/homework.md")),
    ("homework.zh.md", include_str!("../../../../docs/homework.zh.md")),
    ("teaching.md", include_str!("../../../../docs/teaching.md")),
    ("teaching.zh.md", include_str!("../../../../docs/teaching.zh.md")),
    ("slides.md", include_str!("../../../../docs/slides.md")),
    ("slides.zh.md", include_str!("../../../../docs/slides.zh.md")),
    ("writing-checks.md", include_str!("../../../../docs/writing-checks.md")),
    ("writing-checks.zh.md", include_str!("../../../../docs/writing-checks.zh.md")),
    ("course-texts.md", include_str!("../../../../docs/course-texts.md")),
    ("course-texts.zh.md", include_str!("../../../../docs/course-texts.zh.md")),
];

/// The folder `teacher/source` of an export.
pub struct Manuscript {
    dir: PathBuf,
    /// The language of messages.
    pub language: Language,
}

impl Manuscript {
    /// Puts the kit's slides and their guide into the export at `root`, keeping what the teacher has changed.
    pub fn unpack(root: &Path, language: Language) -> Result<Self, Failure> {
        let dir = root.join("teacher").join("source");
        let mut files = kit::embedded("", &SLIDES);
        files.extend(GUIDE.map(|(name, text)| (format!("docs/{name}"), text.as_bytes())));
        let is_deck = |name: &str| {
            let stem = name.strip_suffix(".md").and_then(|path| path.split_once('/'));
            stem.is_some_and(|(folder, stem)| folder != "docs" && !SHEETS.contains(&stem))
        };
        let report =
            kit::unpack_files(&dir, &files, is_deck).map_err(cannot_write(&dir, language))?;
        crate::lab::report_unpacked(report, language);
        Ok(Self { dir, language })
    }

    /// The names of one language's Markdown files, without `.md`.
    pub fn names(&self, written_in: Language) -> Vec<String> {
        folder::stems(&self.dir.join(written_in.code()), ".md")
    }

    /// The text of a file, given from the source's root.
    pub fn read(&self, name: &str) -> Result<String, Failure> {
        let path = self.dir.join(name);
        let bytes = fs::read(&path).map_err(cannot_read(&path, self.language))?;
        let text = decode(&bytes).map_err(|_| {
            let path = path.display();
            Failure::Input(say!(
                self.language,
                "{path} 不是 UTF-8 文本，请以 UTF-8 编码另存",
                "{path} is not UTF-8 text; save it again as UTF-8"
            ))
        })?;
        Ok(tidy(&text))
    }

    /// The Markdown of `name`, with its placeholders filled from the library and from `extra`.
    pub fn fill(&self, name: &str, written_in: Language, extra: Value) -> Result<Filled, Failure> {
        let file = format!("{}/{name}.md", written_in.code());
        let (path, typed) = (self.dir.join(&file), self.read(&file)?);
        let own = self.dir.join(written_in.code());
        let beside_the_page = self.dir.join("..").join(written_in.code()).join("slides");
        let folders = vec![self.dir.clone(), own, beside_the_page];
        let pictures = Pictures { folders, language: self.language };
        let mut filled = Filled {
            text: self.expand(&path, &typed, written_in, extra, pictures.clone())?,
            path,
            typed,
        };

        if let Some(fence) = verbatim::unclosed(&filled.text) {
            let cause = say!(self.language, "这段代码没有结束", "this block of code never ends");
            return Err(Failure::Input(filled.point_at(fence, &cause)));
        }
        let checked = prose::check_formulas(&filled.text, self.language);
        let blame = |Misprint { words, cause }| filled.point_at(&words, &cause);
        let warn = |misprint| eprintln!("river: {}", blame(misprint));
        let prepared = checked.and_then(|()| prose::prepare(&filled.text, &pictures, &warn));
        filled.text = prepared.map_err(|misprint| Failure::Input(blame(misprint)))?;
        Ok(filled)
    }

    fn expand(
        &self,
        path: &Path,
        text: &str,
        written_in: Language,
        extra: Value,
        pictures: Pictures,
    ) -> Result<String, Failure> {
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_formatter(move |out, _, value| print(out, value, written_in));
        placeholders::add_to(&mut environment, written_in);
        let files = pictures.clone();
        environment.add_function("search", move |name: &str, code: Option<&str>| {
            let run = recorded(&files, name, code)
                .map_err(|(Failure::Input(it) | Failure::Outside(it))| invalid(it))?;
            Ok::<_, Error>(placeholders::search(&run.in_language(written_in), written_in))
        });
        environment.add_function("image", move |name: &str, alt: &str| {
            pictures.img(name, alt).map(|img| placeholders::block("picture", &img)).map_err(invalid)
        });
        let expanded = environment.render_str(&verbatim::cover(text), extra);
        expanded.map(|text| verbatim::uncover(&text)).map_err(|error| {
            let detail = error.detail().map_or_else(|| error.kind().to_string(), printable);
            let cause = match error.kind() {
                minijinja::ErrorKind::UndefinedError => {
                    let guide = self.dir.join("docs").join(say!(
                        self.language,
                        "slides.zh.md",
                        "slides.md"
                    ));
                    let guide = guide.display();
                    say!(
                        self.language,
                        "没有这个占位符，可用的见 {guide}",
                        "unknown placeholder; {guide} lists them"
                    )
                }
                minijinja::ErrorKind::SyntaxError => say!(
                    self.language,
                    "占位符写法有误，请检查括号、引号是否配对，是不是用了中文标点（{detail}）",
                    "a placeholder is mistyped; check its brackets and quotes ({detail})"
                ),
                _ => detail,
            };
            Failure::Input(at_line(path, text, error.line().unwrap_or(1).saturating_sub(1), &cause))
        })
    }
}

/// The whole search in the file `name`, with the program in the file `code`.
fn recorded(files: &Pictures, name: &str, code: Option<&str>) -> Result<Recording, Failure> {
    let language = files.language;
    let file = fs::File::open(files.find(name)).map_err(input::unreadable(name, language))?;
    let printed = steps::read(file, name, code.map(|it| files.find(it)).as_deref(), language)?;
    for doubt in printed.doubts(language) {
        eprintln!("river: {}: {doubt}", printable(name));
    }
    match printed.record.halt {
        Some(halt) => Err(Failure::Input(format!("{name}: {}", halt.sentence(language)))),
        None => Ok(printed.record.into()),
    }
}

/// A Markdown file with its placeholders filled.
pub struct Filled {
    pub text: String,
    path: PathBuf,
    /// As the teacher typed it.
    typed: String,
}

impl Filled {
    /// A message about the typed line from which `words` of the text came. Where a placeholder
    /// made some of them, that is the line with the most of their beginning.
    pub fn point_at(&self, words: &str, cause: &str) -> String {
        let words = words.lines().next().unwrap_or_default();
        let ends = words.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let whole = self.typed.lines().position(|line| line.trim() == words);
        let mut parts = ends
            .rev()
            .filter_map(|end| self.typed.lines().position(|line| line.contains(&words[..end])));
        at_line(&self.path, &self.typed, whole.or(parts.next()).unwrap_or(0), cause)
    }
}

/// A cause, after its file and line number and above the line itself.
fn at_line(path: &Path, text: &str, index: usize, cause: &str) -> String {
    let line = printable(text.lines().nth(index).unwrap_or_default());
    format!("{}:{}: {}\n  | {line}", path.display(), index + 1, printable(cause))
}

/// Writes a placeholder's value into the Markdown.
fn print(out: &mut Output, value: &Value, language: Language) -> Result<(), Error> {
    match value.kind() {
        ValueKind::Undefined => Err(minijinja::ErrorKind::UndefinedError.into()),
        ValueKind::Map | ValueKind::Plain => {
            let parts = value.try_iter().into_iter().flatten().map(|key| format!(" .{key}"));
            Err(invalid(say!(
                language,
                "占位符不完整，后面还要接上一项{}",
                "incomplete placeholder; add a part{}",
                parts.format("")
            )))
        }
        ValueKind::Seq | ValueKind::Iterable => {
            for (place, item) in value.try_iter()?.enumerate() {
                out.write_str(if place == 0 { "" } else { " " })?;
                print(out, &item, language)?;
            }
            Ok(())
        }
        _ if value.is_safe() => Ok(out.write_str(&markdown::shield(&value.to_string()))?),
        _ => Ok(write!(out, "{value}")?),
    }
}

//! The teacher's copy of the Markdown, and the filling in of its placeholders.

use std::{
    fs,
    path::{Path, PathBuf},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use itertools::Itertools;
use minijinja::{Environment, Error, Output, UndefinedBehavior, Value, value::ValueKind};
use river_crossing::Language;
use river_crossing::internal::{decode, tidy};

use super::{
    folder, markdown,
    placeholders::{self, invalid},
};
use crate::{
    failure::{Failure, cannot_read, cannot_write, printable},
    kit,
};

static SLIDES: Dir = include_dir!("$CARGO_MANIFEST_DIR/slides");

/// The folder `teacher/source` of an export.
pub struct Manuscript {
    dir: PathBuf,
    /// The language of messages.
    language: Language,
}

impl Manuscript {
    /// Puts the kit's slides and their guide into the export at `root`, keeping what the teacher has changed.
    pub fn unpack(root: &Path, language: Language) -> Result<Self, Failure> {
        let dir = root.join("teacher").join("source");
        let mut files = kit::embedded("", &SLIDES);
        files.push(("docs/teaching.md".to_owned(), include_bytes!("../../../../docs/teaching.md")));
        let report = kit::unpack_files(&dir, &files).map_err(cannot_write(&dir, language))?;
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
    pub fn fill(&self, name: &str, written_in: Language, extra: Value) -> Result<String, Failure> {
        let file = format!("{}/{name}.md", written_in.code());
        let text = self.read(&file)?;
        let mut environment = Environment::new();
        environment.set_undefined_behavior(UndefinedBehavior::Strict);
        environment.set_formatter(move |out, _, value| print(out, value, written_in));
        placeholders::add_to(&mut environment, written_in);
        let dir = self.dir.clone();
        environment
            .add_function("image", move |name: &str, alt: &str| image(&dir, name, alt, written_in));
        environment.render_str(&text, extra).map_err(|error| {
            let (path, number) = (self.dir.join(&file), error.line().unwrap_or(1));
            let line = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
            let (path, line) = (path.display(), printable(line));
            let detail = error.detail().map_or_else(|| error.kind().to_string(), printable);
            let cause = match error.kind() {
                minijinja::ErrorKind::UndefinedError => {
                    let guide = self.dir.join("docs").join("teaching.md");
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
            Failure::Input(format!("{path}:{number}: {cause}\n  | {line}"))
        })
    }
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

/// A picture of the teacher's own, carried inside the page.
fn image(dir: &Path, name: &str, alt: &str, language: Language) -> Result<Value, Error> {
    let kind = match name.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
        "png" => "png",
        "jpg" | "jpeg" => "jpeg",
        "svg" => "svg+xml",
        _ => {
            return Err(invalid(say!(
                language,
                "{name} 不是 .png、.jpg 或 .svg 文件",
                "{name} is not a .png, .jpg or .svg file"
            )));
        }
    };
    let bytes = fs::read(dir.join(name)).map_err(|error| {
        invalid(say!(language, "无法读取 {name}：{error}", "cannot read {name}: {error}"))
    })?;
    let (data, alt) = (BASE64_STANDARD.encode(bytes), markdown::escape(alt));
    let img = format!(r#"<img alt="{alt}" src="data:image/{kind};base64,{data}">"#);
    Ok(placeholders::block("picture", &img))
}

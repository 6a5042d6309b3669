//! A notebook that has been run, as a page to read.

use std::path::Path;

use itertools::Itertools;
use minijinja::{Value, context};
use pulldown_cmark::{Event, Tag};
use river_crossing::Language;
use serde_json::Value as Json;

use super::{
    folder::File,
    markdown, pages,
    prose::{self, Misprint, Pictures},
};
use crate::{
    failure::{Failure, printable},
    ipynb::{Cell, Notebook, list, text},
};

/// The page at `path` for the notebook that was read from `source`.
pub fn page(
    notebook: &Notebook,
    source: &Path,
    path: String,
    written_in: Language,
    language: Language,
) -> Result<File, Failure> {
    let pictures = Pictures { folders: vec![source.with_file_name("")], language };
    let cells = notebook.cells().filter_map(|each| cell(each, &pictures).transpose());
    let cells: Value = cells.try_collect().map_err(|Misprint { words, cause }| {
        Failure::Input(printable(&format!("{}: {words}: {cause}", source.display())))
    })?;
    let mut prose = notebook.cells().filter(|cell| cell.is("markdown"));
    let title = prose.find_map(|cell| markdown::title(&cell.source()));
    let title = title.unwrap_or(source.file_stem().unwrap_or_default().to_string_lossy().into());
    Ok(pages::page("lesson.html", path, &title, written_in, context! { cells }))
}

fn cell(cell: Cell, pictures: &Pictures) -> Result<Option<Value>, Misprint> {
    let (source, unfinished) = (cell.source(), cell.0["metadata"]["unfinished"] == true);
    Ok(if cell.is("markdown") {
        let prose = prose::prepare(&attached(cell, without_instructions(&source)), pictures)?;
        Some(context! {
            prose => markdown::render(&prose),
            folded => cell.has_tag("reveal") && !source.trim_start().starts_with("<details"),
        })
    } else if !cell.is("code") {
        None
    } else if cell.has_tag("check") && source.contains("check.") {
        // With the starter in place, a check has nothing to say but its hints.
        Some(context! { check => true, unfinished })
    } else {
        let outputs = list(&cell.0["outputs"]).filter(|_| !unfinished);
        Some(context! {
            code => source,
            outputs => outputs.map(output).collect::<Value>(),
            folded => cell.has_tag("reveal"),
            exercise => cell.has_tag("exercise"),
            unfinished,
        })
    })
}

/// The text without the paragraphs and tables on working the kernel, which a page does not have.
/// A heading over nothing but such a table goes with it.
fn without_instructions(text: &str) -> String {
    let instruction = pattern!(
        r"(?i)(shift|ctrl)\s*\+\s*enter|run all|restart (the )?kernel|subprocess terminated|运行选中单元格|重启内核"
    );
    let mut heading = None;
    let blocks = markdown::parse(text).filter_map(|(event, at)| {
        let Event::Start(tag) = event else { return None };
        let start = match tag {
            Tag::Heading { .. } => {
                heading = Some(at);
                return None;
            }
            Tag::Table(_) => {
                let own =
                    heading.take().filter(|above| text[above.end..at.start].trim().is_empty());
                own.map_or(at.start, |above| above.start)
            }
            Tag::Paragraph | Tag::BlockQuote(_) | Tag::Item => at.start,
            _ => return None,
        };
        instruction.is_match(&text[at.clone()]).then(|| (start..at.end, "\n".to_owned()))
    });
    markdown::edited(text, blocks)
}

/// The text with the pictures that were pasted into its cell.
fn attached(cell: Cell, prose: String) -> String {
    let attachments = cell.0["attachments"].as_object().into_iter().flatten();
    attachments.fold(prose, |prose, (name, kinds)| {
        let Some((kind, data)) = kinds.as_object().and_then(|kinds| kinds.iter().next()) else {
            return prose;
        };
        let data = text(data).replace('\n', "");
        prose.replace(&format!("attachment:{name}"), &format!("data:{kind};base64,{data}"))
    })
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

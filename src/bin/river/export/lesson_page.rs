//! A notebook that has been run, as a page to read.

use std::path::Path;

use itertools::Itertools;
use minijinja::{Value, context};
use river_crossing::Language;
use serde_json::Value as Json;

use super::{
    folder::File,
    markdown, pages,
    pictures::Pictures,
    prose::{self, Misprint},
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
    let blame =
        |Misprint { words, cause }| printable(&format!("{}: {words}: {cause}", source.display()));
    let warn = |misprint| eprintln!("river: {}", blame(misprint));
    let cells = notebook.cells().filter_map(|each| cell(each, &pictures, &warn).transpose());
    let cells: Value = cells.try_collect().map_err(|misprint| Failure::Input(blame(misprint)))?;
    let mut prose = notebook.cells().filter(|cell| cell.is("markdown"));
    let title = prose.find_map(|cell| markdown::title(&cell.source()));
    let title = title.unwrap_or(source.file_stem().unwrap_or_default().to_string_lossy().into());
    Ok(pages::page("lesson.html", path, &title, written_in, context! { cells }))
}

fn cell(
    cell: Cell,
    pictures: &Pictures,
    warn: &dyn Fn(Misprint),
) -> Result<Option<Value>, Misprint> {
    let (source, unfinished) = (cell.source(), cell.0["metadata"]["unfinished"] == true);
    Ok(if cell.has_tag("remove-cell") {
        None
    } else if cell.is("markdown") {
        let prose = prose::prepare(&attached(cell, source.clone()), pictures, warn)?;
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
        let outputs = list(&cell.0["outputs"]).filter(|_| !unfinished).collect_vec();
        // An error that `?` passed on looks just like what `dbg!` prints.
        if let Some(stream) = outputs.iter().find(|output| output["name"] == "stderr")
            && !cell.has_tag("raises-exception")
        {
            let words = text(&stream["text"]).lines().next().unwrap_or_default().to_owned();
            let cause = say!(
                pictures.language,
                "有单元格把这段话写到了标准错误，学生会在页面上看到它",
                "a cell wrote this to standard error, and students will see it on the page"
            );
            warn(Misprint { words, cause });
        }
        Some(context! {
            code => source,
            outputs => outputs.into_iter().map(output).collect::<Value>(),
            folded => cell.has_tag("reveal"),
            exercise => cell.has_tag("exercise"),
            unfinished,
        })
    })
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

//! A notebook that has been run, as a page on which the kit's exercises can be done.

use std::path::Path;

use itertools::Itertools;
use minijinja::{Value, context};
use river_crossing::Language;
use serde_json::{Value as Json, json};

use super::{
    bank::Bank,
    folder::File,
    markdown, pages,
    pictures::Pictures,
    prose::{self, Misprint},
};
use crate::{
    failure::{Failure, printable},
    ipynb::{Cell, Notebook, list, text},
    quiz,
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
    let (mut bank, mut cells) = (Bank::default(), Vec::new());
    let mut all = notebook.cells().peekable();
    while let Some(each) = all.next() {
        let name = each.0["metadata"]["exercise"].as_str().filter(|_| !each.has_tag("remove-cell"));
        let is_check = |next: &Cell| {
            name.is_some_and(|it| next.source().trim() == format!("check.{it}({it})"))
        };
        let question = name
            .filter(|_| all.peek().is_some_and(is_check))
            .and_then(|it| quiz::exercise(it, written_in));
        if let Some(question) = question {
            all.next();
            let hints = Value::from_safe_string(question.hints.clone());
            cells.push(context! { name, hints, question => bank.question(&question) });
        } else {
            cells.extend(cell(each, &pictures, &warn).map_err(|it| Failure::Input(blame(it)))?);
        }
    }
    let mut prose = notebook.cells().filter(|cell| cell.is("markdown"));
    let title = prose.find_map(|cell| markdown::title(&cell.source()));
    let title = title.unwrap_or(source.file_stem().unwrap_or_default().to_string_lossy().into());
    let content = context! { cells => Value::from_iter(cells), bank => bank.script(&json!({})) };
    let mut page = pages::page("lesson.html", path, &title, written_in, content);
    page.content = with_each_script_once(&String::from_utf8_lossy(&page.content)).into();
    Ok(page)
}

/// Each player carries its script, but the last copy can start them all.
fn with_each_script_once(page: &str) -> String {
    let pieces = page.split_inclusive("</script>").collect_vec();
    let is_repeated =
        |n: usize| pieces[n].starts_with("<script>(() =>") && pieces[n + 1..].contains(&pieces[n]);
    (0..pieces.len()).filter(|&n| !is_repeated(n)).map(|n| pieces[n]).collect()
}

/// A cell's code without the lines that only load the library and make its checker.
fn without_set_up(code: &str) -> String {
    let set_up = pattern!(
        r"(?m)^(:dep .*|use river_crossing::prelude::\*;|(#\[allow\(non_upper_case_globals\)\]\s*)?const check: Checker = .*;)$\n?"
    );
    set_up.replace_all(code, "").trim().to_owned()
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
        // A teacher's own check has nothing to say of the starter but its hints.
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
            code => without_set_up(&source),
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

//! A Markdown file as a deck for the teacher, its notes to print, and a deck without the notes.

use itertools::Itertools;
use minijinja::{Value, context};
use pulldown_cmark::{Event, HeadingLevel, Tag};
use river_crossing::Language;

use super::{
    folder::File,
    manuscript::{Filled, Manuscript, SHEETS},
    markdown,
    notes::{self, Doubt, Parted},
    pages, verbatim,
};
use crate::failure::Failure;

/// Each deck's pages: who reads them, their folder, and their template.
const PAGES: [(&str, &str, &str); 3] = [
    ("teacher", "slides", "deck.html"),
    ("teacher", "notes", "notes.html"),
    ("students", "slides", "deck.html"),
];

/// The folders that hold nothing but the pages of decks in `language`.
pub fn folders(language: Language) -> [String; 3] {
    PAGES.map(|(reader, kind, _)| format!("{reader}/{}/{kind}/", language.code()))
}

/// The pages of every deck that the manuscript has in `language`.
pub fn files(manuscript: &Manuscript, language: Language) -> Result<Vec<File>, Failure> {
    let style = Value::from_safe_string(manuscript.read("deck.css")?);
    let mut files = Vec::new();
    for name in manuscript.names(language) {
        if SHEETS.contains(&name.as_str()) {
            continue;
        }
        let deck = manuscript.fill(&name, language, context! {})?;
        let parts = verbatim::split(&deck.text, "---").into_iter();
        let parts = parts.filter(|part| !part.trim().is_empty()).map(notes::part).collect_vec();
        for doubt in parts.iter().filter_map(|part| part.doubt.as_ref()) {
            report(doubt, &deck, manuscript.language)?;
        }
        warn_of_mistyped_markers(&deck, manuscript.language);
        let title = parts.iter().find_map(|part| markdown::title(part.shown));
        let (title, mut clock) = (title.unwrap_or_else(|| name.clone()), 0);
        let slides: Value = parts.iter().map(|part| slide(part, &mut clock)).collect();
        for ((reader, _, template), folder) in PAGES.into_iter().zip(folders(language)) {
            let path = format!("{folder}{name}.html");
            let content = context! { slides => &slides, style => &style, minutes => clock, notes => reader == "teacher" };
            files.push(pages::page(template, path, &title, language, content));
        }
    }
    Ok(files)
}

/// Says what was made of a line that may be a marker, and fails if nothing could be.
fn report(doubt: &Doubt, deck: &Filled, language: Language) -> Result<(), Failure> {
    let (line, cause) = match doubt {
        Doubt::Shown(line) => (
            line,
            say!(
                language,
                "学生会看到这一行和它下面的内容。如果它们是备注，请在上面另起一行写“备注：”",
                "students will see this line and those below it. If they are notes, put \"Notes:\" on a line above"
            ),
        ),
        Doubt::Hidden(line) => (
            line,
            say!(
                language,
                "从这一行起都算备注，学生看不到。如果要显示，请换个词开头",
                "the notes begin here, so students will not see this line. To show it, begin it with another word"
            ),
        ),
        Doubt::Misplaced(line) => {
            let cause = say!(
                language,
                "这一行像是备注的标记，却认不出来。是的话，请单独一行写成“备注：3 分钟”；不是的话，请换个说法",
                "this looks like the marker for notes. If it is, write \"Notes: 3 min\" on a line of its own; if not, reword it"
            );
            return Err(Failure::Input(deck.point_at(line, &cause)));
        }
    };
    eprintln!("river: {}", deck.point_at(line, &cause));
    Ok(())
}

/// A pause that is mistyped would show its answer at once.
fn warn_of_mistyped_markers(deck: &Filled, language: Language) {
    let prose = verbatim::lines(&deck.text).filter(|(_, code)| code.is_none());
    for line in prose.map(|(at, _)| deck.text[at].trim()).unique() {
        let is_marker = [". . .", "|||"].contains(&line);
        if !is_marker && pattern!(r"^(?:(?:[.。．|｜] ?){3}|…+)$").is_match(line) {
            let cause = say!(
                language,
                "这一行会原样显示。要停顿，请写“. . .”；要分栏，请写“|||”",
                "this line will be shown as it is. For a pause write \". . .\", and for a column \"|||\""
            );
            eprintln!("river: {}", deck.point_at(line, &cause));
        }
    }
}

/// One slide. `clock` counts the minutes of the slides so far.
fn slide(Parted { shown, minutes, notes, .. }: &Parted, clock: &mut u32) -> Value {
    let (level, end) = match markdown::parse(shown).next() {
        Some((Event::Start(Tag::Heading { level, .. }), at)) => (Some(level), at.end),
        _ => (None, 0),
    };
    let (heading, body) = shown.split_at(end);
    let steps =
        |column| verbatim::split(column, ". . .").into_iter().map(markdown::render).collect();
    let from = std::mem::replace(clock, *clock + u32::from(*minutes));
    context! {
        cover => level == Some(HeadingLevel::H1),
        heading => markdown::render(heading),
        columns => verbatim::split(body, "|||").into_iter().map(steps).collect::<Vec<Value>>(),
        notes => markdown::render(notes),
        minutes => *minutes,
        from,
        until => *clock,
    }
}

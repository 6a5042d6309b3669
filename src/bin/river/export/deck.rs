//! A Markdown file as a deck for the teacher, its notes to print, and a deck without the notes.

use minijinja::{Value, context};
use river_crossing::Language;

use super::{folder::File, manuscript::Manuscript, markdown, pages, worksheet};
use crate::failure::Failure;

/// The pages of every deck that the manuscript has in `language`.
pub fn files(manuscript: &Manuscript, language: Language) -> Result<Vec<File>, Failure> {
    let style = Value::from_safe_string(manuscript.read("deck.css")?);
    let mut files = Vec::new();
    for name in manuscript.names(language) {
        if worksheet::SHEETS.contains(&name.as_str()) {
            continue;
        }
        let text = manuscript.fill(&name, language, context! {})?;
        let title = markdown::title(&text).unwrap_or_else(|| name.clone());
        let mut clock = 0;
        let parts = markdown::split(&text, "---");
        let parts = parts.iter().filter(|part| !part.trim().is_empty());
        let slides: Value = parts.map(|part| slide(part, &mut clock)).collect();
        for (reader, kind, template) in [
            ("teacher", "slides", "deck.html"),
            ("teacher", "notes", "notes.html"),
            ("students", "slides", "deck.html"),
        ] {
            let path = format!("{reader}/{}/{kind}/{name}.html", language.code());
            let content = context! { slides => &slides, style => &style, minutes => clock, notes => reader == "teacher" };
            files.push(pages::page(template, path, &title, language, content));
        }
    }
    Ok(files)
}

/// One slide. `clock` counts the minutes of the slides so far.
fn slide(text: &str, clock: &mut u32) -> Value {
    let (shown, minutes, notes) = take_notes(text);
    let shown = shown.trim_start();
    let (heading, body) =
        shown.split_once('\n').filter(|_| shown.starts_with('#')).unwrap_or(("", shown));
    let steps = |column: &String| {
        markdown::split(column, ". . .").iter().map(|s| markdown::render(s)).collect()
    };
    let from = std::mem::replace(clock, *clock + u32::from(minutes));
    context! {
        cover => heading.starts_with("# "),
        heading => markdown::render(heading),
        columns => markdown::split(body, "|||").iter().map(steps).collect::<Vec<Value>>(),
        notes => markdown::render(notes),
        minutes,
        from,
        until => *clock,
    }
}

/// Parts a slide into what is shown, its minutes and its notes. Every likely spelling of the
/// marker counts, since notes that were missed would reach the students.
fn take_notes(text: &str) -> (&str, u16, &str) {
    let mut start = 0;
    for line in text.split_inclusive('\n') {
        if let Some((word, rest)) = line.split_once([':', '：'])
            && ["note", "notes", "备注"].contains(&word.trim().to_lowercase().as_str())
        {
            let time = rest.trim().trim_end_matches(['.', '。']);
            let units = ["minutes", "minute", "min", "分钟"];
            let number = units.iter().find_map(|unit| time.strip_suffix(unit));
            let minutes = number.and_then(|number| number.trim().parse().ok());
            let end = start + line.len() - if minutes.is_some() { 0 } else { rest.len() };
            return (&text[..start], minutes.unwrap_or(0), &text[end..]);
        }
        start += line.len();
    }
    (text, 0, "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_found_however_their_marker_is_spelt() {
        for marker in
            ["Notes: 3 min", "note:3 minutes", " NOTES : 3 min.", "备注：3 分钟", "备注:3分钟"]
        {
            assert_eq!(take_notes(&format!("Shown\n{marker}\nSaid")), ("Shown\n", 3, "Said"));
        }
        assert_eq!(take_notes("Shown\nNotes: 3 ghosts"), ("Shown\n", 0, " 3 ghosts"));
        assert_eq!(take_notes("Take notes: all of you"), ("Take notes: all of you", 0, ""));
    }
}

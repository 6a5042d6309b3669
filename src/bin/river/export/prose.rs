//! Makes a teacher's Markdown ready for a page that stands alone.

use std::ops::Range;

use pulldown_cmark::{Event, Tag};
use pulldown_latex::config::DisplayMode;
use river_crossing::Language;

use super::{
    markdown,
    pictures::{Pictures, is_address},
    placeholders::boxed,
    verbatim,
};

/// The elements that may go without a closing tag.
const UNCLOSED: [&str; 17] = [
    "br", "col", "dd", "dt", "embed", "hr", "img", "input", "li", "link", "meta", "p", "source",
    "td", "th", "tr", "wbr",
];

/// What is wrong with some Markdown, and the words in which it lies.
pub struct Misprint {
    pub words: String,
    pub cause: String,
}

/// The text with its pictures inside it, without its comments, and with each `<` that opens no
/// element, as in `Vec<State>`, made a plain character.
pub fn prepare(
    text: &str,
    pictures: &Pictures,
    warn: &dyn Fn(Misprint),
) -> Result<String, Misprint> {
    let (text, mut edits) = (&*pictures.gather(&barred(&uncommented(text)), warn), Vec::new());
    for (event, at) in markdown::parse(text) {
        let typed = &text[at.clone()];
        let new = match event {
            Event::Start(Tag::Image { dest_url, .. }) if !is_address(&dest_url) => {
                let img = pictures.img(&dest_url, &markdown::words(typed));
                let img = img.map_err(|cause| Misprint { words: typed.to_owned(), cause })?;
                let line = text[..at.start].rfind('\n').map_or(0, |end| end + 1);
                let is_alone = text[line..].lines().next().is_some_and(|line| line.trim() == typed);
                if is_alone { markdown::shield(&boxed("picture", &img)) } else { img }
            }
            Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock) if is_stray(typed, text) => {
                typed.replacen('<', "&lt;", 1)
            }
            Event::Start(Tag::HtmlBlock) if typed.starts_with("<pre") => {
                let show = |tag: &regex_lite::Captures| {
                    tag[0].replacen('<', if is_stray(&tag[0], text) { "&lt;" } else { "<" }, 1)
                };
                pattern!("<[^<>]*>").replace_all(typed, show).into_owned()
            }
            _ => continue,
        };
        edits.push((at, new));
    }
    Ok(markdown::edited(text, edits))
}

/// The text with its HTML comments emptied, which the parser would not find across paragraphs.
fn uncommented(text: &str) -> String {
    let code = verbatim::code(text);
    let starts = text.match_indices("<!--").map(|(at, _)| at).filter(|at| {
        !text[*at..].starts_with(markdown::SHIELD) && !code.iter().any(|code| code.contains(at))
    });
    let comments = starts.filter_map(|at| Some(at..at + text[at..].find("-->")?));
    markdown::edited(text, comments.map(|at| (at, "<!-- ".to_owned())))
}

/// The text with a backslash before each `|` of code in a table's row, where it would end the cell.
fn barred(text: &str) -> String {
    let rows = verbatim::lines(text)
        .filter(|(at, code)| code.is_none() && text[at.clone()].starts_with('|'));
    let escape = |span: &regex_lite::Captures| span[0].replace("\\|", "|").replace('|', "\\|");
    let escaped =
        |at: &Range<usize>| pattern!("`[^`]*`").replace_all(&text[at.clone()], escape).into();
    markdown::edited(text, rows.map(|(at, _)| (at.clone(), escaped(&at))))
}

/// Fails at the first formula that is not LaTeX.
pub fn check_formulas(text: &str, language: Language) -> Result<(), Misprint> {
    markdown::parse(text).try_for_each(|(event, at)| {
        let (Event::InlineMath(tex) | Event::DisplayMath(tex)) = event else { return Ok(()) };
        markdown::formula(&tex, DisplayMode::Block).map(drop).map_err(|error| {
            let error = error.lines().next().unwrap_or_default();
            let cause = say!(
                language,
                "公式有误（{error}）。普通的美元符号请写成 \\$",
                "a formula is mistyped ({error}). For a plain dollar sign, write \\$"
            );
            Misprint { words: text[at].to_owned(), cause }
        })
    })
}

/// Whether `html` begins with a tag that `text` never closes, though it would have to.
fn is_stray(html: &str, text: &str) -> bool {
    pattern!(r"^\s*<([a-zA-Z][\w-]*)[^>]*?(/?)>").captures(html).is_some_and(|tag| {
        let name = &tag[1];
        // `<P>` and `<Link>` are types, and `<BR>` is not.
        let is_type = pattern!("^[A-Z][a-z]*$").is_match(name);
        let needs_no_end = UNCLOSED.contains(&&*name.to_lowercase()) && !is_type;
        !needs_no_end && tag[2].is_empty() && !text.contains(&format!("</{name}"))
    })
}

//! Markdown to HTML, with formulas as MathML so that no script or font has to be fetched.

use std::ops::Range;

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::Value;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use pulldown_latex::{RenderConfig, Storage, config::DisplayMode};

/// How hidden HTML begins.
pub const SHIELD: &str = "<!--river:";
/// Stands, unseen, between a mark of punctuation and the asterisks beside it.
const SPACER: &str = "\u{FDD0}";

/// Hides finished HTML from the Markdown parser, which would break it at its first blank line.
/// [`render`] brings it back.
pub fn shield(html: &str) -> String {
    format!("{SHIELD}{}-->", BASE64_STANDARD.encode(html))
}

fn unshield(html: &str) -> String {
    let mut parts = html.split(SHIELD);
    let mut whole = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (data, rest) = part.split_once("-->").unwrap_or(("", part));
        whole += &String::from_utf8_lossy(&BASE64_STANDARD.decode(data).unwrap_or_default());
        whole += rest;
    }
    whole
}

/// Each part of the text, with the bytes that it covers.
pub fn parse(text: &str) -> impl Iterator<Item = (Event<'_>, Range<usize>)> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH;
    Parser::new_ext(text, options).into_offset_iter()
}

/// The text as HTML that a template takes as it is.
pub fn render(text: &str) -> Value {
    Value::from_safe_string(to_html(text))
}

/// The text as HTML. A link to a notebook leads to that lesson's page.
fn to_html(text: &str) -> String {
    let text = spaced(text);
    let math = |tex: &str, mode| formula(tex, mode).unwrap_or_else(|_| escape(tex)).into();
    let events = parse(&text).map(|(event, _)| match event {
        Event::InlineMath(tex) => Event::InlineHtml(math(&tex, DisplayMode::Inline)),
        Event::DisplayMath(tex) => Event::InlineHtml(math(&tex, DisplayMode::Block)),
        Event::Start(Tag::Link { link_type, dest_url, title, id }) if !dest_url.contains(':') => {
            let dest_url = dest_url.replace(".ipynb", ".html").into();
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        other => other,
    });
    let mut html = String::new();
    html::push_html(&mut html, events);
    unshield(&html.replace(SPACER, ""))
}

/// Markdown wants a space outside asterisks that have punctuation inside, and Chinese has no
/// spaces: `**注意：**这里`. So the punctuation is kept from touching them.
fn spaced(text: &str) -> String {
    let is_mark = |c: char| !c.is_alphanumeric() && !c.is_whitespace() && c != '\\';
    let spaced = pattern!(r"\*+").replace_all(text, |found: &regex_lite::Captures| {
        let (stars, at) = (&found[0], found.get(0).map_or(0, |whole| whole.start()));
        match (text[..at].chars().next_back(), text[at + stars.len()..].chars().next()) {
            (Some(a), Some(b)) if a.is_ascii() && b.is_ascii() => stars.to_owned(),
            (Some(a), Some(b)) if is_mark(a) && b.is_alphanumeric() => format!("{SPACER}{stars}"),
            (Some(a), Some(b)) if a.is_alphanumeric() && is_mark(b) => format!("{stars}{SPACER}"),
            _ => stars.to_owned(),
        }
    });
    spaced.into_owned()
}

/// LaTeX as MathML, or what is wrong with it.
pub fn formula(tex: &str, display_mode: DisplayMode) -> Result<String, String> {
    let (tex, storage, mut mathml) = (tex.replace(SPACER, ""), Storage::new(), String::new());
    let parts: Result<Vec<_>, _> = pulldown_latex::Parser::new(&tex, &storage).collect();
    let parts = parts.map_err(|error| error.to_string())?.into_iter().map(Ok::<_, std::fmt::Error>);
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    pulldown_latex::push_mathml(&mut mathml, parts, config).map_err(|error| error.to_string())?;
    // The renderer leaves the operator < as it is.
    Ok(mathml.replace("><</", ">&lt;</"))
}

/// The words of the first heading.
pub fn title(text: &str) -> Option<String> {
    let heading = parse(text).find(|(event, _)| matches!(event, Event::End(TagEnd::Heading(_))))?;
    Some(words(&text[heading.1]))
}

/// What a reader sees of the text, without its styles.
pub fn words(text: &str) -> String {
    let text = spaced(text);
    let words = parse(&text).filter_map(|(event, _)| match event {
        Event::Text(words) | Event::Code(words) | Event::InlineMath(words) => Some(words),
        Event::SoftBreak => Some(" ".into()),
        _ => None,
    });
    words.map(String::from).collect::<String>().replace(SPACER, "")
}

/// The text with each of these stretches, which must be in order, replaced.
pub fn edited(text: &str, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
    let (mut whole, mut end) = (String::new(), 0);
    for (stretch, new) in edits {
        // One that lies within the last has gone with it.
        if stretch.start >= end {
            whole.extend([&text[end..stretch.start], &new]);
            end = stretch.end;
        }
    }
    whole + &text[end..]
}

/// Text as it must be written in HTML, in an attribute too.
pub fn escape(text: &str) -> String {
    minijinja::HtmlEscape(text).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shielded_html_comes_through_unchanged() {
        let html = "<script>\n\nlet a = b * c * d; // $x$\n</script>";
        assert!(to_html(&format!("Before\n\n{}\n\nAfter", shield(html))).contains(html));
    }

    #[test]
    fn a_less_than_sign_in_a_formula_opens_no_tag() {
        let html = to_html("$0 <R< G$");
        assert_eq!(html.matches("&lt;").count(), 2, "{html}");
    }

    #[test]
    fn chinese_is_bold_beside_its_punctuation() {
        for (typed, shown) in [
            ("**注意：**这里", "<strong>注意：</strong>这里"),
            ("叫作**“剪枝”**的办法", "叫作<strong>“剪枝”</strong>的办法"),
            ("先**试**，**(再)**查", "先<strong>试</strong>，<strong>(再)</strong>查"),
            (
                "**Note:**这里 `甲*（乙）` \\*星",
                "<strong>Note:</strong>这里 <code>甲*（乙）</code> *星",
            ),
        ] {
            assert_eq!(to_html(typed), format!("<p>{shown}</p>\n"));
        }
    }
}

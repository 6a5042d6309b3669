//! Markdown to HTML, with formulas as MathML so that no script or font has to be fetched.

use base64::prelude::{BASE64_STANDARD, Engine};
use minijinja::Value;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
use pulldown_latex::{RenderConfig, Storage, config::DisplayMode};

const SHIELD: [&str; 2] = ["<!--river:", "-->"];

/// Hides finished HTML from the Markdown parser, which would break it at its first blank line.
/// [`render`] brings it back.
pub fn shield(html: &str) -> String {
    format!("{}{}{}", SHIELD[0], BASE64_STANDARD.encode(html), SHIELD[1])
}

fn unshield(html: &str) -> String {
    let mut parts = html.split(SHIELD[0]);
    let mut whole = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (data, rest) = part.split_once(SHIELD[1]).unwrap_or(("", part));
        whole += &String::from_utf8_lossy(&BASE64_STANDARD.decode(data).unwrap_or_default());
        whole += rest;
    }
    whole
}

fn parse(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH;
    Parser::new_ext(text, options)
}

/// The text as HTML that a template takes as it is.
pub fn render(text: &str) -> Value {
    Value::from_safe_string(to_html(text))
}

/// The text as HTML. A link to a notebook leads to that lesson's page.
fn to_html(text: &str) -> String {
    let events = parse(text).map(|event| match event {
        Event::InlineMath(tex) => Event::InlineHtml(formula(&tex, DisplayMode::Inline).into()),
        Event::DisplayMath(tex) => Event::InlineHtml(formula(&tex, DisplayMode::Block).into()),
        Event::Start(Tag::Link { link_type, dest_url, title, id }) if !dest_url.contains(':') => {
            let dest_url = dest_url.replace(".ipynb", ".html").into();
            Event::Start(Tag::Link { link_type, dest_url, title, id })
        }
        other => other,
    });
    let mut html = String::new();
    html::push_html(&mut html, events);
    unshield(&html)
}

fn formula(tex: &str, display_mode: DisplayMode) -> String {
    let (storage, mut mathml) = (Storage::new(), String::new());
    let config = RenderConfig { display_mode, ..RenderConfig::default() };
    pulldown_latex::push_mathml(&mut mathml, pulldown_latex::Parser::new(tex, &storage), config)
        // The renderer leaves the operator < as it is.
        .map_or_else(|_| escape(tex), |()| mathml.replace("><</", ">&lt;</"))
}

/// The words of the first heading.
pub fn title(text: &str) -> Option<String> {
    let mut events = parse(text);
    events.find(|event| matches!(event, Event::Start(Tag::Heading { .. })))?;
    let heading = events.take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    let words = heading.filter_map(|event| match event {
        Event::Text(words) | Event::Code(words) | Event::InlineMath(words) => Some(words),
        _ => None,
    });
    Some(words.map(String::from).collect())
}

/// Cuts the text at each line that is `marker` alone, outside fenced code.
pub fn split(text: &str, marker: &str) -> Vec<String> {
    let (mut parts, mut part, mut fenced) = (Vec::new(), String::new(), false);
    for line in text.split_inclusive('\n') {
        fenced ^= line.trim_start().starts_with("```");
        if !fenced && line.trim() == marker {
            parts.push(std::mem::take(&mut part));
        } else {
            part += line;
        }
    }
    parts.push(part);
    parts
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
    fn a_marker_in_fenced_code_cuts_nothing() {
        assert_eq!(split("a\n---\n```\n---\n```\n", "---"), ["a\n", "```\n---\n```\n"]);
    }

    #[test]
    fn a_less_than_sign_in_a_formula_opens_no_tag() {
        let html = to_html("$0 <R< G$");
        assert_eq!(html.matches("&lt;").count(), 2, "{html}");
    }
}

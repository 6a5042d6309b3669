//! Code in a teacher's Markdown, in which nothing is a marker and braces are only braces.

use std::ops::Range;

use itertools::Itertools;
use minijinja::Environment;
use pulldown_cmark::{Event, Tag};

use super::markdown;

/// Stands for a `{` while the placeholders are filled in.
const BRACE: &str = "\u{FDD1}";

/// The blocks of code: fenced, indented, or in HTML's own tags.
pub fn blocks(text: &str) -> Vec<Range<usize>> {
    let is_code = |(event, at): &(Event, Range<usize>)| match event {
        Event::Start(Tag::CodeBlock(_)) => true,
        Event::Start(Tag::HtmlBlock) => {
            pattern!(r"(?i)^\s*<(pre|script|style)\b").is_match(&text[at.clone()])
        }
        _ => false,
    };
    markdown::parse(text).filter(is_code).map(|(_, at)| at).collect()
}

/// All code, in blocks and within lines.
pub fn code(text: &str) -> Vec<Range<usize>> {
    let spans = markdown::parse(text).filter(|(event, _)| matches!(event, Event::Code(_)));
    let tagged = pattern!(r"<code\b.*?</code>").find_iter(text).map(|found| found.range());
    spans.map(|(_, at)| at).chain(tagged).chain(blocks(text)).collect()
}

/// The first line of a fenced block that never ends, and so would swallow all that follows.
pub fn unclosed(text: &str) -> Option<&str> {
    // Whatever is added to such a text is added to its last block.
    let longer = format!("{text}\n\nmore");
    let block = blocks(&longer).pop().filter(|block| block.end == longer.len())?;
    text.get(block.start..)?.lines().next()
}

/// Each line with its place, and the block of code that holds it if one does.
pub fn lines(text: &str) -> impl Iterator<Item = (Range<usize>, Option<&str>)> {
    let (blocks, mut end) = (blocks(text), 0);
    text.split_inclusive('\n').map(move |line| {
        let at = end..end + line.len();
        end = at.end;
        let block = blocks.iter().find(|block| block.start < at.end && at.start < block.end);
        (at, block.map(|block| &text[block.clone()]))
    })
}

/// Cuts the text at each line outside code that is `marker` alone.
pub fn split<'a>(text: &'a str, marker: &str) -> Vec<&'a str> {
    let cuts = lines(text).filter(|(at, code)| code.is_none() && text[at.clone()].trim() == marker);
    let ends = cuts.flat_map(|(at, _)| [at.start, at.end]);
    [0].into_iter().chain(ends).chain([text.len()]).tuples().map(|(a, b)| &text[a..b]).collect()
}

/// Hides from Jinja each brace in code that opens no placeholder: C++'s `{{2,0},{1,0}}`, but not
/// `{{ course.start }}`. [`uncover`] brings them back.
pub fn cover(text: &str) -> String {
    let code = code(text);
    let raw = pattern!(r"^\{%[-+]?\s*raw\b(?s:.*?)endraw\s*[-+]?%\}");
    let edits = text.match_indices('{').filter_map(|(at, _)| {
        let (length, new) = match raw.find(&text[at..]) {
            Some(kept) => (kept.len(), kept.as_str().to_owned()),
            None if !code.iter().any(|code| code.contains(&at)) => return None,
            None => placeholder(&text[at..]).unwrap_or((1, BRACE.to_owned())),
        };
        Some((at..at + length, new))
    });
    markdown::edited(text, edits)
}

/// The length of the placeholder with which `code` begins, if it does, and what Jinja is to read.
fn placeholder(code: &str) -> Option<(usize, String)> {
    let statement = r"\{%[-+]?\s*(?:end|el)?(?:for|if|se|set|with|macro|raw|filter)\b(?s:.*?)%\}";
    let quoted_brace = r#"\{\{\s*["'][{}][^"']*["'].*?\}\}"#;
    if let Some(found) = pattern!(&format!("^(?:{statement}|{quoted_brace})")).find(code) {
        return Some((found.len(), found.as_str().to_owned()));
    }
    let found = pattern!(r"(?s)^\{\{([-+]?)\s*(([A-Za-z_]\w*).*?)(-?)\}\}").captures(code)?;
    let (typed, [before, expression, name, after]) = found.extract();
    let jinja = Environment::empty();
    jinja.compile_expression(expression).ok()?.undeclared_variables(false).get(name)?;
    // `{{s.r}}` is C++ too. Jinja knows whether there is an `s` at this very place.
    let plain = typed.replace('{', BRACE);
    let choice = format!(
        "{{%{before} if {name} is defined %}}{typed}{{% else %}}{plain}{{% endif {after}%}}"
    );
    Some((typed.len(), choice))
}

/// The text with the braces that [`cover`] hid.
pub fn uncover(text: &str) -> String {
    text.replace(BRACE, "{")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_in_code_cuts_nothing() {
        for code in ["```\n---\n```\n", "~~~\n```\n---\n~~~\n", "<pre>\n---\n</pre>\n"] {
            assert_eq!(split(&format!("a\n---\n{code}"), "---"), ["a\n", code]);
        }
    }

    #[test]
    fn a_fence_that_never_ends_is_found() {
        assert_eq!(unclosed("```a\nx\n```\n\n```b\ny\n---\nz"), Some("```b"));
        assert_eq!(unclosed("```a\nx\n```"), None);
        assert_eq!(unclosed("a\n\n    indented"), None);
    }

    #[test]
    fn code_keeps_its_braces_and_its_placeholders() {
        let fill = |text: &str| {
            let values = minijinja::context! { course => minijinja::context! { start => "(3,3)" } };
            uncover(&minijinja::Environment::new().render_str(&cover(text), values).unwrap())
        };
        for typed in [
            "```\nint d[2][2] = {{2,0},{1,0}}, a[1][1] = {{0}};\n```",
            "`{# y #}`, `{{x}}`, `{{{1}}}` and `{{code, 1}}`",
            "    printf(\"{%d}\", ${#list});",
            "<pre>\n{{\"a\"}}\n</pre>",
            "`{{course.r, course.g},{1,0}}`, `{{-x}}` and `{{true}}`",
        ] {
            assert_eq!(fill(typed), typed);
        }
        assert_eq!(fill("`{{{ course.start }}}` {{ 1 + 1 }}"), "`{(3,3)}` 2");
        assert_eq!(fill("`{% for n in [1, 2] %}{{ n + 1 }}{% endfor %}`"), "`23`");
        assert_eq!(fill("{% for s in [1] %}`{{s}}`{% endfor %} `{{s.r}}`"), "`1` `{{s.r}}`");
        assert_eq!(fill("{% raw %}`{{x}} {{ course }}`{% endraw %}"), "`{{x}} {{ course }}`");
        assert_eq!(fill("`{% raw %}{{2,0}}{% endraw %} {{ '{{' }}`"), "`{{2,0}} {{`");
    }
}

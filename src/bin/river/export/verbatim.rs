//! Code in a teacher's Markdown, in which nothing is a marker and braces are only braces.

use std::ops::Range;

use itertools::Itertools;
use pulldown_cmark::{Event, Tag};

use super::markdown;

/// Stands for a `{` while the placeholders are filled in.
const BRACE: &str = "\u{FDD1}";
/// What a placeholder can begin with, besides the names that the text itself defines.
const GIVEN: [&str; 7] = ["course", "family", "puzzle", "sheet", "loop", "code", "image"];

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
    let statements = pattern!(r"(?s)\{%[-+]?\s*(?:for|set|with|macro)\s(.*?)(?:\sin\s|=|%\})");
    let defined = statements.captures_iter(text).filter_map(|found| found.get(1));
    let defined = defined.flat_map(|names| pattern!(r"\w+").find_iter(names.as_str()));
    let names = defined.map(|name| name.as_str()).chain(GIVEN).collect_vec();
    let opens_placeholder = |rest: &str| {
        let name = pattern!(r"^\{\{[-+]?\s*(\w+)\s*(?:[.(\[|]|(?:[-+*/~][\w\s.]*)?-?\}\})");
        let statement = r"^\{%[-+]?\s*(end|el)?(for|if|se|set|with|macro|raw|filter)\b";
        name.captures(rest).is_some_and(|found| names.contains(&&found[1]))
            || pattern!(statement).is_match(rest)
            // A quoted brace.
            || pattern!(r#"^\{\{\s*["'][{}]"#).is_match(rest)
    };

    let code = code(text);
    let mut done = 0;
    let braces = text.match_indices('{').map(|(at, _)| at).filter(|&at| {
        let rest = &text[at..];
        if at < done || !code.iter().any(|code| code.contains(&at)) {
            return false;
        }
        // The braces within a placeholder are Jinja's own.
        let length = opens_placeholder(rest).then(|| pattern!(r"[}%#]\}").find(rest)).flatten();
        done = at + length.map_or(0, |end| end.end());
        length.is_none()
    });
    markdown::edited(text, braces.map(|at| (at..at + 1, BRACE.to_owned())))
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
        ] {
            assert_eq!(fill(typed), typed);
        }
        assert_eq!(fill("`{{{ course.start }}}` {{ 1 + 1 }}"), "`{(3,3)}` 2");
        assert_eq!(fill("`{% for n in [1, 2] %}{{ n + 1 }}{% endfor %}`"), "`23`");
        assert_eq!(fill("`{% raw %}{{2,0}}{% endraw %} {{ '{{' }}`"), "`{{2,0}} {{`");
    }
}

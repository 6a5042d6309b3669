//! The library's own code, as lessons and slides show it.

use std::fmt;

use itertools::Itertools;

use super::Listing;
use crate::Language;
use crate::files::rust::functions;
use crate::view::Show;

/// A part of this library, which shows its own source code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The transfer formula, with the tests of bounds and safety.
    Transfer,
    /// The three tests of a try: transfer's two, then the repeat check.
    Judge,
    /// The course text's first program, `transfer_state` and its types: the loop with `choice[k]`.
    Loop,
    /// The course text's second program, `jump` and all that it uses: the recursion.
    Recursion,
    /// The family text's test of a candidate.
    NodeTest,
    /// The family text's depth-first search.
    DepthFirst,
}

impl Source {
    /// The code, with the comments of the course text's two programs in `language`.
    pub fn in_language(self, language: Language) -> Listing {
        let text = self.lines(language).into_iter().map(|(_, line)| line).join("\n");
        Listing { text, is_rust: true }
    }

    /// The lines that students read, each with its number in its file.
    pub(crate) fn lines(self, language: Language) -> Vec<(usize, String)> {
        let (file, name) = match self {
            Self::Transfer => (include_str!("../../model/transfer.rs"), "transfer"),
            Self::Judge => (include_str!("../../search/path.rs"), "judge"),
            Self::Loop => (include_str!("../../search/course/first.rs"), "transfer_state"),
            Self::Recursion => (include_str!("../../search/course/second.rs"), "jump"),
            Self::NodeTest => (include_str!("../../search/family/graph.rs"), "test"),
            Self::DepthFirst => (include_str!("../../search/family/depth_first.rs"), "go_river"),
        };
        let function = functions(file).into_iter().find(|function| function.name == name);
        let (first, last) = function.expect("a test finds each").lines.into_inner();
        // A whole program runs from its first type to the end of its file.
        let types = file.lines().position(|line| line.starts_with("#[derive"));
        let (first, count) = match (self, types) {
            (Self::Loop | Self::Recursion, Some(types)) => (types, usize::MAX),
            _ => (first, last - first + 1),
        };
        let mut lines = (1..).zip(file.lines()).skip(first).take(count).peekable();
        let indent = lines.peek().map_or(0, |(_, line)| line.len() - line.trim_start().len());
        lines
            .map(|(number, line)| (number, line.get(indent..).unwrap_or_default()))
            .filter(|(_, line)| !line.trim_start().starts_with("tape::"))
            .map(|(number, line)| (number, translated(line, language)))
            .collect()
    }
}

/// A line whose comment, if it has the form `// 中文 | English`, is left in one language.
fn translated(line: &str, language: Language) -> String {
    let parts =
        line.split_once("// ").and_then(|(code, both)| Some((code, both.split_once(" | ")?)));
    parts.map_or(line.to_owned(), |(code, (zh, en))| format!("{code}// {}", language.pick(zh, en)))
}

/// With the comments in English.
impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.in_language(Language::En).fmt(f)
    }
}

impl Show for Source {
    fn to_html(&self) -> String {
        self.in_language(Language::En).to_html()
    }

    fn evcxr_display(&self) {
        self.in_language(Language::En).evcxr_display();
    }
}

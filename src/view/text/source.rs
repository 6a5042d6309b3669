//! The library's own code, as lessons and slides show it.

use std::fmt;

use itertools::Itertools;

use crate::view::show::{Show, emit, preformatted};

/// A function of this library, which shows its own source code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// The transfer formula, with the tests of bounds and safety.
    Transfer,
    /// The three tests of a try: transfer's two, then the repeat check.
    Judge,
    /// The body of the loop with `choice[k]`.
    Loop,
    /// The recursion that finds all solutions.
    Recursion,
    /// The family text's test of a candidate.
    NodeTest,
    /// The family text's depth-first search.
    DepthFirst,
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, signature) = match self {
            Self::Transfer => (include_str!("../../model/transfer.rs"), "fn transfer("),
            Self::Judge => (include_str!("../../search/path.rs"), "fn judge("),
            Self::Loop => (include_str!("../../search/course/stepper.rs"), "fn advance("),
            Self::Recursion => (include_str!("../../search/course/recursion.rs"), "fn jump("),
            Self::NodeTest => (include_str!("../../search/family/graph.rs"), "fn test("),
            Self::DepthFirst => {
                (include_str!("../../search/family/depth_first.rs"), "fn go_river(")
            }
        };
        // In formatted code, a function ends at the first brace that is indented as its signature.
        let mut lines = file.lines().skip_while(|line| !line.contains(signature)).peekable();
        let indent = lines.peek().map_or(0, |line| line.len() - line.trim_start().len());
        let lines = lines.map(|line| line.get(indent..).unwrap_or_default());
        write!(f, "{}", lines.take_while_inclusive(|&line| line != "}").format("\n"))
    }
}

impl Show for Source {
    fn to_html(&self) -> String {
        preformatted(&self.to_string())
    }

    /// Markdown, so that the notebook colours the code as it does a cell's.
    fn evcxr_display(&self) {
        emit("text/markdown", &format!("```rust\n{self}\n```"));
        emit("text/plain", &self.to_string());
    }
}

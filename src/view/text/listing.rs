//! Text that is shown as it stands: the output of the course's programs, and the library's code.

use std::fmt;

use itertools::Itertools;

use crate::model::{State, Vector};
use crate::search::{Outcome, Solutions, Sought, Trajectory};
use crate::view::show::{Show, emit, escape};

/// What one of the course's C++ programs would print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing(String);

impl Solutions {
    /// The table of the course's first program or, for all solutions, the lines of its second.
    ///
    /// Neither program has words for "no solution" or for a limit, so a sentence follows then.
    pub fn course_format(&self) -> Listing {
        let lines = match self.sought {
            Sought::All => {
                self.iter().zip(1..).map(|(solution, n)| line(solution, n)).collect_vec()
            }
            _ => self.iter().flat_map(table).collect(),
        };
        let ending = (self.outcome() != Outcome::Solved)
            .then(|| self.puzzle.words().outcome(self.outcome(), self.len() as u64));
        Listing(lines.into_iter().chain(ending).join("\n"))
    }
}

fn table(solution: &Trajectory) -> Vec<String> {
    let (d, states) = (solution.puzzle.d(), &solution.states);
    let row = |((k, state), decision): ((usize, &State), Vector)| {
        let choice = d.iter().position(|&member| member == decision).map_or(0, |index| index + 1);
        format!("{k:2}:choice={choice}{{{}}}{}", decision.iter().format(","), state.east)
    };
    // No decision led to the first state, which the course writes as a zero vector.
    let decisions = std::iter::once(states[0].east.zeroed()).chain(solution.decisions());
    (states[0].first_k()..).zip(states).zip(decisions).map(row).collect()
}

fn line(solution: &Trajectory, number: usize) -> String {
    let step = |state: &State| format!("{:2}{}", state.boat.sign(), state.east);
    format!("{number}:{}", solution.states.iter().map(step).join(""))
}

impl fmt::Display for Listing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Show for Listing {
    fn to_html(&self) -> String {
        preformatted(&self.0)
    }
}

fn preformatted(text: &str) -> String {
    format!(
        r#"<pre style="overflow-x:auto;white-space:pre;font-family:monospace">{}</pre>"#,
        escape(text)
    )
}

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
            Self::Loop => (include_str!("../../search/stepper.rs"), "fn advance("),
            Self::Recursion => (include_str!("../../search/recursion.rs"), "fn jump("),
            Self::NodeTest => (include_str!("../../search/graph.rs"), "fn test("),
            Self::DepthFirst => (include_str!("../../search/depth_first.rs"), "fn go_river("),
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

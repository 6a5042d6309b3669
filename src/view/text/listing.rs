//! Text that keeps its layout: a program, or solutions as the course's two programs print them.

use std::fmt;

use itertools::Itertools;

use crate::model::{State, Vector};
use crate::search::{Outcome, Solutions, Sought, Trajectory};
use crate::view::show::{Show, emit, preformatted};

/// What one of the course's C++ programs would print, or the code of a [`Source`](super::Source).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub(super) text: String,
    pub(super) is_rust: bool,
}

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
        Listing { text: lines.into_iter().chain(ending).join("\n"), is_rust: false }
    }
}

fn table(solution: &Trajectory) -> Vec<String> {
    let states = &solution.states;
    let row = |((k, state), decision): ((usize, &State), Vector)| {
        let choice = solution.puzzle.number_of(decision).unwrap_or(0);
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
        f.write_str(&self.text)
    }
}

impl Show for Listing {
    fn to_html(&self) -> String {
        preformatted(&self.text)
    }

    /// Rust goes as Markdown, so that the notebook colours it as it does a cell.
    fn evcxr_display(&self) {
        if self.is_rust {
            emit("text/markdown", &format!("```rust\n{self}\n```"));
        } else {
            emit("text/html", &self.to_html());
        }
        emit("text/plain", &self.text);
    }
}

//! Learn backtracking on river-crossing puzzles, try by try, in the notation of the course
//! text 人鬼渡河: three humans, three ghosts and a boat for two.
//!
//! ```
//! use river_crossing::prelude::*;
//!
//! // The model: a state (R,G) counts the humans and ghosts on the east bank.
//! let puzzle = Puzzle::course();
//! assert_eq!(puzzle.decisions().len(), 5); // D
//! assert_eq!(puzzle.safe_set().len(), 10); // S
//!
//! // Transfer: S_{k+1} = S_k + (-1)^k d_k.
//! let (s1, d1) = (Vector::from([3, 3]), Vector::from([1, 1]));
//! let s2 = s1 + (-1_i32).pow(1) * d1;
//! assert_eq!(puzzle.transfer(puzzle.start(), d1), Ok(State::new(s2, Bank::West)));
//!
//! // The first program, a loop, pauses after each try.
//! let mut search = puzzle.backtrack();
//! println!("{}", search.step());
//! assert_eq!(search.finish().tally().tries(), 38);
//!
//! // The second program, a recursion, finds all four solutions.
//! let solutions = puzzle.solve_all();
//! assert_eq!((solutions.outcome(), solutions.len()), (Outcome::Solved, 4));
//! assert!(solutions.iter().all(|solution| solution.crossings() == 11));
//! ```
//!
//! Everything begins at [`Puzzle`]. What its methods return prints as text, shows itself in a
//! notebook (see [`Show`]), and mostly has a `plot()` that gives a [`Figure`]. For pictures of
//! your own there are [`Puzzle::sketch`], [`Puzzle::overlay`] and [`tools`]. A search that has no
//! river in it, such as the eight queens, goes into the same player through [`watch`].

#[macro_use]
mod language;

mod error;
mod exercise;
mod files;
mod model;
mod search;
pub mod tools;
mod view;

pub use error::Error;
pub use exercise::{Checker, Exercise, Log, Recording, Report, Run, Status, Steps, watch};
pub use language::Language;
pub use model::{
    Bank, Decisions, Group, Place, Puzzle, PuzzleBuilder, Refusal, Rule, SafeSet, State, Vector,
};
pub use search::{
    Attempt, Candidate, Candidates, Count, Event, Graph, Kind, Limit, Nodes, Outcome, Pause,
    Reachable, Reason, Route, Search, Sketch, Solutions, Tally, Trace, Trajectory, Traversal,
};
pub use view::{Figure, Game, GridAxis, Listing, Player, Png, Show, ShowResult, Source};

/// All that a lesson needs: `use river_crossing::prelude::*;`
pub mod prelude {
    pub use crate::{
        Bank, Candidates, Checker, Figure, Graph, Group, Kind, Language, Log, Nodes, Outcome,
        Puzzle, Recording, Refusal, Rule, Search, Show, ShowResult, Source, State, Steps, Trace,
        Trajectory, Vector, watch,
    };
}

/// What the `river` command shares with the library, besides `say!`. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::exercise::{
        Audit, Complaint, NO_HINTS, Parts, Printed, StandIn, Unjudged, bare_player, marking,
        model_answers,
    };
    pub use crate::files::notation::whole_number;
    pub use crate::files::rust::{Token, functions, tokens, without_comments};
    pub use crate::files::steps::Record;
    pub use crate::files::text::{decode, decode_leniently, encoding, tidy};
    pub use crate::model::name::fold;
    pub use crate::search::tree::{Board, Choice, Halt, Tree, Verb};
    pub use crate::view::player::{Pool, why_no_game};
    pub use crate::view::sheet::aligned;
    pub use crate::view::text::tree::label;
    pub use crate::view::words::kind_name;
}

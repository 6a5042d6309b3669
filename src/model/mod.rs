//! The puzzle as mathematics: vectors, states, rules, D, S and transfer.

mod builder;
mod error;
mod group;
mod language;
pub(crate) mod limits;
pub(crate) mod notation;
mod puzzle;
mod reader;
mod rule;
mod sets;
mod state;
pub(crate) mod storage;
mod transfer;
mod vector;
mod writer;

pub use builder::PuzzleBuilder;
pub use error::Error;
pub(crate) use error::{Expected, Problem, Quantity, Slip};
pub use group::Group;
pub use language::Language;
pub use puzzle::Puzzle;
pub(crate) use rule::Law;
pub use rule::Rule;
pub use sets::{Decisions, SafeSet};
pub use state::{Bank, Place, State};
pub use transfer::Refusal;
pub use vector::Vector;

//! The puzzle as mathematics: vectors, states, rules, D, S and transfer.

mod builder;
mod group;
pub(crate) mod limits;
pub(crate) mod name;
mod puzzle;
mod rule;
mod sets;
mod state;
mod transfer;
mod vector;

pub(crate) use builder::Part;
pub use builder::PuzzleBuilder;
pub use group::Group;
pub(crate) use name::Label;
pub use puzzle::Puzzle;
pub use rule::Rule;
pub(crate) use rule::{Harm, Law, Scope};
pub use sets::{Decisions, SafeSet};
pub use state::{Bank, Place, State};
pub use transfer::Refusal;
pub use vector::Vector;

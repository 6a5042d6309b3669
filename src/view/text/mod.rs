//! What each value says of itself, in a terminal and in a notebook.

mod fault;
mod graph;
mod listing;
mod model;
mod proof;
mod search;
mod sketch;
mod source;
pub(crate) mod tree;

pub use listing::Listing;
pub use source::Source;

//! What each value says of itself, in a terminal and in a notebook.

mod graph;
mod listing;
mod model;
mod proof;
mod search;

pub use listing::{Listing, Source};

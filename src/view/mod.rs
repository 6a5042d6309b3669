//! Words, tables and pictures for what the model and the searches compute.

mod errors;
mod figure;
pub(crate) mod kernel;
mod picture;
pub(crate) mod player;
pub(crate) mod plots;
pub(crate) mod sheet;
pub(crate) mod show;
mod text;
pub(crate) mod words;

pub use figure::Figure;
pub use player::{Game, Player};
pub use show::{Show, ShowResult};
pub use text::{Listing, Source};

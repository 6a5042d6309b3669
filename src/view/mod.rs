//! Words, tables and pictures for what the model and the searches compute.

mod drawing;
mod errors;
mod figure;
mod grammar;
pub(crate) mod kernel;
mod picture;
pub(crate) mod player;
pub(crate) mod plots;
pub(crate) mod sheet;
pub(crate) mod show;
pub(crate) mod text;
pub(crate) mod words;

pub use drawing::GridAxis;
pub use figure::Figure;
pub use player::{Game, Player, Png};
pub use show::{Show, ShowResult};
pub use text::{Listing, Source};

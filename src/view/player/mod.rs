//! The two views with buttons: a player that replays a search, and a river to cross by hand.
//!
//! Rust works out every verdict and sentence. The scripts in `assets/` only draw them.

mod choices;
mod code;
mod crossings;
mod embed;
mod game;
mod labels;
mod png;
mod replay;
mod scene;

pub(crate) use code::Code;
pub use embed::Pool;
pub use game::{Game, why_no_game};
pub use png::Png;
pub use replay::Player;
pub(crate) use replay::Ruling;

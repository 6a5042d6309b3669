//! The still pictures: a canvas, and one file for each kind of drawing on it.

mod arrows;
mod board;
mod canvas;
mod grid;
mod layers;
mod layout;
pub(super) mod palette;
mod paths;
mod river;
pub(super) mod tokens;

pub(super) use arrows::decisions;
pub(super) use board::board;
pub(super) use canvas::{Canvas, Point, plotted};
pub(super) use grid::{Grid, Scale};
pub(super) use layers::Layers;
pub(super) use paths::OVERLAID;
pub(super) use river::{River, crossings};

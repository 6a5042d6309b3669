//! What people type and store: notation, the puzzle file, the trace file and a path as JSON.

pub mod notation;
mod puzzle;
pub mod storage;
pub mod text;
mod trace;
mod trajectory;

//! What people type and store: notation, the puzzle file and the trace file.

pub mod notation;
mod puzzle;
pub mod storage;
pub mod text;
mod trace;

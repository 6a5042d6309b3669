//! What people type and store: notation, the puzzle file, the trace file, a path as JSON, the steps
//! of any search, and Rust.

pub mod notation;
mod puzzle;
pub mod rust;
pub mod steps;
pub mod storage;
pub mod text;
mod trace;
mod trajectory;

//! The two programs of the course text, 人鬼渡河: a loop and a recursion.
//!
//! `first.rs` and `second.rs` follow the text line by line, for its own puzzle. `stepper.rs` and
//! `recursion.rs` make the same tries on any puzzle, within limits.

pub mod first;
pub mod recursion;
pub mod second;
pub mod stepper;
pub mod tape;
pub mod walk;

//! The two programs of the course text, 人鬼渡河: a loop and a recursion.

pub mod recursion;
pub mod stepper;
pub mod walk;

//! Finds the first wrong step. What makes a step wrong is in `search/fault.rs`.

mod printed;
mod steps;
mod trace;
mod tree;

pub use printed::{Audit, Complaint, Printed};
pub use steps::Unjudged;
pub(super) use trace::{WrongStep, first_wrong_step, has_right_answer, is_truthful};
pub(super) use tree::{Divergence, are_alike, first_difference};

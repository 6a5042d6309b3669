//! Finds the first wrong step. What makes a step wrong is in `search/fault.rs`.

mod printed;
mod trace;

pub use printed::{Audit, Complaint, Printed};
pub(super) use trace::{WrongStep, first_wrong_step, has_right_answer, is_truthful};

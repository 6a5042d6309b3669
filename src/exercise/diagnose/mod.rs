//! Names the mistake: by the slips of a model answer that behave as the student's code does, or
//! else by the kind of its wrong step.

#[macro_use]
pub mod mistakes;
#[macro_use]
mod slips;

mod by_cases;
mod by_events;
mod by_step;
pub mod by_tree;

pub(super) use by_cases::{Row, Table};
pub(super) use by_events::{Slipped, find_slips};
pub(super) use by_step::{mistake_of_landing, mistake_of_step, mistake_of_stop, mistake_of_try};
pub(super) use slips::{Mark, Slip, answer_in, blame, is_slipping, making};

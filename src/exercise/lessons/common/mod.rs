//! What the exercises share. Each imports all that is named here.

mod crossings;
mod family;
#[macro_use]
mod help;
mod moments;
mod puzzles;

pub use crossings::show_crossing;
pub use family::show_candidate;
pub use help::{Help, model_answers};
pub use moments::Moment;
pub use puzzles::{HAUNTED, PARTIES, SIZES, safety};

pub(super) use crate::exercise::check::{Checker, CounterExample, Finding, Report, setting};
pub use crate::exercise::diagnose::mistakes::*;
pub use crate::exercise::run::{Log, Steps};
pub use crate::model::{Bank, Puzzle, State, Vector};
pub(super) use crate::search::{Kind, Sought};

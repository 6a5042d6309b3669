//! What the exercises share. Each imports all that is named here.

mod audit;
mod cases;
mod checker;
mod formula;
mod guard;
mod log;
mod mistake;
mod moments;
mod report;
mod run;
mod searches;
mod survey;

pub use checker::Checker;
pub(super) use checker::{SIZES, safety, setting};
pub(super) use moments::{Moment, moments};
pub(super) use report::{Finding, Help, Verdict};
pub(super) use survey::{Test, counter_example};
pub(super) use {cases::Answers, mistake::*};
pub use {log::Log, report::NO_HINTS, report::Report, run::Run};

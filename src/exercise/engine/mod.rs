//! What the exercises share. Each imports all that is named here.

mod accusation;
mod audit;
mod cases;
mod checker;
mod formula;
mod guard;
mod lines;
mod log;
mod marking;
mod mistake;
mod moments;
mod muffler;
mod reference;
mod report;
mod ruling;
mod run;
mod searches;
mod slips;
mod stop;
mod survey;
mod suspects;
mod tape;

pub use checker::Checker;
pub(super) use checker::{SIZES, safety, setting};
pub use marking::check_for_marking;
pub(super) use moments::{Moment, moments};
pub(super) use report::{Finding, Help, Verdict};
pub use report::{NO_HINTS, Report, Status};
pub use ruling::{Objection, Printed, Ruling};
pub(super) use slips::{
    HAUNTED, Judge, NOBODY_TO_EAT, Part, REPEAT_SLIPS, counts, formula_slips, judge_slips,
    judges_with_two_slips, right_safety, safety_slips, shortcut,
};
pub(super) use survey::{Test, counter_example};
pub(super) use {cases::Answers, mistake::*, suspects::FIRST_PROGRAM};
pub use {log::Log, run::Run};

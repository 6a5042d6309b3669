//! The checker, its report, and the builder of an exercise.

mod builder;
mod checker;
mod comparison;
pub mod marking;
mod report;
mod signature;
mod trees;

pub use builder::Exercise;
pub use checker::Checker;
pub(super) use comparison::CounterExample;
pub(super) use report::{Finding, Hints, Verdict, setting};
pub use report::{NO_HINTS, Parts, Report, Status};
pub(super) use signature::{Function, Plain, Signature};

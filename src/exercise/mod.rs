//! Checks of students' own code, which say where it first goes wrong.
//!
//! Each folder uses only those before it: `audit`, `run`, `diagnose`, `check`, `lessons`.

#[macro_use]
mod diagnose;

mod audit;
mod check;
mod lessons;
mod run;

pub use audit::{Audit, Complaint, Printed, Unjudged};
pub use check::{Checker, Exercise, NO_HINTS, Parts, Report, Status, marking};
pub use lessons::model_answers;
pub use run::{Log, Recording, Run, StandIn, Steps, bare_player, watch};

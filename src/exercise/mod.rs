//! Checks of students' own code, which say where it first goes wrong.
//!
//! Each folder uses only those above it in this list.
//!
//! | Folder | Job |
//! | --- | --- |
//! | `audit` | Finds the first wrong step of a trace, or of paths that a program has printed |
//! | `run` | Calls a student's code: the guard, its log, its output and its lines |
//! | `diagnose` | Names the mistake |
//! | `check` | The checker, its report, and the builder of an exercise |
//! | `lessons` | The kit's own exercises, one to a file |

#[macro_use]
mod diagnose;

mod audit;
mod check;
mod lessons;
mod run;

pub use audit::{Audit, Complaint, Printed};
pub use check::{Checker, Exercise, NO_HINTS, Report, Status, check_for_marking};
pub use lessons::model_answers;
pub use run::{Log, Run};

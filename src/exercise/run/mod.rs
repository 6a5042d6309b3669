//! Calls a student's code: the guard, its log, its output and its lines.

pub mod guard;
mod lines;
mod log;
mod muffler;
mod stop;
mod watch;

pub use lines::StandIn;
pub use log::Log;
pub(super) use log::{Lead, Search, Shown};
pub(super) use stop::Stop;
pub use watch::Run;

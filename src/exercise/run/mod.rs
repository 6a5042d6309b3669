//! Calls a student's code: the guard, its log or its steps, its output and its lines.

pub mod guard;
mod lines;
mod log;
mod muffler;
mod recording;
mod steps;
mod stop;
mod watch;

pub use lines::StandIn;
pub use log::Log;
pub(super) use log::{Lead, Search, Shown};
pub use recording::{Recording, bare_player};
pub(super) use steps::record;
pub use steps::{Steps, watch};
pub(super) use stop::Stop;
pub use watch::Run;

//! The searches, one to a file, and the plain data that they leave behind.

mod attempt;
mod breadth_first;
mod count;
mod depth_first;
mod event;
mod graph;
mod outcome;
mod path;
mod recursion;
mod solutions;
mod stepper;
mod trace;
mod trace_file;
mod walk;

pub use attempt::Attempt;
pub use breadth_first::Reachable;
pub use count::Count;
pub use depth_first::Traversal;
pub(crate) use event::Step;
pub use event::{Event, Kind, Tally};
pub(crate) use graph::Flaw;
pub use graph::{Candidate, Candidates, Graph, Nodes};
pub use outcome::{Limit, Outcome, Reason};
pub(crate) use path::Path;
pub(crate) use solutions::Sought;
pub use solutions::{Solutions, Trajectory};
pub use stepper::{Pause, Search};
pub use trace::Trace;

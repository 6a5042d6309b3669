//! The searches, one to a file, and the plain data that they leave behind.

mod attempt;
mod breadth_first;
mod count;
mod course;
mod event;
mod family;
mod fault;
mod outcome;
mod path;
mod sketch;
mod solutions;
mod trace;
pub(crate) mod tree;

pub use attempt::Attempt;
pub use breadth_first::Reachable;
pub use count::Count;
pub use course::stepper::{Pause, Search};
pub(crate) use course::walk::MAX_EVENTS;
pub(crate) use course::{first, second, tape};
pub(crate) use event::Step;
pub use event::{Event, Kind, Tally};
pub use family::depth_first::Traversal;
pub(crate) use family::graph::Flaw;
pub use family::graph::{Candidate, Candidates, Graph, Nodes};
pub(crate) use fault::Fault;
pub use outcome::{Limit, Outcome, Reason};
pub(crate) use path::Path;
pub(crate) use sketch::{Cut, Line, MOST_STATES};
pub use sketch::{Route, Sketch};
pub(crate) use solutions::{Crossings, Sought};
pub use solutions::{Solutions, Trajectory};
pub use trace::Trace;

//! Saves and loads a trace as JSON.

use std::path::Path as FilePath;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::storage::{self, Contents, saves};
use super::text::unmarked;
use crate::error::{Cause, Error, Quantity};
use crate::model::{Puzzle, State};
use crate::search::{Event, Kind, Limit, MAX_EVENTS, Outcome, Path, Reason, Trace};

/// The version that is written, and the newest that is read.
const FORMAT: u64 = 1;
/// Room for the longest trace of the widest puzzle.
const MAX_BYTES: u64 = 512 << 20;

#[derive(Serialize)]
struct Saved<'a> {
    format: u64,
    puzzle: &'a Puzzle,
    start: State,
    #[serde(flatten)]
    outcome: Outcome,
    events: &'a [Event],
}

#[derive(Deserialize)]
struct Version {
    format: u64,
}

/// The key `reason` is for people, and is not read back.
#[derive(Deserialize)]
struct Loaded {
    format: u64,
    puzzle: toml::Table,
    start: State,
    outcome: Ending,
    #[serde(default)]
    proof: serde_json::Value,
    limit: Option<Limit>,
    events: Vec<Event>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Ending {
    Solved,
    Impossible,
    Limit,
}

impl Trace {
    /// The trace as JSON, in the form that `river trace --format json` prints.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("every part of a trace has a JSON form")
    }

    /// Reads what [`to_json`](Self::to_json) wrote, in this release or an earlier one.
    ///
    /// # Errors
    /// If the text is no trace, has a newer format, or holds events that do not form a walk.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = unmarked(text);
        let not_a_trace = |e: serde_json::Error| Cause::NotATrace(e.to_string()).at(e.line());
        let Version { format } = serde_json::from_str(text).map_err(not_a_trace)?;
        check_format(format)?;
        serde_json::from_str::<Loaded>(text).map_err(not_a_trace)?.check()
    }

    fn contents(&self) -> Result<Contents, Error> {
        Ok(Contents { text: self.to_json(), ending: "json", language: self.puzzle().language() })
    }

    /// Loads a saved trace.
    ///
    /// # Errors
    /// If the file cannot be read, or as for [`from_json`](Self::from_json).
    pub fn load(path: impl AsRef<FilePath>) -> Result<Self, Error> {
        Self::from_json(&storage::read(path.as_ref(), MAX_BYTES)?)
    }
}

saves!(Trace, "the trace as JSON");

fn check_format(found: u64) -> Result<(), Cause> {
    match found {
        0 => Err(Cause::NotATrace("format 0".to_owned())),
        1..=FORMAT => Ok(()),
        _ => Err(Cause::NewerFormat { found, newest: FORMAT }),
    }
}

impl Loaded {
    fn check(self) -> Result<Trace, Error> {
        check_format(self.format)?;
        Quantity::Events.at_most(self.events.len() as u64, MAX_EVENTS as u64)?;
        let puzzle = Puzzle::from_keys(&self.puzzle)?.starting_at(self.start)?;
        check_walk(&puzzle, &self.events)?;

        let count = |test: fn(Kind) -> bool| self.events.iter().filter(|e| test(e.kind)).count();
        let found = count(|kind| kind == Kind::Solution) > 0;
        let outcome = match (self.outcome, Outcome::at_start(&puzzle)) {
            (Ending::Limit, _) => {
                Outcome::Limit(self.limit.unwrap_or(Limit::Tries(count(Kind::is_try) as u64)))
            }
            (Ending::Solved, settled) if found || settled == Some(Outcome::Solved) => {
                Outcome::Solved
            }
            // Release 0.1 saved a search that gave up as impossible.
            (Ending::Impossible, None) if !found && self.proof == "none_found" => {
                Outcome::Limit(Limit::Stopped(self.events.len()))
            }
            (Ending::Impossible, None) if !found => Outcome::Impossible(Reason::Exhausted),
            (Ending::Impossible, Some(unsafe_start @ Outcome::Impossible(_))) => unsafe_start,
            _ => return Err(Cause::WrongOutcome.into()),
        };
        Ok(Trace::new(puzzle, self.events, outcome))
    }
}

/// Checks the promise in [`Trace`]'s description, on which all that replays a trace relies.
fn check_walk(puzzle: &Puzzle, events: &[Event]) -> Result<(), Cause> {
    let mut path = Path::new(puzzle.start());
    let mut accepts: Vec<&Event> = Vec::new();
    for (index, event) in events.iter().enumerate() {
        let repeats = |accept: &&Event| Event { kind: event.kind, ..**accept } == *event;
        let follows = match event.kind {
            Kind::Backtrack => accepts.pop().as_ref().is_some_and(repeats),
            Kind::Solution => accepts.last().is_some_and(repeats),
            _ => (event.k, event.from) == (path.k(), path.end()),
        };
        let groups = puzzle.groups().len();
        if !follows || event.decision.len() != groups || event.to.east.len() != groups {
            return Err(Cause::BrokenEvent(index + 1));
        }
        if event.kind == Kind::Accept {
            accepts.push(event);
        }
        path.apply(event);
    }
    Ok(())
}

impl Serialize for Trace {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (puzzle, outcome, events) = (self.puzzle(), self.outcome(), self.events());
        Saved { format: FORMAT, puzzle, start: puzzle.start(), outcome, events }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Trace {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Loaded::deserialize(deserializer)?.check().map_err(de::Error::custom)
    }
}

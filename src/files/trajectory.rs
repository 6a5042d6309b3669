//! A path as JSON. It carries its puzzle, so that it loads again by itself.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::error::{Cause, Error};
use crate::model::{Puzzle, State, Vector};
use crate::search::{Crossings, Trajectory};

#[derive(Serialize, Deserialize)]
struct Saved {
    puzzle: Puzzle,
    #[serde(flatten)]
    crossings: Crossings,
    /// The decision at which [`Puzzle::follow`] had to stop.
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<Vector>,
}

impl Saved {
    /// Crosses again, since a [`Trajectory`] holds only what the rules allow.
    fn follow(self) -> Result<Trajectory, Error> {
        let Crossings { states, decisions } = self.crossings;
        let start: &State = states.first().ok_or(Cause::BrokenPath)?;
        let path = self.puzzle.starting_at(*start)?.follow(decisions.iter().chain(&self.refused));
        let refused = path.refused.as_ref().map(|attempt| attempt.decision);
        if path.states == states && path.crossings() == decisions.len() && refused == self.refused {
            Ok(path)
        } else {
            Err(Cause::BrokenPath.into())
        }
    }
}

/// An object with the keys `puzzle`, `states`, `decisions` and, if one was, `refused`.
impl Serialize for Trajectory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let refused = self.refused.as_ref().map(|attempt| attempt.decision);
        Saved { puzzle: self.puzzle.clone(), crossings: self.into(), refused }.serialize(serializer)
    }
}

/// Refuses a path whose decisions do not lead through its states by the puzzle's rules.
impl<'de> Deserialize<'de> for Trajectory {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Saved::deserialize(deserializer)?.follow().map_err(de::Error::custom)
    }
}

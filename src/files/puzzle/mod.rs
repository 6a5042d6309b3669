//! The puzzle file, which `docs/puzzle-file.md` describes.

mod document;
mod reader;
mod writer;

use std::path::Path;

use serde::{Deserialize, Deserializer, de};

use super::storage::{self, Contents, saves};
use crate::error::{Cause, Error, Quantity};
use crate::model::name::is_unprintable;
use crate::model::{Puzzle, Scope, limits};

/// The version that is written, and the newest that is read.
const FORMAT: u64 = 1;
const MAX_BYTES: u64 = 1 << 20;
/// What a rule's `where` takes.
const SCOPES: [(&str, Scope); 3] =
    [("boat", Scope::Boat), ("banks", Scope::Banks), ("everywhere", Scope::Everywhere)];

impl Puzzle {
    /// The second text's puzzle: a family of six, a police officer and a thief.
    pub fn family() -> Self {
        Self::from_toml(include_str!("../../../puzzles/family.toml"))
            .expect("the built-in file is valid")
    }

    /// Loads a puzzle file, in UTF-8 or UTF-16. In a lesson, `"puzzles/family.toml"` is found in
    /// the folder that came with the lessons.
    ///
    /// # Errors
    /// If the file cannot be read or describes no puzzle. The error gives the line and the cause.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let name: String =
            stem.chars().filter(|&c| !is_unprintable(c)).take(limits::NAME).collect();
        reader::read(&storage::read(path, MAX_BYTES)?, Some(name.trim()).filter(|n| !n.is_empty()))
    }

    /// Reads the text of a puzzle file.
    ///
    /// # Errors
    /// If the text describes no puzzle. The error gives the line and the cause.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        Quantity::FileBytes.at_most(text.len() as u64, MAX_BYTES)?;
        reader::read(text, None)
    }

    /// Reads the puzzle file's keys from another format, by way of the one reader that knows them.
    pub(super) fn from_keys(keys: &toml::Table) -> Result<Self, Error> {
        let text = toml::to_string(keys).map_err(|e| Cause::NotATrace(e.to_string()))?;
        reader::read(&text, None).map_err(|error| Error { line: None, ..error })
    }

    /// The text of a puzzle file that describes this puzzle.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("every key of the puzzle file has a TOML form")
    }

    fn contents(&self) -> Result<Contents, Error> {
        let text = self.to_toml();
        Quantity::FileBytes.at_most(text.len() as u64, MAX_BYTES).map_err(|e| self.error(e))?;
        Ok(Contents { text, ending: "toml", language: self.language() })
    }
}

saves!(Puzzle, "the puzzle file, which is TOML, unless it would be too large to load");

/// The puzzle file's keys, in JSON or any other format that names them.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_keys(&toml::Table::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

//! Writes the puzzle file, and gives serde the same keys.

use std::path::Path;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::group::Label;
use super::{Error, Group, Law, Problem, Puzzle, Quantity, Vector, limits, reader, storage};

/// The version of the puzzle file that is written, and the newest that is read.
pub(super) const FORMAT: u64 = 1;

#[derive(Serialize)]
struct File<'a> {
    format: u64,
    name: &'a Label,
    boat: i32,
    rules_in_boat: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    order: Option<&'a [Vector]>,
    group: Vec<GroupEntry<'a>>,
    rule: Vec<RuleEntry<'a>>,
}

#[derive(Serialize)]
struct GroupEntry<'a> {
    name: &'a str,
    count: i32,
    rows: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a Label>,
}

impl<'a> From<&'a Group> for GroupEntry<'a> {
    fn from(Group { name, label, count, rows }: &'a Group) -> Self {
        let label = (*label != Label::new(name, name)).then_some(label);
        Self { name, count: *count, rows: *rows, label }
    }
}

struct RuleEntry<'a> {
    law: &'a Law<usize>,
    groups: &'a [Group],
}

impl Serialize for RuleEntry<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let sets = match self.law {
            Law::Outnumbered { few, by } => vec![("outnumbered", few), ("by", by)],
            Law::Attack { attacker, harms, unless } => {
                vec![("attacker", attacker), ("harms", harms), ("unless", unless)]
            }
        };
        let mut map = serializer.serialize_map(None)?;
        for (key, set) in sets {
            match &set.iter().map(|&group| self.groups[group].name()).collect::<Vec<_>>()[..] {
                [] => {}
                [name] => map.serialize_entry(key, name)?,
                names => map.serialize_entry(key, names)?,
            }
        }
        map.end()
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.zh == self.en {
            serializer.serialize_str(&self.en)
        } else {
            serializer.collect_map([("zh", &self.zh), ("en", &self.en)])
        }
    }
}

/// The puzzle file's keys. The start, the language and the limit are not among them.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (description, groups) = (&self.model.description, self.groups());
        let file = File {
            format: FORMAT,
            name: &description.name,
            boat: description.seats,
            rules_in_boat: description.rules_in_boat,
            order: description.order.as_deref(),
            group: groups.iter().map(GroupEntry::from).collect(),
            rule: self.laws().iter().map(|law| RuleEntry { law, groups }).collect(),
        };
        file.serialize(serializer)
    }
}

impl Puzzle {
    /// Reads the puzzle file's keys from another format, by way of the one reader that knows them.
    pub(crate) fn from_keys(keys: &toml::Table) -> Result<Self, Error> {
        let text = toml::to_string(keys).map_err(|e| Problem::NotATrace(e.to_string()))?;
        reader::read(&text, None).map_err(|error| Error { line: None, ..error })
    }

    /// The text of a puzzle file that describes this puzzle.
    pub fn to_toml(&self) -> String {
        toml::to_string(self).expect("every key of the puzzle file has a TOML form")
    }

    /// Saves the puzzle file.
    ///
    /// # Errors
    /// If the file cannot be written, would be too large to load, or exists with other contents:
    /// nothing is overwritten.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let text = self.to_toml();
        Quantity::FileBytes.at_most(text.len() as u64, limits::FILE).map_err(|e| self.error(e))?;
        storage::write_new(path.as_ref(), &text).map_err(|error| self.error(error))
    }
}

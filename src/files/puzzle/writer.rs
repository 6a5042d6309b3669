//! Gives serde the puzzle file's keys, for TOML and JSON alike.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{FORMAT, SCOPES};
use crate::model::{Group, Harm, Label, Law, Puzzle, Scope, Vector};

#[derive(Serialize)]
struct File<'a> {
    format: u64,
    name: &'a Label,
    boat: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_weight: Option<i32>,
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
    weight: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a Label>,
}

impl<'a> From<&'a Group> for GroupEntry<'a> {
    fn from(Group { name, label, count, rows, weight }: &'a Group) -> Self {
        let label = (*label != Label::new(name, name)).then_some(label);
        Self { name, count: *count, rows: *rows, weight: (*weight != 1).then_some(*weight), label }
    }
}

struct RuleEntry<'a> {
    law: &'a Law<usize>,
    groups: &'a [Group],
}

impl Serialize for RuleEntry<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Law { harm, victims, threats, guards, scope } = self.law;
        let sides = match harm {
            Harm::Outnumbering => [("outnumbered", victims), ("by", threats)],
            Harm::Attack => [("attacker", threats), ("harms", victims)],
        };
        let mut map = serializer.serialize_map(None)?;
        for (key, set) in sides.into_iter().chain([("unless", guards)]) {
            match &set.iter().map(|&group| self.groups[group].name()).collect::<Vec<_>>()[..] {
                [] => {}
                [name] => map.serialize_entry(key, name)?,
                names => map.serialize_entry(key, names)?,
            }
        }
        if let Some((word, _)) = SCOPES.iter().find(|(_, named)| named == scope)
            && *scope != Scope::Everywhere
        {
            map.serialize_entry("where", word)?;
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
        let (description, groups) = (self.description(), self.groups());
        let file = File {
            format: FORMAT,
            name: &description.name,
            boat: description.seats,
            max_weight: description.max_weight,
            rules_in_boat: description.rules_in_boat,
            order: description.order.as_deref(),
            group: groups.iter().map(GroupEntry::from).collect(),
            rule: self.laws().iter().map(|law| RuleEntry { law, groups }).collect(),
        };
        file.serialize(serializer)
    }
}

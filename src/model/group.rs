//! Travellers who cannot be told apart.

use super::Label;
use crate::Language;

/// Travellers of one kind, such as the three ghosts or the one goat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    pub(crate) name: String,
    pub(crate) label: Label,
    pub(crate) count: i32,
    pub(crate) rows: bool,
    pub(crate) weight: i32,
}

impl Group {
    /// One traveller, who can row and weighs 1. Rules refer to the group by this name.
    pub fn new(name: &str) -> Self {
        let label = Label::new(name, name);
        Self { name: name.trim().to_owned(), label, count: 1, rows: true, weight: 1 }
    }

    /// The same group with `count` members.
    #[must_use]
    pub fn with_count(self, count: i32) -> Self {
        Self { count, ..self }
    }

    /// The same group, shown under these words instead of its name.
    #[must_use]
    pub fn with_label(self, zh: &str, en: &str) -> Self {
        Self { label: Label::new(zh, en), ..self }
    }

    /// The same group, each of whose members weighs this much. That matters in a boat with a
    /// [`max_weight`](super::PuzzleBuilder::max_weight).
    #[must_use]
    pub fn with_weight(self, weight: i32) -> Self {
        Self { weight, ..self }
    }

    /// The same group, unable to row.
    #[must_use]
    pub fn cannot_row(self) -> Self {
        Self { rows: false, ..self }
    }

    /// The name that rules use.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What sentences and pictures call a member.
    pub fn label(&self, language: Language) -> &str {
        self.label.get(language)
    }

    /// How many members there are.
    pub fn count(&self) -> i32 {
        self.count
    }

    /// What one member weighs.
    pub fn weight(&self) -> i32 {
        self.weight
    }

    /// Whether the members can row.
    pub fn rows(&self) -> bool {
        self.rows
    }
}

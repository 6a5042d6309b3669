//! The puzzle, and the ways to get one.

use std::fmt;
use std::sync::Arc;

use super::{Bank, Group, Law, PuzzleBuilder, Rule, State, Vector};
use crate::Language;
use crate::error::{Cause, Error};

/// A checked description, and what follows from it.
#[derive(Debug)]
pub(super) struct Model {
    pub description: PuzzleBuilder,
    /// The size of each group.
    pub everyone: Vector,
    /// The description's rules, with indices for names.
    pub laws: Vec<Law<usize>>,
    /// D, in the order in which it is tried.
    pub d: Vec<Vector>,
}

impl Model {
    pub fn check_length(&self, vector: Vector) -> Result<(), Cause> {
        let expected = self.everyone.len();
        if vector.len() == expected {
            Ok(())
        } else {
            Err(Cause::WrongLength { vector: vector.to_string(), found: vector.len(), expected })
        }
    }
}

/// Travellers, a boat and rules, with a start and the language in which results show themselves.
///
/// A puzzle never changes and is cheap to clone: methods such as [`with_boat`](Self::with_boat)
/// give a new one. Two puzzles are equal if they differ at most in language and limit.
#[derive(Clone)]
pub struct Puzzle {
    pub(super) model: Arc<Model>,
    /// Within bounds, but possibly unsafe.
    start: State,
    language: Language,
    limit: Option<u64>,
}

impl Puzzle {
    pub(super) fn new(model: Model) -> Self {
        let start = State::new(model.everyone, Bank::East);
        Self { model: Arc::new(model), start, language: Language::default(), limit: None }
    }

    /// The course's puzzle: three humans, three ghosts and a boat for two.
    pub fn course() -> Self {
        Self::humans_and_ghosts(3, 3, 2).expect("the course's sizes are within the limits")
    }

    /// The course's puzzle in another size.
    ///
    /// # Errors
    /// If there is no traveller or no seat, or a number is negative or past the size limits.
    pub fn humans_and_ghosts(humans: i32, ghosts: i32, seats: i32) -> Result<Self, Error> {
        Self::builder(seats)
            .name("人鬼渡河", "Humans and ghosts")
            .group(Group::new("human").with_label("人", "human").with_count(humans))
            .group(Group::new("ghost").with_label("鬼", "ghost").with_count(ghosts))
            .rule(Rule::outnumbered(&["human"], &["ghost"]))
            .build()
    }

    /// Begins a puzzle of your own, whose boat has this many seats.
    pub fn builder(seats: i32) -> PuzzleBuilder {
        PuzzleBuilder::new(seats)
    }

    /// The same puzzle, with its results worded in `language`.
    #[must_use]
    pub fn in_language(&self, language: Language) -> Self {
        Self { language, ..self.clone() }
    }

    /// The same puzzle, with each search allowed this many tries instead of its default.
    #[must_use]
    pub fn with_limit(&self, tries: u64) -> Self {
        Self { limit: Some(tries), ..self.clone() }
    }

    /// The same puzzle, with D tried in this order.
    ///
    /// # Errors
    /// Unless `order` holds each member of D exactly once.
    pub fn with_order(
        &self,
        order: impl IntoIterator<Item = impl Into<Vector>>,
    ) -> Result<Self, Error> {
        let order = Some(order.into_iter().map(Into::into).collect());
        self.rebuild(&PuzzleBuilder { order, ..self.model.description.clone() })
    }

    /// The same puzzle with another boat. If that changes D, D returns to its default order.
    ///
    /// # Errors
    /// If there is no seat, or D grows past its limit.
    pub fn with_boat(&self, seats: i32) -> Result<Self, Error> {
        let description = PuzzleBuilder { seats, ..self.model.description.clone() };
        self.rebuild(&description)
            .or_else(|_| self.rebuild(&PuzzleBuilder { order: None, ..description }))
    }

    /// The same puzzle, started from another state. An unsafe one is allowed: it has no solution.
    ///
    /// # Errors
    /// If the state counts other groups or more travellers than the puzzle has.
    pub fn starting_at(&self, start: State) -> Result<Self, Error> {
        self.model.check_length(start.east).map_err(|cause| self.error(cause))?;
        if self.check_bounds(&start.east).is_err() {
            let (east, everyone) = (start.east.to_string(), self.everyone().to_string());
            return Err(self.error(Cause::StartOutOfBounds { east, everyone }));
        }
        Ok(Self { start, ..self.clone() })
    }

    fn rebuild(&self, description: &PuzzleBuilder) -> Result<Self, Error> {
        let Self { model, .. } = description.check().map_err(|(_, cause)| self.error(cause))?;
        Ok(Self { model, ..self.clone() })
    }

    /// The puzzle's name, in its language.
    pub fn name(&self) -> &str {
        self.model.description.name.get(self.language)
    }

    /// The language of sentences and pictures.
    pub fn language(&self) -> Language {
        self.language
    }

    /// The groups, in the order in which vectors count them.
    pub fn groups(&self) -> &[Group] {
        &self.model.description.groups
    }

    /// How many travellers the boat holds.
    pub fn seats(&self) -> i32 {
        self.model.description.seats
    }

    /// The most that the boat carries, if weight is limited.
    pub fn max_weight(&self) -> Option<i32> {
        self.model.description.max_weight
    }

    /// The size of each group: (3,3) for the course.
    pub fn everyone(&self) -> Vector {
        self.model.everyone
    }

    /// Where searches begin: everyone and the boat east, unless
    /// [`starting_at`](Self::starting_at) chose otherwise.
    pub fn start(&self) -> State {
        self.start
    }

    /// Nobody east, and the boat west.
    pub fn goal(&self) -> State {
        State::new(self.everyone().zeroed(), Bank::West)
    }

    /// Whether the order of D was chosen, in a file or by [`with_order`](Self::with_order).
    pub fn has_own_order(&self) -> bool {
        self.model.description.order.is_some()
    }

    pub(crate) fn description(&self) -> &PuzzleBuilder {
        &self.model.description
    }

    pub(crate) fn d(&self) -> &[Vector] {
        &self.model.d
    }

    /// The place of `decision` in D, counted from 1 as the course does.
    pub(crate) fn number_of(&self, decision: Vector) -> Option<usize> {
        self.d().iter().position(|&member| member == decision).map(|index| index + 1)
    }

    pub(crate) fn laws(&self) -> &[Law<usize>] {
        &self.model.laws
    }

    /// The tries allowed to a search whose own default is `default`.
    pub(crate) fn limit_or(&self, default: u64) -> u64 {
        self.limit.unwrap_or(default)
    }

    pub(crate) fn error(&self, cause: impl Into<Error>) -> Error {
        cause.into().in_language(self.language)
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.model.description, &other.model.description);
        (&ours.name, &ours.groups, ours.seats, ours.max_weight, ours.rules_in_boat)
            == (&theirs.name, &theirs.groups, theirs.seats, theirs.max_weight, theirs.rules_in_boat)
            && (self.laws(), self.d(), self.start) == (other.laws(), other.d(), other.start)
    }
}

impl Eq for Puzzle {}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle")
            .field("name", &self.name())
            .field("everyone", &self.everyone())
            .field("seats", &self.seats())
            .field("start", &self.start)
            .finish_non_exhaustive()
    }
}

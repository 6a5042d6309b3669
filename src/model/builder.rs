//! Checks a description of a puzzle and derives D from it.

use std::cmp::Reverse;
use std::collections::HashSet;

use itertools::Itertools;

use super::name::{is_unprintable, meanings, plain};
use super::puzzle::Model;
use super::{Group, Label, Law, Puzzle, Rule, Vector, limits};
use crate::error::{Cause, Error, Quantity};

/// A puzzle under construction, with the same parts as a puzzle file.
///
/// ```
/// use river_crossing::prelude::*;
///
/// let puzzle = Puzzle::builder(2)
///     .group(Group::new("farmer"))
///     .group(Group::new("wolf").cannot_row())
///     .group(Group::new("goat").cannot_row())
///     .group(Group::new("cabbage").cannot_row())
///     .rule(Rule::attack(&["wolf"], &["goat"], &["farmer"]))
///     .rule(Rule::attack(&["goat"], &["cabbage"], &["farmer"]))
///     .build()?;
/// assert_eq!(puzzle.shortest()[0].crossings(), 7);
/// # Ok::<(), river_crossing::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct PuzzleBuilder {
    pub(crate) name: Label,
    pub(crate) seats: i32,
    pub(crate) max_weight: Option<i32>,
    pub(crate) rules_in_boat: bool,
    pub(crate) order: Option<Vec<Vector>>,
    pub(crate) groups: Vec<Group>,
    pub(crate) rules: Vec<Rule>,
}

/// The part of a description that is at fault, for a file's reader to turn into a line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    Name,
    Boat,
    MaxWeight,
    Order,
    Group(usize),
    Count(usize),
    Weight(usize),
    Rule(usize),
    /// A group's name inside a rule.
    Mention(usize, String),
}

/// What is wrong with a description, and where.
type Blame = (Part, Cause);

impl PuzzleBuilder {
    pub(super) fn new(seats: i32) -> Self {
        let name = Label::new("渡河问题", "River crossing");
        let (max_weight, order, groups, rules) = Default::default();
        Self { name, seats, max_weight, rules_in_boat: true, order, groups, rules }
    }

    /// Names the puzzle, in Chinese and in English.
    pub fn name(self, zh: &str, en: &str) -> Self {
        Self { name: Label::new(zh, en), ..self }
    }

    /// Adds a group. Vectors count the groups in the order in which they were added.
    pub fn group(mut self, group: Group) -> Self {
        self.groups.push(group);
        self
    }

    /// Adds a rule.
    pub fn rule(mut self, rule: Rule) -> Self {
        self.rules.push(rule);
        self
    }

    /// Sets the most that the boat carries, besides its seats. By default there is no such limit.
    pub fn max_weight(self, max_weight: i32) -> Self {
        Self { max_weight: Some(max_weight), ..self }
    }

    /// Sets whether the rules also hold among those in the boat. By default they do, and one that
    /// is [`only_in_boat`](Rule::only_in_boat) always does.
    pub fn rules_in_boat(self, rules_in_boat: bool) -> Self {
        Self { rules_in_boat, ..self }
    }

    /// Checks the description and makes the puzzle.
    ///
    /// # Errors
    /// If there is no traveller or no seat, a weight is negative, a name is empty, doubled or
    /// unknown, or the puzzle is past one of the size limits.
    pub fn build(&self) -> Result<Puzzle, Error> {
        self.check().map_err(|(_, cause)| cause.into())
    }

    pub(crate) fn check(&self) -> Result<Puzzle, Blame> {
        check_label(&self.name).map_err(|cause| (Part::Name, cause))?;
        if self.seats < 1 {
            return Err((Part::Boat, Cause::NoSeats));
        }
        if self.max_weight.is_some_and(|most| most < 1) {
            return Err((Part::MaxWeight, Cause::CarriesNothing));
        }
        let everyone = self.check_groups()?;
        let laws = (0..self.rules.len()).map(|rule| self.resolve(rule)).try_collect()?;
        let mut model = Model { description: self.clone(), everyone, laws, d: Vec::new() };

        model.d = loads(&model).map_err(|cause| (Part::Boat, cause))?;
        let d = model.d.iter().copied().filter(|&load| model.check_load(load).is_ok());
        model.d = d.sorted_by_cached_key(default_order).collect();
        if let Some(order) = &self.order {
            check_order(order, &model).map_err(|cause| (Part::Order, cause))?;
            model.d.clone_from(order);
        }
        Ok(Puzzle::new(model))
    }

    /// Gives the size of each group.
    fn check_groups(&self) -> Result<Vector, Blame> {
        let mut names = HashSet::new();
        let mut states = 2;
        for (i, group) in self.groups.iter().enumerate() {
            let at_group = |cause| (Part::Group(i), cause);
            Quantity::Groups.at_most(i as u64 + 1, limits::GROUPS as u64).map_err(at_group)?;
            check_text(&group.name).and(check_label(&group.label)).map_err(at_group)?;
            if !names.insert(plain(&group.name)) {
                return Err(at_group(Cause::DuplicateGroup(group.name.clone())));
            }

            if group.weight < 0 {
                return Err((Part::Weight(i), Cause::NegativeWeight(group.name.clone())));
            }

            let at_count = |cause| (Part::Count(i), cause);
            let negative = Cause::NegativeCount { group: group.name.clone(), count: group.count };
            let count = u64::try_from(group.count).map_err(|_| at_count(negative))?;
            Quantity::Count.at_most(count, limits::COUNT as u64).map_err(at_count)?;
            states *= count + 1;
            Quantity::States.at_most(states, limits::STATES).map_err(at_count)?;
        }
        let everyone = Vector::from_fn(self.groups.len(), |i| self.groups[i].count);
        if everyone.total() == 0 {
            return Err((Part::Count(0), Cause::NoTravellers));
        }
        Ok(everyone)
    }

    /// Turns a rule's names into indices.
    fn resolve(&self, rule: usize) -> Result<Law<usize>, Blame> {
        let at_rule = |cause| (Part::Rule(rule), cause);
        Quantity::Rules.at_most(rule as u64 + 1, limits::RULES as u64).map_err(at_rule)?;
        let Rule(law) = &self.rules[rule];
        if law.victims.is_empty() || law.threats.is_empty() {
            return Err(at_rule(Cause::EmptyRule));
        }
        let index = |name: &String| {
            self.group_named(name).map_err(|cause| (Part::Mention(rule, name.clone()), cause))
        };
        law.try_map(|set| set.iter().map(index).process_results(|set| set.unique().collect()))
    }

    /// The index of the group that `name` means. Letter case counts only where it has to.
    pub(crate) fn group_named(&self, name: &str) -> Result<usize, Cause> {
        let names = self.groups.iter().map(Group::name).collect_vec();
        let name = name.to_owned();
        match meanings(&name, &names)[..] {
            [group] => Ok(group),
            [] => Err(Cause::UnknownGroup { name, known: names.into_iter().map_into().collect() }),
            ref several => {
                let meant = several.iter().map(|&group| names[group].to_owned()).collect();
                Err(Cause::AmbiguousName { name, meant })
            }
        }
    }
}

/// Every load that fits the boat and takes no more of a group than exist, the empty one too.
fn loads(model: &Model) -> Result<Vec<Vector>, Cause> {
    let mut loads = vec![model.everyone.zeroed()];
    for (group, &count) in model.everyone.iter().enumerate() {
        let board = |load: Vector| {
            let fuller = (0..=count).map(move |aboard| load.with(group, aboard));
            fuller.take_while(|&load| model.check_capacity(load).is_ok())
        };
        loads = loads.into_iter().flat_map(board).take(limits::LOADS + 2).collect();
        Quantity::Loads.at_most(loads.len() as u64 - 1, limits::LOADS as u64)?;
    }
    Ok(loads)
}

/// The last group's count rises, then the one before it, and so on; the first group's falls.
/// For the course that is the order in which its text lists D.
fn default_order(load: &Vector) -> (Vector, Reverse<i32>) {
    let last = load.len() - 1;
    (Vector::from_fn(last, |i| load[last - i]), Reverse(load[0]))
}

fn check_order(order: &[Vector], model: &Model) -> Result<(), Cause> {
    let in_d: HashSet<_> = model.d.iter().collect();
    let mut listed = HashSet::new();
    for &decision in order {
        model.check_length(decision)?;
        if !in_d.contains(&decision) {
            let d = model.d.iter().map(Vector::to_string).collect();
            return Err(Cause::NotInD { decision: decision.to_string(), d });
        }
        if !listed.insert(decision) {
            return Err(Cause::RepeatedDecision(decision.to_string()));
        }
    }
    let missing =
        model.d.iter().filter(|d| !listed.contains(d)).map(Vector::to_string).collect_vec();
    if missing.is_empty() { Ok(()) } else { Err(Cause::MissingDecisions(missing)) }
}

fn check_label(label: &Label) -> Result<(), Cause> {
    check_text(&label.zh).and(check_text(&label.en))
}

/// Refusing unprintable names here keeps them out of every terminal, picture and page.
fn check_text(text: &str) -> Result<(), Cause> {
    if text.is_empty() {
        return Err(Cause::EmptyName);
    }
    if text.chars().any(is_unprintable) {
        return Err(Cause::ControlCharacter(text.to_owned()));
    }
    Quantity::NameCharacters.at_most(text.chars().count() as u64, limits::NAME as u64)
}

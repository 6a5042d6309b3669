//! Reads the puzzle file: what its keys mean.

use std::collections::HashMap;

use itertools::Itertools;

use super::document::{Document, Table, Value};
use super::{FORMAT, SCOPES};
use crate::error::{Cause, Error, Expected};
use crate::model::name::fold;
use crate::model::{Group, Harm, Label, Law, Part, Puzzle, PuzzleBuilder, Rule, Scope};

const FILE_KEYS: &[&str] =
    &["format", "name", "boat", "max_weight", "rules_in_boat", "order", "group", "rule"];
const GROUP_KEYS: &[&str] = &["name", "count", "rows", "weight", "label"];
const RULE_KEYS: &[&str] = &["outnumbered", "by", "attacker", "harms", "unless", "where"];
const LABEL_KEYS: &[&str] = &["zh", "en"];

/// The line of each part that the builder may find at fault.
type Lines = HashMap<Part, usize>;

pub(super) fn read(text: &str, default_name: Option<&str>) -> Result<Puzzle, Error> {
    let document = Document::new(text);
    let root = document.parse()?;
    let root = document.root(&root);
    // A newer file may have keys that are unknown here, and its version is the better complaint.
    if let Some(format) = root.peek("format") {
        check_format(format)?;
    }
    let file = root.table(FILE_KEYS)?;
    // It may still be given twice.
    file.get("format")?;
    let mut lines = Lines::new();

    // These come first, so that a key that has slipped below one is found there, not called missing.
    let (mut groups, mut rules) = (Vec::new(), Vec::new());
    for (i, entry) in file.list("group").into_iter().enumerate() {
        groups.push(group(&entry.table(GROUP_KEYS)?, i, &mut lines)?);
    }
    for (i, entry) in file.list("rule").into_iter().enumerate() {
        lines.insert(Part::Rule(i), entry.line());
        rules.push(rule(&entry.table(RULE_KEYS)?, i, &mut lines)?);
    }
    let boat = file.require("boat")?;
    if groups.is_empty() {
        return Err(file.missing("group"));
    }
    lines.insert(Part::Boat, boat.line());
    let mut builder = PuzzleBuilder { groups, rules, ..Puzzle::builder(boat.whole_number()?) };
    if let Some(name) = file.get("name")? {
        lines.insert(Part::Name, name.line());
        builder.name = label(name)?;
    } else if let Some(name) = default_name {
        builder.name = Label::new(name, name);
    }
    if let Some(max_weight) = file.get("max_weight")? {
        lines.insert(Part::MaxWeight, max_weight.line());
        builder.max_weight = Some(max_weight.whole_number()?);
    }
    if let Some(rules_in_boat) = file.get("rules_in_boat")? {
        builder.rules_in_boat = rules_in_boat.boolean()?;
    }
    if let Some(order) = file.get("order")? {
        lines.insert(Part::Order, order.line());
        builder.order = Some(order.vectors(builder.groups.len())?);
    }
    builder.check().map_err(|(part, cause)| cause.at(lines.get(&part).copied().unwrap_or(1)))
}

fn check_format(format: Value) -> Result<(), Error> {
    match u64::try_from(format.whole_number()?) {
        Ok(1..=FORMAT) => Ok(()),
        Ok(found) if found > FORMAT => {
            Err(Cause::NewerFormat { found, newest: FORMAT }.at(format.line()))
        }
        _ => Err(format.wrong(Expected::Version)),
    }
}

fn label(value: Value) -> Result<Label, Error> {
    if !value.is_table() {
        let text = value.text()?;
        return Ok(Label::new(&text, &text));
    }
    let table = value.table(LABEL_KEYS)?;
    let (zh, en) = (table.get("zh")?, table.get("en")?);
    let either = zh.or(en).ok_or_else(|| table.missing("zh"))?;
    Ok(Label::new(&zh.unwrap_or(either).text()?, &en.unwrap_or(either).text()?))
}

fn group(table: &Table, index: usize, lines: &mut Lines) -> Result<Group, Error> {
    let (name, count) = (table.require("name")?, table.get("count")?);
    lines.insert(Part::Group(index), name.line());
    lines.insert(Part::Count(index), count.unwrap_or(name).line());
    let mut group = Group::new(&name.text()?);
    if let Some(count) = count {
        group.count = count.whole_number()?;
    }
    if let Some(rows) = table.get("rows")? {
        group.rows = rows.boolean()?;
    }
    if let Some(weight) = table.get("weight")? {
        lines.insert(Part::Weight(index), weight.line());
        group.weight = weight.whole_number()?;
    }
    if let Some(text) = table.get("label")? {
        group.label = label(text)?;
    }
    Ok(group)
}

fn rule(table: &Table, index: usize, lines: &mut Lines) -> Result<Rule, Error> {
    let mut names = |value: Value| -> Result<Vec<String>, Error> {
        let name = |item: Value| {
            let name = item.text()?;
            lines.entry(Part::Mention(index, name.clone())).or_insert(item.line());
            Ok(name)
        };
        value.items().into_iter().map(name).try_collect()
    };
    let (counting, attacking) = (["outnumbered", "by"], ["harms", "attacker"]);
    let (harm, [victims, threats]) = match (table.has_any(&counting), table.has_any(&attacking)) {
        (true, false) => (Harm::Outnumbering, counting),
        (false, true) => (Harm::Attack, attacking),
        _ => return Err(Cause::MixedRule.at(table.line())),
    };
    Ok(Rule(Law {
        harm,
        victims: names(table.require(victims)?)?,
        threats: names(table.require(threats)?)?,
        guards: table.get("unless")?.map(names).transpose()?.unwrap_or_default(),
        scope: table.get("where")?.map_or(Ok(Scope::Everywhere), scope)?,
    }))
}

fn scope(value: Value) -> Result<Scope, Error> {
    let word = fold(&value.text().unwrap_or_default());
    let found = SCOPES.into_iter().find(|(name, _)| *name == word);
    found.map(|(_, scope)| scope).ok_or_else(|| value.wrong(Expected::Scope))
}

//! Takes from a notebook's cells the functions, and other items, that an exercise needs.

use std::collections::BTreeMap;

use itertools::Itertools;
use river_crossing::internal::{is_well_formed, tokens, without_comments};

use crate::ipynb::{Cell, Notebook};

/// The keywords that begin an item: first those that a semicolon ends, then those that a block may.
const SHORT: [&str; 4] = ["const", "static", "type", "use"];
const LONG: [&str; 8] =
    ["fn", "struct", "enum", "trait", "mod", "impl", "macro_rules", "thread_local"];

/// Something that the kernel would keep from one cell to the next.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Item {
    keyword: String,
    /// An item replaces an earlier one of the same name.
    pub name: String,
    /// Without comments, which may hold the student's name, but with every line in its place.
    pub text: String,
    /// Whether its brackets match. If not, the compiler may blame any line below it.
    pub is_balanced: bool,
}

/// One exercise in one notebook.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    pub exercise: &'static str,
    /// All that it may need. Each name has its definitions, of which the last is in use.
    pub definitions: Vec<Vec<Item>>,
    /// Whether a cell's metadata or a check names it. If not, the function may be a namesake.
    pub is_named: bool,
}

impl Entry {
    /// The definitions in use.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.definitions.iter().filter_map(|all| all.last())
    }
}

impl Item {
    fn new(keyword: &str, name: &str, text: &str, is_balanced: bool) -> Self {
        // An `impl` goes by its heading and its methods, and an import by all of its text.
        let parts = pattern!(r"^[^{]*|\bfn\s+\w+").find_iter(text).map(|part| part.as_str());
        let name = match keyword {
            "impl" => parts.format(" ").to_string(),
            "use" | "thread_local" => text.to_owned(),
            _ => name.to_owned(),
        };
        Self { keyword: keyword.to_owned(), name, text: text.to_owned(), is_balanced }
    }

    /// The names of a list such as `use a::{b, c};` as imports of their own, so that each may
    /// stand or fall alone.
    fn split(self) -> Vec<Self> {
        let Some(list) = pattern!(r"^(use [^{}]*)\{([^{}]*)\}\s*;$").captures(&self.text) else {
            return vec![self];
        };
        let import = |name| Self::new("use", "", &format!("{}{{{name}}};", &list[1]), true);
        list[2].split(',').map(import).collect()
    }

    /// Whether code can use it without naming it.
    fn is_ambient(&self) -> bool {
        ["use", "impl", "trait", "thread_local"].contains(&&*self.keyword)
    }
}

/// A cell's code without its comments and the kernel's own commands, such as `:dep`.
fn code(cell: Cell) -> String {
    let code = without_comments(&cell.source());
    let is_command = |line: &str| pattern!(r"^\s*:[a-z]").is_match(line);
    code.lines().map(|line| if is_command(line) { "" } else { line.trim_end() }).join("\n")
}

/// The items of a cell. If its brackets do not match, each of its functions is the whole cell,
/// which then fails to compile as it did in the kernel.
fn items(code: &str) -> Vec<Item> {
    if !is_well_formed(code) {
        let names = tokens(code).tuple_windows().filter(|(a, b)| a.text == "fn" && b.is_word());
        return names.map(|(_, name)| Item::new("fn", name.text, code, false)).collect();
    }
    let mut outermost = tokens(code).filter(|token| token.depth == 0).peekable();
    let mut items = Vec::new();
    while let Some(start) = outermost.peek().map(|token| token.start) {
        let (mut words, mut end) = (Vec::new(), start);
        for token in outermost.by_ref() {
            end = token.end();
            words.extend(token.is_word().then_some(token.text));
            let is_long = || head(&words).is_none_or(|(keyword, _)| LONG.contains(&keyword));
            if token.text == ";" || token.text == "}" && is_long() {
                break;
            }
        }
        if let Some((keyword, name)) = head(&words) {
            items.extend(Item::new(keyword, name, &code[start..end], true).split());
        }
    }
    items
}

/// The keyword and the name of the item that begins with these words, if one does.
fn head<'a>(words: &[&'a str]) -> Option<(&'a str, &'a str)> {
    let mut words = words.iter().copied().filter(|word| !["pub", "mut"].contains(word));
    let head = match (words.next()?, words.next().unwrap_or_default()) {
        ("const" | "unsafe", "fn") => ("fn", words.next()?),
        head => head,
    };
    (SHORT.contains(&head.0) || LONG.contains(&head.0)).then_some(head)
}

/// The notebook's attempts at any of `exercises`.
///
/// Of two items with one name, the one that was run last comes first, or else the lower. One with
/// a `todo!()` counts only if it has no rival without.
pub fn attempts(notebook: &Notebook, exercises: &[&'static str]) -> Vec<Entry> {
    let cells = notebook.cells().filter(|cell| cell.is("code")).map(|cell| (cell, code(cell)));
    let cells = cells.sorted_by_key(|(cell, _)| cell.0["execution_count"].as_u64()).collect_vec();
    let mut named: BTreeMap<String, Vec<Item>> = BTreeMap::new();
    for item in cells.iter().flat_map(|(_, code)| items(code)) {
        named.entry(item.name.clone()).or_default().push(item);
    }
    for rivals in named.values_mut() {
        let is_begun = |item: &Item| !item.text.contains("todo!");
        if rivals.iter().any(is_begun) {
            rivals.retain(is_begun);
        }
    }

    let attempt = |&exercise: &&'static str| {
        let is_written = |words: String| cells.iter().any(|(_, code)| code.contains(&words));
        let is_tagged = |(cell, code): &(Cell, String)| {
            cell.0["metadata"]["exercise"] == exercise && !code.trim().is_empty()
        };
        let is_declared = ["fn", "let"].iter().any(|word| is_written(format!("{word} {exercise}")));
        let is_named = cells.iter().any(is_tagged)
            || (is_declared && is_written(format!(".{exercise}({exercise})")));
        let definitions = needed(exercise, &named);
        (is_named || named.contains_key(exercise)).then_some(Entry {
            exercise,
            definitions,
            is_named,
        })
    };
    exercises.iter().filter_map(attempt).collect()
}

/// The item `name`, and each that bears a word of one that is needed. A word may as well be a
/// variable's, which does no harm: an item that fails to compile is left out.
fn needed(name: &str, named: &BTreeMap<String, Vec<Item>>) -> Vec<Vec<Item>> {
    let ambient = named.values().flatten().filter(|item| item.is_ambient());
    let mut waiting = ambient.map(|item| &*item.name).chain([name]).collect_vec();
    let mut found = BTreeMap::new();
    while let Some(name) = waiting.pop() {
        if let Some(rivals) = named.get(name)
            && found.insert(name, rivals.clone()).is_none()
        {
            let is_gap = |c: char| !c.is_alphanumeric() && c != '_';
            waiting.extend(rivals.iter().flat_map(|item| item.text.split(is_gap)));
        }
    }
    // A macro has to stand above its uses.
    found.into_values().sorted_by_key(|rivals| rivals[0].keyword != "macro_rules").collect()
}

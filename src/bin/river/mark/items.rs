//! Takes from a notebook's cells the functions, and other items, that an exercise needs.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::ipynb::{Cell, Notebook};

/// The keywords that begin an item: first those that a semicolon ends, then those that a block may.
const SHORT: [&str; 4] = ["const", "static", "type", "use"];
const LONG: [&str; 7] = ["fn", "struct", "enum", "trait", "mod", "impl", "macro_rules"];

/// Something that the kernel would keep from one cell to the next.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item {
    keyword: String,
    /// Empty for a `use` or an `impl`.
    name: String,
    /// Without comments, which may hold the student's name, but with every line in its place.
    pub text: String,
}

/// One exercise in one notebook.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Attempt {
    pub exercise: &'static str,
    pub items: Vec<Item>,
    /// Whether a cell's metadata or a check names it. If not, the function may be a namesake.
    pub is_named: bool,
}

impl Item {
    pub fn is_import(&self) -> bool {
        self.keyword == "use"
    }

    /// The names that it uses, other than as methods, fields or its own variables.
    fn mentions(&self) -> BTreeSet<&str> {
        let words = pattern!(
            r#""(?:\\.|[^"\\])*"|(?:\blet\s+(?:mut\s+)?|\.\.|\.\s*)?[^\s!-/:-@\[-^`{-~]+"#
        );
        let words = words.find_iter(&self.text).map(|word| word.as_str().trim_start_matches(".."));
        let (own, used): (Vec<_>, Vec<_>) = words.partition(|word| word.starts_with("let "));
        let own = own.iter().filter_map(|word| word.split_whitespace().last()).collect_vec();
        // A constant may also stand in a format string.
        let inlined = pattern!(r"\{([A-Z][A-Z_0-9]*)[:}]").captures_iter(&self.text);
        let inlined = inlined.filter_map(|found| Some(found.get(1)?.as_str()));
        let is_free = |word: &&str| !own.contains(word) || self.text.contains(&format!("{word}("));
        used.into_iter().filter(is_free).chain(inlined).collect()
    }
}

/// A cell's code without its comments and the kernel's own commands, such as `:dep`.
fn code(cell: Cell) -> String {
    let parts = pattern!(
        r##"r#"(?s:.*?)"#|"(?s:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|//.*|/\*(?s:.*?)\*/|(?m:^[ \t]*:[a-z].*)"##
    );
    let source = cell.source().replace("\r\n", "\n");
    let code = parts.replace_all(&source, |found: &regex_lite::Captures| {
        let is_literal = found[0].starts_with(['r', '"', '\'']);
        if is_literal {
            found[0].to_owned()
        } else {
            format!(" {}", "\n".repeat(found[0].matches('\n').count()))
        }
    });
    code.lines().map(str::trim_end).join("\n")
}

/// The items of a cell. If its brackets do not match, each of its functions is the whole cell,
/// which then fails to compile as it did in the kernel.
fn items(code: &str) -> Vec<Item> {
    let Ok(tokens) = code.parse::<TokenStream>() else {
        let names = pattern!(r"\bfn\s+(\w+)").captures_iter(code);
        let item = |name: &str| Item { keyword: "fn".into(), name: name.into(), text: code.into() };
        return names.map(|found| item(&found[1])).collect();
    };
    let (mut tokens, mut items) = (tokens.into_iter().peekable(), Vec::new());
    while let Some(start) = tokens.peek().map(|token| token.span().byte_range().start) {
        let (mut words, mut end) = (Vec::new(), start);
        for token in tokens.by_ref() {
            end = token.span().byte_range().end;
            match token {
                TokenTree::Ident(word) => words.push(word.to_string()),
                TokenTree::Punct(sign) if sign.as_char() == ';' => break,
                TokenTree::Group(group)
                    if group.delimiter() == Delimiter::Brace
                        && head(&words).is_none_or(|(keyword, _)| LONG.contains(&keyword)) =>
                {
                    break;
                }
                _ => {}
            }
        }
        if let Some((keyword, name)) = head(&words) {
            let name = if ["use", "impl"].contains(&keyword) { "" } else { name };
            items.push(Item {
                keyword: keyword.into(),
                name: name.into(),
                text: code[start..end].into(),
            });
        }
    }
    items
}

/// The keyword and the name of the item that begins with these words, if one does.
fn head(words: &[String]) -> Option<(&str, &str)> {
    let mut words = words.iter().map(String::as_str).filter(|word| !["pub", "mut"].contains(word));
    let head = match (words.next()?, words.next()?) {
        ("const" | "unsafe", "fn") => ("fn", words.next()?),
        head => head,
    };
    (SHORT.contains(&head.0) || LONG.contains(&head.0)).then_some(head)
}

/// The notebook's attempts at any of `exercises`.
///
/// Of two items with one name, one without a `todo!()` wins, then the one that was run last, and
/// then the lower one.
pub fn attempts(notebook: &Notebook, exercises: &[&'static str]) -> Vec<Attempt> {
    let cells = notebook.cells().filter(|cell| cell.is("code")).map(|cell| (cell, code(cell)));
    let cells = cells.collect_vec();
    let ranked = cells.iter().flat_map(|(cell, code)| {
        let run = cell.0["execution_count"].as_u64();
        items(code).into_iter().map(move |item| ((!item.text.contains("todo!"), run), item))
    });
    let (nameless, named): (Vec<_>, Vec<_>) = ranked
        .sorted_by_key(|(rank, _)| *rank)
        .map(|(_, item)| item)
        .partition(|item| item.name.is_empty());
    let named: BTreeMap<_, _> = named.into_iter().map(|item| (item.name.clone(), item)).collect();
    // Lexing keeps each text for as long as its thread lives.
    proc_macro2::extra::invalidate_current_thread_spans();

    let attempt = |&exercise: &&'static str| {
        let is_tagged = cells
            .iter()
            .any(|(cell, code)| cell.0["metadata"]["exercise"] == exercise && code.contains("fn "));
        let is_checked =
            cells.iter().any(|(_, code)| code.contains(&format!(".{exercise}({exercise})")));
        let items = needed(exercise, &named, &nameless);
        (is_tagged || named.contains_key(exercise)).then_some(Attempt {
            exercise,
            items,
            is_named: is_tagged || is_checked,
        })
    };
    exercises.iter().filter_map(attempt).collect()
}

/// The item `name` and all that it needs, directly or not, with every import.
fn needed(name: &str, named: &BTreeMap<String, Item>, nameless: &[Item]) -> Vec<Item> {
    let mut found: BTreeSet<&Item> = nameless.iter().filter(|item| item.is_import()).collect();
    let mut waiting = Vec::from_iter(named.get(name));
    while let Some(item) = waiting.pop() {
        if found.insert(item) {
            waiting.extend(item.mentions().into_iter().filter_map(|name| named.get(name)));
            let is_type = ["struct", "enum", "trait"].contains(&&*item.keyword);
            waiting.extend(
                nameless.iter().filter(|other| is_type && other.mentions().contains(&*item.name)),
            );
        }
    }
    // A macro has to stand above its uses.
    found.into_iter().cloned().sorted_by_key(|item| item.keyword != "macro_rules").collect()
}

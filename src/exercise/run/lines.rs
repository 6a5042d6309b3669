//! Finds the student's own lines.
//!
//! The kernel keeps each function as it was typed, but not what stood above it. Where the relay
//! tells that, lines count as their cell shows them, and elsewhere from their function's first.

use std::collections::HashMap;
use std::fs;
use std::ops::RangeInclusive;
use std::panic::Location;
use std::path::Path;
use std::sync::RwLock;

use itertools::Itertools;

use crate::Language;
use crate::files::rust;
use crate::files::steps::NumberedLine;
use crate::model::name::is_unprintable;
use crate::view::kernel;
use crate::view::player::Code;

/// A place in the compiled source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    file: String,
    /// Counted from 0.
    line: usize,
}

impl From<&Location<'_>> for Spot {
    fn from(location: &Location) -> Self {
        let (file, line) = (location.file(), location.line() as usize - 1);
        let shown = StandIn::of(file, |it| it.lines.iter().position(|shown| shown.0 == line));
        Self { file: file.to_owned(), line: shown.flatten().unwrap_or(line) }
    }
}

/// The code that a student has put together on a page, which stands in for the compiled `file`
/// that holds every line that they could choose.
#[derive(Debug)]
pub struct StandIn {
    /// As `file!()` names it.
    pub file: &'static str,
    /// Each after its place in the file, counted from 0.
    pub lines: Vec<(usize, String)>,
}

static STAND_IN: RwLock<Option<StandIn>> = RwLock::new(None);

impl StandIn {
    /// From now on, reports quote these lines.
    pub fn install(self) {
        *STAND_IN.write().expect("nothing panics under this lock") = Some(self);
    }

    fn of<T>(file: &str, read: impl FnOnce(&Self) -> T) -> Option<T> {
        STAND_IN.read().ok()?.as_ref().filter(|it| it.file == file).map(read)
    }
}

/// The source file that a student's code was compiled from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    file: String,
    lines: Vec<String>,
    functions: Vec<Function>,
}

/// A function that lies in no other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Function {
    name: String,
    lines: RangeInclusive<usize>,
    /// How many lines its cell has above it, if the cell is known.
    lines_above: Option<usize>,
}

impl Function {
    /// The number that a student sees beside this line of the script.
    fn number(&self, line: usize) -> usize {
        self.lines_above.unwrap_or(0) + line - self.lines.start() + 1
    }
}

impl Script {
    /// The file of `spot`. Only the student's own has a relative path: a library's is absolute.
    pub fn around(spot: &Spot) -> Option<Self> {
        let path = Path::new(&spot.file);
        let text = match StandIn::of(&spot.file, |it| it.lines.iter().map(|it| &it.1).join("\n")) {
            Some(text) => text,
            None if path.has_root() => return None,
            None if kernel::is_running() => {
                kernel::source().filter(|_| path == Path::new(kernel::SOURCE))?
            }
            None => fs::read_to_string(path).ok()?,
        };
        let printable = |line: &str| line.replace('\t', "    ").replace(is_unprintable, " ");
        let lines = text.lines().map(printable).collect_vec();
        let functions = functions(&text, &kernel::cells().unwrap_or_default());
        Some(Self { file: spot.file.clone(), functions, lines })
    }

    fn function_at(&self, spot: &Spot) -> Option<&Function> {
        let holds = |function: &&Function| function.lines.contains(&spot.line);
        self.functions.iter().find(holds).filter(|_| spot.file == self.file)
    }

    /// "line 9 of `first_solution`: `log.undo();`"
    pub fn quote(&self, spot: &Spot, language: Language) -> Option<String> {
        let function @ Function { name, .. } = self.function_at(spot)?;
        let (number, text) = (function.number(spot.line), self.lines[spot.line].trim());
        let place = match function.lines_above {
            Some(_) => say!(language, "`{name}` 那一格", "the cell with `{name}`"),
            None => say!(language, "`{name}` ", "`{name}`"),
        };
        Some(say!(
            language,
            "{place}的第 {number} 行：`{text}`",
            "line {number} of {place}: `{text}`"
        ))
    }

    /// For the player: the functions that hold `spots`, with each spot lit in turn.
    pub fn code(&self, spots: &[Spot]) -> Option<Code> {
        let (listing, lit) = self.listing(spots);
        (!listing.is_empty()).then(|| Code::own(listing, lit))
    }

    /// The numbered lines of those functions, one after another, and each spot's index among them.
    pub fn listing(&self, spots: &[Spot]) -> (Vec<NumberedLine>, Vec<Option<usize>>) {
        let functions = spots.iter().filter_map(|spot| self.function_at(spot)).unique();
        let (mut listing, mut places) = (Vec::new(), HashMap::new());
        for function @ Function { lines, .. } in functions {
            listing.extend((!listing.is_empty()).then(|| (None, String::new())));
            let top = &self.lines[*lines.start()];
            let indent = &top[..top.len() - top.trim_start().len()];
            for line in lines.clone() {
                places.insert(line, listing.len());
                let (number, text) = (function.number(line), &self.lines[line]);
                listing.push((Some(number), text.strip_prefix(indent).unwrap_or(text).to_owned()));
            }
        }
        let lit = |spot: &Spot| places.get(&spot.line).copied().filter(|_| spot.file == self.file);
        (listing, spots.iter().map(lit).collect())
    }
}

/// The student's functions in `text`, each from the first of the `cells` that holds it. The
/// kernel's own, which holds the running cell, is none.
fn functions(text: &str, cells: &[String]) -> Vec<Function> {
    let all_lines = text.lines().collect_vec();
    let cells = cells.iter().map(|cell| cell.lines().join("\n")).collect_vec();
    let theirs =
        rust::functions(text).into_iter().filter(|it| !it.name.starts_with("run_user_code_"));
    let placed = theirs.map(|rust::Function { name, lines, .. }| {
        let typed = all_lines[lines.clone()].join("\n");
        let above = cells.iter().find_map(|cell| cell.split_once(typed.trim()));
        let lines_above = above.map(|(above, _)| above.matches('\n').count());
        Function { name: name.to_owned(), lines, lines_above }
    });
    placed.collect()
}

//! The handle through which a search of any kind records itself.

use std::fmt::Display;
use std::panic::Location;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::guard::{self, STACK_BUDGET};
use super::log::{Caller, stack_position};
use super::recording::Recording;
use super::stop::Stop;
use crate::search::tree::{Board, Choice, Halt, Tree, Verb};
use crate::view::kernel;

/// The limits in a check, which runs many faulty searches. Refusals shape no tree, and are counted apart.
const CHECKED_STEPS: usize = 20_000;
const CHECKED_REFUSALS: usize = 200_000;
const CHECKED_DEPTH: usize = 200;

/// What a search has recorded so far. A step's line is its caller's place here, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Notes {
    pub tree: Tree,
    pub callers: Vec<Caller>,
    pub last_call: Option<Caller>,
}

/// Records what a backtracking search of your own does, whatever it searches for.
///
/// It keeps no state for the search, and judges nothing. A search gets it from [`watch`], or from
/// a [`Checker`](crate::Checker).
#[derive(Debug)]
pub struct Steps {
    /// They are shared, so that they can be read even if the search never returns.
    notes: Arc<Mutex<Notes>>,
    is_checked: bool,
    has_boards: bool,
    /// An address near the top of the stack when the search began.
    stack_base: usize,
}

/// Runs a search of your own, and records the steps that it reports.
///
/// ```
/// use river_crossing::prelude::*;
///
/// fn stairs(left: u32, steps: &mut Steps) {
///     if left == 0 {
///         return steps.found();
///     }
///     for stride in 1..=3 {
///         if stride > left {
///             steps.refuse(stride, "too far");
///             continue;
///         }
///         steps.accept(stride);
///         stairs(left - stride, steps);
///         steps.undo();
///     }
/// }
///
/// let run = watch(|steps| stairs(4, steps));
/// assert_eq!(run.solutions().len(), 7);
/// assert_eq!(run.solutions()[1], ["1", "1", "2"]);
/// ```
///
/// The search is stopped if it panics, takes 2,000,000 steps, has 10,000 choices on its path or
/// runs for a minute. The recording then says so.
///
/// Code that takes no step for three seconds cannot be stopped, and may be using your variables.
/// So the process ends, with a message. In a notebook that costs only the cell.
pub fn watch<T>(search: impl FnOnce(&mut Steps) -> T + Send) -> Recording {
    let (notes, language) = (Arc::default(), kernel::language().unwrap_or_default());
    let shared = Arc::clone(&notes);
    let search = move || _ = search(&mut Steps::new(shared, false, true));
    guard::once(language, search, |stop| Recording::of(take(&notes), stop).with_source(language))
}

/// The same from within a check. A search that has met a `todo!()`, or used up the check's time,
/// is unwound further.
pub fn record(search: impl FnOnce(&mut Steps), has_boards: bool) -> Recording {
    let notes = Arc::default();
    let steps = || Steps::new(Arc::clone(&notes), true, has_boards);
    match guard::catch(|| search(&mut steps())).err() {
        Some(stop) if stop.is_todo() || stop.is_final() => stop.raise(),
        stop => Recording::of(take(&notes), stop),
    }
}

fn too_much_for_a_check(tree: &Tree) -> Option<Halt> {
    let refusals = tree.count(Verb::Refuse) as usize;
    let is_long = tree.len() - refusals >= CHECKED_STEPS || refusals >= CHECKED_REFUSALS;
    (tree.depth() > CHECKED_DEPTH).then_some(Halt::TooDeep).or(is_long.then_some(Halt::TooLong))
}

fn lock(notes: &Mutex<Notes>) -> MutexGuard<'_, Notes> {
    notes.lock().unwrap_or_else(PoisonError::into_inner)
}

fn take(notes: &Mutex<Notes>) -> Notes {
    std::mem::take(&mut lock(notes))
}

impl Steps {
    fn new(notes: Arc<Mutex<Notes>>, is_checked: bool, has_boards: bool) -> Self {
        Self { notes, is_checked, has_boards, stack_base: stack_position() }
    }

    /// The path grows by this choice. Its `label` is anything that prints, such as a number.
    #[track_caller]
    pub fn accept(&mut self, label: impl Display) {
        self.push(Verb::Accept, &label.to_string(), "");
    }

    /// The search tried this choice and dropped it. It need not say so, but then the player cannot
    /// show the try.
    ///
    /// `why` is any text, or a [`Kind`](crate::Kind), which the player puts in its own language.
    #[track_caller]
    pub fn refuse(&mut self, label: impl Display, why: impl Display) {
        self.push(Verb::Refuse, &label.to_string(), &why.to_string());
    }

    /// The search backtracks: the last choice leaves the path.
    #[track_caller]
    pub fn undo(&mut self) {
        self.push(Verb::Undo, "", "");
    }

    /// The path is a solution.
    #[track_caller]
    pub fn found(&mut self) {
        self.push(Verb::Found, "", "");
    }

    /// Shows a board of up to 50 by 50 cells. `cell` gives what stands at a row and a column, both
    /// counted from 0. A `.` is an empty cell, and a `#` a solid one.
    ///
    /// The board stands until another is shown, or until the last choice is undone. So show it
    /// after the [`accept`](Self::accept) that changed it, as the top of a recursive function is.
    #[track_caller]
    pub fn show<T: Display>(
        &mut self,
        rows: usize,
        columns: usize,
        cell: impl Fn(usize, usize) -> T,
    ) {
        self.charge();
        if self.has_boards && lock(&self.notes).tree.is_played() {
            let cell = &cell;
            let board = Board::new((0..rows).map(|r| (0..columns).map(move |c| cell(r, c))));
            let board = board.unwrap_or_else(|halt| Stop::Halt(halt).raise());
            lock(&self.notes).tree.show(board);
        }
    }

    #[track_caller]
    fn push(&mut self, verb: Verb, label: &str, why: &str) {
        let (caller, mut notes) = (Location::caller(), lock(&self.notes));
        let known = notes.callers.iter().position(|&other| other == caller);
        let index = known.unwrap_or(notes.callers.len());
        notes.callers.extend(known.is_none().then_some(caller));
        let choice = Choice { verb, label, why, line: Some(index as u32 + 1) };
        let excess = self.is_checked.then(|| too_much_for_a_check(&notes.tree)).flatten();
        let recorded = excess.map_or_else(|| notes.tree.record(choice), Err);
        drop(notes);
        guard::renew();
        self.charge();
        recorded.unwrap_or_else(|halt| Stop::Halt(halt).raise());
    }

    #[track_caller]
    fn charge(&self) {
        lock(&self.notes).last_call = Some(Location::caller());
        if stack_position().abs_diff(self.stack_base) > STACK_BUDGET {
            Stop::Overflowing.raise();
        }
        guard::checkpoint().unwrap_or_else(|stop| stop.raise());
    }
}

//! Finds the slips with which a model answer makes the events of a student's search.

use std::cmp::Reverse;
use std::sync::Arc;
use std::{iter, mem, slice};

use itertools::{Itertools, iproduct};

use super::mistakes::Mistake;
use super::slips::{Slip, blame, making};
use crate::exercise::audit::WrongStep;
use crate::exercise::run::{Lead, Log, Run, Search, Shown, Stop};
use crate::model::Puzzle;
use crate::search::{Event, Fault, Kind, Sought};

/// Events of a run that are compared, or so many beyond its first wrong one.
const COMPARED: usize = 300;
/// The events that may be replayed in looking for a second slip: a second or two, unoptimised.
const EFFORT: usize = 150_000;
const WHOLE: usize = usize::MAX;

/// The orders of D in the text's two programs.
const FIRST_PROGRAM: [[i32; 2]; 5] = [[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]];
const SECOND_PROGRAM: [[i32; 2]; 5] = [[1, 0], [0, 1], [1, 1], [2, 0], [0, 2]];

/// Where students get their order of D: from the puzzle, from loops of their own, or from a list.
const ORDERS: [fn(&Puzzle) -> Puzzle; 6] = [
    Puzzle::clone,
    |puzzle| puzzle.with_order(puzzle.d().iter().rev()).expect("that is D"),
    |puzzle| puzzle.with_order(puzzle.d().iter().sorted()).expect("that is D"),
    |puzzle| as_listed(puzzle, [[2, 0], [1, 0], [1, 1], [0, 1], [0, 2]]),
    |puzzle| as_listed(puzzle, FIRST_PROGRAM),
    |puzzle| as_listed(puzzle, SECOND_PROGRAM),
];

fn as_listed(puzzle: &Puzzle, list: [[i32; 2]; 5]) -> Puzzle {
    let order = puzzle.d().iter().sorted_by_key(|&d| list.iter().position(|it| **d == *it));
    puzzle.with_order(order).expect("that is D")
}

/// A model answer, the index of an order of D, and the slips that it makes.
#[derive(Clone)]
struct Variant {
    model: Search,
    order: usize,
    slips: Vec<Slip>,
}

impl AsRef<[Slip]> for Variant {
    fn as_ref(&self) -> &[Slip] {
        &self.slips
    }
}

/// A student's run, as far as it is compared.
struct Sample<'a> {
    run: &'a Run,
    /// Its puzzle in each of the orders.
    puzzles: [Puzzle; ORDERS.len()],
    lead: Lead,
    /// Whether the lead may end before the run does, so that the endings are not compared.
    is_cut: bool,
}

/// Slips account for a run. They name a mistake if they agree on one.
pub struct Slipped(pub Option<Mistake>);

/// Looks for slips of the `models` that make a `search` behave as it did in the run that `failed`,
/// and as it does with D in other orders. Its runs on the `others` only choose among such slips, so
/// that a further fault may show there.
pub fn find_slips(
    (search, sought): (Search, Sought),
    models: &[Search],
    (failed, wrong): (&Run, Option<WrongStep>),
    others: impl Iterator<Item = (Puzzle, Shown)>,
) -> Option<Slipped> {
    let ghosts_first = [[0, 2], [0, 1], [1, 1], [1, 0], [2, 0]];
    let orders = [FIRST_PROGRAM, SECOND_PROGRAM, ghosts_first];
    let reordered = orders.map(|order| (as_listed(&Puzzle::course(), order), Shown::Path));
    let runs = reordered.into_iter().chain(others).map(|(puzzle, shown)| {
        Run::of(&puzzle, Log::new(&puzzle, COMPARED as u64, shown).record(search))
    });
    let runs = runs.collect_vec();
    let events = runs.iter().chain([failed]).flat_map(|run| run.trace.events());
    let logged: Arc<[Kind]> = events.map(|event| event.kind).unique().collect();
    // Too many faults end a search before its first event.
    if logged.is_empty() && !failed.stop.as_ref().is_some_and(Stop::is_runaway) {
        return None;
    }

    let honest = runs.iter().chain([failed]).filter(|run| run.shown == Shown::Path);
    let accepts = honest.flat_map(|run| run.trace.events()).filter(|it| it.kind == Kind::Accept);
    let depth = accepts.map(|event| event.k + 1).max().unwrap_or(1);
    let at = wrong.map_or(failed.trace.events().len(), |wrong| wrong.at);
    let samples = iter::once((failed, at + COMPARED)).chain(runs.iter().map(|run| (run, COMPARED)));
    let samples = samples.map(|(run, most)| {
        // What follows the one solution that is sought is left to the audit.
        let is_last = |event: &Event| sought == Sought::First && event.kind == Kind::Solution;
        let events = run.trace.events().iter().take(most).copied();
        let events: Arc<[Event]> = events.take_while_inclusive(|it| !is_last(it)).collect();
        let is_cut = events.len() == most || events.last().is_some_and(is_last);
        let lead = Lead { events, logged: logged.clone(), depth };
        Sample { run, puzzles: ORDERS.map(|order| order(run.trace.puzzle())), lead, is_cut }
    });
    let samples = samples.collect_vec();
    let (binding, tiebreakers) = samples.split_at(1 + orders.len());

    let variants = models.iter().flat_map(|&model| fitting(model, binding));
    let mut variants = variants.min_set_by_key(|variant| variant.slips.len());
    for sample in tiebreakers.iter().map(slice::from_ref) {
        let left = variants.iter().filter(|it| it.follow(sample) == WHOLE).cloned().collect_vec();
        variants = if left.is_empty() { variants } else { left };
    }
    variants.first().filter(|variant| !variant.slips.is_empty())?;
    // Of two slips, the one counts that by itself makes the wrong step, or at least one of its kind.
    Some(Slipped(blame(&variants, |variant, slip| {
        let (puzzle, tries) = (&binding[0].puzzles[variant.order], (at + COMPARED) as u64);
        let alone = making(slice::from_ref(slip), || Run::new(puzzle, variant.model, tries));
        let [theirs, ours] = [wrong, alone.wrong_step(sought)].map(|step| step.map(|it| it.fault));
        let kind = |fault: Option<Fault>| fault.as_ref().map(mem::discriminant);
        u8::from(theirs == ours) + u8::from(kind(theirs) == kind(ours))
    })))
}

impl Variant {
    fn with(&self, slip: &Slip) -> Self {
        Self { slips: [&self.slips, slice::from_ref(slip)].concat(), ..*self }
    }

    /// For how many events it behaves as the student's search does, which may be the [`WHOLE`].
    fn follow(&self, samples: &[Sample]) -> usize {
        let mut matched = 0;
        for Sample { run, puzzles, lead, is_cut } in samples {
            let log = Log::new(&puzzles[self.order], u64::MAX, run.shown);
            let ours = making(&self.slips, || log.following(lead.clone()).record(self.model));
            let ends_alike = match (&run.stop, &ours.stop) {
                (Some(Stop::Todo(_)), _)
                | (Some(Stop::Circling | Stop::Limit(_)), Some(Stop::Limit(_)))
                | (Some(Stop::Panic(..)), Some(Stop::Panic(..))) => true,
                (theirs, ours) => *is_cut || theirs == ours,
            };
            matched += ours.events.len();
            if ours.events.len() < lead.events.len()
                || !ends_alike
                || ours.recurses.get() != run.recurses
            {
                return matched;
            }
        }
        WHOLE
    }
}

/// The variants of one `model` that follow the `samples` with the fewest slips, which may be none.
fn fitting(model: Search, samples: &[Sample]) -> Vec<Variant> {
    let followed = |variant: Variant| (variant.follow(samples), variant);
    let whole = |all: &[(usize, Variant)]| {
        all.iter().filter(|it| it.0 == WHOLE).map(|it| it.1.clone()).collect_vec()
    };
    let right = (0..ORDERS.len()).map(|order| followed(Variant { model, order, slips: vec![] }));
    let mut right = right.collect_vec();
    let furthest = right.iter().map(|it| it.0).max();
    if furthest == Some(WHOLE) {
        return whole(&right);
    }
    // The puzzle's own order stays in, since a slip at the first try may look like another order.
    right.retain(|(events, variant)| Some(*events) == furthest || variant.order == 0);

    let slips = Slip::all_in(|| Run::new(&Puzzle::course(), model, COMPARED as u64));
    let with_one = iproduct!(&right, &slips).filter_map(|((before, right), slip)| {
        Some(followed(right.with(slip))).filter(|(after, _)| after > before)
    });
    let with_one = with_one.sorted_by_key(|it| Reverse(it.0)).collect_vec();
    if with_one.first().is_some_and(|it| it.0 == WHOLE) {
        return whole(&with_one);
    }

    // The earlier of two slips follows the student further than the right answer does.
    let mut effort = 0;
    let promising = with_one.iter().take_while(|(events, _)| {
        let before = effort;
        effort += (events + 10) * slips.len();
        before < EFFORT
    });
    let with_two = promising.flat_map(|(_, first)| {
        slips.iter().filter(|slip| slip.goes_with(&first.slips[0])).map(|slip| first.with(slip))
    });
    with_two.filter(|variant| variant.follow(samples) == WHOLE).collect()
}

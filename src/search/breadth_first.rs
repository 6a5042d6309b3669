//! The breadth-first search over states, behind shortest solutions, hints, counts and proofs.
//!
//! This is the tuned path. It gives each state a number, so that a crossing is one addition, and
//! keeps a bit for each that says "do not come here again". Most tries end at that bit; only the
//! others reach the model's tests, and an unsafe state reaches them once.

use std::iter;

use itertools::Itertools;

use super::{Limit, Outcome, Solutions, Sought, Trajectory};
use crate::model::{Bank, Puzzle, State, Vector, limits};

/// A state's number. The limit on states keeps it well within 32 bits.
pub(super) type Id = u32;

/// Numbers the states in mixed radix: the lowest digit is the boat, and each group has another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Numbering {
    /// What one member of each group adds to a number.
    weights: Vec<Id>,
    len: usize,
}

impl Numbering {
    fn new(puzzle: &Puzzle) -> Self {
        let mut len = 2;
        let mut weights = vec![0; puzzle.groups().len()];
        for (weight, &count) in weights.iter_mut().zip(&*puzzle.everyone()).rev() {
            *weight = len;
            len *= count as Id + 1;
        }
        Self { weights, len: len as usize }
    }

    fn weigh(&self, counts: &[i32]) -> Id {
        iter::zip(counts, &self.weights).map(|(&count, weight)| count as Id * weight).sum()
    }

    pub fn id(&self, state: State) -> Id {
        self.weigh(&state.east) + Id::from(state.boat == Bank::West)
    }

    /// Writes a state's counts into `east`, and gives the boat's bank.
    fn decode(&self, mut id: Id, east: &mut [i32]) -> Bank {
        for (count, weight) in iter::zip(east, &self.weights) {
            *count = (id / weight) as i32;
            id %= weight;
        }
        if id == 0 { Bank::East } else { Bank::West }
    }

    pub fn state(&self, id: Id) -> State {
        let mut east = [0; limits::GROUPS];
        let boat = self.decode(id, &mut east);
        State::new(Vector::from_fn(self.weights.len(), |group| east[group]), boat)
    }

    /// What each decision adds to the number of a state whose boat is west, and takes from that of
    /// one whose boat is east. The sum is a state's number only if the crossing is within bounds.
    pub fn offsets(&self, d: &[Vector]) -> Vec<i32> {
        d.iter().map(|decision| self.weigh(decision) as i32 - 1).collect()
    }
}

/// One bit for each state. A number that is no state's counts as closed.
struct Closed(Vec<u64>);

impl Closed {
    fn contains(&self, id: Id) -> bool {
        self.0.get(id as usize / 64).is_none_or(|word| word >> (id % 64) & 1 == 1)
    }

    fn insert(&mut self, id: Id) {
        self.0[id as usize / 64] |= 1 << (id % 64);
    }
}

/// The states that can be reached from the start, in layers by their distance from it.
///
/// If the goal is not among them, they are the proof that there is no solution: every crossing
/// out of one of them is refused or leads to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reachable {
    pub(crate) puzzle: Puzzle,
    pub(super) numbering: Numbering,
    /// The states in the order found, which is also the search's queue.
    found: Vec<Id>,
    /// Where in `found` each layer begins.
    layers: Vec<usize>,
    outcome: Outcome,
}

/// How far the search goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Until {
    Goal,
    Exhausted,
}

impl Puzzle {
    /// One solution with the fewest crossings, within 1,000,000,000 tries by default.
    pub fn shortest(&self) -> Solutions {
        let search = Reachable::search(self, Until::Goal, self.default_tries());
        let solutions = search.path_to_goal().into_iter().collect();
        Solutions::new(self.clone(), solutions, search.outcome, Sought::Shortest, None, |_| search)
    }

    /// Every state that can be reached from the start, those beyond the goal too.
    pub fn reachable(&self) -> Reachable {
        Reachable::search(self, Until::Exhausted, self.default_tries())
    }

    /// Each rule is tested at most once for each state. Where that alone would take too long, the
    /// default shrinks until even a test at every try ends within seconds.
    ///
    /// It shrinks too for a vast D of many groups in an unoptimised build, such as a notebook's. Most of its tries
    /// are out of bounds, and that test is then a hundred times slower.
    pub(super) fn default_tries(&self) -> u64 {
        const TRIES: u64 = 1_000_000_000;
        const VAST_D: usize = 4_000;
        let rules = self.laws().len() as u64;
        let is_cheap = rules * self.point_count() as u64 <= limits::STATES;
        let tries = if is_cheap { TRIES } else { TRIES / (rules * limits::GROUPS as u64) };
        let is_slow = cfg!(debug_assertions) && self.groups().len() > 2 && self.d().len() > VAST_D;
        if is_slow { tries.min(TRIES / 50) } else { tries }
    }
}

impl Reachable {
    pub(super) fn search(puzzle: &Puzzle, until: Until, default_tries: u64) -> Self {
        let (numbering, outcome) = (Numbering::new(puzzle), Outcome::finished(false));
        let mut search =
            Self { puzzle: puzzle.clone(), numbering, found: vec![], layers: vec![], outcome };
        search.outcome = match Outcome::at_start(puzzle) {
            Some(unsafe_start @ Outcome::Impossible(_)) => unsafe_start,
            _ => search.explore(until, puzzle.limit_or(default_tries)),
        };
        search
    }

    fn explore(&mut self, until: Until, limit: u64) -> Outcome {
        let Self { puzzle, numbering, found, layers, .. } = self;
        let (start, goal) = (numbering.id(puzzle.start()), numbering.id(puzzle.goal()));
        let (d, offsets) = (puzzle.d(), numbering.offsets(puzzle.d()));
        let (mut east, mut next_east) = (puzzle.everyone().to_vec(), puzzle.everyone().to_vec());
        let mut closed = Closed(vec![0; numbering.len.div_ceil(64)]);
        let mut tries_left = limit;

        closed.insert(start);
        found.push(start);
        layers.push(0);
        let mut solved = start == goal;
        let mut head = 0;
        while head < found.len() && !(solved && until == Until::Goal) {
            if layers.last() == Some(&head) {
                layers.push(found.len());
            }
            let id = found[head];
            head += 1;
            let sign = numbering.decode(id, &mut east).sign();
            let allowed = tries_left.min(d.len() as u64) as usize;
            tries_left -= allowed as u64;

            for (decision, offset) in iter::zip(d, &offsets).take(allowed) {
                let next = id.wrapping_add_signed(sign * offset);
                if closed.contains(next) {
                    continue;
                }
                for (after, (before, aboard)) in
                    iter::zip(&mut next_east, iter::zip(&east, &**decision))
                {
                    *after = before + sign * aboard;
                }
                if puzzle.check_bounds(&next_east).is_err() {
                    continue;
                }
                closed.insert(next);
                if puzzle.danger(&next_east).is_some() {
                    // It is just as unsafe with the boat on the other bank.
                    closed.insert(next ^ 1);
                } else {
                    found.push(next);
                    solved |= next == goal;
                }
            }
            if allowed < d.len() && !(solved && until == Until::Goal) {
                return Outcome::Limit(Limit::Tries(limit));
            }
        }
        Outcome::finished(solved)
    }

    /// The numbers of the states in each layer.
    pub(super) fn id_layers(&self) -> Vec<&[Id]> {
        let bounds = self.layers.iter().copied().chain([self.found.len()]).dedup();
        bounds.tuple_windows().map(|(begin, end)| &self.found[begin..end]).collect()
    }

    /// Walks back from the goal, each time to the first state of the layer before that is one
    /// crossing away. That costs less than keeping every state's parent.
    fn path_to_goal(&self) -> Option<Trajectory> {
        (self.outcome == Outcome::Solved).then_some(())?;
        let mut states = vec![self.puzzle.goal()];
        for layer in self.id_layers().into_iter().rev().skip(1) {
            let to = states[states.len() - 1];
            let leads_here = |from: &State| self.puzzle.check_load(from.decision_to(to)).is_ok();
            states.push(layer.iter().map(|&id| self.numbering.state(id)).find(leads_here)?);
        }
        states.reverse();
        Some(Trajectory::new(&self.puzzle, states))
    }

    /// Whether the goal is among the states, or the search stopped at its limit.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The states, nearest first.
    pub fn iter(&self) -> impl Iterator<Item = State> {
        self.found.iter().map(|&id| self.numbering.state(id))
    }

    /// The states that are 0, 1, 2, … crossings from the start.
    pub fn layers(&self) -> Vec<Vec<State>> {
        let states = |layer: &[Id]| layer.iter().map(|&id| self.numbering.state(id)).collect();
        self.id_layers().into_iter().map(states).collect()
    }

    /// How many states there are.
    pub fn len(&self) -> usize {
        self.found.len()
    }

    /// Whether there is none, which is so when the start itself is unsafe.
    pub fn is_empty(&self) -> bool {
        self.found.is_empty()
    }
}

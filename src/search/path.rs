//! The course's array `s[1..k]`, and its repeat check.

use std::collections::HashMap;

use super::{Event, Kind};
use crate::model::{Puzzle, Refusal, State, Vector};

/// The states from the start to S_k.
#[derive(Clone, Debug)]
pub(crate) struct Path {
    /// Never empty.
    states: Vec<State>,
    /// The first k at which each state stands. The course scans its array instead, which is too
    /// slow for paths of tens of thousands of crossings.
    seen: HashMap<State, usize>,
}

impl Path {
    pub fn new(start: State) -> Self {
        Self { states: vec![start], seen: HashMap::from([(start, start.first_k())]) }
    }

    pub fn states(&self) -> &[State] {
        &self.states
    }

    pub fn crossings(&self) -> usize {
        self.states.len() - 1
    }

    pub fn k(&self) -> usize {
        self.states[0].first_k() + self.crossings()
    }

    /// S_k.
    pub fn end(&self) -> State {
        self.states[self.crossings()]
    }

    /// The course's three tests, in its order: bounds and safety, then repeat.
    pub fn judge(&self, puzzle: &Puzzle, decision: Vector) -> Result<State, Refusal> {
        let next = puzzle.transfer(self.end(), decision)?;
        match self.seen.get(&next) {
            Some(&k) => Err(Refusal::Repeat { k }),
            None => Ok(next),
        }
    }

    /// The k at which the path holds this state, if it does.
    pub fn k_of(&self, state: State) -> Option<usize> {
        self.seen.get(&state).copied()
    }

    pub fn push(&mut self, state: State) {
        self.states.push(state);
        let k = self.k();
        self.seen.entry(state).or_insert(k);
    }

    /// Removes S_k, unless it is the start.
    pub fn pop(&mut self) {
        if self.crossings() > 0 {
            if self.seen.get(&self.end()) == Some(&self.k()) {
                self.seen.remove(&self.end());
            }
            self.states.pop();
        }
    }

    /// The latest crossing as an event of `kind`, if there is one.
    pub fn last_crossing(&self, kind: Kind) -> Option<Event> {
        let &[from, to] = self.states.last_chunk()?;
        Some(Event::between(kind, self.k() - 1, from, to))
    }

    /// Does to the path what `event` did to the search's.
    pub fn apply(&mut self, event: &Event) {
        match event.kind {
            Kind::Accept => self.push(event.to),
            Kind::Backtrack => self.pop(),
            _ => {}
        }
    }
}

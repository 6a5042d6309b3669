//! The search of both programs, for any puzzle: a loop that can pause after each try.

use super::walk::{Keep, Walk};
use crate::model::{Puzzle, State};
use crate::search::{Attempt, Event, Kind, Limit, Outcome, Solutions, Sought, Step, Tally, Trace};

impl Puzzle {
    /// The first solution that backtracking finds, within 1,000,000 tries by default.
    pub fn solve(&self) -> Solutions {
        let (walk, outcome) = search(self, Sought::First, Keep::Solutions);
        walk.into_solutions(outcome, Sought::First)
    }

    /// Every solution that repeats no state, in the order found, within 1,000,000 tries by default.
    pub fn solve_all(&self) -> Solutions {
        let (walk, outcome) = search(self, Sought::All, Keep::Solutions);
        walk.into_solutions(outcome, Sought::All)
    }

    /// Every event up to the first solution, within 200,000 tries by default.
    pub fn trace(&self) -> Trace {
        let (walk, outcome) = search(self, Sought::First, Keep::Events);
        walk.into_trace(outcome)
    }

    /// Every event of the search for all solutions, within 200,000 tries by default.
    pub fn trace_all(&self) -> Trace {
        let (walk, outcome) = search(self, Sought::All, Keep::Events);
        walk.into_trace(outcome)
    }

    /// The search of [`trace`](Self::trace), paused before its first try.
    pub fn backtrack(&self) -> Search {
        Search::new(self, Sought::First, Keep::Events)
    }
}

/// Runs a search to its end.
pub fn search(puzzle: &Puzzle, sought: Sought, keep: Keep) -> (Walk, Outcome) {
    let mut search = Search::new(puzzle, sought, keep);
    let outcome = search.run();
    (search.walk, outcome)
}

/// A backtracking search that moves only when it is told to.
///
/// ```
/// use river_crossing::prelude::*;
///
/// let mut search = Puzzle::course().backtrack();
/// assert_eq!(
///     search.step().sentence(),
///     "Try 1, k = 1: (3,3) − (2,0) = (1,3). \
///      Unsafe: on the east bank 3 ghosts outnumber 1 human."
/// );
/// assert_eq!(search.next_move().k(), 2);
/// assert_eq!(search.back().k(), 1);
/// assert_eq!(search.finish().tally().tries(), 38);
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    walk: Walk,
    sought: Sought,
    /// For each state on the path, how many decisions have been tried from it.
    tried: Vec<usize>,
    outcome: Option<Outcome>,
}

impl Search {
    fn new(puzzle: &Puzzle, sought: Sought, keep: Keep) -> Self {
        let mut walk = Walk::new(puzzle, keep);
        let outcome = walk.settle_at_start();
        Self { walk, sought, tried: vec![0], outcome }
    }

    /// The body of the loop: one try or one backtrack. It gives the outcome once there is one.
    fn advance(&mut self) -> Result<Option<Outcome>, Limit> {
        let Self { walk, sought, tried, .. } = self;
        let (d, next) = (walk.puzzle.d(), tried.last_mut().expect("the start stays on the path"));
        if *next == d.len() {
            // None is left: a dead end. Go back, unless this is the start.
            if !walk.backtrack() {
                return Ok(Some(Outcome::finished(walk.tally.of(Kind::Solution) > 0)));
            }
            tried.pop();
            return Ok(None);
        }
        let accepted = walk.try_crossing(d[*next])?;
        *next += 1;
        if accepted {
            if walk.at_goal() {
                // No solution leads on from the goal, so it is left as a dead end is.
                tried.push(walk.puzzle.d().len());
                walk.found()?;
                return Ok((*sought == Sought::First).then_some(Outcome::Solved));
            }
            tried.push(0);
        }
        Ok(None)
    }

    fn tick(&mut self) -> Option<Outcome> {
        if self.outcome.is_none() {
            self.outcome = self.advance().unwrap_or_else(|limit| Some(Outcome::Limit(limit)));
        }
        self.outcome
    }

    fn run(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.tick() {
                return outcome;
            }
        }
    }

    /// Makes one try or, at a dead end, one backtrack. A search that has ended stays as it is.
    pub fn step(&mut self) -> Pause {
        self.tick();
        self.pause()
    }

    /// Steps on until the path changes: to the next crossing or backtrack.
    pub fn next_move(&mut self) -> Pause {
        let k = self.walk.path.k();
        while self.tick().is_none() && self.walk.path.k() == k {}
        self.pause()
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Pause {
        self.run();
        self.pause()
    }

    /// Takes back the latest [`step`](Self::step). This rewinds the search; it is no backtrack.
    pub fn back(&mut self) -> Pause {
        match self.outcome.take() {
            None => self.rewind(),
            // The last step made two events, the accept and the solution.
            Some(Outcome::Solved) => (0..2).for_each(|_| self.rewind()),
            // The last step made none: it only found that the search cannot go on.
            Some(_) => {}
        }
        self.outcome = Outcome::at_start(&self.walk.puzzle);
        self.pause()
    }

    fn rewind(&mut self) {
        let Some(Event { kind, .. }) = self.walk.rewind() else { return };
        if kind == Kind::Backtrack {
            self.tried.push(self.walk.puzzle.d().len());
        } else if kind.is_try() {
            let level = self.walk.path.crossings();
            self.tried.truncate(level + 1);
            self.tried[level] -= 1;
        }
    }

    /// Where the search stands now.
    pub fn pause(&self) -> Pause {
        let Walk { puzzle, path, tally, events, .. } = &self.walk;
        let last = events.iter().rfind(|event| event.kind != Kind::Solution).map(|&event| {
            let refused = event.kind.is_try() && event.kind != Kind::Accept;
            let refusal = path.judge(puzzle, event.decision).err().filter(|_| refused);
            Step { event, tally: *tally, refusal }
        });
        // Below the end of the path, the last decision tried is the one that was accepted. At the
        // end, an accepted one is left only by a backtrack.
        let latest_move = events.iter().rfind(|e| matches!(e.kind, Kind::Accept | Kind::Backtrack));
        let undone = latest_move.filter(|event| event.kind == Kind::Backtrack);
        let mut choice = vec![0; puzzle.start().first_k() + 1];
        choice.extend(&self.tried[..path.crossings()]);
        choice.push(undone.and_then(|event| puzzle.number_of(event.decision)).unwrap_or(0));
        Pause {
            puzzle: puzzle.clone(),
            path: path.states().to_vec(),
            choice,
            last,
            outcome: self.outcome,
        }
    }

    /// Every event so far.
    pub fn events(&self) -> &[Event] {
        &self.walk.events
    }
}

/// A [`Search`] between two steps: the course's variables, and what has just happened.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pause {
    pub(crate) puzzle: Puzzle,
    path: Vec<State>,
    choice: Vec<usize>,
    /// The latest try or backtrack.
    pub(crate) last: Option<Step>,
    outcome: Option<Outcome>,
}

impl Pause {
    /// The number of the next crossing. The path ends at S_k.
    pub fn k(&self) -> usize {
        self.choice.len() - 2
    }

    /// The states from the start to S_k.
    pub fn path(&self) -> Vec<State> {
        self.path.clone()
    }

    /// The course's array `choice`, up to `choice[k + 1]`.
    ///
    /// `choice[j]` is the place in D, counted from 1, of the decision that *led to* S_j, and 0 where
    /// none did. `choice[k + 1]` is that of the decision last *accepted* from S_k: a refused try
    /// leaves it alone, since [`i`](Self::i) does the counting.
    pub fn choice(&self) -> Vec<usize> {
        self.choice.clone()
    }

    /// The course's counter `i`: the place in D, counted from 1, of the decision just tried. It is
    /// one past the last after a backtrack, and 0 before any try.
    pub fn i(&self) -> usize {
        match self.event() {
            None => 0,
            Some(event) if event.kind == Kind::Backtrack => self.puzzle.d().len() + 1,
            Some(event) => self.puzzle.number_of(event.decision).unwrap_or(0),
        }
    }

    /// The latest try or backtrack.
    pub fn event(&self) -> Option<Event> {
        self.last.map(|step| step.event)
    }

    /// The try just made, with its verdict. There is none at the start or after a backtrack.
    pub fn attempt(&self) -> Option<Attempt> {
        let Step { event, refusal, .. } = self.last.filter(|step| step.event.kind.is_try())?;
        let puzzle = self.puzzle.clone();
        Some(Attempt { puzzle, from: event.from, decision: event.decision, refusal })
    }

    /// How many events of each kind there have been.
    pub fn tally(&self) -> Tally {
        self.last.map(|step| step.tally).unwrap_or_default()
    }

    /// How the search ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

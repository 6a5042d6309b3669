//! Finds the first event of a trace that no right search could have made, in any order of D.

use std::collections::HashSet;

use crate::model::{Puzzle, Refusal, State, Vector};
use crate::search::{Event, Kind, Path, Sought, Trace};

/// What is wrong with an event, or with ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Offence {
    /// The decision leads to this state, and not to the one that the search named.
    Miscalculated(State),
    AcceptedIllegal(Refusal),
    /// The same crossing was accepted from the same path before.
    AcceptedTwice,
    RefusedLegal,
    /// The try is illegal for this reason, and not for the one given.
    WrongReason(Refusal),
    /// A backtrack, or the end, left this legal crossing untried.
    Untried {
        from: State,
        decision: Vector,
    },
    /// The search left the goal, or ended there, without reporting a solution.
    Unreported,
    /// A try from the goal, or after the one solution that was sought.
    WentOn,
    NotTheGoal,
    ReportedTwice,
}

impl Offence {
    /// Whether a search that finds the right solutions by another plan might do this: one that
    /// marks states early, say, or that tells its log of nothing but its solutions.
    fn is_matter_of_plan(self, event: Option<&Event>) -> bool {
        match self {
            Self::Untried { .. } | Self::AcceptedTwice => true,
            Self::RefusedLegal => event.is_some_and(|event| event.kind == Kind::Repeat),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Fault {
    /// The event's index, or the number of events if the fault is to have ended.
    pub at: usize,
    pub offence: Offence,
}

/// `ended` tells a search that returned from one that was stopped, and so cannot have left anything out.
pub(super) fn audit(trace: &Trace, sought: Sought, ended: bool) -> Option<Fault> {
    first_fault(trace, sought, |_, event| event.is_some() || ended)
}

/// Whether all that a search says is true, whatever it may have left out or done twice.
pub(super) fn is_truthful(trace: &Trace, sought: Sought) -> bool {
    first_fault(trace, sought, |offence, event| !offence.is_matter_of_plan(event)).is_none()
}

/// The first offence that `counts`, at an event or at the end.
fn first_fault(
    trace: &Trace,
    sought: Sought,
    counts: impl Fn(Offence, Option<&Event>) -> bool,
) -> Option<Fault> {
    let mut replay = Replay::new(trace.puzzle(), sought);
    for (at, event) in trace.events().iter().enumerate() {
        if let Some(offence) = replay.offence(event).filter(|&it| counts(it, Some(event))) {
            return Some(Fault { at, offence });
        }
        replay.apply(event);
    }
    let offence = replay.offence_of_ending().filter(|&it| counts(it, None))?;
    Some(Fault { at: trace.events().len(), offence })
}

/// What a right search would have to remember after the events so far.
struct Replay<'a> {
    puzzle: &'a Puzzle,
    sought: Sought,
    path: Path,
    /// For each state on the path, the crossings from it that are legal and not yet taken.
    open: Vec<Vec<Vector>>,
    /// The states that the search has backed out of.
    left: HashSet<State>,
    /// Whether the present path has been reported as a solution.
    reported: bool,
    /// Whether the search has what it was asked for, and need only return.
    done: bool,
}

impl<'a> Replay<'a> {
    fn new(puzzle: &'a Puzzle, sought: Sought) -> Self {
        let (path, open, left) = (Path::new(puzzle.start()), Vec::new(), HashSet::new());
        let mut replay = Self { puzzle, sought, path, open, left, reported: false, done: false };
        replay.arrive();
        replay
    }

    fn arrive(&mut self) {
        let legal = |&d: &Vector| !self.at_goal() && self.path.judge(self.puzzle, d).is_ok();
        self.open.push(self.puzzle.d().iter().copied().filter(legal).collect());
    }

    fn apply(&mut self, event: &Event) {
        self.reported = event.kind == Kind::Solution;
        self.done |= self.reported && self.sought == Sought::First;
        if event.kind == Kind::Accept {
            self.open[self.path.crossings()].retain(|&decision| decision != event.decision);
        }
        self.path.apply(event);
        match event.kind {
            Kind::Accept => self.arrive(),
            Kind::Backtrack => {
                self.open.pop();
                self.left.insert(event.to);
            }
            _ => {}
        }
    }

    fn at_goal(&self) -> bool {
        self.path.end() == self.puzzle.goal()
    }

    /// A search for one solution need not enter again a state that has led nowhere.
    fn may_skip(&self, state: State) -> bool {
        self.done || (self.sought == Sought::First && self.left.contains(&state))
    }

    /// A crossing that must still be tried from the state at `depth` on the path.
    fn untried(&self, depth: usize) -> Option<Offence> {
        let from = self.path.states()[depth];
        let decision = *self.open[depth].iter().find(|&&d| !self.may_skip(from.after(d)))?;
        Some(Offence::Untried { from, decision })
    }

    fn offence(&self, event: &Event) -> Option<Offence> {
        match event.kind {
            Kind::Solution if !self.at_goal() => Some(Offence::NotTheGoal),
            Kind::Solution => self.reported.then_some(Offence::ReportedTwice),
            _ if self.at_goal() && !self.reported => Some(Offence::Unreported),
            Kind::Backtrack => self.untried(self.path.crossings()),
            _ if self.done => Some(Offence::WentOn),
            _ => self.offence_of_try(event),
        }
    }

    fn offence_of_try(&self, &Event { kind, decision, from, to, .. }: &Event) -> Option<Offence> {
        if to != from.after(decision) {
            return Some(Offence::Miscalculated(from.after(decision)));
        }
        if self.at_goal() {
            return Some(Offence::WentOn);
        }
        let fresh = self.open[self.path.crossings()].contains(&decision);
        match (kind, self.path.judge(self.puzzle, decision)) {
            (Kind::Accept, Ok(_)) => (!fresh).then_some(Offence::AcceptedTwice),
            (Kind::Accept, Err(refusal)) => Some(Offence::AcceptedIllegal(refusal)),
            (Kind::Repeat, Ok(_)) if self.may_skip(to) => None,
            (_, Ok(_)) => Some(Offence::RefusedLegal),
            (_, Err(refusal @ (Refusal::Unsafe { .. } | Refusal::Repeat { .. }))) => {
                (kind != Kind::of(&Err(refusal))).then_some(Offence::WrongReason(refusal))
            }
            // Off the grid, or with a load that is not in D, any reason will do.
            (_, Err(_)) => None,
        }
    }

    fn offence_of_ending(&self) -> Option<Offence> {
        if self.at_goal() && !self.reported {
            return Some(Offence::Unreported);
        }
        (0..=self.path.crossings()).rev().find_map(|depth| self.untried(depth))
    }
}

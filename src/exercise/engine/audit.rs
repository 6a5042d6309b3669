//! Finds the first event of a trace that no right search could have made, in any order of D.

use std::collections::HashSet;

use super::mistake::*;
use crate::model::{Bank, Place, Puzzle, Refusal, State, Vector};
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

#[derive(Clone, Copy, Debug)]
pub(super) struct Fault {
    /// The event's index, or the number of events if the fault is to have ended.
    pub at: usize,
    pub offence: Offence,
    pub mistake: Option<Mistake>,
}

/// `ended` tells a search that returned from one that was stopped, and so cannot have left anything out.
pub(super) fn audit(trace: &Trace, sought: Sought, ended: bool) -> Option<Fault> {
    let mut replay = Replay::new(trace, sought);
    let mut events = trace.events().iter().enumerate();
    let wrong = events.find_map(|(at, event)| {
        let offence = replay.offence(event);
        if offence.is_none() {
            replay.apply(event);
        }
        Some((at, offence?))
    });
    let ending = || Some((trace.events().len(), replay.offence_of_ending().filter(|_| ended)?));
    let (at, offence) = wrong.or_else(ending)?;
    Some(Fault { at, offence, mistake: replay.diagnose(offence, trace.events().get(at)) })
}

/// What a right search would have to remember after the events so far.
struct Replay<'a> {
    trace: &'a Trace,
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
    fn new(trace: &'a Trace, sought: Sought) -> Self {
        let puzzle = trace.puzzle();
        let (path, open, left) = (Path::new(puzzle.start()), Vec::new(), HashSet::new());
        let mut replay =
            Self { trace, puzzle, sought, path, open, left, reported: false, done: false };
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

    /// The known mistake behind the first offence, if the whole trace bears one out.
    fn diagnose(&self, offence: Offence, event: Option<&Event>) -> Option<Mistake> {
        let spent = self.path.crossings() > 0 && self.untried(self.path.crossings()).is_none();
        let never_undoes = spent && self.trace.tally().backtracks() == 0;
        match offence {
            Offence::Miscalculated(right) => {
                let &Event { decision, from, to, .. } = event?;
                let stale = self.path.states().iter().any(|earlier| earlier.after(decision) == to);
                if spent && stale {
                    Some(MISSING_UNDO)
                } else if to.east == from.after(-decision).east && to.east != right.east {
                    let outward = from.boat == Bank::East;
                    Some(if outward { FLIPPED_SIGN } else { RETURN_SUBTRACTS })
                } else {
                    (to.east == right.east).then_some(BOAT_STAYS)
                }
            }
            Offence::AcceptedIllegal(Refusal::NoRower) => Some(EMPTY_BOAT),
            Offence::AcceptedIllegal(Refusal::Repeat { .. }) => Some(NO_REPEAT_CHECK),
            Offence::AcceptedIllegal(Refusal::Unsafe { place: Place::West, .. }) => {
                let mut accepts = self.trace.events().iter().filter(|e| e.kind == Kind::Accept);
                accepts.all(|e| east_only(self.puzzle, e.to.east)).then_some(EAST_ONLY)
            }
            Offence::AcceptedTwice | Offence::WentOn | Offence::Untried { .. }
                if never_undoes && !self.done =>
            {
                Some(MISSING_UNDO)
            }
            Offence::AcceptedTwice => Some(TRIES_TWICE),
            Offence::Untried { .. } if event.is_some() && self.stays_at_the_start() => {
                Some(NEVER_DEEPER)
            }
            Offence::RefusedLegal | Offence::Untried { .. } => self.explain_omissions(),
            _ => None,
        }
    }

    fn stays_at_the_start(&self) -> bool {
        self.trace.events().iter().all(|event| event.from == self.puzzle.start())
    }

    fn explain_omissions(&self) -> Option<Mistake> {
        let goal = self.puzzle.goal();
        type Shuns<'a> = &'a dyn Fn(&Replay, State) -> bool;
        let suspects: [(Mistake, Shuns); 4] = [
            (IGNORES_BOAT, &|at, to| at.path.states().iter().any(|s| s.east == to.east)),
            (MARKS_STAY, &|at, to| at.left.contains(&to)),
            (MARKS_STAY, &|at, to| at.left.contains(&to) && to != goal),
            (SHORTCUT, &|_, to| !shortcut(self.puzzle, to.east)),
        ];
        suspects
            .into_iter()
            .find(|(_, shuns)| self.shuns_exactly(shuns))
            .map(|(mistake, _)| mistake)
    }

    /// Whether, all through the trace, the legal crossings left out are just those that it `shuns`.
    fn shuns_exactly(&self, shuns: impl Fn(&Replay, State) -> bool) -> bool {
        let mut replay = Replay::new(self.trace, self.sought);
        let shuns_the_rest = |replay: &Replay| {
            let (from, open) = (replay.path.end(), &replay.open[replay.path.crossings()]);
            replay.done || open.iter().all(|&decision| shuns(replay, from.after(decision)))
        };
        let fits = self.trace.events().iter().all(|event| {
            let fits = match event.kind {
                Kind::Accept => !shuns(&replay, event.to),
                Kind::Backtrack => shuns_the_rest(&replay),
                _ => true,
            };
            replay.apply(event);
            fits
        });
        // A search that ends halfway has left out more than any test explains.
        fits && (replay.done || replay.path.crossings() == 0) && shuns_the_rest(&replay)
    }
}

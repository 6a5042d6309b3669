//! The one verdict on a student's step, which checks, sketches, the player and `river check` share.

use super::event::{Event, Kind};
use crate::model::{Bank, Puzzle, Refusal, State, Vector};

/// What is wrong with a step, or with ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The decision leads to other numbers than those given.
    Miscalculated {
        from: State,
        decision: Vector,
    },
    /// The numbers are right, but the boat is still at this bank.
    BoatStays(Bank),
    /// Someone crosses against the boat, which leaves this bank.
    Backwards(Bank),
    /// An earlier step has left these numbers, from which no crossing is legal.
    AlreadyOffGrid(Vector),
    /// The crossing was made, though the rules refuse it.
    Illegal(Refusal),
    RefusedLegal,
    /// The try is illegal for this reason, and not for the one given.
    WrongReason(Refusal),
    NotTheGoal,
    // The rest show only beside all that the search has done before.
    /// The same crossing was accepted from the same path before.
    TakenTwice,
    /// A backtrack, or the end, left this legal crossing untried.
    Untried {
        from: State,
        decision: Vector,
    },
    /// The search left the goal, or ended there, without reporting a solution.
    Unreported,
    ReportedTwice,
    /// A try from the goal.
    PastTheGoal,
    /// A try after the one solution that was sought.
    WentOn,
}

impl Fault {
    /// What is wrong with `event` taken by itself, given the rules' `refusal` of its decision.
    pub fn of(puzzle: &Puzzle, event: &Event, refusal: Option<Refusal>) -> Option<Self> {
        let &Event { kind, decision, from, to, .. } = event;
        match (kind, refusal) {
            (Kind::Solution, _) => (to != puzzle.goal()).then_some(Self::NotTheGoal),
            (Kind::Backtrack, _) => None,
            // Vast numbers saturate, so that either one of these may fail alone.
            _ if to.east != from.after(decision).east && decision != from.decision_to(to) => {
                Some(Self::Miscalculated { from, decision })
            }
            (Kind::Accept, _) if decision.iter().any(|&aboard| aboard < 0) => {
                Some(Self::Backwards(from.boat))
            }
            _ if to.boat == from.boat => Some(Self::BoatStays(from.boat)),
            (Kind::Accept, Some(Refusal::Malformed(east))) if east == from.east => {
                Some(Self::AlreadyOffGrid(east))
            }
            (Kind::Accept, refusal) => refusal.map(Self::Illegal),
            (_, None) => Some(Self::RefusedLegal),
            (_, Some(refusal @ (Refusal::Unsafe { .. } | Refusal::Repeat { .. }))) => {
                (kind != Kind::of(&Err(refusal))).then_some(Self::WrongReason(refusal))
            }
            // Off the grid, or with a load that is not in D, any reason will do.
            (_, Some(_)) => None,
        }
    }
}

//! Crossings chosen by hand, with no search.

use super::Trajectory;
use crate::model::{Puzzle, Refusal, State, Vector};

/// One crossing and its verdict, which shows itself as a sentence and a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub(crate) puzzle: Puzzle,
    pub(crate) from: State,
    pub(crate) decision: Vector,
    pub(crate) refusal: Option<Refusal>,
}

impl Attempt {
    /// The new state.
    ///
    /// # Errors
    /// The test that failed, if one did.
    pub fn verdict(&self) -> Result<State, Refusal> {
        self.refusal.map_or(Ok(self.to()), Err)
    }

    /// Where the crossing lands, or would have.
    pub(crate) fn to(&self) -> State {
        self.from.after(self.decision)
    }
}

impl Puzzle {
    /// [`transfer`](Self::transfer), with a verdict that explains itself.
    pub fn attempt(&self, from: State, decision: impl Into<Vector>) -> Attempt {
        let decision = decision.into();
        Attempt {
            puzzle: self.clone(),
            from,
            decision,
            refusal: self.transfer(from, decision).err(),
        }
    }

    /// Crosses from the start with each decision in turn, until one is refused.
    ///
    /// Returning to an earlier state is allowed here: that is wasteful, but breaks no rule.
    pub fn follow(&self, decisions: impl IntoIterator<Item = impl Into<Vector>>) -> Trajectory {
        let mut trajectory = Trajectory::new(self, vec![self.start()]);
        for decision in decisions {
            let attempt = self.attempt(trajectory.end(), decision);
            let Ok(next) = attempt.verdict() else {
                trajectory.refused = Some(Box::new(attempt));
                break;
            };
            trajectory.states.push(next);
        }
        trajectory
    }
}

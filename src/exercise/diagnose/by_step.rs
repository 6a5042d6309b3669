//! Asks a question from the kind of a search's first wrong step, where no slip fits.
//!
//! Each question must be fair to every search that takes such a step.

use super::mistakes::*;
use crate::exercise::audit::WrongStep;
use crate::exercise::run::{Run, Stop};
use crate::model::{Bank, Refusal, State, Vector};
use crate::search::{Event, Fault, Kind, Path};

mistakes! {
    TRIES_TWICE: "你的搜索把走过的路又走了一遍。回退之后，它靠哪个变量记住哪些决策已经试过？",
        "Your search goes the same way twice. After a backtrack, which variable tells it which decisions it has tried?";
    NOT_FROM_PATH_END: "每次渡河都要从路径的最后一个状态 `log.here()` 出发，这一次却不是。想从前面的状态再试，要先用 `log.undo()` 退回去。你是不是少退或多退了？",
        "Every crossing must start from the last state of the path, `log.here()`, and this one does not. To try from an earlier state, first go back to it with `log.undo()`. Do you undo too few times, or too many?";
    SOLUTION_REPORTED_TWICE: "每到一次终点，log.found() 会执行几次？是不是有两处都在报告同一个解？",
        "How many times does log.found() run for one arrival at the goal? Do two lines both report it?";
    REFUSES_LEGAL: "把这个状态的数代入你的各项检查，是哪一项拒绝了它？注意：只有当前路径上已有这个状态，而且船在同一岸，才算重复。",
        "Put this state's numbers into each of your tests. Which one refuses it? Remember that a state is a repeat only if it is on the current path, with the boat on the same bank.";
    DECISION_LEFT_UNTRIED: "在这个状态，你的循环试过这个决策吗？如果试过，是哪项检查拒绝了它？如果没试过，循环是跳过了它，还是提前结束了？",
        "Does your loop ever try that decision from that state? If it does, which test refuses it? If not, does the loop skip it, or end too soon?";
    NEVER_CROSSES: "你的搜索一次也没有调用 `log.accept`。请依次看看：算出 `next` 了吗？它能通过你的检查吗？通过之后调用 `log.accept` 了吗？",
        "Your search never calls `log.accept`. Do you work out `next`? Can it pass your tests? If it passes, which line makes the crossing?";
    UNFINISHED: "看看播放器的最后一步：搜索走到这里，下一步该做什么？这就是 todo!() 那里要写的。",
        "Look at the player's last step. What should the search do next from there? That is what belongs in place of the todo!().";
}

/// The mistake in a run that took no wrong step, but did not return.
pub fn mistake_of_stop(run: &Run) -> Option<Mistake> {
    match run.stop.as_ref()? {
        Stop::Todo(_) => Some(UNFINISHED),
        Stop::Circling | Stop::Limit(_) if run.recurses => Some(ENDLESS_RECURSION),
        Stop::Circling => Some(STUCK_ON_REFUSAL),
        stop => Mistake::shown_by(stop),
    }
}

/// The mistake of landing at `to`, if only a sign or the boat is wrong.
pub fn mistake_of_landing(from: State, decision: Vector, to: State) -> Option<Mistake> {
    if to.east == from.after(decision).east {
        return Some(BOAT_STAYS);
    }
    let moved = from.decision_to(to);
    let is_sign =
        to.boat != from.boat && moved.iter().map(|n| n.saturating_abs()).eq(decision.to_vec());
    is_sign.then_some(if from.boat == Bank::East { FLIPPED_SIGN } else { RETURN_SUBTRACTS })
}

/// The mistake that a wrong step shows.
pub fn mistake_of_step(run: &Run, WrongStep { at, fault }: WrongStep) -> Option<Mistake> {
    let (puzzle, tally) = (run.trace.puzzle(), run.trace.tally());
    let (before, event) = (&run.trace.events()[..at], run.trace.events().get(at));
    let mut path = Path::new(puzzle.start());
    before.iter().for_each(|event| path.apply(event));
    let goes_back = tally.backtracks() > 0;
    let is_dead_end = puzzle.d().iter().all(|&d| path.judge(puzzle, d).is_err());
    let is_after_solution = before.last().is_some_and(|event| event.kind == Kind::Solution);
    Some(match fault {
        Fault::Miscalculated { .. } | Fault::BoatStays(_) => {
            let &Event { from, decision, to, .. } = event?;
            if let Some(mistake) = mistake_of_landing(from, decision, to) {
                return Some(mistake);
            }
            let mut visited = before.iter().map(|event| event.to).chain([puzzle.start()]);
            visited.find(|state| state.after(decision) == to)?;
            match (goes_back, is_after_solution) {
                (false, _) if run.recurses => NO_UNDO,
                (true, true) => NO_UNDO_AFTER_SOLUTION,
                _ => NOT_FROM_PATH_END,
            }
        }
        Fault::NotTheGoal => FOUND_AWAY_FROM_GOAL,
        Fault::Unreported => SOLUTION_NOT_REPORTED,
        Fault::ReportedTwice => SOLUTION_REPORTED_TWICE,
        Fault::TakenTwice => TRIES_TWICE,
        Fault::PastTheGoal if !goes_back => NEVER_BACKTRACKS,
        Fault::Illegal(Refusal::Repeat { .. }) if is_dead_end && !goes_back => NEVER_BACKTRACKS,
        Fault::PastTheGoal | Fault::WentOn => GOES_ON_AFTER_GOAL,
        Fault::Untried { .. } if tally.of(Kind::Accept) == 0 => NEVER_CROSSES,
        Fault::Untried { .. } if is_after_solution && event.is_none() => STOPS_AT_FIRST,
        Fault::Untried { from, .. } if from != path.end() && !goes_back => NEVER_BACKTRACKS,
        Fault::Untried { .. } => DECISION_LEFT_UNTRIED,
        _ => mistake_of_try(fault),
    })
}

/// The mistake of a wrong verdict on a try.
pub fn mistake_of_try(fault: Fault) -> Mistake {
    match fault {
        Fault::Illegal(Refusal::NoRower) => EMPTY_BOAT,
        Fault::Illegal(Refusal::Repeat { .. }) => MISSES_REPEATS,
        Fault::RefusedLegal => REFUSES_LEGAL,
        Fault::WrongReason(_) => WRONG_VERDICT,
        _ => ACCEPTS_ILLEGAL,
    }
}

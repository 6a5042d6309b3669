//! Asks a question from the kind of a search's first wrong step, where no slip fits.
//!
//! Each question must be fair to every search that takes such a step.

use super::mistakes::*;
use crate::exercise::audit::WrongStep;
use crate::exercise::run::{Run, Stop};
use crate::model::{Bank, Refusal, State, Vector};
use crate::search::{Event, Fault, Kind, Path};

mistakes! {
    TRIES_TWICE: "回退之后，搜索怎么知道哪些决策已经试过？",
        "After a backtrack, how does the search know which decisions it has tried?";
    NOT_FROM_PATH_END: "这次渡河是从别的状态出发的，而 log 只能从路径的末端往下走。换一个状态出发之前，你用 log.undo() 退回到那里了吗？有没有多退？",
        "This crossing sets out from another state, but log can only go on from the end of its path. Before you try from an earlier state, does log.undo() take the path back to just that state?";
    SOLUTION_REPORTED_TWICE: "每到一次终点，log.found() 会执行几次？是不是有两处都在报告同一个解？",
        "How many times does log.found() run for one arrival at the goal? Do two lines both report it?";
    REFUSES_LEGAL: "是你的哪一项检查拒绝了它？把这个状态的数代进去算一算。判断重复时，只和当前路径比，而且要连船一起比。",
        "Which of your tests refuses it? Work that test out with the numbers of this state. A repeat is a state on the present path, with the boat on the same bank.";
    DECISION_LEFT_UNTRIED: "从这个状态出发时，你的循环轮到过这个决策吗？如果轮到了，是哪项检查没让它通过？如果没有，循环为什么跳过它或提前结束？",
        "Does your loop ever come to that decision from that state? If it does, which test turns it down? If not, what makes the loop skip it, or end too soon?";
    NEVER_CROSSES: "你的搜索一次 log.accept 也没有执行。算出 next 了吗？它能通过你的检查吗？通过之后，是哪一行渡河的？",
        "Your search never calls log.accept. Is next worked out, can it pass your tests, and which line then makes the crossing?";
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

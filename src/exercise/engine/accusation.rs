//! Words a search's first wrong step, and names the mistake where that step alone shows it.

use super::audit::{Fault, Offence};
use super::mistake::*;
use super::slips::formula_slips;
use crate::model::{Refusal, State};
use crate::search::{Kind, Trace};

const TRIES_TWICE: Mistake = Mistake(
    "tries_twice",
    "回退之后，搜索怎么知道哪些决策已经试过？",
    "After a backtrack, how does the search know which decisions it has tried?",
);
const NOT_REPORTED: Mistake = Mistake(
    "solution_not_reported",
    "到了终点，搜索怎么知道？又是哪一行把它告诉 log 的？",
    "How does the search know that it is at the goal, and which line then tells log?",
);
const GOES_ON: Mistake = Mistake(
    "goes_on_after_goal",
    "log.found() 只是记下一个解，并不让函数停下。在它之后，是哪一行让搜索不再往下走？",
    "log.found() records a solution, but stops nothing. After it, which line keeps the search from going on?",
);

/// The mistake, if the fault leaves no doubt of it, whatever the shape of the search.
pub(super) fn evident_mistake(trace: &Trace, Fault { at, offence }: Fault) -> Option<Mistake> {
    let tries = || trace.events().iter().filter(|event| event.kind.is_try());
    match offence {
        Offence::Miscalculated(_) if tries().all(|event| event.to == event.from) => {
            Some(HERE_FOR_NEXT)
        }
        Offence::Miscalculated(_) => formula_slips()
            .find(|(_, formula)| tries().all(|e| formula(e.from, e.decision, e.k) == e.to))
            .map(|(mistake, _)| mistake),
        Offence::AcceptedIllegal(Refusal::NoRower) => Some(EMPTY_BOAT),
        Offence::AcceptedIllegal(Refusal::Repeat { .. }) => Some(NO_REPEAT_CHECK),
        Offence::AcceptedTwice if trace.tally().backtracks() > 0 => Some(TRIES_TWICE),
        Offence::Unreported => Some(NOT_REPORTED),
        Offence::NotTheGoal => Some(FOUND_ELSEWHERE),
        // A search that has no undo goes on from the goal too, and for another reason.
        Offence::WentOn
            if trace.events()[at..].iter().any(|event| event.kind == Kind::Backtrack) =>
        {
            Some(GOES_ON)
        }
        _ => None,
    }
}

/// The fault as a sentence that starts with the number of the try.
pub(super) fn accuse(trace: &Trace, Fault { at, offence }: Fault) -> String {
    let (words, language) = (trace.puzzle().words(), trace.puzzle().language());
    let name =
        |state: State| say!(language, "{}（{}）", "{} ({})", state.east, words.boat(state.boat));
    let event = trace.events().get(at);
    let tries = trace.events().iter().take(at + 1).filter(|event| event.kind.is_try()).count();
    let when = match event {
        Some(event) if event.kind.is_try() => {
            say!(language, "第 {tries} 次尝试时，", "At try {tries}")
        }
        _ if tries == 0 => say!(language, "还没做任何尝试，", "Before any try"),
        _ => say!(language, "第 {tries} 次尝试之后，", "After try {tries}"),
    };
    let deed = match (offence, event) {
        (Offence::Untried { from, decision }, _) => {
            let (to, from) = (from.after(decision).east, name(from));
            let ended = match event {
                Some(_) => language.pick("就回退了", "backtracked"),
                None => language.pick("就结束了", "ended"),
            };
            say!(
                language,
                "{ended}，可是从 {from}出发，还有合法的决策 {decision} 没有走，它通向 {to}",
                "{ended}, though from {from} it had not taken decision {decision}, a legal crossing to {to}"
            )
        }
        (Offence::Unreported, _) | (_, None) => say!(
            language,
            "已经到过终点，却没有调用 log.found()",
            "had reached the goal, but did not call log.found()"
        ),
        (Offence::Miscalculated(right), Some(event)) => {
            let (decision, [from, to, right]) =
                (event.decision, [event.from, event.to, right].map(name));
            say!(
                language,
                "用 {decision} 算出了 {to}。可是路径的末端是 {from}，应当得到 {right}",
                "used decision {decision} to reach {to}. But the path ends at {from}, so that leads to {right}"
            )
        }
        (Offence::AcceptedIllegal(refusal), Some(event)) => {
            let (decision, to, cause) = (event.decision, event.to.east, words.cause(refusal));
            say!(
                language,
                "用 {decision} 走到了 {to}，可是{cause}",
                "accepted decision {decision}, which reaches {to}, but {cause}"
            )
        }
        (Offence::AcceptedTwice, Some(event)) => say!(
            language,
            "又一次从 {} 走 {}，而这条路已经搜完了",
            "left {} by decision {} again, a way that it had already searched to the end",
            event.from.east,
            event.decision
        ),
        (Offence::RefusedLegal, Some(event)) => say!(
            language,
            "以“{1}”为由拒绝了 {0}，可是它能通过全部三项检查",
            "refused {0} as \"{1}\", but that passes all three tests",
            name(event.to),
            words.kind(event.kind)
        ),
        (Offence::WrongReason(refusal), Some(event)) => say!(
            language,
            "以“{1}”为由拒绝了 {0}，可真正的原因是{2}",
            "refused {0} as \"{1}\", but the real reason is that {2}",
            event.to.east,
            words.kind(event.kind),
            words.cause(refusal)
        ),
        (Offence::WentOn, Some(event)) if event.from == trace.puzzle().goal() => {
            say!(
                language,
                "从终点继续往前走，可是大家都已经过河了",
                "went on from the goal, though everyone had crossed"
            )
        }
        (Offence::WentOn, _) => say!(
            language,
            "还在继续，可是要找的那一个解已经找到了",
            "was still going, though it had found the one solution asked for"
        ),
        (Offence::NotTheGoal, Some(event)) => say!(
            language,
            "在 {} 调用了 log.found()，可这里不是终点",
            "called log.found() at {}, which is not the goal",
            event.to.east
        ),
        (Offence::ReportedTwice, _) => {
            say!(language, "把同一个解报告了两次", "reported the same solution twice")
        }
    };
    say!(language, "{when}你的搜索{deed}。", "{when} your search {deed}.")
}

//! Judges a whole search, and words its first wrong step.

use super::audit::{Fault, Offence, audit};
use super::guard::Stop;
use super::{Checker, Finding, Log, Run, SIZES, Verdict, setting};
use crate::model::{Puzzle, State};
use crate::search::{Sought, Trace};

impl Checker {
    pub(in crate::exercise) fn check_search(
        &self,
        search: fn(&Puzzle, &mut Log),
        sought: Sought,
    ) -> Verdict {
        let runs = SIZES.into_iter().map(|size| right_run(&self.sized(size), search, sought));
        let runs = runs.collect::<Result<Vec<_>, _>>()?;
        let sentence = say!(
            self.language,
            "正确：在 {} 道题上（其中一道无解），每一步都对。下面是你的搜索在课上那道题里的过程。",
            "Right at every step on {} puzzles, one of them without a solution. \
             Here is your search on the course's.",
            runs.len()
        );
        Ok(Finding::new(sentence).and(runs[0].symptoms()).showing(&runs[0].player()))
    }
}

/// The run, if nothing is wrong with it.
fn right_run(
    puzzle: &Puzzle,
    search: fn(&Puzzle, &mut Log),
    sought: Sought,
) -> Result<Run, Finding> {
    let run = Run::new(puzzle, search);
    let events = run.trace.events().len();
    let (at, finding, note) = match (audit(&run.trace, sought, run.stop.is_none()), &run.stop) {
        (None, None) => return Ok(run),
        (None, Some(Stop::Todo)) => {
            return Err(Finding::stopped(&Stop::Todo, None, puzzle.language()));
        }
        (None, Some(stop)) => {
            let mut symptoms = run.symptoms();
            let finding = Finding::new(symptoms.remove(0)).and(symptoms).and([setting(puzzle)]);
            // A runaway is best watched from where it begins.
            let at = if matches!(stop, Stop::Limit(_)) { 0 } else { events };
            (at, finding, None)
        }
        (Some(fault), stop) => {
            let sentence = accuse(&run.trace, fault);
            let symptoms = if *stop == Some(Stop::Todo) { Vec::new() } else { run.symptoms() };
            let finding = Finding::new(sentence.clone()).and([setting(puzzle)]).and(symptoms);
            (events.min(fault.at + 1), finding.asking(fault.mistake), Some(sentence))
        }
    };
    let player = run.player().at(at);
    Err(match note {
        _ if events == 0 => finding,
        Some(note) => finding.showing(&player.with_note(at - 1, note)),
        None => finding.showing(&player),
    })
}

/// The fault as a sentence that starts with the number of the try.
fn accuse(trace: &Trace, Fault { at, offence, .. }: Fault) -> String {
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
                "{ended}, though from {from} it had not taken {decision}, a legal crossing to {to}"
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
                "took {decision} to {to}. But the path ends at {from}, so that leads to {right}"
            )
        }
        (Offence::AcceptedIllegal(refusal), Some(event)) => {
            let (decision, to, cause) = (event.decision, event.to.east, words.cause(refusal));
            say!(
                language,
                "用 {decision} 走到了 {to}，可是{cause}",
                "accepted {decision}, to {to}, but {cause}"
            )
        }
        (Offence::AcceptedTwice, Some(event)) => say!(
            language,
            "又一次从 {} 走 {}，而这条路已经搜完了",
            "went from {} by {} again, a way that it had already searched to the end",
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

//! Judges a whole search, on several puzzles.

use std::collections::HashSet;

use itertools::Itertools;

use super::accusation::{accuse, evident_mistake};
use super::audit::{Fault, audit, is_truthful};
use super::mistake::{FIXED_SIZE, Mistake};
use super::slips::HAUNTED;
use super::stop::Stop;
use super::suspects::{COMPARED, FIRST_PROGRAM, SECOND_PROGRAM, name_mistake};
use super::{Checker, Finding, Log, Run, SIZES, Verdict, setting};
use crate::model::Puzzle;
use crate::search::{Kind, Path, Sought, Trace};

type Search = fn(&Puzzle, &mut Log);

/// Its solution has 32 states, too many for the text's arrays, and next to no branches.
const LONG: [i32; 3] = [17, 0, 2];
/// Several times what a right search needs on any of the puzzles.
const TRIES: u64 = 20_000;

const LOGS_DIFFERENTLY: Mistake = Mistake(
    "logs_differently",
    "这里交给 log 的，和你的搜索实际做的是一回事吗？",
    "Is what log is told here the same as what your search does?",
);

impl Checker {
    pub(in crate::exercise) fn check_search(&self, search: Search, sought: Sought) -> Verdict {
        let (language, mut runs, mut faulty) = (self.language, Vec::new(), None);
        let mut answers_are_right = true;
        for puzzle in self.puzzles() {
            let run = Run::new(&puzzle, search, TRIES);
            let fault = audit(&run.trace, sought, run.stop.is_none());
            if fault.is_some() || run.stop.is_some() {
                faulty.get_or_insert((runs.len(), fault));
                answers_are_right = run.stop.is_none() && has_right_answer(&run.trace, sought);
            }
            runs.push(run);
            if !answers_are_right {
                break;
            }
        }
        let (course, count) = (&runs[0], runs.len());
        let passed = |sentence| {
            course.echo(search, None);
            Ok(Finding::new(sentence).and(course.symptoms()).showing(&course.player()))
        };
        let Some((mut index, mut fault)) = faulty else {
            return passed(say!(
                language,
                "正确：在 {count} 道题上（其中一道无解），每一步都对。下面是你的搜索在课上那道题里的过程。",
                "Right at every step on {count} puzzles, one of them without a solution. \
                 Here is your search on the course's puzzle."
            ));
        };
        if let (None, Some(gap @ Stop::Todo(_))) = (fault, &runs[index].stop) {
            return Err(Finding::stopped(gap, None, language));
        }

        let is_pasted = |index: usize| index > 0 && runs[index].makes_the_moves_of(course);
        let name = |index, fault| {
            let pasted = is_pasted(index).then_some(FIXED_SIZE);
            pasted.or_else(|| self.diagnose(search, sought, &runs[index], fault))
        };
        let mut named = name(index, fault);
        let are_truthful = |runs: &[Run]| runs.iter().all(|run| is_truthful(&run.trace, sought));
        // A search of another plan is faulted where its answer is wrong, and not for its plan.
        if !answers_are_right
            && named.is_none()
            && index < count - 1
            && are_truthful(&runs[..count - 1])
        {
            index = count - 1;
            fault = audit(&runs[index].trace, sought, runs[index].stop.is_none());
            named = name(index, fault);
        }
        if answers_are_right && named.is_none() && are_truthful(&runs) {
            return passed(say!(
                language,
                "正确：在 {count} 道题上（其中一道无解），答案都对。你的搜索记下的步骤和课上的回溯不一样，所以只核对了答案，以及每次渡河是否合法。",
                "Right answers on {count} puzzles, one of them without a solution. Your search logs \
                 other steps than the course's backtracking, so the check went by its answers, and \
                 by whether each crossing is legal."
            ));
        }

        let failed = &runs[index];
        failed.echo(search, fault.map(|fault| fault.at));
        let finding = expose(failed, fault, is_pasted(index));
        let evident = fault.and_then(|fault| evident_mistake(&failed.trace, fault));
        Err(if answers_are_right && named.is_none() {
            finding.asking(evident.or(Some(LOGS_DIFFERENTLY))).after(say!(
                language,
                "在 {count} 道题上，你找到的解都对，只是记下的步骤里有一步不对。",
                "Your solutions are right on all {count} puzzles. Only a step that it logs is wrong."
            ))
        } else {
            finding.asking(named.or(evident)).on(failed.trace.puzzle())
        })
    }

    fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        SIZES.into_iter().chain([LONG]).map(|size| self.sized(size))
    }

    /// Runs the search some more, to tell apart the mistakes that could have made `failed`.
    fn diagnose(
        &self,
        search: Search,
        sought: Sought,
        failed: &Run,
        fault: Option<Fault>,
    ) -> Option<Mistake> {
        let mut has_time = !failed.stop.as_ref().is_some_and(Stop::is_final);
        // Any endless loop, anywhere, would match the suspects that spin.
        if !has_time && fault.is_none() {
            return None;
        }
        let mut probe = |puzzle: Puzzle| {
            let run = has_time.then(|| Run::new(&puzzle, search, COMPARED as u64))?;
            has_time = !run.stop.as_ref().is_some_and(Stop::is_final);
            has_time.then_some(run)
        };
        let course = self.course();
        let ghosts_first = [[0, 2], [0, 1], [1, 1], [1, 0], [2, 0]];
        let reordered = [FIRST_PROGRAM, SECOND_PROGRAM, ghosts_first]
            .map(|order| course.with_order(order).expect("that is D"));
        let witnesses = reordered.into_iter().filter_map(&mut probe).collect_vec();
        let tiebreakers =
            self.puzzles().chain([self.sized(HAUNTED)]).filter_map(probe).collect_vec();
        let at = fault.map_or(failed.trace.events().len(), |fault| fault.at);
        name_mistake(sought, (failed, at), &witnesses, &tiebreakers)
    }
}

/// Whether the paths that a search reported are the solutions that were sought, each once.
pub(super) fn has_right_answer(trace: &Trace, sought: Sought) -> bool {
    let puzzle = trace.puzzle();
    let mut unreported: HashSet<_> = puzzle.solve_all().iter().map(|path| path.states()).collect();
    let wanted = if sought == Sought::First { unreported.len().min(1) } else { unreported.len() };
    let mut path = Path::new(puzzle.start());
    let each_is_new = trace.events().iter().all(|event| {
        path.apply(event);
        event.kind != Kind::Solution || unreported.remove(path.states())
    });
    each_is_new && trace.tally().of(Kind::Solution) == wanted as u64
}

/// The report on a run that has a `fault`, or else was stopped. If it `is_pasted`, it took no
/// notice of its puzzle, and its steps make sense only on the course's.
fn expose(run: &Run, fault: Option<Fault>, is_pasted: bool) -> Finding {
    let (puzzle, events) = (run.trace.puzzle(), run.trace.events().len());
    let is_gap = run.stop.as_ref().is_some_and(Stop::is_todo);
    let (finding, player) = match fault {
        Some(fault) if is_pasted => {
            let sentence = say!(
                puzzle.language(),
                "你的搜索在这道题上走的每一步，都和在课上那道题里一模一样。",
                "On this puzzle your search makes just the same moves as on the course's puzzle."
            );
            let finding =
                Finding::new(setting(puzzle)).and([sentence.clone()]).and(run.line_of(fault.at));
            let at = events.min(fault.at + 1);
            (finding, run.player().at(at).with_note(at.saturating_sub(1), sentence))
        }
        Some(fault) => {
            let (sentence, at) = (accuse(&run.trace, fault), events.min(fault.at + 1));
            let symptoms = if is_gap { Vec::new() } else { run.symptoms() };
            let finding = Finding::new(sentence.clone())
                .and(run.line_of(fault.at))
                .and([setting(puzzle)])
                .and(symptoms);
            (finding, run.player().at(at).with_note(at.saturating_sub(1), sentence))
        }
        None => {
            let stop = &run.stop;
            let finding =
                Finding::saying(run.symptoms()).and(run.last_line()).and([setting(puzzle)]);
            // A runaway is best watched from where it begins.
            let at = if matches!(stop, Some(Stop::Limit(_))) { 0 } else { events };
            (finding.asking(stop.as_ref().and_then(Stop::mistake)), run.player_to_its_stop().at(at))
        }
    };
    let finding = finding.ending_in(run.stop.as_ref().filter(|_| !is_gap));
    if events == 0 { finding } else { finding.showing(&player) }
}

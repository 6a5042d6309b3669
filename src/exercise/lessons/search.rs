//! The check of a whole search, on several puzzles, which three exercises share.

use super::common::{HAUNTED, Help, SIZES};
use crate::exercise::audit::{WrongStep, has_right_answer, is_truthful};
use crate::exercise::check::{Checker, Finding, Report, Verdict, setting};
use crate::exercise::diagnose::mistakes::*;
use crate::exercise::diagnose::{Slipped, find_slips, mistake_of_step, mistake_of_stop};
use crate::exercise::run::{Run, Search, Shown, Stop};
use crate::search::Sought;
use crate::view::player::Ruling;

/// Its first try reaches the goal, which tells a loop that looks for that from one that runs on.
const ONE_CROSSING: [i32; 3] = [1, 0, 2];
/// With no path, a search that tests `here` for `next` accepts anything. With every visited state
/// for a path, one that has lost its bookmarks gets to its end, which shows how it lost them.
const MISLED: [([i32; 3], Shown); 2] = [([3, 3, 2], Shown::Nothing), ([4, 4, 2], Shown::Visited)];
/// Its solution has 32 states, too many for the text's arrays, and next to no branches.
const LONG: [i32; 3] = [17, 0, 2];
/// Several times what a right search needs on any of the puzzles.
const TRIES: u64 = 20_000;

mistakes! {
    LOGS_DIFFERENTLY: "看看这一行传给 `log` 的值：它们是你的搜索实际尝试的决策和状态吗？",
        "Look at the values that this line passes to `log`. Are they the decision and the state that your search really tried?";
}

/// What is sought, and the model answers whose slips a student's search may have.
type Task = (Sought, &'static [Search]);

impl Checker {
    pub(super) fn on_search(self, help: &Help, theirs: Search, task: Task) -> Report {
        self.examine(help.in_language(self.language), move || self.verdict(theirs, task))
    }

    fn verdict(&self, search: Search, (sought, models): Task) -> Verdict {
        let (language, mut runs, mut faulty) = (self.language, Vec::new(), None);
        let mut answers_are_right = true;
        for size in SIZES.into_iter().chain([LONG]) {
            let run = Run::new(&self.sized(size), search, TRIES);
            let wrong = run.wrong_step(sought);
            if wrong.is_some() || run.stop.is_some() {
                faulty.get_or_insert((runs.len(), wrong));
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
            let right = say!(language, "你的搜索是对的。", "Your search is right.");
            let player = course.player(false).with_ruling(Ruling::Right(right));
            Ok(Finding::new(sentence).and(course.symptoms()).showing(&player))
        };
        let Some((mut index, mut wrong)) = faulty else {
            return passed(say!(
                language,
                "正确：在 {count} 道题上（其中一道无解），每一步都对。下面是你的搜索在课上那道题里的过程。",
                "Right at every step on {count} puzzles, one of them without a solution. \
                 Here is your search on the course's puzzle."
            ));
        };
        if let Some(gap @ Stop::Todo(_)) = &runs[index].stop
            && runs[index].trace.events().is_empty()
        {
            return Err(Finding::stopped(gap, None, language));
        }

        let is_pasted = |index: usize| index > 0 && runs[index].makes_the_moves_of(course);
        let diagnose = |index: usize, wrong: Option<WrongStep>| {
            // A search that is right up to a todo!() has no slip to be asked about.
            if runs[index].stop.as_ref().is_some_and(Stop::is_todo) {
                wrong?;
            }
            let sizes = SIZES.into_iter().chain([LONG, HAUNTED, ONE_CROSSING]);
            let others = sizes.map(|size| (size, Shown::Path)).chain(MISLED);
            let others = others.map(|(size, shown)| (self.sized(size), shown));
            let pasted = is_pasted(index).then_some(Slipped(Some(FIXED_SIZE)));
            pasted.or_else(|| find_slips((search, sought), models, (&runs[index], wrong), others))
        };
        let mut slipped = diagnose(index, wrong);
        let are_truthful = |runs: &[Run]| runs.iter().all(|run| is_truthful(&run.trace, sought));
        // A search of another plan is faulted where its answer is wrong, and not for its plan.
        let has_other_plan = slipped.is_none() && are_truthful(&runs[..count - 1]);
        if has_other_plan && !answers_are_right && index < count - 1 {
            index = count - 1;
            wrong = runs[index].wrong_step(sought);
            slipped = diagnose(index, wrong);
        }
        if answers_are_right && slipped.is_none() && are_truthful(&runs) {
            return passed(say!(
                language,
                "正确：在 {count} 道题上（其中一道无解），答案都对。你的搜索记下的步骤和课上的回溯不一样，所以只核对了答案，以及每次渡河是否合法。",
                "Right answers on {count} puzzles, one of them without a solution. Your search logs \
                 other steps than the course's backtracking, so the check went by its answers, and \
                 by whether each crossing is legal."
            ));
        }

        let failed = &runs[index];
        failed.echo(search, wrong.map(|wrong| wrong.at));
        let finding = expose(failed, wrong, is_pasted(index));
        let named = slipped.as_ref().and_then(|it| it.0).or_else(|| match wrong {
            Some(wrong) => mistake_of_step(failed, wrong),
            None => mistake_of_stop(failed),
        });
        Err(if answers_are_right && slipped.is_none() {
            finding.asking(named.or(Some(LOGS_DIFFERENTLY))).after(say!(
                language,
                "在 {count} 道题上，你找到的解都对，只是记下的步骤里有一步不对。",
                "Your solutions are right on all {count} puzzles. But one step that your search reports to `log` is wrong."
            ))
        } else {
            finding.asking(named).on(failed.trace.puzzle())
        })
    }
}

/// The report on a run that took a `wrong` step, or else was stopped. If it `is_pasted`, it took no
/// notice of its puzzle, and its steps make sense only on the course's.
fn expose(run: &Run, wrong: Option<WrongStep>, is_pasted: bool) -> Finding {
    let (puzzle, events) = (run.trace.puzzle(), run.trace.events().len());
    let is_half_written = run.stop.as_ref().is_some_and(Stop::is_todo);
    let (finding, player) = if let Some(wrong) = wrong {
        let pasted = say!(
            puzzle.language(),
            "你的搜索在这道题上走的每一步，都和在课上那道题里一模一样。",
            "On this puzzle your search makes just the same moves as on the course's puzzle."
        );
        let sentence = if is_pasted { pasted } else { wrong.sentence(&run.trace, true) };
        let symptoms = if is_pasted || is_half_written { Vec::new() } else { run.symptoms() };
        let finding = Finding::new(sentence.clone()).and(run.line_of(wrong.at));
        let ruling = if wrong.at == events {
            Ruling::Wrong(sentence)
        } else {
            Ruling::WrongStep(wrong.at, wrong.fault.headline(puzzle))
        };
        (finding.and([setting(puzzle)]).and(symptoms), run.player(false).with_ruling(ruling))
    } else {
        let so_far = say!(
            puzzle.language(),
            "你的搜索到目前为止都对，只是还没写完。",
            "Your search is right as far as it goes, but it is not finished."
        );
        let finding = Finding::default().and(is_half_written.then_some(so_far)).and(run.symptoms());
        // A runaway is best watched from where it begins.
        let at = if matches!(run.stop, Some(Stop::Limit(_))) { 0 } else { events };
        (finding.and(run.last_line()).and([setting(puzzle)]), run.player(true).at(at))
    };
    let finding = finding.ending_in(run.stop.as_ref().filter(|_| !is_half_written));
    if events == 0 { finding } else { finding.showing(&player) }
}

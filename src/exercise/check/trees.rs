//! Makes a search of any kind an exercise, whose result is its tree.

use super::builder::Exercise;
use super::checker::Checker;
use super::comparison::CounterExample;
use super::report::Finding;
use super::signature::{Function, Plain, Signature};
use crate::Language;
use crate::exercise::audit::{are_alike, first_difference};
use crate::exercise::diagnose::by_tree::mistake_of_tree;
use crate::exercise::run::{Recording, Steps, record};
use crate::view::player::Ruling;

/// A wrong search is played so many steps past its first difference.
const AFTERMATH: usize = 100;

impl<A: Plain> Signature for fn(A, &mut Steps) {
    type Case = A;
    type Output = Recording;
    const ECHO: u64 = 200;

    fn arguments(case: &A) -> String {
        format!("{case:?}")
    }

    fn is_whole(run: &Recording) -> bool {
        run.is_complete()
    }

    fn praise(shown: &Recording, call: &str, cases: usize, language: Language) -> Option<Finding> {
        let run = shown.clone().with_source(language);
        let right = say!(language, "你的搜索是对的。", "Your search is right.");
        let finding = Finding::new(say!(
            language,
            "正确：你的搜索树和正确的一样（共检查 {cases} 种情形）。下面是 {call} 的过程。",
            "Right: your search grows the right tree (cases checked: {cases}). Here it is for {call}."
        ));
        Some(
            finding
                .and([run.tree().tally(language)])
                .showing(&run.player().with_ruling(Ruling::Right(right))),
        )
    }
}

/// The right search, or one of the wrong ones, whose boards nobody sees.
impl<A: Plain> Function<Self> for fn(A, &mut Steps) {
    fn call(&self, case: &A) -> Recording {
        record(|steps| self(case.clone(), steps), false)
    }
}

/// The student's search.
struct Theirs<F>(F);

impl<A: Plain, T, F> Function<fn(A, &mut Steps)> for Theirs<F>
where
    F: Fn(A, &mut Steps) -> T + Send + Sync + 'static,
{
    fn call(&self, case: &A) -> Recording {
        record(|steps| _ = self.0(case.clone(), steps), true)
    }
}

impl Checker {
    /// Begins an exercise of your own on the student's `search`, which takes a case and its [`Steps`].
    ///
    /// The search is right if it accepts the same labels as the right one and reports the same
    /// solutions, in any order. For a case it may take 20,000 steps, and 200,000 refusals besides,
    /// with up to 200 choices on its path.
    ///
    /// ```
    /// use river_crossing::prelude::*;
    ///
    /// fn coins(n: u32, steps: &mut Steps) {
    ///     for side in ["tails", "heads"] {
    ///         steps.accept(side);
    ///         if n == 1 { steps.found() } else { coins(n - 1, steps) }
    ///         steps.undo();
    ///     }
    /// }
    ///
    /// let check = Checker::new(Language::En);
    /// let report = check.search("coins", |n: u32, steps| coins(n + 1, steps)).right(coins).cases([2, 3]).report();
    /// assert!(report.to_string().contains("the path is a solution already"));
    /// ```
    pub fn search<A: Plain, T>(
        &self,
        name: &str,
        search: impl Fn(A, &mut Steps) -> T + Send + Sync + 'static,
    ) -> Exercise<fn(A, &mut Steps)> {
        let alike = |said: &Recording, due: &Recording| {
            said.record.halt == due.record.halt && are_alike(said.tree(), due.tree())
        };
        self.exercise(name, Theirs(search)).accepting(alike).explained(expose)
    }
}

fn expose<A>(
    CounterExample { language, call, said, due, .. }: CounterExample<A, Recording>,
) -> Finding {
    let run = said.clone().with_source(language);
    let (tree, steps) = (run.tree(), run.tree().len());
    let difference = first_difference(tree, due.tree(), run.is_complete());
    let input = say!(language, "当时的输入：{call}", "The input was: {call}");
    let mistake = mistake_of_tree(&run, difference.as_ref().map(|it| &it.divergence));
    let (finding, player) = match &difference {
        None => (Finding::default().and(run.symptoms()).and([input]), run.player().at(steps)),
        Some(difference) => {
            let sentence = difference.sentence(tree, language);
            let line = tree.choices().nth(difference.at).and_then(|it| it.line);
            let line = line.map(|n| &run.record.code[n as usize - 1].1).map(|text| {
                let text = text.trim();
                say!(
                    language,
                    "错误是在 `{text}` 这一行发现的，但原因可能在别处。",
                    "The fault showed at `{text}`, but its cause may be in another line."
                )
            });
            let ruling = if difference.at == steps {
                Ruling::Wrong(sentence.clone())
            } else {
                Ruling::WrongStep(difference.at, difference.headline(language))
            };
            let ending = run.stop.iter().flat_map(|_| run.symptoms());
            let player = run.player_of(difference.at + AFTERMATH).with_code().with_ruling(ruling);
            (Finding::new(sentence).and(line).and([input]).and(ending), player)
        }
    };
    let finding = finding.asking(mistake).ending_in(run.stop.as_ref());
    if steps == 0 { finding } else { finding.showing(&player) }
}

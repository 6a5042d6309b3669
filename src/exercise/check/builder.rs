//! Builds an exercise on one function.

use std::fmt::Debug;

use itertools::EitherOrBoth::{Both, Left, Right};
use itertools::Itertools;

use super::checker::Checker;
use super::comparison::{Comparison, CounterExample, MOST_CASES, written};
use super::report::{Finding, Hints, Report};
use super::signature::{Function, Signature};
use crate::exercise::diagnose::mistakes::Mistake;
use crate::view::show::emit;

/// A teacher's own exercise, which [`Checker::exercise`] begins and [`report`](Self::report) ends.
///
/// ```
/// use river_crossing::prelude::*;
///
/// fn crossings(people: u32, seats: u32) -> u32 {
///     people / seats
/// }
///
/// let report = Checker::new(Language::En)
///     .exercise("crossings", crossings)
///     .right(|people, seats| people.div_ceil(seats))
///     .cases([(6, 2), (25, 4), (5, 2), (0, 3)])
///     .hint("Try five people and two seats by hand.")
///     .wrong(|people, seats| people / seats, "Who takes those that are left over?")
///     .report();
/// assert!(report.to_string().starts_with("✗ crossings(5, 2) gives 2, but should give 3."));
/// assert!(report.to_string().contains("left over"));
/// ```
#[must_use = "end the exercise with .report()"]
pub struct Exercise<S: Signature> {
    hints: Hints,
    comparison: Comparison<S>,
}

impl Checker {
    /// Begins an exercise of your own, on the student's `function`, which reports call `name`.
    ///
    /// It may have up to four arguments: numbers, text, and lists and tuples of them.
    pub fn exercise<S: Signature>(&self, name: &str, function: impl Function<S>) -> Exercise<S> {
        let comparison = Comparison {
            check: *self,
            name: name.to_owned(),
            theirs: Box::new(function),
            right: None,
            cases: Vec::new(),
            accepts: PartialEq::eq,
            wrong: Vec::new(),
            is_in_order: false,
            probes: Vec::new(),
            describe: None,
            explain: None,
            why: "",
        };
        Exercise { hints: Hints::default(), comparison }
    }
}

impl<S: Signature> Exercise<S> {
    /// The function that gives the right results. Reports never show its code.
    pub fn right(mut self, function: S) -> Self {
        self.comparison.right = Some(function);
        self
    }

    /// Adds cases, up to 100,000 in all. Each is one argument, or a tuple of several.
    pub fn cases(mut self, cases: impl IntoIterator<Item = S::Case>) -> Self {
        let cases = cases.into_iter().take(MOST_CASES + 1);
        self.comparison.cases.extend(cases.map(|case| (case, None)));
        self
    }

    /// Adds one case. Here an array such as `&[3, 1, 2]` can stand for a slice.
    pub fn case(self, case: S::Case) -> Self {
        self.cases([case])
    }

    /// Adds one case with its right result, so that no right function is needed for it.
    pub fn expect(mut self, case: S::Case, result: S::Output) -> Self {
        self.comparison.cases.push((case, Some(result)));
        self
    }

    /// Says when the student's result, the first argument, may pass for the right one. By default
    /// they must be equal, which is too strict for numbers with a decimal point.
    pub fn accepting(mut self, accepts: fn(&S::Output, &S::Output) -> bool) -> Self {
        self.comparison.accepts = accepts;
        self
    }

    /// Lets the items of a list come in any order. A wrong list is told which it lacks or has too many of.
    pub fn in_any_order<T: Ord + Debug>(self) -> Self
    where
        S: Signature<Output = Vec<T>>,
    {
        let exercise = self.accepting(|said, due| said.iter().sorted().eq(due.iter().sorted()));
        exercise.explained(|CounterExample { language, call, said, due, .. }| {
            let both = said.iter().sorted().merge_join_by(due.iter().sorted(), Ord::cmp);
            let differences = both.filter_map(|pair| match pair.map_any(written, written) {
                Left(it) => {
                    Some(say!(language, "{call} 里多了 {it}。", "{call} has one {it} too many."))
                }
                Right(it) => Some(say!(language, "{call} 漏掉了 {it}。", "{call} lacks {it}.")),
                Both(..) => None,
            });
            Finding::default().and(differences.take(3))
        })
    }

    /// Adds a hint. Hints are folded under a report, and open in this order.
    pub fn hint(mut self, text: &str) -> Self {
        self.hints.hints.push(text.to_owned());
        self
    }

    /// Adds a wrong function. A student is asked its `question` if theirs goes wrong in the same way.
    pub fn wrong(mut self, function: S, question: &'static str) -> Self {
        self.comparison.wrong.push((function, Mistake(question, question, question)));
        self
    }

    /// Runs the check.
    #[must_use = "a report shows only as the last value of a cell, with no semicolon"]
    pub fn report(self) -> Report {
        let Self { hints, comparison } = self;
        comparison.check.examine(hints, move || comparison.verdict())
    }

    /// What a notebook shows for an exercise that lacks its last line.
    #[doc(hidden)]
    pub fn evcxr_display(&self) {
        let language = self.comparison.check.language;
        let advice = say!(language, "请在最后加上 .report()。", "End the exercise with .report().");
        emit("text/plain", &advice);
    }
}

/// What only the kit's own exercises need.
impl<S: Signature> Exercise<S> {
    /// The kit lists its cases with the simplest first.
    pub(crate) fn of_the_kit(mut self, hints: Hints) -> Self {
        self.comparison.is_in_order = true;
        Self { hints, ..self }
    }

    /// Cases that count for nothing, but tell mistakes apart.
    pub(crate) fn probing(mut self, cases: impl IntoIterator<Item = S::Case>) -> Self {
        self.comparison.probes.extend(cases.into_iter().map(|case| (case, None)));
        self
    }

    /// Words a case that is not just the student's arguments.
    pub(crate) fn described(mut self, describe: fn(&S::Case) -> String) -> Self {
        self.comparison.describe = Some(describe);
        self
    }

    /// Words and draws a counter-example. Any question that it asks gives way to a slip's.
    pub(crate) fn explained<E>(mut self, explain: E) -> Self
    where
        E: Fn(CounterExample<S::Case, S::Output>) -> Finding + Send + Sync + 'static,
    {
        self.comparison.explain = Some(Box::new(explain));
        self
    }

    /// What a right prediction is told.
    pub(crate) fn because(mut self, zh: &'static str, en: &'static str) -> Self {
        self.comparison.why = self.comparison.check.language.pick(zh, en);
        self
    }
}

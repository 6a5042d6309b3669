//! Compares a student's function with the right one, case by case.

use std::cmp::Reverse;
use std::{fmt, slice};

use itertools::Itertools;

use super::checker::Checker;
use super::report::{Finding, Verdict};
use super::signature::{Function, Signature};
use crate::Language;
use crate::exercise::diagnose::mistakes::*;
use crate::exercise::diagnose::{Row, Slip, Table, blame, making};
use crate::exercise::run::{Stop, guard};
use crate::view::show::abridged;

pub const MOST_CASES: usize = 100_000;
/// The bytes of a call, or of a result, that a report shows.
const SHOWN: usize = 300;

mistakes! {
    UNFINISHED: "你的函数对别的输入已经能给出结果，对这个输入却执行到了 todo!()。这个输入有什么不同？这时函数该做什么？",
        "Your function gives a result for other inputs, but this one reaches a todo!(). What is different about this input, and what should the function do with it?";
}

/// Each with its right result, if that is given.
type Cases<S> = Vec<(<S as Signature>::Case, Option<<S as Signature>::Output>)>;
type RowOf<'a, S> = Row<'a, <S as Signature>::Case, <S as Signature>::Output>;
type Explain<C, T> = Box<dyn Fn(CounterExample<C, T>) -> Finding + Send + Sync>;

/// The builder's methods say what the fields mean.
pub struct Comparison<S: Signature> {
    pub check: Checker,
    pub name: String,
    pub theirs: Box<dyn Function<S>>,
    pub right: Option<S>,
    pub cases: Cases<S>,
    pub accepts: fn(&S::Output, &S::Output) -> bool,
    pub wrong: Vec<(S, Mistake)>,
    pub is_in_order: bool,
    pub probes: Cases<S>,
    pub describe: Option<fn(&S::Case) -> String>,
    pub explain: Option<Explain<S::Case, S::Output>>,
    pub why: &'static str,
}

/// A case in which a function `said` something other than what was `due`.
pub struct CounterExample<'a, C, T> {
    pub check: Checker,
    pub language: Language,
    pub call: &'a str,
    pub case: &'a C,
    pub said: &'a T,
    pub due: &'a T,
    /// All such cases, the probes too, each with what was said.
    pub all: &'a [(&'a C, &'a T)],
    /// Slips with which the model answer does the same, if any. The one to blame comes first.
    pub slips: &'a [Slip],
}

impl<S: Signature> Comparison<S> {
    /// Call this from within the guard.
    pub fn verdict(&self) -> Verdict {
        let mut table = Table { rows: self.rows(&self.cases)?, accepts: self.accepts };
        let wrong = table.rows.iter().positions(|row| !table.is_right(row));
        let shown = wrong.min_by_key(|&index| self.difficulty(&table.rows[index]));
        let Row { case, said, .. } = &table.rows[shown.unwrap_or(0)];
        guard::aloud(S::ECHO, || guard::catch(|| self.theirs.call(case)));
        let Some(shown) = shown else { return Ok(self.praise(&table.rows)) };
        match said {
            Err(gap @ Stop::Todo(_)) => {
                let is_begun = table.rows.iter().any(|row| row.said.is_ok());
                let finding = self.stopped(gap, is_begun.then_some(case));
                Err(finding.asking(is_begun.then_some(UNFINISHED)))
            }
            Err(stop) if stop.is_final() => Err(self.stopped(stop, Some(case))),
            _ => {
                let probed = self.rows(&self.probes)?;
                table.rows.extend(probed.into_iter().filter(|row| row.said.is_ok()));
                Err(self.diagnose(&table, &table.rows[shown]))
            }
        }
    }

    /// The report on the row that is `shown`, with the mistake that explains it.
    fn diagnose(&self, table: &Table<S::Case, S::Output>, shown: &RowOf<S>) -> Finding {
        let (case, due) = (shown.case, &shown.due);
        // Without a right function there are no slips, so the model is only a placeholder.
        let model = |case: &S::Case| self.right.map_or_else(|| due.clone(), |it| it.call(case));
        let variants = table.variants(model);
        let all = table.wrong().filter_map(|row| Some((row.case, row.said.as_ref().ok()?)));
        let all = &all.collect_vec()[..];
        let (check, language, call) = (self.check, self.check.language, &self.call(case));
        let refute = |said: &Result<_, _>, slips: &[Slip]| match said {
            Ok(said) => {
                self.refute(CounterExample { check, language, call, case, said, due, all, slips })
            }
            Err(stop) => self.stopped(stop, Some(case)),
        };
        let claim = refute(&shown.said, &[]).claim;
        let slipped = blame(&variants, |_, slip| {
            match making(slice::from_ref(slip), || guard::catch(|| model(case))) {
                Ok(alone) if table.passes(&alone, due) => 0,
                alone => 1 + u8::from(refute(&alone, &[]).claim == claim),
            }
        });
        let teachers = self.wrong.iter().filter_map(|&(wrong, mistake)| {
            Some((table.distance(shown, |case| wrong.call(case))?, mistake))
        });
        let teachers = teachers.min_by_key(|&(distance, _)| distance).map(|(_, mistake)| mistake);
        let slips = variants.into_iter().take(1).flatten();
        let slips = slips.sorted_by_key(|slip| Some(slip.mistake) != slipped).collect_vec();
        refute(&shown.said, &slips).asking(teachers.or(slipped))
    }

    /// The student's results, as far as the first runaway.
    fn rows<'a>(&self, cases: &'a Cases<S>) -> Result<Vec<RowOf<'a, S>>, Finding> {
        let said = |case| guard::catch(|| self.theirs.call(case));
        let cases = cases.iter().map(|(case, _)| case).zip(self.dues(cases)?);
        let rows = cases.map(|(case, due)| Row { case, due, said: said(case) });
        Ok(rows.take_while_inclusive(|row| !row.said.as_ref().is_err_and(Stop::is_final)).collect())
    }

    /// The right results, or what keeps the exercise from having them.
    fn dues(&self, cases: &Cases<S>) -> Result<Vec<S::Output>, Finding> {
        let language = self.check.language;
        let unready = |cause: String| {
            Finding::new(say!(
                language,
                "这道练习没法检查。如果你改过函数的第一行，请改回去；如果没改过，就是练习本身有问题，请告诉老师：{cause}",
                "This exercise cannot be checked. If you changed your function's first line, change it back. If not, the exercise is not set up correctly, so please tell your teacher: {cause}"
            ))
        };
        if !(1..=MOST_CASES).contains(&self.cases.len()) {
            return Err(unready(say!(
                language,
                "请用 .cases(…) 或 .expect(…) 给出 1 到 {MOST_CASES} 种情形。",
                "it needs from 1 to {MOST_CASES} cases, from .cases(…) or .expect(…)."
            )));
        }
        let due = |(case, given): &(_, Option<S::Output>)| {
            match (given, self.right) {
            (Some(result), _) => Ok(result.clone()),
            (None, Some(right)) => guard::catch(|| right.call(case)).ok().filter(S::is_whole).ok_or_else(|| {
                let call = self.call(case);
                say!(
                    language,
                    ".right(…) 里的函数在 {call} 上出错了，或者 3 秒内没有返回（如果是搜索，也可能是步数太多）。",
                    "the function in .right(…) panics, or takes over 3 seconds, for {call}. A search may also have too many steps."
                )
            }),
            (None, None) => Err(say!(
                language,
                "{} 没有正确结果。请加上 .right(…)，或者改用 .expect(…)。",
                "{} has no right result. Add .right(…), or use .expect(…).",
                self.call(case)
            )),
        }
        };
        cases.iter().map(due).collect::<Result<_, _>>().map_err(unready)
    }

    /// A runaway is reported first, then a `todo!()`, a panic and a wrong result. Of a teacher's
    /// cases, the shortest to write is the simplest.
    fn difficulty(&self, row: &RowOf<S>) -> impl Ord + use<S> {
        let stop = row.said.as_ref().err().map(|stop| (stop.is_final(), stop.is_todo()));
        let arguments = (!self.is_in_order).then(|| S::arguments(row.case));
        (Reverse(stop), arguments.map(|text| (text.len(), text)))
    }

    fn is_prediction(&self) -> bool {
        S::arguments(&self.cases[0].0).is_empty()
    }

    fn call(&self, case: &S::Case) -> String {
        let plain = || format!("{}({})", self.name, abridged(&S::arguments(case), SHOWN));
        self.describe.map_or_else(plain, |describe| describe(case))
    }

    fn stopped(&self, stop: &Stop, case: Option<&S::Case>) -> Finding {
        let input = case.filter(|_| !self.is_prediction()).map(|case| self.call(case));
        Finding::stopped(stop, input, self.check.language)
    }

    /// A wrong prediction is not told the answer, so that the student thinks again.
    fn refute(&self, example: CounterExample<S::Case, S::Output>) -> Finding {
        let (language, said) = (self.check.language, written(example.said));
        match &self.explain {
            Some(explain) => explain(example),
            None if self.is_prediction() => {
                Finding::new(say!(language, "不是 {said}。", "It is not {said}."))
            }
            None => Finding::should_give(example.call, said, written(example.due), language),
        }
    }

    fn praise(&self, rows: &[RowOf<S>]) -> Finding {
        let (language, n) = (self.check.language, rows.len());
        // A teacher's first case is often an empty one.
        let Row { case, said, .. } = &rows[if self.is_in_order { 0 } else { n - 1 }];
        if let Some(own) = said.iter().find_map(|it| S::praise(it, &self.call(case), n, language)) {
            return own;
        }
        let value = written(&rows[0].due);
        Finding::new(match n {
            _ if self.is_prediction() => {
                say!(language, "正确，是 {value}。{}", "Right: {value}. {}", self.why)
            }
            1 => say!(language, "正确：结果是 {value}。", "Right: it gives {value}."),
            _ => say!(language, "正确：{n} 种情形全部通过。", "Right in all {n} cases."),
        })
    }
}

pub fn written(value: &impl fmt::Debug) -> String {
    abridged(&format!("{value:?}"), SHOWN).into_owned()
}

//! Finds the wrong functions that give what a student's function gives, case by case.

use itertools::Itertools;

use super::mistakes::Mistake;
use super::slips::{Slip, blame, making};
use crate::exercise::run::{Stop, guard};

/// What a student's function made of one case.
pub struct Row<'a, C, T> {
    pub case: &'a C,
    pub due: T,
    pub said: Result<T, Stop>,
}

pub struct Table<'a, C, T> {
    pub rows: Vec<Row<'a, C, T>>,
    /// Whether the student's result may pass for another.
    pub accepts: fn(&T, &T) -> bool,
}

impl<C, T: PartialEq> Table<'_, C, T> {
    pub fn is_right(&self, row: &Row<C, T>) -> bool {
        row.said.as_ref().is_ok_and(|said| self.passes(said, &row.due))
    }

    /// A teacher's comparison may panic at a student's result.
    pub fn passes(&self, said: &T, due: &T) -> bool {
        said == due || guard::catch(|| (self.accepts)(said, due)) == Ok(true)
    }

    /// Whether the student's function gave `other` too, or panicked for the same cause.
    fn agrees(&self, row: &Row<C, T>, other: &Result<T, Stop>) -> bool {
        match (&row.said, other) {
            (Ok(said), Ok(other)) => self.passes(said, other),
            (Err(theirs @ Stop::Panic(..)), Err(other)) => {
                Mistake::shown_by(theirs) == Mistake::shown_by(other)
            }
            _ => false,
        }
    }

    pub fn slips(&self, model: impl Fn(&C) -> T) -> Vec<Slip> {
        Slip::all_in(|| self.rows.iter().for_each(|row| _ = guard::catch(|| model(row.case))))
    }

    /// The variants of `model` that agree with every row: those with one slip, or else with two.
    pub fn variants(&self, model: impl Fn(&C) -> T) -> Vec<Vec<Slip>> {
        let differs = |row: &&Row<C, T>| !self.agrees(row, &guard::catch(|| model(row.case)));
        // A row that has ruled out one variant will rule out most, so such rows are tried first.
        let mut telling = Vec::new();
        let mut fits = |variant: &Vec<Slip>| {
            making(variant, || {
                !telling.iter().any(differs)
                    && self.rows.iter().find(differs).map(|row| telling.push(row)).is_none()
            })
        };
        let slips = self.slips(&model);
        let with_one = slips.iter().map(|slip| vec![slip.clone()]).filter(&mut fits).collect_vec();
        let pairs = slips.iter().array_combinations().filter(|[a, b]| a.goes_with(b));
        let with_two = pairs.map(|[a, b]| vec![a.clone(), b.clone()]).filter(fits);
        if with_one.is_empty() { with_two.collect() } else { with_one }
    }

    /// How many of the student's wrong results a `suspect` gives too. It is none unless that
    /// includes the row `shown`, and the suspect has few wrong results of its own.
    pub fn explained_by(&self, shown: &Row<C, T>, suspect: impl Fn(&C) -> T) -> Option<usize> {
        let result = |row: &Row<C, T>| guard::catch(|| suspect(row.case));
        self.agrees(shown, &result(shown)).then_some(())?;
        let wrong = self.rows.iter().map(|row| (row, result(row)));
        let wrong =
            wrong.filter(|(row, it)| !it.as_ref().is_ok_and(|it| self.passes(it, &row.due)));
        let (shared, own): (Vec<_>, Vec<_>) = wrong.partition(|(row, it)| self.agrees(row, it));
        // A function that always gives the same shares the wrong results of too many others.
        let varies = || !self.rows.iter().map(|row| row.said.as_ref().ok()).all_equal();
        let is_whole = own.is_empty() && shared.len() == self.wrong().count();
        (is_whole || 4 * own.len() <= shared.len() && varies()).then(|| shared.len() - own.len())
    }

    /// The slip of `model` that explains the row `shown` and most of the other wrong ones.
    pub fn nearest(&self, shown: &Row<C, T>, model: impl Fn(&C) -> T) -> Option<Mistake> {
        let most = self.wrong().count() / 2 + 1;
        // To give false nearly always is not yet to be near every other function that does.
        let elsewhere = self.rows.iter().filter(|row| row.said != shown.said);
        let agrees = |row: &&Row<C, T>| self.agrees(row, &guard::catch(|| model(row.case)));
        let is_near =
            || 4 * elsewhere.clone().filter(agrees).count() >= 3 * elsewhere.clone().count();
        let scored = self.slips(&model).into_iter().filter_map(|slip| {
            let variant = [slip];
            let score = making(&variant, || self.explained_by(shown, &model))?;
            (score >= most && making(&variant, is_near)).then_some((score, variant))
        });
        blame(&scored.max_set_by_key(|it| it.0).into_iter().map(|it| it.1).collect_vec(), |_, _| 0)
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Row<'_, C, T>> {
        self.rows.iter().filter(|row| !self.is_right(row))
    }
}

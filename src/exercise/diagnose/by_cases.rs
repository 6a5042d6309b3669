//! Finds the wrong functions that give what a student's function gives, case by case.

use itertools::Itertools;

use super::mistakes::Mistake;
use super::slips::{Slip, making};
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

    /// Whether the student's function gave what `other` gives, or panicked for the same cause.
    fn agrees(&self, row: &Row<C, T>, other: impl Fn(&C) -> T) -> bool {
        match (&row.said, &guard::catch(|| other(row.case))) {
            (Ok(said), Ok(other)) => self.passes(said, other),
            (Err(theirs @ Stop::Panic(..)), Err(other)) => {
                Mistake::shown_by(theirs) == Mistake::shown_by(other)
            }
            _ => false,
        }
    }

    /// The variants of `model` that agree with every row: those with one slip, or else with two.
    pub fn variants(&self, model: impl Fn(&C) -> T) -> Vec<Vec<Slip>> {
        let differs = |row: &&Row<C, T>| !self.agrees(row, &model);
        let slips = Slip::all_in(|| self.rows.iter().filter(differs).count());
        // A row that has ruled out one variant will rule out most, so such rows are tried first.
        let mut telling = Vec::new();
        let mut fits = |variant: &Vec<Slip>| {
            making(variant, || {
                !telling.iter().any(differs)
                    && self.rows.iter().find(differs).map(|row| telling.push(row)).is_none()
            })
        };
        let with_one = slips.iter().map(|slip| vec![slip.clone()]).filter(&mut fits).collect_vec();
        let pairs = slips.iter().array_combinations().filter(|[a, b]| a.goes_with(b));
        let with_two = pairs.map(|[a, b]| vec![a.clone(), b.clone()]).filter(fits);
        if with_one.is_empty() { with_two.collect() } else { with_one }
    }

    /// How far a teacher's wrong function is from the student's, if it gives the row `shown`. Where
    /// results have but two values that may be chance, so it must have no wrong result of its own.
    /// A student's function that always gives the same must be its equal.
    pub fn distance(&self, shown: &Row<C, T>, wrong: impl Fn(&C) -> T) -> Option<usize> {
        self.agrees(shown, &wrong).then_some(())?;
        let unlike = self.rows.iter().filter(|row| !self.agrees(row, &wrong)).collect_vec();
        let is_right = |row: &&Row<C, T>| {
            guard::catch(|| wrong(row.case)).is_ok_and(|it| self.passes(&it, &row.due))
        };
        let mut other_dues = self.rows.iter().map(|row| &row.due).filter(|&due| *due != shown.due);
        let is_telling = !other_dues.all_equal() || unlike.iter().all(is_right);
        let varies = !self.rows.iter().map(|row| row.said.as_ref().ok()).all_equal();
        (unlike.is_empty() || varies && is_telling).then_some(unlike.len())
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Row<'_, C, T>> {
        self.rows.iter().filter(|row| !self.is_right(row))
    }
}

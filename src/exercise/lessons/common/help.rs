//! An exercise's hints, and its answer as the last of them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::Language;
use crate::exercise::check::{Checker, Exercise, Function, Hints, Plain, Signature};
use crate::exercise::diagnose::answer_in;
use crate::exercise::run::Steps;

/// The answer to each exercise, by name, in the kit whose root is `kit`.
pub fn model_answers(kit: &Path) -> BTreeMap<String, String> {
    let files = fs::read_dir(kit.join("src/exercise/lessons")).into_iter().flatten().flatten();
    let answers = files.filter_map(|file| {
        let name = file.path().file_stem()?.to_str()?.to_owned();
        let answer = answer_in(&fs::read_to_string(file.path()).ok()?, &name)?;
        Some((name, answer))
    });
    answers.collect()
}

/// Declares an exercise's `HELP`: its name, and its hints in both languages, the gentlest first.
macro_rules! help {
    ($name:ident: $($zh:literal, $en:literal;)+) => {
        const HELP: Help = Help {
            name: stringify!($name),
            hints: &[$([$zh, $en]),+],
            source: include_str!(concat!(stringify!($name), ".rs")),
        };
    };
}

pub struct Help {
    pub name: &'static str,
    pub hints: &'static [[&'static str; 2]],
    /// The exercise's own file, in which the first function of its name is the model answer.
    pub source: &'static str,
}

impl Help {
    pub fn in_language(&self, language: Language) -> Hints {
        let hints = self.hints.iter().map(|&[zh, en]| language.pick(zh, en).to_owned()).collect();
        Hints { hints, answer: answer_in(self.source, self.name) }
    }

    /// Begins the exercise, on the student's function.
    pub fn on<S: Signature>(&self, check: &Checker, theirs: impl Function<S>) -> Exercise<S> {
        check.exercise(self.name, theirs).of_the_kit(self.in_language(check.language))
    }

    /// The same, on a search whose tree is compared.
    pub fn on_tree<A: Plain>(
        &self,
        check: &Checker,
        theirs: impl Fn(A, &mut Steps) + Send + Sync + 'static,
    ) -> Exercise<fn(A, &mut Steps)> {
        check.search(self.name, theirs).of_the_kit(self.in_language(check.language))
    }
}

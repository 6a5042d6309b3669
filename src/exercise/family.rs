//! The exercises on the family text's node test.

use std::array;

use itertools::Itertools;

use super::cases::Answers;
use super::hints::Exercise;
use super::mistake::Mistake;
use super::report::Finding;
use super::{Checker, Report, Verdict};
use crate::model::{Place, Puzzle, Refusal, Vector};
use crate::search::{Candidates, Flaw};

type Test = fn([i32; 9]) -> bool;

impl Checker {
    /// Lesson 6: whether no rule of the family is broken, in any of the three places.
    pub fn no_harm(&self, no_harm: fn([i32; 9]) -> bool) -> Report {
        self.examine(Exercise::NoHarm, || self.check_harm(no_harm))
    }

    /// Lesson 6: whether a candidate is a node.
    pub fn is_node(&self, is_node: fn([i32; 9]) -> bool) -> Report {
        self.examine(Exercise::IsNode, || self.check_node(is_node))
    }

    pub(super) fn family(&self) -> Candidates {
        Puzzle::family().in_language(self.language).candidates().expect("eight are few enough")
    }

    /// What `test` says of every candidate, and what the library holds against each.
    fn survey<F>(
        &self,
        family: &Candidates,
        (name, test): (&str, Test),
        flaw: impl Fn(Vector) -> Option<F>,
    ) -> Result<Answers<(Vector, Option<F>), bool>, Finding> {
        // The fewer have left the east bank, the easier a counter-example is to read.
        let moved = |places: &Vector| places.iter().filter(|&&at| at != Place::East as i32).count();
        let cases = family.iter().sorted_by_cached_key(moved);
        Answers::collect(
            self.language,
            cases.map(|places| (places, flaw(places))),
            |(places, _)| test(array::from_fn(|i| places[i])),
            |(places, _)| format!("{name}({:?})", &**places),
        )
    }

    fn check_harm(&self, no_harm: Test) -> Verdict {
        let (language, family) = (self.language, self.family());
        let answers =
            self.survey(&family, ("no_harm", no_harm), |places| family.check_rules(places).err())?;
        let right = |(_, harm): &(Vector, Option<Refusal>)| harm.is_none();
        let Some(&((places, harm), said)) = answers.wrong(right).next() else {
            return Ok(answers.all_right());
        };
        // Each parent is a danger to the children whatever the other does.
        let unguarded = |case @ (places, _): &(Vector, _)| {
            let [daughter1, daughter2, father, mother, _, _, son1, son2] =
                array::from_fn(|i| places[i]);
            right(case)
                && ![daughter1, daughter2].contains(&father)
                && ![son1, son2].contains(&mother)
        };
        let mistake = answers.diagnose(&[(Mistake::NoGuard, &unguarded)]);
        let truth = match harm {
            Some(harm) => family.puzzle.words().cause(harm),
            None => say!(language, "没有谁会受到伤害", "nobody would be harmed"),
        };
        Err(counter_example(&family, "no_harm", places, said, &truth).asking(mistake))
    }

    fn check_node(&self, is_node: Test) -> Verdict {
        let (language, family) = (self.language, self.family());
        let answers =
            self.survey(&family, ("is_node", is_node), |places| family.examine(places).ok()?.flaw)?;
        let Some(&((places, flaw), said)) = answers.wrong(|(_, flaw)| flaw.is_none()).next() else {
            return Ok(answers.all_right());
        };
        let words = family.puzzle.words();
        let (truth, mistake) = match flaw {
            None => (say!(language, "它是一个结点", "that is a node"), None),
            Some(Flaw::NoRowerAtBoat) => (
                say!(language, "没有谁能把船划走", "nobody could move the boat"),
                Some(Mistake::NoRower),
            ),
            Some(Flaw::InRiverWithoutBoat) => (
                say!(language, "有人掉进了河里", "someone is in the water"),
                Some(Mistake::Swimmers),
            ),
            Some(Flaw::Refused(refusal @ Refusal::Overloaded { .. })) => {
                (words.cause(refusal), Some(Mistake::Overloaded))
            }
            Some(Flaw::Refused(refusal)) => (words.cause(refusal), Some(Mistake::Harm)),
        };
        Err(counter_example(&family, "is_node", places, said, &truth).asking(mistake))
    }
}

fn counter_example(
    family: &Candidates,
    name: &str,
    places: Vector,
    said: bool,
    truth: &str,
) -> Finding {
    let call = format!("{name}({:?})", &*places);
    Finding::refuted(&call, said, truth, family.puzzle.language())
        .showing(&family.examine(places).expect("it is a candidate").plot())
}

use std::array;

use super::engine::*;
use crate::model::{Refusal, Vector};

const HELP: Help = Help {
    zh: [
        "两个变量相等，就是两个人在同一个地方。照着 thief_harms 写。",
        "妈妈不在爸爸身边，而任何一个女儿在，爸爸就会伤害她。妈妈和儿子同理。",
    ],
    en: [
        "Two variables are equal when two people are in the same place. Follow the pattern of thief_harms.",
        "The father does harm if the mother is elsewhere and either daughter is with him. The same goes for the mother and the sons.",
    ],
    answer: include_str!("answer.rs"),
};

const NO_GUARD: Mistake = Mistake(
    "如果另一位家长也在场，孩子还会受到伤害吗？",
    "Is a child still harmed when the other parent is there too?",
);

impl Checker {
    /// Lesson 6: whether no rule of the family is broken, in any of the three places.
    pub fn no_harm(&self, no_harm: fn([i32; 9]) -> bool) -> Report {
        self.examine(HELP, || self.check_harm(no_harm))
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
        let mistake = answers.diagnose(&[(NO_GUARD, &unguarded)]);
        let truth = match harm {
            Some(harm) => family.puzzle.words().cause(harm),
            None => say!(language, "没有谁会受到伤害", "nobody would be harmed"),
        };
        Err(counter_example(&family, "no_harm", places, said, &truth).asking(mistake))
    }
}

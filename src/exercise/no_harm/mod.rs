use std::array;

use itertools::iproduct;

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
    "guardian_forgotten",
    "如果另一位家长也在场，孩子还会受到伤害吗？",
    "Is a child still harmed when the other parent is there too?",
);
const WRONG_GUARD: Mistake = Mistake(
    "wrong_guardian",
    "谁在场，孩子才平安？危险的是这个人在，还是不在？",
    "Whose presence keeps the child safe? Is the danger that they are there, or that they are not?",
);
const WRONG_CHILDREN: Mistake = Mistake(
    "wrong_children",
    "爸爸会伤害哪两个孩子，妈妈又会伤害哪两个？每一个都写到了吗？",
    "Which two children may the father harm, and which two the mother? Is each of them in your condition?",
);

/// Whether a parent does harm, from who is with them: the other parent, the two children in
/// danger, the other two, and the officer.
type Harms = fn([bool; 6]) -> bool;

const PARENTS: [Part<Harms>; 21] = [
    (None, |[guard, a, b, ..]| !guard && (a || b)),
    (Some(NO_GUARD), |[_, a, b, ..]| a || b),
    (Some(PRECEDENCE), |[guard, a, b, ..]| !guard && a || b),
    (Some(PRECEDENCE), |[guard, a, b, ..]| a || b && !guard),
    (Some(AND_FOR_OR), |[guard, a, b, ..]| !guard && a && b),
    (Some(OR_FOR_AND), |[guard, a, b, ..]| !guard || a || b),
    (Some(XOR_FOR_OR), |[guard, a, b, ..]| !guard && a ^ b),
    (Some(INVERTED), |[guard, a, b, ..]| guard || !(a || b)),
    (Some(INVERTED), |[guard, a, b, ..]| !(guard || a && b)),
    (Some(WRONG_GUARD), |[guard, a, b, ..]| guard && (a || b)),
    (Some(WRONG_GUARD), |[_, a, b, .., police]| !police && (a || b)),
    (Some(WRONG_GUARD), |[guard, a, b, .., police]| !guard && !police && (a || b)),
    (Some(WRONG_CHILDREN), |[guard, a, ..]| !guard && a),
    (Some(WRONG_CHILDREN), |[guard, _, b, ..]| !guard && b),
    (Some(WRONG_CHILDREN), |[guard, _, _, c, d, _]| !guard && (c || d)),
    (Some(WRONG_CHILDREN), |[guard, a, _, _, d, _]| !guard && (a || d)),
    (Some(WRONG_CHILDREN), |[guard, _, b, c, _, _]| !guard && (c || b)),
    (Some(WRONG_CHILDREN), |[guard, a, _, c, _, _]| !guard && (a || c)),
    (Some(WRONG_CHILDREN), |[guard, _, b, _, d, _]| !guard && (b || d)),
    (Some(WRONG_CHILDREN), |[guard, a, b, c, d, _]| !guard && (a || b || c || d)),
    (Some(WRONG_CHILDREN), |[guard, ..]| !guard),
];

impl Checker {
    /// Lesson 6: whether no rule of the family is broken, in any of the three places.
    pub fn no_harm(&self, no_harm: fn([i32; 9]) -> bool) -> Report {
        self.examine(HELP, move |check| check.check_harm(no_harm))
    }

    fn check_harm(&self, no_harm: Test) -> Verdict {
        let (language, family) = (self.language, self.family());
        let answers =
            self.survey(&family, ("no_harm", no_harm), |places| family.check_rules(places).err())?;
        let right = |(_, harm): &(Vector, Option<Refusal>)| harm.is_none();
        let Some(&((places, harm), said)) = answers.first_wrong(right) else {
            return Ok(answers.all_right());
        };
        let slips =
            iproduct!(PARENTS, PARENTS).filter_map(|((in_father, father), (in_mother, mother))| {
                Some((in_father.or(in_mother)?, (father, mother)))
            });
        let mistake = answers.diagnose(slips, |(father_harms, mother_harms), (places, _)| {
            let [d1, d2, father, mother, police, thief, s1, s2] = array::from_fn(|i| places[i]);
            let company = |parent, others: [i32; 6]| others.map(|place| place == parent);
            !(thief != police && [d1, d2, father, mother, s1, s2].contains(&thief)
                || father_harms(company(father, [mother, d1, d2, s1, s2, police]))
                || mother_harms(company(mother, [father, s1, s2, d1, d2, police])))
        });
        let truth = match harm {
            Some(harm) => family.puzzle.words().cause(harm),
            None => say!(language, "没有谁会受到伤害", "nobody would be harmed"),
        };
        Err(counter_example(&family, "no_harm", places, said, &truth).asking(mistake))
    }
}

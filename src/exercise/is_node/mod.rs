use std::array;

use itertools::iproduct;

use super::engine::*;
use crate::model::Refusal;
use crate::search::Flaw;

const HELP: Help = Help {
    zh: [
        "会划船的是爸爸、妈妈和警察，其中至少一位的位置要等于 boat。",
        "分两种情形：boat == 2 时 afloat 至多是 2，否则必须是 0。",
    ],
    en: [
        "The father, the mother and the police officer can row. The place of at least one must equal boat.",
        "There are two cases: if boat == 2, afloat is at most 2, and otherwise it must be 0.",
    ],
    answer: include_str!("answer.rs"),
};

const NO_ROWER: Mistake = Mistake(
    "no_rower",
    "船所在的地方，有会划船的人吗？",
    "Is there anyone who can row in the place where the boat is?",
);
const SWIMMERS: Mistake = Mistake(
    "afloat_without_boat",
    "船靠在岸边时，河中央还能有人吗？",
    "While the boat is moored, can anyone be in mid-river?",
);
const OVERLOADED: Mistake =
    Mistake("overloaded", "船上最多坐几位？", "How many does the boat hold?");
const HARM: Mistake = Mistake(
    "harm_ignored",
    "船没有问题。可是三个地方的每个人都平安吗？no_harm 通过检查了吗？",
    "The boat is in order. But is everyone safe, in all three places? Has no_harm passed its check?",
);
const WHO_ROWS: Mistake = Mistake(
    "wrong_rowers",
    "会划船的是哪三位？每一位都写到了吗？",
    "Which three can row? Is each of them in your condition?",
);
const ALWAYS_FULL: Mistake = Mistake(
    "always_full",
    "船上必须正好两位吗？一个人能不能划过去？",
    "Must there be exactly two in the boat? May one row alone?",
);
const NEVER_FULL: Mistake = Mistake(
    "never_full",
    "船可以坐满吗？该用 < 还是 <=？",
    "May every seat be taken? Should that be < or <=?",
);
const ONE_CASE: Mistake = Mistake(
    "case_missing",
    "船可以在东岸、河中央或西岸，也就是 1、2 或 3。这三种情形，你的条件都分对了吗？",
    "The boat may be east, in mid-river or west: 1, 2 or 3. Does your condition provide for each of the three?",
);
const NEVER_A_NODE: Mistake = Mistake(
    "and_for_or",
    "你的函数从不返回 true。船在河中央、船靠岸，这两种情形能同时成立吗？该用 `&&` 还是 `||` 连接？",
    "Your function never gives true. Can the boat be in mid-river and moored at once? Should the two cases be joined by `&&` or by `||`?",
);

/// `rower_at_boat`, from whether the father, the mother and the officer are there, and the boat's place.
type Rowed = fn([bool; 3], i32) -> bool;

const ROWERS: [Part<Rowed>; 12] = [
    (None, |[a, b, c], _| a || b || c),
    (Some(NO_ROWER), |_, _| true),
    (Some(NO_ROWER), |[a, b, c], boat| boat != 2 || a || b || c),
    (Some(AND_FOR_OR), |[a, b, c], _| a && b && c),
    (Some(XOR_FOR_OR), |[a, b, c], _| a ^ b ^ c),
    (Some(INVERTED), |[a, b, c], _| !(a || b || c)),
    (Some(INVERTED), |[a, b, c], _| !(a && b && c)),
    (Some(WHO_ROWS), |[a, b, _], _| a || b),
    (Some(WHO_ROWS), |[a, _, c], _| a || c),
    (Some(WHO_ROWS), |[_, b, c], _| b || c),
    (Some(WHO_ROWS), |[_, _, c], _| c),
    (Some(ONE_CASE), |[a, b, c], boat| boat == 2 && (a || b || c)),
];

/// `load_is_right`, from the boat's place and how many are afloat.
type Fits = fn(i32, usize) -> bool;

const LOADS: [Part<Fits>; 12] = [
    (None, |boat, afloat| afloat <= if boat == 2 { 2 } else { 0 }),
    (Some(NEVER_A_NODE), |_, _| false),
    (Some(SWIMMERS), |_, afloat| afloat <= 2),
    (Some(SWIMMERS), |boat, afloat| boat != 2 || afloat <= 2),
    (Some(OVERLOADED), |boat, afloat| boat == 2 || afloat == 0),
    (Some(OVERLOADED), |boat, afloat| afloat <= if boat == 2 { 3 } else { 0 }),
    (Some(ALWAYS_FULL), |boat, afloat| afloat == if boat == 2 { 2 } else { 0 }),
    (Some(NEVER_FULL), |boat, afloat| afloat <= usize::from(boat == 2)),
    (Some(ONE_CASE), |boat, afloat| boat == 2 && afloat <= 2),
    (Some(ONE_CASE), |boat, afloat| boat != 2 && afloat == 0),
    (Some(ONE_CASE), |boat, afloat| boat == 2 && afloat <= 2 || boat == 1 && afloat == 0),
    (Some(ONE_CASE), |boat, afloat| boat == 2 && afloat <= 2 || boat == 3 && afloat == 0),
];

impl Checker {
    /// Lesson 6: whether a candidate is a node.
    pub fn is_node(&self, is_node: fn([i32; 9]) -> bool) -> Report {
        self.examine(HELP, move |check| check.check_node(is_node))
    }

    fn check_node(&self, is_node: Test) -> Verdict {
        let (language, family) = (self.language, self.family());
        let answers =
            self.survey(&family, ("is_node", is_node), |places| family.examine(places).ok()?.flaw)?;
        let Some(&((places, flaw), said)) = answers.first_wrong(|(_, flaw)| flaw.is_none()) else {
            return Ok(answers.all_right());
        };
        let words = family.puzzle.words();
        let (truth, lacking) = match flaw {
            None => (say!(language, "它是一个结点", "that is a node"), None),
            Some(Flaw::NoRowerAtBoat) => {
                (say!(language, "没有谁能把船划走", "nobody could move the boat"), Some(NO_ROWER))
            }
            Some(Flaw::InRiverWithoutBoat) => {
                (say!(language, "有人掉进了河里", "someone is in the water"), Some(SWIMMERS))
            }
            Some(Flaw::Refused(refusal @ Refusal::Overloaded { .. })) => {
                (words.cause(refusal), Some(OVERLOADED))
            }
            Some(Flaw::Refused(refusal)) => (words.cause(refusal), Some(HARM)),
        };
        let slips = iproduct!(ROWERS, LOADS).filter_map(|((in_rower, rowed), (in_load, fits))| {
            Some((in_rower.or(in_load)?, (rowed, fits)))
        });
        let slip = answers.diagnose(slips, |(rowed, fits), &(places, _)| {
            let (boat, afloat) = (places[8], places[..8].iter().filter(|&&at| at == 2).count());
            rowed(array::from_fn(|i| places[2 + i] == boat), boat)
                && fits(boat, afloat)
                && family.check_rules(places).is_ok()
        });
        // An answer that only lets too much through lacks the condition that this candidate breaks.
        let is_lax = answers.wrong(|(_, flaw)| flaw.is_none()).all(|&(_, said)| said);
        let mistake = slip.or(lacking.filter(|_| is_lax));
        Err(counter_example(&family, "is_node", places, said, &truth).asking(mistake))
    }
}

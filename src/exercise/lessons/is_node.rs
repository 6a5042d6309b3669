use super::common::*;
use super::no_harm::no_harm;
use crate::model::Refusal;
use crate::search::Flaw;

fn is_node(places: [i32; 9]) -> bool {
    let [_, _, father, mother, police, _, _, _, boat] = places;
    let mut afloat = 0;
    for &place in &places[..8] {
        if place == 2 {
            afloat += 1;
        }
    }
    let rower_at_boat: bool = slips!(father == boat || mother == boat || police == boat,
        NO_ROWER => true,
        NO_ROWER => boat != 2 || [father, mother, police].contains(&boat),
        CASE_MISSING => [father, mother, police].contains(&2),
        AND_FOR_OR => father == boat && mother == boat && police == boat,
        XOR_FOR_OR => (father == boat) ^ (mother == boat) ^ (police == boat),
        INVERTED => ![father, mother, police].contains(&boat),
        INVERTED => father != boat || mother != boat || police != boat,
        WRONG_ROWERS => father == boat || mother == boat,
        WRONG_ROWERS => father == boat || police == boat,
        WRONG_ROWERS => mother == boat || police == boat,
        WRONG_ROWERS => police == boat,
    );
    let load_is_right: bool = slips!(if boat == 2 { afloat <= 2 } else { afloat == 0 },
        AND_FOR_OR => false,
        AFLOAT_WITHOUT_BOAT => afloat <= 2,
        AFLOAT_WITHOUT_BOAT => boat != 2 || afloat <= 2,
        OVERLOADED => boat == 2 || afloat == 0,
        OVERLOADED => if boat == 2 { afloat <= 3 } else { afloat == 0 },
        ALWAYS_FULL => if boat == 2 { afloat == 2 } else { afloat == 0 },
        NEVER_FULL => if boat == 2 { afloat < 2 } else { afloat == 0 },
        CASE_MISSING => boat == 2 && afloat <= 2,
        CASE_MISSING => boat != 2 && afloat == 0,
        CASE_MISSING => boat == 2 && afloat <= 2 || boat == 1 && afloat == 0,
        CASE_MISSING => boat == 2 && afloat <= 2 || boat == 3 && afloat == 0,
    );
    rower_at_boat && load_is_right && slips!(no_harm(places), HARM_IGNORED => true)
}

help! { is_node:
    "会划船的是爸爸、妈妈和警察，至少要有一位和船在同一个地方。例如 `father == boat` 表示爸爸和船在一起。",
    "The father, the mother and the police officer can row, and at least one of them must be where the boat is. For example, `father == boat` says that the father is.";
    "`afloat` 是河中的人数。船在河中（`boat == 2`）时，它最多是 2；船靠岸时，它必须是 0。",
    "`afloat` counts the people in mid-river. If the boat is there too (`boat == 2`), it may be at most 2. If the boat is at a bank, it must be 0.";
}

mistakes! {
    NO_ROWER: "船所在的地方，有会划船的人吗？",
        "Is there anyone who can row in the place where the boat is?";
    AFLOAT_WITHOUT_BOAT: "船靠在岸边时，河中央还能有人吗？",
        "While the boat is moored, can anyone be in mid-river?";
    HARM_IGNORED: "船没有问题，但是有人会受到伤害。你的函数用到 `no_harm` 了吗？`no_harm` 通过它自己的检查了吗？",
        "Nothing is wrong with the boat, but someone would be harmed. Does your function use `no_harm`? Has `no_harm` passed its check?";
    WRONG_ROWERS: "会划船的是哪三位？每一位都写到了吗？",
        "Which three can row? Is each of them in your condition?";
    ALWAYS_FULL: "船上必须正好两位吗？一个人能不能划过去？",
        "Must there be exactly two in the boat? May one row alone?";
    CASE_MISSING: "`boat` 可以是 1（东岸）、2（河中）或 3（西岸）。把这三个值分别代入你的条件，结果都对吗？",
        "`boat` may be 1 (east), 2 (mid-river) or 3 (west). Is your condition right for each of the three?";
    AND_FOR_OR: "你的函数从不返回 true。船在河中央、船靠岸，这两种情形能同时成立吗？该用 `&&` 还是 `||` 连接？",
        "Your function never gives true. Can the boat be in mid-river and moored at once? Should the two cases be joined by `&&` or by `||`?";
}

impl Checker {
    /// Lesson 6: whether a candidate is a node.
    pub fn is_node(&self, theirs: fn([i32; 9]) -> bool) -> Report {
        HELP.on(self, theirs).right(is_node).cases(self.candidates()).explained(explain).report()
    }
}

fn explain(example: CounterExample<[i32; 9], bool>) -> Finding {
    let (language, family) = (example.language, example.check.family());
    let words = family.puzzle.words();
    let (truth, lacking) = match family.examine(*example.case).ok().and_then(|it| it.flaw) {
        None => (say!(language, "它是一个结点", "that is a node"), None),
        Some(Flaw::NoRowerAtBoat) => {
            (say!(language, "没有谁能把船划走", "nobody could move the boat"), Some(NO_ROWER))
        }
        Some(Flaw::InRiverWithoutBoat) => {
            (say!(language, "有人掉进了河里", "someone is in the water"), Some(AFLOAT_WITHOUT_BOAT))
        }
        Some(Flaw::Refused(refusal @ Refusal::Overloaded { .. })) => {
            (words.cause(refusal), Some(OVERLOADED))
        }
        Some(Flaw::Refused(refusal)) => (words.cause(refusal), Some(HARM_IGNORED)),
    };
    // An answer that only lets too much through lacks the condition that this candidate breaks.
    let is_lax = example.all.iter().all(|&(_, said)| *said);
    show_candidate(&example, &truth).asking(lacking.filter(|_| is_lax))
}

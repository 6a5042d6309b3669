use itertools::{Itertools, iproduct};

use super::common::*;
use crate::view::plots::marked;

/// The rule on one bank, whose slips may be made for either or for both.
macro_rules! bank_is_safe {
    ($r:ident, $g:ident) => {
        slips!($r == 0 || $r >= $g,
            NOBODY_TO_EAT => $r >= $g,
            NOBODY_TO_EAT => $r > 0 && $r >= $g,
            TIES_UNSAFE => $r == 0 || $r > $g,
            TIES_UNSAFE => $r > $g,
            TIES_UNSAFE => $g == 0 || $r > $g,
            COMPARISON_REVERSED => $r == 0 || $r <= $g,
            COMPARISON_REVERSED => $r == 0 || $r < $g,
            COMPARISON_REVERSED => $r <= $g,
            AND_FOR_OR => $r == 0 && $r >= $g,
            XOR_FOR_OR => ($r == 0) ^ ($r >= $g),
            CROSSED_INDICES => $g == 0 || $g >= $r,
            INVERTED => $r > 0 && $r < $g,
        )
    };
}

pub fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
    let (west_r, west_g) = slips!((humans - r, ghosts - g),
        FIXED_SIZE => (3 - r, 3 - g),
        FIXED_SIZE => (humans - r, 3 - g),
        FIXED_SIZE => (3 - r, ghosts - g),
        CROSSED_INDICES => (humans - r, humans - g),
        CROSSED_INDICES => (ghosts - r, ghosts - g),
        CROSSED_INDICES => (ghosts - r, humans - g),
        CROSSED_INDICES => (humans - g, ghosts - r),
        CROSSED_INDICES => (humans - r, ghosts - r),
        WEST_MISCOUNTED => (r - humans, g - ghosts),
        WEST_MISCOUNTED => (humans - r, g),
        WEST_MISCOUNTED => (humans - r, ghosts),
        WEST_MISCOUNTED => (humans, ghosts),
    );
    let east_is_safe: bool = slips!(r == 0 || r >= g, as in bank_is_safe!(r, g));
    let west_is_safe: bool = slips!(west_r == 0 || west_r >= west_g,
        as in bank_is_safe!(west_r, west_g),
        WEST_MISCOUNTED => r == 0 || west_r >= west_g,
        CROSSED_INDICES => west_r == 0 || humans - g >= ghosts - r,
    );
    slips!(east_is_safe && west_is_safe,
        NEVER_UNSAFE => true,
        NEVER_SAFE => false,
        OR_FOR_AND => east_is_safe || west_is_safe,
        ONE_BANK_ONLY => east_is_safe,
        ONE_BANK_ONLY => r >= g,
        ONE_BANK_ONLY => if r > 0 { east_is_safe } else { west_is_safe },
        WEST_ONLY => west_is_safe,
        INVERTED => !(east_is_safe && west_is_safe),
        MISSING_BRACKETS => r == 0 || r >= g && west_r == 0 || west_r >= west_g,
        ONE_BANK_DECIDES => r == 0 || west_r == 0 || east_is_safe && west_is_safe,
        SHORTCUT => r == 0 || r == humans || r == g,
        SHORTCUT => r == 0 || r == humans || r == g && west_is_safe,
        FIXED_SIZE => r == 0 || r == 3 || r == g,
        FIXED_SIZE => (r == 0 || r == 3 || r == g) && r <= 3 && g <= 3,
    )
}

help! { is_safe:
    "一岸安全有两种情形：那里没有人，或者人不比鬼少。“或者”写作 ||。",
    "A bank is safe in two ways: it has no humans, or at least as many humans as ghosts. \"Or\" is written ||.";
    "西岸有 humans - r 个人、ghosts - g 个鬼。对它们用同一条规则。",
    "The west bank has humans - r humans and ghosts - g ghosts. Apply the same rule to them.";
}

mistakes! {
    NEVER_UNSAFE: "你的判断把每个状态都当成安全的。只要有一岸有人，而且鬼比人多，就不安全。你的条件能发现这种情况吗？",
        "Your test calls every state safe. A state is unsafe if either bank has humans, and more ghosts than humans. Can your condition ever detect that?";
    NEVER_SAFE: "你的判断把每个状态都当成不安全。一岸没有人，或者人不比鬼少，就是安全的。`&&` 和 `||` 用对了吗？",
        "Your test calls every state unsafe. A bank is safe if it has no humans, or at least as many as ghosts. Are `&&` and `||` the right way round?";
    ONE_BANK_ONLY: "东岸是安全的。可这时西岸有谁？",
        "The east bank is safe. Who is on the west bank at that moment?";
    WEST_ONLY as ONE_BANK_ONLY: "西岸是安全的。可这时东岸有谁？",
        "The west bank is safe. Who is on the east bank at that moment?";
    WEST_MISCOUNTED: "东岸有 r 个人、g 个鬼，其余的都在西岸。西岸的人数和鬼数该怎么算？你判断西岸时，用的是这两个数吗？有没有写反？",
        "The east bank has r humans and g ghosts, and the rest are west. How many of each are west? Does your condition for the west bank use those two numbers, the right way round?";
    TIES_UNSAFE: "人和鬼一样多时，算“鬼比人多”吗？",
        "When the numbers are equal, do the ghosts outnumber the humans?";
    COMPARISON_REVERSED: "危险的是鬼比人多，还是人比鬼多？",
        "Which is the danger: more ghosts than humans, or more humans than ghosts?";
    TEST_MISJUDGES: "先写出这个状态下两岸各有几个人、几个鬼，再分别代入你的两个条件。哪一岸判断错了？",
        "Write down how many humans and ghosts are on each bank in this state. Put those numbers into your two conditions. Which bank do you get wrong?";
    SHORTCUT: "课文的简便判断是：东岸没有人、人全在东岸，或者 R = G，就算安全。如果一共是 3 个人、2 个鬼，这个简便判断还对吗？",
        "The text's shortcut calls a state safe if no humans are east, or all of them are, or R = G. Does it still hold with, say, 3 humans and 2 ghosts in all?";
    ONE_BANK_DECIDES: "没有人的那一岸是安全的，但另一岸的人仍可能被吃掉。这时你的代码还检查另一岸吗？",
        "A bank with no humans is safe, but the humans on the other bank may still be eaten. Does your code test the other bank in that case?";
}

impl Checker {
    /// Lesson 1: whether `(r, g)` is in S, when there are `humans` and `ghosts` in all.
    pub fn is_safe(&self, theirs: fn(i32, i32, i32, i32) -> bool) -> Report {
        let (all, probes) = (PARTIES.into_iter().flat_map(cases), cases((HAUNTED[0], HAUNTED[1])));
        HELP.on(self, theirs).right(is_safe).cases(all).probing(probes).explained(explain).report()
    }
}

type Case = (i32, i32, i32, i32);

fn cases((humans, ghosts): (i32, i32)) -> impl Iterator<Item = Case> {
    iproduct!(0..=humans, 0..=ghosts).map(move |(r, g)| (r, g, humans, ghosts))
}

fn explain(example: CounterExample<Case, bool>) -> Finding {
    let (language, &(r, g, humans, ghosts)) = (example.language, example.case);
    let puzzle = example.check.sized([humans, ghosts, 2]);
    let here = example.all.iter().filter(|(case, _)| (case.2, case.3) == (humans, ghosts));
    let marks = here.map(|(case, said)| ([case.0, case.1].into(), said.to_string())).collect_vec();
    let points = marks.iter().map(|(east, _)| east).join(" ");
    let ringed = say!(
        language,
        "判断错的点：{points}。图中圈出了这些点，旁边是你的函数给出的结果。",
        "Wrongly judged: {points}. These points are circled in the picture, with your function's answers."
    );
    Finding::refuted(example.call, example.said, &safety(&puzzle, [r, g].into()), language)
        .and([setting(&puzzle), ringed.clone()])
        .asking(marks.iter().map(|it| &it.1).all_equal().then_some(TEST_MISJUDGES))
        .on(&puzzle)
        .showing(&marked(&puzzle, &marks, ringed))
}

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
    NEVER_UNSAFE: "只要有一岸的人会被吃掉，就不安全。你的判断要到什么时候才说“不安全”？",
        "A state is unsafe as soon as humans would be eaten on either bank. When does your test ever say so?";
    NEVER_SAFE: "你的判断把每个状态都当成不安全。一岸没有人，或者人不比鬼少，就是安全的。`&&` 和 `||` 用对了吗？",
        "Your test calls every state unsafe. A bank is safe if it has no humans, or at least as many as ghosts. Are `&&` and `||` the right way round?";
    ONE_BANK_ONLY: "东岸是安全的。可这时西岸有谁？",
        "The east bank is safe. Who is on the west bank at that moment?";
    WEST_ONLY as ONE_BANK_ONLY: "西岸是安全的。可这时东岸有谁？",
        "The west bank is safe. Who is on the east bank at that moment?";
    WEST_MISCOUNTED: "东岸有 r 个人、g 个鬼时，西岸各有几个？西岸的条件里，每一处用的都是这两个数吗？比较的方向对吗？",
        "With r humans and g ghosts east, how many of each are west? Does the west bank's condition use just those two numbers, the right way round?";
    TIES_UNSAFE: "人和鬼一样多时，算“鬼比人多”吗？",
        "When the numbers are equal, do the ghosts outnumber the humans?";
    COMPARISON_REVERSED: "危险的是鬼比人多，还是人比鬼多？",
        "Which is the danger: more ghosts than humans, or more humans than ghosts?";
    TEST_MISJUDGES: "把这一点的数分别代进东岸和西岸的条件。哪一个条件的结论，和那一岸的实际情形不符？",
        "Put this point's numbers into your condition for each bank. Which of the two disagrees with who is really there?";
    SHORTCUT: "“R = 0、人全在东岸或 R = G”这条捷径，在人鬼总数不等时还成立吗？",
        "Does the shortcut \"no humans east, all of them, or R = G\" still hold when the groups differ in size?";
    ONE_BANK_DECIDES: "一岸没有人，这一岸是安全的。这时另一岸就不用看了吗？",
        "A bank with no humans is safe. Does that settle it, before the other bank is looked at?";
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
        "判断错的点：{points}。图中圈出了它们，并标着你的回答。",
        "Wrongly judged: {points}. The picture rings them, with your answers."
    );
    Finding::refuted(example.call, example.said, &safety(&puzzle, [r, g].into()), language)
        .and([setting(&puzzle), ringed.clone()])
        .asking(marks.iter().map(|it| &it.1).all_equal().then_some(TEST_MISJUDGES))
        .on(&puzzle)
        .showing(&marked(&puzzle, &marks, ringed))
}

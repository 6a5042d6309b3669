use itertools::Itertools;

use super::common::*;
use crate::model::Refusal;

fn decisions(seats: i32) -> Vec<[i32; 2]> {
    let mut d = Vec::new();
    for u in slips!(0..=seats, NEVER_FULL => 0..=seats - 1, FIXED_SIZE => 0..=2) {
        for v in slips!(0..=seats, NEVER_FULL => 0..=seats - 1, FIXED_SIZE => 0..=2) {
            let has_rower = slips!(u + v >= 1,
                EMPTY_BOAT => true,
                ALWAYS_FULL => u + v > 1,
                ALWAYS_FULL => u + v == seats,
                GROUP_REQUIRED => u > 0 && v > 0,
                GROUP_REQUIRED => u > 0,
                GROUP_REQUIRED => v > 0,
                XOR_FOR_OR => (u > 0) ^ (v > 0),
                FIXED_SIZE => u + v == 1 || u + v == seats,
            );
            let fits = slips!(u + v <= seats,
                NEVER_FULL => u + v < seats,
                SEATS_NOT_SHARED => u <= seats && v <= seats,
                OVERLOADED => u + v <= seats + 1,
                FIXED_SIZE => u + v <= 2,
                INVERTED => u + v >= seats,
                INVERTED => u + v > seats,
            );
            let allowed: bool = slips!(has_rower && fits,
                OR_FOR_AND => has_rower || fits,
                SEATS_NOT_SHARED => u > 0 || v > 0 && fits,
                SEATS_NOT_SHARED => fits && u > 0 || v > 0,
                NOBODY_TO_EAT => has_rower && fits && u >= v,
                INVERTED => !(has_rower && fits),
                FIXED_SIZE => has_rower && fits && u + v <= 2,
                CROSSED_INDICES => u + u >= 1 && u + u <= seats,
                CROSSED_INDICES => v + v >= 1 && v + v <= seats,
            );
            if allowed {
                d.push([u, v]);
            }
        }
    }
    d
}

help! { decisions:
    "船上一共有 u + v 位。最少几位？最多几位？",
    "There are u + v aboard. What is the fewest allowed, and the most?";
    "`u + v` 至少是 1，而且至多是 `seats`。写出这两个比较，再用 `&&` 连起来。",
    "`u + v` must be at least 1, and at most `seats`. Write those two comparisons, and join them with `&&`.";
}

mistakes! {
    SEATS_NOT_SHARED: "人和鬼共用这些座位，所以 u + v 不能超过座位数。你的条件总能保证这一点吗？（Rust 先算 `&&`，再算 `||`，混用时要加括号。）",
        "Humans and ghosts share the seats, so u + v must fit in the boat. Does your condition make sure of that in every case? (If you mix `&&` and `||`, use brackets: Rust works out `&&` first.)";
    ALWAYS_FULL: "船不一定要坐满，只坐一位也能开。你的条件允许 (1,0) 这样的决策吗？",
        "The boat need not be full, and one traveller may row alone. Does your condition allow a load such as (1,0)?";
    REFUSES_LEGAL: "把漏掉的这一对 u、v 代入你的条件，是哪一部分不成立？如果都成立，你的循环能取到这两个值吗？",
        "Put the missing u and v into your condition: which part of it is false? If none is, do your loops ever reach those two values?";
    GROUP_REQUIRED: "船上可以只有鬼，也可以只有人，例如 (0,2) 和 (2,0)。要判断“不是空船”，该分别看 u 和 v，还是看 u + v？",
        "The boat may carry only ghosts or only humans, as in (0,2) and (2,0). To test that it is not empty, should you look at u and v separately, or at their sum?";
    OR_FOR_AND: "每一对 (u,v) 都进了你的 D。“不是空船”和“不超载”要同时成立：两个条件都写了吗？是用 `&&` 连起来的吗？`||` 是“或者”。",
        "Every pair (u,v) gets into your D. The boat must be neither empty nor overloaded. Are both conditions there, and joined by `&&`? `||` is \"or\".";
}

impl Checker {
    /// Lesson 1: D for a boat of `seats`, in any order.
    ///
    /// Loads in which ghosts outnumber humans may all be left in, or all left out.
    pub fn decisions(&self, theirs: fn(i32) -> Vec<[i32; 2]>) -> Report {
        HELP.on(self, theirs)
            .right(decisions)
            .cases([2, 1, 3, 4, 5])
            .accepting(|said, due| {
                [due, &calm(due)].iter().any(|d| said.iter().sorted().eq(d.iter().sorted()))
            })
            .explained(explain)
            .report()
    }
}

/// The loads in which no ghosts outnumber humans.
fn calm(d: &[[i32; 2]]) -> Vec<[i32; 2]> {
    d.iter().copied().filter(|&[u, v]| u == 0 || u >= v).collect()
}

fn explain(example: CounterExample<i32, Vec<[i32; 2]>>) -> Finding {
    let CounterExample { check, language, call, case: &seats, said, due, .. } = example;
    let boat = check.sized([seats; 3]);
    let lacking =
        |d: &[[i32; 2]]| d.iter().find(|load| !said.contains(load)).map(|&load| Vector::from(load));
    let d = said.iter().map(|&load| Vector::from(load)).sorted().collect_vec();
    let extra = said.iter().sorted().find(|load| !due.contains(load)).map(|&it| Vector::from(it));
    let mut mistake = None;
    let sentence = if let Some((load, Err(refusal))) = extra.map(|it| (it, boat.check_load(it))) {
        let cause = boat.words().cause(refusal);
        mistake = matches!(refusal, Refusal::Overloaded { .. }).then_some(OVERLOADED);
        say!(language, "{call} 里多了 {load}：{cause}。", "{call} holds {load}, but {cause}.")
    } else if let Some(load) = lacking(&calm(due)) {
        mistake = Some(REFUSES_LEGAL);
        say!(
            language,
            "{call} 漏掉了 {load}，它是可以上船的。",
            "{call} lacks {load}, which the boat can carry."
        )
    } else if let Some(load) = lacking(due).filter(|_| d.iter().all_unique()) {
        say!(
            language,
            "{call} 去掉了 {load}，可是你的 D 里还有别的鬼比人多的决策。这样的决策要么都留下，要么都去掉。",
            "{call} leaves out {load}, yet your D keeps other loads in which ghosts outnumber \
             humans. Keep all such loads, or none."
        )
    } else {
        say!(language, "{call} 里有重复的决策。", "{call} holds a decision twice.")
    };
    let finding = Finding::new(sentence).and([say!(language, "你的 D：{d:?}", "Your D: {d:?}")]);
    let finding = finding.asking(said.contains(&[0, 0]).then_some(EMPTY_BOAT).or(mistake));
    if seats == 2 { finding } else { finding.beyond_course(language) }
}

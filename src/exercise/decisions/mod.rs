use itertools::{Itertools, iproduct};

use super::engine::*;
use crate::model::{Refusal, Vector};

const HELP: Help = Help {
    zh: [
        "船上一共有 u + v 位。最少几位？最多几位？",
        "用 && 把两个比较连起来：至少是 1，而且至多是 seats。",
    ],
    en: [
        "There are u + v aboard. What is the fewest allowed, and the most?",
        "Join two comparisons with &&: at least 1, and at most seats.",
    ],
    answer: include_str!("answer.rs"),
};

const SEATS_EACH: Mistake = Mistake(
    "seats_not_shared",
    "人和鬼共用这些座位。对 u + v 的限制，管到每一种情形了吗？（`&&` 比 `||` 先算，混用时要加括号。）",
    "Humans and ghosts share the seats. Does a limit on u + v apply in every case? (`&&` binds more tightly than `||`, so a mixture needs brackets.)",
);
const NEVER_FULL: Mistake = Mistake(
    "never_full",
    "船可以坐满吗？该用 < 还是 <=？",
    "May every seat be taken? Should that be < or <=?",
);

const ALWAYS_FULL: Mistake = Mistake(
    "always_full",
    "船一定要坐满，或者至少坐两位，才能开吗？",
    "Must the boat be full, or hold two at least, before it may leave?",
);
const ONE_TOO_MANY: Mistake = Mistake(
    "overloaded",
    "船上一共有几位？它最多能比 seats 多吗？",
    "How many are aboard in all? May that ever be more than seats?",
);
const WHO_ROWS: Mistake = Mistake(
    "group_required",
    "船上只有鬼，或者只有人，可以吗？“不是空船”说的是 u、v 各自，还是它们的和？",
    "May the boat carry only ghosts, or only humans? Is \"not empty\" about u and v each, or about their sum?",
);

/// Wrong conditions on `u`, `v` and `seats`.
type Allowed = fn(i32, i32, i32) -> bool;

const SLIPS: [(Mistake, Allowed); 20] = [
    (EMPTY_BOAT, |u, v, seats| u + v <= seats),
    (NEVER_FULL, |u, v, seats| (1..seats).contains(&(u + v))),
    (NEVER_FULL, |u, v, seats| (1..=seats).contains(&(u + v)) && u.max(v) < seats),
    (SEATS_EACH, |u, v, _| u + v > 0),
    (OR_FOR_AND, |_, _, _| true),
    (ALWAYS_FULL, |u, v, seats| u + v == seats),
    (ALWAYS_FULL, |u, v, seats| (2..=seats).contains(&(u + v))),
    (ONE_TOO_MANY, |u, v, seats| (1..=seats + 1).contains(&(u + v))),
    (WHO_ROWS, |u, v, seats| u > 0 && v > 0 && u + v <= seats),
    (WHO_ROWS, |u, v, seats| u > 0 && u + v <= seats),
    (WHO_ROWS, |u, v, seats| v > 0 && u + v <= seats),
    (XOR_FOR_OR, |u, v, seats| (u > 0) ^ (v > 0) && u + v <= seats),
    (NOBODY_TO_EAT, |u, v, seats| (1..=seats).contains(&(u + v)) && u >= v),
    (FIXED_SIZE, |u, v, _| (1..=2).contains(&(u + v))),
    (FIXED_SIZE, |u, v, seats| (1..=seats.min(2)).contains(&(u + v))),
    (FIXED_SIZE, |u, v, seats| u + v == 1 || u + v == seats),
    (INVERTED, |u, v, seats| !(1..=seats).contains(&(u + v))),
    (INVERTED, |u, v, seats| u + v >= seats),
    (CROSSED, |u, _, seats| (1..=seats).contains(&(u + u))),
    (CROSSED, |_, v, seats| (1..=seats).contains(&(v + v))),
];

impl Checker {
    /// Lesson 1: D for a boat of `seats`, in any order.
    ///
    /// Loads in which ghosts outnumber humans may all be left in, or all left out.
    pub fn decisions(&self, decisions: fn(i32) -> Vec<[i32; 2]>) -> Report {
        self.examine(HELP, move |check| check.check_decisions(decisions))
    }

    fn check_decisions(&self, decisions: fn(i32) -> Vec<[i32; 2]>) -> Verdict {
        let language = self.language;
        let theirs =
            |&seats: &i32| decisions(seats).into_iter().map(Vector::from).sorted().collect();
        let call = |seats: &i32| format!("decisions({seats})");
        let answers = Answers::<_, Vec<_>>::collect(language, [2, 1, 3, 4, 5], theirs, call)?;

        let loads = |seats: i32, keep: &dyn Fn(Vector) -> bool| {
            let square = iproduct!(0..=seats, 0..=seats).map(Vector::from);
            square.filter(|&load| keep(load)).collect_vec()
        };
        let boat = |seats| self.sized([seats, seats, seats]);
        let strict = |&seats: &i32| boat(seats).d().iter().copied().sorted().collect_vec();
        let lenient = |&seats: &i32| {
            let boat = boat(seats);
            loads(seats, &|load| {
                matches!(boat.check_load(load), Ok(()) | Err(Refusal::Unsafe { .. }))
            })
        };
        // An answer is held to the rule in the boat unless it keeps a load that breaks it.
        let breaks_rule = |(seats, d): &(i32, Vec<Vector>)| {
            lenient(seats).iter().any(|load| d.contains(load) && !strict(seats).contains(load))
        };
        let is_lenient = answers.wrong(strict).any(breaks_rule);
        let right = |seats: &i32| if is_lenient { lenient(seats) } else { strict(seats) };
        let Some((seats, d)) = answers.first_wrong(right) else { return Ok(answers.all_right()) };

        let (call, right, boat) = (call(seats), right(seats), boat(*seats));
        let extra = d.iter().find_map(|&load| {
            let cause = boat.check_load(load).err().filter(|_| !right.contains(&load))?;
            let cause = boat.words().cause(cause);
            Some(say!(
                language,
                "{call} 里多了 {load}：{cause}。",
                "{call} holds {load}, but {cause}."
            ))
        });
        let lacking = || right.iter().filter(|load| !d.contains(load));
        let missing = lacking().find(|&&load| boat.check_load(load).is_ok()).map(|load| {
            say!(
                language,
                "{call} 漏掉了 {load}，它是可以上船的。",
                "{call} lacks {load}, which the boat can carry."
            )
        });
        let halfway = || {
            let load = lacking().next()?;
            Some(say!(
                language,
                "{call} 去掉了 {load}，可是你的 D 里还有别的鬼比人多的决策。这样的决策要么都留下，要么都去掉。",
                "{call} leaves out {load}, yet your D keeps other loads in which ghosts outnumber \
                 humans. Keep all such loads, or none."
            ))
        };
        let twice = || say!(language, "{call} 里有重复的决策。", "{call} holds a decision twice.");
        let slip = answers.diagnose(SLIPS, |allowed, &seats| {
            loads(seats, &|load| allowed(load[0], load[1], seats))
        });
        let mistake =
            slip.or_else(|| answers.diagnose([(FIXED_SIZE, lenient(&2))], |d, _| d.clone()));
        let empty = d.contains(&[0, 0].into()).then_some(EMPTY_BOAT);
        let listed = say!(language, "你的 D：{d:?}", "Your D: {d:?}");
        Err(Finding::new(extra.or(missing).or_else(halfway).unwrap_or_else(twice))
            .and([listed])
            .beyond_course(*seats != 2, language)
            .asking(mistake.or(empty)))
    }
}

//! The formula and the three tests, each with one small fault.
//!
//! An answer that behaves as one of these in every case has made that mistake. Where two behave
//! alike, the earlier is taken, so its question must suit both.

use std::rc::Rc;

use itertools::iproduct;

use super::mistake::*;
use crate::model::{Bank, Puzzle, State, Vector};
use crate::search::Kind;

const FLIPPED_SIGN: Mistake = Mistake(
    "flipped_sign",
    "船离开东岸时，东岸的数目是变多还是变少？",
    "When the boat leaves the east bank, do the numbers there rise or fall?",
);
const RETURN_SUBTRACTS: Mistake = Mistake(
    "return_subtracts",
    "船返回东岸时，东岸的数目是变多还是变少？你的符号真的随 k 变吗？",
    "When the boat returns to the east bank, do the numbers there rise or fall? Does your sign really change with k?",
);
const BOAT_STAYS: Mistake =
    Mistake("boat_stays", "渡河之后，船在哪一岸？", "After a crossing, on which bank is the boat?");
const TIMES_FOR_POWER: Mistake = Mistake(
    "times_for_power",
    "(−1)ᵏ 是 −1 乘以 k 吗？k = 2 时它等于几？",
    "Is (−1)ᵏ the same as −1 times k? What is it when k = 2?",
);
const SIGN_MISPLACED: Mistake = Mistake(
    "formula_misread",
    "对照公式：新状态是旧状态加上一个变化量。(−1)ᵏ 乘的是哪一项？每一项都在吗？",
    "Compare with the formula: the new state is the old one plus a change. Which term does (−1)ᵏ multiply, and is every term there?",
);
const NO_SAFETY_TEST: Mistake = Mistake(
    "never_unsafe",
    "只要有一岸的人会被吃掉，就不安全。你的判断要到什么时候才说“不安全”？",
    "A state is unsafe as soon as humans would be eaten on either bank. When does your test ever say so?",
);
const NEVER_SAFE: Mistake = Mistake(
    "never_safe",
    "你的判断把每个状态都当成不安全。一岸没有人，或者人不比鬼少，就是安全的。`&&` 和 `||` 用对了吗？",
    "Your test calls every state unsafe. A bank is safe if it has no humans, or at least as many as ghosts. Are `&&` and `||` the right way round?",
);
const EAST_ONLY: Mistake = Mistake(
    "one_bank_only",
    "东岸是安全的。可这时西岸有谁？",
    "The east bank is safe. Who is on the west bank at that moment?",
);
const WEST_ONLY: Mistake = Mistake(
    "one_bank_only",
    "西岸是安全的。可这时东岸有谁？",
    "The west bank is safe. Who is on the east bank at that moment?",
);
const WEST_MISCOUNTED: Mistake = Mistake(
    "west_miscounted",
    "东岸有 r 个人、g 个鬼时，西岸各有几个？西岸的条件里，每一处用的都是这两个数吗？比较的方向对吗？",
    "With r humans and g ghosts east, how many of each are west? Does the west bank's condition use just those two numbers, the right way round?",
);
pub const NOBODY_TO_EAT: Mistake = Mistake(
    "nobody_to_eat",
    "一个人也没有的地方，鬼还能吃谁？",
    "In a place with no humans, whom could the ghosts eat?",
);
const TIES_UNSAFE: Mistake = Mistake(
    "ties_unsafe",
    "人和鬼一样多时，算“鬼比人多”吗？",
    "When the numbers are equal, do the ghosts outnumber the humans?",
);
const COMPARISON_REVERSED: Mistake = Mistake(
    "comparison_reversed",
    "危险的是鬼比人多，还是人比鬼多？",
    "Which is the danger: more ghosts than humans, or more humans than ghosts?",
);
const NO_BOUNDS_TEST: Mistake = Mistake(
    "bound_missing",
    "越界有四种：r 或 g，小于 0 或大于总数。每一种都能单独让它越界吗？",
    "There are four ways off the grid: r or g, below 0 or above its total. Is each of them enough by itself?",
);
const EDGE_REFUSED: Mistake = Mistake(
    "edge_out_of_bounds",
    "恰好是 0，或者恰好等于总数，算越界吗？该用 < 还是 <=？",
    "Is exactly 0, or exactly the total, out of bounds? Should that be < or <=?",
);
const BOUNDS_FIRST: Mistake = Mistake(
    "tests_out_of_order",
    "三项检查按什么顺序做？负数个人，还谈得上安不安全吗？",
    "In which order do the three tests come? Is a bank with fewer than none safe, unsafe or neither?",
);
const WRONG_KIND: Mistake = Mistake(
    "wrong_verdict",
    "该拒绝的都拒绝了。可每项检查给出的理由，是它自己的那一个吗？",
    "The right tries are refused. But does each test give its own reason?",
);
const IGNORES_NUMBERS: Mistake = Mistake(
    "ignores_numbers",
    "船在同一岸、数目却不同，还是同一个状态吗？要每一部分都相同，还是有一部分相同就够了？",
    "The boat on the same bank with other numbers: is that the same state? Must every part be equal, or is one enough?",
);
const FIRST_STATE_ONLY: Mistake = Mistake(
    "returns_in_loop",
    "和路径上的第一个状态比完，就能下结论吗？循环有没有走到后面的状态？",
    "Can the answer be given after the path's first state? Does the loop ever get to the others?",
);
const ALWAYS_REPEAT: Mistake = Mistake(
    "always_a_repeat",
    "每个状态都被当成了重复。你拿来和路径比较的，真是新状态 next 吗？比的是“相等”吗？",
    "Every state is taken for a repeat. Is it really the new state, next, that is compared with the path, and for being equal?",
);

/// A part of an answer, and the mistake in it if it has one.
pub type Part<T> = (Option<Mistake>, T);

/// S_{k+1} from S_k, d_k, (−1)^k and k.
type East = fn(Vector, Vector, i32, i32) -> Vector;

const EASTS: [Part<East>; 17] = [
    (None, |s, d, sign, _| s + sign * d),
    (Some(FLIPPED_SIGN), |s, d, sign, _| s - sign * d),
    (Some(FLIPPED_SIGN), |s, d, _, _| s + d),
    (Some(RETURN_SUBTRACTS), |s, d, _, _| s - d),
    (Some(CARET_AS_POWER), |s, d, _, k| s + (-1 ^ k) * d),
    (Some(CARET_AS_POWER), |s, d, _, k| s - (1 ^ k) * d),
    // With a number for d, `^` binds more loosely than both `*` and `+`.
    (Some(CARET_AS_POWER), |s, d, _, k| [0, 1].map(|i| s[i] + (-1 ^ (k * d[i]))).into()),
    (Some(CARET_AS_POWER), |s, d, _, k| [0, 1].map(|i| (s[i] - 1) ^ (k * d[i])).into()),
    (Some(TIMES_FOR_POWER), |s, d, _, k| s - k * d),
    (Some(SIGN_MISPLACED), |s, d, sign, _| sign * (s + d)),
    (Some(SIGN_MISPLACED), |s, d, sign, _| sign * s + d),
    (Some(SIGN_MISPLACED), |_, d, sign, _| sign * d),
    (Some(SIGN_MISPLACED), |s, _, _, _| s),
    (Some(CROSSED), |s, d, sign, _| s + sign * Vector::from([d[1], d[0]])),
    (Some(CROSSED), |s, d, sign, _| s + sign * Vector::from([d[0], d[0]])),
    (Some(CROSSED), |s, d, sign, _| Vector::from([s[0], s[0]]) + sign * d),
    (Some(CROSSED), |s, d, sign, _| [s[1] + sign * d[1], s[0] + sign * d[0]].into()),
];

type Boat = fn(Bank) -> Bank;

const BOATS: [Part<Boat>; 4] = [
    (None, Bank::opposite),
    (Some(BOAT_STAYS), |boat| boat),
    (Some(BOAT_STAYS), |_| Bank::West),
    (Some(BOAT_STAYS), |_| Bank::East),
];

/// Wrong ways from S_k, d_k and k to the next state, on a puzzle of two groups.
pub fn formula_slips() -> impl Iterator<Item = (Mistake, impl Fn(State, Vector, usize) -> State)> {
    iproduct!(EASTS, BOATS).filter_map(|((in_east, east), (in_boat, boat))| {
        let formula = move |from: State, d, k: usize| {
            State::new(east(from.east, d, from.boat.sign(), k as i32), boat(from.boat))
        };
        Some((in_east.or(in_boat)?, formula))
    })
}

/// A size with more ghosts than humans. No search can start there, but it tells apart faulty tests
/// for safety that agree everywhere else.
pub const HAUNTED: [i32; 3] = [2, 4, 2];

/// `[r, g, humans, ghosts]`.
pub type Counts = [i32; 4];

pub fn counts(puzzle: &Puzzle, east: Vector) -> Counts {
    [east[0], east[1], puzzle.everyone()[0], puzzle.everyone()[1]]
}

/// The course text's test, which is right for equal groups only.
pub fn shortcut([r, g, humans, _]: Counts) -> bool {
    r == 0 || r == humans || r == g
}

fn calm(humans: i32, ghosts: i32) -> bool {
    humans == 0 || humans >= ghosts
}

fn is_safe([r, g, humans, ghosts]: Counts) -> bool {
    calm(r, g) && calm(humans - r, ghosts - g)
}

type BankTest = fn(i32, i32) -> bool;
type PointTest = fn(Counts) -> bool;

/// Faults in the test of one bank, which may be made for either bank or for both.
const BANKS: [(Mistake, BankTest); 12] = [
    (NOBODY_TO_EAT, |h, g| h >= g),
    (NOBODY_TO_EAT, |h, g| h > 0 && h >= g),
    (TIES_UNSAFE, |h, g| h == 0 || h > g),
    (TIES_UNSAFE, |h, g| h > g),
    (TIES_UNSAFE, |h, g| g == 0 || h > g),
    (COMPARISON_REVERSED, |h, g| h == 0 || h <= g),
    (COMPARISON_REVERSED, |h, g| h == 0 || h < g),
    (COMPARISON_REVERSED, |h, g| h <= g),
    (AND_FOR_OR, |h, g| h == 0 && h >= g),
    (XOR_FOR_OR, |h, g| (h == 0) ^ (h >= g)),
    (CROSSED, |h, g| g == 0 || g >= h),
    (INVERTED, |h, g| !calm(h, g)),
];

const SAFETIES: [(Mistake, PointTest); 24] = [
    (NO_SAFETY_TEST, |_| true),
    (NEVER_SAFE, |_| false),
    (OR_FOR_AND, |[r, g, h, n]| calm(r, g) || calm(h - r, n - g)),
    (EAST_ONLY, |[r, g, ..]| calm(r, g)),
    (EAST_ONLY, |[r, g, ..]| r >= g),
    (WEST_ONLY, |[r, g, h, n]| calm(h - r, n - g)),
    (INVERTED, |counts| !is_safe(counts)),
    (SHORTCUT, shortcut),
    (FIXED_SIZE, |[r, g, ..]| shortcut([r, g, 3, 3])),
    (FIXED_SIZE, |[r, g, ..]| is_safe([r, g, 3, 3])),
    (FIXED_SIZE, |[r, g, h, _]| is_safe([r, g, h, 3])),
    (FIXED_SIZE, |[r, g, _, n]| is_safe([r, g, 3, n])),
    (CROSSED, |[r, g, h, _]| is_safe([r, g, h, h])),
    (CROSSED, |[r, g, _, n]| is_safe([r, g, n, n])),
    (CROSSED, |[r, g, h, n]| is_safe([r, g, n, h])),
    (CROSSED, |[r, g, h, n]| calm(r, g) && calm(h - g, n - r)),
    (CROSSED, |[r, g, h, n]| calm(r, g) && calm(h - r, n - r)),
    (CROSSED, |[r, g, h, n]| calm(r, g) && (h == r || h - g >= n - r)),
    (WEST_MISCOUNTED, |[r, g, h, n]| calm(r, g) && (r == 0 || h - r >= n - g)),
    (WEST_MISCOUNTED, |[r, g, h, n]| calm(r, g) && calm(r - h, g - n)),
    (WEST_MISCOUNTED, |[r, g, h, _]| calm(r, g) && calm(h - r, g)),
    (WEST_MISCOUNTED, |[r, g, h, n]| calm(r, g) && calm(h - r, n)),
    (WEST_MISCOUNTED, |[r, g, h, n]| calm(r, g) && calm(h, n)),
    (PRECEDENCE, |[r, g, h, n]| r == 0 || r >= g && h == r || h - r >= n - g),
];

pub type SafetyTest = Rc<dyn Fn(Counts) -> bool>;

pub fn right_safety() -> SafetyTest {
    Rc::new(is_safe)
}

pub fn safety_slips() -> impl Iterator<Item = (Mistake, SafetyTest)> {
    let whole = SAFETIES.map(|(mistake, test)| (mistake, Rc::new(test) as SafetyTest));
    let by_bank = iproduct!([(true, true), (true, false), (false, true)], BANKS).map(
        |((in_east, in_west), (mistake, wrong))| {
            let [east, west] = [in_east, in_west].map(|slips| if slips { wrong } else { calm });
            (mistake, Rc::new(move |[r, g, h, n]: Counts| east(r, g) && west(h - r, n - g)) as _)
        },
    );
    whole.into_iter().chain(by_bank)
}

fn is_inside([r, g, humans, ghosts]: Counts) -> bool {
    (0..=humans).contains(&r) && (0..=ghosts).contains(&g)
}

const BOUNDS: [(Mistake, PointTest); 23] = [
    (NO_BOUNDS_TEST, |_| true),
    (NO_BOUNDS_TEST, |[r, g, ..]| r >= 0 && g >= 0),
    (NO_BOUNDS_TEST, |[r, g, h, n]| r <= h && g <= n),
    (NO_BOUNDS_TEST, |[r, _, h, _]| (0..=h).contains(&r)),
    (NO_BOUNDS_TEST, |[_, g, _, n]| (0..=n).contains(&g)),
    (NO_BOUNDS_TEST, |[r, g, h, _]| (0..=h).contains(&r) && g >= 0),
    (NO_BOUNDS_TEST, |[r, g, h, n]| (0..=h).contains(&r) && g <= n),
    (NO_BOUNDS_TEST, |[r, g, _, n]| (0..=n).contains(&g) && r >= 0),
    (NO_BOUNDS_TEST, |[r, g, h, n]| (0..=n).contains(&g) && r <= h),
    (AND_FOR_OR, |[r, g, h, n]| (0..=h).contains(&r) || (0..=n).contains(&g)),
    (AND_FOR_OR, |[r, g, h, n]| !(r < 0 && g < 0 || r > h && g > n)),
    (EDGE_REFUSED, |[r, g, h, n]| is_inside([r, g, h - 1, n - 1])),
    (EDGE_REFUSED, |[r, g, h, n]| is_inside([r - 1, g - 1, h - 1, n - 1])),
    (EDGE_REFUSED, |[r, g, h, n]| is_inside([r - 1, g - 1, h - 2, n - 2])),
    (EDGE_REFUSED, |[r, g, h, n]| is_inside([r, g, h - 1, n])),
    (EDGE_REFUSED, |[r, g, h, n]| is_inside([r, g, h, n - 1])),
    (EDGE_REFUSED, |[r, g, h, n]| is_inside([r - 1, g, h - 1, n])),
    (EDGE_REFUSED, |[r, g, h, n]| is_inside([r, g - 1, h, n - 1])),
    (FIXED_SIZE, |[r, g, ..]| is_inside([r, g, 3, 3])),
    (CROSSED, |[r, g, h, n]| is_inside([r, g, n, h])),
    (CROSSED, |[r, g, h, _]| is_inside([r, g, h, h])),
    (CROSSED, |[r, g, _, n]| is_inside([r, g, n, n])),
    (INVERTED, |counts| !is_inside(counts)),
];

pub type RepeatTest = fn(&[State], State) -> bool;

pub const REPEAT_SLIPS: [(Mistake, RepeatTest); 16] = [
    (NO_REPEAT_CHECK, |_, _| false),
    (NO_REPEAT_CHECK, |path, next| path[1..].contains(&next)),
    (NO_REPEAT_CHECK, |path, next| path.iter().nth_back(1) == Some(&next)),
    (FIRST_STATE_ONLY, |path, next| path[0] == next),
    (ALWAYS_REPEAT, |_, _| true),
    (INVERTED, |path, next| !path.contains(&next)),
    (IGNORES_BOAT, |path, next| path.iter().any(|s| s.east == next.east)),
    (IGNORES_BOAT, |path, next| path.iter().any(|s| s.east == next.east && s.boat != next.boat)),
    (IGNORES_NUMBERS, |path, next| path.iter().any(|s| s.boat == next.boat)),
    (IGNORES_NUMBERS, |path, next| alike(path, next, |s, t| s[0] == t[0])),
    (IGNORES_NUMBERS, |path, next| alike(path, next, |s, t| s[1] == t[1])),
    (IGNORES_NUMBERS, |path, next| alike(path, next, |s, t| s[0] == t[0] || s[1] == t[1])),
    (CROSSED, |path, next| alike(path, next, |s, t| s[0] == t[1] && s[1] == t[0])),
    (CROSSED, |path, next| alike(path, next, |s, t| s[0] == t[0] && s[1] == t[0])),
    (CROSSED, |path, next| alike(path, next, |s, t| s[0] == t[0] && s[0] == t[1])),
    (OR_FOR_AND, |path, next| {
        path.iter().any(|s| s.east[0] == next.east[0] || s.east[1] == next.east[1])
    }),
];

/// Whether a state on the path has the same boat as `next`, and numbers that pass for the `same`.
fn alike(path: &[State], next: State, same: fn(Vector, Vector) -> bool) -> bool {
    path.iter().any(|state| state.boat == next.boat && same(state.east, next.east))
}

pub type Judge = Box<dyn Fn(&Puzzle, &[State], State) -> Kind>;

fn three_tests(
    inside: impl Fn(Counts) -> bool + 'static,
    safe: impl Fn(Counts) -> bool + 'static,
    repeats: RepeatTest,
) -> Judge {
    Box::new(move |puzzle, path, next| match counts(puzzle, next.east) {
        counts if !inside(counts) => Kind::OutOfBounds,
        counts if !safe(counts) => Kind::Unsafe,
        _ if repeats(path, next) => Kind::Repeat,
        _ => Kind::Accept,
    })
}

fn is_repeat(path: &[State], next: State) -> bool {
    path.contains(&next)
}

pub fn right_judge() -> Judge {
    three_tests(is_inside, is_safe, is_repeat)
}

pub fn judge_slips() -> impl Iterator<Item = (Mistake, Judge)> {
    let bounds = BOUNDS.map(|(mistake, test)| (mistake, three_tests(test, is_safe, is_repeat)));
    let safety = safety_slips()
        .map(|(mistake, test)| (mistake, three_tests(is_inside, move |at| test(at), is_repeat)));
    let repeat =
        REPEAT_SLIPS.map(|(mistake, test)| (mistake, three_tests(is_inside, is_safe, test)));
    let recounted = |mistake, count: fn(Counts) -> Counts, safe: PointTest| {
        (mistake, three_tests(move |c| is_inside(count(c)), move |c| safe(count(c)), is_repeat))
    };
    let reworded = |mistake, reword: fn(Kind, Counts) -> Kind| {
        let right = right_judge();
        let judge = move |puzzle: &Puzzle, path: &[State], next: State| {
            reword(right(puzzle, path, next), counts(puzzle, next.east))
        };
        (mistake, Box::new(judge) as Judge)
    };
    let others = [
        recounted(FIXED_SIZE, |[r, g, ..]| [r, g, 3, 3], is_safe),
        recounted(FIXED_SIZE, |[r, g, ..]| [r, g, 3, 3], shortcut),
        recounted(CROSSED, |[r, g, h, n]| [g, r, h, n], is_safe),
        reworded(BOUNDS_FIRST, |kind, counts| if is_safe(counts) { kind } else { Kind::Unsafe }),
        reworded(BOUNDS_FIRST, |kind, [r, g, h, n]| {
            if (1..g).contains(&r) || (1..n - g).contains(&(h - r)) { Kind::Unsafe } else { kind }
        }),
        reworded(BOUNDS_FIRST, |kind, counts| if is_inside(counts) { kind } else { Kind::Unsafe }),
        reworded(WRONG_KIND, |kind, _| if kind == Kind::Repeat { Kind::Unsafe } else { kind }),
        reworded(WRONG_KIND, |kind, _| if kind == Kind::Unsafe { Kind::OutOfBounds } else { kind }),
        reworded(WRONG_KIND, |kind, _| match kind {
            Kind::OutOfBounds => Kind::Unsafe,
            Kind::Unsafe => Kind::OutOfBounds,
            kind => kind,
        }),
    ];
    bounds.into_iter().chain(safety).chain(repeat).chain(others)
}

/// Judges with faults in two of their three tests, each named for its fault in the test that
/// gives the verdict `at_fault`.
pub fn judges_with_two_slips(at_fault: Kind) -> impl Iterator<Item = (Mistake, Judge)> {
    fn parts<T>(right: T, slips: impl IntoIterator<Item = (Mistake, T)>) -> Vec<Part<T>> {
        [(None, right)]
            .into_iter()
            .chain(slips.into_iter().map(|(mistake, test)| (Some(mistake), test)))
            .collect()
    }
    let tests = iproduct!(
        parts(is_repeat as RepeatTest, REPEAT_SLIPS),
        parts(is_inside as PointTest, BOUNDS),
        parts(Rc::new(is_safe) as SafetyTest, safety_slips())
    );
    tests.filter_map(move |((in_repeat, repeats), (in_bounds, inside), (in_safety, safe))| {
        let mistake = match at_fault {
            Kind::OutOfBounds => in_bounds,
            Kind::Unsafe => in_safety,
            _ => in_repeat,
        };
        let is_pair = [in_bounds, in_safety, in_repeat].iter().flatten().count() == 2;
        Some((mistake.filter(|_| is_pair)?, three_tests(inside, move |at| safe(at), repeats)))
    })
}

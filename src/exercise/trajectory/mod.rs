use std::iter;

use itertools::{EitherOrBoth, Itertools, iproduct};

use super::engine::*;
use crate::model::{Puzzle, State, Vector};

const HELP: Help = Help {
    zh: [
        "循环每转一圈就是一次渡河：先用转移公式改 r 和 g，再把到达的点放进 points。",
        "(−1)ᵏ 写作 (-1_i32).pow(k)。r += … 改的是 r 本身；points.push((r, g)) 要两层括号。",
    ],
    en: [
        "Each turn of the loop is a crossing: change r and g by the transfer formula, then add the point reached to points.",
        "(−1)ᵏ is (-1_i32).pow(k). r += … changes r itself, and points.push((r, g)) takes two pairs of brackets.",
    ],
    answer: include_str!("answer.rs"),
};

const NO_START: Mistake = Mistake(
    "start_missing",
    "n 次渡河经过几个点？起点是在哪一行放进 points 的？",
    "How many points do n crossings visit? Which line puts the start into points?",
);
const PUSHES_FIRST: Mistake = Mistake(
    "pushes_too_early",
    "push 的时候，r 和 g 是渡河之前的，还是之后的？",
    "At the push, do r and g stand before the crossing, or after it?",
);
const NO_PUSH: Mistake = Mistake(
    "points_not_kept",
    "每次渡河都到达一个新的点。循环的每一圈都有一次 points.push 吗？",
    "Every crossing reaches a new point. Is there a points.push in every turn of the loop?",
);
const FROM_START: Mistake = Mistake(
    "stale_state",
    "第 2 次渡河从哪里出发？r 和 g 本身变了吗？循环里的 let r = … 另起一个变量，一圈转完就没有了。",
    "Where does crossing 2 set out from? Have r and g themselves changed? In a loop, let r = … makes a new variable, which ends with that turn.",
);

/// The list that is returned, from the start and the points reached.
type Keeping = fn(&[Vector]) -> Vec<Vector>;

const KEEPING: [Part<Keeping>; 8] = [
    (None, <[_]>::to_vec),
    (Some(NO_START), |all| all[1..].to_vec()),
    (Some(PUSHES_FIRST), |all| [&all[..1], &all[..all.len() - 1]].concat()),
    (Some(PUSHES_FIRST), |all| all[..all.len() - 1].to_vec()),
    (Some(NO_PUSH), |all| all[..1].to_vec()),
    (Some(NO_PUSH), |all| vec![all[0], all[all.len() - 1]]),
    (Some(NO_PUSH), |_| Vec::new()),
    (Some(CROSSED), |all| {
        iter::once(all[0]).chain(all[1..].iter().map(|p| [p[1], p[0]].into())).collect()
    }),
];

/// S_{k+1} from S_k, d_k and k.
type Formula = dyn Fn(State, Vector, usize) -> State;

/// A puzzle, and the decisions of a legal path from its start.
type Case = (Puzzle, Vec<Vector>);

/// The start, and the points to which `formula` leads: each from the last or, if `stale`, from the start.
fn walk((puzzle, decisions): &Case, formula: &Formula, stale: bool) -> Vec<Vector> {
    let mut here = puzzle.start();
    let mut points = vec![here.east];
    for (k, &decision) in (1..).zip(decisions) {
        points.push(formula(here, decision, k).east);
        here = State::new(points[if stale { 0 } else { k }], here.boat.opposite());
    }
    points
}

fn transfer(from: State, decision: Vector, _: usize) -> State {
    from.after(decision)
}

impl Checker {
    /// Lesson 7: the points S₁, S₂, … through which `decisions` lead from `start`.
    #[expect(clippy::type_complexity, reason = "it is the student's function, spelt as they do")]
    pub fn trajectory(
        &self,
        trajectory: fn((i32, i32), &[(i32, i32)]) -> Vec<(i32, i32)>,
    ) -> Report {
        self.examine(HELP, move |check| {
            let pair = |vector: &Vector| (vector[0], vector[1]);
            let given = |(puzzle, decisions): &Case| {
                (pair(&puzzle.everyone()), decisions.iter().map(pair).collect_vec())
            };
            let theirs = |case: &Case| {
                let (start, decisions) = given(case);
                trajectory(start, &decisions).into_iter().map(Vector::from).collect()
            };
            let call = |case: &Case| {
                let (start, decisions) = given(case);
                format!("trajectory({start:?}, &{decisions:?})")
            };
            let answers = Answers::collect(check.language, check.journeys(), theirs, call)?;
            let Some((case, said)) = answers.first_wrong(|case| walk(case, &transfer, false))
            else {
                return Ok(answers.all_right());
            };
            Err(check.strays(case, &call(case), said).on(&case.0).asking(diagnose(&answers)))
        })
    }

    /// Three crossings, which are easy to follow by hand, and then whole solutions.
    fn journeys(&self) -> Vec<Case> {
        let solved = |size| {
            let puzzle = self.sized(size);
            let decisions = puzzle.solve().first()?.decisions().to_vec();
            Some((puzzle, decisions))
        };
        let short = (self.course(), [[1, 1], [1, 0], [0, 2]].map(Vector::from).to_vec());
        iter::once(short).chain(SIZES.into_iter().filter_map(solved)).collect()
    }

    /// Where the list `said` first leaves the right one.
    fn strays(&self, case: &Case, call: &str, said: &[Vector]) -> Finding {
        let (language, right) = (self.language, walk(case, &transfer, false));
        let (listed, due) = (said.iter().take(20).join(" "), right.len());
        let fault = (1..).zip(said.iter().zip_longest(&right)).find_map(|(k, pair)| match pair {
            EitherOrBoth::Both(said, right) if said == right => None,
            EitherOrBoth::Both(said, right) => Some(say!(
                language,
                "第 {k} 个点是 {said}，应当是 {right}。",
                "Point {k} is {said}, but should be {right}."
            )),
            _ => Some(say!(
                language,
                "应当有 {due} 个点，现在是 {} 个。",
                "There should be {due} points, not {}.",
                said.len()
            )),
        });
        let both = (case.0.overlay(language.pick("正确的", "right"), &right))
            .overlay(language.pick("你的", "yours"), said);
        Finding::new(say!(language, "{call} 返回 [{listed}]。", "{call} gives [{listed}]."))
            .and(fault)
            .showing(&both.plot())
    }
}

fn diagnose(answers: &Answers<Case, Vec<Vector>>) -> Option<Mistake> {
    let slips = formula_slips().map(|(mistake, slip)| (Some(mistake), Box::new(slip) as _));
    let formulas: Vec<Part<Box<Formula>>> =
        iter::once((None, Box::new(transfer) as _)).chain(slips).collect();
    let suspects = iproduct!(&formulas, [None, Some(FROM_START)], KEEPING).filter_map(
        |((in_formula, formula), stale, (in_list, keep))| {
            Some((in_list.or(stale).or(*in_formula)?, (formula, stale.is_some(), keep)))
        },
    );
    answers.diagnose(suspects, |(formula, stale, keep), case| {
        keep(&walk(case, formula.as_ref(), *stale))
    })
}

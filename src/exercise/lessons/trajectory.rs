use itertools::{EitherOrBoth, Itertools};

use super::common::*;
use super::transfer::transfer;

fn trajectory(start: (i32, i32), decisions: &[(i32, i32)]) -> Vec<(i32, i32)> {
    let (mut r, mut g) = start;
    let mut points = slips!(vec![start], START_MISSING => vec![]);
    for (k, &(u, v)) in (1..).zip(decisions) {
        slips!((), PUSHES_TOO_EARLY (half) => points.push((r, g)), STALE_STATE => (r, g) = start);
        let sign = (-1_i32).pow(k);
        slips!(r += sign * u, as in ());
        slips!(g += sign * v,
            as in (r, g) = pair(transfer((r, g).into(), (u, v).into(), k)),
            CARET_AS_POWER => (r, g) = (r + (-1 ^ (k as i32 * u)), g + (-1 ^ (k as i32 * v))),
            CARET_AS_POWER => (r, g) = ((r - 1) ^ (k as i32 * u), (g - 1) ^ (k as i32 * v)),
            FORMULA_MISREAD => r += sign * u,
        );
        slips!(points.push((r, g)),
            PUSHES_TOO_EARLY (half) => (),
            POINTS_NOT_KEPT => (),
            POINTS_NOT_KEPT => if k as usize == decisions.len() { points.push((r, g)) },
            CROSSED_INDICES => points.push((g, r)),
        );
    }
    points
}

help! { trajectory:
    "循环每转一圈就是一次渡河：先用转移公式改 r 和 g，再把到达的点放进 points。",
    "Each turn of the loop is a crossing: change r and g by the transfer formula, then add the point reached to points.";
    "(−1)ᵏ 写作 `(-1_i32).pow(k)`。用 `r += …` 修改 r，g 也一样。添加一个点写作 `points.push((r, g))`，注意有两层括号。",
    "Write (−1)ᵏ as `(-1_i32).pow(k)`. Change r with `r += …`, and g in the same way. Add the point with `points.push((r, g))`, which has two pairs of brackets.";
}

mistakes! {
    START_MISSING: "算上起点，3 次渡河要经过 4 个点。你在哪一行把起点放进了 `points`？",
        "Three crossings visit four points, counting the start. Which line puts the start into `points`?";
    PUSHES_TOO_EARLY: "每次渡河要记下的是到达的点。你的 `points.push` 写在修改 r 和 g 之前，还是之后？",
        "Each crossing should add the point that it reaches. Does your `points.push` come before you change r and g, or after?";
    POINTS_NOT_KEPT: "每次渡河都到达一个新的点。循环的每一圈都有一次 points.push 吗？",
        "Every crossing reaches a new point. Is there a points.push in every turn of the loop?";
    STALE_STATE: "第 2 次渡河要从第 1 次到达的点出发。你的循环真的修改了 r 和 g 吗？注意：循环里的 `let r = …` 是新建一个变量，不会改变外面的 r。",
        "Crossing 2 must start where crossing 1 ended. Does your loop really change r and g? Inside a loop, `let r = …` makes a new variable, and leaves the outer r as it was.";
}

type Points = Vec<(i32, i32)>;

impl Checker {
    /// Lesson 7: the points S₁, S₂, … through which `decisions` lead from `start`.
    #[expect(clippy::type_complexity, reason = "it is the student's function, spelt as they do")]
    pub fn trajectory(&self, theirs: fn((i32, i32), &[(i32, i32)]) -> Vec<(i32, i32)>) -> Report {
        let solutions =
            SIZES.into_iter().filter_map(|size| self.sized(size).solve().first().cloned());
        let whole = solutions
            .map(|it| (pair(it.states[0].east), it.decisions().into_iter().map(pair).collect()));
        HELP.on(self, move |start, decisions: Points| theirs(start, &decisions))
            .right(|start, decisions| trajectory(start, &decisions))
            .case(((3, 3), vec![(1, 1), (1, 0), (0, 2)]))
            .cases(whole)
            .described(|(start, decisions)| format!("trajectory({start:?}, &{decisions:?})"))
            .explained(explain)
            .report()
    }
}

fn pair(vector: Vector) -> (i32, i32) {
    (vector[0], vector[1])
}

/// Where the student's list first leaves the right one.
fn explain(example: CounterExample<((i32, i32), Points), Points>) -> Finding {
    let CounterExample { check, language, call, case: (start, decisions), said, due, .. } = example;
    let puzzle =
        &check.sized([start.0, start.1, decisions.iter().map(|(u, v)| u + v).fold(2, i32::max)]);
    let [said, right] =
        [said, due].map(|it| it.iter().map(|&point| Vector::from(point)).collect_vec());
    let fault = (1..).zip(said.iter().zip_longest(&right)).find_map(|(k, pair)| match pair {
        EitherOrBoth::Both(said, right) if said == right => None,
        EitherOrBoth::Both(said, right) => Some(say!(
            language,
            "第 {k} 个点是 {said}，应当是 {right}。",
            "Point {k} is {said}, but should be {right}."
        )),
        _ => Some(say!(
            language,
            "应当有 {} 个点，现在是 {} 个。",
            "There should be {} points, not {}.",
            right.len(),
            said.len()
        )),
    });
    let listed = said.iter().take(20).join(" ");
    let both = (puzzle.overlay(language.pick("正确的", "right"), &right))
        .overlay(language.pick("你的", "yours"), &said);
    Finding::new(fault.unwrap_or_default())
        .after(say!(language, "{call} 返回 [{listed}]。", "{call} gives [{listed}]."))
        .asking((said.len() < right.len()).then_some(POINTS_NOT_KEPT))
        .on(puzzle)
        .showing(&both.plot())
}

//! The text's first program, line by line: a loop that finds one solution.
//!
//! Students see all from [`State`] on, without the calls to the tape, and half of each comment.

use itertools::Itertools;

use super::tape::{self, RecordedEvent};
use crate::model::{self, Bank, Vector};
use crate::search::Kind;

/// Runs the program with the course's five decisions in this order.
pub fn record(order: [Vector; 5]) -> Vec<RecordedEvent> {
    let mut d = D;
    d[1..].copy_from_slice(&order.map(|load| State { r: load[0], g: load[1] }));
    tape::record(|| transfer_state(d))
}

/// The states before and after crossing `k`.
fn ends(k: usize, State { r, g }: State, u: i32, v: i32) -> [model::State; 2] {
    let boat = if k % 2 == 1 { Bank::East } else { Bank::West };
    [model::State::new([r, g], boat), model::State::new([u, v], boat.opposite())]
}

/// `inner` is `u` and `v`, while they are in scope.
fn held(s: &[State], choice: &[usize], k: usize, fx: i32, i: usize, inner: &[i32]) -> Vec<String> {
    let State { r, g } = s[k];
    let mut values = vec![
        format!("k = {k}"),
        format!("s[k] = ({r},{g})"),
        format!("fx = {fx}"),
        format!("i = {i}"),
    ];
    values.extend(["u", "v"].iter().zip(inner).map(|(name, value)| format!("{name} = {value}")));
    values.push(format!("choice[k + 1] = {}", choice[k + 1]));
    values.push(format!("choice = {}", choice[..=k + 1].iter().format(" ")));
    values
}

#[derive(Clone, Copy)]
struct State {
    r: i32, // 人数 | humans
    g: i32, // 鬼数 | ghosts
}

// 下面的参数 d 就是这个数组 | the parameter d below is this array
const D: [State; 6] = [
    State { r: 0, g: 0 }, // 只占位，不用 | never used
    State { r: 1, g: 1 }, // 第 1 个决策 | decision 1
    State { r: 0, g: 1 },
    State { r: 2, g: 0 },
    State { r: 1, g: 0 },
    State { r: 0, g: 2 }, // 第 5 个决策 | decision 5
];

fn transfer_state(d: [State; 6]) -> Vec<State> {
    let mut s = [State { r: 0, g: 0 }; 20]; // 路径 | the path
    let mut choice = [0; 20]; // 每层的书签 | the bookmarks
    let mut k = 1;
    s[1] = State { r: 3, g: 3 };
    loop {
        let fx = if k % 2 == 1 { -1 } else { 1 }; // (-1)^k
        let mut i = choice[k + 1] + 1; // 从书签之后试起 | after the bookmark
        tape::mention(i > 1);
        while i <= 5 {
            let u = s[k].r + fx * d[i].r;
            let v = s[k].g + fx * d[i].g;
            tape::ask(k, ends(k, s[k], u, v), held(&s, &choice, k, fx, i, &[u, v]));
            if u > 3 || v > 3 || u < 0 || v < 0 {
                i += 1;
                tape::tell_moving(Kind::OutOfBounds, "i", i);
                continue; // 越界 | out of bounds
            }
            if !(u == 3 || u == 0 || u == v) {
                i += 1;
                tape::tell_moving(Kind::Unsafe, "i", i);
                continue; // 不安全 | unsafe
            }
            let mut repeat = false;
            // 隔一个查一个，船才在同一岸 | only every second state has the boat here
            for j in (1..k).rev().step_by(2) {
                if s[j].r == u && s[j].g == v {
                    repeat = true;
                }
            }
            if repeat {
                i += 1;
                tape::tell_moving(Kind::Repeat, "i", i);
                continue; // 重复 | repeat
            }
            k += 1; // 三关都过了 | all three tests passed
            s[k] = State { r: u, g: v };
            choice[k] = i; // 夹上书签 | place the bookmark
            tape::tell_with(Kind::Accept, held(&s, &choice, k, fx, i, &[u, v]));
            break;
        }
        if i > 5 {
            choice[k + 1] = 0; // 死胡同 | a dead end
            k -= 1; // 回退 | backtrack
            tape::tell_with(Kind::Backtrack, held(&s, &choice, k, fx, i, &[]));
        }
        if s[k].r == 0 && s[k].g == 0 {
            tape::tell_with(Kind::Solution, held(&s, &choice, k, fx, i, &[]));
            return s[1..=k].to_vec(); // 到达终点 | the goal
        }
    }
}

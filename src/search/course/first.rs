//! The text's first program, line by line: a loop that finds one solution.
//!
//! Students see [`transfer_state`] without the calls to the tape, and half of each comment.

use std::array;

use itertools::Itertools;

use super::tape::{self, RecordedEvent};
use crate::model::{self, Bank, Vector};
use crate::search::Kind;

/// The humans and the ghosts, on the east bank or in the boat.
#[derive(Clone, Copy)]
struct State {
    r: i32,
    g: i32,
}

/// Runs the program with the course's five decisions in this order.
pub fn record(order: [Vector; 5]) -> Vec<RecordedEvent> {
    let d = array::from_fn(|i| if i == 0 { [0, 0].into() } else { order[i - 1] });
    tape::record(|| transfer_state(d.map(|d| State { r: d[0], g: d[1] })))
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

fn transfer_state(d: [State; 6]) -> Vec<State> {
    let mut s = [State { r: 0, g: 0 }; 20]; // 路径 | the path
    let mut choice = [0; 20]; // 每层的书签 | the bookmarks
    let mut k = 1;
    s[1] = State { r: 3, g: 3 };
    loop {
        let fx = if k % 2 == 1 { -1 } else { 1 }; // (-1)^k
        let mut i = choice[k + 1]; // 读书签 | read the bookmark
        tape::mention(i > 0);
        loop {
            i += 1; // 下一个决策 | the next decision
            if i > 5 {
                break;
            }
            let u = s[k].r + fx * d[i].r;
            let v = s[k].g + fx * d[i].g;
            tape::ask(k, ends(k, s[k], u, v), held(&s, &choice, k, fx, i, &[u, v]));
            if u > 3 || v > 3 || u < 0 || v < 0 {
                tape::tell(Kind::OutOfBounds);
                continue; // 越界 | out of bounds
            }
            if !(u == 3 || u == 0 || u == v) {
                tape::tell(Kind::Unsafe);
                continue; // 不安全 | unsafe
            }
            let mut repeat = false;
            for j in (1..k).rev().step_by(2) {
                if s[j].r == u && s[j].g == v {
                    repeat = true;
                }
            }
            if repeat {
                tape::tell(Kind::Repeat);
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

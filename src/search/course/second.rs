//! The text's second program, line by line: a recursion that finds all solutions.
//!
//! Students see all from [`Position`] on, without the calls to the tape, and half of each comment.

#![expect(clippy::manual_range_contains, reason = "the tests read as the text's do")]

use std::fmt;

use super::tape::{self, RecordedEvent};
use crate::model::{self, Bank, Vector};
use crate::search::Kind;

/// Runs the program with the course's five decisions in this order.
pub fn record(order: [Vector; 5]) -> Vec<RecordedEvent> {
    let dxy = order.map(|d| Position { x: d[0], y: d[1] });
    let mut global = Global { dxy, path: [START; 100], num: 0, all: Vec::new() };
    tape::record(|| jump(START, 0, &mut global))
}

impl From<State> for model::State {
    fn from(State { dir, pos }: State) -> Self {
        Self::new([pos.x, pos.y], if dir < 0 { Bank::East } else { Bank::West })
    }
}

/// As the text's program prints it.
impl fmt::Display for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({},{})", self.dir, self.pos.x, self.pos.y)
    }
}

/// `inner` is `k` and `next_st`, while they are in scope.
fn held(st: State, step: usize, global: &Global, inner: Option<(usize, State)>) -> Vec<String> {
    let mut values = vec![format!("st = {st}"), format!("step = {step}")];
    if let Some((k, next_st)) = inner {
        let Position { x, y } = global.dxy[k];
        values.extend([format!("k = {k}"), format!("dxy[k] = ({x},{y})")]);
        values.push(format!("next_st = {next_st}"));
    }
    values.push(format!("num = {}", global.num));
    values
}

#[derive(Clone, Copy, PartialEq)]
struct Position {
    x: i32, // 人数 | humans
    y: i32, // 鬼数 | ghosts
}

#[derive(Clone, Copy, PartialEq)]
struct State {
    dir: i32,      // -1：船在东岸，1：船在西岸 | -1: boat east, 1: boat west
    pos: Position, // 东岸的人和鬼 | who is on the east bank
}

// C++ 程序里的全局变量 | the C++ program's global variables
struct Global {
    dxy: [Position; 5],   // 五个决策 | the five decisions
    path: [State; 100],   // 路径 | the path
    num: i32,             // 已找到几个解 | how many solutions so far
    all: Vec<Vec<State>>, // 找到的解 | those solutions
}

const START: State = State { dir: -1, pos: Position { x: 3, y: 3 } };
const GOAL: State = State { dir: 1, pos: Position { x: 0, y: 0 } };

fn jump(st: State, step: usize, global: &mut Global) {
    if is_done(st) {
        global.num += 1; // 又一个解 | one more solution
        out_all(step, global); // 记下路径 | note the path
        tape::tell_with(Kind::Solution, held(st, step, global, None));
        tape::light();
        return;
    }
    for k in 0..5 {
        // 这个 k 是 D 的下标 | this k is an index into D
        let next_st = get_new_state(st, global.dxy[k]);
        tape::ask(step + 1, [st, next_st], held(st, step, global, Some((k, next_st))));
        if !is_valid(next_st, step + 1, global) {
            tape::echo();
            continue;
        }
        log_step(next_st, step + 1, global); // 渡河 | cross
        tape::wait(format!("jump({st}, {step}), k = {k}"));
        jump(next_st, step + 1, global); // 深入 | go deeper
        tape::resume(held(st, step, global, Some((k, next_st))));
    }
    tape::light();
} // 决策试完了，返回就是回退 | no decision is left: backtrack

fn is_valid(st: State, step: usize, global: &Global) -> bool {
    let (x, y) = (st.pos.x, st.pos.y);
    if x < 0 || x > 3 || y < 0 || y > 3 {
        tape::tell(Kind::OutOfBounds);
        return false; // 越界 | out of bounds
    }
    if x != 0 && x != 3 && x != y {
        tape::tell(Kind::Unsafe);
        return false; // 不安全 | unsafe
    }
    for i in (0..step - 1).rev().step_by(2) {
        if st == global.path[i] {
            tape::tell(Kind::Repeat);
            return false; // 重复 | repeat
        }
    }
    true
}

fn is_done(st: State) -> bool {
    st == GOAL // (0,0)，船在西岸 | (0,0), with the boat west
}

fn get_new_state(st: State, d: Position) -> State {
    let x = st.pos.x + st.dir * d.x;
    let y = st.pos.y + st.dir * d.y;
    State { dir: -st.dir, pos: Position { x, y } }
}

fn log_step(st: State, step: usize, global: &mut Global) {
    global.path[step] = st;
}

fn out_all(step: usize, global: &mut Global) {
    global.all.push(global.path[..=step].to_vec());
}

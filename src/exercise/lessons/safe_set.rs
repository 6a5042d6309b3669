use itertools::{Itertools, iproduct};

use super::common::*;
use super::is_safe::is_safe;
use crate::view::plots::marked;

fn safe_set(humans: i32, ghosts: i32) -> Vec<(i32, i32)> {
    let (every_r, every_g) = slips!((0..=humans, 0..=ghosts),
        WRONG_RANGE => (0..=humans - 1, 0..=ghosts - 1),
        WRONG_RANGE => (0..=humans - 1, 0..=ghosts),
        WRONG_RANGE => (0..=humans, 0..=ghosts - 1),
        WRONG_RANGE => (1..=humans, 1..=ghosts),
        WRONG_RANGE => (0..=humans + 1, 0..=ghosts + 1),
        CROSSED_INDICES => (0..=ghosts, 0..=humans),
        CROSSED_INDICES => (0..=humans, 0..=humans),
        FIXED_SIZE => (0..=3, 0..=3),
        FIXED_SIZE => (0..=2, 0..=2),
    );
    iproduct!(every_r, every_g)
        .filter(|&(r, g)| slips!(r == 0 || r >= g, as in true))
        .filter(|&(r, g)| slips!(r == humans || humans - r >= ghosts - g, as in is_safe(r, g, humans, ghosts)))
        .collect_vec()
}

help! { safe_set:
    "照着求 D 的写法：先用 `iproduct!` 列出网格上的每个 (r, g)，再用 `filter` 留下安全的，最后用 `collect_vec` 收集成列表。",
    "Do as you did for D: list every (r, g) of the grid with `iproduct!`, keep the safe ones with `filter`, and make a list of them with `collect_vec`.";
    "每一岸用一个 filter。一岸没有人，或者人不比鬼少，就是安全的；西岸有 humans - r 个人、ghosts - g 个鬼。",
    "Write one `filter` for each bank. A bank is safe if it has no humans, or at least as many humans as ghosts. The west bank has `humans - r` humans and `ghosts - g` ghosts.";
}

mistakes! {
    WRONG_RANGE: "`0..3` 不包括 3，`0..=3` 才包括。你的 r 和 g 是从 0 一直取到各自的总数吗？",
        "`0..3` stops short of 3, and `0..=3` includes it. Do your r and g each run from 0 to the size of their group, with both ends included?";
}

type Points = Vec<(i32, i32)>;

impl Checker {
    /// Lesson 7: S as a list of `(r, g)` in any order, when there are `humans` and `ghosts` in all.
    pub fn safe_set(&self, theirs: fn(i32, i32) -> Vec<(i32, i32)>) -> Report {
        HELP.on(self, theirs)
            .right(safe_set)
            .cases(PARTIES)
            .probing([(HAUNTED[0], HAUNTED[1])])
            .in_any_order()
            .explained(explain)
            .report()
    }
}

/// How the student's list differs from S.
fn explain(example: CounterExample<(i32, i32), Points>) -> Finding {
    let CounterExample { check, language, call, case: &(humans, ghosts), .. } = example;
    let puzzle = &check.sized([humans, ghosts, 2]);
    let [said, s] = [example.said, example.due]
        .map(|it| it.iter().map(|&point| Vector::from(point)).sorted().collect_vec());
    let extra = said.iter().dedup().filter(|point| !s.contains(point));
    let missing = s.iter().filter(|point| !said.contains(point));
    let too_many = extra.clone().next().map(|&point| {
        let why = match puzzle.check_bounds(&point) {
            Ok(()) => safety(puzzle, point),
            Err(_) => say!(language, "它不在网格上", "it is off the grid"),
        };
        say!(language, "{call} 里多了 {point}：{why}。", "{call} holds {point}, but {why}.")
    });
    let too_few = missing.clone().next().map(|&point| {
        let why = safety(puzzle, point);
        say!(language, "{call} 漏掉了 {point}，可是{why}。", "{call} lacks {point}, but {why}.")
    });
    let twice = say!(language, "{call} 里有重复的点。", "{call} holds a point twice.");
    let sentence = too_many.or(too_few).unwrap_or(twice);
    let on_grid = extra.filter(|point| puzzle.check_bounds(point).is_ok());
    let marks = (on_grid.map(|&point| (point, say!(language, "多了", "extra"))))
        .chain(missing.map(|&point| (point, say!(language, "漏了", "missing"))))
        .collect_vec();
    let ringed = marks.iter().map(|(point, word)| format!("{point} {word}")).join(", ");
    let finding = Finding::new(sentence).on(puzzle);
    if marks.is_empty() { finding } else { finding.showing(&marked(puzzle, &marks, ringed)) }
}

use super::common::*;
use super::queens::{CROSSED_INDICES, WRONG_RANGE, is_attacked};
use crate::exercise::diagnose::by_tree::*;

pub fn place_queens(n: usize, placed: &mut Vec<usize>, steps: &mut Steps) {
    steps.show(n, n, |r, c| if placed.get(r) == Some(&c) { "♛" } else { "." });
    let row = placed.len();
    if row == n {
        steps.found();
        return;
    }
    for column in slips!(0..n,
        WRONG_RANGE => 1..n,
        WRONG_RANGE => 0..n - 1,
        WRONG_RANGE => 0..n + 1,
    ) {
        let mut attacked = false;
        for r in 0..row {
            if placed[r] == column || placed[r].abs_diff(column) == row - r {
                attacked = true;
            }
        }
        slips!((), as in attacked = is_attacked(placed, row, column));
        if slips!(attacked, INVERTED => !attacked) {
            steps.refuse(column, Kind::Unsafe);
            slips!(continue, LEAVES_THE_LOOP => return);
        }
        slips!(placed.push(column), STATE_NOT_CHANGED => (), CROSSED_INDICES => placed.push(row));
        slips!(steps.accept(column), NO_ACCEPT => (), UNKNOWN_CHOICE => steps.accept(row));
        slips!((), OUT_OF_ORDER => { steps.undo(); place_queens(n, placed, steps); placed.pop(); continue });
        slips!(place_queens(n, placed, steps), NOT_DEEPER => ());
        slips!(placed.pop(), STATE_NOT_RESTORED => None);
        slips!(steps.undo(), NO_STEP_UNDONE => ());
    }
}

help! { place_queens:
    "第 `r` 行的皇后在第 `placed[r]` 列。它和新皇后同列，就是 `placed[r] == column`；在同一条斜线上，就是相隔的列数 `placed[r].abs_diff(column)` 等于相隔的行数 `row - r`。有一条成立就会互相攻击。",
    "The queen of row `r` is in column `placed[r]`. It shares a column with the new queen if `placed[r] == column`. It shares a diagonal if the columns between them, `placed[r].abs_diff(column)`, equal the rows between them, `row - r`. Either one is an attack.";
    "三步和全排列一样，还是五行。把 `path` 换成 `placed`，把 `number` 换成 `column`，递归时调用 `place_queens`。",
    "The three beats are the same five lines as for the permutations. Write `placed` for `path` and `column` for `number`, and go deeper with `place_queens`.";
}

impl Checker {
    /// Lesson 8: `n` queens, a row at a time, with their columns from 0 as labels.
    pub fn place_queens(&self, theirs: fn(usize, &mut Vec<usize>, &mut Steps)) -> Report {
        HELP.on_tree(self, move |n, steps| theirs(n, &mut Vec::new(), steps))
            .right(|n, steps| place_queens(n, &mut Vec::new(), steps))
            .cases([4, 5, 6])
            .described(|n| format!("place_queens({n}, &mut vec![], steps)"))
            .report()
    }
}

use std::cell::Cell;

use itertools::Itertools;

use super::engine::*;

const HELP: Help = Help {
    zh: [
        "第 r 行的皇后在第 placed[r] 列。同列，或者列差等于行差，就会互相攻击。列差可以写成 placed[r].abs_diff(column)。",
        "不受攻击，就 placed.push(column)，把 queens(n, placed) 加到 count 上，再 placed.pop()。",
    ],
    en: [
        "The queen of row r is in column placed[r]. Two queens attack if they share a column, or are as many columns apart as rows. Columns apart is placed[r].abs_diff(column).",
        "If the square is free: placed.push(column), add queens(n, placed) to count, then placed.pop().",
    ],
    answer: include_str!("answer.rs"),
};

const NO_DIAGONALS: Mistake = Mistake(
    "皇后除了直着走，还能怎么走？",
    "How else does a queen move, besides in straight rows and columns?",
);
const ONE_DIAGONAL: Mistake =
    Mistake("过一个格子的斜线有几条？", "How many diagonals pass through a square?");
const QUEEN_STAYS: Mistake = Mistake(
    "递归返回之后，刚放的皇后拿走了吗？",
    "When the recursion returns, is the queen just placed taken off again?",
);

impl Checker {
    /// Lesson 4: in how many ways `n` queens stand on an `n` by `n` board, none attacking another.
    ///
    /// The function starts with nothing placed. It has no [`Log`], and so no budget.
    pub fn queens(&self, queens: fn(usize, &mut Vec<usize>) -> usize) -> Report {
        self.examine(HELP, || {
            let call = |n: &usize| format!("queens({n}, &mut vec![])");
            let left_behind = Cell::new(false);
            let theirs = |&n: &usize| {
                let mut placed = Vec::new();
                let count = queens(n, &mut placed);
                left_behind.set(left_behind.get() || !placed.is_empty());
                count
            };
            let answers = Answers::collect(self.language, 4..=6, theirs, call)?;
            let right = |&n: &usize| boards(n, |rows, columns| rows == columns.abs());
            let Some((n, said)) = answers.wrong(right).next() else {
                return Ok(answers.all_right());
            };

            let mistake = answers.diagnose(&[
                (NO_DIAGONALS, &|&n| boards(n, |_, _| false)),
                (ONE_DIAGONAL, &|&n| boards(n, |rows, columns| rows == columns)),
            ]);
            Err(Finding::should_give(&call(n), said, right(n), self.language)
                .asking(left_behind.get().then_some(QUEEN_STAYS).or(mistake)))
        })
    }
}

/// Counts by brute force the boards with a queen in each row and column, and no two that `clash`
/// at their distance in rows and in columns.
fn boards(n: usize, clash: fn(i32, i32) -> bool) -> usize {
    let peaceful = |columns: &Vec<i32>| {
        let mut pairs = (0..n).array_combinations();
        !pairs.any(|[a, b]| clash((b - a) as i32, columns[b] - columns[a]))
    };
    (0..n as i32).permutations(n).filter(peaceful).count()
}

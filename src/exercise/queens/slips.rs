//! The search for queens, with one small fault.

use crate::exercise::engine::*;

const NO_DIAGONALS: Mistake = Mistake(
    "no_diagonals",
    "皇后除了直着走，还能怎么走？",
    "How else does a queen move, besides in straight rows and columns?",
);
const ONE_DIAGONAL: Mistake = Mistake(
    "one_diagonal",
    "过一个格子的斜线有几条？",
    "How many diagonals pass through a square?",
);
const NO_COLUMNS: Mistake = Mistake(
    "no_column_test",
    "斜线查过了。两个皇后在同一列呢？",
    "The diagonals are tested. What of two queens in one column?",
);
const NEVER_ATTACKED: Mistake = Mistake(
    "never_attacked",
    "你的检查从不拒绝任何格子。同列和同斜线，是要同时成立，还是有一个就够了？检查的结果用上了吗？",
    "No square is ever refused. Must a queen share both a column and a diagonal, or is one enough? Is the test's result used?",
);
const ROWS_AND_COLUMNS: Mistake = Mistake(
    "crossed_indices",
    "r 和 row 是行，placed[r] 和 column 是列。行差是哪两个数之差，列差呢？放进 placed 的又该是哪一个？",
    "r and row are rows; placed[r] and column are columns. Which two give the rows apart, which the columns apart, and which belongs in placed?",
);
const SOME_QUEENS: Mistake = Mistake(
    "not_every_queen",
    "新皇后和前面的每一个皇后都比过吗？后一次比较，会不会盖掉前一次的结论？",
    "Is the new queen compared with every earlier one? Can one comparison overwrite the result of another?",
);
const RESULT_LOST: Mistake = Mistake(
    "result_lost",
    "里层的调用返回了一个数目。它加到 count 上了吗？",
    "The inner call returns a number of ways. Is it added to count?",
);
const NOTHING_COUNTED: Mistake = Mistake(
    "result_lost",
    "就连最后一行的放法也没数到。里层调用返回的数目，加到 count 上了吗？有格子能通过你的检查吗？",
    "Not even a queen in the last row is counted. Is the number that the inner call returns added to count? Does any square pass your test?",
);
const ONE_COLUMN: Mistake = Mistake(
    "returns_in_loop",
    "试完一列就返回，后面的列谁来试？",
    "If the function returns after one column, who tries the rest?",
);
const GIVES_UP: Mistake = Mistake(
    "return_for_continue",
    "一个格子受攻击，它右边的格子还要不要试？每换一列，检查是从头开始的吗？",
    "When one square is attacked, should those to its right still be tried? Does the test start afresh for each column?",
);
pub const QUEEN_STAYS: Mistake = Mistake(
    "no_undo",
    "递归返回之后，刚放的皇后拿走了吗？",
    "When the recursion returns, is the queen just placed taken off again?",
);

/// A square, as its row and column.
type Square = [i32; 2];

#[derive(Clone, Copy)]
pub enum Slip {
    /// Whether a queen on the first square attacks the second, which is in a later row.
    Attack(fn(Square, Square) -> bool),
    Inverted,
    PushesRow,
    /// How the count so far and the inner call's result make the new count.
    Sum(fn(usize, usize) -> usize),
    ReturnsAfterOne,
    ReturnsOnAttack {
        with_count: bool,
    },
}

pub const RIGHT: Slip = Slip::Attack(attacks);

pub const SLIPS: [(Mistake, Slip); 22] = [
    (NOTHING_COUNTED, Slip::Sum(|count, _| count)),
    (NO_DIAGONALS, Slip::Attack(|[_, c], [_, column]| c == column)),
    (NO_COLUMNS, Slip::Attack(|[r, c], [row, column]| (c - column).abs() == row - r)),
    (ONE_DIAGONAL, Slip::Attack(|[r, c], [row, column]| c == column || c - column == row - r)),
    (ONE_DIAGONAL, Slip::Attack(|[r, c], [row, column]| c == column || column - c == row - r)),
    (NEVER_ATTACKED, Slip::Attack(|_, _| false)),
    (SOME_QUEENS, Slip::Attack(|a, b| a[0] + 1 == b[0] && attacks(a, b))),
    (SOME_QUEENS, Slip::Attack(|a, b| a[0] + 1 < b[0] && attacks(a, b))),
    (SOME_QUEENS, Slip::Attack(|a, b| a[0] == 0 && attacks(a, b))),
    (SOME_QUEENS, Slip::Attack(|a, b| a[0] > 0 && attacks(a, b))),
    (ROWS_AND_COLUMNS, Slip::Attack(|[r, c], [_, column]| c == column || (c - column).abs() == r)),
    (ROWS_AND_COLUMNS, Slip::Attack(|[_, c], [row, to]| c == to || (c - to).abs() == row)),
    (ROWS_AND_COLUMNS, Slip::Attack(|[r, c], [row, to]| c == to || (c - to).abs() == 1 + row - r)),
    (ROWS_AND_COLUMNS, Slip::Attack(|[r, c], [row, to]| c == to || (r - to).abs() == row - r)),
    (
        ROWS_AND_COLUMNS,
        Slip::Attack(|[r, c], [row, to]| c == to || (c - r).abs() == (to - row).abs()),
    ),
    (ROWS_AND_COLUMNS, Slip::PushesRow),
    (INVERTED, Slip::Inverted),
    (RESULT_LOST, Slip::Sum(|_, inner| inner)),
    (RESULT_LOST, Slip::Sum(|count, _| count + 1)),
    (ONE_COLUMN, Slip::ReturnsAfterOne),
    (GIVES_UP, Slip::ReturnsOnAttack { with_count: true }),
    (GIVES_UP, Slip::ReturnsOnAttack { with_count: false }),
];

fn attacks([r, c]: Square, [row, column]: Square) -> bool {
    c == column || (c - column).abs() == row - r
}

/// The rows of the first two queens that attack each other.
pub fn clash(columns: &[usize]) -> Option<[usize; 2]> {
    let square = |row: usize| [row as i32, columns[row] as i32];
    let mut pairs = (0..columns.len()).flat_map(|row| (0..row).map(move |r| [r, row]));
    pairs.find(|&[r, row]| attacks(square(r), square(row)))
}

impl Slip {
    /// What `queens(n, placed)` returns with this slip, and the full boards that it comes to.
    pub fn search(self, n: usize, placed: &[usize]) -> (usize, Vec<Vec<usize>>) {
        let mut boards = Vec::new();
        (self.count(n, &mut placed.to_vec(), &mut boards), boards)
    }

    fn count(self, n: usize, placed: &mut Vec<usize>, boards: &mut Vec<Vec<usize>>) -> usize {
        let (row, mut count) = (placed.len(), 0);
        if row == n {
            boards.push(placed.clone());
            return 1;
        }
        let test = if let Self::Attack(test) = self { test } else { attacks };
        for column in 0..n {
            let attacked =
                (0..).zip(&*placed).any(|(r, &c)| test([r, c as i32], [row as i32, column as i32]));
            if attacked != matches!(self, Self::Inverted) {
                match self {
                    Self::ReturnsOnAttack { with_count } => {
                        return if with_count { count } else { 0 };
                    }
                    _ => continue,
                }
            }
            placed.push(if matches!(self, Self::PushesRow) { row } else { column });
            let inner = self.count(n, placed, boards);
            placed.pop();
            count = match self {
                Self::ReturnsAfterOne => return inner,
                Self::Sum(sum) => sum(count, inner),
                _ => count + inner,
            };
        }
        count
    }
}

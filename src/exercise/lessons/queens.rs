use itertools::Itertools;

use super::common::*;
use super::place_queens::place_queens;
use crate::Language;
use crate::exercise::diagnose::making;
use crate::exercise::run::{guard, record};
use crate::view::{Figure, plots};

fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
    let row = placed.len();
    if row >= n {
        return 1;
    }
    let mut count = 0;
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
        slips!((), STOPS_AT_ATTACKED_SQUARE => if attacked { break }, RETURN_FOR_CONTINUE => if attacked { return 0 });
        if slips!(!attacked, INVERTED => attacked) {
            placed.push(slips!(column, CROSSED_INDICES => row));
            slips!(count += queens(n, placed),
                NOTHING_COUNTED => _ = queens(n, placed),
                RESULT_LOST => count = queens(n, placed),
                RESULT_LOST => { queens(n, placed); count += 1 },
                RETURNS_IN_LOOP => return queens(n, placed),
            );
            slips!(placed.pop(), NO_UNDO => None);
        }
    }
    count
}

/// The test of a square, with its slips, for both of the exercises on queens.
pub fn is_attacked(placed: &[usize], row: usize, column: usize) -> bool {
    let mut attacked = false;
    for r in slips!(0..row,
        NOT_EVERY_QUEEN => row.saturating_sub(1)..row,
        NOT_EVERY_QUEEN => 0..row.saturating_sub(1),
        NOT_EVERY_QUEEN => 0..row.min(1),
        NOT_EVERY_QUEEN => 1..row,
    ) {
        let c = placed[r];
        let same_diagonal = slips!(c.abs_diff(column) == row - r,
            NO_DIAGONALS => false,
            ONE_DIAGONAL => c + row == column + r,
            ONE_DIAGONAL => c + r == column + row,
            SHORT_DIAGONAL => c.abs_diff(column) == 1,
            SHORT_DIAGONAL => c.abs_diff(column) == 1 && row - r == 1,
            CROSSED_INDICES => c.abs_diff(column) == r,
            CROSSED_INDICES => c.abs_diff(column) == row,
            CROSSED_INDICES => c.abs_diff(column) == row - r + 1,
            CROSSED_INDICES => r.abs_diff(column) == row - r,
            CROSSED_INDICES => c.abs_diff(r) == column.abs_diff(row),
        );
        if slips!(c == column || same_diagonal,
            NO_COLUMN_TEST => same_diagonal,
            NEVER_ATTACKED => c == column && same_diagonal,
            CROSSED_INDICES => r == column || same_diagonal,
        ) {
            attacked = true;
        }
    }
    attacked
}

help! { queens:
    "第 `r` 行的皇后在第 `placed[r]` 列。它和新皇后相隔 `row - r` 行、`placed[r].abs_diff(column)` 列。这两个数相等，就在同一条斜线上。同列或同斜线的皇后会互相攻击。",
    "The queen of row `r` is in column `placed[r]`. It is `row - r` rows and `placed[r].abs_diff(column)` columns away from the new queen. If those two numbers are equal, the queens share a diagonal. Queens attack each other if they share a column or a diagonal.";
    "如果这一格不受攻击，就做三件事：用 `placed.push(column)` 放上皇后，把 `queens(n, placed)` 的结果加到 `count` 上，再用 `placed.pop()` 拿走皇后。",
    "If no queen attacks the square, do three things: place a queen with `placed.push(column)`, add `queens(n, placed)` to `count`, then take the queen off with `placed.pop()`.";
}

mistakes! {
    NO_DIAGONALS: "皇后除了直着走，还能怎么走？",
        "How else does a queen move, besides in straight rows and columns?";
    ONE_DIAGONAL: "经过一个格子的斜线有两条，一条向左斜，一条向右斜。你两条都检查了吗？",
        "Two diagonals pass through a square, one to the left and one to the right. Does your code test both?";
    NO_COLUMN_TEST: "你检查了斜线。两个皇后在同一列的情况，检查了吗？",
        "You test the diagonals. Do you also test for two queens in one column?";
    NEVER_ATTACKED: "你的检查从不拒绝任何格子。同列和同斜线，是要同时成立，还是有一个就够了？检查的结果用上了吗？",
        "No square is ever refused. Must a queen share both a column and a diagonal, or is one enough? Is the test's result used?";
    CROSSED_INDICES: "`r` 和 `row` 是行号，`placed[r]` 和 `column` 是列号。你算行差、列差时，有没有把它们弄混？放进 `placed` 的是列号吗？",
        "`r` and `row` are rows; `placed[r]` and `column` are columns. Have you mixed them up in working out how far apart two queens are? Is it a column that you push onto `placed`?";
    NOT_EVERY_QUEEN: "新皇后和前面的每一个皇后都比过吗？后一次比较，会不会盖掉前一次的结论？",
        "Is the new queen compared with every earlier one? Can one comparison overwrite the result of another?";
    RESULT_LOST: "里层的调用返回了一个数目。它加到 count 上了吗？",
        "The inner call returns a number of ways. Is it added to count?";
    NOTHING_COUNTED as RESULT_LOST: "即使只差最后一个皇后，你的函数也数不出放法。递归调用返回的数，加到 `count` 上了吗？有格子能通过你的检查吗？",
        "Your function counts nothing, even with only one queen left to place. Is the number that the inner call returns added to count? Does any square pass your test?";
    RETURNS_IN_LOOP: "每一列都要试。你的函数是不是试完一列，就在循环里 `return` 了？",
        "Every column must be tried. Does your function `return` inside the loop, before it tries the rest?";
    NO_UNDO: "函数返回时，`placed` 里还留着它放的皇后。试完一个格子以后，你用 `placed.pop()` 把皇后拿走了吗？",
        "Your function leaves queens behind in `placed`. Once a square has been tried, is its queen taken off again with `placed.pop()`?";
    RETURN_FOR_CONTINUE: "一个格子受攻击，它右边的格子还是要试。你的函数是不是在这时就 `return` 了？",
        "When one square is attacked, the squares to its right must still be tried. Does your function `return` at that point?";
    STOPS_AT_ATTACKED_SQUARE: "只要有一个格子受攻击，你的代码就不再往它右边放皇后了。如果你用一个变量记录“受攻击”，每换一列都重新设置它了吗？循环会不会提前结束？",
        "Once a square is attacked, your code puts no queen to its right. If a variable records the attack, do you reset it for each column? Does the loop end early?";
    TEST_MISJUDGES: "画出棋盘，看看下一行哪些格子能放皇后，再把每一格代入你的条件。结果一样吗？每放一个皇后，递归返回的数都加到 `count` 上了吗？",
        "On the board, see which squares of the next row can take a queen. Then work your test by hand for each square. Does it agree? For each queen that you place, do you add the inner call's result to `count`?";
    SHORT_DIAGONAL: "斜线不止一格长。相隔两行的皇后，相隔几列才在同一条斜线上？",
        "A diagonal is more than one square long. How many columns apart are two queens on a diagonal, if they are two rows apart?";
    WRONG_RANGE: "n 列的编号是 0 到 n − 1。你的 `column` 是从几取到几？",
        "The n columns are numbered 0 to n − 1. Which values does your loop give to `column`?";
}

/// A size of board, and the queens already on it.
type Board = (usize, Vec<usize>);

impl Checker {
    /// Lesson 4: in how many ways `n` queens stand on an `n` by `n` board, none attacking another.
    ///
    /// It is judged from empty boards. To explain a wrong count, the check also calls it with some
    /// queens placed.
    pub fn queens(&self, theirs: fn(usize, &mut Vec<usize>) -> usize) -> Report {
        HELP.on(self, move |(n, mut placed): Board| theirs(n, &mut placed))
            .right(|(n, mut placed)| queens(n, &mut placed))
            .cases((4..=6).map(|n| (n, vec![])))
            .probing((1..=5).flat_map(beginnings))
            .described(call)
            .explained(move |example| {
                let (n, mut placed) = example.case.clone();
                _ = guard::catch(|| theirs(n, &mut placed));
                let ends_rightly = example.all.iter().all(|((n, placed), _)| placed.len() < *n);
                let finding =
                    Finding::should_give(example.call, example.said, example.due, example.language)
                        .asking(
                            (!placed.is_empty())
                                .then_some(NO_UNDO)
                                .or(ends_rightly.then_some(TEST_MISJUDGES)),
                        );
                let board = false_board(&example).or_else(|| telling_board(&example));
                board.iter().fold(finding, |it, board| it.and([board.to_string()]).showing(board))
            })
            .report()
    }
}

fn call((n, placed): &Board) -> String {
    format!("queens({n}, &mut vec!{placed:?})")
}

/// The rows of the first two queens that attack each other.
fn clash(columns: &[usize]) -> Option<[usize; 2]> {
    let mut pairs = (0..columns.len()).flat_map(|row| (0..row).map(move |r| [r, row]));
    pairs.find(|&[r, row]| [0, row - r].contains(&columns[r].abs_diff(columns[row])))
}

/// Every board on which a right search stands, the empty and the full ones too.
fn beginnings(n: usize) -> impl Iterator<Item = Board> {
    let boards = (0..=n).flat_map(move |rows| (0..n).permutations(rows));
    boards.filter(|placed| clash(placed).is_none()).map(move |placed| (n, placed))
}

fn board(n: usize, columns: &[usize], sentence: String, language: Language) -> Figure {
    let cell = |r, c| if columns.get(r) == Some(&c) { "♛" } else { "" };
    let rows = (0..n).map(|r| (0..n).map(|c| cell(r, c)).collect()).collect_vec();
    plots::board(
        &rows,
        clash(columns).map(|rows| rows.map(|r| (r, columns[r]))),
        sentence,
        language,
    )
}

/// A board that a function which counts too many has counted, if the slips of its test tell.
fn false_board(example: &CounterExample<Board, usize>) -> Option<Figure> {
    let n = example.case.0;
    let search = || guard::catch(|| record(|steps| place_queens(n, &mut Vec::new(), steps), false));
    let counted = Some(making(example.slips, search).ok()?.solutions());
    let mut boards = counted.filter(|all| all.len() == *example.said)?.into_iter();
    let (columns, [a, b]) = boards.find_map(|labels| {
        let columns = labels.iter().flat_map(|label| label.parse()).collect_vec();
        clash(&columns).map(|rows| (columns, rows))
    })?;
    let sentence = say!(
        example.language,
        "它把 {columns:?} 也算作一种放法，可是第 {a} 行和第 {b} 行的皇后会互相攻击。",
        "It counts {columns:?}, though the queens of rows {a} and {b} attack each other."
    );
    Some(board(n, &columns, sentence, example.language))
}

/// The fullest board of the same size from which the function misses every solution, or counts
/// some where there is none.
fn telling_board(example: &CounterExample<Board, usize>) -> Option<Figure> {
    let (language, n) = (example.language, example.case.0);
    let solutions = beginnings(n).map(|it| it.1).filter(|placed| placed.len() == n).collect_vec();
    let solution_from = |placed: &[usize]| solutions.iter().find(|it| it.starts_with(placed));
    // The board must show the slip that the report asks about, and not a second one.
    let slipped = |placed: &Vec<usize>| guard::catch(|| queens(n, &mut placed.clone()));
    let blamed = example.slips.get(..1);
    let telling = example.all.iter().filter(|&&((size, placed), &said)| {
        *size == n
            && (said == 0 || solution_from(placed).is_none())
            && blamed.is_none_or(|slip| making(slip, || slipped(placed)) == Ok(said))
    });
    let (case @ (_, placed), said) =
        telling.min_by_key(|((_, placed), said)| (**said > 0, n - placed.len()))?;
    let call = call(case);
    if let Some(missed) = solution_from(placed) {
        let sentence = say!(
            language,
            "它漏掉了 {missed:?} 这种放法：{call} 返回 0。",
            "It misses the solution {missed:?}: {call} gives 0."
        );
        return Some(board(n, missed, sentence, language));
    }
    let sentence = say!(
        language,
        "{call} 返回 {said}，可是剩下的皇后无论怎么放，都会受到攻击。",
        "{call} gives {said}, but however the rest are placed, one of them is attacked."
    );
    Some(board(n, placed, sentence, language))
}

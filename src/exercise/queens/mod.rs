mod slips;

use std::cell::Cell;

use itertools::Itertools;

use self::slips::{QUEEN_STAYS, RIGHT, SLIPS, Slip, clash};
use super::engine::*;
use crate::view::Figure;
use crate::view::plots::board;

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

/// A size of board, and the queens already on it.
type Case = (usize, Vec<usize>);

impl Checker {
    /// Lesson 4: in how many ways `n` queens stand on an `n` by `n` board, none attacking another.
    ///
    /// It is judged from empty boards. To explain a wrong count, the check also calls it with some
    /// queens placed.
    pub fn queens(&self, queens: fn(usize, &mut Vec<usize>) -> usize) -> Report {
        self.examine(HELP, move |check| check.check_queens(queens))
    }

    fn check_queens(&self, queens: fn(usize, &mut Vec<usize>) -> usize) -> Verdict {
        let (language, left_behind) = (self.language, Cell::new(false));
        let theirs = |(n, start): &Case| {
            let mut placed = start.clone();
            let count = queens(*n, &mut placed);
            left_behind.update(|before| before || placed.len() > start.len());
            count
        };
        let answers = Answers::collect(language, (4..=6).map(|n| (n, vec![])), theirs, call)?;
        let Some((case, said)) = answers.first_wrong(right) else { return Ok(answers.all_right()) };
        let finding = Finding::should_give(&call(case), said, right(case), language);

        let is_untidy = left_behind.get();
        let (n, count) = (case.0, |slip: &Slip, (n, placed): &Case| slip.search(*n, placed).0);
        let begun = Answers::quietly(language, beginnings(n.max(5)).chain(beginnings(4)), theirs);
        let slips = SLIPS.into_iter().filter(|&slip| answers.diagnose([slip], count).is_some());
        let slip = begun.as_ref().and_then(|begun| begun.identify(slips, count));
        let finding = finding.asking(slip.map(|slip| slip.0).or(is_untidy.then_some(QUEEN_STAYS)));

        let board = slip.and_then(|(_, slip)| self.false_board(n, slip));
        let board = board.or_else(|| self.telling_board(begun.as_ref()?));
        Err(match board {
            Some(board) => finding.and([board.to_string()]).showing(&board),
            None => finding,
        })
    }

    /// A board that a search with this slip counts, though it is no solution.
    fn false_board(&self, n: usize, slip: Slip) -> Option<Figure> {
        let (count, boards) = slip.search(n, &[]);
        let (columns, [a, b]) = boards.iter().find_map(|board| Some((board, clash(board)?)))?;
        let sentence = say!(
            self.language,
            "它把 {columns:?} 也算作一种放法，可是第 {a} 行和第 {b} 行的皇后会互相攻击。",
            "It counts {columns:?}, though the queens of rows {a} and {b} attack each other."
        );
        (count == boards.len()).then(|| board(n, columns, Some([a, b]), sentence, self.language))
    }

    /// The fullest board from which the function misses every solution, or counts some where
    /// there is none.
    fn telling_board(&self, begun: &Answers<Case, usize>) -> Option<Figure> {
        let telling = begun.wrong(right).filter(|(case, said)| *said == 0 || right(case) == 0);
        let (case @ (n, placed), said) =
            telling.min_by_key(|((n, placed), said)| (*said > 0, *n, n - placed.len()))?;
        let (language, call) = (self.language, call(case));
        if let Some(missed) = RIGHT.search(*n, placed).1.first() {
            let sentence = say!(
                language,
                "它漏掉了 {missed:?} 这种放法：{call} 返回 0。",
                "It misses the solution {missed:?}: {call} gives 0."
            );
            return Some(board(*n, missed, None, sentence, language));
        }
        let sentence = say!(
            language,
            "{call} 返回 {said}，可是剩下的皇后无论怎么放，都会受到攻击。",
            "{call} gives {said}, but however the rest are placed, one of them is attacked."
        );
        Some(board(*n, placed, None, sentence, language))
    }
}

fn call((n, placed): &Case) -> String {
    format!("queens({n}, &mut vec!{placed:?})")
}

fn right((n, placed): &Case) -> usize {
    RIGHT.search(*n, placed).0
}

/// Every board on which a right search stands, the empty and the full ones too.
fn beginnings(n: usize) -> impl Iterator<Item = Case> {
    let boards = (0..=n).flat_map(move |rows| (0..n).permutations(rows));
    boards.filter(|placed| clash(placed).is_none()).map(move |placed| (n, placed))
}

//! The exercises that change the puzzle: its order of D, its sizes, or the river for a chessboard.

use std::cell::Cell;

use itertools::Itertools;

use super::cases::Answers;
use super::hints::Exercise;
use super::misreadings::shortcut;
use super::mistake::Mistake;
use super::report::Finding;
use super::sets::safety;
use super::{Checker, Report, setting};
use crate::model::Vector;
use crate::search::{Kind, Outcome};
use crate::view::plots::marked;

/// The largest group whose grid is still easy to read.
const LARGEST_GROUP: i32 = 9;

impl Checker {
    /// Lesson 5: any order of D in which the first solution needs no backtrack.
    pub fn lucky_order(&self, lucky_order: fn() -> [[i32; 2]; 5]) -> Report {
        self.examine(Exercise::LuckyOrder, || {
            let puzzle = self.course().with_order(self.value(lucky_order)?);
            let trace = puzzle.map_err(|error| Finding::new(error.to_string()))?.trace();
            let words = trace.puzzle().words();
            let tally = [words.tally(trace.tally())];
            let Some(at) = trace.events().iter().position(|event| event.kind == Kind::Backtrack)
            else {
                let sentence =
                    say!(self.language, "正确：一次也没有回退。", "Right: it never backtracks.");
                return Ok(Finding::new(sentence).and(tally).showing(&trace.plot()));
            };
            let sentence = say!(
                self.language,
                "按这个顺序，搜索会走进死胡同：{}。",
                "In this order the search meets a dead end at {}.",
                words.state(trace.events()[at].to)
            );
            Err(Finding::new(sentence).and(tally).showing(&trace.player().at(at)))
        })
    }

    /// Lesson 5: any `[humans, ghosts, r, g]` at which the text's shortcut disagrees with S.
    pub fn shortcut_fails(&self, shortcut_fails: fn() -> [i32; 4]) -> Report {
        self.examine(Exercise::ShortcutFails, || {
            let (language, [humans, ghosts, r, g]) = (self.language, self.value(shortcut_fails)?);
            if ![humans, ghosts].iter().all(|count| (1..=LARGEST_GROUP).contains(count)) {
                return Err(Finding::new(say!(
                    language,
                    "人数和鬼数都请在 1 到 {LARGEST_GROUP} 之间选。",
                    "Keep both groups between 1 and {LARGEST_GROUP}."
                )));
            }
            let (puzzle, east) = (self.sized([humans, ghosts, 2]), Vector::from([r, g]));
            if puzzle.check_bounds(&east).is_err() {
                let everyone = puzzle.everyone();
                return Err(Finding::new(say!(
                    language,
                    "{east} 不在网格上：网格从 (0,0) 到 {everyone}。",
                    "{east} is off the grid, which runs from (0,0) to {everyone}."
                )));
            }
            let (claim, truth) = (shortcut(&puzzle, east), safety(&puzzle, east));
            let said = if claim {
                language.pick("安全", "safe")
            } else {
                language.pick("不安全", "unsafe")
            };
            let agrees = claim == puzzle.is_safe(east);
            let sentence = if agrees {
                say!(
                    language,
                    "捷径说 {east} {said}，它没说错：{truth}。",
                    "The shortcut calls {east} {said}, and rightly: {truth}."
                )
            } else {
                say!(
                    language,
                    "正确：捷径说 {east} {said}，可是{truth}。",
                    "Right: the shortcut calls {east} {said}, but {truth}."
                )
            };
            let picture = marked(&puzzle, &[(east, east.to_string())], sentence.clone());
            let finding = Finding::new(sentence).showing(&picture);
            if agrees { Err(finding) } else { Ok(finding) }
        })
    }

    /// Lesson 5: the fewest seats with which `n` humans and `n` ghosts can cross.
    pub fn smallest_boat(&self, smallest_boat: fn(i32) -> i32) -> Report {
        self.examine(Exercise::SmallestBoat, || {
            let call = |n: &i32| format!("smallest_boat({n})");
            let answers = Answers::collect(self.language, 1..=8, |&n| smallest_boat(n), call)?;
            let works =
                |n, seats| self.sized([n, n, seats]).shortest().outcome() == Outcome::Solved;
            let right = |&n: &i32| (1..2 * n).find(|&seats| works(n, seats)).unwrap_or(2 * n);
            let Some(&(n, said)) = answers.wrong(right).next() else {
                return Ok(answers.all_right());
            };

            let (call, right) = (call(&n), right(&n));
            let puzzle = self.sized([n, n, right]);
            let sentence = say!(
                self.language,
                "{call} 返回 {said}，可是能过河的最小的船有 {right} 个座位。",
                "{call} gives {said}, but the smallest boat that works has {right} seats."
            );
            Err(Finding::new(sentence)
                .and([setting(&puzzle)])
                .asking(answers.diagnose(&[(Mistake::FixedSize, &|_| 2)]))
                .showing(&puzzle.shortest().plot()))
        })
    }

    /// Lesson 4: in how many ways `n` queens stand on an `n` by `n` board, none attacking another.
    ///
    /// The function starts with nothing placed. It has no [`Log`](super::Log), and so no budget.
    pub fn queens(&self, queens: fn(usize, &mut Vec<usize>) -> usize) -> Report {
        self.examine(Exercise::Queens, || {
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
                (Mistake::NoDiagonals, &|&n| boards(n, |_, _| false)),
                (Mistake::OneDiagonal, &|&n| boards(n, |rows, columns| rows == columns)),
            ]);
            Err(Finding::should_give(&call(n), said, right(n), self.language)
                .asking(left_behind.get().then_some(Mistake::QueenStays).or(mistake)))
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

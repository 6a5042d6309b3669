//! The exercises on the two sets, D and S.

use itertools::{Itertools, iproduct};

use super::cases::Answers;
use super::hints::Exercise;
use super::misreadings::{east_only, nobody_to_eat, shortcut, ties_unsafe, west_only};
use super::mistake::Mistake;
use super::report::Finding;
use super::{Checker, Report, SIZES, Verdict, setting};
use crate::model::{Puzzle, Refusal, Vector};
use crate::view::plots::marked;

impl Checker {
    /// Lesson 1: D for a boat of `seats`, in any order.
    ///
    /// Loads in which ghosts outnumber humans may all be left in, or all left out.
    pub fn decisions(&self, decisions: fn(i32) -> Vec<[i32; 2]>) -> Report {
        self.examine(Exercise::Decisions, || self.check_decisions(decisions))
    }

    /// Lesson 1: whether `(r, g)` is in S, when there are `humans` and `ghosts` in all.
    pub fn is_safe(&self, is_safe: fn(i32, i32, i32, i32) -> bool) -> Report {
        self.examine(Exercise::IsSafe, || self.check_safe_set(is_safe))
    }

    fn check_decisions(&self, decisions: fn(i32) -> Vec<[i32; 2]>) -> Verdict {
        let language = self.language;
        let theirs =
            |&seats: &i32| decisions(seats).into_iter().map(Vector::from).sorted().collect();
        let call = |seats: &i32| format!("decisions({seats})");
        let answers = Answers::<_, Vec<_>>::collect(language, [2, 1, 3, 4, 5], theirs, call)?;

        let loads = |seats: i32, keep: &dyn Fn(Vector) -> bool| {
            let square = iproduct!(0..=seats, 0..=seats).map(Vector::from);
            square.filter(|&load| keep(load)).collect_vec()
        };
        let boat = |seats| self.sized([seats, seats, seats]);
        let strict = |&seats: &i32| boat(seats).d().iter().copied().sorted().collect_vec();
        let lenient = |&seats: &i32| {
            let boat = boat(seats);
            loads(seats, &|load| {
                matches!(boat.check_load(load), Ok(()) | Err(Refusal::Unsafe { .. }))
            })
        };
        let wrong = answers.wrong(strict).next().and(answers.wrong(lenient).next());
        let Some((seats, d)) = wrong else { return Ok(answers.all_right()) };

        let (call, right, boat) = (call(seats), lenient(seats), boat(*seats));
        let extra = d.iter().find_map(|&load| {
            let cause = boat.check_load(load).err().filter(|_| !right.contains(&load))?;
            let cause = boat.words().cause(cause);
            Some(say!(
                language,
                "{call} 里多了 {load}：{cause}。",
                "{call} holds {load}, but {cause}."
            ))
        });
        let missing = right.iter().find(|load| !d.contains(load)).map(|load| {
            say!(
                language,
                "{call} 漏掉了 {load}，它是可以上船的。",
                "{call} lacks {load}, which the boat can carry."
            )
        });
        let twice = || say!(language, "{call} 里有重复的决策。", "{call} holds a decision twice.");
        let mistake = answers.diagnose(&[
            (Mistake::NeverFull, &|&seats| {
                loads(seats, &|load| (1..seats).contains(&load.total()))
            }),
            (Mistake::SeatsEach, &|&seats| loads(seats, &|load| load.total() > 0)),
            (Mistake::FixedSize, &|_| lenient(&2)),
            (Mistake::FixedSize, &|&seats| loads(seats, &|load| (1..=2).contains(&load.total()))),
        ]);
        let empty = d.contains(&[0, 0].into()).then_some(Mistake::EmptyBoat);
        let listed = say!(language, "你的 D：{d:?}", "Your D: {d:?}");
        Err(Finding::new(extra.or(missing).unwrap_or_else(twice))
            .and([listed])
            .asking(mistake.or(empty)))
    }

    fn check_safe_set(&self, is_safe: fn(i32, i32, i32, i32) -> bool) -> Verdict {
        type Case<'a> = (&'a Puzzle, Vector);
        let language = self.language;
        let puzzles = SIZES.into_iter().unique_by(|&[humans, ghosts, _]| (humans, ghosts));
        let puzzles =
            puzzles.chain([[5, 2, 2], [2, 3, 2]]).map(|size| self.sized(size)).collect_vec();
        let cases =
            puzzles.iter().flat_map(|puzzle| puzzle.points().map(move |east| (puzzle, east)));
        let numbers =
            |(puzzle, east): &Case| [east[0], east[1], puzzle.everyone()[0], puzzle.everyone()[1]];
        let theirs = |case: &Case| {
            let [r, g, humans, ghosts] = numbers(case);
            is_safe(r, g, humans, ghosts)
        };
        let call = |case: &Case| format!("is_safe({})", numbers(case).iter().format(", "));
        let answers = Answers::collect(language, cases, theirs, call)?;

        let right = |&(puzzle, east): &Case| puzzle.is_safe(east);
        let Some(&(case @ (puzzle, east), said)) = answers.wrong(right).next() else {
            return Ok(answers.all_right());
        };
        let mistake = answers.diagnose(&[
            (Mistake::EastOnly, &|&(puzzle, east)| east_only(puzzle, east)),
            (Mistake::WestOnly, &|&(puzzle, east)| west_only(puzzle, east)),
            (Mistake::NobodyToEat, &|&(puzzle, east)| nobody_to_eat(puzzle, east)),
            (Mistake::TiesUnsafe, &|&(puzzle, east)| ties_unsafe(puzzle, east)),
            (Mistake::Shortcut, &|&(puzzle, east)| shortcut(puzzle, east)),
            (Mistake::Inverted, &|case| !right(case)),
        ]);
        // Whatever the sizes, it answers for 3 and 3 as far as their grid reaches.
        let course = self.course();
        let mut unlike_course = answers.wrong(|&(_, east)| course.is_safe(east));
        let fixed = unlike_course.all(|((_, east), _)| course.check_bounds(east).is_err());
        let mistake = mistake.or(fixed.then_some(Mistake::FixedSize));

        let misjudged = answers.wrong(right).filter(|((other, _), _)| *other == puzzle);
        let marks = misjudged.map(|&((_, east), said)| (east, said.to_string())).collect_vec();
        let points = marks.iter().map(|(east, _)| east).join(" ");
        let ringed = say!(
            language,
            "判断错的点：{points}。图中圈出了它们，并标着你的回答。",
            "Wrongly judged: {points}. The picture rings them, with your answers."
        );
        Err(Finding::refuted(&call(&case), said, &safety(puzzle, east), language)
            .and([setting(puzzle), ringed.clone()])
            .asking(mistake)
            .showing(&marked(puzzle, &marks, ringed)))
    }
}

/// What the rules say of a point on the grid, as a clause.
pub(super) fn safety(puzzle: &Puzzle, east: Vector) -> String {
    match puzzle.check_safety(&east) {
        Ok(()) => say!(
            puzzle.language(),
            "两岸都安全：东岸 {east}，西岸 {}",
            "both banks are safe, with {east} east and {} west",
            puzzle.everyone() - east
        ),
        Err(danger) => puzzle.words().cause(danger),
    }
}

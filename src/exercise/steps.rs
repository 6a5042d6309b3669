//! The exercises on one step of the search: the repeat check, the three tests and the next choice.

use itertools::iproduct;

use super::cases::Answers;
use super::hints::Exercise;
use super::misreadings::{east_only, nobody_to_eat, shortcut, west_only};
use super::mistake::Mistake;
use super::report::Finding;
use super::{Checker, Report, SIZES, Verdict, setting};
use crate::model::{Puzzle, Refusal, State, Vector};
use crate::search::{Kind, Path, Trajectory};
use crate::view::Figure;

/// Paths from each puzzle: enough for all of the course's, and quick in an unoptimised kernel.
const PATHS: usize = 40;

/// A moment of a real search, at which it is about to try the decision at `index` in D.
#[derive(Clone, Copy)]
struct Moment<'a> {
    puzzle: &'a Puzzle,
    path: &'a Path,
    index: usize,
}

impl Moment<'_> {
    fn decision(&self) -> Vector {
        self.puzzle.d()[self.index]
    }

    fn next(&self) -> State {
        self.path.end().after(self.decision())
    }

    fn verdict(&self) -> Result<State, Refusal> {
        self.path.judge(self.puzzle, self.decision())
    }

    fn kind(&self) -> Kind {
        Kind::of(&self.verdict())
    }

    fn numbers_repeat(&self) -> bool {
        self.path.states().iter().any(|state| state.east == self.next().east)
    }

    /// The place in D, from 1, of the first decision at `index` or later that `passes`, or else 0.
    fn first_from(&self, index: usize, passes: impl Fn(&Self) -> bool) -> usize {
        let found = (index..self.puzzle.d().len()).find(|&index| passes(&Self { index, ..*self }));
        found.map_or(0, |index| index + 1)
    }

    /// What the three tests say of the try, as a sentence.
    fn reason(&self) -> String {
        self.puzzle.words().judgement(self.decision(), self.verdict())
    }

    fn input(&self) -> String {
        format!("path = {:?}, next = {}", self.path.states(), self.next())
    }

    fn plot(&self) -> Figure {
        Trajectory::new(self.puzzle, self.path.states().to_vec()).plot()
    }
}

impl Checker {
    /// Lesson 2: whether `next` is on `path` already.
    pub fn is_repeat(&self, is_repeat: fn(&[State], State) -> bool) -> Report {
        self.examine(Exercise::IsRepeat, || self.check_repeat(is_repeat))
    }

    /// Lesson 2: the place in D, from 1, of the first decision after place `last` that passes the
    /// three tests at the end of `path`, or 0 if there is none.
    pub fn next_choice(&self, next_choice: fn(&Puzzle, &[State], usize) -> usize) -> Report {
        self.examine(Exercise::NextChoice, || self.check_choice(next_choice))
    }

    /// Lesson 4: what the three tests make of `next`, at the end of `path`.
    pub fn judge(&self, judge: fn(&Puzzle, &[State], State) -> Kind) -> Report {
        self.examine(Exercise::Judge, || self.check_judge(judge))
    }

    /// Paths that the search for all solutions stands on, each puzzle's shortest first.
    fn paths(&self) -> Vec<(Puzzle, Vec<Path>)> {
        let paths_of = |puzzle: Puzzle| {
            let mut path = Path::new(puzzle.start());
            let mut paths = vec![path.clone()];
            for event in puzzle.with_limit(500).trace_all().events() {
                path.apply(event);
                if event.kind == Kind::Accept && event.to != puzzle.goal() && paths.len() < PATHS {
                    paths.push(path.clone());
                }
            }
            paths.sort_by_key(Path::crossings);
            (puzzle, paths)
        };
        SIZES.into_iter().map(|size| paths_of(self.sized(size))).collect()
    }

    fn check_repeat(&self, is_repeat: fn(&[State], State) -> bool) -> Verdict {
        let (language, paths) = (self.language, self.paths());
        let cases =
            moments(&paths, 0).filter(|at| matches!(at.kind(), Kind::Accept | Kind::Repeat));
        let theirs = |at: &Moment| is_repeat(at.path.states(), at.next());
        let answers = Answers::collect(language, cases, theirs, Moment::input)?;
        let right = |at: &Moment| at.kind() == Kind::Repeat;
        let Some((at, said)) = answers.wrong(right).next() else { return Ok(answers.all_right()) };

        let mistake = answers.diagnose(&[
            (Mistake::IgnoresBoat, &Moment::numbers_repeat),
            (Mistake::IgnoresNumbers, &|at| at.path.crossings() > 0),
            (Mistake::NoRepeatCheck, &|_| false),
            (Mistake::NoRepeatCheck, &|at| at.path.states()[1..].contains(&at.next())),
            (Mistake::NoRepeatCheck, &|at| at.path.states().iter().nth_back(1) == Some(&at.next())),
            (Mistake::Inverted, &|at| !right(at)),
        ]);
        let truth = match at.verdict() {
            Ok(next) => say!(language, "路径上并没有 {next}", "{next} is not on the path"),
            Err(repeat) => at.puzzle.words().cause(repeat),
        };
        let finding = Finding::refuted("is_repeat", said, &truth, language);
        Err(finding.and([at.input()]).asking(mistake).showing(&at.plot()))
    }

    fn check_choice(&self, next_choice: fn(&Puzzle, &[State], usize) -> usize) -> Verdict {
        let (language, paths) = (self.language, self.paths());
        let theirs = |at: &Moment| next_choice(at.puzzle, at.path.states(), at.index);
        let input = |at: &Moment| {
            format!("D = {:?}, path = {:?}, last = {}", at.puzzle.d(), at.path.states(), at.index)
        };
        let answers = Answers::collect(language, moments(&paths, 1), theirs, input)?;
        let legal = |at: &Moment| at.kind() == Kind::Accept;
        let right = |at: &Moment| at.first_from(at.index, legal);
        let Some(&(at, said)) = answers.wrong(right).next() else { return Ok(answers.all_right()) };

        let mistake = answers.diagnose(&[
            (Mistake::Restarts, &|at| at.first_from(0, legal)),
            (Mistake::RetriesLast, &|at| at.first_from(at.index.saturating_sub(1), legal)),
            (Mistake::CountsFromZero, &|at| right(at).saturating_sub(1)),
            (Mistake::NoRepeatCheck, &|at| {
                at.first_from(at.index, |at| legal(at) || at.kind() == Kind::Repeat)
            }),
            (Mistake::IgnoresBoat, &|at| {
                at.first_from(at.index, |at| legal(at) && !at.numbers_repeat())
            }),
        ]);
        let chosen =
            (1..=at.puzzle.d().len()).contains(&said).then(|| Moment { index: said - 1, ..at });
        let refused = chosen.filter(|chosen| !legal(chosen)).map(|chosen| {
            let (d, reason) = (chosen.decision(), chosen.reason());
            say!(language, "第 {said} 个决策是 {d}。{reason}", "Decision {said} is {d}. {reason}")
        });
        let finding = Finding::should_give("next_choice", said, right(&at), language)
            .and([setting(at.puzzle), input(&at)])
            .and(refused);
        Err(finding.asking(mistake).showing(&at.plot()))
    }

    fn check_judge(&self, judge: fn(&Puzzle, &[State], State) -> Kind) -> Verdict {
        let (language, paths) = (self.language, self.paths());
        let theirs = |at: &Moment| judge(at.puzzle, at.path.states(), at.next());
        let answers = Answers::collect(language, moments(&paths, 0), theirs, Moment::input)?;
        let Some((at, said)) = answers.wrong(Moment::kind).next() else {
            return Ok(answers.all_right());
        };

        // The three tests, with the student's own idea of the second.
        let safe_if = |at: &Moment, test: fn(&Puzzle, Vector) -> bool| match at.kind() {
            Kind::OutOfBounds => Kind::OutOfBounds,
            _ if !test(at.puzzle, at.next().east) => Kind::Unsafe,
            Kind::Unsafe => Kind::Accept,
            kind => kind,
        };
        let mistake = answers.diagnose(&[
            (Mistake::EastOnly, &|at| safe_if(at, east_only)),
            (Mistake::WestOnly, &|at| safe_if(at, west_only)),
            (Mistake::NobodyToEat, &|at| safe_if(at, nobody_to_eat)),
            (Mistake::Shortcut, &|at| safe_if(at, shortcut)),
            (Mistake::BoundsFirst, &|at| match at.kind() {
                Kind::OutOfBounds => Kind::Unsafe,
                kind => kind,
            }),
            (Mistake::BoundsFirst, &|at| {
                let (puzzle, east) = (at.puzzle, at.next().east);
                if east_only(puzzle, east) && west_only(puzzle, east) {
                    at.kind()
                } else {
                    Kind::Unsafe
                }
            }),
            (Mistake::NoRepeatCheck, &|at| {
                Kind::of(&at.puzzle.transfer(at.path.end(), at.decision()))
            }),
            (Mistake::IgnoresBoat, &|at| match at.kind() {
                Kind::Accept if at.numbers_repeat() => Kind::Repeat,
                kind => kind,
            }),
        ]);
        let [said, right] = [*said, at.kind()].map(|kind| format!("Kind::{kind:?}"));
        let finding = Finding::should_give("judge", said, right, language).and([
            setting(at.puzzle),
            at.input(),
            at.reason(),
        ]);
        Err(finding
            .asking(mistake)
            .showing(&at.puzzle.attempt(at.path.end(), at.decision()).plot()))
    }
}

/// Every try from the end of each path, and `beyond` more moments at which D is used up.
fn moments(paths: &[(Puzzle, Vec<Path>)], beyond: usize) -> impl Iterator<Item = Moment<'_>> {
    paths.iter().flat_map(move |(puzzle, paths)| {
        iproduct!(paths, 0..puzzle.d().len() + beyond).map(move |(path, index)| Moment {
            puzzle,
            path,
            index,
        })
    })
}

use super::engine::*;
use crate::model::{Puzzle, State, Vector};
use crate::search::Kind;

const HELP: Help = Help {
    zh: [
        "写三个 if，各自 return 一种拒绝的理由：越界、不安全、重复。最后一行是 Kind::Accept。",
        "r 应在 0 到 humans 之间，g 同理。一岸有人而且人比鬼少就不安全；西岸有 humans - r 个人、ghosts - g 个鬼。重复是 path.contains(&next)。",
    ],
    en: [
        "Write three ifs, each of which returns a reason to refuse: out of bounds, unsafe, repeat. The last line is Kind::Accept.",
        "r must lie from 0 to humans, and g likewise. A bank is unsafe if it has humans, but fewer than ghosts; the west bank has humans - r and ghosts - g. A repeat is path.contains(&next).",
    ],
    answer: include_str!("answer.rs"),
};

const BOUNDS_FIRST: Mistake = Mistake(
    "三项检查按什么顺序做？负数个人，还谈得上安不安全吗？",
    "In which order do the three tests come? Is a bank with fewer than none safe, unsafe or neither?",
);

impl Checker {
    /// Lesson 4: what the three tests make of `next`, at the end of `path`.
    pub fn judge(&self, judge: fn(&Puzzle, &[State], State) -> Kind) -> Report {
        self.examine(HELP, || self.check_judge(judge))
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
            (EAST_ONLY, &|at| safe_if(at, east_only)),
            (WEST_ONLY, &|at| safe_if(at, west_only)),
            (NOBODY_TO_EAT, &|at| safe_if(at, nobody_to_eat)),
            (SHORTCUT, &|at| safe_if(at, shortcut)),
            (BOUNDS_FIRST, &|at| match at.kind() {
                Kind::OutOfBounds => Kind::Unsafe,
                kind => kind,
            }),
            (BOUNDS_FIRST, &|at| {
                let (puzzle, east) = (at.puzzle, at.next().east);
                if east_only(puzzle, east) && west_only(puzzle, east) {
                    at.kind()
                } else {
                    Kind::Unsafe
                }
            }),
            (NO_REPEAT_CHECK, &|at| Kind::of(&at.puzzle.transfer(at.path.end(), at.decision()))),
            (IGNORES_BOAT, &|at| match at.kind() {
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

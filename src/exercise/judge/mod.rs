use super::engine::*;
use crate::model::{Bank, Puzzle, State};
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

impl Checker {
    /// Lesson 4: what the three tests make of `next`, at the end of `path`.
    pub fn judge(&self, judge: fn(&Puzzle, &[State], State) -> Kind) -> Report {
        self.examine(HELP, move |check| check.check_judge(judge))
    }

    fn check_judge(&self, judge: fn(&Puzzle, &[State], State) -> Kind) -> Verdict {
        let (language, paths) = (self.language, self.paths());
        let theirs = |at: &Moment| judge(at.puzzle, at.path.states(), at.next());
        let answers = Answers::collect(language, moments(&paths, 0), theirs, Moment::input)?;
        let Some((at, said)) = answers.first_wrong(Moment::kind) else {
            return Ok(answers.all_right());
        };

        let haunted = self.sized(HAUNTED);
        let (start, points) =
            ([haunted.start()], haunted.points().map(|east| State::new(east, Bank::West)));
        let probes = Answers::quietly(language, points, |&next| judge(&haunted, &start, next));
        let fits_probes = |(_, slip): &(Mistake, Judge)| {
            probes.as_ref().is_none_or(|probes| {
                probes.wrong(|&next| slip(&haunted, &start, next)).next().is_none()
            })
        };
        // The earlier of the two verdicts is that of the test which went wrong here.
        let at_fault = Kind::TRIES[1..].iter().find(|&&kind| kind == *said || kind == at.kind());
        let pairs = at_fault.into_iter().flat_map(|&kind| judges_with_two_slips(kind));
        let mistake = answers
            .diagnose(judge_slips().chain(pairs).filter(fits_probes), |slip, at| {
                slip(at.puzzle, at.path.states(), at.next())
            });
        let [said, right] = [*said, at.kind()].map(|kind| format!("Kind::{kind:?}"));
        let finding = Finding::should_give("judge", said, right, language).and([
            setting(at.puzzle),
            at.input(),
            at.reason(),
        ]);
        Err(finding
            .on(at.puzzle)
            .asking(mistake)
            .showing(&at.puzzle.attempt(at.path.end(), at.decision()).plot()))
    }
}

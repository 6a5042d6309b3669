use super::engine::*;
use crate::model::State;
use crate::search::Kind;

const HELP: Help = Help {
    zh: [
        "状态有两部分：.east 是东岸的数目，.boat 是船所在的岸。",
        "earlier 和 next 的两部分都相等，才是同一个状态。用 == 比较两个状态，两部分都会比到。",
    ],
    en: [
        "A state has two parts: .east, the numbers on the east bank, and .boat, the boat's bank.",
        "earlier and next are the same state only if both parts are equal, and == on two states compares both.",
    ],
    answer: include_str!("answer.rs"),
};

impl Checker {
    /// Lesson 2: whether `next` is on `path` already.
    pub fn is_repeat(&self, is_repeat: fn(&[State], State) -> bool) -> Report {
        self.examine(HELP, move |check| check.check_repeat(is_repeat))
    }

    fn check_repeat(&self, is_repeat: fn(&[State], State) -> bool) -> Verdict {
        let (language, paths) = (self.language, self.paths());
        let cases = moments(&paths, 0).filter(Moment::is_legal);
        let theirs = |at: &Moment| is_repeat(at.path.states(), at.next());
        let answers = Answers::collect(language, cases, theirs, Moment::input)?;
        let right = |at: &Moment| at.kind() == Kind::Repeat;
        let Some((at, said)) = answers.first_wrong(right) else { return Ok(answers.all_right()) };

        let mistake = answers.diagnose(REPEAT_SLIPS, |test, at| test(at.path.states(), at.next()));
        let truth = match at.verdict() {
            Ok(next) => say!(language, "路径上并没有 {next}", "{next} is not on the path"),
            Err(repeat) => at.puzzle.words().cause(repeat),
        };
        let finding = Finding::refuted("is_repeat", said, &truth, language);
        Err(finding.and([at.input()]).on(at.puzzle).asking(mistake).showing(&at.plot()))
    }
}

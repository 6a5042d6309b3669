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

const IGNORES_NUMBERS: Mistake = Mistake(
    "船在同一岸、数目却不同，还是同一个状态吗？",
    "The boat on the same bank with other numbers: is that the same state?",
);

impl Checker {
    /// Lesson 2: whether `next` is on `path` already.
    pub fn is_repeat(&self, is_repeat: fn(&[State], State) -> bool) -> Report {
        self.examine(HELP, || self.check_repeat(is_repeat))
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
            (IGNORES_BOAT, &Moment::numbers_repeat),
            (IGNORES_NUMBERS, &|at| at.path.crossings() > 0),
            (NO_REPEAT_CHECK, &|_| false),
            (NO_REPEAT_CHECK, &|at| at.path.states()[1..].contains(&at.next())),
            (NO_REPEAT_CHECK, &|at| at.path.states().iter().nth_back(1) == Some(&at.next())),
            (INVERTED, &|at| !right(at)),
        ]);
        let truth = match at.verdict() {
            Ok(next) => say!(language, "路径上并没有 {next}", "{next} is not on the path"),
            Err(repeat) => at.puzzle.words().cause(repeat),
        };
        let finding = Finding::refuted("is_repeat", said, &truth, language);
        Err(finding.and([at.input()]).asking(mistake).showing(&at.plot()))
    }
}

//! What a check tells the student.

use std::{env, fmt};

use super::checker::setting;
use super::lines::Script;
use super::mistake::Mistake;
use super::stop::Stop;
use crate::Language;
use crate::model::Puzzle;
use crate::view::sheet::{Sheet, marked_up};
use crate::view::show::{Show, escape};

/// Where this variable is set, as in the export's kernel, reports leave out their hints and answer.
pub const NO_HINTS: &str = "RIVER_NO_HINTS";

/// An exercise's two hints in each language, the gentler first, and its answer.
#[derive(Clone, Copy, Debug)]
pub struct Help {
    pub zh: [&'static str; 2],
    pub en: [&'static str; 2],
    pub answer: &'static str,
}

/// What a check makes of an answer: `Ok` if it is right.
pub type Verdict = Result<Finding, Finding>;

/// Sentences about an answer, and the picture or player that goes with them.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    sentences: Vec<String>,
    question: Option<Mistake>,
    /// HTML.
    exhibit: String,
    /// What it means that the student's code did not return, if it did not.
    stopped: Option<Status>,
}

impl Finding {
    pub fn new(sentence: String) -> Self {
        Self::saying(vec![sentence])
    }

    pub(super) fn saying(sentences: Vec<String>) -> Self {
        Self { sentences, ..Self::default() }
    }

    /// The student's function returned `said` where `right` was due.
    pub fn should_give(
        call: &str,
        said: impl fmt::Display,
        right: impl fmt::Display,
        language: Language,
    ) -> Self {
        Self::new(say!(
            language,
            "{call} 返回 {said}，应当是 {right}。",
            "{call} gives {said}, but should give {right}."
        ))
    }

    /// The student's function returned `said`, which the clause `truth` refutes.
    pub fn refuted(call: &str, said: impl fmt::Display, truth: &str, language: Language) -> Self {
        Self::new(say!(
            language,
            "{call} 返回 {said}，可是{truth}。",
            "{call} gives {said}, but {truth}."
        ))
    }

    /// The student's function did not return. `input` says what it had been given.
    pub(super) fn stopped(stop: &Stop, input: Option<String>, language: Language) -> Self {
        let script = stop.spot().and_then(Script::around);
        let finding = Self::saying(stop.sentences(script.as_ref(), language))
            .and(input.filter(|_| !stop.is_todo()));
        finding.asking(stop.mistake()).ending_in(Some(stop))
    }

    pub(super) fn ending_in(self, stop: Option<&Stop>) -> Self {
        Self { stopped: stop.map(Stop::status), ..self }
    }

    /// Puts `sentence` first.
    pub(super) fn after(mut self, sentence: String) -> Self {
        self.sentences.insert(0, sentence);
        self
    }

    /// The first fault was found on `puzzle`. Checks try the course's first, so if this is another,
    /// the answer is right on the course's, and that is said before all else.
    pub fn on(mut self, puzzle: &Puzzle) -> Self {
        let (size, setting) = (|p: &Puzzle| (p.everyone(), p.seats()), setting(puzzle));
        let is_beyond = size(puzzle) != size(&Puzzle::course());
        if is_beyond {
            self.sentences.retain(|sentence| *sentence != setting);
            self = self.after(setting);
        }
        self.beyond_course(is_beyond, puzzle.language())
    }

    pub fn beyond_course(self, is_beyond: bool, language: Language) -> Self {
        if !is_beyond {
            return self;
        }
        self.after(say!(
            language,
            "在课上那道题里是对的，换一道题就不对了。",
            "Right on the course's puzzle, but not on another."
        ))
    }

    pub fn and(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.sentences.extend(sentences);
        self
    }

    /// Names the mistake, if the evidence fits one, in place of any that was named before.
    pub fn asking(self, question: Option<Mistake>) -> Self {
        Self { question: question.or(self.question), ..self }
    }

    pub fn showing(self, exhibit: &impl Show) -> Self {
        Self { exhibit: exhibit.to_html(), ..self }
    }
}

/// What became of an exercise. It prints as `passed`, `failed`, `not_started` or `did_not_finish`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The answer is right.
    Passed,
    /// The answer is wrong, or it panicked.
    Failed,
    /// It reached a `todo!()`.
    NotStarted,
    /// It ran away, and was stopped or given up.
    DidNotFinish,
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::NotStarted => "not_started",
            Self::DidNotFinish => "did_not_finish",
        })
    }
}

/// The result of a check. Its text starts with ✓ (right), ✗ (not yet) or ○ (a `todo!()` is left).
///
/// In a notebook it adds a picture or a player, and hints that open one at a time.
#[derive(Clone, Debug)]
pub struct Report {
    help: Help,
    language: Language,
    status: Status,
    finding: Finding,
}

impl Report {
    pub(super) fn new(help: Help, language: Language, verdict: Verdict) -> Self {
        let (status, finding) = match verdict {
            Ok(finding) => (Status::Passed, finding),
            Err(finding) => (finding.stopped.unwrap_or(Status::Failed), finding),
        };
        Self { help, language, status, finding }
    }

    /// Whether the answer is right.
    pub fn passed(&self) -> bool {
        self.status == Status::Passed
    }

    /// Whether the answer is right, wrong, not begun or without end.
    pub fn status(&self) -> Status {
        self.status
    }

    /// The name of the mistake that the report asks about, such as `"one_bank_only"`, if it found
    /// one. Names are the same in both languages and in every release.
    pub fn mistake(&self) -> Option<&'static str> {
        self.finding.question.map(|Mistake(name, ..)| name)
    }

    /// What the report asks about that mistake.
    pub(super) fn question(&self) -> Option<&'static str> {
        self.finding.question.map(|Mistake(_, zh, en)| self.language.pick(zh, en))
    }

    /// The exercise's hints, from the gentlest on. The last is an answer, in Rust.
    pub fn hints(&self) -> Vec<String> {
        let Help { zh, en, answer } = self.help;
        self.language.pick(zh, en).into_iter().chain([answer]).map(str::to_owned).collect()
    }

    /// The mark, and a colour that shows on light and dark themes alike.
    fn mark(&self) -> (char, &'static str) {
        match self.status {
            Status::Passed => ('✓', "#2a9d8f"),
            Status::NotStarted => ('○', "#8d99ae"),
            Status::Failed | Status::DidNotFinish => ('✗', "#d1495b"),
        }
    }

    fn sheet(&self) -> Sheet {
        let question = self.question().map(|it| say!(self.language, "想一想：{it}", "Think: {it}"));
        let mut sentences = self.finding.sentences.iter().cloned().chain(question);
        let first = sentences.next().unwrap_or_default();
        Sheet::new(format!("{} {first}", self.mark().0)).lead(sentences)
    }

    /// Each fold lies inside the one before, so they open only in order, and need no script.
    fn folded_hints(&self) -> String {
        let fold = |title: String, body: String| {
            format!(include_str!("hint.html"), title = title, body = body)
        };
        let Help { zh, en, answer } = self.help;
        let answer = format!("<pre>{}</pre>", escape(answer.trim_end()));
        let innermost = fold(say!(self.language, "参考答案", "An answer"), answer);
        self.language.pick(zh, en).iter().enumerate().rfold(innermost, |inner, (index, hint)| {
            let title = say!(self.language, "提示 {}", "Hint {}", index + 1);
            fold(title, escape(hint) + &inner)
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet().fmt(f)
    }
}

impl Show for Report {
    fn to_html(&self) -> String {
        let has_hints = !self.passed() && env::var_os(NO_HINTS).is_none();
        format!(
            include_str!("report.html"),
            colour = self.mark().1,
            sentences = marked_up(&self.sheet().lead),
            exhibit = self.finding.exhibit,
            hints = if has_hints { self.folded_hints() } else { String::new() },
        )
    }
}

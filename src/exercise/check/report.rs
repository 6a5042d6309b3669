//! What a check tells the student.

use std::{env, fmt};

use crate::Language;
use crate::exercise::diagnose::mistakes::*;
use crate::exercise::run::Stop;
use crate::model::Puzzle;
use crate::view::sheet::{Sheet, marked_up};
use crate::view::show::{Show, escape};

/// Where this variable is set, as in the export's kernel, reports leave out their hints and answer.
pub const NO_HINTS: &str = "RIVER_NO_HINTS";

/// An exercise's hints, the gentlest first, and its answer if that may be shown.
#[derive(Clone, Debug, Default)]
pub struct Hints {
    pub hints: Vec<String>,
    pub answer: Option<String>,
}

/// "The puzzle: 3 humans and 3 ghosts, a boat for 2."
pub fn setting(puzzle: &Puzzle) -> String {
    let (party, seats) = (puzzle.words().party(puzzle.everyone()), puzzle.seats());
    say!(
        puzzle.language(),
        "题目：{party}，船坐 {seats} 位。",
        "The puzzle: {party}, a boat for {seats}."
    )
}

/// What a check makes of an answer: `Ok` if it is right.
pub type Verdict = Result<Finding, Finding>;

/// Sentences about an answer, and the picture or player that goes with them.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    /// The one of them that says what is wrong, or right.
    pub claim: Box<str>,
    sentences: Vec<String>,
    question: Option<Mistake>,
    /// HTML.
    exhibit: Box<str>,
    /// What it means that the student's code did not return, if it did not.
    stopped: Option<Status>,
}

impl Finding {
    pub fn new(sentence: String) -> Self {
        Self { claim: sentence.as_str().into(), ..Self::default() }.and([sentence])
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
    pub fn stopped(stop: &Stop, input: Option<String>, language: Language) -> Self {
        let input = input.map(|it| say!(language, "当时的输入：{it}", "The input was: {it}"));
        let finding = Self::default().and(stop.sentences(language)).and(input);
        finding.asking(Mistake::shown_by(stop)).ending_in(Some(stop))
    }

    pub fn ending_in(self, stop: Option<&Stop>) -> Self {
        let stopped = match stop {
            Some(Stop::Todo(_)) => Some(Status::NotStarted),
            _ => stop.is_some_and(Stop::is_runaway).then_some(Status::DidNotFinish),
        };
        Self { stopped, ..self }
    }

    /// Puts `sentence` first.
    pub fn after(mut self, sentence: String) -> Self {
        self.sentences.insert(0, sentence);
        self
    }

    /// The first fault was found on `puzzle`. Checks try the course's first, so if this is another,
    /// the answer is right on the course's, and that is said before all else.
    pub fn on(mut self, puzzle: &Puzzle) -> Self {
        let (size, setting) = (|p: &Puzzle| (p.everyone(), p.seats()), setting(puzzle));
        if size(puzzle) == size(&Puzzle::course()) {
            return self;
        }
        self.sentences.retain(|sentence| *sentence != setting);
        self.question.get_or_insert(COURSE_ONLY);
        self.after(setting).beyond_course(puzzle.language())
    }

    pub fn beyond_course(self, language: Language) -> Self {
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
        Self { exhibit: exhibit.to_html().into(), ..self }
    }
}

/// What became of an exercise. It prints as `passed`, `failed`, `not_started` or `did_not_finish`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The answer is right.
    Passed,
    /// The answer is wrong, or it panicked, or it is a search that is only half written.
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
    hints: Hints,
    language: Language,
    status: Status,
    finding: Finding,
}

impl Report {
    pub(super) fn new(hints: Hints, language: Language, verdict: Verdict) -> Self {
        let (status, finding) = match verdict {
            Ok(finding) => (Status::Passed, finding),
            Err(finding) => (finding.stopped.unwrap_or(Status::Failed), finding),
        };
        Self { hints, language, status, finding }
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
    /// one. Names are the same in both languages and in every release. A teacher's own mistake has
    /// its question for a name.
    pub fn mistake(&self) -> Option<&'static str> {
        self.finding.question.map(|Mistake(name, ..)| name)
    }

    /// What the report asks about that mistake.
    pub(super) fn question(&self) -> Option<&'static str> {
        self.finding.question.map(|Mistake(_, zh, en)| self.language.pick(zh, en))
    }

    /// The exercise's hints, from the gentlest on. In the kit's own exercises the last is an
    /// answer, in Rust.
    pub fn hints(&self) -> Vec<String> {
        self.hints.hints.iter().chain(&self.hints.answer).cloned().collect()
    }

    /// The mark, and a colour that shows on light and dark themes alike.
    fn mark(&self) -> (char, &'static str) {
        let is_half_written = self.mistake() == Some("unfinished");
        match self.status {
            Status::Passed => ('✓', "#2a9d8f"),
            status if status == Status::NotStarted || is_half_written => ('○', "#8d99ae"),
            _ => ('✗', "#d1495b"),
        }
    }

    fn sheet(&self) -> Sheet {
        let question = self.question().map(|it| say!(self.language, "想一想：{it}", "Think: {it}"));
        let mut sentences = self.finding.sentences.iter().cloned().chain(question);
        let first = sentences.next().unwrap_or_default();
        Sheet::new(format!("{} {first}", self.mark().0)).lead(sentences)
    }

    /// Each fold lies inside the one before, so they open only in order, and need no script.
    fn folded_hints(&self, with_answer: bool) -> String {
        let fold = |title: String, body: String| {
            format!(include_str!("hint.html"), title = title, body = body)
        };
        let Hints { hints, answer } = &self.hints;
        let answer = answer.as_ref().filter(|_| with_answer).map(|code| {
            let title = say!(self.language, "参考答案", "An answer");
            fold(title, format!("<pre>{}</pre>", escape(code.trim_end())))
        });
        hints.iter().enumerate().rfold(answer.unwrap_or_default(), |inner, (index, hint)| {
            let title = say!(self.language, "提示 {}", "Hint {}", index + 1);
            fold(title, marked_up(&hint.lines().map(String::from).collect::<Vec<_>>()) + &inner)
        })
    }

    fn html(&self, hints: &str) -> String {
        format!(
            include_str!("report.html"),
            colour = self.mark().1,
            sentences = marked_up(&self.sheet().lead),
            exhibit = self.finding.exhibit,
            hints = hints,
        )
    }
}

/// A report taken apart, for a page that offers its hints before any answer is given.
#[derive(Debug)]
pub struct Parts {
    /// What it asks about the mistake.
    pub question: Option<&'static str>,
    /// All but the hints.
    pub html: String,
    /// As HTML, without the answer.
    pub hints: String,
}

impl From<&Report> for Parts {
    fn from(report: &Report) -> Self {
        Self {
            question: report.question(),
            html: report.html(""),
            hints: report.folded_hints(false),
        }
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
        self.html(&if has_hints { self.folded_hints(true) } else { String::new() })
    }
}

//! A question, and what each answer to it is told.

use itertools::Itertools;
use river_crossing::{Language, Report, Status, internal::Parts};
use serde::Serialize;

use super::misconceptions::Misconception;

/// The pattern that fits every answer.
pub const ANY: &str = "*";
/// Stands in a reply for the numbers that were typed.
pub const TYPED: &str = "¤";

#[derive(Clone)]
pub struct Question {
    /// Plain text, in which what stands between backticks is code.
    pub prompt: String,
    pub input: Input,
    /// Each after the pattern of the answers that get it, where `?` fits any one character. The
    /// first that fits counts.
    pub replies: Vec<(String, Reply)>,
    /// HTML.
    pub hints: String,
}

/// How a question is answered. This is `Input` in `export/assets/types.d.ts`.
#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Input {
    /// By one of the `options`. The answer is its key.
    Options { options: Vec<Choice> },
    /// By so many numbers, or any number of them, which the `keys` type by touch. The answer has
    /// commas between them.
    Numbers { count: Option<usize>, keys: Vec<i32> },
    /// By a choice for each line that has any. The answer is their keys.
    Lines { lines: Vec<Line>, is_code: bool },
    /// By marking points of the 4×4 grid. The answer has a 1 or a 0 for each, from (0,0) and (0,1) on.
    Grid,
}

/// A key of one character, and what the student sees.
pub type Choice = (char, String);

#[derive(Clone, Default, Serialize)]
pub struct Line {
    pub before: String,
    pub options: Vec<Choice>,
    pub after: String,
    /// Lines of one pool have the same options, of which each can be used once.
    pub pool: usize,
}

#[derive(Clone)]
pub struct Reply {
    pub status: Status,
    /// A stable name, and the question that leads away from it.
    pub mistake: Option<(&'static str, String)>,
    /// It begins with ✓ or ✗.
    pub text: String,
    /// The same with its picture or player, if it comes from a check.
    pub html: Option<String>,
}

impl Question {
    pub fn new(prompt: String, input: Input, replies: Vec<(String, Reply)>) -> Self {
        Self { prompt, input, replies, hints: String::new() }
    }

    /// A question that is answered by one of the `options`, each with its reply.
    pub fn choice(prompt: String, options: impl IntoIterator<Item = (Choice, Reply)>) -> Self {
        let both = options.into_iter().map(|(it, reply)| (it.clone(), (it.0.to_string(), reply)));
        let (options, replies) = both.unzip();
        Self::new(prompt, Input::Options { options }, replies)
    }

    /// The words of the option that `answer` chooses, if it is one.
    pub fn option(&self, answer: &str) -> Option<&str> {
        let Input::Options { options } = &self.input else { return None };
        options.iter().find(|(key, _)| answer.chars().eq([*key])).map(|(_, text)| &**text)
    }

    /// What `answer` is told, if the page takes such an answer.
    pub fn reply(&self, answer: &str) -> Option<Reply> {
        let fits = |pattern: &str| {
            let mut pairs = pattern.chars().zip(answer.chars());
            pattern == ANY
                || pattern.len() == answer.len() && pairs.all(|(a, b)| a == b || a == '?')
        };
        let (_, reply) = self.replies.iter().find(|(pattern, _)| fits(pattern))?;
        Some(Reply { text: reply.text.replace(TYPED, answer), ..reply.clone() })
    }
}

impl Reply {
    pub fn right(reason: &str, language: Language) -> Self {
        let text = say!(language, "✓ 对。{reason}", "✓ Right. {reason}");
        Self { status: Status::Passed, mistake: None, text, html: None }
    }

    pub fn wrong(
        reason: &str,
        Misconception(name, zh, en): Misconception,
        language: Language,
    ) -> Self {
        let question = if language == Language::Zh { zh } else { en };
        let text =
            say!(language, "✗ {reason}\n想一想：{question}", "✗ {reason}\nThink: {question}");
        let mistake = Some((name, question.to_owned()));
        Self { status: Status::Failed, mistake, text, html: None }
    }
}

impl From<&Report> for Reply {
    fn from(report: &Report) -> Self {
        let Parts { question, html, .. } = report.into();
        let mistake = report.mistake().zip(question.map(String::from));
        Self { status: report.status(), mistake, text: report.to_string(), html: Some(html) }
    }
}

/// Numbers as an answer has them.
pub fn numbers<T: ToString>(numbers: &[T]) -> String {
    numbers.iter().map(T::to_string).join(",")
}

//! The marks of a class, and what they add up to.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use river_crossing::Language;
use serde::{Deserialize, Serialize};

use super::submissions::Skipped;

/// What became of an exercise, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Passed,
    Failed,
    DidNotFinish,
    DoesNotCompile,
    NotStarted,
}

impl Grade {
    pub const ALL: [Self; 5] =
        [Self::Passed, Self::Failed, Self::DidNotFinish, Self::DoesNotCompile, Self::NotStarted];

    /// Its name for people.
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Passed => say!(language, "通过", "passed"),
            Self::Failed => say!(language, "未通过", "failed"),
            Self::DidNotFinish => say!(language, "停不下来", "did not finish"),
            Self::DoesNotCompile => say!(language, "编译不过", "does not compile"),
            Self::NotStarted => say!(language, "还没开始", "not started"),
        }
    }
}

/// One student's result in one exercise.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mark {
    pub status: Grade,
    /// A stable name.
    pub mistake: Option<String>,
    pub report: String,
    /// What went wrong, in a line: the report's question about the mistake, or the compiler's error.
    #[serde(skip_serializing)]
    pub question: Option<String>,
    /// The report with its picture or player, if it is against.
    #[serde(skip_serializing)]
    pub html: Option<String>,
}

impl Mark {
    /// A mark for which no check gave a report.
    pub fn new(status: Grade, mistake: Option<&str>, report: String) -> Self {
        let (mistake, report) = (mistake.map(String::from), report.trim_end().to_owned());
        let question = report.lines().next().map(|line| line.trim_start_matches("✗ ").to_owned());
        Self { status, mistake, report, question, html: None }
    }
}

#[derive(Serialize)]
pub struct Student {
    pub name: String,
    pub exercises: BTreeMap<&'static str, Mark>,
}

/// All that `river mark` finds.
#[derive(Serialize)]
pub struct Class {
    pub students: Vec<Student>,
    pub skipped: Vec<Skipped>,
    /// The exercises that anyone has handed in, in the lessons' order.
    #[serde(skip)]
    pub exercises: Vec<&'static str>,
}

/// Students who went wrong in the same way, and the mark of one of them.
pub struct Cluster<'a> {
    pub count: usize,
    pub example: &'a Mark,
}

impl Class {
    fn marks(&self, exercise: &str) -> impl Iterator<Item = &Mark> {
        self.students.iter().filter_map(move |student| student.exercises.get(exercise))
    }

    /// How many students have each status in an exercise.
    pub fn counts(&self, exercise: &str) -> [usize; 5] {
        Grade::ALL.map(|status| self.marks(exercise).filter(|mark| mark.status == status).count())
    }

    /// The mistakes in an exercise, the commonest first, and then what went wrong in no known way.
    pub fn clusters(&self, exercise: &str) -> Vec<Cluster<'_>> {
        let wrong = self
            .marks(exercise)
            .filter(|mark| ![Grade::Passed, Grade::NotStarted].contains(&mark.status));
        let kind = |mark: &Mark| mark.mistake.clone().ok_or((mark.status, mark.question.clone()));
        let groups = wrong.sorted_by_key(|mark| kind(mark)).chunk_by(|mark| kind(mark));
        let clusters = groups.into_iter().filter_map(|(_, marks)| {
            let marks = marks.collect_vec();
            let example = marks.iter().min_by_key(|mark| mark.html.is_none())?;
            Some(Cluster { count: marks.len(), example })
        });
        clusters.sorted_by_key(|it| (it.example.question.is_none(), Reverse(it.count))).collect()
    }
}

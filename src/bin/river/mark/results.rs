//! The marks of a class, and what they add up to.

use std::{cmp::Reverse, collections::BTreeMap};

use itertools::Itertools;
use river_crossing::Language;
use serde::{Deserialize, Serialize, Serializer};

use super::roster::Person;
use crate::failure::printable;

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
    /// Why the teacher should look at the notebook.
    pub review: Option<String>,
    /// How it went at the first answer, if it is the homework's.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    pub first: Option<First>,
    /// The report's question about the mistake.
    #[serde(skip_serializing)]
    pub question: Option<String>,
    /// The report with its picture or player, if it is against.
    #[serde(skip_serializing)]
    pub html: Option<String>,
    /// The function that was checked.
    #[serde(skip)]
    pub code: String,
}

/// A student's first answers in one exercise.
#[derive(Clone, Debug, Serialize)]
pub struct First {
    pub status: Grade,
    /// The mark of one answer for each mistake in them.
    #[serde(serialize_with = "by_name")]
    pub mistakes: Vec<Mark>,
}

fn by_name<S: Serializer>(marks: &[Mark], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(marks.iter().filter_map(|mark| mark.mistake.as_ref()))
}

impl Mark {
    /// A mark for which no check gave a report.
    pub fn new(status: Grade, mistake: Option<&str>, report: String) -> Self {
        let (mistake, report) = (mistake.map(String::from), report.trim_end().to_owned());
        Self {
            status,
            mistake,
            report,
            review: None,
            first: None,
            question: None,
            html: None,
            code: String::new(),
        }
    }

    /// Adds a reason for a review.
    pub fn doubt(&mut self, sentence: String) {
        self.review = Some(self.review.take().into_iter().chain([printable(&sentence)]).join(" "));
    }

    /// What went wrong, in a line: the question, or else the first thing that the report says.
    pub fn headline(&self) -> &str {
        let first =
            self.report.lines().next().unwrap_or_default().trim_start_matches(['✗', '○', ' ']);
        self.question.as_deref().unwrap_or(first)
    }

    pub fn is_wrong(&self) -> bool {
        ![Grade::Passed, Grade::NotStarted].contains(&self.status)
    }

    /// What tells its mistake from others.
    fn kind(&self) -> Result<&str, &str> {
        self.mistake.as_deref().ok_or_else(|| self.headline())
    }

    /// A mark for each mistake that the student made, whether or not they put it right.
    pub fn mistakes(&self) -> impl Iterator<Item = &Self> {
        let first = self.first.iter().flat_map(|first| &first.mistakes);
        [self].into_iter().filter(|it| it.is_wrong()).chain(first).unique_by(|it| it.kind())
    }
}

/// A column of the table.
pub struct Exercise {
    /// Its function's, unless another lesson has an exercise of that name.
    pub name: String,
    /// The lesson's title, and which of its exercises this is, from 1.
    pub lesson: String,
    pub number: usize,
}

#[derive(Serialize)]
pub struct Student {
    /// What their files are called or, with a class list, their number and name on it.
    pub name: String,
    pub number: Option<String>,
    /// The name without the number.
    #[serde(skip)]
    pub own_name: String,
    pub exercises: BTreeMap<String, Mark>,
    /// Why the teacher should look at their files as a whole.
    pub review: Option<String>,
}

impl Student {
    pub fn score(&self) -> usize {
        self.exercises.values().filter(|mark| mark.status == Grade::Passed).count()
    }

    /// How many of the homework's exercises were right at the first answer, if they did it.
    pub fn first_score(&self) -> Option<usize> {
        let firsts = self.exercises.values().filter_map(|mark| mark.first.as_ref()).collect_vec();
        (!firsts.is_empty()).then(|| firsts.iter().filter(|it| it.status == Grade::Passed).count())
    }
}

/// A file, or a student's folder, that could not be marked.
#[derive(Serialize)]
pub struct Skipped {
    /// From the folder that is marked, with `/` between its parts.
    pub file: String,
    pub reason: String,
}

/// All that `river mark` finds.
#[derive(Serialize)]
pub struct Class {
    pub students: Vec<Student>,
    /// On the class list, with nothing handed in.
    pub absent: Vec<Person>,
    pub skipped: Vec<Skipped>,
    /// How the students were told apart, and what else the teacher should know.
    pub notes: Vec<String>,
    /// The exercises that anyone has handed in, in the lessons' order.
    #[serde(skip)]
    pub exercises: Vec<Exercise>,
}

/// Students who went wrong in the same way, and the mark of one of them.
pub struct Cluster<'a> {
    pub exercise: &'a Exercise,
    pub count: usize,
    pub example: &'a Mark,
}

impl Class {
    fn marks(&self, exercise: &Exercise) -> impl Iterator<Item = &Mark> {
        self.students.iter().filter_map(move |student| student.exercises.get(&exercise.name))
    }

    pub fn has_homework(&self) -> bool {
        self.students.iter().any(|it| it.first_score().is_some())
    }

    /// The exercises that anyone has begun, and all of the homework's if anyone has handed it in.
    pub fn begun(&self) -> Vec<&Exercise> {
        let counts = |mark: &Mark| mark.status != Grade::NotStarted || mark.first.is_some();
        let is_begun = |it: &&Exercise| self.marks(it).any(counts);
        self.exercises.iter().filter(is_begun).collect()
    }

    /// How many students have each status in an exercise.
    pub fn counts(&self, exercise: &Exercise) -> [usize; 5] {
        Grade::ALL.map(|status| self.marks(exercise).filter(|mark| mark.status == status).count())
    }

    /// The mistakes in an exercise, the commonest first.
    pub fn clusters<'a>(&'a self, exercise: &'a Exercise) -> Vec<Cluster<'a>> {
        let wrong = self.marks(exercise).flat_map(Mark::mistakes);
        let groups = wrong.sorted_by_key(|mark| mark.kind()).chunk_by(|mark| mark.kind());
        let clusters = groups.into_iter().filter_map(|(_, marks)| {
            let marks = marks.collect_vec();
            // The shortest code fits a projector best.
            let example = marks.iter().min_by_key(|it| (it.html.is_none(), it.code.len()))?;
            Some(Cluster { exercise, count: marks.len(), example })
        });
        clusters.sorted_by_key(|it| Reverse(it.count)).collect()
    }

    /// The three commonest mistakes in all exercises. One that shows in several counts once.
    pub fn commonest(&self) -> Vec<Cluster<'_>> {
        let clusters = self.exercises.iter().flat_map(|exercise| self.clusters(exercise));
        let ranked = clusters.sorted_by_key(|it| Reverse(it.count));
        ranked.unique_by(|cluster| cluster.example.headline()).take(3).collect()
    }
}

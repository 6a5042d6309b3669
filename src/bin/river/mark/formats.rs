//! The marks as text, as a spreadsheet and as a page for the next lecture.

use itertools::Itertools;
use minijinja::{Environment, Value, context};
use river_crossing::{Language, internal::aligned};

use super::results::{Class, Cluster, Exercise, Grade, Mark, Student};
use crate::failure::printable;

/// The mistakes shown for one exercise. On the page, each brings a player of about 80 KB.
const MOST_CLUSTERS: usize = 8;

impl Exercise {
    /// "Lesson 1 · Turning a river into arithmetic, exercise 3"
    fn place(&self, language: Language) -> String {
        let Self { lesson, number, .. } = self;
        printable(&say!(language, "{lesson}，练习 {number}", "{lesson}, exercise {number}"))
    }
}

impl Mark {
    /// What went wrong, in words.
    fn gist(&self, language: Language) -> String {
        let status = (self.status == Grade::DoesNotCompile).then(|| self.status.label(language));
        status.into_iter().chain([printable(self.headline())]).join(": ")
    }

    /// The same after the mistake's name, if it has one of its own.
    fn named_gist(&self, language: Language) -> String {
        let name = self.mistake.iter().filter(|it| Some(*it) != self.question.as_ref());
        name.cloned().chain([self.gist(language)]).join(": ")
    }
}

impl Student {
    /// Each reason to look at their notebooks.
    fn reviews(&self) -> impl Iterator<Item = String> {
        let marks = self.exercises.iter();
        let marks =
            marks.filter_map(|(name, mark)| Some(format!("{name}: {}", mark.review.as_ref()?)));
        self.review.clone().into_iter().chain(marks)
    }
}

/// A heading above indented lines, unless there are none.
fn section(heading: String, lines: impl Iterator<Item = String>) -> Option<String> {
    let lines = lines.map(|line| format!("\n  {}", printable(&line))).join("");
    (!lines.is_empty()).then(|| heading + &lines)
}

/// All that a teacher should know before they trust the table.
pub fn notices(class: &Class, language: Language) -> String {
    let reviews =
        class.students.iter().flat_map(|it| it.reviews().map(|why| format!("{}: {why}", it.name)));
    let absent = class.absent.iter().map(|it| format!("{} {}", it.number, it.name));
    let skipped = class.skipped.iter().map(|it| format!("{}: {}", it.file, it.reason));
    let sections = [
        Some(class.notes.iter().map(|note| printable(note)).join("\n")),
        section(say!(language, "请你复核：", "For your review:"), reviews),
        section(say!(language, "没有交：", "Nothing handed in:"), absent),
        section(say!(language, "没有批改：", "Not marked:"), skipped),
    ];
    sections.into_iter().flatten().join("\n\n")
}

/// The commonest mistakes, a row for each student, the counts of each exercise, and the notices.
pub fn text(class: &Class, language: Language) -> String {
    let begun = class.begun();
    let commonest =
        class.commonest().into_iter().flat_map(|Cluster { exercise, count, example }| {
            let place = format!("{count:3}  {} ({})", exercise.place(language), exercise.name);
            [place, format!("     {}", example.gist(language))]
        });
    let commonest = section(
        say!(language, "最常见的错误（人数）：", "The commonest mistakes, and how many made each:"),
        commonest,
    );

    let heading = [say!(language, "学生", "student")]
        .into_iter()
        .chain(begun.iter().map(|it| it.name.clone()));
    let rows = class.students.iter().map(|student| {
        let mark = |exercise: &&Exercise| match student.exercises.get(&exercise.name) {
            Some(mark) => {
                mark.status.label(language) + if mark.review.is_some() { " ?" } else { "" }
            }
            None => "-".to_owned(),
        };
        let score = format!("{}/{}", student.score(), begun.len());
        [printable(&student.name)]
            .into_iter()
            .chain(begun.iter().map(mark))
            .chain([score])
            .collect()
    });
    let students = aligned(heading.chain([say!(language, "得分", "score")]), rows);

    let summaries = begun.iter().map(|exercise| {
        let counts = Grade::ALL.into_iter().zip(class.counts(exercise)).filter(|&(_, n)| n > 0);
        let counts = counts
            .map(|(status, n)| say!(language, "{1} {0} 人", "{0} {1}", n, status.label(language)));
        let clusters = class.clusters(exercise).into_iter().take(MOST_CLUSTERS);
        let clusters =
            clusters.map(|it| format!("\n{:5}  {}", it.count, it.example.named_gist(language)));
        format!(
            "{}\n{}: {}{}",
            exercise.place(language),
            exercise.name,
            counts.format(&say!(language, "，", ", ")),
            clusters.format("")
        )
    });
    commonest
        .into_iter()
        .chain([students])
        .chain(summaries)
        .chain([notices(class, language)])
        .join("\n\n")
}

/// Text that a spreadsheet will not run as a formula.
fn inert(text: &str) -> String {
    let text = printable(text);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{text}") } else { text }
}

/// A number that a spreadsheet will not rob of its zeros, or show as 2.02E+11.
fn lasting(number: &str) -> String {
    let is_at_risk = pattern!(r"(?i)^(0\d+|\d{12,}|\d+e\d+)$").is_match(number);
    if is_at_risk { format!("=\"{number}\"") } else { inert(number) }
}

/// A row for each student: a column for each exercise, and then those for a gradebook. Excel takes
/// it for UTF-8 by its first character.
pub fn csv(class: &Class, language: Language) -> String {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    let (names, out_of) = (class.exercises.iter().map(|it| &it.name), class.begun().len());
    let has_homework = class.has_homework();
    let further = ["number", "name", "score", "out_of", "mistakes", "review"].into_iter();
    let further = further.chain(has_homework.then_some("right_first_time")).collect_vec();
    let mut written =
        writer.serialize(("student", names.clone().map(|it| inert(it)).collect_vec(), further));
    let absent = class.absent.iter().map(|person| Student {
        name: format!("{}_{}", person.number, person.name),
        number: Some(person.number.clone()),
        own_name: person.name.clone(),
        exercises: [].into(),
        review: Some(say!(language, "没有交", "absent")),
    });
    for student in class.students.iter().chain(&absent.collect_vec()) {
        let marks = names.clone().map(|name| student.exercises.get_key_value(name));
        let wrong = marks.clone().flatten();
        let wrong = wrong.flat_map(|(name, mark)| mark.mistakes().map(move |it| (name, it)));
        let row = (
            inert(&student.name),
            marks.map(|it| it.map(|(_, mark)| mark.status)).collect_vec(),
            student.number.as_deref().map(lasting),
            inert(&student.own_name),
            (!student.exercises.is_empty()).then(|| student.score()),
            out_of,
            inert(
                &wrong
                    .map(|(name, mark)| format!("{name}: {}", mark.named_gist(language)))
                    .join(" | "),
            ),
            inert(&student.reviews().join(" | ")),
            Vec::from_iter(has_homework.then(|| student.first_score())),
        );
        written = written.and_then(|()| writer.serialize(row));
    }
    let bytes = written.ok().and(writer.into_inner().ok()).expect("rows of text fit in memory");
    String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_owned()
}

/// One page that needs no other file, and names no student.
pub fn html(class: &Class, language: Language) -> String {
    let cluster = |&Cluster { exercise, count, example }: &Cluster| {
        context! {
            count,
            place => exercise.place(language),
            exercise => &exercise.name,
            gist => example.gist(language).replace('`', ""),
            // A search's player lights the student's code itself.
            code => example.html.iter().all(|it| !it.contains("river-player")).then_some(&*example.code),
            report => &example.report,
            html => example.html.clone().map(Value::from_safe_string),
        }
    };
    let commonest = class.commonest();
    let exercise = |exercise: &Exercise| {
        let is_above =
            |it: &Cluster| commonest.iter().any(|top| std::ptr::eq(top.example, it.example));
        let clusters =
            class.clusters(exercise).into_iter().filter(|it| !is_above(it)).collect_vec();
        context! {
            name => &exercise.name,
            lesson => &exercise.lesson,
            number => exercise.number,
            counts => class.counts(exercise).into_iter().collect::<Value>(),
            clusters => clusters.iter().take(MOST_CLUSTERS).map(cluster).collect::<Value>(),
            others => clusters.iter().skip(MOST_CLUSTERS).map(|it| it.count).sum::<usize>(),
        }
    };
    let content = context! {
        language => language.code(),
        students => class.students.len(),
        skipped => class.skipped.len(),
        has_homework => class.has_homework(),
        statuses => Grade::ALL.map(|status| status.label(language)).into_iter().collect::<Value>(),
        commonest => commonest.iter().map(cluster).collect::<Value>(),
        exercises => class.begun().into_iter().map(exercise).collect::<Value>(),
    };
    let page = Environment::new().render_named_str(
        "summary.html",
        include_str!("assets/summary.html"),
        content,
    );
    page.expect("the built-in template fits its content")
}

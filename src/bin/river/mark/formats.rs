//! The marks as text, as a spreadsheet and as a page for the next lecture.

use itertools::Itertools;
use minijinja::{Environment, Value, context};
use river_crossing::{Language, internal::aligned};

use super::results::{Class, Cluster, Grade};
use crate::failure::printable;

/// The mistakes shown for one exercise. On the page, each brings a player of about 80 KB.
const MOST_CLUSTERS: usize = 8;

/// What a cluster is called: its mistake's name, or else its status.
fn name(Cluster { example, .. }: &Cluster, language: Language) -> String {
    let status = example.status.label(language);
    match (&example.mistake, &example.question) {
        (Some(name), _) => name.clone(),
        (None, Some(_)) => status,
        (None, None) => say!(language, "{status}（没有归类）", "{status}, with no mistake named"),
    }
}

/// A row for each student, then the counts of each exercise and its commonest mistakes.
pub fn text(class: &Class, language: Language) -> String {
    let heading = [say!(language, "学生", "student")]
        .into_iter()
        .chain(class.exercises.iter().map(ToString::to_string));
    let rows = class.students.iter().map(|student| {
        let marks = class.exercises.iter().map(|exercise| student.exercises.get(exercise));
        let marks =
            marks.map(|mark| mark.map_or("-".to_owned(), |mark| mark.status.label(language)));
        [printable(&student.name)].into_iter().chain(marks).collect()
    });
    let summary = |exercise: &&str| {
        let counts = Grade::ALL.into_iter().zip(class.counts(exercise)).filter(|&(_, n)| n > 0);
        let counts = counts
            .map(|(status, n)| say!(language, "{1} {0} 人", "{0} {1}", n, status.label(language)));
        let clusters = class.clusters(exercise).into_iter().take(MOST_CLUSTERS).map(|cluster| {
            let question =
                cluster.example.question.as_ref().map(|question| format!(": {question}"));
            format!(
                "\n{:5}  {}",
                cluster.count,
                printable(&(name(&cluster, language) + &question.unwrap_or_default()))
            )
        });
        format!("{exercise}: {}{}", counts.format(", "), clusters.format(""))
    };
    let skipped =
        class.skipped.iter().map(|it| format!("\n  {}: {}", printable(&it.file), it.reason));
    let skipped = (!class.skipped.is_empty())
        .then(|| say!(language, "没有批改：", "Not marked:") + &skipped.format("").to_string());
    let students = aligned(heading, rows);
    [students].into_iter().chain(class.exercises.iter().map(summary)).chain(skipped).join("\n\n")
}

/// A row for each student and a column for each exercise. Excel takes it for UTF-8 by its first
/// character, and would run a name that begins as a formula does.
pub fn csv(class: &Class) -> String {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    let mut written = writer.serialize(("student", &class.exercises));
    for student in &class.students {
        let name = printable(&student.name);
        let is_formula =
            name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let statuses =
            class.exercises.iter().map(|it| student.exercises.get(it).map(|mark| mark.status));
        let row = (if is_formula { format!("'{name}") } else { name }, statuses.collect_vec());
        written = written.and_then(|()| writer.serialize(row));
    }
    let bytes = written.ok().and(writer.into_inner().ok()).expect("rows of text fit in memory");
    String::from_utf8_lossy(&bytes).trim_end_matches('\n').to_owned()
}

/// One page that needs no other file, and names no student.
pub fn html(class: &Class, language: Language) -> String {
    let cluster = |cluster: &Cluster| {
        let example = cluster.example;
        context! {
            count => cluster.count,
            name => name(cluster, language),
            question => example.question.clone(),
            report => &example.report,
            html => example.html.clone().map(Value::from_safe_string),
        }
    };
    let exercise = |&name: &&str| {
        let (counts, clusters) = (class.counts(name), class.clusters(name));
        context! {
            name,
            counts => counts.into_iter().collect::<Value>(),
            clusters => clusters.iter().take(MOST_CLUSTERS).map(cluster).collect::<Value>(),
            others => clusters.iter().skip(MOST_CLUSTERS).map(|it| it.count).sum::<usize>(),
        }
    };
    let content = context! {
        language => language.code(),
        students => class.students.len(),
        skipped => class.skipped.len(),
        statuses => Grade::ALL.map(|status| status.label(language)).into_iter().collect::<Value>(),
        exercises => class.exercises.iter().map(exercise).collect::<Value>(),
    };
    let page = Environment::new().render_named_str(
        "summary.html",
        include_str!("assets/summary.html"),
        content,
    );
    page.expect("the built-in template fits its content")
}

//! `river mark`: runs a class's exercises through the checks, and sums up what went wrong.
//!
//! | Step | Files |
//! | --- | --- |
//! | Read what was handed in | `download`, `work`, `code` |
//! | Tell whose it is | `roster`, `label`, `bundles`, `students`, `senders` |
//! | Find each notebook's checks | `calls`, `script`, `catalogue` |
//! | Run them | `run_all`, `program`, `trial`, `verdict`, `marker` |
//! | Mark the homework's texts | `homework` |
//! | Sum up | `results`, `table`, `formats` |

mod bundles;
mod calls;
mod catalogue;
mod code;
mod download;
mod formats;
mod homework;
mod label;
mod marker;
mod program;
mod results;
pub mod roster;
mod run_all;
mod script;
mod senders;
mod students;
mod table;
mod trial;
mod verdict;
mod work;

use std::{
    collections::{BTreeSet, HashMap},
    path::PathBuf,
    process::ExitCode,
    ptr,
};

use clap::ValueEnum;
use itertools::Itertools;
use river_crossing::Language;

use crate::{
    failure::{Failure, printable},
    output::Output,
};
use bundles::Finder;
use catalogue::Catalogue;
use download::{Content, File};
use homework::Homework;
use label::{Labels, Roster};
use marker::Marker;
use results::Class;
use work::Reader;

/// Mark a class's homework and notebooks, and see what to teach again
#[derive(clap::Args)]
#[command(after_help = "Examples:
  river mark homework.zip                     Each student, and the commonest mistakes
  river mark responses.csv                    The homework's texts, from a form
  river mark homework.zip --roster class.csv --format csv --output marks.csv
                                              For the gradebook
  river mark homework --format html --output lecture.html
                                              What to teach again, with no names
  river mark homework --lessons-from river-lessons
                                              With your own exercises

A notebook's mark is what the student would see under the exercise's check after Run All.

Marking a notebook runs its code with your rights. It limits time and output, and on Linux memory, but
is no sandbox: docs/marking.md shows how to run it from an account that has nothing to lose.")]
pub struct Args {
    /// What the class has handed in, as a folder, a zip, or a form's table of responses
    #[arg(value_name = "FOLDER|ZIP|FILE")]
    folder: PathBuf,
    /// A `river lab` folder with exercises of your own, which are marked too
    #[arg(long, value_name = "FOLDER")]
    lessons_from: Option<PathBuf>,
    /// The class list as CSV, with a number and a name for each student
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The form of the output
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Csv,
    Json,
    Html,
}

/// Runs the command.
pub fn run(args: Args, language: Language) -> Result<ExitCode, Failure> {
    let class = mark(&args, language)?;
    if !matches!(args.format, Format::Text) || args.output.file().is_some() {
        eprintln!("{}", formats::notices(&class, language));
    }
    let result = match args.format {
        Format::Text => formats::text(&class, language),
        Format::Csv => formats::csv(&class, language),
        Format::Json => serde_json::to_string(&class).expect("marks have a JSON form"),
        Format::Html => formats::html(&class, language),
    };
    args.output.print(result, language).map(|()| ExitCode::SUCCESS)
}

fn mark(args: &Args, language: Language) -> Result<Class, Failure> {
    let Args { folder, lessons_from, roster, output, .. } = args;
    let mut reader = Reader::default();
    roster.iter().try_for_each(|file| output.spare(file, language))?;
    let roster = roster.as_ref().map(|file| roster::read(file, language)).transpose()?;
    let (people, unnumbered) = roster.unwrap_or_default();
    let mut catalogue = Catalogue::read(lessons_from.as_deref(), output, &mut reader, language)?;
    let files = download::read(folder, output, &mut reader, language)?;

    let script =
        |file: &File| Some((ptr::from_ref(file), catalogue.script(file.work()?, &mut reader)));
    let mut scripts: HashMap<_, _> = files.iter().filter_map(script).collect();
    let exercises_in = |file: &File| {
        let checks =
            scripts.get(&ptr::from_ref(file)).into_iter().flat_map(|script| &script.checks);
        checks.map(|check| check.exercise).collect::<BTreeSet<_>>()
    };
    let held = files.iter().map(exercises_in).collect_vec();
    let unknown = files.iter().filter_map(File::work).flat_map(|work| catalogue.unknown(work));
    let unknown = unknown.counts().into_iter().sorted().map(|(name, count)| {
        say!(
            language,
            "有 {count} 个笔记本检查了 {name}，但课程里没有这道练习，所以没有批改。如果是你出的题，请用 --lessons-from 指定它所在的文件夹。",
            "{name} was not marked, since it is not a known exercise. Notebooks that check it: {count}. If it is your own exercise, name its folder with --lessons-from."
        )
    });
    let mut notes = unknown.collect_vec();
    let (homework, has_notebooks) =
        (Homework::mark(&files, language), held.iter().any(|it| !it.is_empty()));
    if !has_notebooks && homework.is_empty() {
        catalogue.skipped.extend(homework.skipped);
        return Err(nothing_to_mark(args, &files, &notes, &catalogue, language));
    }

    let (labels, roster) = (Labels::new(&catalogue.stems()), &Roster::new(&people));
    let root = folder.canonicalize().unwrap_or_default();
    let root = printable(&download::text(root.file_name().unwrap_or_default().as_encoded_bytes()));
    let bundles =
        Finder { labels, roster, language }.find(&root, files.iter().zip(&held).collect());
    let owners = bundles.and_then(|bundles| students::sort(bundles, &people, roster, language));
    let mut owners = owners.map_err(|cause| {
        let list = say!(language, "也可以用 --roster 给出名单。", " You can also try giving a class list with --roster.");
        Failure::Input(say!(
            language,
            "{cause}\n请把每位学生的文件放进一个以其学号和姓名命名的文件夹。{}",
            "{cause}\nPut each student's files in a folder that is named with their number and name.{}",
            if people.is_empty() { &*list } else { "" }
        ))
    })?;

    senders::add(&mut owners, &files, &people, roster, language);

    // The homework alone needs no compiler.
    let marker = has_notebooks.then(|| Marker::new(&mut reader, language)).transpose()?;
    for (marker, lesson) in marker.iter().cartesian_product(&catalogue.lessons) {
        for (exercise, skipped) in marker.unfit(lesson, &mut reader)? {
            scripts
                .values_mut()
                .for_each(|it| it.checks.retain(|check| check.exercise != exercise));
            catalogue.skipped.push(skipped);
        }
    }
    let notebooks = owners.iter().flat_map(|owner| owner.notebooks());
    let script = |file: &File| &scripts[&ptr::from_ref(file)];
    let marks =
        marker.map(|it| it.mark_all(notebooks.map(script))).transpose()?.unwrap_or_default();
    let marks = |file: &File| marks.get(script(file)).map_or(&[][..], Vec::as_slice);
    let mut class = table::table(&owners, marks, catalogue.exercises, &homework, &people, language);
    class.skipped.splice(..0, catalogue.skipped.into_iter().chain(homework.skipped));
    notes.extend((!unnumbered.is_empty()).then(|| {
        let names = unnumbered.join(", ");
        say!(
            language,
            "名单里这几行没有学号，没有算作学生：{names}。",
            "These rows of the class list have no number, and were left out: {names}."
        )
    }));
    notes.extend(class.has_homework().then(|| {
        say!(
            language,
            "网页作业是练习：答案就在页面里。得分按最后一次的答案算；统计错误时，第一次答错、后来改对的也算在内。",
            "The homework page is practice: it holds the answers. Scores go by the last answers. Mistakes are counted in the first answers too, even if they were put right."
        )
    }));
    class.notes.extend(notes);
    Ok(class)
}

fn nothing_to_mark(
    args: &Args,
    files: &[File],
    notes: &[String],
    catalogue: &Catalogue,
    language: Language,
) -> Failure {
    let folder = printable(&args.folder.to_string_lossy());
    let heading = match files {
        _ if !args.folder.exists() => say!(
            language,
            "找不到 {folder}：它不是文件夹，也不是 zip 压缩包",
            "{folder} is not a folder or a zip: it does not exist"
        ),
        [File { path, content: Content::Other(reason) }] if path.is_empty() => {
            format!("{folder}: {reason}")
        }
        _ if files.iter().all(|file| file.work().is_none()) => {
            say!(
                language,
                "{folder} 里没有可以读取的笔记本（.ipynb）或作业文字",
                "{folder} holds no notebook (.ipynb) that can be read, and no whole homework text"
            )
        }
        _ => say!(
            language,
            "{folder} 的笔记本里没有已知的练习。如果是你自己出的题，请用 --lessons-from 指定它们所在的文件夹。",
            "the notebooks in {folder} hold no known exercise. To mark exercises of your own, name their folder with --lessons-from."
        ),
    };
    let files = files.iter().filter(|file| !file.path.is_empty());
    let files = files.filter_map(|it| Some(format!("{}: {}", it.shown(), it.flaw(language)?)));
    let own = catalogue.skipped.iter().map(|it| format!("{}: {}", it.file, it.reason));
    let lines = own.chain(notes.iter().cloned()).chain(files.take(20));
    Failure::Input([heading].into_iter().chain(lines).join("\n  "))
}

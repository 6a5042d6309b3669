//! `river export`: slides, worksheets, homework and lessons, as pages that need no server or network.

mod bank;
mod deck;
mod folder;
mod homework;
mod lesson;
mod lesson_page;
mod manuscript;
mod markdown;
mod notes;
mod pages;
mod pictures;
mod placeholders;
mod prose;
mod verbatim;
mod worksheet;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use clap::ValueEnum;
use river_crossing::{Language, Puzzle};

use crate::{
    failure::{Failure, printable, refuse_file},
    lab::Lab,
    options::Sizes,
};
use folder::{File, Folder};
use lesson::Lessons;
use manuscript::Manuscript;
use worksheet::Worksheet;

const EXAMPLES: &str = "\
Examples:
  river export class                          Everything, in both languages
  river export class --lang zh                In Chinese alone, now and from now on
  river export class --only homework          One page that phones can answer, in seconds
  river export class --only slides            After editing class/teacher/source
  river export class --only worksheet --order \"1,1 0,1 2,0 1,0 0,2\"
                                              One more sheet, beside the others
  river export class --only worksheet --humans 4 --ghosts 4 --boat 3

Open DIR/index.html, and hand out DIR/students. The sizes and --order shape the worksheet alone.";

/// Write the slides, a worksheet, the homework and the lessons as pages that open with no network
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder to write; what earlier exports put there stays
    dir: PathBuf,
    /// Make only some of slides, worksheet, homework and lessons; the lessons take minutes, the others seconds
    #[arg(long, value_name = "PARTS")]
    only: Vec<String>,
    /// A folder made by `river lab`, from which to take the lessons with your changes
    #[arg(long, value_name = "FOLDER")]
    lessons_from: Option<PathBuf>,
    #[command(flatten)]
    sizes: Sizes,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Part {
    Slides,
    Worksheet,
    Homework,
    Lessons,
}

impl Args {
    /// What `--only` lists, with the commas of either keyboard, or else everything.
    fn parts(&self, language: Language) -> Result<Vec<Part>, Failure> {
        if self.only.is_empty() {
            return Ok(Part::value_variants().to_vec());
        }
        let part = |name: &str| {
            Part::from_str(name.trim(), true).map_err(|_| {
                let name = printable(name);
                Failure::Input(say!(
                    language,
                    "--only：没有 `{name}` 这一部分。可选的有：slides, worksheet, homework, lessons。",
                    "--only: there is no part `{name}`. Choose from: slides, worksheet, homework, lessons."
                ))
            })
        };
        self.only.iter().flat_map(|list| list.split([',', '，', '、'])).map(part).collect()
    }
}

/// Runs the command. Pages are made in the `chosen` language, or else in those that the folder
/// has, or else in both; messages are in `language`.
pub fn run(args: Args, chosen: Option<Language>, language: Language) -> Result<ExitCode, Failure> {
    // All that the teacher may have got wrong is found before minutes of set-up and lessons.
    let languages = chosen.map_or_else(|| folder::languages(&args.dir), |one| vec![one]);
    let (parts, puzzle) = (args.parts(language)?, args.sizes.course(language)?);
    if !parts.contains(&Part::Worksheet) && puzzle != Puzzle::course().in_language(language) {
        return Err(Failure::Input(say!(
            language,
            "人数、座位和 --order 只对练习纸有效，请在 --only 里加上 worksheet",
            "the sizes and --order shape the worksheet alone; add worksheet to --only"
        )));
    }
    let worksheet = Worksheet::new(puzzle)?;
    let lessons = parts
        .contains(&Part::Lessons)
        .then(|| Lessons::find(args.lessons_from.as_deref(), &languages, language))
        .transpose()?;
    refuse_file(&args.dir, language)?;
    let manuscript = Manuscript::unpack(&args.dir, language)?;

    let (mut files, mut remade) = (Vec::new(), Vec::new());
    for &written_in in &languages {
        if parts.contains(&Part::Slides) {
            files.extend(deck::files(&manuscript, written_in)?);
            remade.extend(deck::folders(written_in));
        }
        if parts.contains(&Part::Worksheet) {
            files.extend(worksheet.files(&manuscript, written_in)?);
        }
        if parts.contains(&Part::Homework) {
            files.push(homework::page(written_in));
        }
        if lessons.is_some() {
            remade.extend(lesson::folders(written_in));
        }
    }
    let later = lessons.iter().flat_map(Lessons::paths);
    let paths = files.iter().map(|file| file.path.clone()).chain(later);
    let paths: Vec<_> = paths.chain(pages::FRONT_PAGES.map(String::from)).collect();
    Folder::lock(&args.dir, language)?.refuse_foreign(&paths)?;

    if parts.contains(&Part::Slides) {
        files.extend(pages::engine(&Lab::reveal_js(language)?, language)?);
    }
    Folder::lock(&args.dir, language)?.withdraw(&remade, &paths)?;
    publish(&args.dir, files, language)?;
    if let Some(lessons) = lessons {
        lessons.run(&Lab::set_up(language)?, |files| publish(&args.dir, files, language))?;
    }

    let [front, students] = ["index.html", "students"].map(|name| args.dir.join(name));
    let (front, students) = (front.display(), students.display());
    let done = say!(
        language,
        "教师请打开：{front}\n发给学生的：{students}",
        "To teach, open {front}\nTo hand out, send {students}"
    );
    println!("{done}");
    Ok(ExitCode::SUCCESS)
}

/// Writes `files`, and lists them on the front pages.
fn publish(dir: &Path, files: Vec<File>, language: Language) -> Result<(), Failure> {
    let mut folder = Folder::lock(dir, language)?;
    folder.write(files)?;
    folder.write(pages::front_pages(&folder))
}

//! `river check`: judges the output of a student's own program, or a saved trace.

mod columns;
mod doubt;
mod printout;
mod reader;
mod reading;
mod sheet;

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::PathBuf,
    process::ExitCode,
};

use clap::ValueEnum;
use river_crossing::{
    Language, Puzzle, Trace,
    internal::{Audit, decode_leniently},
};
use serde_json::json;

use crate::{
    failure::{Failure, printable},
    options::Setting,
    output::Output,
};

/// The most that a program may print, and that a trace may take.
const MOST_PRINTED: u64 = 4 << 20;
const MOST_SAVED: u64 = 512 << 20;
const LIMIT: u8 = 3;
const WRONG: u8 = 4;

/// Judge what your own program prints, in C++ or any other language
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ./a.out | river check                 One solution, whichever it is
  python all.py | river check --all     Every solution, once each
  river check out.txt --format html --output out.html
                                        The player, at the first wrong crossing
  river check out.txt --humans 4 --ghosts 4 --boat 3

Print the east bank's states, as in (3,3) -> (2,2) -> ..., or as the course's programs do.
The exit status is 0 if the answer is right, 4 if it is wrong, and 2 if it cannot be read.")]
pub struct Args {
    /// Your program's output, or a saved trace [default: standard input]
    file: Option<PathBuf>,
    /// course, family, or the path of a puzzle file [default: course]
    #[arg(long)]
    puzzle: Option<PathBuf>,
    #[command(flatten)]
    setting: Setting,
    /// Ask for every solution that repeats no state
    #[arg(long)]
    all: bool,
    /// The form of the output
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

/// Runs the command.
pub fn run(args: Args, language: Language) -> Result<ExitCode, Failure> {
    let puzzle = args.setting.puzzle(
        &args.puzzle.clone().unwrap_or("course".into()),
        &args.output,
        language,
    )?;
    let text = args.read(language)?;
    let mut how = None;
    let audit = if is_json(&text) {
        let trace = Trace::from_json(&text);
        let trace =
            trace.map_err(|error| Failure::Input(error.in_language(language).to_string()))?;
        if args.puzzle.is_some() || args.setting.names_a_puzzle() {
            refuse_another(trace.puzzle(), &puzzle)?;
        }
        Ok(Audit::of_trace(&trace.in_language(language), args.all))
    } else {
        let answer = reader::answer(&text, &puzzle).map_err(Failure::Input)?;
        how = Some(answer.how);
        Audit::of_paths(&puzzle, &answer.paths, args.all)
    };
    let Audit { solutions, verdict, player } = match audit {
        Ok(audit) => audit,
        Err(limit) => {
            let notice = say!(
                language,
                "读到的解都对，但还不能确定有没有遗漏。可以用 --limit N 提高尝试次数的上限。{limit}",
                "no mistake was found, but a solution may be missing. Use --limit N to allow more tries. {limit}"
            );
            eprintln!("river: {notice}");
            args.output.print_nothing(language)?;
            return Ok(ExitCode::from(LIMIT));
        }
    };
    let below = how.as_ref().map(|how| format!("\n{how}")).unwrap_or_default();
    let result = match (args.format, &verdict) {
        (Format::Html, _) => player.to_page(),
        (Format::Text, Ok(sentence)) => format!("✓ {sentence}{below}"),
        (Format::Text, Err(fault)) => format!("✗ {}{below}", fault.sentence),
        (Format::Json, verdict) => {
            let (verdict, fault) =
                (if verdict.is_ok() { "right" } else { "wrong" }, verdict.as_ref().err());
            json!({ "verdict": verdict, "solutions": solutions, "fault": fault, "reading": how })
                .to_string()
        }
    };
    args.output.print(result, language)?;
    Ok(ExitCode::from(if verdict.is_ok() { 0 } else { WRONG }))
}

impl Args {
    fn read(&self, language: Language) -> Result<String, Failure> {
        let file = self.file.as_ref().filter(|&file| file != "-");
        file.map_or_else(
            || self.output.spare_stdin(language),
            |it| self.output.spare(it, language),
        )?;
        let name = file.map_or("stdin".to_owned(), |file| printable(&file.to_string_lossy()));
        let unreadable = |error: io::Error| {
            Failure::Input(say!(
                language,
                "无法读取 {name}：{error}",
                "cannot read {name}: {error}"
            ))
        };
        if file.is_none() && io::stdin().is_terminal() {
            let invitation = say!(
                language,
                "请粘贴程序的输出，再按 Ctrl+D（Windows 上是 Ctrl+Z 和回车）。也可以直接运行 ./a.out | river check。",
                "Paste your program's output, then press Ctrl+D (on Windows, Ctrl+Z and Enter). Or run ./a.out | river check."
            );
            eprintln!("{invitation}");
        }
        let mut input: Box<dyn Read> = match file {
            Some(file) => Box::new(File::open(file).map_err(unreadable)?),
            None => Box::new(io::stdin()),
        };
        let mut bytes = Vec::new();
        for most in [MOST_PRINTED, MOST_SAVED] {
            let room = most + 1 - bytes.len() as u64;
            input.by_ref().take(room).read_to_end(&mut bytes).map_err(unreadable)?;
            let text = decode_leniently(&bytes);
            if bytes.len() as u64 <= most {
                return Ok(text);
            } else if !is_json(&text) {
                break;
            }
        }
        let most = bytes.len() >> 20;
        Err(Failure::Input(say!(
            language,
            "输出超过了 {most} MB。程序是不是停不下来？可以先存成文件，只检查开头的几十行。",
            "the output is over {most} MB. Does the program never stop? Save it to a file, and check its first few dozen lines."
        )))
    }
}

fn is_json(text: &str) -> bool {
    pattern!(r#"^\s*\{\s*""#).is_match(text)
}

/// A trace names its own puzzle, which must be the one asked for in all but its order of D.
fn refuse_another(traced: &Puzzle, asked: &Puzzle) -> Result<(), Failure> {
    if asked.with_order(traced.decisions()).is_ok_and(|reordered| reordered == *traced) {
        return Ok(());
    }
    Err(Failure::Input(say!(
        asked.language(),
        "这份搜索记录属于另一道题。去掉 --puzzle、--humans 等指定题目的选项，就会按记录里的题目来检查。",
        "this trace is of another puzzle. To check it against the puzzle saved in it, leave out options such as --puzzle and --humans."
    )))
}

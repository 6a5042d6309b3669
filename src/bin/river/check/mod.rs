//! `river check`: judges the output of a student's own program, or a saved trace.

mod columns;
mod doubt;
mod printout;
mod reader;
mod reading;
mod sheet;
mod stepped;

use std::{io::Read, path::PathBuf, process::ExitCode};

use river_crossing::{
    Language, Puzzle, Trace,
    internal::{Audit, Record, decode_leniently},
};
use serde_json::json;

use crate::{
    failure::{Failure, LIMIT},
    input::{self, Format},
    options::Setting,
    output::Output,
};
pub use printout::without_colours;

/// The most that a program may print, and that a trace may take.
const MOST_PRINTED: u64 = 4 << 20;
const MOST_SAVED: u64 = 512 << 20;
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
Or print each step, as for river watch: accept (2,2), refuse (1,3), undo, found.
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

/// Runs the command.
pub fn run(args: Args, language: Language) -> Result<ExitCode, Failure> {
    let puzzle = args.setting.puzzle(
        &args.puzzle.clone().unwrap_or("course".into()),
        &args.output,
        language,
    )?;
    let (text, is_cut) = args.read(language)?;
    let mut how = None;
    let steps = stepped::steps_in(&text, is_cut);
    let path = steps.as_ref().and_then(|printed| stepped::path_instead(printed, &text, &puzzle));
    let audit = if let (Some(printed), None) = (steps, &path) {
        how = Some(stepped::how(&printed, language));
        stepped::judge(&printed, &puzzle, args.all)?
    } else if is_cut {
        let most = if is_json(&text) { MOST_SAVED } else { MOST_PRINTED } >> 20;
        return Err(Failure::Input(say!(
            language,
            "输出超过了 {most} MB。程序是不是停不下来？可以先存成文件，只检查开头的几十行。",
            "the output is over {most} MB. Does the program never stop? Save it to a file, and check its first few dozen lines."
        )));
    } else if is_json(&text) {
        let trace = Trace::from_json(&text).map_err(|error| {
            Failure::Input(match Record::from_json(&text) {
                Ok(_) => say!(
                    language,
                    "这是 watch 保存的搜索。请把程序打印的各行直接交给 river check。",
                    "this is a search that watch has saved. Give river check the lines that your program prints."
                ),
                Err(_) => error.in_language(language).to_string(),
            })
        })?;
        if args.puzzle.is_some() || args.setting.names_a_puzzle() {
            refuse_another(trace.puzzle(), &puzzle)?;
        }
        Ok(Audit::of_trace(&trace.in_language(language), args.all))
    } else {
        let answer =
            path.map_or_else(|| reader::answer(&text, &puzzle), Ok).map_err(Failure::Input)?;
        how = Some(answer.how);
        Audit::of_paths(&puzzle, &answer.paths, args.all).map_err(|limit| {
            say!(
                language,
                "读到的解都对，但还不能确定有没有遗漏。可以用 --limit N 提高尝试次数的上限。{limit}",
                "no mistake was found, but a solution may be missing. Use --limit N to allow more tries. {limit}"
            )
        })
    };
    let Audit { solutions, verdict, player } = match audit {
        Ok(audit) => audit,
        Err(notice) => {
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
    /// The input, and whether it goes on past its limit.
    fn read(&self, language: Language) -> Result<(String, bool), Failure> {
        let (name, mut input) = input::open(self.file.as_deref(), "check", &self.output, language)?;
        let mut bytes = Vec::new();
        let mut up_to = |most: u64| {
            let room = most + 1 - bytes.len() as u64;
            let read = input.by_ref().take(room).read_to_end(&mut bytes);
            read.map(|_| (decode_leniently(&bytes), bytes.len() as u64 > most))
        };
        let whole = match up_to(MOST_PRINTED) {
            Ok((text, true)) if is_json(&text) => up_to(MOST_SAVED),
            printed => printed,
        };
        whole.map_err(input::unreadable(&name, language))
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

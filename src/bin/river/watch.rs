//! `river watch`: the player for the steps that any program prints.

use std::{path::PathBuf, process::ExitCode};

use river_crossing::{Language, Recording};

use crate::{
    failure::{BAD_INPUT, Failure, LIMIT},
    input::{self, Format},
    output::Output,
    steps,
};

/// Replay any backtracking search, from the steps that your own program prints
#[derive(clap::Args)]
#[command(after_help = "Examples:
  ./a.out | river watch                 The counts and the solutions
  ./a.out | river watch --code main.cpp --format html --output search.html
                                        The player, with your code lit
  river watch steps.txt --format json

Print one line for each step. Other lines are passed over.
  accept 3            The path grows by the choice 3
  refuse 3: used      3 was tried and dropped
  undo                The last choice leaves the path
  found               The path is a solution
  show . Q / Q .      A board, row by row
  12: accept 3        Any step may name its line in --code")]
pub struct Args {
    /// Your program's output, or a saved search [default: standard input]
    file: Option<PathBuf>,
    /// The program's source file, to show in the player
    #[arg(long, value_name = "SOURCE")]
    code: Option<PathBuf>,
    /// The form of the output
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    #[command(flatten)]
    output: Output,
}

/// Runs the command.
pub fn run(args: Args, language: Language) -> Result<ExitCode, Failure> {
    args.code.iter().try_for_each(|code| args.output.spare(code, language))?;
    let (name, input) = input::open(args.file.as_deref(), "watch", &args.output, language)?;
    let printed = steps::read(input, &name, args.code.as_deref(), language)?;
    let (halt, lines) = (printed.record.halt, printed.lines);
    let stop = halt.filter(|_| lines > 0).map(|halt| {
        let is_said = matches!(args.format, Format::Text) && args.output.file().is_none();
        let cause = if is_said { String::new() } else { halt.sentence(language) };
        say!(
            language,
            "读到第 {lines} 行就停下了。{cause}",
            "reading stopped at line {lines}. {cause}"
        )
    });
    for notice in printed.doubts(language).into_iter().chain(stop) {
        eprintln!("river: {}", notice.trim_end());
    }
    let run = Recording::from(printed.record).in_language(language);
    let result = match args.format {
        Format::Text => run.to_string(),
        Format::Json => run.to_json(),
        Format::Html => run.player().to_page(),
    };
    args.output.print(result, language)?;
    Ok(halt.map_or(ExitCode::SUCCESS, |halt| if halt.is_slip() { BAD_INPUT } else { LIMIT }.into()))
}

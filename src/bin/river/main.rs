//! The `river` command.

#[macro_use(say)]
extern crate river_crossing;

/// The name and text of each of these files, from the `assets` folder beside the caller.
macro_rules! assets {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("assets/", $name)))),*] };
}

/// A regular expression, compiled at its first use.
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        PATTERN.get_or_init(|| regex_lite::Regex::new($pattern).expect("the pattern is valid"))
    }};
}

mod answer;
mod check;
mod export;
mod failure;
mod handout;
mod help;
mod input;
mod ipynb;
mod kit;
mod lab;
mod ledger;
mod mark;
mod options;
mod output;
mod pins;
mod play;
mod quiz;
mod steps;
mod usage;
mod watch;

use std::{env, ffi::OsString, process::ExitCode};

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
use itertools::Itertools;
use river_crossing::Language;

use failure::Failure;

/// Learn backtracking on river-crossing puzzles
#[derive(Parser)]
#[command(
    name = "river",
    version,
    after_help = "Examples:
  river play         Cross the river yourself, in the browser
  river lab          Open the lessons in JupyterLab
  river solve --all  The course's four solutions
  river trace        Every try and backtrack on the way to the first
  river solve -h     The options of one command, with more examples"
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// The language of all output [default: the system's, else English]
    #[arg(long, global = true, value_name = "zh|en", value_parser = language)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    Solve(answer::Solve),
    Trace(answer::Trace),
    Count(answer::Count),
    Graph(answer::Graph),
    Play(play::Args),
    Check(check::Args),
    Watch(watch::Args),
    Lab(lab::Args),
    Hub(lab::hub::Args),
    Export(export::Args),
    Mark(mark::Args),
    #[command(hide = true)]
    RunNotebook(lab::notebook::Args),
    #[command(hide = true)]
    HandOut(lab::hub::HandOut),
}

fn language(text: &str) -> Result<Language, &'static str> {
    match text.trim().to_lowercase().split(['-', '_', '.']).next() {
        Some("zh") => Ok(Language::Zh),
        Some("en") => Ok(Language::En),
        _ => Err("choose zh or en"),
    }
}

/// Puts `--` back before an option, where a Chinese keyboard or a word processor typed other dashes.
fn with_plain_dashes(word: OsString) -> OsString {
    const DASHES: [char; 3] = ['—', '–', '－'];
    let name = word.to_str().and_then(|word| word.strip_prefix(DASHES));
    match name.map(|name| name.trim_start_matches(DASHES)) {
        Some(name) if name.starts_with(|c: char| c.is_ascii_lowercase()) => {
            format!("--{name}").into()
        }
        _ => word,
    }
}

/// The last `--lang`, found ahead of parsing because the help and its language come out of that.
fn chosen_language(words: &[OsString]) -> Option<Language> {
    let words = words.iter().map(|word| word.to_string_lossy().into_owned());
    let values =
        words.tuple_windows().filter_map(|(before, word)| match word.strip_prefix("--lang=") {
            Some(value) => Some(value.to_owned()),
            None => (before == "--lang").then_some(word),
        });
    language(&values.last()?).ok()
}

fn main() -> ExitCode {
    let system = || language(&sys_locale::get_locale()?).ok();
    let words = env::args_os().map(with_plain_dashes).collect_vec();
    let language = chosen_language(&words).or_else(system).unwrap_or_default();
    let command =
        if language == Language::Zh { help::in_chinese(Cli::command()) } else { Cli::command() };
    match command.try_get_matches_from(words).and_then(|matches| Cli::from_arg_matches(&matches)) {
        Ok(cli) => run(cli, language).unwrap_or_else(Failure::report),
        Err(error) if error.use_stderr() => usage::mistake(&error, language).report(),
        Err(help_or_version) => help_or_version.exit(),
    }
}

fn run(cli: Cli, language: Language) -> Result<ExitCode, Failure> {
    match cli.command {
        Some(Command::Solve(args)) => args.run(language),
        Some(Command::Trace(args)) => args.run(language),
        Some(Command::Count(args)) => args.run(language),
        Some(Command::Graph(args)) => args.run(language),
        Some(Command::Play(args)) => play::run(args, language),
        Some(Command::Check(args)) => check::run(args, language),
        Some(Command::Watch(args)) => watch::run(args, language),
        Some(Command::Lab(args)) => lab::run(args, cli.lang, language),
        Some(Command::Hub(args)) => lab::hub::run(args, language),
        Some(Command::HandOut(args)) => args.run(language),
        Some(Command::Export(args)) => export::run(args, cli.lang, language),
        Some(Command::Mark(args)) => mark::run(args, language),
        Some(Command::RunNotebook(args)) => lab::notebook::run(args, language),
        None => answer::welcome(language),
    }
}

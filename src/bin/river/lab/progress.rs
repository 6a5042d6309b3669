//! Shows that a long step is alive, and explains it when it fails.

use std::{
    collections::VecDeque,
    process::Command,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use river_crossing::Language;

use super::{causes, process::Job};
use crate::failure::{Failure, printable};

/// How often a log, which has no spinner, gets a sign of life.
const HEARTBEAT: Duration = Duration::from_secs(30);

/// One line of progress on standard error: a title, the time taken and the latest output.
pub struct Task {
    title: String,
    advice: String,
    language: Language,
    spinner: ProgressBar,
}

impl Task {
    /// Shows `title`, until the step is finished or dropped.
    pub fn start(title: String, language: Language) -> Self {
        let style =
            ProgressStyle::with_template("{spinner} {prefix} {elapsed_precise} {wide_msg:.dim}")
                .expect("the template is valid");
        let spinner = ProgressBar::new_spinner()
            .with_style(style)
            .with_prefix(title.clone())
            .with_finish(ProgressFinish::AndClear);
        if spinner.is_hidden() {
            eprintln!("… {title}");
        }
        spinner.enable_steady_tick(Duration::from_millis(120));
        Self { title, advice: String::new(), language, spinner }
    }

    /// A task that needs the network.
    pub fn download(title: String, language: Language) -> Self {
        Self::start(title, language).with_advice(say!(
            language,
            "请检查网络，然后再运行一次，已完成的部分不会重做。使用镜像的方法见 docs/lab.zh.md。",
            "Check the network, then run again: what is finished is kept. For mirrors, see docs/lab.md."
        ))
    }

    /// Adds what to do about a failure to its message, unless its output shows another cause.
    pub fn with_advice(self, advice: String) -> Self {
        Self { advice, ..self }
    }

    /// Runs `command` to its end. A failure quotes the last of its output.
    pub fn run(&self, command: &mut Command) -> Result<(), Failure> {
        self.quote(command).map(drop)
    }

    /// Like [`Task::run`], and gives the last of the output when it succeeds too.
    pub fn quote(&self, command: &mut Command) -> Result<String, Failure> {
        let mut tail = Tail::default();
        let mut last_sign = Instant::now();
        let ended = Job::start(command, Duration::ZERO).and_then(|mut job| {
            job.wait(|line| {
                let latest = printable(line.trim());
                if self.spinner.is_hidden() && last_sign.elapsed() > HEARTBEAT {
                    eprintln!("  {latest:.100}");
                    last_sign = Instant::now();
                }
                self.spinner.set_message(latest);
                // A count such as 3/12 is progress alone, and explains no failure.
                if !line.chars().all(|c| c.is_ascii_digit() || c == '/') {
                    tail.push(line);
                }
            })
        });
        match ended {
            Ok(Some(status)) if status.success() => return Ok(tail.quote()),
            Ok(Some(_)) => {}
            Ok(None) => {
                return Err(Failure::Outside(say!(
                    self.language,
                    "已中断。再次运行即可继续。",
                    "interrupted. Run the command again to resume."
                )));
            }
            Err(error) => tail.push(format!("{}: {error}", command.get_program().display())),
        }
        let (title, output) = (&self.title, tail.quote());
        let advice = causes::recognise(&output, self.language).unwrap_or(self.advice.clone());
        let message = say!(
            self.language,
            "这一步失败了：{title}\n{output}{advice}",
            "this step failed: {title}\n{output}{advice}"
        );
        Err(Failure::Outside(message.trim_end().to_owned()))
    }

    /// Runs `command` as the whole of the task.
    pub fn complete(self, command: &mut Command) -> Result<(), Failure> {
        self.run(command).map(|()| self.finish())
    }

    /// Leaves one line that says the step is done.
    pub fn finish(self) {
        let seconds = self.spinner.elapsed().as_secs();
        self.spinner.finish_and_clear();
        eprintln!("✓ {} ({seconds} s)", self.title);
    }
}

/// The last lines of a command's output, which is where it says why it failed.
#[derive(Default)]
pub(super) struct Tail(VecDeque<String>);

impl Tail {
    const LINES: usize = 60;

    pub fn push(&mut self, line: String) {
        if self.0.len() == Self::LINES {
            self.0.pop_front();
        }
        self.0.push_back(line);
    }

    pub fn quote(&self) -> String {
        let quote = |line: &String| format!("  | {}\n", printable(line));
        self.0.iter().map(quote).collect()
    }
}

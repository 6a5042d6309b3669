//! Runs one notebook in the real kernel and checks its outputs.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use river_crossing::{
    Language,
    internal::{NO_HINTS, model_answers},
};
use serde_json::json;

use super::{installed::Lab, progress::Task};
use crate::failure::Failure;

/// Run a lesson in the real kernel and check its outputs (for the kit's tests and authors)
#[derive(clap::Args)]
pub struct Args {
    /// A notebook two folders below a kit's root, as in notebooks/en/01-model.ipynb
    notebook: PathBuf,
    /// Put each exercise's answer in place of its starter; every check must then pass
    #[arg(long)]
    answers: bool,
    /// Keep the executed notebook here, even if it fails
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

/// What the cells tagged `exercise` hold in a run.
#[derive(Clone, Copy)]
pub enum Exercises {
    /// The starters, as a student gets them. No check may pass.
    Starters,
    /// The same, for a page that is handed out: no report offers its hints or its answer, a
    /// teacher's own exercise may fail its assertion, and a cell may write to standard error.
    Unhinted,
    /// The answers. Every check must pass.
    Answers,
}

/// Runs the hidden command `river run-notebook`.
pub fn run(args: Args, language: Language) -> Result<ExitCode, Failure> {
    let root = root_of(&args.notebook, language)?;
    let lab = Lab::set_up(language)?;
    lab.warm(&root)?;
    let exercises = if args.answers { Exercises::Answers } else { Exercises::Starters };
    lab.run_notebook(&args.notebook, exercises, args.output.as_deref())?;
    Ok(ExitCode::SUCCESS)
}

impl Lab {
    /// Runs a lesson as one step of progress, and saves the executed copy as `output`. It fails
    /// on an error, a panic or anything else on standard error; `run_notebook.py` has the rules.
    /// Call [`Lab::warm`] on the lesson's kit first.
    pub fn run_notebook(
        &self,
        notebook: &Path,
        exercises: Exercises,
        output: Option<&Path>,
    ) -> Result<(), Failure> {
        let root = root_of(notebook, self.language)?;
        let mut command = self.script("run_notebook.py");
        command.arg(notebook);
        match exercises {
            Exercises::Starters => &mut command,
            Exercises::Unhinted => command.env(NO_HINTS, "1").arg("--for-page"),
            Exercises::Answers => command
                .env("RIVER_ANSWERS", json!(model_answers(&root)).to_string())
                .arg("--answers"),
        };
        if let Some(output) = output {
            command.arg("--output").arg(output);
        }
        let name = notebook.strip_prefix(&root).unwrap_or(notebook).display();
        let title = say!(self.language, "运行 {name}", "Running {name}");
        Task::start(title, self.language).complete(&mut command)
    }
}

/// The folder that a lesson's `:dep` line calls `../..`.
fn root_of(notebook: &Path, language: Language) -> Result<PathBuf, Failure> {
    let whole = std::path::absolute(notebook).unwrap_or_default();
    let root = whole.ancestors().nth(3);
    root.filter(|root| notebook.is_file() && root.join("Cargo.toml").exists())
        .map(Path::to_owned)
        .ok_or_else(|| {
            let name = notebook.display();
            Failure::Input(say!(
                language,
                "{name} 不是课程文件夹 notebooks/zh 或 notebooks/en 中的笔记本",
                "{name} is not a notebook in a kit's notebooks/zh or notebooks/en"
            ))
        })
}

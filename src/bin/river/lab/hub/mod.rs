//! `river hub`: sets up JupyterHub on this machine, so that a class needs only browsers.

#[cfg(target_os = "linux")]
mod collect;
#[cfg(target_os = "linux")]
mod enrol;
#[cfg(target_os = "linux")]
mod identity;
mod lessons;
mod serve;

use std::{path::PathBuf, process::ExitCode};

use river_crossing::Language;

use super::home::{self, Home};
use crate::{failure::Failure, options};
pub use lessons::HandOut;

const EXAMPLES: &str = "\
Examples:
  sudo river hub                       Serve the class at http://127.0.0.1:8000
  sudo river hub --prepare             Set up now; later runs need no network
  sudo river hub --enrol class.csv     Make an account for each student
  sudo river hub --lessons-from week5  Hand out new or corrected notebooks
  sudo river hub --collect homework    Copy everyone's work, for river mark

Students log in with this machine's accounts. Everything goes into /opt/river-crossing, with a
jupyterhub_config.py for you to extend; RIVER_HUB_HOME overrides the place.";

/// Serve the lessons to a whole class with JupyterHub (on Linux, as root)
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port to listen on, at 127.0.0.1 [default: 8000]
    #[arg(long, value_name = "N")]
    port: Option<String>,
    /// Do all of the set-up and exit; later runs need no network
    #[arg(long)]
    prepare: bool,
    /// Hand out this folder's notebooks and puzzles; a running hub needs no restart
    #[arg(long, value_name = "FOLDER")]
    lessons_from: Option<PathBuf>,
    /// Make the accounts that this class list lacks, note their passwords beside it, and exit
    #[arg(long, value_name = "FILE", conflicts_with_all = ["port", "prepare", "lessons_from"])]
    enrol: Option<PathBuf>,
    /// Copy each student's work to FOLDER/ACCOUNT, and exit
    #[arg(long, value_name = "FOLDER")]
    #[arg(conflicts_with_all = ["port", "prepare", "lessons_from", "enrol"])]
    collect: Option<PathBuf>,
}

/// Runs the command: one of the term's jobs, or the hub until Ctrl+C.
pub fn run(args: Args, language: Language) -> Result<ExitCode, Failure> {
    let port = options::number("--port", args.port.as_deref(), language)?;
    let own_lessons = args.lessons_from.map(|dir| lessons::read(&dir, language)).transpose()?;
    let home = Home::shared(language)?;
    refuse_unfit(&home, language)?;
    #[cfg(target_os = "linux")]
    {
        // Root will run what is written here, so students may not change it even for a moment.
        nix::sys::stat::umask(nix::sys::stat::Mode::from_bits_truncate(0o022));
        if let Some(list) = args.enrol {
            return enrol::run(&list, language);
        } else if let Some(folder) = args.collect {
            return collect::run(&folder, language);
        }
    }
    serve::run(home, port, args.prepare, own_lessons, language).map(|()| ExitCode::SUCCESS)
}

fn refuse_unfit(home: &Home, language: Language) -> Result<(), Failure> {
    #[cfg(target_os = "linux")]
    let is_root = nix::unistd::geteuid().is_root();
    #[cfg(not(target_os = "linux"))]
    let is_root = false;
    if !is_root {
        return Err(Failure::Outside(say!(
            language,
            "river hub 要在 Linux 上以 root 身份运行（sudo），才能让每个学生用自己的账号。只给自己用，请运行 river lab。",
            "river hub needs Linux and root (sudo), to run each student as their own account. For yourself alone, run river lab."
        )));
    }
    if !home.dir.parent().is_some_and(home::is_public) {
        let home = home.dir.display();
        return Err(Failure::Input(say!(
            language,
            "学生进不了 {home}，请把 RIVER_HUB_HOME 设在私人文件夹之外",
            "students cannot get at {home}; set RIVER_HUB_HOME to a place outside any private folder"
        )));
    }
    Ok(())
}

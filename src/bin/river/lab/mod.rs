//! `river lab`: sets up JupyterLab and the Rust kernel, and opens the lessons in them.

mod cache;
mod home;
mod install;
pub mod notebook;
mod prerequisites;
mod process;
mod progress;
mod server;

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use river_crossing::Language;

use crate::{
    failure::{Failure, cannot_write, refuse_file},
    kit, options,
};
pub use home::Lab;

const EXAMPLES: &str = "\
Examples:
  river lab                           Open lesson 1, in ./river-lessons
  river lab --lang zh 我的课程        In Chinese, in a folder of your choice
  river lab --no-browser --port 9000  Only print the address
  river lab --prepare                 Set up now, for a room with no network

JupyterLab and the Rust kernel go into a private folder; RIVER_HOME overrides its place.";

/// Set up JupyterLab with the Rust kernel, and open the lessons
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder for the lessons; files that you have changed there are kept
    #[arg(default_value = "river-lessons")]
    dir: PathBuf,
    /// Print the address, but open no browser
    #[arg(long)]
    no_browser: bool,
    /// The port to listen on, at 127.0.0.1 [default: 8888, or else a free one]
    #[arg(long, value_name = "N")]
    port: Option<String>,
    /// Do all of the set-up and exit; later runs need no network
    #[arg(long, conflicts_with_all = ["no_browser", "port"])]
    prepare: bool,
}

/// Runs the command, until Ctrl+C unless it only prepares.
pub fn run(args: Args, language: Language) -> Result<ExitCode, Failure> {
    // Bad input is refused before minutes of set-up, not after.
    refuse_unfit(&args.dir, language)?;
    let port = options::number("--port", args.port.as_deref(), language)?;
    if port.is_some() {
        server::free_port(port, language)?;
    }

    let lab = Lab::set_up(language)?;
    unpack(&args.dir, language)?;
    let warmed = lab.warm(&args.dir);
    if args.prepare {
        warmed?;
        let dir = args.dir.display();
        let done = say!(
            language,
            "准备完毕，课程在 {dir}。此后运行 river lab 不再需要网络。",
            "Ready: the lessons are in {dir}. From now on, river lab needs no network."
        );
        eprintln!("{done}");
        return Ok(ExitCode::SUCCESS);
    }
    match warmed {
        Err(failure) if process::interrupted() => return Err(failure),
        // A student who has broken the library's source needs JupyterLab to mend it.
        Err(failure) => _ = failure.report(),
        Ok(()) => {}
    }
    server::serve(&lab, &args, port)?;
    Ok(ExitCode::SUCCESS)
}

fn refuse_unfit(dir: &Path, language: Language) -> Result<(), Failure> {
    refuse_file(dir, language)?;
    if kit::holds_another_package(dir) {
        let name = dir.display();
        return Err(Failure::Input(say!(
            language,
            "{name} 里已有另一个 Rust 项目，请为课程另选一个文件夹",
            "{name} holds another Rust project; choose a folder of its own for the lessons"
        )));
    }
    Ok(())
}

/// Unpacks the kit into `dir`, and says which files were refreshed and which were kept.
fn unpack(dir: &Path, language: Language) -> Result<(), Failure> {
    report_unpacked(kit::unpack(dir).map_err(cannot_write(dir, language))?, language);
    Ok(())
}

/// Says which files were refreshed and which were kept.
pub fn report_unpacked(report: kit::Unpacked, language: Language) {
    let refreshed = say!(language, "已更新：", "Refreshed:");
    let kept = say!(language, "你改动过，原样保留：", "Kept, since you changed them:");
    let outdated = say!(
        language,
        "你改动过，原样保留，但已有新版（给文件改个名，再运行一次即可得到新版）：",
        "Kept, since you changed them, but there is a newer version (to get it, rename yours and run again):"
    );
    for (heading, names) in
        [(refreshed, report.refreshed), (kept, report.kept), (outdated, report.outdated)]
    {
        if !names.is_empty() {
            eprintln!("{heading}\n  {}", names.join("\n  "));
        }
    }
}

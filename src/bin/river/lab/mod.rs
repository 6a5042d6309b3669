//! `river lab`: sets up JupyterLab and the Rust kernel, and opens the lessons in them.

mod abridge;
mod cache;
mod causes;
mod folder;
mod home;
pub mod hub;
mod install;
mod installed;
mod kernel;
mod library;
pub mod notebook;
mod outline;
mod prerequisites;
pub mod process;
mod progress;
mod server;
mod sharing;
mod toolchain;

use std::{
    path::{self, Path, PathBuf},
    process::ExitCode,
};

use river_crossing::{Language, Puzzle};

use crate::{
    failure::{Failure, cannot_write},
    kit, options, play,
};
pub use folder::report_unpacked;
use home::Home;
pub use installed::Lab;
pub use library::Library;
use progress::Task;

const EXAMPLES: &str = "\
Examples:
  river lab                           Open the lesson you last worked in, in ./river-lessons
  river lab --lang zh 我的课程        In Chinese, in a folder of your choice
  river lab --no-browser --port 9000  Only print the address
  river lab --prepare                 Set up now, for a room with no network
  river lab --register                Take the lessons in VS Code or your own Jupyter

JupyterLab and the Rust kernel go into a private folder; RIVER_HOME overrides its place.
RIVER_KERNEL is the path or address of an archive of the kernel, or build to compile it.";

/// Set up JupyterLab with the Rust kernel, and open the lessons
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder for the lessons; files that you have changed there are kept
    #[arg(default_value = folder::USUAL)]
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
    /// Prepare, offer the kernel to VS Code and your own Jupyter, and exit
    #[arg(long, conflicts_with_all = ["no_browser", "port"])]
    register: bool,
}

/// Runs the command, until Ctrl+C unless it only prepares. `chosen` is what `--lang` said.
pub fn run(args: Args, chosen: Option<Language>, language: Language) -> Result<ExitCode, Failure> {
    // Bad input is refused before minutes of set-up, not after.
    let dir = folder::choose(&args.dir, language)?;
    let port = options::number("--port", args.port.as_deref(), language)?;
    if port.is_some() {
        server::free_port(port, language)?;
    }

    let only_prepares = args.prepare || args.register;
    let has_browser = !only_prepares && !args.no_browser;
    let lab = Lab::set_up_in(Home::own(language)?, language, || {
        let game = Puzzle::course().in_language(language).play();
        if has_browser && play::open(&game, language).is_ok() {
            let meanwhile = say!(
                language,
                "内核要编译好一会儿。浏览器里已经打开了游戏，先试试自己渡河吧。",
                "The kernel will take a while to build. Meanwhile the game is open in your browser."
            );
            eprintln!("{meanwhile}");
        }
    })?;
    let unpacked = kit::unpack(&dir).map_err(cannot_write(&dir, language))?;
    let lesson = folder::last_lesson(&dir, &unpacked, chosen);
    report_unpacked(unpacked, language);
    match lab.warm(&dir) {
        Err(failure) if only_prepares || process::interrupted() => return Err(failure),
        // A student who has broken the library's source needs JupyterLab to mend it.
        Err(failure) => _ = failure.report(),
        Ok(()) => {}
    }
    if only_prepares {
        finish(&lab, &dir, args.register)?;
        return Ok(ExitCode::SUCCESS);
    }

    let mut command = lab.script("serve.py");
    command
        .args([path::absolute(&dir).unwrap_or(dir.clone()), lab.cache(&dir)])
        .arg(language.code())
        .arg(lesson.unwrap_or(format!("notebooks/{}/01-model.ipynb", language.code())))
        .arg(server::free_port(port, language)?.to_string());
    let dir = dir.display();
    let running = say!(
        language,
        "JupyterLab 已启动，你的作业保存在 {dir}。请不要关闭这个窗口；结束时先保存，再按 Ctrl+C。\n在浏览器中打开：",
        "JupyterLab is running, and saves your work in {dir}. Keep this window open; to stop, save and press Ctrl+C.\nOpen in a browser:"
    );
    // A missing browser is no reason to stop serving.
    let browse = |address: &str| _ = has_browser.then(|| open::that_detached(address));
    server::serve("JupyterLab", &mut command, &running, browse, |_| {}, language)?;
    Ok(ExitCode::SUCCESS)
}

/// Ends a run that only prepares, and says what comes next.
fn finish(lab: &Lab, dir: &Path, registers: bool) -> Result<(), Failure> {
    let (dir, language) = (dir.display(), lab.language);
    let done = if registers {
        let title = say!(language, "登记内核", "Registering the kernel");
        Task::start(title, language).complete(&mut lab.script_outside("register.py"))?;
        say!(
            language,
            "准备完毕。请在 VS Code 或你的 Jupyter 里打开 {dir} 中的课程，选择内核“Rust (river-crossing)”。",
            "Ready: open a lesson from {dir} in VS Code or your Jupyter, and choose the kernel \"Rust (river-crossing)\"."
        )
    } else {
        say!(
            language,
            "准备完毕，课程在 {dir}。此后运行 river lab 不再需要网络。",
            "Ready: the lessons are in {dir}. From now on, river lab needs no network."
        )
    };
    eprintln!("{done}");
    Ok(())
}

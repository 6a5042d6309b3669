//! `river hub`: sets up JupyterHub on this machine, so that a class needs only browsers.

use std::{
    env,
    path::{Path, PathBuf},
    process::ExitCode,
};

use river_crossing::Language;

use super::{
    folder,
    home::{self, Home},
    installed::Lab,
    server, sharing,
};
use crate::{
    failure::{Failure, cannot_read, cannot_write, printable},
    handout::{self, Files},
    kit, options,
};

const USUAL_PORT: u16 = 8000;
const CONFIG: &str = "jupyterhub_config.py";

const EXAMPLES: &str = "\
Examples:
  sudo river hub                               Serve the class at http://127.0.0.1:8000
  sudo river hub --prepare                     Set up now; later runs need no network
  sudo river hub --lessons-from river-lessons  Hand out your own version of the lessons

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
    /// A `river lab` folder whose notebooks and puzzles are handed out from now on
    #[arg(long, value_name = "FOLDER")]
    lessons_from: Option<PathBuf>,
}

/// Give a student the hub's lessons and print the one to open (run by the hub, as the student)
#[derive(clap::Args)]
pub struct HandOut {
    home: PathBuf,
    dir: PathBuf,
}

/// Runs the command, until Ctrl+C unless it only prepares.
pub fn run(args: Args, language: Language) -> Result<ExitCode, Failure> {
    let port = options::number("--port", args.port.as_deref(), language)?.unwrap_or(USUAL_PORT);
    let own_lessons = args.lessons_from.map(|dir| handout::read(&dir, language)).transpose()?;
    let home = Home::shared(language)?;
    refuse_unfit(&home, language)?;
    let port = if args.prepare { port } else { server::free_port(Some(port), language)? };

    // Root will run what is written here, so none of it may be open to students even for a moment.
    #[cfg(unix)]
    nix::sys::stat::umask(nix::sys::stat::Mode::from_bits_truncate(0o022));
    let lab = Lab::set_up_in(home, language, || {})?;
    stock(&lab, own_lessons)?;
    let config = lab.home.join(CONFIG);
    let config = config.display();
    if args.prepare {
        let done = say!(
            language,
            "准备完毕，设置在 {config}。此后运行 river hub 不再需要网络。",
            "Ready: the settings are in {config}. From now on, river hub needs no network."
        );
        eprintln!("{done}");
        return Ok(ExitCode::SUCCESS);
    }
    let running = say!(
        language,
        "JupyterHub 已启动，学生用这台机器的账号登录。设置在 {config}；按 Ctrl+C 停止。",
        "JupyterHub is running, and students log in with this machine's accounts. Its settings are in {config}; Ctrl+C stops it."
    );
    let mut command = lab.script("hub.py");
    command.env("RIVER_PORT", port.to_string()).env("RIVER_LANG", language.code());
    let log = |line: &str| eprintln!("{}", printable(line));
    server::serve("JupyterHub", &mut command, &running, |_| {}, log, language)?;
    Ok(ExitCode::SUCCESS)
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

/// Puts in the home all that a student's server takes from it.
fn stock(lab: &Lab, own_lessons: Option<Files>) -> Result<(), Failure> {
    let (home, language) = (&lab.home, lab.language);
    let _lock = home.claim()?;
    let (kit, lessons) = (home.join("kit"), home.join("lessons"));
    kit::unpack(&kit).map_err(cannot_write(&kit, language))?;
    if let Some(files) = own_lessons {
        folder::report_unpacked(unpack(&lessons, &files, language)?, language);
    } else if lessons.exists() {
        let lessons = lessons.display();
        let notice = say!(
            language,
            "仍然发放上次 --lessons-from 指定的课程。删掉 {lessons} 即可换回自带的。",
            "Still handing out the lessons of the last --lessons-from. Delete {lessons} to go back to the kit's."
        );
        eprintln!("{notice}");
    }
    if !home.join(CONFIG).exists() {
        home.write(CONFIG, include_str!("assets/jupyterhub_config.py"))?;
    }
    let river = env::current_exe().map_err(cannot_read(Path::new("river"), language))?;
    sharing::copy(&river, &home.join("bin/river"), language)?;
    sharing::configure_cargo(home, &kit)?;
    lab.warm(&kit)?;
    sharing::publish(home, language)
}

fn unpack(dir: &Path, files: &Files, language: Language) -> Result<kit::Unpacked, Failure> {
    let files: Vec<_> = files.iter().map(|(name, content)| (name.clone(), &content[..])).collect();
    kit::unpack_files(dir, &files, |_| false).map_err(cannot_write(dir, language))
}

impl HandOut {
    /// Runs the hidden command `river hand-out`.
    pub fn run(self, language: Language) -> Result<ExitCode, Failure> {
        let teachers = self.home.join("lessons");
        let from = if teachers.exists() { teachers } else { self.home.join("kit") };
        let files = handout::read(&from, language)?;
        let unpacked = unpack(&self.dir, &files, language)?;
        let usual = format!("notebooks/{}/", language.code());
        let notebooks =
            files.into_iter().map(|file| file.0).filter(|name| name.ends_with(".ipynb"));
        let first = notebooks.min_by_key(|name| !name.starts_with(&usual));
        println!(
            "{}",
            folder::last_lesson(&self.dir, &unpacked, None).or(first).unwrap_or_default()
        );
        Ok(ExitCode::SUCCESS)
    }
}

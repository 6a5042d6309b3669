//! Stocks the hub's home, and runs JupyterHub from it.

use std::{
    env,
    fs::{self, File},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use river_crossing::Language;

use super::lessons;
use crate::{
    failure::{Failure, cannot_read, cannot_write, printable},
    handout::Files,
    kit,
    lab::{home::Home, installed::Lab, process, server, sharing},
};

const USUAL_PORT: u16 = 8000;
const CONFIG: &str = "jupyterhub_config.py";
const SERVICE: &str = "river-hub.service";
const PROGRAM: &str = "bin/river";
/// How long a hub that was killed a moment ago may take to let go of the home.
const CLOSING_SECONDS: u64 = 15;

/// Hands out `own_lessons`, and starts the hub unless it is running or this `only_prepares`.
pub fn run(
    home: Home,
    port: Option<u16>,
    only_prepares: bool,
    own_lessons: Option<Files>,
    language: Language,
) -> Result<(), Failure> {
    let river = env::current_exe().map_err(cannot_read(Path::new("river"), language))?;
    let wants_to_start = !only_prepares && own_lessons.is_none();
    if is_running(&home, if wants_to_start { CLOSING_SECONDS } else { 0 }) {
        refuse_to_disturb(&home, &river, wants_to_start, language)?;
        if let Some(files) = own_lessons {
            return lessons::add(&home, &files, language);
        }
    }
    require_proxy(language)?;
    let port = port.unwrap_or(USUAL_PORT);
    let port = if only_prepares { port } else { server::free_port(Some(port), language)? };

    let lab = Lab::set_up_in(home, language, || {})?;
    // A hand-out is no time to change the class's language or port.
    if own_lessons.is_none() || !lab.home.join(SERVICE).exists() {
        write_service(&lab.home, port, language)?;
    }
    stock(&lab, &river)?;
    own_lessons.map_or(Ok(()), |files| lessons::add(&lab.home, &files, language))?;
    let [config, service] = [CONFIG, SERVICE].map(|name| lab.home.join(name).display().to_string());
    if only_prepares {
        let done = say!(
            language,
            "准备完毕，设置在 {config}。此后运行 river hub 不再需要网络。\n要让它一直运行，开机也自动启动：sudo systemctl enable --now {service}",
            "Ready: the settings are in {config}. From now on, river hub needs no network.\nTo keep it running, after a reboot too: sudo systemctl enable --now {service}"
        );
        eprintln!("{done}");
        return Ok(());
    }
    let running = say!(
        language,
        "JupyterHub 已启动，学生用这台机器的账号登录。设置在 {config}；按 Ctrl+C 停止。",
        "JupyterHub is running, and students log in with this machine's accounts. Its settings are in {config}; Ctrl+C stops it."
    );
    let mut command = lab.script("hub.py");
    command.env("RIVER_PORT", port.to_string()).env("RIVER_LANG", language.code());
    let log = |line: &str| eprintln!("{}", printable(line));
    server::serve("JupyterHub", &mut command, &running, |_| {}, log, language)
}

/// Whether a hub holds its lock on the home, and keeps it for so many seconds.
fn is_running(home: &Home, seconds: u64) -> bool {
    let is_locked = || File::open(home.join("state")).is_ok_and(|state| state.try_lock().is_err());
    let deadline = Instant::now() + Duration::from_secs(seconds);
    while is_locked() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(200));
    }
    is_locked()
}

/// A running hub can take lessons, but only from the release that it runs.
fn refuse_to_disturb(
    home: &Home,
    river: &Path,
    wants_to_start: bool,
    language: Language,
) -> Result<(), Failure> {
    let (its_own, home) = (home.join(PROGRAM), home.dir.display());
    if fs::read(river).ok() != fs::read(&its_own).ok() {
        let its_own = its_own.display();
        return Err(Failure::Outside(say!(
            language,
            "{home} 里正在运行的 hub 是另一个版本。要升级，请先停下它；否则请改用 {its_own}。",
            "the hub that is running from {home} is another version. To upgrade, stop it first. Otherwise use {its_own}."
        )));
    }
    if wants_to_start {
        return Err(Failure::Outside(say!(
            language,
            "{home} 里已有一个 hub 在运行",
            "another hub is running from {home}"
        )));
    }
    Ok(())
}

fn require_proxy(language: Language) -> Result<(), Failure> {
    process::on_path("configurable-http-proxy").next().map(drop).ok_or_else(|| {
        Failure::Outside(say!(
            language,
            "找不到 JupyterHub 的代理 configurable-http-proxy。Debian、Ubuntu：sudo apt install node-configurable-http-proxy",
            "JupyterHub's proxy, configurable-http-proxy, was not found. On Debian or Ubuntu: sudo apt install node-configurable-http-proxy"
        ))
    })
}

/// The systemd unit that starts the hub as this run would.
fn write_service(home: &Home, port: u16, language: Language) -> Result<(), Failure> {
    let dir = home.dir.to_string_lossy().replace('\\', r"\\").replace('"', "\\\"");
    let unit = include_str!("../assets/river-hub.service")
        .replace("{options}", &format!("--lang {} --port {port}", language.code()))
        .replace("{home}", &dir.replace('%', "%%"));
    home.write(SERVICE, unit)
}

/// Puts in the home all that a student's server takes from it.
fn stock(lab: &Lab, river: &Path) -> Result<(), Failure> {
    let (home, language) = (&lab.home, lab.language);
    let _lock = home.claim()?;
    let kit = home.join("kit");
    kit::unpack(&kit).map_err(cannot_write(&kit, language))?;
    if !home.join(CONFIG).exists() {
        home.write(CONFIG, include_str!("../assets/jupyterhub_config.py"))?;
    }
    sharing::copy(river, &home.join(PROGRAM), language)?;
    sharing::configure_cargo(home, &kit)?;
    lab.warm(&kit)?;
    sharing::publish(home, language)
}

//! The JupyterLab that `river lab` runs.

use std::{
    fs,
    io::{Read, Write},
    net::{TcpListener, TcpStream},
    path::PathBuf,
    process::Command,
    time::{Duration, SystemTime},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    common::{
        notebook::{FIRST_CELL, cell, runner, write},
        prepared_kit, printed, river, scratch, succeed,
    },
    running::{Running, eventually, first_line, is_running},
};

fn awkward_kit() -> PathBuf {
    scratch("我的 river lessons")
}

fn lab() -> Command {
    prepared_kit();
    let mut command = river();
    command.args(["lab", "--no-browser", "--port", "0"]);
    command.arg(awkward_kit());
    command
}

struct Server {
    river: Running,
    port: u16,
    token: String,
}

impl Server {
    fn start(command: &mut Command) -> Self {
        let mut river = Running::start(command);
        let address = first_line(river.0.stdout.as_mut().unwrap());
        let rest = address.strip_prefix("http://127.0.0.1:").unwrap();
        let lesson = "/lab/tree/notebooks/en/01-model.ipynb?token=";
        let (port, token) = rest.split_once(lesson).unwrap();
        let (port, token) = (port.parse().unwrap(), token.to_owned());
        Self { river, port, token }
    }

    /// The status code of the answer.
    fn ask(&self, request: &str, token: &str) -> String {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let headers = "Host: 127.0.0.1\r\nContent-Length: 0\r\n";
        write!(stream, "{request}?token={token} HTTP/1.0\r\n{headers}\r\n").unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer.split(' ').nth(1).unwrap().to_owned()
    }
}

#[test]
fn it_listens_on_loopback_with_a_token_and_leaves_the_users_jupyter_settings_alone() {
    let own = TempDir::new().unwrap();
    let config = own.path().join("jupyter_server_config.py");
    fs::write(config, "import os; os._exit(1)").unwrap();
    let mut command = lab();
    for name in ["CONFIG_DIR", "CONFIG_PATH", "DATA_DIR", "RUNTIME_DIR"] {
        command.env(format!("JUPYTER_{name}"), own.path());
    }
    let server = Server::start(command.env("JUPYTER_TOKEN", "mine"));

    let list = "GET /api/contents/src";
    assert_eq!(server.ask(list, &server.token), "200");
    assert_eq!(server.ask(list, ""), "403");
    assert_eq!(server.ask(list, "mine"), "403");
    assert_eq!(fs::read_dir(&own).unwrap().count(), 1);
    if cfg!(target_os = "linux") {
        let sockets = fs::read_to_string("/proc/net/tcp").unwrap();
        let loopback = u32::from_ne_bytes([127, 0, 0, 1]);
        let listening = format!("{loopback:08X}:{:04X} 00000000:0000 0A", server.port);
        assert!(sockets.contains(&listening));
    }
}

#[test]
fn no_process_and_no_build_folder_is_left_however_it_is_stopped() {
    for (signal, status) in
        [(Signal::SIGINT, Some(0)), (Signal::SIGTERM, Some(0)), (Signal::SIGKILL, None)]
    {
        let temporary = TempDir::new().unwrap();
        let mut server = Server::start(lab().env("TMPDIR", temporary.path()));
        assert_eq!(server.ask("POST /api/kernels", &server.token), "201");
        server.river.wait_until_it_runs("--control_file");
        let builds = || {
            let names = fs::read_dir(&temporary).unwrap().flatten();
            let names = names.map(|entry| entry.file_name().into_string().unwrap());
            names.filter(|name| name.starts_with("river")).count()
        };
        assert_eq!(builds(), 1);
        assert_eq!(server.river.stop(signal).0, status);
        assert_eq!(builds(), 0, "{signal}");
    }
}

#[test]
fn a_kernel_whose_launcher_was_killed_is_ended_and_swept_up_by_the_next() {
    let temporary = TempDir::new().unwrap();
    let server = Server::start(lab().env("TMPDIR", temporary.path()));
    assert_eq!(server.ask("POST /api/kernels", &server.token), "201");
    server.river.wait_until_it_runs("--control_file");
    let workspace = fs::read_dir(&temporary).unwrap().flatten().map(|entry| entry.path());
    let workspace = workspace.into_iter().find(|path| path.join("target").exists()).unwrap();
    let id = |word| server.river.descendants().iter().find(|(c, _)| c.contains(word)).unwrap().1;
    let (launcher, kernel) = (id("kernel.py"), id("--control_file"));

    // As a restart on Windows does. Jupyter then starts another.
    kill(Pid::from_raw(launcher.cast_signed()), Signal::SIGKILL).unwrap();
    eventually("the workspace goes", || !workspace.exists());
    assert!(!is_running(kernel));
}

#[test]
fn the_next_day_it_opens_the_lesson_that_was_saved_last() {
    let kit = scratch("the next day");
    let _ = fs::remove_dir_all(kit.join("notebooks"));
    prepared_kit();
    succeed(river().args(["lab", "--prepare"]).arg(&kit));
    for (age, lesson) in [(3, "en/04-write-it"), (2, "en/02-backtracking"), (1, "zh/06-family")] {
        let file = kit.join(format!("notebooks/{lesson}.ipynb"));
        let mut file = fs::File::options().append(true).open(file).unwrap();
        writeln!(file).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(age * 86_400)).unwrap();
    }
    let mut river = Running::start(river().args(["lab", "--no-browser", "--port=0"]).arg(&kit));
    let address = first_line(river.0.stdout.as_mut().unwrap());
    assert!(address.contains("/notebooks/en/02-backtracking.ipynb?"), "{address}");
}

#[test]
fn cells_run_with_spaces_and_chinese_in_the_kits_path_and_the_temporary_folder() {
    prepared_kit();
    succeed(river().args(["lab", "--prepare"]).arg(awkward_kit()));
    let path = awkward_kit().join("notebooks/zh/我的 笔记.ipynb");
    let cells =
        [FIRST_CELL, "let inferred = vec![Language::Zh];"].map(|code| cell(code, json!({})));
    write(&path, cells.into());
    let temporary = TempDir::with_prefix("临时 folder").unwrap();
    succeed(runner(&path).env("TMPDIR", temporary.path()));
}

#[test]
fn a_port_in_use_is_named() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let mut lab = river();
    lab.args(["lab", "--no-browser", "--port", &port]);
    let output = lab.arg(awkward_kit()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(printed(&output).contains(&format!("cannot listen on port {port}")));
}

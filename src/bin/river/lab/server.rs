//! Runs JupyterLab or JupyterHub until the user stops it.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
    process::Command,
    time::Duration,
};

use river_crossing::Language;

use super::{process::Job, progress::Tail};
use crate::failure::Failure;

const USUAL_PORT: u16 = 8888;
/// How long a server gets to shut its kernels down.
const GRACE: Duration = Duration::from_secs(60);

/// The port that was asked for, or else any that is free on loopback.
pub fn free_port(wanted: Option<u16>, language: Language) -> Result<u16, Failure> {
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr();
    let address = match wanted {
        Some(port) => bind(port),
        None => bind(USUAL_PORT).or_else(|_| bind(0)),
    };
    address.map(|address| address.port()).map_err(|error| {
        let port = wanted.unwrap_or(USUAL_PORT);
        Failure::Outside(say!(
            language,
            "无法使用端口 {port}：{error}。请用 --port 另选一个。",
            "cannot listen on port {port}: {error}. Choose another with --port."
        ))
    })
}

/// Runs the server `name` until it ends or the user stops it. Once it answers, this says `running`,
/// prints its address and hands that to `on_ready`. Each other line of its output goes to `log`.
pub fn serve(
    name: &str,
    command: &mut Command,
    running: &str,
    on_ready: impl Fn(&str),
    log: impl Fn(&str),
    language: Language,
) -> Result<(), Failure> {
    let mut tail = Tail::default();
    let ended = Job::start(command, GRACE).and_then(|mut job| {
        job.wait(|line| {
            if let Some(address) = line.strip_prefix("river-address ") {
                eprintln!("{running}");
                // A closed pipe is no reason to stop serving.
                let _ = writeln!(io::stdout(), "{address}");
                on_ready(address);
            } else {
                log(&line);
                tail.push(line);
            }
        })
    });
    match ended {
        Ok(None) => return Ok(()),
        Ok(Some(status)) if status.success() => return Ok(()),
        Ok(Some(status)) => tail.push(status.to_string()),
        Err(error) => tail.push(error.to_string()),
    }
    let output = tail.quote();
    Err(Failure::Outside(say!(
        language,
        "{name} 意外退出：\n{}",
        "{name} stopped unexpectedly:\n{}",
        output.trim_end()
    )))
}

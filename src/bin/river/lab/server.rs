//! Runs JupyterLab until the user stops it.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, TcpListener},
    time::Duration,
};

use river_crossing::Language;

use super::{Args, Lab, process::Job, progress::Tail};
use crate::failure::Failure;

const USUAL_PORT: u16 = 8888;
/// How long JupyterLab gets to shut its kernels down.
const GRACE: Duration = Duration::from_secs(20);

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
            "无法使用端口 {port}：{error}。请用 --port 另选一个，或者不加 --port。",
            "cannot listen on port {port}: {error}. Choose another with --port, or leave --port out."
        ))
    })
}

/// Prints the address of lesson 1 once it answers, and returns when JupyterLab has ended.
pub fn serve(lab: &Lab, args: &Args, port: Option<u16>) -> Result<(), Failure> {
    let language = lab.language;
    let mut command = lab.script("serve.py", &args.dir);
    command
        .arg(std::path::absolute(&args.dir).unwrap_or_else(|_| args.dir.clone()))
        .arg(language.code())
        .arg(free_port(port, language)?.to_string());

    let mut tail = Tail::default();
    let ended = Job::start(&mut command, GRACE).and_then(|mut job| {
        job.wait(|line| match line.strip_prefix("river-address ") {
            Some(address) => announce(address, args, language),
            None => tail.push(line),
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
        "JupyterLab 意外退出：\n{}",
        "JupyterLab stopped unexpectedly:\n{}",
        output.trim_end()
    )))
}

fn announce(address: &str, args: &Args, language: Language) {
    let dir = args.dir.display();
    let running = say!(
        language,
        "JupyterLab 已启动，你的作业保存在 {dir}。请不要关闭这个窗口；结束时先保存，再按 Ctrl+C。\n在浏览器中打开：",
        "JupyterLab is running, and saves your work in {dir}. Keep this window open; to stop, save and press Ctrl+C.\nOpen in a browser:"
    );
    eprintln!("{running}");
    // Neither a closed pipe nor a missing browser is a reason to stop serving.
    let _ = writeln!(io::stdout(), "{address}");
    if !args.no_browser {
        let _ = open::that_detached(address);
    }
}

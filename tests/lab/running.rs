//! A `river` in the background, and the processes under it.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

use crate::common::succeed;

pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        command.stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(command.spawn().unwrap())
    }

    /// The command lines and ids of all that it has started, directly or not.
    pub fn descendants(&self) -> Vec<(String, u32)> {
        let all = processes();
        let mut found = vec![(String::new(), self.0.id())];
        let mut next = 0;
        while let Some(&(_, parent)) = found.get(next) {
            let children = all.iter().filter(|process| process.parent == parent);
            found.extend(children.map(|child| (child.command.clone(), child.id)));
            next += 1;
        }
        found.split_off(1)
    }

    pub fn wait_until_it_runs(&self, word: &str) {
        let runs = || self.descendants().iter().any(|(c, _)| c.contains(word));
        eventually(&format!("{word} starts"), runs);
    }

    /// Signals `river` alone, sees that nothing is left, and gives its status and last words.
    pub fn stop(&mut self, signal: Signal) -> (Option<i32>, String) {
        let started = self.descendants();
        self.signal(signal);
        let status = self.0.wait().unwrap();
        let is_ours = |process: &Process| started.iter().any(|(_, id)| *id == process.id);
        eventually(&format!("{signal} ends {started:?}"), || !processes().iter().any(is_ours));
        let mut errors = String::new();
        let stderr = self.0.stderr.as_mut().unwrap();
        stderr.read_to_string(&mut errors).unwrap();
        (status.code(), errors)
    }

    fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.0.id().cast_signed()), signal).unwrap();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.0.try_wait().unwrap().is_none() {
            self.signal(Signal::SIGTERM);
            self.0.wait().unwrap();
        }
    }
}

pub fn first_line(stream: impl Read) -> String {
    let line = BufReader::new(stream).lines().next();
    line.expect("river ended in silence").unwrap()
}

pub fn is_running(id: u32) -> bool {
    processes().iter().any(|process| process.id == id)
}

struct Process {
    id: u32,
    parent: u32,
    command: String,
}

fn processes() -> Vec<Process> {
    let table = succeed(Command::new("ps").args(["-Aww", "-o", "pid=,ppid=,stat=,args="]));
    let parse = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
        [id, parent, state, ref command @ ..] if !state.starts_with('Z') => Some(Process {
            id: id.parse().ok()?,
            parent: parent.parse().ok()?,
            command: command.join(" "),
        }),
        _ => None,
    };
    table.lines().filter_map(parse).collect()
}

#[track_caller]
pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(120);
    while !holds() {
        assert!(Instant::now() < deadline, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(200));
    }
}

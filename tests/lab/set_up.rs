//! Setting up on machines that lack something, played by a `PATH` of stand-in programs.

use std::{fs, process::Command};

use nix::sys::signal::Signal;
use tempfile::TempDir;

use crate::{
    common::{printed, river, succeed},
    running::{Running, first_line},
};

const CARGO: (&str, &str) = ("cargo", "echo cargo");
const RUSTC: (&str, &str) = ("rustc", "echo rustc 1.100.0");
const PYTHON: (&str, &str) = ("python3", "echo Python 3.12.1");

struct Machine(TempDir);

impl Machine {
    fn with(programs: &[(&str, &str)]) -> Self {
        let machine = Self(TempDir::new().unwrap());
        programs.iter().for_each(|&program| machine.add(program));
        machine
    }

    fn add(&self, (name, script): (&str, &str)) {
        let draft = self.0.path().join("draft");
        fs::write(&draft, format!("#!/bin/sh\n{script}\n")).unwrap();
        // A program written by this process could still be open in another test's fork.
        let program = self.0.path().join(name);
        succeed(Command::new("install").arg(draft).arg(program));
    }

    fn lab(&self) -> Command {
        self.river(&["lab", "--prepare"])
    }

    fn river(&self, arguments: &[&str]) -> Command {
        let mut command = river();
        command
            .args(arguments)
            .current_dir(&self.0)
            .env("PATH", self.0.path())
            .env("RIVER_HOME", "my 实验室");
        command
    }

    fn complaint(&self) -> String {
        let output = self.lab().output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{}", printed(&output));
        assert!(output.stdout.is_empty());
        printed(&output)
    }
}

#[test]
fn each_missing_prerequisite_gets_one_message_that_says_what_to_install() {
    let no_linker = "case $1 in --*) echo rustc 1.100.0;; *) echo no cc >&2; exit 1;; esac";
    let no_venv = "test $1 = --version && echo Python 3.12.1";
    let stub = "echo Python was not found, see the Store; exit 49";
    for (program, cause, remedy) in [
        (("rustc", "exit 1"), "Rust (rustc and", "rustup.rs"),
        (("cargo", "exit 1"), "Rust (rustc and", "rustup.rs"),
        (("rustc", "echo rustc 1.94.1"), "1.94.1", "rustup update"),
        (("rustc", no_linker), "linker (no cc)", "install"),
        (("python3", stub), "Python was not found: 3.11", "Install"),
        (("python3", "echo Python 3.9.6"), "3.9.6 is too", "Install"),
        (("python3", no_venv), "lacks its venv", "Install"),
    ] {
        let message = Machine::with(&[CARGO, RUSTC, PYTHON, program]).complaint();
        assert!(message.contains(cause), "{message}");
        assert!(message.contains(remedy), "{message}");
        assert_eq!(message.lines().count(), 1, "{message}");
    }
}

#[test]
fn all_that_is_missing_is_named_at_once() {
    let message = Machine::with(&[]).complaint();
    let lines: Vec<_> = message.lines().collect();
    assert!(lines[0].starts_with("river: Rust "), "{message}");
    assert!(lines[1].starts_with("river: Python "), "{message}");
}

#[test]
fn a_home_that_holds_other_files_is_refused_and_left_as_it_is() {
    let machine = Machine::with(&[CARGO, RUSTC, PYTHON]);
    let files = || fs::read_dir(&machine.0).unwrap().count();
    let before = files();
    let output = machine.lab().env("RIVER_HOME", ".").output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(printed(&output).contains("holds other files"));
    assert_eq!(files(), before);
}

#[test]
fn a_newer_python_is_found_behind_an_old_one_and_its_failure_is_quoted() {
    let old = ("python3", "echo Python 3.9.6");
    let new = "test \"$3\" = venv && echo disk full && exit 1; echo Python 3.13.0";
    let message = Machine::with(&[CARGO, RUSTC, old, ("python3.13", new)]).complaint();
    let expected = "this step failed: Installing JupyterLab\n  | disk full\n";
    assert!(message.contains(expected), "{message}");
}

#[test]
fn slides_do_not_wait_for_the_kernel() {
    let cargo = ("cargo", "test $1 = --version && echo cargo");
    // It plays venv and pip, each of which is given its folder last.
    let python = r#"PATH=/bin:/usr/bin; for dir; do :; done
        case "$*" in
        *venv*) mkdir -p "$dir/bin"; cp "$0" "$dir/bin/python";;
        *--target*) for file in LICENSE dist/reveal.css dist/reveal.js \
                plugin/highlight/highlight.js plugin/notes/notes.js; do
            file=$dir/sphinx_revealjs/_static/revealjs/$file; mkdir -p "${file%/*}"; : >"$file"
        done;;
        *) echo Python 3.12.1;;
        esac"#;
    let machine = Machine::with(&[cargo, RUSTC, ("python3", python)]);
    succeed(&mut machine.river(&["export", "class", "--only", "slides"]));
    assert!(machine.0.path().join("class/teacher/en/slides/1-model.html").exists());
    assert!(machine.complaint().contains("this step failed: Fetching the lessons' crates"));
}

#[test]
fn a_second_set_up_waits_for_the_first_and_takes_over_when_that_is_interrupted() {
    let slow = "test \"$3\" = venv && /bin/sleep 600; echo Python 3.12.1";
    let machine = Machine::with(&[CARGO, RUSTC, ("python3", slow)]);
    let mut first = Running::start(&mut machine.lab());
    first.wait_until_it_runs("sleep");

    let mut second = Running::start(&mut machine.lab());
    let waiting = first_line(second.0.stderr.as_mut().unwrap());
    assert!(waiting.starts_with("Waiting for another river"));
    assert_eq!(second.descendants(), []);

    let (status, message) = first.stop(Signal::SIGINT);
    assert_eq!(status, Some(1));
    assert!(message.contains("again to resume"), "{message}");
    second.wait_until_it_runs("sleep");
    assert_eq!(second.stop(Signal::SIGTERM).0, Some(1));
}

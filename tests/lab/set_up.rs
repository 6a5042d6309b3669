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
            .env("RIVER_HOME", "my 实验室")
            .env("RIVER_KERNEL", "build")
            .env("HOME", self.0.path())
            .env_remove("XDG_CACHE_HOME")
            .env_remove("SUDO_USER");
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
    let msys = "test $1 = --version && echo Python 3.12.1 || echo mingw_x86_64 /ucrt64/bin/python3";
    let blocked =
        "echo 'An Application Control policy has blocked this file. (os error 4551)' >&2; exit 1";
    let gnu = "test $1 = --version && echo rustc 1.100.0 || echo rustlib/x86_64-pc-windows-gnu/lib";
    let old = [("old-rustc", "echo rustc 1.80.0"), ("old-cargo", "echo cargo")];
    for (program, cause, remedy) in [
        (("rustc", "exit 1"), "Rust (rustc and", "rustup.rs"),
        (("cargo", "exit 1"), "Rust (rustc and", "rustup.rs"),
        (("rustc", "echo rustc 1.94.1"), "1.94.1", "rustup update"),
        (("rustc", no_linker), "linker (no cc)", "install"),
        (("python3", stub), "Python was not found: 3.11", "Install"),
        (("python3", "echo Python 3.9.6"), "3.9.6 is too", "Install"),
        (("python3", no_venv), "lacks its venv", "Install"),
        (("python3", msys), "MSYS2's", "Install"),
        (("cargo", blocked), "Smart App Control", "class server"),
        (("rustc", gnu), "no dlltool", "class server"),
        // The kernel would take rustup's, however new the one on PATH is.
        (("rustup", "echo ${0%/*}/old-$2"), "1.80.0 is too old", "rustup update"),
    ] {
        let message = Machine::with(&[CARGO, RUSTC, PYTHON, old[0], old[1], program]).complaint();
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

/// A Python that does all that it is asked at once, except to download.
const OFFLINE_PYTHON: (&str, &str) = (
    "python3",
    r#"PATH=/bin:/usr/bin; for dir; do :; done
    case "$*" in
    *venv*) mkdir -p "$dir/bin"; cp "$0" "$dir/bin/python";;
    *download.py*) echo cannot reach "$6"; exit 1;;
    *) echo Python 3.12.1;;
    esac"#,
);

#[test]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn when_the_makers_kernel_cannot_be_had_the_game_opens_and_the_build_begins() {
    let cargo = ("cargo", "test $1 != install || { echo the build began; exit 1; }");
    let browser = ("xdg-open", "/bin/cp \"$1\" ${0%/*}/opened");
    for (flag, opens) in [("--prepare", false), ("--no-browser", false), ("--port=0", true)] {
        let machine = Machine::with(&[cargo, RUSTC, OFFLINE_PYTHON, browser]);
        // Empty counts as not set. Only the stand-in Python could go to the network.
        let output = machine.river(&["lab", flag]).env("RIVER_KERNEL", "").output().unwrap();
        let message = printed(&output);
        assert!(message.contains("cannot reach https://github.com/evcxr/"), "{message}");
        assert!(message.contains("the build began"), "{message}");
        assert_eq!(message.contains("the game is open"), opens, "{message}");
        let page = || fs::read_to_string(machine.0.path().join("opened")).unwrap_or_default();
        crate::running::eventually("the game opens", || page().contains("</html>") == opens);
    }
}

#[test]
fn a_library_that_does_not_compile_is_blamed_on_an_edit_only_if_there_is_one_and_room() {
    let python =
        OFFLINE_PYTHON.1.replace("*download.py*) echo cannot reach", "*warm.py*) echo $ERROR");
    let machine = Machine::with(&[CARGO, RUSTC, ("python3", &python)]);
    let complaint = |error| printed(&machine.lab().env("ERROR", error).output().unwrap());
    assert!(!complaint("the kernel died").contains("You changed"));
    fs::write(machine.0.path().join("river-lessons/src/lib.rs"), "mine").unwrap();
    assert!(complaint("expected an item").contains("You changed src/lib.rs."));
    let full = complaint("No space left on device");
    assert!(full.contains("A disk is full") && !full.contains("You changed"), "{full}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_game_needs_neither_python_nor_rust() {
    let machine = Machine::with(&[]);
    let page = succeed(&mut machine.river(&["play", "family", "--no-browser"]));
    assert_eq!(page.trim_end(), river_crossing::Puzzle::family().play().to_page().trim_end());
    let crowd = machine.river(&["play", "--humans=30", "--no-browser"]).output().unwrap();
    assert_eq!((crowd.status.code(), crowd.stdout.len()), (Some(2), 0));
    let no_browser = machine.river(&["play"]).output().unwrap();
    assert_eq!(no_browser.status.code(), Some(1));
    assert!(printed(&no_browser).contains("Open this file yourself"));

    machine.add(("xdg-open", ""));
    let file = succeed(&mut machine.river(&["play", "family"]));
    assert_eq!(fs::read_to_string(file.trim_end()).unwrap().trim_end(), page.trim_end());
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

//! What the integration tests share. Each test crate uses only a part of it.
#![allow(dead_code)]

pub mod browser;
pub mod notebook;

use std::{
    path::{Path, PathBuf},
    process::{Command, Output},
};

/// The root of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// A place under `target/` that lasts from one run of the tests to the next.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The `river` command, speaking English.
pub fn river() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_river"));
    command.args(["--lang", "en"]);
    command
}

/// All that a command printed.
pub fn printed(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

/// Runs a command that must succeed, and gives all that it printed.
#[track_caller]
pub fn succeed(command: &mut Command) -> String {
    let output = command.output().unwrap();
    let text = printed(&output);
    assert!(output.status.success(), "{command:?} failed:\n{text}");
    text
}

/// Sets up the lab if need be, and gives a kit unpacked under `target/`. A first set-up takes
/// minutes, so its progress goes straight to the terminal.
pub fn prepared_kit() -> PathBuf {
    static ONCE: std::sync::Once = std::sync::Once::new();
    let kit = scratch("kit");
    ONCE.call_once(|| {
        let status = river().args(["lab", "--prepare"]).arg(&kit).status();
        assert!(status.unwrap().success(), "the lab could not be set up");
    });
    kit
}

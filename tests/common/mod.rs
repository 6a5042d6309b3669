//! What the integration tests share. Each test crate uses only a part of it.
#![allow(dead_code)]

pub mod browser;
pub mod class;
pub mod notebook;

use std::{
    env,
    io::{self, Write},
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

/// The `river` command, speaking English. It never downloads the makers' kernel.
pub fn river() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_river"));
    let kernel = env::var_os("RIVER_KERNEL").filter(|value| !value.is_empty());
    command.args(["--lang", "en"]).env("RIVER_KERNEL", kernel.unwrap_or("build".into()));
    // Cargo puts the toolchain's libraries there, which an installed river has to find for itself.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

/// The lab's home, once [`prepared_kit`] has set it up.
pub fn home() -> PathBuf {
    prepared_kit();
    let given = env::var_os("RIVER_HOME").map(PathBuf::from);
    given.unwrap_or_else(|| dirs::data_local_dir().unwrap().join("river-crossing"))
}

/// The lab's own Python.
pub fn lab_python() -> Command {
    let program = if cfg!(windows) { "python/Scripts/python.exe" } else { "python/bin/python" };
    Command::new(home().join(program))
}

/// Whether the user has agreed to Unix accounts being made and removed. If not, this says so.
pub fn may_make_accounts(what: &str) -> bool {
    let agreed = env::var("RIVER_MAKE_ACCOUNTS").is_ok_and(|value| value == "yes");
    if !agreed {
        let reason = "it makes Unix accounts, so it needs root and RIVER_MAKE_ACCOUNTS=yes";
        // Unlike `eprintln!`, this gets past the test harness's capture.
        let _ = writeln!(io::stderr(), "SKIPPED {what}: {reason}");
    }
    agreed
}

/// The data that a widget's script reads.
pub fn widget_data(widget: &impl river_crossing::Show) -> serde_json::Value {
    let html = widget.to_html();
    let (_, rest) = html.split_once(r#"<script type="application/json""#).unwrap();
    let (_, rest) = rest.split_once('>').unwrap();
    let (parcel, _) = rest.split_once("</script>").unwrap();
    serde_json::from_str::<serde_json::Value>(parcel).unwrap()["data"].take()
}

/// The first block of code in this `language` on a page of the manual.
pub fn code_block<'a>(page: &'a str, language: &str) -> &'a str {
    let (_, rest) = page.split_once(&format!("```{language}\n")).unwrap();
    rest.split_once("```").unwrap().0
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

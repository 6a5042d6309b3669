//! Why a command stopped, and the exit status that tells a script.

use std::{io, path::Path, process::ExitCode};

use river_crossing::Language;

/// The exit statuses for wrong input, and for a limit that was reached.
pub const BAD_INPUT: u8 = 2;
pub const LIMIT: u8 = 3;

/// A message in the user's language that names the cause.
#[derive(Debug)]
pub enum Failure {
    /// Something outside failed: set-up, disk.
    Outside(String),
    /// The user's input is wrong.
    Input(String),
}

impl Failure {
    /// Prints the message and gives the exit status.
    pub fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Outside(message) => (1, message),
            Self::Input(message) => (BAD_INPUT, message),
        };
        eprintln!("river: {message}");
        ExitCode::from(status)
    }
}

/// Words a disk error in reading `path`.
pub fn cannot_read(path: &Path, language: Language) -> impl Fn(io::Error) -> Failure {
    move |error| {
        let path = path.display();
        Failure::Outside(say!(language, "无法读取 {path}：{error}", "cannot read {path}: {error}"))
    }
}

/// Words a disk error in writing to `path`.
pub fn cannot_write(path: &Path, language: Language) -> impl Fn(io::Error) -> Failure {
    move |error| {
        let path = path.display();
        Failure::Outside(say!(
            language,
            "无法写入 {path}：{error}",
            "cannot write to {path}: {error}"
        ))
    }
}

/// Fails if something other than a folder stands at `dir`.
pub fn refuse_file(dir: &Path, language: Language) -> Result<(), Failure> {
    if dir.exists() && !dir.is_dir() {
        let name = dir.display();
        return Err(Failure::Input(say!(
            language,
            "{name} 是文件，不是文件夹",
            "{name} is a file, not a folder"
        )));
    }
    Ok(())
}

/// Text from outside, without the characters that would steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

//! Why a command stopped, and the exit status that tells a script.

use std::process::ExitCode;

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
            Self::Input(message) => (2, message),
        };
        eprintln!("river: {message}");
        ExitCode::from(status)
    }
}

/// Text from outside, without the characters that would steer a terminal.
pub fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

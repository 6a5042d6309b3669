//! What `river check` and `river watch` share: a program's output comes in, and a result goes out.

use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::Path,
};

use clap::ValueEnum;
use river_crossing::Language;

use crate::{
    failure::{Failure, printable},
    output::Output,
};

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Html,
}

/// Words a failure to read the input of this `name`.
pub fn unreadable(name: &str, language: Language) -> impl Fn(io::Error) -> Failure {
    move |error| {
        Failure::Input(say!(language, "无法读取 {name}：{error}", "cannot read {name}: {error}"))
    }
}

/// The name and the bytes of `file`, or else of standard input, which may not be the `output`.
pub fn open(
    file: Option<&Path>,
    command: &str,
    output: &Output,
    language: Language,
) -> Result<(String, Box<dyn Read>), Failure> {
    if let Some(file) = file.filter(|&file| file != "-") {
        output.spare(file, language)?;
        let name = printable(&file.to_string_lossy());
        let opened = File::open(file).map_err(unreadable(&name, language))?;
        return Ok((name, Box::new(opened)));
    }
    output.spare_stdin(language)?;
    if io::stdin().is_terminal() {
        let invitation = say!(
            language,
            "请粘贴程序的输出，再按 Ctrl+D（Windows 上是 Ctrl+Z 和回车）。也可以直接运行 ./a.out | river {command}。",
            "Paste your program's output, then press Ctrl+D (on Windows, Ctrl+Z and Enter). Or run ./a.out | river {command}."
        );
        eprintln!("{invitation}");
    }
    Ok(("stdin".to_owned(), Box::new(io::stdin())))
}

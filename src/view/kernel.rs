//! What a notebook's cell can learn about the Rust kernel that runs it.
//!
//! The lab starts the kernel behind a relay, `lab/assets/relay/`. That leaves the text of the cells
//! in the kernel's folder, shows a report that is left there, and acts on a [`Signal`]. A lessons'
//! folder may be older than the relay, or have none, so neither side relies on the other.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs};

use serde_json::json;

use super::Show;
use crate::Language;

/// The file into which the kernel gathers a notebook's code, as `file!()` names it there.
pub const SOURCE: &str = "src/lib.rs";

/// Whether this process is the one in which the kernel runs cells. A program that a cell starts
/// inherits the variable, but has another name.
pub fn is_running() -> bool {
    let is_kernel = |program: PathBuf| {
        program.file_name().is_some_and(|name| name.to_string_lossy().starts_with("evcxr"))
    };
    env::var_os("EVCXR_IS_RUNTIME").is_some() && env::current_exe().is_ok_and(is_kernel)
}

/// Every function and constant defined so far, as typed, and then the cell that is running.
pub fn source() -> Option<String> {
    is_running().then_some(())?;
    // The lab names the kernel's folder. Under another Jupyter, Linux lists the cell's library,
    // which lies inside it, and on Windows a folder inside it heads the PATH.
    let maps = fs::read_to_string("/proc/self/maps").unwrap_or_default();
    let mapped = maps.lines().filter(|line| line.contains("libcode_"));
    let search_path = env::var_os("PATH").unwrap_or_default();
    let mut clues = (env::var_os("EVCXR_TMPDIR").map(PathBuf::from).into_iter())
        .chain(mapped.filter_map(|line| Some(line[line.find('/')?..].into())))
        .chain(env::split_paths(&search_path).take(1));
    let read = |folder: &Path| {
        fs::read_to_string(folder.join(SOURCE)).ok().filter(|code| code.contains("run_user_code_"))
    };
    clues.find_map(|clue| clue.ancestors().find_map(read))
}

/// What the relay is to do with the lines that follow on the same stream.
#[derive(Clone, Copy)]
pub enum Signal {
    /// Drop them.
    Hush,
    /// Show them again.
    Hear,
    /// Show only the first few.
    Sample,
}

impl fmt::Display for Signal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = match self {
            Self::Hush => "hush",
            Self::Hear => "hear",
            Self::Sample => "sample",
        };
        write!(f, "\x1eriver {word}")
    }
}

fn relay_file(name: &str) -> Option<PathBuf> {
    Some(Path::new(&env::var_os("EVCXR_TMPDIR").filter(|_| is_running())?).join(name))
}

/// Under the relay, the cells from which the kernel's functions come, the latest first.
pub fn cells() -> Option<Vec<String>> {
    serde_json::from_slice(&fs::read(relay_file("cells.json")?).ok()?).ok()
}

/// Has the relay show `report` as the cell's value, once this process has ended.
pub fn leave_last_words(report: &impl Show) {
    let value = json!({ "text/html": report.to_html(), "text/plain": report.to_string() });
    // Without them the student still sees that the process has ended.
    _ = relay_file("last-words.json").map(|file| fs::write(file, value.to_string()));
}

/// The one language that the notebook's code names, or else that of the lessons' folder it is in.
pub fn language() -> Option<Language> {
    let source = source()?;
    let only = |fits: &dyn Fn(Language) -> bool| match (fits(Language::Zh), fits(Language::En)) {
        (true, false) => Some(Language::Zh),
        (false, true) => Some(Language::En),
        _ => None,
    };
    only(&|language| source.contains(&format!("Language::{language:?}"))).or_else(|| {
        only(&|language| env::current_dir().is_ok_and(|at| at.ends_with(language.code())))
    })
}

//! What a notebook's cell can learn about the Rust kernel that runs it.

use std::path::{Path, PathBuf};
use std::{env, fs};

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

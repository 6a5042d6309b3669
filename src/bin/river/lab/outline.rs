//! The part of the standard library's source from which a kernel infers types.
//!
//! Each kernel parses and keeps all the source that it is shown. Most of `rust-src` is processor
//! intrinsics, tests and examples in comments, none of which gives a `let` its type.

use std::{fs, io, path::Path};

use itertools::Itertools;
use river_crossing::Language;
use walkdir::WalkDir;

use super::{
    home::Home,
    process,
    progress::Task,
    toolchain::{Toolchain, rustup},
};
use crate::failure::{Failure, cannot_write};

const CRATES: [&str; 3] = ["core/src", "alloc/src", "std/src"];

/// The part of the home that holds this toolchain's outline.
pub fn folder(toolchain: &Toolchain) -> String {
    format!("std-{}", toolchain.digest())
}

/// Whether the outline has anything in it.
pub fn is_whole(home: &Home, toolchain: &Toolchain) -> bool {
    home.is_stamped(&folder(toolchain), "whole")
}

/// Makes the outline. Without any source it is empty, which keeps kernels from asking rustup, and
/// so the network, in every notebook.
pub fn make(home: &Home, toolchain: &Toolchain, language: Language) -> Result<(), Failure> {
    let part = folder(toolchain);
    if is_whole(home, toolchain) {
        return Ok(());
    }
    // Asked for once for each toolchain: some have none to give, and later runs stay offline.
    if toolchain.source().is_none() && !home.is_stamped(&part, "empty") {
        let title = say!(language, "下载标准库源码", "Fetching the standard library's source");
        let advice = say!(language, "先跳过这一步。", "Going on without it.");
        let mut add = rustup();
        add.args(["component", "add", "rust-src"]);
        match Task::start(title, language).with_advice(advice).complete(&mut add) {
            Err(failure) if process::interrupted() => return Err(failure),
            Err(failure) => _ = failure.report(),
            Ok(()) => {}
        }
    }
    let (outline, source) = (home.join(&part), toolchain.source());
    fs::create_dir_all(outline.join("core"))
        .and_then(|()| source.as_ref().map_or(Ok(()), |source| copy(source, &outline)))
        .map_err(cannot_write(&outline, language))?;
    home.stamp(&part, if source.is_some() { "whole" } else { "empty" })
}

fn copy(source: &Path, outline: &Path) -> io::Result<()> {
    for entry in CRATES.iter().flat_map(|name| WalkDir::new(source.join(name))).flatten() {
        let target = outline.join(entry.path().strip_prefix(source).map_err(io::Error::other)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(target)?;
        } else if target.extension().is_some_and(|ending| ending == "rs") {
            fs::write(target, abridge(&fs::read_to_string(entry.path())?))?;
        }
    }
    Ok(())
}

/// Keeps the first paragraph of each doc comment, for Shift+Tab to show.
fn abridge(code: &str) -> String {
    let mut is_past_summary = false;
    code.lines()
        .filter(|line| {
            let doc = line.trim_start().strip_prefix("///");
            is_past_summary = doc.is_some_and(|text| is_past_summary || text.is_empty());
            !is_past_summary
        })
        .join("\n")
}

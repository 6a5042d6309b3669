//! The source from which a kernel infers types: outlines of `std`, and of the crates in `tools`.
//!
//! Each kernel parses and keeps all the source that it is shown, at about fifty times its size.

use std::{fs, io, path::Path};

use river_crossing::Language;
use serde_json::Value;
use walkdir::WalkDir;

use super::{
    abridge::abridge,
    home::Home,
    process,
    progress::Task,
    toolchain::{Toolchain, rustup},
};
use crate::{
    failure::{Failure, cannot_write},
    ipynb, kit,
};

/// The part of `rust-src` that outlines are made from.
pub const CRATES: [&str; 3] = ["core/src", "alloc/src", "std/src"];
/// Large parts of those that nothing public leads to, and the exceptions: `thread_local!`.
const UNSEEN: [&str; 6] = [
    "core/src/intrinsics/mir.rs",
    "core/src/intrinsics/simd.rs",
    "core/src/num/dec2flt/table.rs",
    "core/src/num/flt2dec",
    "core/src/unicode/unicode_data.rs",
    "std/src/sys",
];
const SEEN: [&str; 2] = ["std/src/sys/mod.rs", "std/src/sys/thread_local"];
/// The crates whose types a notebook gets from `tools`. It can name none of the library's others.
const TOOLS: [&str; 8] = [
    "either",
    "itertools",
    "plotters",
    "plotters-backend",
    "plotters-svg",
    "serde",
    "serde_core",
    "serde_json",
];

/// The part of the home that holds this toolchain's outline, as this release cuts it.
pub fn folder(toolchain: &Toolchain) -> String {
    let method = kit::digest([include_str!("outline.rs"), include_str!("abridge.rs")].concat());
    format!("std-{}-{}", toolchain.digest(), &method[..4])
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
    // A hub's copy of Rust may have no source, but then the home has one that is nearly whole.
    let older = home.join(format!("std-{}", toolchain.digest()));
    let source = || toolchain.source().or(older.join(CRATES[0]).exists().then(|| older.clone()));
    // Asked for once for each toolchain: some have none to give, and later runs stay offline.
    if source().is_none() && !home.is_stamped(&part, "empty") {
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
    let (outline, source) = (home.join(&part), source());
    fs::create_dir_all(outline.join("core"))
        .and_then(|()| source.as_ref().map_or(Ok(()), |source| copy(source, &CRATES, &outline)))
        .map_err(cannot_write(&outline, language))?;
    home.stamp(&part, if source.is_some() { "whole" } else { "empty" })
}

/// The part of the home that holds the outlines of [`TOOLS`], each under its name and version.
pub fn tools_folder(toolchain: &Toolchain) -> String {
    format!("{}/crates", folder(toolchain))
}

/// Makes those outlines in `dir`, from what `cargo metadata` says of the library. Without
/// them, a kernel reads every crate in full.
pub fn make_tools(metadata: &str, dir: &Path) -> io::Result<()> {
    let metadata: Value = serde_json::from_str(metadata).unwrap_or_default();
    for package in ipynb::list(&metadata["packages"]) {
        let [name, version, manifest] =
            ["name", "version", "manifest_path"].map(|key| ipynb::text(&package[key]));
        if TOOLS.contains(&name.as_str()) {
            let source = Path::new(&manifest).with_file_name("");
            copy(&source, &["src"], &dir.join(format!("{name}-{version}")))?;
        }
    }
    Ok(())
}

fn copy(source: &Path, parts: &[&str], outline: &Path) -> io::Result<()> {
    for entry in parts.iter().flat_map(|name| WalkDir::new(source.join(name))).flatten() {
        let name = entry.path().strip_prefix(source).map_err(io::Error::other)?;
        let is_in = |parts: &[&str]| parts.iter().any(|part| name.starts_with(part));
        let is_unseen = is_in(&UNSEEN) && !is_in(&SEEN);
        if name.extension().is_some_and(|ending| ending == "rs") && !is_unseen {
            kit::write(&outline.join(name), abridge(&fs::read_to_string(entry.path())?))?;
        }
    }
    Ok(())
}

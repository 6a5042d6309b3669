//! Copies into a hub's home what the teacher keeps in a private one, for students to read only.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use itertools::Itertools;
use river_crossing::Language;
use walkdir::WalkDir;

use super::{
    home::{self, Home},
    outline, process,
    progress::Task,
    toolchain::{SOURCE, Toolchain},
};
use crate::failure::{Failure, cannot_write};

/// The part of the home that is the hub's alone: its database and its secret.
const PRIVATE: &str = "state";

/// A toolchain that students can run: a copy of this one, unless it came with the system.
pub fn toolchain(home: &Home, own: Toolchain, language: Language) -> Result<Toolchain, Failure> {
    let root = home.join("rust");
    let is_the_systems = own.sysroot == Path::new("/usr") && home::is_public(&own.cargo);
    if is_the_systems || own.rustc.starts_with(&root) {
        return Ok(own);
    }
    let task =
        Task::start(say!(language, "为学生复制 Rust", "Copying Rust for students"), language);
    let _ = fs::remove_dir_all(&root);
    // The compiler's shared objects; then the host's `std` and its linker.
    let host = own.libraries.parent().unwrap_or(&own.libraries);
    let libraries = files(WalkDir::new(own.sysroot.join("lib")).max_depth(1));
    for file in libraries.chain(files(WalkDir::new(host))).chain([own.sysroot.join("bin/rustc")]) {
        copy(&file, &root.join(file.strip_prefix(&own.sysroot).unwrap_or(&file)), language)?;
    }
    // For the next release to make its own outline from.
    for (source, part) in own.source().iter().cartesian_product(outline::CRATES) {
        for file in files(WalkDir::new(source.join(part))) {
            let name = file.strip_prefix(source).unwrap_or(&file);
            copy(&file, &root.join(SOURCE).join(name), language)?;
        }
    }
    copy(&own.cargo, &root.join("bin/cargo"), language)?;
    let copied =
        Toolchain::of(root.join("bin/rustc"), root.join("bin/cargo")).map_err(|error| {
            Failure::Outside(say!(
                language,
                "复制出来的 Rust 无法运行（{error}）。请改用 rustup 安装的 Rust。",
                "the copy of Rust does not run ({error}). Use a Rust that rustup installed."
            ))
        })?;
    home.stamp("rust", "copied")?;
    task.finish();
    Ok(copied)
}

fn files(walk: WalkDir) -> impl Iterator<Item = PathBuf> {
    walk.into_iter().flatten().map(walkdir::DirEntry::into_path).filter(|path| path.is_file())
}

/// Copies a file with its permissions, even over a program that is running.
pub fn copy(from: &Path, to: &Path, language: Language) -> Result<(), Failure> {
    let draft = to.with_file_name(".river-draft");
    to.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::copy(from, &draft))
        .and_then(|_| fs::rename(&draft, to))
        .map_err(cannot_write(to, language))
}

/// Makes students' cargo use the home's crates, and its library in place of their own folder's:
/// cargo's cache holds only for one path.
pub fn configure_cargo(home: &Home, kit: &Path) -> Result<(), Failure> {
    let quoted = |path: &Path| toml::Value::from(path.to_string_lossy().as_ref());
    let (kit, vendor) = (quoted(kit), quoted(&home.join("vendor")));
    let sources = format!("crates-io.replace-with = 'hub'\nhub.directory = {vendor}");
    home.write("cargo/config.toml", format!("paths = [{kit}]\n\n[source]\n{sources}\n"))
}

/// Lets everyone read the home and nobody else change it, whatever modes the copies came with.
pub fn publish(home: &Home, language: Language) -> Result<(), Failure> {
    let chmod = || {
        let parts = fs::read_dir(&home.dir)?.flatten().filter(|part| part.file_name() != PRIVATE);
        let parts = parts.map(|part| part.path());
        process::answer(Command::new("chmod").arg("755").arg(&home.dir))
            .and(process::answer(Command::new("chmod").args(["-R", "a+rX,go-w"]).args(parts)))
            .map_err(std::io::Error::other)
    };
    chmod().map(drop).map_err(cannot_write(&home.dir, language))
}

//! The library compiled for programs that run outside the kernel, which need no Python.

use std::{
    path::{Path, PathBuf},
    process::Command,
};

use river_crossing::Language;

use super::{
    home::{self, Home},
    prerequisites, process,
    progress::Task,
};
use crate::{
    failure::{Failure, cannot_write},
    kit,
};

/// Checks spend their time in the library. Optimised or not, it must catch an overflow.
const PROFILE: [&str; 3] =
    ["profile.dev.opt-level=1", "profile.dev.debug=false", "profile.dev.incremental=false"];

/// A compiler, and the library as that has built it.
pub struct Library {
    rustc: PathBuf,
    built: PathBuf,
}

impl Library {
    /// Compiles the library, unless that has been done.
    pub fn build(language: Language) -> Result<Self, Failure> {
        process::catch_signals();
        let home = Home::own(language)?;
        let (toolchain, _) =
            home.claim().and_then(|_lock| prerequisites::check(&home, false, language))?;
        let root = home.join("library");
        let _lock = home::lock(&root, language)?;
        kit::unpack(&root).map_err(cannot_write(&root, language))?;
        home.write("library/Cargo.lock", kit::LOCK)?;
        let cargo = |arguments: &[&str]| {
            let mut command = toolchain.cargo();
            command.args(arguments).current_dir(&root).env("CARGO_TARGET_DIR", root.join("target"));
            command.args(PROFILE.iter().flat_map(|setting| ["--config", setting]));
            command
        };
        let title = say!(language, "编译课程的库", "Compiling the lessons' library");
        if process::output(&mut cargo(&["fetch", "--offline"])).is_some() {
            Task::start(title, language).complete(&mut cargo(&["build", "--offline"]))?;
        } else {
            Task::download(title, language).complete(&mut cargo(&["build"]))?;
        }
        Ok(Self { rustc: toolchain.rustc, built: root.join("target/debug") })
    }

    /// The compiler's program.
    pub fn rustc(&self) -> &Path {
        &self.rustc
    }

    /// Gives a call of the compiler what it needs to find the library.
    pub fn link(&self, rustc: &mut Command) {
        let [rlib, deps] = ["libriver_crossing.rlib", "deps"].map(|name| self.built.join(name));
        rustc.arg(format!("--extern=river_crossing={}", rlib.display())).arg("-L").arg(deps);
    }
}

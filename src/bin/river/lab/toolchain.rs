//! The Rust that the kernel compiles cells with.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
};

use super::process::{answer, on_path, output};
use crate::kit;

/// Where in a toolchain `rust-src` goes.
pub const SOURCE: &str = "lib/rustlib/src/rust/library";

/// A compiler and its cargo.
pub struct Toolchain {
    /// As `rustc --version` prints it.
    pub version: String,
    pub rustc: PathBuf,
    pub cargo: PathBuf,
    pub sysroot: PathBuf,
    /// `<sysroot>/lib/rustlib/<host>/lib`, which holds the `std` that cells link.
    pub libraries: PathBuf,
}

impl Toolchain {
    /// The one that the kernel would choose: rustup's, or else the one on `PATH`. The error is
    /// what a program said in failing, if anything.
    pub fn find() -> Result<Self, String> {
        let tool = |name| {
            let rustups = output(rustup().args(["which", name])).map(PathBuf::from);
            rustups.or_else(|| on_path(name).next()).ok_or_else(String::new)
        };
        Self::of(tool("rustc")?, tool("cargo")?)
    }

    /// The one that these programs belong to.
    pub fn of(rustc: PathBuf, cargo: PathBuf) -> Result<Self, String> {
        answer(Command::new(&cargo).arg("--version"))?;
        // With the library path of `cargo run`, a copy of rustc would answer for the original.
        let print = |what| {
            answer(Command::new(&rustc).args(["--print", what]).env_remove("LD_LIBRARY_PATH"))
                .map(PathBuf::from)
        };
        let (sysroot, libraries) = (print("sysroot")?, print("target-libdir")?);
        let version = answer(Command::new(&rustc).arg("--version"))?;
        Ok(Self { version, rustc, cargo, sysroot, libraries })
    }

    /// Its number, such as `1.95.0`.
    pub fn number(&self) -> &str {
        self.version.split(' ').nth(1).unwrap_or_default()
    }

    /// A name for folders, short because Windows limits the length of a path.
    pub fn digest(&self) -> String {
        kit::digest(&self.version)[..6].to_owned()
    }

    /// Whether it is the GNU toolchain for Windows, which brings a linker but no C compiler.
    pub fn is_mingw(&self) -> bool {
        self.libraries.to_string_lossy().contains("-windows-gnu")
    }

    /// What cargo may strip on this system. macOS 27 refuses to load a library that Rust 1.95 or
    /// 1.96 has stripped, be it a cell or a macro.
    pub fn strip(os: &str) -> &'static str {
        if os == "macos" { "none" } else { "debuginfo" }
    }

    /// Its cargo, which calls its compiler whatever `PATH` holds.
    pub fn cargo(&self) -> Command {
        let mut command = Command::new(&self.cargo);
        command.env("RUSTC", &self.rustc);
        command
    }

    /// The standard library's source, from which the kernel infers types, if it is there.
    pub fn source(&self) -> Option<PathBuf> {
        let given = env::var_os("RUST_SRC_PATH").map(PathBuf::from);
        let own = self.sysroot.join(SOURCE);
        given.into_iter().chain([own]).find(|dir| dir.join("core").exists())
    }

    /// What a kernel on this system needs at the head of each search path. A cell loads `std` as a
    /// shared library. Windows looks for it on `PATH`, and elsewhere the cell's own relative path
    /// to it is wrong whenever the temporary folder and the toolchain have a folder in common.
    pub fn search_paths(&self, os: &str) -> Vec<(&'static str, &Path)> {
        let loader = match os {
            "windows" => "PATH",
            "macos" => "DYLD_FALLBACK_LIBRARY_PATH",
            _ => "LD_LIBRARY_PATH",
        };
        let programs = [&self.rustc, &self.cargo].into_iter().filter_map(|tool| tool.parent());
        programs.map(|dir| ("PATH", dir)).chain([(loader, &*self.libraries)]).collect()
    }
}

/// The user's rustup. Under sudo, which hides it, that is the one of the account that called sudo.
pub fn rustup() -> Command {
    #[cfg(unix)]
    if let (None, Some(caller)) = (on_path("rustup").next(), super::process::sudo_caller()) {
        use std::os::unix::process::CommandExt;
        let mut command = Command::new(caller.dir.join(".cargo/bin/rustup"));
        command.uid(caller.uid.as_raw()).gid(caller.gid.as_raw());
        command.env("HOME", &caller.dir).current_dir(&caller.dir);
        return command;
    }
    Command::new("rustup")
}

/// The major and minor numbers of a version, which compare as releases do.
pub fn release(version: &str) -> Vec<u32> {
    let numbers = version.split('.').take(2);
    numbers.map_while(|number| number.parse().ok()).collect()
}

#[test]
fn each_system_gets_what_its_loader_needs() {
    let toolchain = Toolchain {
        version: String::new(),
        rustc: "r/bin/rustc".into(),
        cargo: "r/bin/cargo".into(),
        sysroot: "r".into(),
        libraries: "r/std".into(),
    };
    assert!(toolchain.search_paths("windows").contains(&("PATH", Path::new("r/std"))));
    assert_eq!(["macos", "linux"].map(Toolchain::strip), ["none", "debuginfo"]);
}

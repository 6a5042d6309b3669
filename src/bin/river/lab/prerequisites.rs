//! What must be on the machine before the lab can install the rest.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use river_crossing::Language;

use super::{install, process::output};
use crate::{
    failure::{Failure, cannot_write},
    kit,
};

const RUST: &str = env!("CARGO_PKG_RUST_VERSION");
/// The oldest Python that the pinned JupyterLab runs on.
const PYTHON: &str = "3.11";

/// The Rust that the kernel will compile cells with.
pub struct Toolchain {
    /// As `rustc --version` prints it.
    pub version: String,
    sysroot: PathBuf,
}

impl Toolchain {
    /// The standard library's source, from which the kernel infers types, if it is there.
    pub fn source(&self) -> Option<PathBuf> {
        let given = env::var_os("RUST_SRC_PATH").map(PathBuf::from);
        let own = self.sysroot.join("lib/rustlib/src/rust/library");
        given.into_iter().chain([own]).find(|dir| dir.join("core").exists())
    }
}

/// Finds Rust, its linker and, unless the lab has its own already, a Python to make one from.
/// The failure names everything that is missing, so that one round of installing is enough.
pub fn check(home: &Path, language: Language) -> Result<(Toolchain, Option<PathBuf>), Failure> {
    let probe = home.join("probe/main.rs");
    kit::write(&probe, "fn main() {}").map_err(cannot_write(&probe, language))?;
    let toolchain = rust(language).and_then(|found| linker(&probe, language).map(|()| found));
    let _ = fs::remove_dir_all(home.join("probe"));
    let python = (!install::has_python(home)).then(|| python(language));
    match (toolchain, python.transpose()) {
        (Ok(toolchain), Ok(python)) => Ok((toolchain, python)),
        (Err(one), Err(other)) => Err(Failure::Outside(format!("{one}\nriver: {other}"))),
        (Err(one), _) | (_, Err(one)) => Err(Failure::Outside(one)),
    }
}

fn rust(language: Language) -> Result<Toolchain, String> {
    let find = || {
        output(Command::new("cargo").arg("--version"))?;
        Some(Toolchain {
            version: output(Command::new("rustc").arg("--version"))?,
            sysroot: output(Command::new("rustc").args(["--print", "sysroot"]))?.into(),
        })
    };
    let toolchain = find().ok_or_else(|| {
        say!(
            language,
            "找不到 Rust（rustc 和 cargo）。请从 https://rustup.rs 安装，然后重新打开终端。",
            "Rust (rustc and cargo) was not found. Install it from https://rustup.rs, then open a new terminal."
        )
    })?;
    let found = toolchain.version.split(' ').nth(1).unwrap_or_default();
    if release(found) < release(RUST) {
        return Err(say!(
            language,
            "Rust {found} 太旧，需要 {RUST} 或更新的版本。请运行：rustup update stable",
            "Rust {found} is too old: {RUST} or newer is needed. Run: rustup update stable"
        ));
    }
    Ok(toolchain)
}

/// Only rustc knows which linker it will call, so let it link something.
fn linker(probe: &Path, language: Language) -> Result<(), String> {
    let linked = Command::new("rustc")
        .arg(probe)
        .args(["-Cprefer-dynamic", "-o"])
        .arg(probe.with_extension("exe"))
        .stdin(Stdio::null())
        .output();
    let cause = match linked {
        Ok(result) if result.status.success() => return Ok(()),
        Ok(result) => String::from_utf8_lossy(&result.stderr).into_owned(),
        Err(error) => error.to_string(),
    };
    let cause = cause.lines().next().unwrap_or_default();
    let remedy = match env::consts::OS {
        "windows" => say!(
            language,
            "请安装 Visual Studio 生成工具，并勾选“使用 C++ 的桌面开发”。",
            "Install the Visual Studio Build Tools with \"Desktop development with C++\"."
        ),
        "macos" => say!(language, "请运行：xcode-select --install", "Run: xcode-select --install"),
        _ => say!(
            language,
            "请安装 gcc（Debian、Ubuntu：sudo apt install build-essential）。",
            "Install gcc (on Debian or Ubuntu: sudo apt install build-essential)."
        ),
    };
    Err(say!(
        language,
        "Rust 没有可用的链接器（{cause}）。{remedy}",
        "Rust has no working linker ({cause}). {remedy}"
    ))
}

fn python(language: Language) -> Result<PathBuf, String> {
    let numbered = (11..=20).rev().map(|minor| format!("python3.{minor}"));
    let names = ["python3", "python", "py"].map(String::from);
    let (mut too_old, mut without_venv) = (None, None);
    for name in names.into_iter().chain(numbered) {
        // The stub that Windows puts on PATH in Python's place prints no version.
        let answer = output(Command::new(&name).arg("--version")).unwrap_or_default();
        let Some(found) = answer.strip_prefix("Python ") else {
            continue;
        };
        if release(found) < release(PYTHON) {
            too_old.get_or_insert(found.to_owned());
        } else if output(Command::new(&name).args(["-I", "-m", "ensurepip", "--version"])).is_none()
        {
            without_venv.get_or_insert(found.to_owned());
        } else {
            return Ok(name.into());
        }
    }
    let remedy = match env::consts::OS {
        "windows" | "macos" => say!(
            language,
            "请从 https://www.python.org 安装，然后重新打开终端。",
            "Install it from https://www.python.org, then open a new terminal."
        ),
        _ => say!(
            language,
            "请用系统的包管理器安装（Debian 12、Ubuntu 24.04 及以上：sudo apt install python3-venv）。",
            "Install it with your package manager (from Debian 12 or Ubuntu 24.04 on: sudo apt install python3-venv)."
        ),
    };
    Err(match (without_venv, too_old) {
        (Some(found), _) => say!(
            language,
            "Python {found} 缺少 venv 模块。{remedy}",
            "Python {found} lacks its venv module. {remedy}"
        ),
        (_, Some(found)) => say!(
            language,
            "Python {found} 太旧，需要 {PYTHON} 或更新的版本。{remedy}",
            "Python {found} is too old: {PYTHON} or newer is needed. {remedy}"
        ),
        _ => say!(
            language,
            "找不到 Python，需要 {PYTHON} 或更新的版本。{remedy}",
            "Python was not found: {PYTHON} or newer is needed. {remedy}"
        ),
    })
}

/// The major and minor numbers of a version, which compare as releases do.
fn release(version: &str) -> Vec<u32> {
    let numbers = version.split('.').take(2);
    numbers.map_while(|number| number.parse().ok()).collect()
}

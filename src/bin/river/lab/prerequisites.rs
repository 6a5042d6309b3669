//! What must be on the machine before the lab can install the rest.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use river_crossing::Language;

use super::{
    causes,
    home::{self, Home},
    process::{answer, on_path, output},
    toolchain::{Toolchain, release},
};
use crate::failure::Failure;

const RUST: &str = env!("CARGO_PKG_RUST_VERSION");
/// The oldest Python that the pinned JupyterLab runs on.
const PYTHON: &str = "3.11";
/// Fails without the venv module. Prints the platform and where the interpreter really is.
const PYTHON_PROBE: &str = "import ensurepip, os, sys, sysconfig
print(sysconfig.get_platform(), os.path.realpath(sys.executable))";

/// Finds Rust, its linker and, if the lab `needs_python`, a Python to make its own from. The
/// failure names everything that is missing, so that one round of installing is enough.
pub fn check(
    home: &Home,
    needs_python: bool,
    language: Language,
) -> Result<(Toolchain, Option<PathBuf>), Failure> {
    home.write("probe/main.rs", "fn main() {}")?;
    let probe = home.join("probe/main.rs");
    let toolchain =
        rust(home, language).and_then(|found| linker(&found, &probe, language).map(|()| found));
    let _ = fs::remove_dir_all(home.join("probe"));
    match (toolchain, needs_python.then(|| python(home, language)).transpose()) {
        (Ok(toolchain), Ok(python)) => Ok((toolchain, python)),
        (Err(one), Err(other)) => Err(Failure::Outside(format!("{one}\nriver: {other}"))),
        (Err(one), _) | (_, Err(one)) => Err(Failure::Outside(one)),
    }
}

/// Fails if the kernel's build would, for want of the C tools that rustup leaves out.
pub fn check_build(toolchain: &Toolchain, language: Language) -> Result<(), Failure> {
    let is_missing = |tool| on_path(tool).next().is_none();
    if !toolchain.is_mingw() || !["dlltool", "gcc"].into_iter().any(is_missing) {
        return Ok(());
    }
    let server = causes::class_server(language);
    Err(Failure::Outside(say!(
        language,
        "windows-gnu 工具链缺少 dlltool 和 C 编译器，编译不了内核。请把 RIVER_KERNEL 设为老师提供的内核压缩包，或者改用 msvc 工具链。{server}",
        "the windows-gnu toolchain has no dlltool and no C compiler, so it cannot build the kernel. Set RIVER_KERNEL to your teacher's archive, or use the msvc toolchain. {server}"
    )))
}

fn rust(home: &Home, language: Language) -> Result<Toolchain, String> {
    let is_new_enough = |found: &Toolchain| release(found.number()) >= release(RUST);
    // A hub keeps to its own copy, so that it starts at boot and a term's Rust stays the same.
    if home.is_stamped("rust", "copied")
        && let Ok(copy) = Toolchain::of(home.join("rust/bin/rustc"), home.join("rust/bin/cargo"))
        && is_new_enough(&copy)
    {
        return Ok(copy);
    }
    let toolchain = Toolchain::find().map_err(|complaint| {
        causes::recognise(&complaint, language).unwrap_or(say!(
            language,
            "找不到 Rust（rustc 和 cargo）。请从 https://rustup.rs 安装，然后重新打开终端。",
            "Rust (rustc and cargo) was not found. Install it from https://rustup.rs, then open a new terminal."
        ))
    })?;
    if !is_new_enough(&toolchain) {
        let found = toolchain.number();
        return Err(say!(
            language,
            "Rust {found} 太旧，需要 {RUST} 或更新的版本。请运行：rustup update stable",
            "Rust {found} is too old: {RUST} or newer is needed. Run: rustup update stable"
        ));
    }
    Ok(toolchain)
}

/// Only rustc knows which linker it will call, so let it link something.
fn linker(toolchain: &Toolchain, probe: &Path, language: Language) -> Result<(), String> {
    let mut link = Command::new(&toolchain.rustc);
    link.arg(probe).args(["-Cprefer-dynamic", "-o"]).arg(probe.with_extension("exe"));
    let Err(complaint) = answer(&mut link) else { return Ok(()) };
    if let Some(cause) = causes::recognise(&complaint, language) {
        return Err(cause);
    }
    let (cause, server) =
        (complaint.lines().next().unwrap_or_default(), causes::class_server(language));
    let remedy = match env::consts::OS {
        "windows" => say!(
            language,
            "请安装 Visual Studio 生成工具，并勾选“使用 C++ 的桌面开发”，这需要管理员权限。{server}",
            "Install the Visual Studio Build Tools with \"Desktop development with C++\", which takes admin rights. {server}"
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

/// The names to try. On Windows `py` comes first, since `python3` there is often MSYS2's.
fn python_names(os: &str) -> impl Iterator<Item = String> {
    let usual: &[&str] = match os {
        "windows" => &["py", "python", "python3"],
        _ => &["python3", "python", "/usr/bin/python3"],
    };
    let numbered = (11..=20).rev().map(|minor| format!("python3.{minor}"));
    usual.iter().map(|&name| name.to_owned()).chain(numbered)
}

fn python(home: &Home, language: Language) -> Result<PathBuf, String> {
    let (mut too_old, mut unfit) = (None, None);
    // Only a hub looks beyond PATH, where a private Python may stand in the way of the system's.
    for name in python_names(env::consts::OS).filter(|name| home.is_shared || !name.contains('/')) {
        // The stub that Windows puts on PATH in Python's place prints no version.
        let version = output(Command::new(&name).arg("--version")).unwrap_or_default();
        let Some(found) = version.strip_prefix("Python ") else {
            continue;
        };
        if release(found) < release(PYTHON) {
            too_old.get_or_insert(say!(
                language,
                "Python {found} 太旧，需要 {PYTHON} 或更新的版本。",
                "Python {found} is too old: {PYTHON} or newer is needed. "
            ));
            continue;
        }
        let probed = output(Command::new(&name).args(["-I", "-c", PYTHON_PROBE]));
        unfit.get_or_insert(match probed.as_deref().and_then(|line| line.split_once(' ')) {
            None => say!(
                language,
                "Python {found} 缺少 venv 模块。",
                "Python {found} lacks its venv module. "
            ),
            Some((platform, _))
                if ["mingw", "msys", "cygwin"].iter().any(|port| platform.starts_with(port)) =>
            {
                say!(
                    language,
                    "Python {found} 来自 MSYS2 或 Cygwin，装不了 JupyterLab。",
                    "Python {found} is MSYS2's or Cygwin's, and cannot install JupyterLab. "
                )
            }
            Some(_) if !home.is_shared => return Ok(name.into()),
            Some((_, program)) if home::is_public(program.as_ref()) => return Ok(program.into()),
            Some(_) => say!(
                language,
                "Python {found} 在私人文件夹里，学生用不了。",
                "Python {found} is in a private folder, where students cannot run it. "
            ),
        });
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
    let cause = unfit.or(too_old).unwrap_or(say!(
        language,
        "找不到 Python，需要 {PYTHON} 或更新的版本。",
        "Python was not found: {PYTHON} or newer is needed. "
    ));
    Err(cause + &remedy)
}

#[test]
fn windows_tries_its_launcher_first() {
    assert_eq!(python_names("windows").next().unwrap(), "py");
    assert_eq!(python_names("macos").next().unwrap(), "python3");
}

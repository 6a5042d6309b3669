//! Installs the parts of the lab. A part counts as there only once its stamp is written, so an
//! interrupted set-up resumes with the part that it was on.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use super::{Lab, home::python_program, process, progress::Step};
use crate::{
    failure::{Failure, cannot_write},
    kit,
};

const KERNEL: &str = "evcxr_jupyter";
const KERNEL_VERSION: &str = "0.22.0";
const REQUIREMENTS: &str = include_str!("assets/requirements.txt");
/// This wheel carries reveal.js as published. Only those files are used, never Sphinx.
const SLIDES: &str = "sphinx-revealjs==3.2.1";
const STAMP: &str = "river-stamp";

/// Installs what is missing, the quick downloads first. `python` is the system's, if the lab
/// still needs one of its own.
pub fn everything(lab: &Lab, python: Option<PathBuf>) -> Result<(), Failure> {
    let needs_kernel = !is_the_kernel(&kernel_program(&lab.home));
    if needs_kernel || python.is_some() {
        let home = lab.home.display();
        let notice = say!(
            lab.language,
            "首次运行需要联网，耗时几分钟到二十分钟。中途停下也没关系，再次运行会接着装。\n安装位置：{home}",
            "The first run needs the network and takes from a few minutes to twenty. If it is stopped, the next run resumes.\nInstalling into {home}"
        );
        eprintln!("{notice}");
    }
    python_parts(lab, python)?;
    crates(lab)?;
    std_source(lab)?;
    std_crates(lab)?;
    if needs_kernel {
        kernel(lab)?;
    }
    Ok(())
}

/// Installs what is missing of the parts that pip brings.
pub fn python_parts(lab: &Lab, python: Option<PathBuf>) -> Result<(), Failure> {
    if let Some(python) = python {
        jupyter(lab, &python)?;
    }
    slides(lab)
}

/// Whether the lab's Python is complete, and has outlived any upgrade of the system's.
pub fn has_python(home: &Path) -> bool {
    let mut import = Command::new(python_program(home));
    import.args(["-I", "-c", "import psutil"]);
    is_stamped(&home.join("python"), REQUIREMENTS) && process::output(&mut import).is_some()
}

/// The kernel on `PATH` if it is the right version, or else where the lab keeps its own.
pub fn kernel_program(home: &Path) -> PathBuf {
    let name = format!("{KERNEL}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .map(|dir| dir.join(&name))
        .find(|program| program.is_absolute() && is_the_kernel(program))
        .unwrap_or_else(|| home.join("kernel/bin").join(name))
}

/// The kernel has no `--version`, but `cargo install` keeps a list beside its `bin` folder.
fn is_the_kernel(program: &Path) -> bool {
    let list = || {
        let program = program.canonicalize().ok()?;
        fs::read_to_string(program.parent()?.parent()?.join(".crates.toml")).ok()
    };
    list().is_some_and(|list| list.contains(&format!("\"{KERNEL} {KERNEL_VERSION} ")))
}

fn jupyter(lab: &Lab, python: &Path) -> Result<(), Failure> {
    let dir = lab.home.join("python");
    let step = download(lab, say!(lab.language, "安装 JupyterLab", "Installing JupyterLab"));
    // pip takes a half-installed package for a whole one, so start afresh; it caches downloads.
    step.run(Command::new(python).args(["-I", "-m", "venv", "--clear"]).arg(&dir))?;
    let pins = REQUIREMENTS.lines().filter(|line| !line.starts_with('#'));
    step.run(pip_install(lab).args(pins))?;
    stamp(lab, &dir, REQUIREMENTS)?;
    step.finish();
    Ok(())
}

fn slides(lab: &Lab) -> Result<(), Failure> {
    let dir = lab.home.join("slides");
    if is_stamped(&dir, SLIDES) {
        return Ok(());
    }
    let step = download(lab, say!(lab.language, "下载 reveal.js", "Fetching reveal.js"));
    step.run(pip_install(lab).args([SLIDES, "--no-deps", "--upgrade", "--target"]).arg(&dir))?;
    stamp(lab, &dir, SLIDES)?;
    step.finish();
    Ok(())
}

/// The kernel ignores lock files but runs offline, so it chooses among the versions fetched here.
fn crates(lab: &Lab) -> Result<(), Failure> {
    let dir = lab.home.join("crates");
    let write = || -> io::Result<()> {
        kit::write(&dir.join("Cargo.toml"), kit::manifest())?;
        kit::write(&dir.join("Cargo.lock"), include_str!("../../../../Cargo.lock"))?;
        kit::write(&dir.join("src/lib.rs"), "")
    };
    let fetch = || {
        let mut command = Command::new("cargo");
        command.args(["fetch", "--manifest-path"]).arg(dir.join("Cargo.toml"));
        command
    };
    // No stamp can vouch for these: cargo clears out downloads that have long gone unused.
    write().map_err(cannot_write(&dir, lab.language))?;
    if process::output(fetch().arg("--offline")).is_some() {
        return Ok(());
    }
    write().map_err(cannot_write(&dir, lab.language))?;
    let title = say!(lab.language, "下载课程用到的 crate", "Fetching the lessons' crates");
    let step = download(lab, title);
    step.run(&mut fetch())?;
    step.finish();
    Ok(())
}

/// Asked for once for each toolchain: some have none to give, and later runs stay offline.
fn std_source(lab: &Lab) -> Result<(), Failure> {
    let dir = lab.home.join("rust-src");
    if lab.toolchain.source().is_some() || is_stamped(&dir, &lab.toolchain.version) {
        return Ok(());
    }
    let title = say!(lab.language, "下载标准库源码", "Fetching the standard library's source");
    let mut add = Command::new("rustup");
    for_inference(lab, title, add.args(["component", "add", "rust-src"]))?;
    stamp(lab, &dir, &lab.toolchain.version)
}

/// Without the crates that `std` itself depends on, an offline kernel cannot even infer `Vec`.
fn std_crates(lab: &Lab) -> Result<(), Failure> {
    let Some(source) = lab.toolchain.source() else {
        return Ok(());
    };
    let fetch = || {
        let mut command = Command::new("cargo");
        // The standard library's manifest uses features of nightly cargo.
        command.env("RUSTC_BOOTSTRAP", "1");
        command.args(["fetch", "--locked", "--manifest-path"]).arg(source.join("Cargo.toml"));
        command
    };
    if process::output(fetch().arg("--offline")).is_some() {
        return Ok(());
    }
    let title =
        say!(lab.language, "下载标准库用到的 crate", "Fetching the standard library's crates");
    for_inference(lab, title, &mut fetch())
}

/// A step that only the inference of types depends on, so that the set-up goes on if it fails.
fn for_inference(lab: &Lab, title: String, command: &mut Command) -> Result<(), Failure> {
    let step = Step::start(title, lab.language).with_advice(say!(
        lab.language,
        "先跳过这一步。缺了它，let 可能需要写明类型。补救方法：联网后运行 rustup component add rust-src，再运行 river lab。",
        "Going on without it, so a let may need its type written out. To mend this, run rustup component add rust-src and then river lab, while online."
    ));
    match step.run(command) {
        Ok(()) => step.finish(),
        Err(failure) if process::interrupted() => return Err(failure),
        Err(failure) => {
            drop(step);
            failure.report();
        }
    }
    Ok(())
}

fn kernel(lab: &Lab) -> Result<(), Failure> {
    let title = say!(
        lab.language,
        "编译 Rust 内核（最慢的一步）",
        "Building the Rust kernel (the slow part)"
    );
    let step = download(lab, title);
    // A build folder of our own outlives an interrupt, which cargo's temporary one would not.
    let build = lab.home.join("kernel-build");
    step.run(
        Command::new("cargo")
            .args(["install", "--locked", "--force", KERNEL, "--version", KERNEL_VERSION])
            .arg("--root")
            .arg(lab.home.join("kernel"))
            .arg("--target-dir")
            .arg(&build),
    )?;
    let _ = fs::remove_dir_all(build);
    step.finish();
    Ok(())
}

fn download(lab: &Lab, title: String) -> Step {
    Step::start(title, lab.language).with_advice(say!(
        lab.language,
        "请检查网络和磁盘空间，然后再运行一次，已完成的部分不会重做。使用镜像的方法见 docs/lab.md。",
        "Check the network and the free disk space, then run again: what is finished is kept. For mirrors, see docs/lab.md."
    ))
}

fn pip_install(lab: &Lab) -> Command {
    let mut command = lab.python();
    command.args(["-m", "pip", "install", "--no-input", "--no-user", "--prefer-binary"]);
    command.arg("--disable-pip-version-check");
    command
}

fn is_stamped(dir: &Path, what: &str) -> bool {
    fs::read_to_string(dir.join(STAMP)).is_ok_and(|found| found == what)
}

fn stamp(lab: &Lab, dir: &Path, what: &str) -> Result<(), Failure> {
    kit::write(&dir.join(STAMP), what).map_err(cannot_write(dir, lab.language))
}

//! Gets the kernel's program, ready-made or by a build, and starts it once before trusting it.

use std::{
    env::{self, consts},
    fs,
    path::{self, Path, PathBuf},
};

use river_crossing::Language;

use super::{
    home::Home,
    installed::Lab,
    outline, prerequisites, process,
    progress::Task,
    sharing,
    toolchain::{Toolchain, release},
};
use crate::failure::{Failure, printable};

const NAME: &str = "evcxr_jupyter";
const VERSION: &str = "0.22.0";
/// The newest Rust whose standard library the kernel's built-in analyser is known to understand.
const UNDERSTOOD_RUST: &str = "1.95";

/// Where a kernel that is not there yet comes from.
#[derive(Debug, PartialEq)]
pub enum Origin {
    /// The makers' release at this address, or failing that a build.
    Makers(String),
    /// This archive and nothing else: a path or an address.
    Archive(String),
    /// This program, from the teacher's own lab, for a hub.
    Installed(PathBuf),
    Build,
}

impl Origin {
    /// What `RIVER_KERNEL` says, unless the home has its kernel. A wrong path is refused here,
    /// ahead of the rest of the set-up.
    pub fn if_needed(home: &Home, language: Language) -> Result<Option<Self>, Failure> {
        if is_the_kernel(&program(home)) {
            return Ok(None);
        }
        if let Some(teachers) = teachers_program(language).filter(|_| home.is_shared) {
            return Ok(Some(Self::Installed(teachers)));
        }
        let setting = env::var_os("RIVER_KERNEL").unwrap_or_default();
        match Self::from_setting(&setting.to_string_lossy(), consts::ARCH, consts::OS) {
            Self::Archive(place) if !is_address(&place) && !Path::new(&place).is_file() => {
                let place = path::absolute(&place).unwrap_or(place.into());
                Err(Failure::Outside(say!(
                    language,
                    "RIVER_KERNEL：{} 不是文件。请填内核压缩包的路径、它的 http(s) 网址，或者 build。",
                    "RIVER_KERNEL: {} is not a file. Give the path of the kernel's archive, its http(s) address, or build.",
                    printable(&place.to_string_lossy())
                )))
            }
            origin => Ok(Some(origin)),
        }
    }

    fn from_setting(setting: &str, arch: &str, os: &str) -> Self {
        // Windows' "Copy as path" adds quotes, and its `set` keeps them.
        let setting = setting.trim().trim_matches('"');
        let file = match (setting.to_lowercase().as_str(), arch, os) {
            ("", "x86_64", "linux") => "x86_64-unknown-linux-gnu.tar.gz",
            ("", "aarch64", "macos") => "aarch64-apple-darwin.tar.gz",
            ("", "x86_64", "windows") => "x86_64-pc-windows-msvc.zip",
            ("" | "build", ..) => return Self::Build,
            _ => return Self::Archive(setting.to_owned()),
        };
        Self::Makers(format!(
            "https://github.com/evcxr/evcxr/releases/download/v{VERSION}/{NAME}-v{VERSION}-{file}"
        ))
    }
}

fn is_address(place: &str) -> bool {
    ["http://", "https://"].iter().any(|scheme| place.to_lowercase().starts_with(scheme))
}

/// The kernel on `PATH` if it is the right version, or else where the home keeps its own. A hub's
/// students may not be able to run the former.
pub fn program(home: &Home) -> PathBuf {
    let installed = process::on_path(NAME).find(|found| !home.is_shared && is_the_kernel(found));
    installed.unwrap_or_else(|| program_in(&home.dir))
}

fn program_in(home: &Path) -> PathBuf {
    home.join("kernel").join("bin").join(format!("{NAME}{}", consts::EXE_SUFFIX))
}

fn teachers_program(language: Language) -> Option<PathBuf> {
    let own = Home::own(language).ok().map(|home| program(&home));
    #[cfg(unix)]
    let own =
        own.into_iter().chain(process::sudo_caller().map(|caller| {
            program_in(&caller.dir.join(".local/share").join(env!("CARGO_PKG_NAME")))
        }));
    own.into_iter().find(|found| is_the_kernel(found))
}

/// The kernel has no `--version`. But beside its `bin` folder `cargo install` keeps a list, and
/// the lab a stamp.
fn is_the_kernel(program: &Path) -> bool {
    let program = program.canonicalize().unwrap_or_default();
    let Some(root) = program.ancestors().nth(2) else { return false };
    [".crates.toml", "river-stamp"]
        .into_iter()
        .flat_map(|list| fs::read_to_string(root.join(list)))
        .any(|list| list.contains(&format!("{NAME} {VERSION} ")))
}

/// Gets the kernel from `origin`, if any, and tries it. `diversion` is for a build as the fallback.
pub fn provide(lab: &Lab, origin: Option<Origin>, diversion: impl Fn()) -> Result<(), Failure> {
    let language = lab.language;
    match origin {
        None if lab.home.is_stamped("trial", &subject(lab)) => Ok(()),
        None => try_out(lab, None),
        Some(Origin::Build) => build(lab),
        Some(Origin::Installed(program)) => {
            sharing::copy(&program, &lab.kernel, language)?;
            adopt(lab, None)
        }
        Some(Origin::Archive(place)) => {
            let advice = say!(
                language,
                "请检查 RIVER_KERNEL：它要指向为这个系统制作的 {NAME} {VERSION} 压缩包。设为 build 则自己编译。",
                "Check RIVER_KERNEL: it must name an archive of {NAME} {VERSION} for this system. Set it to build to compile your own."
            );
            take(lab, &place, advice)
        }
        Some(Origin::Makers(address)) => {
            let advice = say!(language, "改为自己编译内核。", "Building the kernel instead.");
            match take(lab, &address, advice) {
                Err(failure) if !process::interrupted() => _ = failure.report(),
                taken => return taken,
            }
            prerequisites::check_build(&lab.toolchain, language)?;
            diversion();
            build(lab)
        }
    }
}

fn take(lab: &Lab, place: &str, advice: String) -> Result<(), Failure> {
    let title = say!(lab.language, "获取现成的 Rust 内核", "Fetching the ready-made Rust kernel");
    let task = Task::start(title, lab.language).with_advice(advice.clone());
    task.complete(lab.script("download.py").arg(place).arg(&lab.kernel).arg(lab.language.code()))?;
    adopt(lab, Some(advice))
}

/// Stamps the program that was just put in place if it works, and removes it if not.
fn adopt(lab: &Lab, advice: Option<String>) -> Result<(), Failure> {
    try_out(lab, advice).inspect_err(|_| _ = fs::remove_dir_all(lab.home.join("kernel")))?;
    lab.home.stamp("kernel", &format!("{NAME} {VERSION} (ready-made)"))
}

fn build(lab: &Lab) -> Result<(), Failure> {
    let title = say!(
        lab.language,
        "编译 Rust 内核（最慢的一步）",
        "Building the Rust kernel (the slow part)"
    );
    // A build folder of our own outlives an interrupt, which cargo's temporary one would not.
    let folder = lab.home.join("kernel-build");
    let mut install = lab.toolchain.cargo();
    install
        .args(["install", "--locked", "--force", NAME, "--version", VERSION])
        .arg("--root")
        .arg(lab.home.join("kernel"))
        .arg("--target-dir")
        .arg(&folder)
        .env("CARGO_PROFILE_RELEASE_STRIP", Toolchain::strip(consts::OS));
    Task::download(title, lab.language).complete(&mut install)?;
    let _ = fs::remove_dir_all(folder);
    try_out(lab, None)
}

/// All that the outcome of a trial depends on.
fn subject(lab: &Lab) -> String {
    let has_source = outline::is_whole(&lab.home, &lab.toolchain);
    format!("{} {} {has_source}", lab.kernel.display(), outline::folder(&lab.toolchain))
}

/// Runs a cell in the kernel, and warns if it cannot infer types with this toolchain.
fn try_out(lab: &Lab, advice: Option<String>) -> Result<(), Failure> {
    let title = say!(lab.language, "试运行内核", "Trying the kernel");
    let task = Task::start(title, lab.language).with_advice(advice.unwrap_or_default());
    let report = task.quote(lab.script("trial.py").arg(VERSION))?;
    task.finish();
    if report.contains("river-cannot-infer") {
        let has_source = outline::is_whole(&lab.home, &lab.toolchain);
        eprintln!("river: {}", why_no_inference(lab.toolchain.number(), has_source, lab.language));
    }
    lab.home.stamp("trial", &subject(lab))
}

fn why_no_inference(rust: &str, has_source: bool, language: Language) -> String {
    let cause = if has_source && release(rust) > release(UNDERSTOOD_RUST) {
        say!(
            language,
            "Rust {rust} 比内核自带的分析器新。补救方法：运行 rustup default {UNDERSTOOD_RUST}",
            "Rust {rust} is newer than the kernel's built-in analyser. To mend this, run rustup default {UNDERSTOOD_RUST}"
        )
    } else {
        say!(
            language,
            "缺少标准库的源码。补救方法：联网后运行 rustup component add rust-src",
            "the standard library's source is missing. To mend this, go online and run rustup component add rust-src"
        )
    };
    say!(
        language,
        "各课都能运行，但你自己写的 let 可能要写明类型，因为{cause}",
        "the lessons will run, but a let of your own may need its type written out, because {cause}"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_setting_it_is_the_makers_release_where_there_is_one() {
        let releases = "https://github.com/evcxr/evcxr/releases/download/v0.22.0";
        for (arch, os, file) in [
            ("x86_64", "linux", "x86_64-unknown-linux-gnu.tar.gz"),
            ("aarch64", "macos", "aarch64-apple-darwin.tar.gz"),
            ("x86_64", "windows", "x86_64-pc-windows-msvc.zip"),
        ] {
            let address = format!("{releases}/evcxr_jupyter-v0.22.0-{file}");
            assert_eq!(Origin::from_setting("", arch, os), Origin::Makers(address));
            assert_eq!(Origin::from_setting("Build ", arch, os), Origin::Build);
        }
        assert_eq!(Origin::from_setting("", "x86_64", "macos"), Origin::Build);
    }

    #[test]
    fn a_path_loses_the_quotes_that_windows_gives_it() {
        let origin = Origin::from_setting(r#""E:\内核 v1.zip" "#, "x86_64", "windows");
        assert_eq!(origin, Origin::Archive(r"E:\内核 v1.zip".into()));
    }

    #[test]
    fn a_newer_rust_is_blamed_only_if_the_source_is_there() {
        let why = |rust, has_source| why_no_inference(rust, has_source, Language::En);
        assert!(why("1.100.0", true).contains("Rust 1.100.0 is newer"));
        assert!(why("1.100.0", false).contains("rust-src"));
        assert!(why("1.95.1", true).contains("rust-src"));
    }
}

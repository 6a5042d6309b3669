//! Installs the parts of the lab. A part counts as there only once its stamp is written, so an
//! interrupted set-up resumes with the part that it was on.

use std::{path::PathBuf, process::Command};

use river_crossing::Language;

use super::{
    home::Home,
    installed::Lab,
    kernel::{self, Origin},
    outline, prerequisites, process,
    progress::Task,
    sharing,
};
use crate::{
    failure::{Failure, cannot_write},
    kit,
};

const REQUIREMENTS: &str = include_str!("assets/requirements.txt");
const HUB_REQUIREMENTS: &str = include_str!("assets/requirements-hub.txt");
/// This wheel carries reveal.js as published. Only those files are used, never Sphinx.
const SLIDES: &str = "sphinx-revealjs==3.2.1";

impl Lab {
    /// Checks the prerequisites and installs whatever is not there yet.
    pub fn set_up(language: Language) -> Result<Self, Failure> {
        Self::set_up_in(Home::own(language)?, language, || {})
    }

    /// Like [`Lab::set_up`], the quick downloads first. As soon as it is clear that the kernel
    /// has to be built, `diversion` is called.
    pub(super) fn set_up_in(
        home: Home,
        language: Language,
        diversion: impl Fn(),
    ) -> Result<Self, Failure> {
        process::catch_signals();
        let _lock = home.claim()?;
        let (mut toolchain, python) = prerequisites::check(&home, !has_python(&home), language)?;
        let program = kernel::program(&home);
        let origin = Origin::if_needed(&home, language)?;
        if origin == Some(Origin::Build) {
            prerequisites::check_build(&toolchain, language)?;
            diversion();
        }
        if origin.is_some() || python.is_some() {
            let home = home.dir.display();
            let notice = say!(
                language,
                "首次运行需要联网，大约两分钟；如果要编译内核，最多二十分钟。中途停下也没关系，再次运行会接着装。\n安装位置：{home}",
                "The first run needs the network and about two minutes, or up to twenty if the kernel has to be built. If it is stopped, the next run resumes.\nInstalling into {home}"
            );
            eprintln!("{notice}");
        }
        outline::make(&home, &toolchain, language)?;
        if home.is_shared {
            toolchain = sharing::toolchain(&home, toolchain, language)?;
        }
        let lab = Self::new(home, language, toolchain, program)?;
        jupyter(&lab, python)?;
        if !lab.home.is_shared {
            slides(&lab)?;
        }
        crates(&lab)?;
        kernel::provide(&lab, origin, diversion)?;
        Ok(lab)
    }

    /// The folder of reveal.js, with `dist/`, `plugin/` and `LICENSE` in it. Slides need no
    /// kernel, so this does not wait for one.
    pub fn reveal_js(language: Language) -> Result<PathBuf, Failure> {
        process::catch_signals();
        let home = Home::own(language)?;
        let _lock = home.claim()?;
        let (toolchain, python) = prerequisites::check(&home, !has_python(&home), language)?;
        let program = kernel::program(&home);
        let lab = Self::new(home, language, toolchain, program)?;
        jupyter(&lab, python)?;
        slides(&lab)?;
        Ok(lab.home.join("slides/sphinx_revealjs/_static/revealjs"))
    }
}

fn requirements(home: &Home) -> String {
    [REQUIREMENTS, if home.is_shared { HUB_REQUIREMENTS } else { "" }].concat()
}

/// Whether the lab's Python is complete, and has outlived any upgrade of the system's.
fn has_python(home: &Home) -> bool {
    let mut import = Command::new(home.python());
    import.args(["-I", "-c", "import psutil"]);
    home.is_stamped("python", &requirements(home)) && process::output(&mut import).is_some()
}

/// `python` is the system's, if the lab still needs one of its own.
fn jupyter(lab: &Lab, python: Option<PathBuf>) -> Result<(), Failure> {
    let Some(python) = python else { return Ok(()) };
    let name = if lab.home.is_shared { "JupyterHub" } else { "JupyterLab" };
    let task = Task::download(say!(lab.language, "安装 {name}", "Installing {name}"), lab.language);
    // pip takes a half-installed package for a whole one, so start afresh; it caches downloads.
    let mut venv = Command::new(python);
    task.run(venv.args(["-I", "-m", "venv", "--clear"]).arg(lab.home.join("python")))?;
    let wanted = requirements(&lab.home);
    let mut pip = pip_install(lab);
    if !lab.home.is_shared {
        // Python compiles the few modules that it uses as it goes, where it may write.
        pip.arg("--no-compile");
    }
    task.complete(pip.args(wanted.lines().filter(|line| !line.starts_with('#'))))?;
    lab.home.stamp("python", &wanted)
}

fn slides(lab: &Lab) -> Result<(), Failure> {
    if lab.home.is_stamped("slides", SLIDES) {
        return Ok(());
    }
    let mut pip = pip_install(lab);
    pip.args([SLIDES, "--no-deps", "--upgrade", "--target"]).arg(lab.home.join("slides"));
    let title = say!(lab.language, "下载 reveal.js", "Fetching reveal.js");
    Task::download(title, lab.language).complete(&mut pip)?;
    lab.home.stamp("slides", SLIDES)
}

/// Kernels run offline, so the library's dependencies are fetched for them: into cargo's own
/// cache, or for a hub into a folder that students can read.
fn crates(lab: &Lab) -> Result<(), Failure> {
    let manifest = kit::manifest();
    let cargo = |arguments: &[&str]| {
        lab.home.write("crates/Cargo.toml", &manifest)?;
        lab.home.write("crates/Cargo.lock", kit::LOCK)?;
        lab.home.write("crates/src/lib.rs", "")?;
        let mut command = lab.toolchain.cargo();
        command.args(arguments).arg("--manifest-path").arg(lab.home.join("crates/Cargo.toml"));
        Ok(command)
    };
    let title = say!(lab.language, "下载课程用到的 crate", "Fetching the lessons' crates");
    let outlines = outline::tools_folder(&lab.toolchain);
    let is_stamped = lab.home.is_stamped(&outlines, &manifest);
    if lab.home.is_shared && !is_stamped {
        let mut vendor = cargo(&["vendor", "--respect-source-config"])?;
        Task::download(title, lab.language).complete(vendor.arg(lab.home.join("vendor")))?;
    } else if !lab.home.is_shared && process::output(&mut cargo(&["fetch", "--offline"])?).is_none()
    {
        // No stamp can vouch for cargo's cache, which drops downloads that have long gone unused.
        Task::download(title, lab.language).complete(&mut cargo(&["fetch"])?)?;
    }
    if !is_stamped {
        let metadata =
            process::answer(&mut cargo(&["metadata", "--offline", "--format-version=1"])?);
        let dir = lab.home.join(&outlines);
        outline::make_tools(&metadata.map_err(Failure::Outside)?, &dir)
            .map_err(cannot_write(&dir, lab.language))?;
    }
    lab.home.stamp(&outlines, &manifest)
}

fn pip_install(lab: &Lab) -> Command {
    let mut command = lab.python();
    command.args(["-m", "pip", "install", "--no-input", "--no-user", "--prefer-binary"]);
    command.arg("--disable-pip-version-check");
    command
}

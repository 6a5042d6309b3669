//! The private folder that holds JupyterLab and the kernel, and the environment they run in.

use std::{
    env,
    fs::{self, File, TryLockError},
    io,
    path::{self, Path, PathBuf},
    process::Command,
};

use river_crossing::Language;
use serde_json::json;

use super::{
    install,
    prerequisites::{self, Toolchain},
    process,
};
use crate::{
    failure::{Failure, cannot_write},
    kit,
};

const ASSETS: [(&str, &str); 7] = assets![
    "evcxr.toml",
    "kernel.py",
    "overrides.json",
    "run_notebook.py",
    "serve.py",
    "session.py",
    "warm.py"
];

/// Keeps the user's own Python packages and settings out, and text in UTF-8 on every system.
const PYTHON_FLAGS: [&str; 4] = ["-E", "-s", "-X", "utf8"];

/// Also marks a folder as the lab's own, being the first file written there.
const LOCK: &str = "river.lock";

/// An installed lab.
pub struct Lab {
    pub(super) home: PathBuf,
    pub(super) language: Language,
    pub(super) toolchain: Toolchain,
    assets: PathBuf,
}

impl Lab {
    /// Checks the prerequisites and installs whatever is not there yet.
    pub fn set_up(language: Language) -> Result<Self, Failure> {
        Self::install(language, install::everything)
    }

    /// The folder of reveal.js, with `dist/`, `plugin/` and `LICENSE` in it. Slides need no
    /// kernel, so this does not wait for one.
    pub fn reveal_js(language: Language) -> Result<PathBuf, Failure> {
        let lab = Self::install(language, install::python_parts)?;
        Ok(lab.home.join("slides/sphinx_revealjs/_static/revealjs"))
    }

    fn install(
        language: Language,
        parts: fn(&Self, Option<PathBuf>) -> Result<(), Failure>,
    ) -> Result<Self, Failure> {
        process::catch_signals();
        let home = location(language)?;
        refuse_occupied(&home, language)?;
        let _lock = lock(&home, language)?;
        let (toolchain, python) = prerequisites::check(&home, language)?;
        let kernel = install::kernel_program(&home);
        let spec = kernelspec(&home, &kernel, Path::new("")).to_string();
        // Named by content, so that another release never changes the scripts of a running lab.
        let assets = home.join("assets").join(kit::digest(format!("{ASSETS:?}{spec}")));
        let lab = Self { home, language, toolchain, assets };
        parts(&lab, python)?;
        lab.write_assets(&kernel).map_err(cannot_write(&lab.assets, language))?;
        Ok(lab)
    }

    /// The lab's Python, cut off from the user's Jupyter settings.
    pub fn python(&self) -> Command {
        let jupyter = self.home.join("jupyter");
        let mut command = Command::new(python_program(&self.home));
        command
            .args(PYTHON_FLAGS)
            .env("JUPYTER_PATH", &self.assets)
            .env("JUPYTER_CONFIG_DIR", jupyter.join("config"))
            .env("JUPYTER_DATA_DIR", jupyter.join("data"))
            .env("JUPYTER_RUNTIME_DIR", jupyter.join("runtime"))
            .env("EVCXR_CONFIG_DIR", &self.assets)
            .env_remove("JUPYTER_CONFIG_PATH")
            .env_remove("JUPYTERLAB_DIR");
        if self.toolchain.source().is_none() {
            // The kernel would otherwise ask rustup, and so the network, in every notebook.
            command.env("RUST_SRC_PATH", self.assets.join("no-rust-src"));
        }
        command
    }

    /// Where `river export` runs the lessons: the same place each time, so that its cache is warm.
    pub fn own_kit(&self) -> PathBuf {
        self.home.join("export")
    }

    /// One of the lab's scripts, whose kernels start from the cache for the kit at `root`.
    pub(super) fn script(&self, name: &str, root: &Path) -> Command {
        let mut command = self.python();
        command.arg(self.assets.join(name)).env("RIVER_CACHE", self.cache(root));
        command
    }

    fn write_assets(&self, kernel: &Path) -> io::Result<()> {
        for (name, content) in ASSETS {
            kit::write(&self.assets.join(name), content)?;
        }
        fs::create_dir_all(self.assets.join("no-rust-src/core"))?;
        let spec = kernelspec(&self.home, kernel, &self.assets).to_string();
        kit::write(&self.assets.join("kernels/rust/kernel.json"), spec)
    }
}

fn kernelspec(home: &Path, kernel: &Path, assets: &Path) -> serde_json::Value {
    let text = |path: &Path| path.to_string_lossy().into_owned();
    let mut argv = vec![text(&python_program(home))];
    argv.extend(PYTHON_FLAGS.map(String::from));
    argv.extend([text(&assets.join("kernel.py")), text(kernel)]);
    argv.push("{connection_file}".to_owned());
    json!({ "argv": argv, "display_name": "Rust", "language": "rust", "interrupt_mode": "message" })
}

fn location(language: Language) -> Result<PathBuf, Failure> {
    env::var_os("RIVER_HOME")
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
        .or_else(|| Some(dirs::data_local_dir()?.join(env!("CARGO_PKG_NAME"))))
        .and_then(|home| path::absolute(home).ok())
        .ok_or_else(|| {
            Failure::Outside(say!(
                language,
                "找不到用户目录，请用环境变量 RIVER_HOME 指定一个文件夹",
                "cannot find your home folder; set RIVER_HOME to a folder for the lab"
            ))
        })
}

/// The set-up clears folders with names as common as `python`, so it shares its home with nobody.
fn refuse_occupied(home: &Path, language: Language) -> Result<(), Failure> {
    let mut entries = fs::read_dir(home).into_iter().flatten().flatten();
    let is_empty = entries.all(|entry| entry.file_name().as_encoded_bytes().starts_with(b"."));
    if is_empty || home.join(LOCK).exists() {
        return Ok(());
    }
    let home = home.display();
    Err(Failure::Input(say!(
        language,
        "{home} 里已有别的文件，请把 RIVER_HOME 设为一个新的或空的文件夹",
        "{home} holds other files; set RIVER_HOME to a new or empty folder"
    )))
}

/// Where the Python of the lab's virtual environment is, or will be.
pub(super) fn python_program(home: &Path) -> PathBuf {
    home.join(if cfg!(windows) { r"python\Scripts\python.exe" } else { "python/bin/python" })
}

/// Creates `dir` and keeps other set-ups out of it until the file is dropped or the process ends.
pub(super) fn lock(dir: &Path, language: Language) -> Result<File, Failure> {
    let acquire = || {
        fs::create_dir_all(dir)?;
        let file = File::create(dir.join(LOCK))?;
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) => {
                let waiting = say!(
                    language,
                    "另一个 river 正在做准备，等它完成……",
                    "Waiting for another river to finish its set-up…"
                );
                eprintln!("{waiting}");
                file.lock()?;
            }
        }
        Ok(file)
    };
    acquire().map_err(cannot_write(dir, language))
}

//! A lab that is in place, and the environment in which its Python and its kernels run.

use std::{
    env::consts::OS,
    path::{Path, PathBuf},
    process::Command,
};

use river_crossing::Language;
use serde_json::json;

use super::{home::Home, outline, toolchain::Toolchain};
use crate::{failure::Failure, kit};

const ASSETS: [(&str, &str); 39] = assets![
    "accounts.py",
    "analyser.py",
    "deliveries.py",
    "download.py",
    "evcxr.toml",
    "extensions/river/package.json",
    "extensions/river/schemas/river/hub.json",
    "extensions/river/static/hub.js",
    "forks.py",
    "hub.py",
    "kernel.py",
    "overrides.json",
    "register.py",
    "relay/__init__.py",
    "relay/advice.py",
    "relay/advice.toml",
    "relay/evcxr.py",
    "relay/items.py",
    "relay/link.py",
    "relay/notebook.py",
    "relay/output.py",
    "relay/processes.py",
    "relay/source.py",
    "relay/variables.py",
    "relay/words.py",
    "river_hub.py",
    "run_notebook.py",
    "serve.py",
    "session.py",
    "settings.py",
    "spawner.py",
    "student.py",
    "templates/login.html",
    "templates/page.html",
    "templates/password.html",
    "templates/zh.toml",
    "trial.py",
    "warm.py",
    "workspace.py"
];

/// Keeps the user's own Python packages and settings out, and text in UTF-8 on every system.
const PYTHON_FLAGS: [&str; 4] = ["-E", "-s", "-X", "utf8"];

/// An installed lab.
pub struct Lab {
    pub(super) home: Home,
    pub(super) language: Language,
    pub(super) toolchain: Toolchain,
    /// The kernel's program, which may be yet to come.
    pub(super) kernel: PathBuf,
    assets: PathBuf,
}

impl Lab {
    /// Writes the scripts, and all that `kernel.py` needs to start a kernel for any Jupyter.
    pub(super) fn new(
        home: Home,
        language: Language,
        toolchain: Toolchain,
        kernel: PathBuf,
    ) -> Result<Self, Failure> {
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let mut environment = json!({
            "RUST_SRC_PATH": text(&home.join(outline::folder(&toolchain))),
            // The kernel asks rustup first, whose answer would depend on the notebook's folder.
            "RUSTUP_TOOLCHAIN": text(&toolchain.sysroot),
            "CARGO_PROFILE_DEV_STRIP": Toolchain::strip(OS),
        });
        if home.is_shared {
            environment["CARGO_HOME"] = text(&home.join("cargo")).into();
        }
        let paths = toolchain.search_paths(OS).into_iter();
        let launch = json!({
            "program": text(&kernel),
            "cargo": text(&toolchain.cargo),
            "outlines": text(&home.join(outline::tools_folder(&toolchain))),
            "kits": text(&home.join("kits")),
            "toolchain": toolchain.digest(),
            "search_paths": Vec::from_iter(paths.map(|(variable, dir)| (variable, text(dir)))),
            "environment": environment,
        });

        // Named by content, so that another release never changes the scripts of a running lab.
        let assets = home.join("assets").join(kit::digest(format!("{ASSETS:?}{launch}")));
        let mut argv = vec![text(&home.python())];
        argv.extend(PYTHON_FLAGS.map(String::from));
        argv.extend([text(&assets.join("kernel.py")), "{connection_file}".to_owned()]);
        let spec = json!({
            "argv": argv, "display_name": "Rust", "language": "rust", "interrupt_mode": "message"
        });
        for (name, content) in ASSETS {
            home.write(assets.join(name), content)?;
        }
        home.write(assets.join("launch.json"), launch.to_string())?;
        home.write(assets.join("kernels/rust/kernel.json"), spec.to_string())?;
        Ok(Self { home, language, toolchain, kernel, assets })
    }

    /// The lab's Python, cut off from the user's Jupyter settings.
    pub fn python(&self) -> Command {
        let jupyter = self.home.join("jupyter");
        let mut command = Command::new(self.home.python());
        command
            .args(PYTHON_FLAGS)
            .env("JUPYTER_PATH", &self.assets)
            .env("JUPYTER_CONFIG_DIR", jupyter.join("config"))
            .env("JUPYTER_DATA_DIR", jupyter.join("data"))
            .env("JUPYTER_RUNTIME_DIR", jupyter.join("runtime"))
            .env_remove("JUPYTER_CONFIG_PATH")
            .env_remove("JUPYTERLAB_DIR");
        if self.home.is_shared {
            // The cache has to be built as students will use it.
            command.env_remove("LD_LIBRARY_PATH");
        }
        command
    }

    /// One of the lab's scripts.
    pub(super) fn script(&self, name: &str) -> Command {
        let mut command = self.python();
        command.arg(self.assets.join(name));
        command
    }

    /// One of the lab's scripts, which sees the user's own Jupyter.
    pub(super) fn script_outside(&self, name: &str) -> Command {
        let mut command = Command::new(self.home.python());
        command.args(PYTHON_FLAGS).arg(self.assets.join(name));
        command
    }

    /// Where `river export` runs the lessons: the same place each time, so that its cache is warm.
    pub fn own_kit(&self) -> PathBuf {
        self.home.join("export")
    }
}

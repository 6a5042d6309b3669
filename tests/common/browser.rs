//! Runs a pytest file that drives a real browser. Its fixtures are in `browser.py`.

use std::{
    env,
    ffi::OsString,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    process::Command,
    thread,
};

use river_crossing::internal::model_answers;
use serde_json::json;

use super::{root, scratch, succeed};

/// From 1.65 on, Playwright opens no page without `emulation.setMediaFeaturesOverride`, a command
/// that Firefox 153 ESR lacks.
const PACKAGES: [&str; 2] = ["playwright==1.64.1", "pytest==9.*"];

struct Browser {
    engine: &'static str,
    /// The environment variable that overrides the search.
    setting: &'static str,
    on_path: &'static [&'static str],
    /// Where the installers for macOS and Windows put it, which leave `PATH` alone.
    installed: [&'static str; 2],
}

const CHROMIUM: Browser = Browser {
    engine: "Chromium",
    setting: "RIVER_BROWSER",
    on_path: &["chromium", "chromium-browser", "google-chrome", "chrome"],
    installed: [
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    ],
};

const FIREFOX: Browser = Browser {
    engine: "Firefox",
    setting: "RIVER_FIREFOX",
    on_path: &["firefox-esr", "firefox"],
    installed: [
        "/Applications/Firefox.app/Contents/MacOS/firefox",
        r"C:\Program Files\Mozilla Firefox\firefox.exe",
    ],
};

/// Runs the tests in `file`, given from the checkout's root, in Chromium. Without one it says that
/// it skipped them, or in CI fails. `PYTEST_ADDOPTS="-k word"` picks some of them.
pub fn run(file: &str) {
    CHROMIUM.run(file);
}

/// Does as [`run`] does, in Chromium and Firefox at once.
pub fn run_in_both(file: &str) {
    thread::scope(|scope| {
        scope.spawn(|| FIREFOX.run(file));
        CHROMIUM.run(file);
    });
}

impl Browser {
    fn run(&self, file: &str) {
        let Some(program) = self.find() else {
            let reason = format!("found no {}; {} can name one", self.engine, self.setting);
            let in_ci = env::var("CI").is_ok_and(|value| value == "true");
            assert!(!in_ci, "CI may not skip {file}: {reason}");
            // Unlike `eprintln!`, this gets past the test harness's capture.
            let _ = writeln!(io::stderr(), "SKIPPED {file}: {reason}");
            return;
        };
        let report = succeed(
            Command::new(python())
                .args(["-B", "-X", "utf8", "-m", "pytest", "--tb=short"])
                .args(["-p", "browser", "-p", "no:cacheprovider", file])
                .current_dir(root())
                .env("PYTHONPATH", root().join("tests/common"))
                .env("RIVER", env!("CARGO_BIN_EXE_river"))
                .env("RIVER_ANSWERS", json!(model_answers(root())).to_string())
                .env("RIVER_BROWSER", program)
                .env("RIVER_ENGINE", self.engine)
                .env("RIVER_KERNEL", kernel())
                .env("RIVER_SCRATCH", scratch("browser")),
        );
        println!("{report}");
    }

    fn find(&self) -> Option<PathBuf> {
        if let Some(given) = env::var_os(self.setting) {
            return Some(PathBuf::from(given)).filter(|path| path.is_file());
        }
        let path = env::var_os("PATH").unwrap_or_default();
        let file = |name| format!("{name}{}", env::consts::EXE_SUFFIX);
        env::split_paths(&path)
            .flat_map(|dir| self.on_path.iter().map(move |name| dir.join(file(name))))
            .chain(self.installed.map(PathBuf::from))
            .find(|program| program.is_file())
    }
}

/// Where a lab that the tests start gets its kernel.
fn kernel() -> OsString {
    env::var_os("RIVER_KERNEL").filter(|value| !value.is_empty()).unwrap_or_else(|| "build".into())
}

/// A Python with Playwright, kept under `target/` and so apart from the students' lab.
fn python() -> PathBuf {
    let dir = scratch("playwright");
    let (system, own) = if cfg!(windows) {
        ("python", dir.join("Scripts/python.exe"))
    } else {
        ("python3", dir.join("bin/python"))
    };
    let lock = File::create(scratch("playwright.lock")).unwrap();
    lock.lock().unwrap();
    let (stamp, wanted) = (dir.join("packages"), PACKAGES.join(" "));
    if !fs::read_to_string(&stamp).is_ok_and(|found| found == wanted) {
        succeed(Command::new(system).args(["-m", "venv", "--clear"]).arg(&dir));
        succeed(Command::new(&own).args(["-m", "pip", "install"]).args(PACKAGES));
        fs::write(stamp, wanted).unwrap();
    }
    own
}

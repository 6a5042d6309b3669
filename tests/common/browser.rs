//! Runs a pytest file that drives a real Chromium. Its fixtures are in `browser.py`.

use std::{
    env,
    fs::{self, File},
    io::{self, Write},
    path::PathBuf,
    process::Command,
};

use super::{root, scratch, succeed};

const PACKAGES: [&str; 2] = ["playwright==1.66.1", "pytest==9.*"];
const BROWSERS: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "chrome"];

/// Runs the tests in `file`, given from the checkout's root. Without a browser it says that it
/// skipped them, or in CI fails. `PYTEST_ADDOPTS="-k word"` picks some of them.
pub fn run(file: &str) {
    let Some(browser) = find() else {
        let reason = "no Chromium on PATH, and RIVER_BROWSER names none";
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
            .env("RIVER_BROWSER", browser)
            .env("RIVER_SCRATCH", scratch("browser")),
    );
    println!("{report}");
}

fn find() -> Option<PathBuf> {
    if let Some(given) = env::var_os("RIVER_BROWSER") {
        return Some(PathBuf::from(given)).filter(|path| path.is_file());
    }
    let path = env::var_os("PATH")?;
    let names = BROWSERS.map(|name| format!("{name}{}", env::consts::EXE_SUFFIX));
    env::split_paths(&path)
        .flat_map(|dir| names.iter().map(move |name| dir.join(name)))
        .find(|program| program.is_file())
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

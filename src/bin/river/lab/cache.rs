//! The compiled library that every kernel starts from.
//!
//! The kernel's own `:cache` leaves out path dependencies, and the library is one. So the lab keeps
//! a whole cargo target folder for each kit, and each kernel gets a copy. Cargo still checks that
//! copy, so a stale cache costs time but never gives a wrong result.

use std::{
    fs,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use river_crossing::Language;
use walkdir::WalkDir;

use super::{home, installed::Lab, progress::Task};
use crate::{failure::Failure, kit};

impl Lab {
    /// Compiles the library at `root` in a real kernel, unless it has not changed since last time.
    pub fn warm(&self, root: &Path) -> Result<(), Failure> {
        let cache = self.cache(root);
        let _lock = home::lock(&cache, self.language)?;
        let build = cache.join(format!("build-{}-{}", self.toolchain.digest(), fingerprint(root)));
        if build.exists() {
            return Ok(());
        }
        let title = say!(
            self.language,
            "在内核中编译课程的库",
            "Compiling the lessons' library in the kernel"
        );
        let task = Task::start(title, self.language).with_advice(blame_edits(root, self.language));
        task.complete(self.script("warm.py").arg(root).arg(build))
    }

    /// The folder for what belongs to the kit at `root` alone.
    pub(super) fn cache(&self, root: &Path) -> PathBuf {
        let root = fs::canonicalize(root).unwrap_or_else(|_| root.to_owned());
        let name = kit::digest(root.as_os_str().as_encoded_bytes());
        self.home.join("kits").join(name)
    }
}

/// Changes whenever cargo would compile the library again. Like cargo, it goes by files' dates.
fn fingerprint(root: &Path) -> String {
    let binary = root.join("src/bin");
    let dates: Vec<_> = ["Cargo.toml", "build.rs", "puzzles", "src"]
        .iter()
        .flat_map(|top| WalkDir::new(root.join(top)).sort_by_file_name())
        .flatten()
        .filter(|entry| entry.file_type().is_file() && !entry.path().starts_with(&binary))
        .map(|entry| entry.metadata().ok()?.modified().ok())
        .collect();
    kit::digest(format!("{dates:?}"))[..8].to_owned()
}

/// Advice for a library that does not compile, if the student has changed any of it.
fn blame_edits(root: &Path, language: Language) -> String {
    let is_edited = |(name, content): &(String, &[u8])| {
        name.starts_with("src/") && fs::read(root.join(name)).is_ok_and(|found| found != *content)
    };
    let edited = kit::files().into_iter().filter(is_edited).map(|file| file.0).join(", ");
    if edited.is_empty() {
        return edited;
    }
    say!(
        language,
        "你改过 {edited}。如果上面的错误出在那里，请改正它，或者给文件改个名再运行一次，以恢复原样。",
        "You changed {edited}. If the error above is there, mend it, or rename the file and run again to get the original back."
    )
}

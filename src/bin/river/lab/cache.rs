//! The compiled library that every kernel starts from.
//!
//! The kernel's own `:cache` leaves out path dependencies, and the library is one. So the lab keeps
//! a whole cargo target folder for each kit, and each kernel gets a copy. Cargo still checks that
//! copy, so a stale cache costs time but never gives a wrong result.

use std::{
    fs,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use super::{Lab, home, progress::Step};
use crate::{failure::Failure, kit};

impl Lab {
    /// Compiles the library at `root` in a real kernel, unless it has not changed since last time.
    pub fn warm(&self, root: &Path) -> Result<(), Failure> {
        let cache = self.cache(root);
        let _lock = home::lock(&cache, self.language)?;
        let toolchain = kit::digest(&self.toolchain.version);
        let build = cache.join(format!("build-{toolchain}-{}", fingerprint(root)));
        if build.exists() {
            return Ok(());
        }
        let title = say!(
            self.language,
            "在内核中编译课程的库",
            "Compiling the lessons' library in the kernel"
        );
        let source = root.join("src");
        let source = source.display();
        let step = Step::start(title, self.language).with_advice(say!(
            self.language,
            "如果你改过 {source} 里的文件，请改正它，或者删掉它再运行一次，以恢复原样。",
            "If you changed a file in {source}, mend it, or delete it and run again to get the original back."
        ));
        step.run(self.script("warm.py", root).arg(root).arg(build))?;
        step.finish();
        Ok(())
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
    kit::digest(format!("{dates:?}"))
}

//! The folder that holds JupyterLab and the kernel.

use std::{
    env,
    fs::{self, File, TryLockError},
    path::{self, Path, PathBuf},
};

use river_crossing::Language;

use crate::{
    failure::{Failure, cannot_write},
    kit,
};

/// Also marks a folder as the lab's own, being the first file written there.
const LOCK: &str = "river.lock";
const STAMP: &str = "river-stamp";

/// Where a lab is, or will be, installed.
pub struct Home {
    /// An absolute path.
    pub dir: PathBuf,
    /// Whether other accounts run what is in it, as on a hub.
    pub is_shared: bool,
    variable: &'static str,
    language: Language,
}

impl Home {
    /// The user's own.
    pub fn own(language: Language) -> Result<Self, Failure> {
        let usual = dirs::data_local_dir().map(|data| data.join(env!("CARGO_PKG_NAME")));
        Self::at("RIVER_HOME", usual, language)
    }

    /// The one that a hub's students share.
    pub fn shared(language: Language) -> Result<Self, Failure> {
        let usual = Path::new("/opt").join(env!("CARGO_PKG_NAME"));
        Ok(Self { is_shared: true, ..Self::at("RIVER_HUB_HOME", Some(usual), language)? })
    }

    fn at(
        variable: &'static str,
        usual: Option<PathBuf>,
        language: Language,
    ) -> Result<Self, Failure> {
        let given = env::var_os(variable).filter(|value| !value.is_empty()).map(PathBuf::from);
        let dir = given.or(usual).and_then(|dir| path::absolute(dir).ok()).ok_or_else(|| {
            Failure::Outside(say!(
                language,
                "找不到用户目录，请用环境变量 {variable} 指定一个文件夹",
                "cannot find your home folder; set {variable} to a folder for the lab"
            ))
        })?;
        Ok(Self { dir, is_shared: false, variable, language })
    }

    /// The place of one of its parts.
    pub fn join(&self, part: impl AsRef<Path>) -> PathBuf {
        self.dir.join(part)
    }

    /// The Python of its virtual environment.
    pub fn python(&self) -> PathBuf {
        self.join(if cfg!(windows) { r"python\Scripts\python.exe" } else { "python/bin/python" })
    }

    /// Locks it for a set-up. That clears folders with names as common as `python`, so a folder
    /// that holds anything else is refused.
    pub fn claim(&self) -> Result<File, Failure> {
        let mut entries = fs::read_dir(&self.dir).into_iter().flatten().flatten();
        let is_empty = entries.all(|entry| entry.file_name().as_encoded_bytes().starts_with(b"."));
        if is_empty || self.join(LOCK).exists() {
            return lock(&self.dir, self.language);
        }
        let (home, variable) = (self.dir.display(), self.variable);
        Err(Failure::Input(say!(
            self.language,
            "{home} 里已有别的文件，请把 {variable} 设为一个新的或空的文件夹",
            "{home} holds other files; set {variable} to a new or empty folder"
        )))
    }

    /// Whether `part` was installed to the end, as `what`.
    pub fn is_stamped(&self, part: &str, what: &str) -> bool {
        fs::read_to_string(self.join(part).join(STAMP)).is_ok_and(|found| found == what)
    }

    /// Records that `part` is whole.
    pub fn stamp(&self, part: &str, what: &str) -> Result<(), Failure> {
        self.write(Path::new(part).join(STAMP), what)
    }

    /// Makes one of its files hold `content`.
    pub fn write(&self, file: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Result<(), Failure> {
        let path = self.join(file);
        kit::write(&path, content).map_err(cannot_write(&path, self.language))
    }
}

/// Whether every account can get at `path`, or at what there is of it so far.
#[cfg(unix)]
pub fn is_public(path: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let real = path.ancestors().find_map(|part| part.canonicalize().ok()).unwrap_or_default();
    let mut parts = path.ancestors().chain(real.ancestors()).flat_map(fs::metadata);
    parts.all(|part| part.mode() & 0o001 != 0)
}

/// Only a hub asks, and it runs on Linux.
#[cfg(not(unix))]
pub fn is_public(_: &Path) -> bool {
    true
}

/// Creates `dir` and keeps other set-ups out of it until the file is dropped or the process ends.
pub fn lock(dir: &Path, language: Language) -> Result<File, Failure> {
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

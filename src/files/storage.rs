//! Reads files within a limit, and writes them without destroying anything unasked.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, process};

use super::text::decode;
use crate::Language;
use crate::error::{Cause, Error, Quantity};

/// Endings that promise a format. A name with any other ending, or with none, promises nothing.
const ENDINGS: [&str; 25] = [
    "bmp", "csv", "doc", "docx", "gif", "htm", "html", "ipynb", "jpeg", "jpg", "json", "pdf",
    "png", "ppt", "pptx", "svg", "tif", "tiff", "toml", "webp", "xls", "xlsx", "yaml", "yml",
    "zip",
];

/// A lesson runs in `notebooks/zh` or `notebooks/en`, but its reader sees the folder `puzzles`
/// beside `notebooks`. That one is meant unless there is a nearer.
fn locate(path: &Path) -> PathBuf {
    let beside_lessons = || {
        let here = env::current_dir().ok()?;
        let lessons = here.parent().filter(|parent| parent.ends_with("notebooks"))?;
        Some(lessons.with_file_name(path))
    };
    let is_elsewhere = path.starts_with("puzzles") && !Path::new("puzzles").exists();
    is_elsewhere.then(beside_lessons).flatten().unwrap_or_else(|| path.to_owned())
}

/// Reads at most `limit` bytes of UTF-8 or UTF-16.
pub fn read(path: &Path, limit: u64) -> Result<String, Error> {
    let unreadable = |error: io::Error| Cause::Unreadable { path: path.into(), kind: error.kind() };
    let file = File::open(locate(path)).map_err(unreadable)?;
    Quantity::FileBytes.at_most(file.metadata().map_err(unreadable)?.len(), limit)?;
    // A pipe or a device has no length to ask for.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Quantity::FileBytes.at_most(bytes.len() as u64, limit)?;
    decode(&bytes)
}

/// What a value saves.
pub struct Contents {
    pub text: String,
    /// The usual ending of its format.
    pub ending: &'static str,
    /// The language of errors.
    pub language: Language,
}

impl Contents {
    /// Checks that the name promises no other format, and has `write` put the text there.
    pub fn save(self, path: &Path, write: fn(&Path, &str) -> io::Result<()>) -> Result<(), Error> {
        let found = path.extension().unwrap_or_default().to_string_lossy().trim().to_lowercase();
        let is_own = found == self.ending || (found == "htm" && self.ending == "html");
        let saved = if ENDINGS.contains(&&*found) && !is_own {
            Err(Cause::WrongEnding { path: path.into(), ending: self.ending })
        } else {
            write(&locate(path), &self.text)
                .map_err(|error| Cause::Unwritable { path: path.into(), kind: error.kind() })
        };
        saved.map_err(|cause| Error::from(cause).in_language(self.language))
    }
}

/// Writes a new file. One that exists is left alone, and is an error unless it holds this very
/// text, so that running a cell twice is harmless.
pub fn write_new(path: &Path, text: &str) -> io::Result<()> {
    let is_saved = || {
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
            && fs::read(path).is_ok_and(|old| old == text.as_bytes())
    };
    match File::create_new(path) {
        // Half a file would block the next attempt. The write's error is the one to report.
        Ok(mut file) => {
            file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
        }
        Err(_) if is_saved() => Ok(()),
        Err(_) if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Err(error) => Err(error),
    }
}

/// Replaces a file in one step, so that a write that fails leaves the old one whole.
pub fn write_over(path: &Path, text: &str) -> io::Result<()> {
    let draft = path.with_file_name(format!(".river-{}.draft", process::id()));
    write_new(&draft, text)?;
    fs::rename(&draft, path).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Gives a type `save` and `save_over` from its `contents()`. The text says what is saved.
macro_rules! saves {
    ($type:ty, $what:literal) => {
        impl $type {
            #[doc = concat!("Saves ", $what, ".")]
            ///
            /// # Errors
            /// If the name has the ending of another format, or the file cannot be written, or it
            /// exists with other contents: only [`save_over`](Self::save_over) overwrites.
            pub fn save(&self, path: impl AsRef<std::path::Path>) -> Result<(), $crate::Error> {
                self.contents()?.save(path.as_ref(), $crate::files::storage::write_new)
            }

            /// Like [`save`](Self::save), but replaces a file of that name.
            ///
            /// # Errors
            /// If the name has the ending of another format, or the file cannot be written. The
            /// old one is then left as it was.
            pub fn save_over(
                &self,
                path: impl AsRef<std::path::Path>,
            ) -> Result<(), $crate::Error> {
                self.contents()?.save(path.as_ref(), $crate::files::storage::write_over)
            }
        }
    };
}
pub(crate) use saves;

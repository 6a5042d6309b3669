//! Reads files within a limit, and writes them without destroying anything.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::text::decode;
use crate::error::{Cause, Error, Quantity};

/// Reads at most `limit` bytes of UTF-8 or UTF-16.
pub fn read(path: &Path, limit: u64) -> Result<String, Error> {
    let unreadable = |error: io::Error| Cause::Unreadable { path: path.into(), kind: error.kind() };
    let file = File::open(path).map_err(unreadable)?;
    Quantity::FileBytes.at_most(file.metadata().map_err(unreadable)?.len(), limit)?;
    // A pipe or a device has no length to ask for.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Quantity::FileBytes.at_most(bytes.len() as u64, limit)?;
    decode(&bytes)
}

/// Writes a new file. One that exists is left alone, and is an error unless it holds this very
/// text, so that running a cell twice is harmless.
pub fn write_new(path: &Path, text: &str) -> Result<(), Error> {
    let is_saved = || {
        fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() == text.len() as u64)
            && fs::read(path).is_ok_and(|old| old == text.as_bytes())
    };
    let written = match File::create_new(path) {
        Ok(mut file) => file.write_all(text.as_bytes()).inspect_err(|_| {
            // Half a file would block the next attempt. The write's error is the one to report.
            let _ = fs::remove_file(path);
        }),
        Err(_) if is_saved() => Ok(()),
        Err(error) => Err(error),
    };
    Ok(written.map_err(|error| Cause::Unwritable { path: path.into(), kind: error.kind() })?)
}

//! Reads text files however they were saved, and writes them without destroying anything.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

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

fn decode(bytes: &[u8]) -> Result<String, Error> {
    // Without a byte-order mark, UTF-16 shows in the zero half of its first, ASCII, character.
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => u16::from_le_bytes,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => u16::from_be_bytes,
        _ => {
            let text = str::from_utf8(bytes).map(str::to_owned);
            return text.map_err(|e| Cause::NotUnicode.at(line_at(bytes, e.valid_up_to())));
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for c in char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(Result::ok)
        .chain(odd_byte.iter().map(|_| None))
    {
        text.push(c.ok_or_else(|| Cause::NotUnicode.at(line_at(text.as_bytes(), text.len())))?);
    }
    Ok(text)
}

/// The line, counted from 1, that holds the byte at `offset`.
fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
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

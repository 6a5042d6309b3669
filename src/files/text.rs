//! Text however it was saved.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::error::{Cause, Error};

/// Unless a byte-order mark says otherwise, UTF-16 shows in the zero half of its first, ASCII,
/// character.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    match bytes {
        [1..=0x7F, 0, ..] => UTF_16LE,
        [0, 1..=0x7F, ..] => UTF_16BE,
        _ => UTF_8,
    }
}

/// Like [`decode`], with U+FFFD for whatever is not text.
pub fn decode_leniently(bytes: &[u8]) -> String {
    encoding(bytes).decode(bytes).0.into_owned()
}

/// The text in `bytes`, which are UTF-8 or UTF-16. The error gives the first line that is not.
pub fn decode(bytes: &[u8]) -> Result<String, Error> {
    let (text, _, is_malformed) = encoding(bytes).decode(bytes);
    if is_malformed {
        let sound = text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER);
        return Err(Cause::NotUnicode.at(1 + sound.filter(|&c| c == '\n').count()));
    }
    Ok(text.into_owned())
}

/// The text without the byte-order mark that `fs::read_to_string` leaves in it.
pub(super) fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{FEFF}')
}

/// The text with Unix line ends and no byte-order mark.
pub fn tidy(text: &str) -> String {
    unmarked(text).replace("\r\n", "\n").replace('\r', "\n")
}

//! How a value shows itself in a notebook.

use std::borrow::Cow;
use std::fmt;

use itertools::Itertools;

use crate::Error;

/// A value that shows itself when it is the last line of a notebook's cell.
///
/// Its `Display` is the same in plain text.
pub trait Show: fmt::Display {
    /// The value as a fragment of HTML that needs no other file.
    fn to_html(&self) -> String;

    /// Sends the value to the notebook. The Rust kernel calls this by itself.
    fn evcxr_display(&self) {
        emit("text/html", &self.to_html());
        emit("text/plain", &self.to_string());
    }
}

/// Lets a cell end in a `Result`, and show either the value or the error in words.
pub trait ShowResult {
    /// Sends the value or the error to the notebook. The Rust kernel calls this by itself.
    fn evcxr_display(&self);
}

impl<T: Show> ShowResult for Result<T, Error> {
    fn evcxr_display(&self) {
        match self {
            Ok(value) => value.evcxr_display(),
            Err(error) => error.evcxr_display(),
        }
    }
}

/// What `save` returns.
impl ShowResult for Result<(), Error> {
    fn evcxr_display(&self) {
        match self {
            Ok(()) => emit("text/plain", "Ok"),
            Err(error) => error.evcxr_display(),
        }
    }
}

impl Show for Error {
    fn to_html(&self) -> String {
        let message = escape(&self.to_string()).replace('\n', "<br>");
        format!(r#"<p style="border-left:4px solid #d1495b;padding-left:.7em">{message}</p>"#)
    }
}

/// Prints one block of the kernel's output protocol.
pub(crate) fn emit(mime_type: &str, content: &str) {
    /// Plain text is only the fallback, and a long one would bloat the saved notebook.
    const PLAIN_LINES: usize = 200;
    const PLAIN_BYTES: usize = 50_000;
    let (most, content) = match mime_type {
        "text/plain" => (PLAIN_LINES, abridged(content, PLAIN_BYTES)),
        _ => (usize::MAX, content.into()),
    };
    let cut = content.lines().nth(most).map(|_| "…");
    // A line of the content, such as a puzzle's name, must not pass for the end of the block.
    let defuse =
        |line: &str| if line.starts_with("EVCXR_") { format!(" {line}") } else { line.into() };
    let content = content.lines().take(most).chain(cut).map(defuse).join("\n");
    println!("EVCXR_BEGIN_CONTENT {mime_type}\n{content}\nEVCXR_END_CONTENT");
}

/// `text`, or about `bytes` of its beginning and end, with a count of the characters between.
pub(crate) fn abridged(text: &str, bytes: usize) -> Cow<'_, str> {
    if text.len() <= bytes {
        return text.into();
    }
    // A cut at a space leaves every vector whole.
    let (from, to) =
        (text.floor_char_boundary(bytes * 3 / 4), text.ceil_char_boundary(text.len() - bytes / 4));
    let from = text[..from].rfind(' ').unwrap_or(from);
    let to = text[to..].find(' ').map_or(to, |space| to + space);
    format!("{} [… +{} …]{}", &text[..from], text[from..to].chars().count(), &text[to..]).into()
}

/// Text as it must be written in HTML or XML, in an attribute too.
pub(crate) fn escape(text: &str) -> String {
    let entities = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    entities.iter().fold(text.to_owned(), |text, (raw, entity)| text.replace(raw, entity))
}

/// Text in a box that keeps its spaces and lines.
pub(crate) fn preformatted(text: &str) -> String {
    format!(
        r#"<pre style="white-space:pre-wrap;overflow-wrap:anywhere;font-family:monospace">{}</pre>"#,
        escape(text)
    )
}

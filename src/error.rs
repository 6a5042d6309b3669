//! What can be wrong with input, as data, with vectors in their notation. `view` words it.

use std::io;
use std::path::PathBuf;

use crate::Language;

/// Bad input, or a file that could not be read or written.
///
/// It prints its cause and the likely fix in the language of the puzzle that it came from. If it
/// came from none, it uses the notebook's language, or else both.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    pub(crate) cause: Box<Cause>,
    pub(crate) line: Option<usize>,
    pub(crate) language: Option<Language>,
}

impl Error {
    /// The line of the file at which the cause lies, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// What the system said, if a file could not be read or written at all.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        match *self.cause {
            Cause::Unreadable { kind, .. } | Cause::Unwritable { kind, .. } => Some(kind),
            _ => None,
        }
    }

    /// The same error, printed in one language.
    #[must_use]
    pub fn in_language(self, language: Language) -> Self {
        Self { language: Some(language), ..self }
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Self {
        Self { cause: Box::new(cause), line: None, language: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    NoTravellers,
    NoSeats,
    CarriesNothing,
    NegativeWeight(String),
    NegativeCount { group: String, count: i32 },
    TooMany { what: Quantity, limit: u64 },
    EmptyName,
    ControlCharacter(String),
    DuplicateGroup(String),
    UnknownGroup { name: String, known: Vec<String> },
    AmbiguousName { name: String, meant: Vec<String> },
    EmptyRule,
    WrongLength { vector: String, found: usize, expected: usize },
    NotInD { decision: String, d: Vec<String> },
    RepeatedDecision(String),
    MissingDecisions(Vec<String>),
    NotAVector(String),
    NotAState(String),
    RepeatedName(String),
    StartOutOfBounds { east: String, everyone: String },
    NotACandidate { places: String, expected: usize },
    Unreadable { path: PathBuf, kind: io::ErrorKind },
    Unwritable { path: PathBuf, kind: io::ErrorKind },
    WrongEnding { path: PathBuf, ending: &'static str },
    NotUnicode,
    Syntax { message: String, typo: Option<Typo> },
    UnknownKey { key: String, known: &'static [&'static str] },
    DuplicateKey(&'static str),
    MissingKey(&'static str),
    WrongValue { key: &'static str, found: String, expected: Expected },
    MixedRule,
    NewerFormat { found: u64, newest: u64 },
    NotATrace(String),
    NotARecording(String),
    BrokenEvent(usize),
    WrongOutcome,
    BrokenPath,
    NoGrid(usize),
    PictureSize { width: u32, height: u32, most: u32 },
    DrawingFailed(String),
}

impl Cause {
    pub fn at(self, line: usize) -> Error {
        Error { line: Some(line), ..self.into() }
    }
}

/// Something that has a stated limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quantity {
    Groups,
    Count,
    Rules,
    States,
    Loads,
    NameCharacters,
    FileBytes,
    PictureBytes,
    Events,
    GraphTravellers,
}

impl Quantity {
    pub fn at_most(self, found: u64, limit: u64) -> Result<(), Cause> {
        if found > limit { Err(Cause::TooMany { what: self, limit }) } else { Ok(()) }
    }
}

/// What a key of the puzzle file takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    WholeNumber,
    Smaller,
    Version,
    Boolean,
    Text,
    Scope,
    Tables,
    Vectors,
}

/// A common slip of the hand that explains a syntax error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Typo {
    /// A character from a word processor or a Chinese keyboard, and the one that was meant.
    Lookalike(char, char),
    Boolean,
    /// A key or a table's header that stands twice.
    Duplicate,
    UnquotedText,
    /// The backticks around a block of code that was copied from a page.
    Fence,
}

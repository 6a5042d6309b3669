//! TOML as people write it: values that know their line, under keys in any letter case.
//!
//! Serde's derives cannot serve here, since they take one spelling of a key and one type of a
//! value, and keep no line for what is only found wrong later.

use itertools::Itertools;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Cause, Error, Expected, Typo};
use crate::files::notation::{self, fold_key};
use crate::files::text::tidy;
use crate::model::Vector;
use crate::model::name::{fold, narrow};

/// A file's text, with Unix line ends and no byte-order mark.
pub struct Document {
    text: String,
    newlines: Vec<usize>,
}

impl Document {
    pub fn new(text: &str) -> Self {
        let mut text = tidy(text);
        // TOML takes a non-breaking or full-width space only inside quotes. Elsewhere one is invisible.
        let is_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
        if text.contains(is_odd_space) && DeTable::parse(&text).is_err() {
            text = text.replace(is_odd_space, " ");
        }
        let newlines = text.bytes().positions(|byte| byte == b'\n').collect();
        Self { text, newlines }
    }

    pub fn parse(&self) -> Result<Spanned<DeValue<'_>>, Error> {
        match DeTable::parse(&self.text) {
            Ok(table) => Ok(Spanned::new(0..0, DeValue::Table(table.into_inner()))),
            Err(error) => {
                let at = self.text.floor_char_boundary(error.span().map_or(0, |span| span.start));
                let begin = self.text[..at].rfind('\n').map_or(0, |newline| newline + 1);
                let (line, message) = (self.line_at(at), error.message().to_owned());
                let typo = typo(
                    self.text[begin..].lines().next().unwrap_or_default(),
                    at - begin,
                    &message,
                );
                Err(Cause::Syntax { message, typo }.at(line))
            }
        }
    }

    pub fn root<'a>(&'a self, value: &'a Spanned<DeValue<'a>>) -> Value<'a> {
        Value { document: self, key: "", value }
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.newlines.partition_point(|&newline| newline < offset)
    }
}

/// Looks for a familiar mistake in a line that does not parse at the byte `column`.
fn typo(line: &str, column: usize, message: &str) -> Option<Typo> {
    let (before, culprit) = line.split_at_checked(column).unwrap_or((line, ""));
    if line.starts_with("```") {
        return Some(Typo::Fence);
    }
    if message.contains("duplicate key") {
        return Some(Typo::Duplicate);
    }
    // A bare word where a value belongs. The parser would call `farmer` an invalid boolean.
    if let Some((key, _)) = before.rsplit_once('=')
        && before.trim_end().ends_with(['=', '[', ','])
        && culprit.starts_with(char::is_alphabetic)
    {
        let is_boolean = ["rows", "rules_in_boat"].iter().any(|flag| fold_key(key).ends_with(flag));
        return Some(if is_boolean { Typo::Boolean } else { Typo::UnquotedText });
    }
    let unquoted = line.split('"').step_by(2).join(" ");
    let code = unquoted.split('#').next().unwrap_or_default();
    // An opening quote that is never closed may have met a curly one.
    let unclosed = line.rsplit_once('"').filter(|_| line.matches('"').count() % 2 == 1);
    let mut suspects = code.chars().chain(unclosed.map_or("", |(_, rest)| rest).chars());
    suspects.find(|&c| narrow(c) != c).map(|c| Typo::Lookalike(c, narrow(c)))
}

/// A value, with the key that it stands under.
#[derive(Clone, Copy)]
pub struct Value<'a> {
    document: &'a Document,
    key: &'static str,
    value: &'a Spanned<DeValue<'a>>,
}

impl<'a> Value<'a> {
    pub fn line(self) -> usize {
        self.document.line_at(self.value.span().start)
    }

    pub fn wrong(self, expected: Expected) -> Error {
        let found = self.document.text.get(self.value.span()).unwrap_or_default().to_owned();
        Cause::WrongValue { key: self.key, found, expected }.at(self.line())
    }

    pub fn whole_number(self) -> Result<i32, Error> {
        let number = match self.value.get_ref() {
            DeValue::Integer(n) => i64::from_str_radix(n.as_str(), n.radix()).ok(),
            DeValue::Float(n) => notation::whole_number(n.as_str()).ok(),
            DeValue::String(text) => notation::whole_number(text).ok(),
            _ => None,
        };
        let number = number.ok_or_else(|| self.wrong(Expected::WholeNumber))?;
        number.try_into().map_err(|_| self.wrong(Expected::Smaller))
    }

    pub fn boolean(self) -> Result<bool, Error> {
        let value = self.value.get_ref();
        let quoted = || fold(value.as_str()?).parse().ok();
        value.as_bool().or_else(quoted).ok_or_else(|| self.wrong(Expected::Boolean))
    }

    pub fn text(self) -> Result<String, Error> {
        let text = self.value.get_ref().as_str().ok_or_else(|| self.wrong(Expected::Text))?;
        Ok(text.trim().to_owned())
    }

    /// A list of vectors, or one text that holds them as on the command line.
    pub fn vectors(self, length: usize) -> Result<Vec<Vector>, Error> {
        let read = |item: Self| match item.value.get_ref() {
            DeValue::String(text) => notation::vectors(text, length).map_err(|e| e.at(item.line())),
            DeValue::Array(_) => {
                let numbers: Vec<_> =
                    item.items().into_iter().map(Self::whole_number).try_collect()?;
                let vector = Vector::try_from(&numbers[..]);
                Ok(vec![vector.map_err(|_| item.wrong(Expected::Vectors))?])
            }
            _ => Err(self.wrong(Expected::Vectors)),
        };
        self.items().into_iter().map(read).flatten_ok().try_collect()
    }

    /// The items of a list. Any other value is a list of one.
    pub fn items(self) -> Vec<Self> {
        match self.value.get_ref() {
            DeValue::Array(items) => items.iter().map(|value| Self { value, ..self }).collect(),
            _ => vec![self],
        }
    }

    pub fn is_table(self) -> bool {
        self.value.get_ref().is_table()
    }

    /// One entry of a table whose other keys are not checked yet.
    pub fn peek(self, key: &'static str) -> Option<Self> {
        let mut entries = self.value.get_ref().as_table()?.iter();
        let (_, value) = entries.find(|(written, _)| fold_key(written.get_ref()) == key)?;
        Some(Self { key, value, ..self })
    }

    /// A table that may hold only the `known` keys.
    pub fn table(self, known: &'static [&'static str]) -> Result<Table<'a>, Error> {
        let table = self.value.get_ref().as_table().ok_or_else(|| self.wrong(Expected::Tables))?;
        let mut entries = Vec::new();
        for (written, value) in table.iter().sorted_by_key(|(key, _)| key.span().start) {
            let folded = fold_key(written.get_ref());
            let Some(&key) = known.iter().find(|&&key| key == folded) else {
                let cause = Cause::UnknownKey { key: written.get_ref().to_string(), known };
                return Err(cause.at(self.document.line_at(written.span().start)));
            };
            entries.push(Self { key, value, ..self });
        }
        Ok(Table { line: self.line(), entries })
    }
}

/// A table's entries in the file's order. Two spellings of one key are two entries.
pub struct Table<'a> {
    line: usize,
    entries: Vec<Value<'a>>,
}

impl<'a> Table<'a> {
    pub fn line(&self) -> usize {
        self.line
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        self.entries.iter().any(|entry| keys.contains(&entry.key))
    }

    pub fn get(&self, key: &'static str) -> Result<Option<Value<'a>>, Error> {
        let mut found = self.entries.iter().copied().filter(|entry| entry.key == key);
        match (found.next(), found.next()) {
            (_, Some(second)) => Err(Cause::DuplicateKey(key).at(second.line())),
            (first, None) => Ok(first),
        }
    }

    pub fn require(&self, key: &'static str) -> Result<Value<'a>, Error> {
        self.get(key)?.ok_or_else(|| self.missing(key))
    }

    pub fn missing(&self, key: &'static str) -> Error {
        Cause::MissingKey(key).at(self.line)
    }

    /// The items under `key` in the file's order, even where `[[group]]` and `[[Group]]` alternate.
    pub fn list(&self, key: &str) -> Vec<Value<'a>> {
        let lists = self.entries.iter().filter(|entry| entry.key == key);
        lists.flat_map(|list| list.items()).sorted_by_key(|item| item.value.span().start).collect()
    }
}

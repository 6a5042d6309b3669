//! Names: their two languages, the characters that they may hold, and when two are the same.

use itertools::Itertools;

use crate::Language;

/// A text in both languages.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Label {
    pub zh: String,
    pub en: String,
}

impl Label {
    pub fn new(zh: &str, en: &str) -> Self {
        Self { zh: zh.trim().to_owned(), en: en.trim().to_owned() }
    }

    pub fn get(&self, language: Language) -> &str {
        language.pick(&self.zh, &self.en)
    }
}

/// The ASCII character that a Chinese keyboard's or a word processor's one stands for.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xFEE0) as u8),
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' | '„' | '「' | '」' => '"',
        '‘' | '’' => '\'',
        '−' | '–' => '-',
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    }
}

/// The text without differences of spacing and width. Two groups of one such name are a mistake.
pub fn plain(text: &str) -> String {
    text.chars().map(narrow).collect::<String>().split_whitespace().join(" ")
}

/// The text without differences of letter case either.
pub fn fold(text: &str) -> String {
    plain(text).chars().flat_map(char::to_lowercase).collect()
}

/// The indices of the `known` names that `name` may mean: those in its own letter case, if there
/// are any, or else those in another.
pub fn meanings(name: &str, known: &[&str]) -> Vec<usize> {
    let matching = |form: fn(&str) -> String| {
        let name = form(name);
        known.iter().positions(|known| form(known) == name).collect_vec()
    };
    Some(matching(plain)).filter(|exact| !exact.is_empty()).unwrap_or_else(|| matching(fold))
}

/// Whether a character would move a terminal's cursor, reorder its text or break an XML file.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

//! The text that a student hands in, which `homework.js` writes. `docs/command-line.md` has its form.

use itertools::Itertools;
use river_crossing::{Language, internal::fold};

pub const MARKER: &str = "river-homework";
pub const FORMAT: u32 = 1;

/// A text that was found, whole or not.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct HandIn {
    /// It is empty if it has been lost. The name is then what the teacher can search for.
    pub number: String,
    pub name: String,
    pub is_name_whole: bool,
    /// For each exercise.
    pub answers: Result<Vec<Answers>, Flaw>,
}

/// The first and the last answer to each of an exercise's questions, as far as the student got.
pub type Answers = Vec<[String; 2]>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Flaw {
    CutShort,
    Damaged,
    Newer,
}

impl HandIn {
    /// A text that is cut short, and known only by this `name`.
    fn lost(name: &str) -> Self {
        let (number, name) = (String::new(), name.to_owned());
        Self { number, name, is_name_whole: false, answers: Err(Flaw::CutShort) }
    }

    /// The number and the name.
    pub fn who(&self) -> String {
        format!("{} {}", self.number, self.name).trim().to_owned()
    }
}

impl Flaw {
    pub fn reason(self, language: Language) -> String {
        match self {
            Self::CutShort => say!(
                language,
                "作业文字不完整，请学生重新复制全文。",
                "The homework text was cut short. Ask the student to copy all of it again."
            ),
            Self::Damaged => say!(
                language,
                "作业文字被改动过，或者已经损坏，请学生重新复制。",
                "The homework text has been changed or damaged. Ask the student to copy it again."
            ),
            Self::Newer => say!(
                language,
                "作业文字的格式比这个 river 新，请先升级 river。",
                "The homework text is in a format that this river does not know. Upgrade river."
            ),
        }
    }
}

/// The texts in a file's content, which may be HTML, XML, a table or a mail.
pub fn find(content: &str) -> Vec<HandIn> {
    if !content.contains("homework") && !content.contains("| end") {
        return Vec::new();
    }
    // A tag holds no `|`, so a remark such as "r<g" cannot swallow a text.
    let untagged = pattern!("</?[a-zA-Z][^<>|｜]*>").replace_all(content, "");
    let plain = html_escape::decode_html_entities(&untagged).replace('｜', "|");
    // A mail quotes with `>`, and Markdown escapes with a backslash. The page writes neither.
    let plain = plain.replace(['\u{a0}', '\u{3000}', '\u{200b}', '\r', '\n', '>', '\\'], " ");
    let starts = pattern!(r"(?i)river-\s*homework\s*\d").find_iter(&plain).map(|it| it.start());
    let pieces = [0].into_iter().chain(starts).chain([plain.len()]).tuple_windows();
    pieces.flat_map(|(from, to)| in_piece(&plain[from..to])).collect()
}

fn squeezed(part: &str) -> String {
    fold(part).replace(' ', "")
}

/// The text with which a piece begins, if it does, and then any that have lost their beginnings.
fn in_piece(piece: &str) -> Vec<HandIn> {
    let parts = piece.split('|').collect_vec();
    let head = squeezed(parts[0]);
    let format = pattern!(&format!(r"^{MARKER}(\d+)")).captures(&head);
    // A student's number and name may look like a text's sums and its last word.
    let ends = (if format.is_some() { 4 } else { 1 }..parts.len()).filter(|&n| {
        let is_sums = |it: &str| pattern!("^[0-9a-f]{12}$").is_match(it);
        is_sums(&squeezed(parts[n - 1])) && squeezed(parts[n]).starts_with("end")
    });
    let (mut ends, lost) = (ends.fuse(), HandIn::lost);
    let first = format.map(|format| match ends.next() {
        _ if format[1] != FORMAT.to_string() => HandIn { answers: Err(Flaw::Newer), ..lost("") },
        Some(end) => whole(&parts[1..end]),
        // In a table, the last part of a text that is cut short runs on into other cells.
        None => begun(&parts[1..parts.len().max(2) - 1]),
    });
    let headless = ends.map(|end| lost(&format!("…{}…", squeezed(parts[end - 1]))));
    first.into_iter().chain(headless).collect()
}

/// Whose text it is, as far as its `parts` tell.
fn begun(parts: &[&str]) -> HandIn {
    let number = parts.first().map(|it| squeezed(it).to_uppercase());
    let Some(number) = number.filter(|it| pattern!("^[0-9A-Z-]{1,24}$").is_match(it)) else {
        return HandIn::lost("");
    };
    let name = parts.get(1).into_iter().flat_map(|it| it.split_whitespace()).join(" ");
    HandIn { number, ..HandIn::lost(&name) }
}

/// A text whose `parts` run from the number to the sums.
fn whole(parts: &[&str]) -> HandIn {
    let (text, sums) = (begun(parts), squeezed(parts[parts.len() - 1]));
    let answers = parts[2..parts.len() - 1].iter().map(|it| squeezed(it)).collect_vec();
    let letters = text.name.replace(|it: char| !it.is_alphanumeric(), "");
    let is_whole = sums.starts_with(&checksum(&format!("{}|{}", text.number, answers.join("|"))));
    HandIn {
        is_name_whole: sums.ends_with(&checksum(&letters)[..4]),
        answers: is_whole
            .then(|| answers.iter().map(|it| pairs(it)).collect())
            .ok_or(Flaw::Damaged),
        ..text
    }
}

/// `2;1,3/2,2` is a question with one answer, and one with a first and a last.
fn pairs(answers: &str) -> Answers {
    let pair = |it: &str| it.split_once('/').map_or([it; 2], Into::into).map(String::from);
    answers.split(';').filter(|it| *it != "-").map(pair).collect()
}

/// 32-bit FNV-1a, which a page can work out where the browser offers no cryptography. It shows
/// damage, and is no guard against a student who means to cheat.
fn checksum(text: &str) -> String {
    let step = |sum: u32, byte: u8| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    format!("{:08x}", text.bytes().fold(0x811c_9dc5, step))
}

//! The text that a student hands in, which `homework.js` writes. `docs/command-line.md` has its form.

use itertools::Itertools;
use river_crossing::{Language, internal::fold};

pub const MARKER: &str = "river-homework";
pub const FORMAT: u32 = 1;

/// A text that was found, whole or not.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct HandIn {
    /// Both are empty if they have been lost.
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

/// The texts in a file's content, which may be HTML, XML or a table.
pub fn find(content: &str) -> Vec<HandIn> {
    if !content.contains("homework") && !content.contains("end") {
        return Vec::new();
    }
    let untagged = pattern!("</?[a-zA-Z][^<>]*>").replace_all(content, "");
    let plain = html_escape::decode_html_entities(&untagged).replace('｜', "|");
    let plain = plain.replace(['\u{a0}', '\u{3000}', '\u{200b}', '\r', '\n'], " ");
    // Each piece begins a text, or follows the end of one.
    let edges = pattern!(r"(?i)river-\s*homework\s*\d|(\|\s*end\b)").captures_iter(&plain);
    let edges = edges.filter_map(|it| Some(it.get(1).map_or(it.get(0)?.start(), |end| end.end())));
    let edges = [0].into_iter().chain(edges).chain([plain.len()]);
    edges.tuple_windows().filter_map(|(from, to)| read(&plain[from..to])).collect()
}

fn read(piece: &str) -> Option<HandIn> {
    let squeezed = |part: &str| fold(part).replace(' ', "");
    let parts = piece.split('|').collect_vec();
    let mut found = HandIn {
        number: String::new(),
        name: String::new(),
        is_name_whole: false,
        answers: Err(Flaw::CutShort),
    };
    let sums = match parts[..] {
        [.., sums, end] if squeezed(end) == "end" => Some(squeezed(sums)),
        _ => None,
    };
    let head = squeezed(parts[0]);
    let Some(format) = pattern!(&format!(r"^{MARKER}(\d+)")).captures(&head) else {
        // Its beginning has been lost.
        return sums.filter(|it| pattern!("^[0-9a-f]{12}$").is_match(it)).map(|_| found);
    };
    if format[1] != FORMAT.to_string() {
        return Some(HandIn { answers: Err(Flaw::Newer), ..found });
    }
    // In a table, what follows a text that is cut short is another cell's.
    if let [_, number, rest @ ..] = &parts[..]
        && pattern!("^[0-9a-z-]{1,24}$").is_match(&squeezed(number))
        && !rest.is_empty()
    {
        found.number = squeezed(number).to_uppercase();
        found.name =
            rest[..rest.len() - 1].iter().take(1).flat_map(|it| it.split_whitespace()).join(" ");
    }
    if let Some(sums) = sums {
        let answers = parts.iter().skip(3).dropping_back(2).map(|it| squeezed(it)).collect_vec();
        let letters = found.name.replace(|it: char| !it.is_alphanumeric(), "");
        let sum = checksum(&format!("{}|{}", found.number, answers.join("|")));
        found.is_name_whole = sums.ends_with(&checksum(&letters)[..4]);
        let is_whole = sums.len() == 12 && sums.starts_with(&sum);
        found.answers =
            is_whole.then(|| answers.iter().map(|it| pairs(it)).collect()).ok_or(Flaw::Damaged);
    }
    Some(found)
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

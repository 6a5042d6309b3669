//! What the name of a file or folder says of whose work it is.

use std::collections::BTreeSet;

use itertools::Itertools;
use regex_lite::Regex;
use river_crossing::internal::fold;

use super::roster::Person;

pub const CANVAS: &str = "Canvas";

/// The ways in which a course's website names what it downloads. `account` is the same for all of
/// one student's files, and for no other's.
const LAYOUTS: [(&str, &str); 4] = [
    ("Moodle", r"^(?<account>(?<name>.+?)(?:_(?<id>\d+))?)_assignsubmission_"),
    (
        "Blackboard",
        r"^(?<account>.*_(?<name>(?<id>[^_]+)))_(?:attempt|尝试|嘗試)_(?<attempt>\d{4}(?:-\d\d){5})",
    ),
    (CANVAS, r"^(?:LATE_)?(?<name>(?<account>anon_[[:alnum:]]{5}))_\d+_."),
    (
        CANVAS,
        r"^(?<name>[^\sA-Z.]+?)(?:_LATE|_late)?_(?<account>(?<id>[1-9]\d*))_(?:[1-9]\d\d+_.|(?:text|link)$)",
    ),
];

/// What stands between the parts of a name.
const SIGNS: [char; 6] = [' ', '_', '-', '.', '+', ','];

/// The names that the kit and Jupyter give, which are nobody's.
const NOBODY: [&str; 5] = ["notebooks", "river-lessons", "zh", "en", "untitled"];

pub struct Label {
    /// The name without its ending.
    pub text: String,
    /// What is left of it without a lesson's name, or of what a website has added.
    pub core: String,
    /// Whether it ends as a browser's second file of one name does, in `(1)`.
    pub is_second: bool,
    pub account: Option<Account>,
}

/// A student as a course's website knows them.
pub struct Account {
    pub site: &'static str,
    pub key: String,
    pub id: Option<String>,
    /// The time of the attempt, in a form that sorts.
    pub attempt: Option<String>,
}

/// Reads labels.
pub struct Labels {
    layouts: Vec<(&'static str, Regex)>,
    lessons: Regex,
}

impl Labels {
    /// For a course whose lessons' files have these `stems`.
    pub fn new(stems: &[String]) -> Self {
        let pattern = |pattern: &str| Regex::new(pattern).expect("the pattern is valid");
        let stems = stems.iter().sorted_by_key(|stem| stem.len()).rev();
        let stems = stems.map(|stem| regex_lite::escape(stem)).join("|");
        Self {
            layouts: LAYOUTS.map(|(site, layout)| (site, pattern(layout))).into(),
            lessons: pattern(&format!(
                r"(?i)(?:^|[^[:alnum:]])(?:{stems})(?:-\d)?($|[^[:alnum:]])"
            )),
        }
    }

    /// Reads no more names as a website's.
    pub fn forget(&mut self, site: &str) {
        self.layouts.retain(|(own, _)| *own != site);
    }

    /// The label of a folder, or of a file or zip, which has an ending.
    pub fn read(&self, name: &str, is_file: bool) -> Label {
        let ending = match is_file {
            true => pattern!(r"(?i)(\.ipynb)+(\.txt|\.json|\.zip)?$|(\.tar)?\.[[:alpha:]7]{1,4}$"),
            false => pattern!(r"(?i)(\.ipynb)*\.zip$"),
        };
        let text = ending.replace(name, "").trim_end_matches("-checkpoint").to_owned();
        let mut layouts = self.layouts.iter();
        if let Some((site, found)) =
            layouts.find_map(|(site, it)| Some((*site, it.captures(&text)?)))
        {
            let part = |name| found.name(name).map(|part| part.as_str().to_owned());
            let key = part("account").unwrap_or_default();
            let account = Some(Account { site, key, id: part("id"), attempt: part("attempt") });
            return Label {
                core: part("name").unwrap_or_default(),
                text,
                is_second: false,
                account,
            };
        }
        let second = pattern!(r" ?(\(|（)\d{1,3}(\)|）)");
        let copy = pattern!(r"(?i)-Copy\d+$| - (copy|副本)$|的副本$");
        let core = copy.replace(&second.replace_all(&text, ""), "").into_owned();
        let core = self.lessons.replace_all(&core, "$1");
        let core = core.trim_matches(SIGNS);
        let is_nobody = NOBODY.contains(&core.to_lowercase().trim_end_matches(char::is_numeric));
        let core = if is_nobody { String::new() } else { core.to_owned() };
        Label { is_second: second.is_match(&text), text, core, account: None }
    }
}

impl Label {
    /// What sets it apart from a file that a student has simply kept under a lesson's name.
    pub fn name(&self) -> Option<String> {
        Some(if self.is_second { &self.text } else { &self.core }.clone())
            .filter(|it| !it.is_empty())
    }

    /// What may be a student's number: five digits or more, perhaps with a letter or two.
    pub fn numbers(&self) -> Vec<String> {
        let core = if self.core.is_ascii() { self.core.clone() } else { narrowed(&self.core) };
        let found = pattern!(r"(?:\b(?:[A-Z]{1,2}|[a-z]))?\d+(?:[A-Z]\d+)*");
        let core = pattern!("^s([A-Z])").replace(&core, "$1").replace('_', " ");
        let numbers = found.find_iter(&core).map(|it| it.as_str().to_owned());
        numbers.filter(|it| it.matches(char::is_numeric).count() >= 5).collect()
    }

    /// The core without a number.
    pub fn without(&self, number: &str) -> String {
        let core = narrowed(&self.core);
        let (before, after) = core.split_once(number).unwrap_or((&core, ""));
        let before = if before == "s" { "" } else { before };
        let name = before.trim_end_matches(SIGNS).to_owned() + after;
        name.trim_matches(SIGNS).to_owned()
    }

    /// Its runs of letters and of digits.
    pub fn words(&self) -> BTreeSet<String> {
        words(&self.core).into_iter().collect()
    }

    /// Whether one of two labels only adds words to the other.
    pub fn is_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(Self::words);
        own.is_subset(&others) || others.is_subset(&own)
    }

    /// Those on the `roster` whose number it bears, and those whose name it bears.
    pub fn bearers(&self, roster: &Roster) -> [Vec<usize>; 2] {
        let words = syllables(&self.core);
        // A run of words that is only a short number, as in hw_1, counts only at the start.
        let runs = (0..words.len())
            .flat_map(|from| (from + 1..=words.len().min(from + 6)).map(move |to| from..to));
        let runs = runs.map(|run| (words[run.clone()].concat(), run));
        let runs = runs.filter(|(text, run)| {
            run.start == 0 || text.len() > 2 || !text.starts_with(char::is_numeric)
        });
        let runs = runs.collect_vec();
        // Blackboard's user name may hold a `_`, and so may the title before it.
        let logins = self.account.iter().filter(|it| it.attempt.is_some()).map(|it| &it.key);
        let logins = logins.flat_map(|key| key.match_indices('_').map(|(at, _)| &key[at..]));
        let id = self.account.iter().filter_map(|it| it.id.as_deref()).chain(logins);
        // A hub's account is an s and then the number, which may itself begin with letters.
        let id = id.chain(self.core.strip_prefix('s'));
        let ids = runs.iter().map(|(text, _)| &**text).chain(id).map(key).collect_vec();
        let by_number =
            roster.0.iter().positions(|[numbers, _]| numbers.iter().any(|it| ids.contains(it)));
        // Of Li Ming and Li Ming Hua, the longer name fits better.
        let fit = |names: &[String]| {
            runs.iter().filter(|(text, _)| names.contains(text)).map(|(text, _)| text.len()).max()
        };
        let fits = roster.0.iter().enumerate().filter_map(|(n, [_, names])| Some((fit(names)?, n)));
        [by_number.collect(), fits.max_set_by_key(|it| it.0).into_iter().map(|it| it.1).collect()]
    }
}

/// For each student on the class list, the forms of their numbers and of their name.
pub struct Roster(Vec<[Vec<String>; 2]>);

impl Roster {
    pub fn new(people: &[Person]) -> Self {
        let forms = |person: &Person| {
            // Moodle's list has "Participant 501" where its files have 501.
            let ids = person.ids.iter().map(|id| key(id.rsplit(' ').next().unwrap_or(id)));
            let name = syllables(&person.name);
            let names =
                (0..name.len()).map(|turn| [&name[turn..], &name[..turn]].concat().concat());
            [ids.collect(), names.collect()]
        };
        Self(people.iter().map(forms).collect())
    }

    /// The place of the student who has this number.
    pub fn place_of(&self, number: &str) -> Option<usize> {
        self.0.iter().position(|[numbers, _]| numbers.contains(&key(number)))
    }
}

/// A number as it is compared. A spreadsheet may have dropped its leading zeros.
pub fn key(number: &str) -> String {
    words(number).concat().trim_start_matches('0').to_owned()
}

/// With the digits and signs of a Chinese keyboard made plain, and the letters' case kept.
fn narrowed(text: &str) -> String {
    let narrow =
        |c: char| if c.is_alphabetic() || c == ' ' { c.to_string() } else { fold(&c.to_string()) };
    text.chars().map(narrow).collect()
}

/// The runs of digits, of Latin letters and of Chinese characters, in lower case.
pub fn words(text: &str) -> Vec<String> {
    let kind = |c: &char| {
        c.is_alphanumeric().then(|| (c.is_numeric() && c.is_ascii(), *c > FIRST_CHINESE))
    };
    let runs = fold(text).chars().collect_vec().into_iter().chunk_by(kind);
    runs.into_iter().filter_map(|(kind, run)| kind.map(|_| run.collect())).collect()
}

/// The same, with each Chinese character apart, since no space need follow a name.
fn syllables(text: &str) -> Vec<String> {
    let parts = |word: String| {
        if is_chinese(&word) { word.chars().map(String::from).collect() } else { vec![word] }
    };
    words(text).into_iter().flat_map(parts).collect()
}

const FIRST_CHINESE: char = '\u{2E80}';

pub fn is_chinese(text: &str) -> bool {
    text.chars().all(|c| c > FIRST_CHINESE)
}

/// Whether a number could be a date, or a date and a time.
pub fn is_date(number: &str) -> bool {
    pattern!(r"^20\d\d(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])(\d{4}|\d{6})?$").is_match(number)
}

//! Finds where a slide's notes begin. Notes that were missed would reach the students.

use river_crossing::internal::whole_number;

use super::{markdown, verbatim};

const WORD: &str = r"(?i)(?:(?:speaker|teacher|presenter|instructor)(?:['’]s|s['’]?)?\s|教师|演?讲者)?(notes?|[备備] ?[注註]|讲稿)";
const TIME: &str = r"(?i)([0-9０-９]+)(?:\.[0-9]+)?\s*(?:minutes?|mins?|分钟|分鐘|分)";

/// A slide, parted at its marker.
#[derive(Debug, Default, PartialEq)]
pub struct Parted<'a> {
    pub shown: &'a str,
    pub minutes: u16,
    pub notes: String,
    /// A line that could have been meant either way.
    pub doubt: Option<Doubt<'a>>,
}

/// A line that may or may not have been meant as a marker, by what was made of it.
#[derive(Debug, PartialEq)]
pub enum Doubt<'a> {
    /// "Note: …" stays on the slide.
    Shown(&'a str),
    /// "Notes: …", with words in place of the minutes, begins the notes.
    Hidden(&'a str),
    /// It looks like a marker but is none, so nothing can be made of it.
    Misplaced(&'a str),
}

#[derive(PartialEq)]
enum Line {
    Plain,
    /// The word alone, or with its minutes. Whatever follows them is the first of the notes.
    Marker(Option<u16>, String),
    /// The word and a colon, then these words.
    Labelled {
        is_singular: bool,
        rest: String,
    },
    Misplaced,
}

impl Line {
    fn of(typed: &str) -> Self {
        let typed = typed.trim();
        if pattern!(r#"(?i)^<(aside|div)\s+class=["']?notes\b"#).is_match(typed) {
            return Self::Marker(None, typed.to_owned());
        } else if typed == "???" {
            return Self::Marker(None, String::new());
        }
        // The parser skips the words in a block of HTML.
        let words = &markdown::words(&pattern!(r"</?\w+[^<>]*>").replace_all(typed, ""))
            .replace(char::is_whitespace, " ");
        // The word near a colon or a time that ends the line.
        let near = r"[^:：]{0,16}[:：]|.{0,16}(?:\d ?s|\b(?:min|minute|sec|second)s?|分钟|秒)";
        let looks_like_one =
            pattern!(&format!(r"(?:\b{WORD}\b|备注)(?:{near})[.。)）\s]*$|^注[:：] ?{TIME}$"));
        let otherwise = if looks_like_one.is_match(words) { Self::Misplaced } else { Self::Plain };
        let word =
            pattern!(WORD).captures(words.trim_start_matches(|c: char| !c.is_alphanumeric()));
        let Some(word) = word.filter(|word| word.get(0).is_some_and(|it| it.start() == 0)) else {
            return otherwise;
        };
        let after = words.split_once(&word[0]).unwrap_or_default().1;
        let rest = after.trim_start_matches(|c: char| !c.is_alphanumeric());
        let gap = &after[..after.len() - rest.len()];
        let time = pattern!(&format!(r"^(?:about|约)?\s*{TIME}[\s.,;:)。，；：）]*"));
        let is_singular = word[1].eq_ignore_ascii_case("note") && word[0] == word[1];
        if let Some(time) = time.captures(rest) {
            let first = &rest[time[0].len()..];
            // "Note: 3 minutes is all you get" is a sentence.
            if first.is_empty() || !is_singular {
                return Self::Marker(whole_number(&time[1]).ok(), first.to_owned());
            }
        }
        let is_set_off = gap.contains([':', '：', '—', '–', ']', '】']) || gap.contains(" - ");
        let is_bold = pattern!(&format!(r"^(?:\*\*|__){WORD}(?:\*\*|__)")).is_match(typed);
        if rest.is_empty() && pattern!(r"^([-*+]|\d+\.)\s+[^:：]*$").is_match(typed) {
            // One item of a list.
            Self::Plain
        } else if rest.is_empty() {
            Self::Marker(None, String::new())
        } else if is_set_off || is_bold {
            // As typed, so that the first of the notes keeps its styles.
            let label = pattern!(&format!(r"^.*?{WORD}(?:[\s*_:：—–\]】-]|</\w+>)*"));
            let rest = label.replace(typed, "").into_owned();
            Self::Labelled { is_singular, rest }
        } else {
            otherwise
        }
    }
}

/// Parts a slide into what is shown, its minutes and its notes.
pub fn part(slide: &str) -> Parted<'_> {
    let mut doubt = None;
    for (at, code) in verbatim::lines(slide) {
        let (shown, typed, below) =
            (&slide[..at.start], slide[at.clone()].trim(), &slide[at.end..]);
        let line = Line::of(typed);
        // A marker may be indented by mistake, but hardly fenced.
        let is_indented = code.is_some_and(|code| !code.trim_start().starts_with(['`', '~', '<']));
        if code.is_some() && !(is_indented && matches!(line, Line::Marker(..))) {
            continue;
        }
        let notes = |first: String| format!("{first}\n{below}").trim().to_owned();
        match line {
            Line::Plain => {}
            // The slide's own heading.
            Line::Marker(None, _) if shown.trim().is_empty() && typed.starts_with('#') => {}
            Line::Marker(minutes, first) => {
                let minutes = minutes.unwrap_or(0);
                return Parted { shown, minutes, notes: notes(first), doubt: None };
            }
            Line::Labelled { is_singular: true, .. } => doubt = Some(Doubt::Shown(typed)),
            Line::Labelled { rest, .. } => {
                let doubt = Some(Doubt::Hidden(typed));
                return Parted { shown, minutes: 0, notes: notes(rest), doubt };
            }
            Line::Misplaced => {
                return Parted { doubt: Some(Doubt::Misplaced(typed)), ..Parted::default() };
            }
        }
    }
    Parted { shown: slide, doubt, ..Parted::default() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_marker_counts_however_it_is_typed() {
        for marker in [
            "Notes: 3 min",
            "note:3 minutes",
            " NOTES : 3 min.",
            "**Notes:** 3 min",
            "**Notes**: *3 min*",
            "### Notes (3 mins)",
            "> Speaker notes - about 3 min",
            "- Notes 3 min",
            "<b>Notes:</b> 3 min",
            "<p>Notes: 3 min</p>",
            "    Notes: 3 min",
            "备注：3 分钟",
            "备注\u{3000}３\u{a0}分钟",
            "**备注：**3分钟。",
            "📝 Presenter notes: 3 min",
            "教师备注：3 分钟",
            "备 注 3分钟",
            "【备注】（3 分钟）",
        ] {
            let slide = format!("Shown\n\n{marker}\nSaid");
            let expected =
                Parted { shown: "Shown\n\n", minutes: 3, notes: "Said".into(), doubt: None };
            assert_eq!(part(&slide), expected, "{marker}");
        }
        for marker in ["Notes", "Note:", "## Notes", "**备注**", "「备注」", "::: notes", "???"]
        {
            assert_eq!(part(&format!("Shown\n{marker}\nSaid")).notes, "Said", "{marker}");
        }
        assert_eq!(part("Shown\nNotes: 3 min. Ask why").notes, "Ask why");
        assert_eq!(part("Shown\n<aside class=\"notes\">Hush</aside>").shown, "Shown\n");
    }

    #[test]
    fn a_sentence_or_a_line_of_code_is_no_marker() {
        for slide in [
            "Take notes: all of you",
            "Note that the boat is east",
            "Notebooks: open yours",
            "Note 3 minor points",
            "Bring:\n\n- Notes\n- Pens",
            "## Notes\n\nThe heading of this slide",
            "Type `Notes: 3 min` to begin them",
            "```\nnote: run with a backtrace\nNotes: 3 min\n```\nShown",
            "Code:\n\n    note: run with a backtrace",
        ] {
            assert_eq!(part(slide), Parted { shown: slide, ..Parted::default() });
        }
    }

    #[test]
    fn a_line_that_could_be_either_is_reported() {
        let sentence = "Note: the boat cannot cross empty.";
        let doubt = Some(Doubt::Shown(sentence));
        assert_eq!(part(sentence), Parted { shown: sentence, doubt, ..Parted::default() });
        assert_eq!(part(&format!("{sentence}\nNotes: 1 min")).doubt, None);

        let Parted { shown, notes, doubt, .. } = part("Shown\n**Notes:** 3 *ghosts*");
        assert_eq!((shown, &*notes), ("Shown\n", "3 *ghosts*"));
        assert!(matches!(doubt, Some(Doubt::Hidden(_))));
        assert!(matches!(part("Note: 3 minutes is all you get.").doubt, Some(Doubt::Shown(_))));
        for line in [
            "Shown. Notes: 3 min",
            "Shown. Notes:",
            "Notes 2-3 min",
            "Notes 90 s",
            "Notes (teacher only):",
            "备注 三分钟",
            "注：3 分钟",
        ] {
            assert_eq!(part(&format!("{line}\nHush")).doubt, Some(Doubt::Misplaced(line)));
        }
    }
}

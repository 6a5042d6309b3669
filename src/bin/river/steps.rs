//! Reads the steps that a program prints, one to a line, or that were saved as JSON.

use std::{
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
};

use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;
use river_crossing::{
    Language,
    internal::{Board, Choice, Halt, Record, Verb, decode_leniently, encoding, label, tidy},
};

use crate::{
    check::without_colours,
    failure::{Failure, printable},
    input::unreadable,
};

/// The bytes and the lines of an output that are read, the program's own included.
const MOST_BYTES: u64 = 256 << 20;
const MOST_LINES: usize = 5_000_000;
/// Enough to tell the encoding, and JSON from lines.
const HEAD: u64 = 64;
const MOST_CODE: u64 = 256 << 10;

/// What a printed line says.
enum Line<'a> {
    Step(Choice<'a>),
    /// The text of a board.
    Show(&'a str),
    /// It is the program's own, but may be meant as a step.
    Lookalike,
    Own,
}

impl<'a> Line<'a> {
    /// An undo may name the choice that it takes back, which is the `last` on the path.
    fn read(text: &'a str, last: Option<&str>) -> Self {
        let numbered = text.split_once([':', '：']);
        let numbered =
            numbered.and_then(|(number, rest)| Some((number.trim().parse().ok()?, rest)));
        let (line, text) = numbered.map_or((None, text), |(line, rest)| (Some(line), rest));
        let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
        let step = |verb, label: &'a str, why: &'a str| {
            Self::Step(Choice { verb, label: label.trim(), why: why.trim(), line })
        };
        match (word, rest.trim()) {
            ("accept", label) if !label.is_empty() => step(Verb::Accept, label, ""),
            ("refuse", rest) if !rest.is_empty() => {
                // A colon with a digit after it is part of the label, as in 12:30.
                let ends_label = |&(at, colon): &(usize, &str)| {
                    !rest[at + colon.len()..].starts_with(|c: char| c.is_ascii_digit())
                };
                let colon = rest.match_indices([':', '：']).find(ends_label);
                let parts = colon.map(|(at, colon)| (&rest[..at], &rest[at + colon.len()..]));
                let (label, why) = parts.unwrap_or((rest, ""));
                step(Verb::Refuse, label, why)
            }
            ("undo", label) if label.is_empty() || Some(label) == last => step(Verb::Undo, "", ""),
            ("found", "") => step(Verb::Found, "", ""),
            ("show", board) if !board.is_empty() => Self::Show(board),
            _ => {
                let begins = |verb: &str| {
                    word.get(..verb.len()).is_some_and(|it| it.eq_ignore_ascii_case(verb))
                };
                let is_like = ["accept", "refuse", "undo", "found", "show"].into_iter().any(begins);
                if is_like || holds_a_step(text) { Self::Lookalike } else { Self::Own }
            }
        }
    }
}

/// Whether a step may stand within `text`, as where a line end is missing before it.
fn holds_a_step(text: &str) -> bool {
    ["accept ", "refuse ", "undo", ": found", "show "].iter().any(|piece| text.contains(piece))
}

/// The board in a `show` line. Spaces part its cells, unless it is several rows that have none.
fn board(text: &str) -> Result<Board, Halt> {
    let rows = text.trim_matches(|c: char| c == '/' || c.is_whitespace()).split('/').map(str::trim);
    if rows.clone().count() > 1 && !rows.clone().any(|row| row.contains(char::is_whitespace)) {
        Board::new(rows.map(str::chars))
    } else {
        Board::new(rows.map(str::split_whitespace))
    }
}

/// A program's output, with an empty line in place of each step.
pub fn own_lines(text: &str) -> String {
    let is_own = |line: &&str| matches!(Line::read(line, None), Line::Own | Line::Lookalike);
    text.lines().flat_map(|line| [Some(line).filter(is_own).unwrap_or_default(), "\n"]).collect()
}

/// What was made of a program's output.
#[derive(Default)]
pub struct Printed {
    pub record: Record,
    /// The lines that were read.
    pub lines: usize,
    /// How many lines only look like steps, and the number and text of the first.
    lookalikes: Option<(usize, usize, String)>,
    /// The number and text of the first step that seems to have another in its line.
    joined: Option<(usize, String)>,
    /// Whether a step may have been lost inside another line.
    pub may_lack_a_step: bool,
    /// Whether the program printed anything besides its steps.
    pub has_own_lines: bool,
}

impl Printed {
    /// Reads until the output ends or the record is full. If a step's line is to be that `of_output`,
    /// the one that it names is dropped.
    pub fn read(input: impl BufRead, of_output: bool) -> io::Result<Self> {
        let (mut printed, mut input, mut text) =
            (Self::default(), input.take(MOST_BYTES), String::new());
        while printed.record.halt.is_none() && input.read_line(&mut text)? > 0 {
            let has_room = input.limit() > 0 && printed.lines < MOST_LINES;
            let mut lines = text.trim_end_matches(['\r', '\n']).split('\r');
            let taken = has_room.then(|| lines.try_for_each(|line| printed.take(line, of_output)));
            printed.record.halt = taken.unwrap_or(Err(Halt::TooLong)).err();
            text.clear();
        }
        Ok(printed)
    }

    fn take(&mut self, text: &str, of_output: bool) -> Result<(), Halt> {
        self.lines += 1;
        let (text, tree) = (without_colours(text), &mut self.record.tree);
        let line = Line::read(&text, tree.last_label());
        let is_joined = match line {
            Line::Step(Choice { label, why, .. }) => holds_a_step(label) || holds_a_step(why),
            Line::Show(cells) => holds_a_step(cells),
            Line::Lookalike | Line::Own => {
                self.has_own_lines |= !text.trim().is_empty();
                false
            }
        };
        self.may_lack_a_step |=
            is_joined || (matches!(line, Line::Lookalike) && holds_a_step(&text));
        if is_joined {
            self.joined.get_or_insert_with(|| (self.lines, label(text.trim())));
        }
        match line {
            Line::Step(step) if of_output => {
                tree.record(Choice { line: Some(self.lines as u32), ..step })?
            }
            Line::Step(step) => tree.record(step)?,
            Line::Show(cells) if tree.is_played() => tree.show(board(cells)?),
            Line::Lookalike => {
                self.lookalikes.get_or_insert_with(|| (0, self.lines, label(text.trim()))).0 += 1
            }
            Line::Show(_) | Line::Own => {}
        }
        Ok(())
    }

    /// What may not have been read as it was meant.
    pub fn doubts(&self, language: Language) -> Vec<String> {
        let Record { tree, code, .. } = &self.record;
        let lookalikes = self.lookalikes.as_ref().map(|(count, line, text)| {
            say!(
                language,
                "第 {line} 行 `{text}` 像是一步，但格式不符，当作程序自己的输出跳过了（这样的行共 {count} 行）。",
                "line {line}, `{text}`, looks like a step but has another form, so it was passed over as the program's own (such lines: {count})."
            )
        });
        let joined = self.joined.as_ref().map(|(line, text)| {
            say!(
                language,
                "第 {line} 行 `{text}` 里好像有两步，只读了第一步。是不是漏了换行？",
                "line {line}, `{text}`, seems to hold two steps, and was read as one. Is a line end missing?"
            )
        });
        let is_ragged =
            tree.boards().iter().any(|(_, it)| !it.cells().iter().map(Vec::len).all_equal());
        let ragged = say!(
            language,
            "有的棋盘各行的格数不一样。空格子要写成 `.`，不能写空格。",
            "the rows of a board differ in length. Write `.` for an empty cell, and never a space."
        );
        let is_midway = self.lines > 0
            && self.record.halt.is_none()
            && tree.depth() > 0
            && tree.choices().last().is_some_and(|last| last.verb != Verb::Found);
        let midway = say!(
            language,
            "输出在搜索的中途就断了。如果没有漏掉 undo，请单独运行一下程序，看看它是不是崩溃了。",
            "the output ends in the middle of the search. If no undo is missing, run your program by itself, and see whether it crashes."
        );
        let played = || tree.choices().take(tree.played());
        let is_garbled =
            played().any(|it| [it.label, it.why].concat().contains(char::REPLACEMENT_CHARACTER));
        let garbled = say!(
            language,
            "有的标签或理由不是 UTF-8 文本，所以显示成了 �。请把源文件存成 UTF-8。",
            "some labels or reasons are not UTF-8 text, and show as �. Save your source file as UTF-8."
        );
        let unlit = match played().filter_map(|it| it.line).max() {
            _ if code.is_empty() => None,
            None => Some(say!(
                language,
                "各步都没有行号，所以代码里不会有哪一行亮起。请写成 `12: accept 3` 这样。",
                "no step has a line number, so no line of the code is lit. Print them as in `12: accept 3`."
            )),
            Some(line) => (line as usize > code.len()).then(|| {
                say!(
                    language,
                    "有一步来自第 {line} 行，可是源文件只有 {} 行。文件给对了吗？",
                    "a step comes from line {line}, but the source file has {} lines. Is it the right file?",
                    code.len()
                )
            }),
        };
        let plain = [(is_ragged, ragged), (is_midway, midway), (is_garbled, garbled)];
        let plain = plain.map(|(applies, doubt)| applies.then_some(doubt));
        [lookalikes, joined, unlit].into_iter().chain(plain).flatten().collect()
    }
}

/// The search in `input`, which has at least one step, with the program in the file `code`.
pub fn read(
    mut input: impl Read,
    name: &str,
    code: Option<&Path>,
    language: Language,
) -> Result<Printed, Failure> {
    let code = code.map(|file| source(file, language)).transpose()?;
    let unreadable = unreadable(name, language);
    let mut head = Vec::new();
    input.by_ref().take(HEAD).read_to_end(&mut head).map_err(&unreadable)?;
    let (start, mut decoder) = (decode_leniently(&head), DecodeReaderBytesBuilder::new());
    let decoder = decoder.encoding(Some(encoding(&head))).bom_override(true);
    let text = BufReader::new(decoder.build(head.chain(input)));
    let mut printed = if pattern!(r#"^\s*\{\s*"(format|backtracks|board|code|events)""#)
        .is_match(&start)
    {
        let json = io::read_to_string(text.take(MOST_BYTES)).map_err(&unreadable)?;
        let record = Record::from_json(&json);
        let record = record
            .map_err(|error| Failure::Input(format!("{name}: {}", error.in_language(language))))?;
        Printed { record, ..Printed::default() }
    } else {
        Printed::read(text, false).map_err(&unreadable)?
    };
    if printed.record.tree.is_empty() && printed.record.halt.is_none() {
        let doubt =
            printed.doubts(language).into_iter().map(|it| format!("\n{it}")).collect::<String>();
        return Err(Failure::Input(say!(
            language,
            "{name} 里没有搜索的步骤。请让程序每走一步就打印一行：`accept 3`、`refuse 3: 理由`、`undo` 或 `found`。如果已经这样做了，请单独运行一下程序：它崩溃时，打印的内容可能会丢失。{doubt}",
            "{name} has no steps of a search. Have your program print a line for each: `accept 3`, `refuse 3: why`, `undo` or `found`. If it does, run it by itself: a crash can lose what it has printed.{doubt}"
        )));
    }
    printed.record.code = code.unwrap_or(printed.record.code);
    Ok(printed)
}

/// The numbered lines of a program.
fn source(file: &Path, language: Language) -> Result<Vec<(Option<usize>, String)>, Failure> {
    let (name, mut bytes) = (printable(&file.to_string_lossy()), Vec::new());
    let read = File::open(file).and_then(|file| file.take(MOST_CODE + 1).read_to_end(&mut bytes));
    let text =
        read.map(|_| tidy(&decode_leniently(&bytes))).map_err(unreadable(&name, language))?;
    if bytes.len() as u64 > MOST_CODE || text.contains('\0') {
        return Err(Failure::Input(say!(
            language,
            "{name} 不是源文件，或者超过了 256 KB。这里要的是 main.cpp 这样的文件，不是编译出来的程序。",
            "{name} is not a source file, or is over 256 KB. Name a file such as main.cpp, not the compiled program."
        )));
    }
    Ok((1..)
        .map(Some)
        .zip(text.lines().map(|line| printable(&line.replace('\t', "    "))))
        .collect())
}

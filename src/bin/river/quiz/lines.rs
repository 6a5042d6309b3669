//! A function that is built by choosing its lines. `functions.rs` holds every choice as code that
//! can run, and its text is what the page shows, so the two cannot differ.

use std::{
    fmt,
    sync::{Mutex, RwLock},
};

use itertools::Itertools;
use river_crossing::{
    Checker, Language, Report,
    internal::{Parts, StandIn, functions},
};

use super::{
    functions::{ALL, FILE, SOURCE},
    question::{Choice, Input, Line, Question, Reply},
};
use crate::ledger::digest;

/// An expression to choose: one to a line, and the right one first.
macro_rules! gap {
    ($($choice:expr,)+) => {{
        let mut countdown = super::lines::chosen(line!())[0] as isize + 1;
        $(if { countdown -= 1; countdown == 0 } { $choice } else)+ { unreachable!() }
    }};
}

/// So many statements to choose and put in order: one to a line, and the right ones first. `();`
/// stands for leaving a line out.
macro_rules! lines {
    ($count:literal of $($choice:expr;)+) => {
        for chosen in super::lines::chosen(line!()) {
            let mut countdown = chosen as isize + 1;
            $(if { countdown -= 1; countdown == 0 } { $choice; })+
        }
    };
}

/// For the line at which each gap begins, the places of what is chosen there. A check takes a
/// plain function and runs it on a thread of its own, so there is no other way to tell it.
static CHOSEN: RwLock<Vec<(usize, Vec<usize>)>> = RwLock::new(Vec::new());

/// What is chosen in the gap that begins at this line. In a function other than the one that is
/// being checked, that is the right choice.
pub fn chosen(line: u32) -> Vec<usize> {
    let all = CHOSEN.read().expect("nothing panics under this lock");
    all.iter().find(|(at, _)| at + 1 == line as usize).map_or(vec![0], |(_, own)| own.clone())
}

/// A line of the source, or a gap, which makes `count` lines. Places count from 0.
struct Row {
    place: usize,
    before: &'static str,
    choices: Vec<&'static str>,
    after: &'static str,
    count: usize,
}

impl Row {
    fn text(&self, choice: usize, language: Language) -> String {
        match self.choices[choice] {
            "();" => say!(language, "// 这一行空着", "// no line here"),
            code => code.to_owned(),
        }
    }
}

/// A function with its lines chosen. It prints as the page shows it.
pub struct Code {
    chosen: Vec<(usize, Vec<usize>)>,
    /// Each after its place in the source.
    lines: Vec<(usize, String)>,
    check: fn(Checker) -> Report,
}

impl Code {
    /// What its check makes of it.
    pub fn run(&self, language: Language) -> Report {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = ONE_AT_A_TIME.lock();
        CHOSEN.write().expect("nothing panics under this lock").clone_from(&self.chosen);
        StandIn { file: FILE, lines: self.lines.clone() }.install();
        (self.check)(Checker::new(language))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines.iter().map(|(_, line)| line).format("\n").fmt(f)
    }
}

/// A function with gaps.
pub struct Function {
    rows: Vec<Row>,
    check: fn(Checker) -> Report,
}

impl Function {
    pub fn named(name: &str) -> Option<Self> {
        let &(_, check) = ALL.iter().find(|(own, _)| *own == name)?;
        let places = functions(SOURCE).into_iter().find(|it| it.name == name)?.lines;
        let mut lines = SOURCE.lines().enumerate().filter(|(place, _)| places.contains(place));
        let mut rows = Vec::new();
        while let Some((place, line)) = lines.next() {
            let mut row = Row { place, before: line, choices: Vec::new(), after: "", count: 0 };
            if let Some(gap) = pattern!(r"(?:gap! \{|lines! \{ (\d) of)$").captures(line) {
                row.before = line.strip_suffix(&gap[0])?;
                row.count = gap.get(1).map_or(Ok(1), |count| count.as_str().parse()).ok()?;
                for (_, line) in &mut lines {
                    if let Some(after) = line.trim().strip_prefix('}') {
                        row.after = after;
                        break;
                    }
                    row.choices.push(line.trim().trim_end_matches(','));
                }
            }
            rows.push(row);
        }
        Some(Self { rows, check })
    }

    /// Every way of choosing, the right one first. An answer has a digit for each line to choose.
    pub fn answers(&self) -> impl Iterator<Item = String> {
        let ways = |row: &Row| (0..row.choices.len()).permutations(row.count);
        self.rows.iter().map(ways).multi_cartesian_product().map(|it| it.concat().iter().join(""))
    }

    /// The code that `answer` makes, if it is one of the [`answers`](Self::answers).
    pub fn code(&self, answer: &str, language: Language) -> Option<Code> {
        let mut digits = answer.bytes().map(|digit| usize::from(digit.wrapping_sub(b'0')));
        let (mut chosen, mut lines) = (Vec::new(), Vec::new());
        for row @ Row { place, before, after, .. } in &self.rows {
            let own = digits.by_ref().take(row.count).collect_vec();
            (own.iter().filter(|&&it| it < row.choices.len()).unique().count() == row.count)
                .then_some(())?;
            let line =
                |&n: &usize| (place + 1 + n, [*before, &row.text(n, language), after].concat());
            lines.extend(own.iter().map(line));
            lines.extend(own.is_empty().then(|| (*place, (*before).to_owned())));
            chosen.push((*place, own));
        }
        digits.next().is_none().then_some(Code { chosen, lines, check: self.check })
    }

    /// The exercise with a reply to every way of choosing.
    pub fn question(&self, language: Language) -> Question {
        let lines = self.rows.iter().flat_map(|row| {
            // Neither order nor language may tell which choice is right.
            let places = (0..row.choices.len()).sorted_by_key(|&n| digest(row.choices[n]));
            let choice =
                |n: usize| -> Choice { (char::from(b'0' + n as u8), row.text(n, language)) };
            let (before, after) = (row.before.to_owned(), row.after.to_owned());
            let line =
                Line { before, options: places.map(choice).collect(), after, pool: row.place };
            vec![line; row.count.max(1)]
        });
        let prompt = if self.rows.iter().any(|row| row.count > 1) {
            say!(
                language,
                "点开每个空，选一行代码。注意先后顺序。每行只能用一次：选了用过的一行，两处就会对调。选好以后按“运行”。",
                "Open each gap and choose its line. The order matters. Each line is used once, so choosing one that is in use swaps the two. Then press Run."
            )
        } else {
            say!(
                language,
                "点开每个空，选出要填的代码，再按“运行”。",
                "Open each gap and choose its code. Then press Run."
            )
        };
        let input = Input::Lines { lines: lines.collect(), is_code: true };
        let mut question = Question::new(prompt, input, Vec::new());
        for answer in self.answers() {
            let report =
                self.code(&answer, language).expect("it is one of the answers").run(language);
            if question.replies.is_empty() {
                question.hints = Parts::from(&report).hints;
            }
            question.replies.push((answer, Reply::from(&report)));
        }
        question
    }
}

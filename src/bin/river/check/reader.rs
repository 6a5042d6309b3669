//! Finds the paths in what a program printed, among its headings and the console's prompts.

use itertools::Itertools;
use river_crossing::{
    Language, Puzzle, Vector,
    internal::{Printed, bare_vector, fold, tidy},
};

use crate::failure::printable;

/// The forms in which a line may give states, the most telling first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Form {
    /// ` 2:choice=1{1,1}(2,2)`, as the first program prints.
    Table,
    /// `1:-1(3,3) 1(2,2)`, as the second does.
    Signed,
    /// `(3,3) -> (2,2)`, or `3 3`.
    List,
    /// It has vectors, but their meaning is not plain.
    Unclear,
    /// It has none.
    Words,
}

struct Line<'a> {
    number: usize,
    typed: &'a str,
    form: Form,
    states: Vec<Printed>,
    /// Its letters, and a `#` if it has no brackets. A heading has a label that no row shares.
    label: String,
    /// Whether it begins, and whether it ends, with an arrow or a comma.
    joins: [bool; 2],
}

const ARROW: &str = r"-+>|=+>|[→⇒➔➜⟶]";

/// The numbers in `text`, if it is nothing but `length` of them.
fn vector(text: &str, length: usize) -> Option<Vector> {
    bare_vector(text).filter(|vector| vector.len() == length)
}

fn plain(east: Vector) -> Printed {
    Printed { east, sign: None, decision: None }
}

/// The form of a folded line, and its states.
fn read(text: &str, length: usize) -> (Form, Vec<Printed>) {
    let row = pattern!(r"choice ?= ?\d+ ?\{([-\d, ]+)\} ?\(([-\d, ]+)\)");
    if let Some(row) = row.captures(text) {
        let state = vector(&row[1], length).zip(vector(&row[2], length));
        let state = state.map(|(d, east)| Printed { decision: Some(d), ..plain(east) });
        return state.map_or((Form::Unclear, vec![]), |state| (Form::Table, vec![state]));
    }
    // A console has broken the line within a vector.
    if pattern!(r"\([-\d, ]*$").is_match(text) {
        return (Form::Unclear, vec![]);
    }
    let bracketed =
        pattern!(r"[(\[{<] ?(-?\d[-\d, ]*)(?:, ?['\x22]?(east|west|东|西)岸?['\x22]? ?)?[)\]}>]");
    let found =
        bracketed.captures_iter(text).filter(|it| length == 1 || it[1].trim().contains([',', ' ']));
    let found = found.collect_vec();
    if found.is_empty() {
        // Numbers without brackets may have a label before them, and nothing else.
        let body = pattern!(r"^.*[:.)] |^.*:").replace(text, "");
        let pieces =
            pattern!(&format!("{ARROW}|;")).split(&body).filter(|it| !it.trim().is_empty());
        let states: Option<Vec<_>> = pieces.map(|piece| vector(piece, length).map(plain)).collect();
        return match states {
            Some(states) if !states.is_empty() => (Form::List, states),
            None if pattern!(r"^[-\d ,>]*\d[ ,]+-?\d[-\d ,>]*$").is_match(&body) => {
                (Form::Unclear, vec![])
            }
            _ => (Form::Words, vec![]),
        };
    }

    let gaps = bracketed.split(text).collect_vec();
    let sign = |gap: &str| pattern!(r"(?:^|:) ?([-+]?1) ?$").captures(gap)?[1].parse().ok();
    let signs: Option<Vec<i32>> = gaps[..found.len()].iter().map(|gap| sign(gap)).collect();
    // "1 (3,3)" is a numbered row.
    let signs = signs.filter(|signs| signs.len() > 1);
    let is_link = |gap: &&str| pattern!(&format!(r"^(?:{ARROW}|[-,; \[\]()])*$")).is_match(gap);
    let is_list = gaps.len() == found.len() + 1 && gaps[1..found.len()].iter().all(is_link);
    let states = found.iter().enumerate().map(|(index, it)| {
        let bank =
            it.get(2).map(|bank| if ["east", "东"].contains(&bank.as_str()) { -1 } else { 1 });
        let sign = signs.as_ref().map(|signs| signs[index]).or(bank);
        Some(Printed { sign, ..plain(vector(&it[1], length)?) })
    });
    match states.collect() {
        Some(states) if signs.is_some() => (Form::Signed, states),
        Some(states) if is_list => (Form::List, states),
        _ => (Form::Unclear, vec![]),
    }
}

impl<'a> Line<'a> {
    fn new(number: usize, typed: &'a str, length: usize) -> Self {
        let text = fold(&pattern!(r"\x1b\[[0-9;?]*[a-zA-Z]").replace_all(typed, ""));
        let (form, states) = read(&text, length);
        let ends =
            [pattern!(&format!("^(?:{ARROW}|,)")), pattern!(&format!(r"(?:{ARROW}|[^\]],)$"))];
        let bare = (!text.contains(['(', '[', '{', '<'])).then_some('#');
        let label = text.chars().filter(|c| c.is_alphabetic()).chain(bare).collect();
        Self { number, typed, form, states, label, joins: ends.map(|end| end.is_match(&text)) }
    }

    fn first(&self) -> Vector {
        self.states[0].east
    }

    fn last(&self) -> Vector {
        self.states[self.states.len() - 1].east
    }
}

/// The paths in `text`, or what keeps it from being read. It has none if it says "no solution".
pub fn paths(text: &str, puzzle: &Puzzle) -> Result<Vec<Vec<Printed>>, String> {
    let (text, language) = (tidy(text), puzzle.language());
    let (start, goal) = (puzzle.start().east, puzzle.goal().east);
    let lines =
        (1..).zip(text.lines()).map(|(number, typed)| Line::new(number, typed, start.len()));
    let lines = lines.collect_vec();
    let refuse = |cause: String, line: Option<&Line>| Err(unreadable(&cause, line, puzzle));

    let form = lines.iter().map(|line| line.form).min().unwrap_or(Form::Words);
    let says_none = pattern!(
        r"(?i)no solutions?( found| exists?)?\W*$|\b0 (solutions|个解)|\b0个解|^\W*(impossible|unsolvable)\W*$|无解|没有解"
    );
    let denial = lines.iter().find(|line| says_none.is_match(line.typed));
    if form == Form::Words {
        if denial.is_some() {
            return Ok(Vec::new());
        }
        let garbled = lines.iter().find(|line| line.typed.contains(char::REPLACEMENT_CHARACTER));
        let cause = match garbled {
            Some(_) => say!(
                language,
                "没有找到状态，而且输出不是 UTF-8 或 UTF-16 编码。请改用半角的括号和逗号",
                "no state was found, and the output is not UTF-8 or UTF-16. Print plain ASCII brackets and commas"
            ),
            None if text.trim().is_empty() => {
                say!(language, "程序什么也没有打印", "the program printed nothing")
            }
            None => say!(language, "输出里没有找到状态", "no state was found in the output"),
        };
        return refuse(cause, garbled);
    }
    let is_unclear = |line: &Line| {
        let cause = say!(
            language,
            "看不出这一行的数是什么意思",
            "it is not clear what the numbers on this line mean"
        );
        refuse(cause, Some(line))
    };
    let unclear = lines.iter().filter(|line| line.form == Form::Unclear).collect_vec();
    if form == Form::Unclear {
        return is_unclear(unclear[usize::from(unclear.len() > 2)]);
    }
    let rows = lines.iter().filter(|line| line.form == form).collect();
    let rows = without_headings(rows, start, goal);
    // A line that is not understood may lie around a whole answer, but neither in it nor outweigh it.
    let within = rows[0].number..=rows[rows.len() - 1].number;
    let is_whole = rows[0].first() == start && rows[rows.len() - 1].last() == goal;
    let is_suspect = !is_whole || unclear.len() >= rows.iter().map(|row| row.states.len()).sum();
    if let Some(line) = unclear.iter().find(|line| is_suspect || within.contains(&line.number)) {
        return is_unclear(line);
    }
    if let Some(line) = denial.filter(|line| line.number > rows[0].number) {
        let cause = say!(
            language,
            "输出里既有路径，又说无解",
            "the output gives a path, and also says that there is none"
        );
        return refuse(cause, Some(line));
    }
    // The rows under one label run from the start to the goal, and others lie between them.
    let alike = rows.iter().filter(|row| row.label == rows[0].label).collect_vec();
    if alike.len() > 2
        && 2 * alike.len() <= rows.len() + 1
        && alike[alike.len() - 1].last() == goal
        && let Some(other) =
            rows.iter().find(|row| row.label != rows[0].label && row.states.len() == 1)
    {
        return is_unclear(other);
    }
    // Of "(3,3) (2,2)" above "(2,2) (3,2)", each line is one crossing.
    let are_pairs =
        form == Form::List && rows.len() > 1 && rows.iter().all(|row| row.states.len() == 2);
    let are_chained =
        |(above, below): (&&Line, &&Line)| above.last() == below.first() || below.first() == start;
    if are_pairs
        && !rows.iter().tuple_windows().all(are_chained)
        && !rows[0].joins[1]
        && !rows[1].joins[0]
    {
        return refuse(
            say!(
                language,
                "每行有两个向量，看不出哪一个是东岸",
                "each line has two vectors, and it is not clear which is the east bank"
            ),
            Some(rows[0]),
        );
    }

    let paths = gather(&rows, &lines, are_pairs, [start, goal]);
    let paths = match paths {
        Ok(paths) => paths,
        Err(line) => return is_unclear(line),
    };
    let (first, last) = (paths[0][0].east, paths[0][paths[0].len() - 1].east);
    let d = puzzle.decisions();
    let is_reversed = paths[0][0].sign == Some(-puzzle.start().boat.sign());
    let cause = if form == Form::Signed && is_reversed {
        say!(
            language,
            "起点的 dir 和课文的相反，看不出它表示什么",
            "the start's dir is the opposite of the text's, so its meaning is not clear"
        )
    } else if first == start {
        return Ok(paths);
    } else if first == goal && last == start {
        say!(
            language,
            "它从 {goal} 走到 {start}，看不出是数了西岸，还是倒着打印的",
            "it runs from {goal} to {start}, so it either counts the west bank or is printed backwards"
        )
    } else if paths[0].len() > 1 && paths[0].iter().all(|state| d.contains(&state.east)) {
        say!(
            language,
            "这些向量看起来是决策，而不是状态",
            "these vectors look like decisions, and not like states"
        )
    } else {
        return Ok(paths);
    };
    refuse(cause, None)
}

/// The rows without those such as "Goal: (0,0)" that stand above the start or below the goal.
fn without_headings<'a>(rows: Vec<&'a Line<'a>>, start: Vector, goal: Vector) -> Vec<&'a Line<'a>> {
    let labels = rows.iter().map(|row| &row.label).counts();
    let is_heading = |row: &Line| {
        row.form == Form::List
            && (row.states.len() <= 2 || row.first() != start)
            && !row.label.is_empty()
            && labels[&row.label] == 1
    };
    let above = rows.iter().take_while(|row| is_heading(row)).count();
    let begin =
        (0..=above).rfind(|&n| rows.get(n).is_some_and(|row| row.first() == start)).unwrap_or(0);
    let below = rows[begin..].iter().rev().take_while(|row| is_heading(row)).count();
    let mut ends = (rows.len() - below).max(begin + 1)..=rows.len();
    rows[begin..ends.find(|&n| rows[n - 1].last() == goal).unwrap_or(rows.len())].to_vec()
}

/// Joins the rows into paths. A path runs on from row to row until one begins afresh. The error is a
/// line with numbers that interrupts a path, and so may be a row that could not be read.
fn gather<'a>(
    rows: &[&Line],
    lines: &'a [Line<'a>],
    are_pairs: bool,
    [start, goal]: [Vector; 2],
) -> Result<Vec<Vec<Printed>>, &'a Line<'a>> {
    let between = |above: &Line, below: &Line| {
        let lines = &lines[above.number..below.number - 1];
        (lines.iter().any(|line| !line.typed.trim().is_empty()), lines.len())
    };
    // Output may be double-spaced, or have a line of words after every state.
    let usual = rows.iter().tuple_windows().map(|(above, below)| between(above, below)).min();
    let mut paths = vec![rows[0].states.clone()];
    for (above, row) in rows.iter().tuple_windows() {
        let is_parted = Some(between(above, row)) > usual;
        let is_whole = row.states.len() > 2 && !above.joins[1] && !row.joins[0];
        // A table's first row has no decision, which it prints as zeros.
        let is_first_row = row.states[0].decision.is_some_and(|d| d.iter().all(|&n| n == 0));
        let is_new = if row.first() == start {
            above.last() == goal || is_parted || is_whole || is_first_row
        } else {
            above.last() == goal && (is_parted || is_whole)
        };
        let skipped = lines[above.number..row.number - 1].iter();
        let mut doubtful = skipped.filter(|line| line.typed.contains(char::is_numeric));
        if let Some(line) = doubtful.next().filter(|_| is_parted && !is_new) {
            return Err(line);
        }
        match paths.last_mut().filter(|_| !is_new) {
            Some(path) => {
                path.extend(&row.states[usize::from(are_pairs && above.last() == row.first())..])
            }
            None => paths.push(row.states.clone()),
        }
    }
    // One line may hold several, as a list of lists does.
    let split = |path: Vec<Printed>| {
        path.chunk_by(|a, b| (a.east, b.east) != (goal, start)).map(<[_]>::to_vec).collect_vec()
    };
    Ok(paths.into_iter().flat_map(split).collect())
}

/// The cause, the line in which it lies, and a form that would be read.
fn unreadable(cause: &str, line: Option<&Line>, puzzle: &Puzzle) -> String {
    let language: Language = puzzle.language();
    let quote = line.map(|line| format!("\n  {} | {:.100}", line.number, printable(line.typed)));
    let start = puzzle.start();
    let next = puzzle.decisions().iter().find_map(|&d| puzzle.transfer(start, d).ok());
    let steps = [start].into_iter().chain(next).map(|state| state.east).join(" -> ");
    let names = puzzle.groups().iter().map(|group| group.label(language)).join(", ");
    say!(
        language,
        "{cause}。{}\n请从起点到终点，依次打印东岸的数目 ({names})，例如：\n  {steps} -> ... -> {}",
        "{cause}.{}\nPrint the east bank's counts ({names}), from the start to the goal, like this:\n  {steps} -> ... -> {}",
        quote.unwrap_or_default(),
        puzzle.goal().east
    )
}

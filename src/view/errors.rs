//! Puts an [`Error`] into words: the line, the cause and the likely fix.

use std::path::Path;
use std::{fmt, io};

use itertools::Itertools;

use super::kernel;
use crate::Language;
use crate::error::{Cause, Error, Expected, Quantity, Typo};
use crate::files::notation::fold_key;
use crate::model::name::{fold, is_unprintable};

impl Error {
    fn message(&self, language: Language) -> String {
        let cause = explain(&self.cause, language);
        match self.line {
            Some(line) => say!(language, "第 {line} 行：{cause}", "line {line}: {cause}"),
            None => cause,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // In a lesson, an error that came from no puzzle speaks the lesson's language.
        match self.language.or_else(kernel::language) {
            Some(language) => f.write_str(&self.message(language)),
            None => write!(f, "{}\n{}", self.message(Language::Zh), self.message(Language::En)),
        }
    }
}

/// The message again, since that is what `unwrap` and `?` show to a student.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}

/// A user's text, cut short and made safe for a terminal.
fn excerpt(text: &str) -> String {
    const LONGEST: usize = 200;
    let show = |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.into() };
    let rest = if text.chars().count() > LONGEST { "…" } else { "" };
    format!("{}{rest}", text.chars().take(LONGEST).map(show).join(""))
}

fn quoted(text: &str) -> String {
    format!("`{}`", excerpt(text))
}

fn quoted_path(path: &Path) -> String {
    quoted(&path.to_string_lossy())
}

fn some(vectors: &[String]) -> String {
    const MOST: usize = 12;
    format!(
        "{}{}",
        vectors.iter().take(MOST).join(" "),
        if vectors.len() > MOST { " …" } else { "" }
    )
}

/// Suggests the closest known word, or lists them all if none is close.
fn choices(word: &str, known: &[impl AsRef<str>], language: Language) -> String {
    let (word, known) = (fold(&word.chars().take(200).join("")), known.iter().map(AsRef::as_ref));
    let likeness = |known: &str| strsim::normalized_damerau_levenshtein(&word, &fold(known));
    let closest = known.clone().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    match closest.filter(|closest| likeness(closest) >= 0.5) {
        Some(closest) => say!(language, "是不是想写 {}？", "Did you mean {}?", quoted(closest)),
        None => say!(language, "可以用的有：{}。", "Choose from {}.", known.map(quoted).join(", ")),
    }
}

fn explain(cause: &Cause, l: Language) -> String {
    match cause {
        Cause::NoTravellers => say!(
            l,
            "没有谁要过河。至少要有一组的数量不小于 1。",
            "there are no travellers. Give at least one group a count of 1 or more."
        ),
        Cause::NoSeats => say!(
            l,
            "船上没有座位。`boat` 至少要是 1。",
            "the boat has no seats. `boat` must be 1 or more."
        ),
        Cause::CarriesNothing => say!(
            l,
            "船的载重 `max_weight` 至少要是 1。不限重量就不要写它。",
            "`max_weight` must be 1 or more. For no limit on weight, leave it out."
        ),
        Cause::NegativeWeight(group) => say!(
            l,
            "{} 的重量是负数。`weight` 不能小于 0。",
            "the weight of {} is negative. A `weight` must be 0 or more.",
            quoted(group)
        ),
        Cause::NegativeCount { group, count } => say!(
            l,
            "{} 的数量是 {count}。数量不能小于 0。",
            "the count of {} is {count}. A count must be 0 or more.",
            quoted(group)
        ),
        Cause::TooMany { what, limit } => too_many(*what, *limit, l),
        Cause::EmptyName => say!(
            l,
            "名字是空的。请至少写一个字。",
            "a name is empty. Give it at least one character."
        ),
        Cause::ControlCharacter(text) => say!(
            l,
            "名字 {} 里有控制字符，请删掉它。",
            "the name {} holds a control character. Remove it.",
            quoted(text)
        ),
        Cause::DuplicateGroup(name) => say!(
            l,
            "有两组都叫 {}。请给其中一组改名，或合成一组并写上 `count`。",
            "two groups are named {}. Rename one, or merge them with `count`.",
            quoted(name)
        ),
        Cause::UnknownGroup { name, known } => say!(
            l,
            "没有叫 {} 的组。{}",
            "no group is named {}. {}",
            quoted(name),
            choices(name, known, l)
        ),
        Cause::AmbiguousName { name, meant } => say!(
            l,
            "{} 可以指 {} 中的任何一组。请照那一组的大小写来写。",
            "{} could mean any of {}. Write it in the letter case of the one that you mean.",
            quoted(name),
            meant.iter().map(|name| quoted(name)).join(", ")
        ),
        Cause::EmptyRule => say!(
            l,
            "这条规则有一方是空的。双方都至少要写一个组名。",
            "one side of a rule is empty. Name at least one group on each side."
        ),
        Cause::WrongLength { vector, found, expected } => say!(
            l,
            "向量 {vector} 的长度是 {found}，应当是 {expected}：每组一个数。",
            "the vector {vector} has length {found}, but must have length {expected}: one number for each group."
        ),
        Cause::NotInD { decision, d } => say!(
            l,
            "顺序里的 {decision} 不在 D 中。D 是 {}。",
            "the order holds {decision}, which is not in D. D is {}.",
            some(d)
        ),
        Cause::RepeatedDecision(decision) => say!(
            l,
            "顺序里 {decision} 出现了两次。每个决策恰好写一次。",
            "the order holds {decision} twice. List each decision exactly once."
        ),
        Cause::MissingDecisions(missing) => say!(
            l,
            "顺序里缺少 {}。每个决策恰好写一次。",
            "the order is missing {}. List each decision exactly once.",
            some(missing)
        ),
        Cause::NotAVector(text) => say!(
            l,
            "{} 不是向量。请写用逗号隔开的整数，例如 1,1。",
            "{} is not a vector. Write whole numbers with commas between them, such as 1,1.",
            quoted(text)
        ),
        Cause::NotAState(text) => say!(
            l,
            "{} 没有说明船在哪一岸。请先写东岸有谁，最后写 east 或 west，例如 2,2,west。",
            "{} does not end in the boat's bank. Say who is on the east bank, then east or west, as in 2,2,west.",
            quoted(text)
        ),
        Cause::RepeatedName(name) => say!(
            l,
            "{} 写了两次。一个名字就代表整组，写一次即可。如果东岸只有这一组的一部分，请改写数量，例如 2,1,east。",
            "{} is given twice. A name stands for its whole group, so write it once. If only some of the group are east, give counts, as in 2,1,east.",
            quoted(name)
        ),
        Cause::StartOutOfBounds { east, everyone } => say!(
            l,
            "起点 {east} 越界了。各组的总数是 {everyone}，每个数都要在 0 和该组的总数之间。",
            "the start {east} is out of bounds. The groups' sizes are {everyone}, and each number must be from 0 to the size of its group."
        ),
        Cause::NotACandidate { places, expected } => say!(
            l,
            "{places} 不是一个局面。应有 {expected} 个数，依次是每位旅客和船的位置：1 东岸，2 河中，3 西岸。",
            "{places} is not a position. It takes {expected} numbers: one for each traveller, then one for the boat. Write 1 for east, 2 for mid-river and 3 for west."
        ),
        Cause::Unreadable { path, kind } => say!(
            l,
            "无法读取 {}：{}。",
            "cannot read {}: {}.",
            quoted_path(path),
            io_cause(*kind, l)
        ),
        Cause::Unwritable { path, kind } => say!(
            l,
            "无法写入 {}：{}。",
            "cannot write {}: {}.",
            quoted_path(path),
            io_cause(*kind, l)
        ),
        Cause::WrongEnding { path, ending } => wrong_ending(path, ending, l),
        Cause::NotUnicode => say!(
            l,
            "这里的字节不是 UTF-8 或 UTF-16 编码，可能是 GBK（ANSI）。请把文件另存为 UTF-8。",
            "these bytes are not UTF-8 or UTF-16, and may be GBK (ANSI). Save the file again as UTF-8."
        ),
        Cause::Syntax { typo: Some(typo), .. } => {
            say!(l, "不是合法的 TOML。{}", "this is not valid TOML. {}", fix(*typo, l))
        }
        Cause::Syntax { message, typo: None } => say!(
            l,
            "不是合法的 TOML（{}）。每行应写成 `键 = 值`，请检查引号、逗号和括号。",
            "this is not valid TOML ({}). A line reads `key = value`: check its quotes, commas and brackets.",
            excerpt(message)
        ),
        Cause::UnknownKey { key, known } => say!(
            l,
            "这里没有 {} 这个键。{}",
            "the key {} is unknown here. {}",
            quoted(key),
            misplaced(key, l).unwrap_or_else(|| choices(key, known, l))
        ),
        Cause::DuplicateKey(key) => say!(
            l,
            "`{key}` 写了两次（不区分大小写）。请删掉一个。",
            "`{key}` is given twice (letter case makes no difference). Remove one."
        ),
        Cause::MissingKey(key) => {
            say!(l, "缺少 `{key}`，请补上。", "the key `{key}` is missing. Add it.")
        }
        Cause::WrongValue { key, found, expected } => say!(
            l,
            "`{key}` 写成了 {}，应当是{}。",
            "`{key}` is {}, but must be {}.",
            quoted(found),
            expectation(*expected, l)
        ),
        Cause::MixedRule => say!(
            l,
            "一条规则要么写 `outnumbered` 和 `by`，要么写 `attacker` 和 `harms`。两种都要就分成两条。",
            "a rule has either `outnumbered` and `by`, or `attacker` and `harms`. For both, write two rules."
        ),
        Cause::NewerFormat { found, newest } => say!(
            l,
            "文件是 format {found}，而这个版本最高只能读 format {newest}。请升级 river-crossing。",
            "the file has format {found}, and this release reads up to format {newest}. Upgrade river-crossing."
        ),
        Cause::NotATrace(message) => say!(
            l,
            "这不是保存下来的搜索记录：{}。",
            "this is not a saved trace: {}.",
            excerpt(message)
        ),
        Cause::NotARecording(message) => say!(
            l,
            "这不是 watch 保存下来的搜索：{}。",
            "this is not a search that was saved from watch: {}.",
            excerpt(message)
        ),
        Cause::BrokenEvent(n) => say!(
            l,
            "搜索记录的第 {n} 条与前面的记录接不上。",
            "event {n} of the trace does not follow from those before it."
        ),
        Cause::WrongOutcome => say!(
            l,
            "搜索记录的 `outcome` 与其中的记录不符。",
            "the trace's `outcome` does not agree with its events."
        ),
        Cause::BrokenPath => say!(
            l,
            "路径里的 `decisions` 和 `states` 对不上：按这道题的规则执行这些决策，得不到这些状态。",
            "the path's `decisions` do not match its `states`: by the puzzle's rules, those decisions do not lead to those states."
        ),
        Cause::NoGrid(groups) => say!(
            l,
            "只有旅客正好分两组（例如人和鬼）的题才能画网格，而这道题有 {groups} 组。可以改用 `Figure::draw` 在空白画布上画。",
            "only a puzzle with two groups, such as humans and ghosts, has a grid, and this one has {groups}. To draw on a blank area instead, use `Figure::draw`."
        ),
        Cause::PictureSize { width, height, most } => say!(
            l,
            "画不了 {width} × {height} 的图：每边要在 1 到 {most} 像素之间。",
            "a picture cannot be {width} × {height}: each side must be from 1 to {most} pixels."
        ),
        Cause::DrawingFailed(message) => {
            say!(l, "画到一半出错了：{}", "the drawing stopped: {}", excerpt(message))
        }
    }
}

fn wrong_ending(path: &Path, ending: &str, l: Language) -> String {
    let png = match ending {
        "svg" => l.pick(
            "要 PNG，请把 `.save(…)` 换成 `.png()`，放在单元格的最后一行，再点图下方的按钮。",
            " For a PNG, end a cell with `.png()` in place of `.save(…)`, and press the button below the picture.",
        ),
        "html" => l.pick("要图片，请按播放器的 PNG 按钮。", " For a picture, press a player's PNG button."),
        _ => "",
    };
    say!(
        l,
        "{} 没有保存：内容是 {} 格式，与这个扩展名不符。请改存为 {}。{png}",
        "{} was not saved: the contents are {}, which does not match the file's extension. Name it {}.{png}",
        quoted_path(path),
        ending.to_uppercase(),
        quoted_path(&path.with_extension(ending))
    )
}

fn too_many(what: Quantity, limit: u64, l: Language) -> String {
    match what {
        Quantity::Groups => say!(
            l,
            "组太多：上限是 {limit} 组。",
            "there are too many groups: the limit is {limit}."
        ),
        Quantity::Count => say!(
            l,
            "一组的数量太大：上限是 {limit}。",
            "a group is too large: the limit on a count is {limit}."
        ),
        Quantity::Rules => say!(
            l,
            "规则太多：上限是 {limit} 条。一条规则里可以列出多个组名。",
            "there are too many rules: the limit is {limit}. One rule can list several names."
        ),
        Quantity::States => say!(
            l,
            "状态太多：上限是 {limit} 个。请减少数量或组数。",
            "the puzzle has too many states: the limit is {limit}. Use smaller or fewer groups."
        ),
        Quantity::Loads => say!(
            l,
            "D 太大：装船的方式上限是 {limit} 种。请减少座位。",
            "D is too large: the limit is {limit} ways to load the boat. Use fewer seats."
        ),
        Quantity::NameCharacters => say!(
            l,
            "名字太长：上限是 {limit} 个字符。",
            "a name is too long: the limit is {limit} characters."
        ),
        Quantity::FileBytes => say!(
            l,
            "文件太大：上限是 {} MiB。",
            "the file is too large: the limit is {} MiB.",
            limit >> 20
        ),
        Quantity::PictureBytes => say!(
            l,
            "图太大：上限是 {} MiB。请少画一些点。",
            "the picture is too large: the limit is {} MiB. Draw fewer points.",
            limit >> 20
        ),
        Quantity::Events => say!(
            l,
            "搜索记录太长：上限是 {limit} 条。",
            "the trace is too long: the limit is {limit} events."
        ),
        Quantity::GraphTravellers => say!(
            l,
            "这道题对图的方法来说太大：每多一位旅客，候选局面就变成三倍，上限是 {limit} 位。请改用 `river solve --shortest`，或笔记本里的 `shortest()`。",
            "the puzzle is too large for the graph method: each traveller triples its candidates, and the limit is {limit} travellers. Use `river solve --shortest`, or `shortest()` in a notebook."
        ),
    }
}

fn fix(typo: Typo, l: Language) -> String {
    match typo {
        Typo::Lookalike(found, meant @ ('"' | '\'')) => say!(
            l,
            "请把弯引号 {found} 换成英文直引号 {meant}。",
            "Replace the curly quote {found} with a straight quote {meant}."
        ),
        Typo::Lookalike(found, meant) => say!(
            l,
            "请把全角的 `{found}` 换成半角的 `{meant}`。",
            "Replace the full-width `{found}` with a plain `{meant}`."
        ),
        Typo::Boolean => {
            say!(l, "请写小写的 `true` 或 `false`。", "Write `true` or `false`, in lower case.")
        }
        Typo::UnquotedText => say!(
            l,
            "文字两边要加英文直引号，数要用阿拉伯数字。",
            "Put straight quotes around text, and write numbers in digits."
        ),
        Typo::Fence => {
            say!(l, "请删掉开头和结尾的 ``` 两行。", "Remove the two lines of ``` around the text.")
        }
        Typo::Duplicate => say!(
            l,
            "这个键写了两次。请删掉一个；如果是新的一组或一条规则，前面要有自己的 [[group]] 或 [[rule]]。",
            "This key is given twice. Remove one, or begin each group or rule with its own [[group]] or [[rule]]."
        ),
    }
}

/// In TOML a key below `[[group]]` belongs to that group, which surprises most people once.
fn misplaced(key: &str, l: Language) -> Option<String> {
    let keys = ["format", "boat", "max_weight", "rules_in_boat", "order", "group", "rule"];
    keys.contains(&fold_key(key).as_str()).then(|| {
        say!(
            l,
            "请把它移到第一个 [[group]] 或 [[rule]] 之前。",
            "Move it above the first [[group]] or [[rule]]."
        )
    })
}

fn expectation(expected: Expected, l: Language) -> &'static str {
    match expected {
        Expected::WholeNumber => l.pick("整数，例如 2", "a whole number, such as 2"),
        Expected::Smaller => l.pick("上限以内的数", "within the limits"),
        Expected::Version => l.pick("格式版本号，例如 1", "a format version, such as 1"),
        Expected::Boolean => l.pick(" true 或 false", "true or false"),
        Expected::Text => l.pick("加引号的文字，例如 \"狼\"", "text in quotes, such as \"wolf\""),
        Expected::Scope => l.pick(
            r#" "boat"（船上）、"banks"（两岸）或 "everywhere"（各处）"#,
            r#""boat", "banks" or "everywhere""#,
        ),
        Expected::Tables => {
            l.pick("表的列表：[{ 键 = 值 }, …]", "a list of tables: [{ key = value }, …]")
        }
        Expected::Vectors => l.pick(
            "向量的列表，例如 [[1, 1], [0, 1]]",
            "a list of vectors, such as [[1, 1], [0, 1]]",
        ),
    }
}

fn io_cause(kind: io::ErrorKind, l: Language) -> String {
    match kind {
        io::ErrorKind::NotFound => {
            say!(l, "找不到这个文件或文件夹", "there is no such file or folder")
        }
        io::ErrorKind::PermissionDenied => say!(l, "没有权限", "permission is denied"),
        io::ErrorKind::IsADirectory => {
            say!(l, "这是文件夹，不是文件", "it is a folder, not a file")
        }
        io::ErrorKind::AlreadyExists => say!(
            l,
            "它已经存在且内容不同，所以没有覆盖。要替换它，请把 `save` 改成 `save_over`；要两份都留着，请换一个名字",
            "it exists with other contents, and was left alone. To replace it, write `save_over` for `save`; to keep both, choose another name"
        ),
        _ => kind.to_string(),
    }
}

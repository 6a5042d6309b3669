//! Finds the answer in what a program printed, and says how it was read or why it cannot be.

use itertools::Itertools;
use river_crossing::{
    Language, Puzzle, Vector,
    internal::{Printed, tidy},
};

use super::{
    doubt::{Doubt, doubt},
    printout::{Place, Printout, without_colours},
    reading::{Break, Reading},
    sheet::Sheet,
};
use crate::failure::printable;

/// "No solution" is looked for in so many lines of words, from the end.
const LAST_WORDS: usize = 50;

/// Its paths, of which there are none if it says "no solution", and how they were read.
pub struct Answer {
    pub paths: Vec<Vec<Printed>>,
    pub how: String,
}

/// The answer in `text`, or what keeps it from being judged.
pub fn answer(text: &str, puzzle: &Puzzle) -> Result<Answer, String> {
    let (text, language) = (tidy(text), puzzle.language());
    let printout = Printout::new(&text, puzzle.everyone());
    let sheet = Sheet::new(&printout, puzzle);
    let quote = |line: usize| {
        let typed = without_colours(text.lines().nth(line).unwrap_or_default());
        format!("\n  {} | {:.100}", line + 1, printable(typed.trim()))
    };
    let refuse = |cause: String, line: Option<usize>| {
        Err(say!(
            language,
            "{cause}。{}\n{}",
            "{cause}.{}\n{}",
            line.map(quote).unwrap_or_default(),
            wanted(puzzle)
        ))
    };
    if text.trim().is_empty() {
        return Err(say!(
            language,
            "程序什么也没有打印。多半是搜索没有找到解，或者程序中途崩溃了。\n请先单独运行它，每走一步就打印当前的状态，看看它在哪里走不下去。如果确实无解，请打印“无解”。",
            "the program printed nothing. Most likely its search found no solution, or it crashed.\nRun it by itself, print the state at each crossing, and see where it gets stuck. If there really is no solution, print \"No solution\"."
        ));
    }

    let readings = sheet.readings();
    let walks = |it: &Reading| {
        it.paths
            .iter()
            .find(|path| {
                path.len() > 1
                    && !matches!(it.first_break(path), Some(Break::Start | Break::Leap(1)))
            })
            .map(|path| path[0])
    };
    let begins = readings.first().and_then(walks).map(|place| printout.line_of(place));
    // Only a solution that follows it can overrule "no solution".
    match (denial(&printout), begins) {
        (Some(Ok(line)), None) => {
            let how = say!(
                language,
                "这一行读作“无解”：{}",
                "This line was read as \"no solution\":{}",
                quote(line)
            );
            return Ok(Answer { paths: Vec::new(), how });
        }
        (Some(Ok(line) | Err(line)), _)
            if begins.is_none_or(|it| it <= line || !readings[0].is_sound()) =>
        {
            let cause = say!(
                language,
                "输出里说无解，可又像是给出了解",
                "the output seems to give a solution, and also says that there is none"
            );
            return refuse(cause, Some(line));
        }
        _ => {}
    }
    let names = names(puzzle);
    // With no walk among the states, the vectors may be the boat's loads.
    let mut loads = readings.iter().filter(|_| begins.is_none());
    if let Some((reading, paths)) = loads.find_map(|it| Some((it, it.as_decisions(&readings)?))) {
        let place = reading.paths[0][reading.paths[0].len() - 1];
        let how = say!(
            language,
            "每个向量都按一次渡河时船上的数目 ({names}) 来理解，例如下面这一行里的 {}：{}",
            "Each vector was read as the boat's load ({names}) for one crossing. For example, {} was read from this line:{}",
            reading.state(place),
            quote(printout.line_of(place))
        );
        let plain = |east| Printed { east, sign: None, decision: None };
        return Ok(Answer {
            paths: paths.into_iter().map(|it| it.into_iter().map(plain).collect()).collect(),
            how,
        });
    }

    let Some((best, others)) = readings.split_first() else {
        let garbled = printout.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        let cause = match garbled {
            Some(_) => say!(
                language,
                "没有找到状态，而且输出不是 UTF-8 或 UTF-16 编码。请只打印英文、数字和半角符号",
                "no state was found, and the output is not UTF-8 or UTF-16. Print plain ASCII"
            ),
            None => say!(language, "输出里没有找到状态", "no state was found in the output"),
        };
        return refuse(cause, garbled.or(printout.lines().position(|line| !line.is_empty())));
    };
    let doubted = doubt(best, others);
    let paths = best.paths.iter().map(|path| printed(best, path)).collect_vec();
    // The audit itself finds what is wrong in the columns of the course's programs.
    let is_the_courses =
        paths.iter().flatten().all(|it| it.sign.is_some() || it.decision.is_some());
    if let Some((doubt, place)) = doubted.filter(|it| it.0 != Doubt::Column || !is_the_courses) {
        return refuse(doubt.cause(puzzle, language), Some(printout.line_of(place)));
    }

    let places = best.paths.iter().flatten().copied();
    let telling = places.clone().take(100).find(|&it| !best.state(it).iter().all_equal());
    let (first, last) = (best.paths[0][0], places.last().unwrap_or_default());
    let [from, to, line] = [first, last, telling.unwrap_or(first)].map(|it| printout.line_of(it));
    let lines = match from == to {
        true => say!(language, "第 {} 行", "line {}", from + 1),
        false => say!(language, "第 {} 到 {} 行", "lines {} to {}", from + 1, to + 1),
    };
    let how = say!(
        language,
        "从{lines}读出了东岸的数目 ({names})。例如，{} 是从下面这一行读出的：{}",
        "The east bank ({names}) was read from {lines}. For example, {} was read from this line:{}",
        best.state(telling.unwrap_or(first)),
        quote(line)
    );
    Ok(Answer { paths, how })
}

/// A path as far as it can be judged, with the decisions and the boat as the course's programs print them.
fn printed(reading: &Reading, path: &[Place]) -> Vec<Printed> {
    let Sheet { printout, puzzle, .. } = reading.sheet;
    let (numbers, width) = (printout.numbers(), printout.width);
    let state = |&place: &Place| {
        let (before, after) =
            (printout.before(place).trim(), printout.after(place, Some(place + width)));
        let is_decided = before == "}("
            && place >= width
            && printout.line(printout.line_of(place)).contains("choice");
        let word = after.trim_start_matches([',', ' ', '\'', '"']);
        let names = [("east", -1), ("东", -1), ("west", 1), ("西", 1)].into_iter();
        let named = names
            .filter(|_| after.starts_with(','))
            .find(|(name, _)| word.starts_with(name) && word.contains([')', ']']));
        let signed =
            place.checked_sub(1).filter(|&it| before == "(" && printout.between(it, place) == "(");
        Printed {
            east: reading.state(place),
            sign: named
                .map(|it| it.1)
                .or(signed.map(|it| numbers[it]).filter(|it| it.abs_diff(0) == 1)),
            decision: is_decided.then(|| reading.state(place - width)),
        }
    };
    let mut states =
        path.iter().take(reading.sheet.longest.saturating_add(1)).map(state).collect_vec();
    // A number before every state is the text's dir only if it begins as that does.
    if states[0].sign != Some(puzzle.start().boat.sign())
        || states.iter().any(|it| it.sign.is_none())
    {
        states.iter_mut().for_each(|state| state.sign = None);
    }
    states
}

/// The last line that says that there is no solution. It is an error if another says that there is one.
fn denial(printout: &Printout) -> Option<Result<usize, usize>> {
    let denies = pattern!(concat!(
        r"\bno (\w+ )?(solution|answer|path|way)s?\b|solution (was )?not found|\b0 ?solutions",
        r"|(not|n't|unable to) find (a|any) (solution|path)|solutions?( found)?: ?0$",
        r"|^\W*(impossible|not possible|unsolvable)\W*$|\b0 ?(个解|种方案)|无(可行)?解",
        r"|(没有|没有找到|未找到|找不到|不存在)(可行的?)?(解|方案)|(无法|不能)(安全)?(过|渡)河"
    ));
    let hedges = pattern!(concat!(
        r"\?|\b(if|whether|unless|or|more|other|further)\b|(:|=) ?(false|no)$",
        r"|是否|有无|有没有|判断|如果|若|吗|否$"
    ));
    let affirms = pattern!(r"(^|[^没])有解|\b(solvable|(a|one) solution|solution (found|exists))");
    let lines = printout.lines().enumerate().filter(|(_, line)| line.contains(char::is_alphabetic));
    let lines = lines.collect_vec().into_iter().tail(LAST_WORDS);
    let (denials, others): (Vec<_>, Vec<_>) = lines
        .filter(|(_, line)| !hedges.is_match(line))
        .partition(|(_, line)| denies.is_match(line));
    let line = denials.last()?.0;
    Some(if others.iter().any(|(_, line)| affirms.is_match(line)) { Err(line) } else { Ok(line) })
}

impl Doubt {
    fn cause(self, puzzle: &Puzzle, language: Language) -> String {
        let (start, goal) = (puzzle.start().east, puzzle.goal().east);
        match self {
            Self::Unclear => say!(
                language,
                "看不出这一行的数是什么意思",
                "it is not clear what the numbers on this line mean"
            ),
            Self::Reversed => say!(
                language,
                "路径从 {goal} 开始。可能是打印了西岸的数目，也可能是把路径倒着打印了",
                "the path begins at {goal}, so it either counts the west bank or is printed backwards"
            ),
            Self::Decisions => say!(
                language,
                "这些向量像是决策（船上的数目），而不是状态；可是按决策来读，也得不到一个解",
                "these vectors look like decisions (who is in the boat) rather than states, but they could not be read as a solution that way either"
            ),
            Self::Reordered => say!(
                language,
                "把每个向量里的数换个顺序（例如鬼数在前），这条路径才是一个解。可能是打印的顺序反了，也可能是安全条件把两个数弄反了",
                "this path is a solution only if each vector's numbers are read in another order, such as with the ghosts first. Either you print them in that order, or your safety test has them the wrong way round"
            ),
            Self::LeftOver => say!(
                language,
                "这一行的写法和别的行不一样，看不出它算不算路径上的一个状态",
                "this line is not written like the others, so it is not clear whether it has a state of the path"
            ),
            Self::NoStart => say!(
                language,
                "路径像是从这一行开始的，可它不是起点 {start}。起点也要用同样的格式打印",
                "the path seems to begin on this line, which is not the start, {start}. Print the start too, in the same form"
            ),
            Self::Mixed => say!(
                language,
                "输出里像是有一个解，可还有别的状态，看不出哪些才是答案。请只打印解，不要打印输入和搜索的过程",
                "there seems to be a solution, but other states too, so it is not clear which are the answer. Print only the solutions, and not the input or what the search only tried"
            ),
            Self::Column => say!(
                language,
                "东岸的状态都对，可是这一行还有别的数或词，看不出是什么意思：它们与船的位置、船上的数目、西岸的数目都不相符",
                "the east bank's states are right, but this line has other numbers or words too. They do not match the boat's bank, the boat's load or the west bank"
            ),
        }
    }
}

/// The groups, in the order of a vector.
fn names(puzzle: &Puzzle) -> String {
    puzzle.groups().iter().map(|group| group.label(puzzle.language())).join(", ")
}

/// A form that would be read.
fn wanted(puzzle: &Puzzle) -> String {
    let (language, start) = (puzzle.language(), puzzle.start());
    let next = puzzle.decisions().iter().find_map(|&d| puzzle.transfer(start, d).ok());
    let steps = [start].into_iter().chain(next).map(|state| state.east).join(" -> ");
    let names = names(puzzle);
    let goal: Vector = puzzle.goal().east;
    say!(
        language,
        "请从起点到终点，依次打印东岸的数目 ({names})，例如：\n  {steps} -> ... -> {goal}",
        "Print the east bank's counts ({names}), from the start to the goal, like this:\n  {steps} -> ... -> {goal}"
    )
}

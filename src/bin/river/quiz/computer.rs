//! "Be the computer": the first rows of the search, in an order of D that is the student's own.

use std::cmp::Ordering;

use itertools::Itertools;
use river_crossing::{Event, Kind, Language, Pause, Puzzle, internal::kind_name};

use super::{
    misconceptions::*,
    question::{ANY, Input, Question, Reply, numbers},
    sheet::{self, landing, misjudging, overlooking},
};

/// As many as the worksheet has.
pub const ROWS: usize = 16;

/// It has no factor in common with the number of orders, and is about a third of that.
const STRIDE: usize = 25;

/// One try or backtrack.
pub struct Row {
    /// What comes next; then the point and the verdict of a try, or `choice` after a backtrack.
    pub questions: Vec<Question>,
    /// The search once it is done.
    pub after: Pause,
}

/// The orders in which the rows hold a backtrack and the try after it, arranged so that each begins
/// otherwise than the one before.
pub fn orders(language: Language) -> Vec<Puzzle> {
    let meets_dead_end = |it: &Puzzle| {
        it.trace().events().iter().take(ROWS - 1).any(|event| event.kind == Kind::Backtrack)
    };
    let fit = sheet::orders(language).filter(meets_dead_end).collect_vec();
    (0..fit.len()).map(|n| fit[n * STRIDE % fit.len()].clone()).collect()
}

/// The place among so many `orders` of the one for a student's number. Numbers that follow each
/// other get orders that do. `homework.js` works it out in the same way.
pub fn place_for(number: &str, orders: usize) -> usize {
    let digits = number.chars().filter_map(|it| it.to_digit(36));
    digits.fold(0, |place, digit| (10 * place + digit as usize) % orders)
}

pub fn rows(puzzle: &Puzzle) -> Vec<Row> {
    let (mut search, language) = (puzzle.backtrack(), puzzle.language());
    let row = |_| {
        let (before, after) = (search.pause(), search.step());
        let event = after.event().expect("the search has more events than the rows");
        let mut questions = vec![next_move(puzzle, &before, event)];
        if event.kind == Kind::Backtrack {
            questions.push(choice(&after, language));
        } else {
            questions.push(landing(event.k, event.from, event.decision, language));
            questions.push(verdict(&after, event, language));
        }
        Row { questions, after }
    };
    (0..ROWS).map(row).collect()
}

/// Which decision is tried next, or whether the search backtracks.
fn next_move(puzzle: &Puzzle, before: &Pause, event: Event) -> Question {
    let (language, d) = (puzzle.language(), puzzle.decisions());
    let backtrack = d.len() + 1;
    let place = d.iter().position(|&it| it == event.decision).filter(|_| event.kind.is_try());
    let due = place.map_or(backtrack, |place| place + 1);
    let resumes = before.event().is_some_and(|it| it.kind == Kind::Backtrack);
    let option = |i: usize| {
        let (key, label, denial) = match d.get(i - 1) {
            Some(it) => (
                char::from(b'0' + i as u8),
                format!("{i}. {it}"),
                say!(language, "现在不该试第 {i} 个决策。", "Decision {i} does not come next."),
            ),
            None => (
                'b',
                say!(language, "回退", "Backtrack"),
                say!(language, "现在还不能回退。", "It is too soon to backtrack."),
            ),
        };
        let mistake = match i.cmp(&due) {
            Ordering::Equal => None,
            _ if due == backtrack => Some(NEVER_BACKTRACKS),
            Ordering::Greater if due == 1 && i != backtrack => Some(KEEPS_COUNTING),
            Ordering::Greater => Some(SKIPS_DECISION),
            Ordering::Less if resumes && i + 1 == due => Some(RETRIES_LAST),
            Ordering::Less if resumes => Some(RESTARTS_D),
            Ordering::Less => Some(TRIES_TWICE),
        };
        let reason = match due == backtrack {
            true => say!(
                language,
                "五个决策都试完了，这里是死胡同。",
                "No decision is left, so this is a dead end."
            ),
            false => say!(language, "现在 i = {due}。", "Now i = {due}."),
        };
        let wrong = |it| Reply::wrong(&denial, it, language);
        ((key, label), mistake.map_or_else(|| Reply::right(&reason, language), wrong))
    };
    let prompt = say!(
        language,
        "搜索接下来试哪个决策？还是该回退了？",
        "Which decision does the search try next? Or does it backtrack?"
    );
    Question::choice(prompt, (1..=backtrack).map(option))
}

/// What the three tests make of the try.
fn verdict(after: &Pause, event: Event, language: Language) -> Question {
    let (to, reason) = (event.to, after.attempt().map(|it| it.sentence()).unwrap_or_default());
    let is_on_path = after.path().iter().any(|it| it.east == to.east && it.boat != to.boat);
    let option = |(key, said): (char, Kind)| {
        let name = kind_name(said, language);
        let mistake = match (event.kind, said) {
            _ if said == event.kind => None,
            (Kind::OutOfBounds, _) => Some(BOUND_MISSING),
            (_, Kind::OutOfBounds) => Some(EDGE_OUT_OF_BOUNDS),
            (_, Kind::Unsafe) => Some(misjudging(to.east)),
            (Kind::Accept, _) => Some(if is_on_path { IGNORES_BOAT } else { REFUSES_NEW }),
            (due, _) => Some(overlooking(due, to)),
        };
        let denial = say!(language, "不是“{name}”。{reason}", "It is not \"{name}\". {reason}");
        let wrong = |it| Reply::wrong(&denial, it, language);
        ((key, name.to_owned()), mistake.map_or_else(|| Reply::right(&reason, language), wrong))
    };
    let prompt = say!(
        language,
        "落点是 {}。这次尝试怎么判定？",
        "The next point is {}. What is the verdict on this try?",
        to.east
    );
    let kinds = [Kind::OutOfBounds, Kind::Unsafe, Kind::Repeat, Kind::Accept];
    Question::choice(prompt, "oura".chars().zip(kinds).map(option))
}

/// What `choice` holds after the backtrack.
fn choice(after: &Pause, language: Language) -> Question {
    let (whole, k) = (after.choice(), after.k());
    let (kept, bookmark) = (&whole[2..], whole[k + 1]);
    let reason = say!(
        language,
        "{}书签 `choice[{}]` 还是 {bookmark}。",
        "{} The bookmark, `choice[{}]`, is still {bookmark}.",
        after.sentence(),
        k + 1
    );
    let denial =
        say!(language, "`choice` 里不是这些数。", "Those are not the numbers in `choice`.");
    let (right, lost) =
        (Reply::right(&reason, language), Reply::wrong(&denial, BOOKMARK_LOST, language));
    // The text's array has two numbers before these, and a 0 where the dead end's bookmark was.
    let spellings = |list: &[usize]| {
        let ends = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1)];
        ends.map(|(before, after)| numbers(&[&vec![0; before], list, &vec![0; after]].concat()))
    };
    let above = &kept[..kept.len() - 1];
    let changed = [above.to_vec(), [above, &[bookmark + 1]].concat()];
    let replies = (spellings(kept).into_iter().map(|it| (it, right.clone())))
        .chain(changed.iter().flat_map(|it| spellings(it)).map(|it| (it, lost.clone())))
        .chain([(ANY.to_owned(), Reply::wrong(&denial, CHOICE_MISREAD, language))]);
    let prompt = match k + 1 {
        2 => say!(
            language,
            "回退之后，`choice[2]` 是几？",
            "What does `choice[2]` hold after the backtrack?"
        ),
        last => say!(
            language,
            "回退之后，`choice[2]` 到 `choice[{last}]` 各是几？请依次点出来。",
            "What do `choice[2]` to `choice[{last}]` hold after the backtrack? Give the numbers in order."
        ),
    };
    Question::new(
        prompt,
        Input::Numbers { count: None, keys: (0..=6).collect() },
        replies.collect(),
    )
}

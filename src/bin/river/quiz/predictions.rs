//! The lessons' exercises whose answer is a number or a vector.

use std::sync::{Mutex, RwLock};

use river_crossing::{Checker, Language, Report, internal::Parts};

use super::question::{ANY, Input, Question, Reply, TYPED, numbers};

/// An exercise's name, its check, and the answers that have a reply of their own: the right one,
/// and the slips of its model answer.
type Prediction = (&'static str, fn(Checker) -> Report, &'static [&'static [i32]]);

pub const ALL: [Prediction; 5] = [
    ("state_vector", |check| check.state_vector(vector), &[&[3, 1], &[0, 2], &[1, 3]]),
    ("resumes_with", |check| check.resumes_with(vector), &[&[2, 0], &[1, 1], &[0, 1]]),
    ("total_backtracks", |check| check.total_backtracks(number), &[&[29], &[25]]),
    ("tries_reversed", |check| check.tries_reversed(number), &[&[130], &[25]]),
    (
        "candidate_count",
        |check| check.candidate_count(number),
        &[&[19_683], &[6_561], &[512], &[27], &[10]],
    ),
];

/// An answer that is nobody's slip. Every such answer gets the same reply, but for its numbers.
const STRANGER: [i32; 2] = [987_654, 456_789];

/// A check takes a plain function, so this is how that learns the answer.
static ANSWER: RwLock<Vec<i32>> = RwLock::new(Vec::new());

fn vector() -> [i32; 2] {
    let answer = ANSWER.read().expect("nothing panics under this lock");
    [answer[0], answer[answer.len() - 1]]
}

fn number() -> u64 {
    vector()[0].unsigned_abs().into()
}

pub fn report(check: fn(Checker) -> Report, answer: &[i32], language: Language) -> Report {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    *ANSWER.write().expect("nothing panics under this lock") = answer.to_vec();
    check(Checker::new(language))
}

/// The prediction of this name, if there is one.
pub fn question(name: &str, language: Language) -> Option<Question> {
    let (_, check, known) = ALL.into_iter().find(|(own, ..)| *own == name)?;
    let count = known[0].len();
    let other = report(check, &STRANGER[..count], language);
    let (reply, blank) =
        (Reply::from(&other), |it: &str| it.replace(&numbers(&STRANGER[..count]), TYPED));
    let any = Reply { text: blank(&reply.text), html: reply.html.as_deref().map(blank), ..reply };
    let replies = known.iter().map(|it| (numbers(it), Reply::from(&report(check, it, language))));
    let (prompt, keys) = match count {
        1 => (say!(language, "把答案填在这里：", "Type your answer here:"), Vec::new()),
        _ => (
            say!(
                language,
                "请依次点两个数，或者直接输入。",
                "Tap your two numbers in order, or type them."
            ),
            (0..=3).collect(),
        ),
    };
    Some(Question {
        prompt,
        input: Input::Numbers { count: Some(count), keys },
        replies: replies.chain([(ANY.to_owned(), any)]).collect(),
        hints: Parts::from(&other).hints,
    })
}

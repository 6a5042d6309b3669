//! Model answers with their usual slips marked, any one or two of which can be made at run time.

use std::cell::RefCell;
use std::ptr;

use itertools::{Itertools, iproduct};

use super::mistakes::Mistake;
use crate::files::rust::{functions, tokens};

/// Marks a place in a model answer: the right code, and then what students write instead.
///
/// ```text
/// slips!(r >= g, TIES_UNSAFE => r > g)               one slip, with its mistake
/// slips!((), EXTRA_UNDO => log.undo());              a line that the right answer lacks
/// slips!(path.contains(&s), as in is_repeat(path, s))  any slip of another answer, which does the same
/// ```
///
/// No two slips may together make a function run away, unless it calls a log as it does.
///
/// Where two marks both list a mistake, it may be made at either, or at both as one slip: the first
/// way of making it here with the first there, and so on. A way marked `(half)` is made only so.
macro_rules! slips {
    ($right:expr, as in $other:expr $(, $($rest:tt)*)?) => {
        slips!(if $crate::exercise::diagnose::is_slipping() { $other } else { $right }, $($($rest)*)?)
    };
    ($right:expr,) => { $right };
    ($right:expr, $($mistake:ident $(($half:ident))? => $wrong:expr),+ $(,)?) => {{
        use $crate::exercise::diagnose::Mark;
        static MARK: Mark = Mark(&[$(($mistake, stringify!($($half)?).is_empty())),+]);
        let mut countdown = MARK.way_taken();
        $(if { countdown -= 1; countdown == 0 } { $wrong } else)+ { $right }
    }};
}

/// The ways of going wrong at one place: each one's mistake, and whether it is a slip by itself.
#[derive(Debug)]
pub struct Mark(pub &'static [(Mistake, bool)]);

/// A mark, and the index of one of its ways.
type Way = (&'static Mark, usize);

/// One mistake, made at one mark or alike at two.
#[derive(Clone, Debug)]
pub struct Slip {
    pub mistake: Mistake,
    ways: Vec<Way>,
}

thread_local! {
    /// The ways to take, while a model answer is being run for its slips.
    static TAKEN: RefCell<Option<Vec<Way>>> = const { RefCell::new(None) };
    /// The ways at the marks passed so far, while [`Slip::all_in`] looks for them.
    static PASSED: RefCell<Option<Vec<Way>>> = const { RefCell::new(None) };
}

pub fn is_slipping() -> bool {
    TAKEN.with_borrow(Option::is_some)
}

/// Runs a model answer, which must not unwind, with these slips made.
pub fn making<T>(slips: &[Slip], answer: impl FnOnce() -> T) -> T {
    TAKEN.set(Some(slips.iter().flat_map(|slip| &slip.ways).copied().collect()));
    let result = answer();
    TAKEN.set(None);
    result
}

impl Mark {
    /// The number, from 1, of the way to take here, or 0 for the right code.
    pub fn way_taken(&'static self) -> isize {
        let here = |ways: &[Way]| ways.iter().find(|way| ptr::eq(way.0, self)).map(|way| way.1);
        PASSED.with_borrow_mut(|passed| {
            if let Some(passed) = passed.as_mut().filter(|passed| here(passed).is_none()) {
                passed.extend((0..self.0.len()).map(|index| (self, index)));
            }
        });
        TAKEN.with_borrow(|taken| here(taken.as_ref()?)).map_or(0, |index| index as isize + 1)
    }
}

impl Slip {
    /// The slips at the marks that a right run of `answer` passes.
    pub fn all_in<T>(answer: impl FnOnce() -> T) -> Vec<Self> {
        PASSED.set(Some(Vec::new()));
        making(&[], answer);
        let ways = PASSED.take().unwrap_or_default();
        let mistake = |&(mark, index): &Way| mark.0[index].0;
        let rank = |way: &Way| way.0.0[..way.1].iter().filter(|it| it.0 == mistake(way)).count();
        let alone = ways.iter().filter(|(mark, index)| mark.0[*index].1).map(|&way| vec![way]);
        let twice = (ways.iter().array_combinations())
            .filter(|[a, b]| mistake(a) == mistake(b) && rank(a) == rank(b))
            .map(|[&a, &b]| vec![a, b]);
        alone.chain(twice).map(|ways| Self { mistake: mistake(&ways[0]), ways }).collect()
    }

    /// Whether both can be made at once.
    pub fn goes_with(&self, other: &Self) -> bool {
        !iproduct!(&self.ways, &other.ways).any(|(a, b)| ptr::eq(a.0, b.0))
    }
}

/// The mistake on which the simplest of these `variants` agree, which all behave as a student's code
/// does. Of a variant's two slips, the one counts that `explains` the counter-example better, and
/// neither if that gives 0.
pub fn blame<V: AsRef<[Slip]>>(
    variants: &[V],
    mut explains: impl FnMut(&V, &Slip) -> u8,
) -> Option<Mistake> {
    let size = |variant: &&V| {
        let slips = variant.as_ref().iter();
        (slips.clone().unique_by(|it| it.mistake.0).count(), slips.flat_map(|it| &it.ways).count())
    };
    let simplest = variants.iter().min_set_by_key(size);
    let mut culprits = simplest.into_iter().map(|variant| match variant.as_ref() {
        [only] => vec![only.mistake],
        both => {
            let scored = both.iter().map(|slip| (explains(variant, slip), slip.mistake));
            let best = scored.filter(|&(score, _)| score > 0).max_set_by_key(|&(score, _)| score);
            best.into_iter().map(|(_, mistake)| mistake).collect()
        }
    });
    let mut agreed = culprits.next()?;
    for others in culprits {
        agreed.retain(|mistake| others.iter().any(|other| other.0 == mistake.0));
    }
    agreed.first().copied()
}

/// The first function called `name` in `source`, as plain Rust with the right code at each mark.
pub fn answer_in(source: &str, name: &str) -> Option<String> {
    let lines = functions(source).into_iter().find(|function| function.name == name)?.lines;
    let mut code = source.lines().take(lines.end() + 1).skip(*lines.start()).join("\n");
    while let Some(plainer) = without_first_mark(&code) {
        code = plainer;
    }
    let lines = code.trim_start_matches("pub ").lines().filter(|line| line.trim() != "();");
    Some(lines.map(|line| format!("{line}\n")).join(""))
}

fn without_first_mark(code: &str) -> Option<String> {
    let mut tokens = tokens(code);
    let (mark, open) = (tokens.find(|token| token.text == "slips")?, tokens.nth(1)?);
    let comma = tokens.find(|token| token.text == "," && token.depth == open.depth + 1)?;
    let close = tokens.find(|token| token.depth == open.depth)?;
    Some([&code[..mark.start], &code[open.end()..comma.start], &code[close.end()..]].concat())
}

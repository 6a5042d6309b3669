//! What the Code panel shows: a program, and for each event the lines that made it.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::embed::Pool;
use crate::files::rust::tokens;
use crate::model::{Puzzle, Vector};
use crate::search::tape::{RecordedEvent, Snapshot};
use crate::search::{Trace, first, second};
use crate::view::Source;

/// A program, and how it stood at each event of a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    /// Each line, with the number to print beside it.
    lines: Vec<(Option<usize>, String)>,
    /// For each event, the view while its verdict is hidden, and the view after it.
    views: Vec<[View; 2]>,
    /// The colours suit Rust, C++ and their kin. A program with no line that ends in `;` gets none.
    is_plain: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
struct View<Text = String> {
    /// Indices of lines.
    lit: Vec<usize>,
    values: Vec<Text>,
    calls: Vec<Text>,
}

impl Code {
    /// A student's own `lines`, and for each event the index of the one that made it, if known.
    pub fn own(
        lines: Vec<(Option<usize>, String)>,
        lit: impl IntoIterator<Item = Option<usize>>,
    ) -> Self {
        let view = |lit: Option<usize>| View { lit: Vec::from_iter(lit), ..View::default() };
        let views = lit.into_iter().map(|lit| [view(None), view(lit)]).collect();
        let is_plain = !lines.iter().any(|(_, line)| line.trim_end().ends_with(';'));
        Self { lines, views, is_plain }
    }

    /// The program of the course text that makes just these events, if one does.
    pub(super) fn of_the_text(trace: &Trace) -> Option<Self> {
        let (puzzle, course) = (trace.puzzle(), Puzzle::course());
        let is_course = (puzzle.everyone(), puzzle.start()) == (course.everyone(), course.start());
        let order = <[Vector; 5]>::try_from(puzzle.d()).ok();
        let order = order.filter(|order| is_course && course.with_order(order).is_ok())?;

        let fitting = |source, run: Vec<RecordedEvent>| {
            let events = run.iter().map(|it| &it.event).take(trace.events().len());
            events.eq(trace.events()).then_some((source, run))
        };
        let (source, run) = fitting(Source::Loop, first::record(order))
            .or_else(|| fitting(Source::Recursion, second::record(order)))?;
        // The constants above the functions have the text's order of D, which this may not be.
        let lines = source.lines(puzzle.language()).into_iter();
        let lines = lines.skip_while(|(_, line)| !line.starts_with("fn ")).collect_vec();
        let view = |Snapshot { marks, values, calls }| View {
            lit: marks.into_iter().flat_map(|mark| lit_by(mark, &lines)).collect(),
            values,
            calls,
        };
        let views = run.into_iter().map(|it| [it.asked.unwrap_or_default(), it.told].map(view));
        let views = views.collect();
        let lines = (1..).map(Some).zip(lines.into_iter().map(|line| line.1)).collect();
        Some(Self { lines, views, is_plain: false })
    }

    /// `Code` in `assets/types.d.ts`, for the first `events` events.
    pub(super) fn data(&self, events: usize) -> Value {
        let (mut texts, mut views) = (Pool::default(), Pool::default());
        let mut pooled = |View { lit, values, calls }: &View| {
            let [values, calls] = [values, calls]
                .map(|list| list.iter().map(|text| texts.index(text.clone())).collect());
            views.index(View::<usize> { lit: lit.clone(), values, calls })
        };
        let events = self.views.iter().take(events).map(|pair| pair.each_ref().map(&mut pooled));
        let events = events.collect_vec();
        json!({ "lines": self.lines, "events": events, "views": views, "texts": texts, "isPlain": self.is_plain })
    }
}

/// The indices in `lines` of what the call to the tape on line `mark` lights: the statements on
/// either side, up to a branch, a block's edge or another call, with the `if` that leads straight
/// to them. A call with none of these lights the brace that it has reached.
fn lit_by(mark: usize, lines: &[(usize, String)]) -> impl Iterator<Item = usize> {
    let words = |number| {
        let shown = lines.iter().filter(|line| line.0 == number);
        shown.flat_map(|(_, text)| tokens(text)).map(|token| token.text).collect_vec()
    };
    let is_straight = |words: &Vec<&str>| words.ends_with(&[";"]) && !words.contains(&"if");
    let above = (1..mark).rev().map(words).take_while(is_straight).count();
    let below = (mark + 1..).map(words).take_while(is_straight).count();
    let has_if = matches!(words(mark - above - 1)[..], ["if", .., "{"]);
    let next = lines.partition_point(|line| line.0 < mark);
    let first = next - above - usize::from(has_if);
    first..(next + below).max(first + 1)
}

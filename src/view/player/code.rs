//! What the Code panel shows: a program, and for each event the lines that made it.

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::embed::Pool;
use crate::model::{Puzzle, Vector};
use crate::search::tape::{Beat, Lines, Snapshot};
use crate::search::{Trace, first, second};
use crate::view::Source;

/// A program, and how it stood at each event of a trace.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Code {
    /// Each line, with the number to print beside it.
    lines: Vec<(Option<usize>, String)>,
    /// For each event, the view while its verdict is hidden, and the view after it.
    views: Vec<[View; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
struct View<Text = String> {
    /// Indices of lines. If they are too far apart for the panel, it scrolls to the first.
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
        Self { lines, views: lit.into_iter().map(|lit| [view(None), view(lit)]).collect() }
    }

    /// The program of the course text that makes just these events, if one does.
    pub(super) fn of_the_text(trace: &Trace) -> Option<Self> {
        let (puzzle, course) = (trace.puzzle(), Puzzle::course());
        let is_course = (puzzle.everyone(), puzzle.start()) == (course.everyone(), course.start());
        let order = <[Vector; 5]>::try_from(puzzle.d()).ok();
        let order = order.filter(|order| is_course && course.with_order(order).is_ok())?;

        let fitting = |source, beats: Vec<Beat>| {
            let events = beats.iter().map(|beat| &beat.event).take(trace.events().len());
            events.eq(trace.events()).then_some((source, beats))
        };
        let (source, beats) = fitting(Source::Loop, first::record(order))
            .or_else(|| fitting(Source::Recursion, second::record(order)))?;
        let lines = source.lines(puzzle.language());
        let indices = |Lines { call, around }| {
            let next = lines.partition_point(|&(number, _)| number < call);
            around.map(move |offset| next.saturating_add_signed(offset))
        };
        let view = |Snapshot { lines, values, calls }| View {
            lit: lines.into_iter().flat_map(indices).collect(),
            values,
            calls,
        };
        let views =
            beats.into_iter().map(|beat| [beat.asked.unwrap_or_default(), beat.told].map(view));
        let views = views.collect();
        Some(Self {
            lines: (1..).map(Some).zip(lines.into_iter().map(|line| line.1)).collect(),
            views,
        })
    }

    /// `Code` in `assets/types.d.ts`, for the first `events` events.
    pub(super) fn data(&self, events: usize) -> Value {
        let (mut texts, mut views) = (Pool::new(), Pool::new());
        let mut pooled = |View { lit, values, calls }: &View| {
            let [values, calls] = [values, calls]
                .map(|list| list.iter().map(|text| texts.index(text.clone())).collect());
            views.index(View::<usize> { lit: lit.clone(), values, calls })
        };
        let events = self.views.iter().take(events).map(|pair| pair.each_ref().map(&mut pooled));
        let events = events.collect_vec();
        json!({ "lines": self.lines, "events": events, "views": views, "texts": texts })
    }
}

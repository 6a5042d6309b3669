//! The homework, as one page that needs no other file.

use std::collections::HashMap;

use itertools::{Itertools, izip};
use minijinja::{Value, context};
use river_crossing::{
    Event, Language, Pause, Puzzle, State,
    internal::{Pool, kind_name},
};
use serde_json::{Value as Json, json};

use super::{bank::Bank, folder::File, markdown, pages};
use crate::quiz::{
    computer::{self, Row},
    hand_in::{FORMAT, MARKER},
    homework::{Exercise, Task, exercises, title},
};

pub fn page(language: Language) -> File {
    let mut bank = Bank::default();
    let exercise = |Exercise { name, title, task }| {
        let (lead, question) = match task {
            Task::Question(question) => (None, Some(question)),
            Task::Function(lead, function) => (Some(lead), Some(function.question(language))),
            Task::Computer => (None, None),
        };
        context! {
            name,
            title,
            lead => lead.as_deref().map(markdown::render),
            question => question.as_ref().map(|it| bank.question(it)),
            hints => question.map(|it| Value::from_safe_string(it.hints)),
        }
    };
    let exercises: Value = exercises(language).into_iter().map(exercise).collect();
    let mut all = Tables { bank: &mut bank, shown: Pool::default(), pictures: HashMap::new() };
    let tables = computer::orders(language).iter().map(|it| all.table(it)).collect_vec();
    let own = json!({ "marker": MARKER, "format": FORMAT, "tables": tables, "shown": all.shown });
    let content = context! { exercises, rows => computer::ROWS, bank => bank.script(&own) };
    let path = format!("students/{}/homework.html", language.code());
    pages::page("homework.html", path, &title(language), language, content)
}

/// The tables of "be the computer", whose rows have much in common.
struct Tables<'a> {
    bank: &'a mut Bank,
    shown: Pool<Json>,
    /// A picture's index in `shown`, by the path and the event that it shows.
    pictures: HashMap<(Vec<State>, Option<Event>), usize>,
}

impl Tables<'_> {
    /// `Table` in `assets/types.d.ts`.
    fn table(&mut self, puzzle: &Puzzle) -> Json {
        let (rows, start) = (computer::rows(puzzle), puzzle.backtrack().pause());
        let pauses = [&start].into_iter().chain(rows.iter().map(|row| &row.after));
        let views = pauses.map(|pause| self.view(pause, puzzle.language())).collect_vec();
        let questions =
            |row: &Row| row.questions.iter().map(|it| self.bank.question(it)).collect_vec();
        json!({
            "order": puzzle.decisions().iter().map(ToString::to_string).collect_vec(),
            "rows": rows.iter().map(questions).collect_vec(),
            "views": views,
        })
    }

    /// The grid, the stack with its bookmark, and the row that has just been done.
    fn view(&mut self, pause: &Pause, language: Language) -> [usize; 3] {
        let (path, choice) = (pause.path(), pause.choice());
        let picture = *self.pictures.entry((path.clone(), pause.event())).or_insert_with(|| {
            // The title has the try's number, which differs from one order to another.
            let svg = pause.plot().to_svg();
            let lines = svg.lines().filter(|line| !line.starts_with("<title>"));
            self.shown.index(json!(self.bank.pieces(lines)))
        });
        let banks = [say!(language, "东", "east"), say!(language, "西", "west")];
        let stack =
            izip!(path.iter().map(|it| it.east.to_string()), banks.iter().cycle(), &choice[1..]);
        let stack = json!([stack.collect_vec(), choice[pause.k() + 1]]);
        let row = pause.event().map(|Event { kind, k, decision, from, to, .. }| {
            let [d, to] = [decision, to.east].map(|it| kind.is_try().then(|| it.to_string()));
            json!([k, from.east.to_string(), pause.i(), d, to, kind_name(kind, language)])
        });
        [picture, self.shown.index(stack), self.shown.index(json!(row))]
    }
}

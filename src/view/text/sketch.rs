//! What a sketch says of each of its paths.

use itertools::Itertools;

use crate::model::name::is_unprintable;
use crate::model::{Puzzle, Refusal, limits};
use crate::search::{Cut, Fault, Line, MOST_STATES, Sketch};
use crate::view::picture::OVERLAID;
use crate::view::sheet::{Sheet, shows};
use crate::view::words::{CROSSINGS, MISTAKES, counted};

/// The wrong steps of one path that get a sentence.
const MOST_SENTENCES: usize = 20;

shows!(Sketch, |sketch| (sketch.puzzle.groups().len() == 2).then(|| sketch.plot()));

impl Sketch {
    /// The paths that are drawn, each with its name. A single path needs none.
    pub(in crate::view) fn named(&self) -> impl Iterator<Item = (String, &Line)> {
        self.lines.iter().zip(1..=OVERLAID.len()).map(|(line, number)| {
            let name = line.name.replace(is_unprintable, " ").chars().take(limits::NAME).join("");
            let numbered = || say!(self.puzzle.language(), "路径 {number}", "path {number}");
            (if name.is_empty() && self.lines.len() > 1 { numbered() } else { name }, line)
        })
    }

    /// What is left out of the picture.
    pub(in crate::view) fn omissions(&self) -> Vec<String> {
        let (language, most) = (self.puzzle.language(), OVERLAID.len());
        let cut = |cut| match cut {
            Cut::Malformed(vector) => self.puzzle.words().refusal(Refusal::Malformed(vector)),
            Cut::TooLong => say!(
                language,
                "只画了前 {MOST_STATES} 个状态。",
                "Only the first {MOST_STATES} states are drawn."
            ),
        };
        let more = (self.lines.len() > most).then(|| {
            let all = self.lines.len();
            say!(
                language,
                "共 {all} 条路径，只画了前 {most} 条。",
                "Only the first {most} of {all} paths are drawn."
            )
        });
        self.named().filter_map(|(_, line)| line.cut.map(cut)).unique().chain(more).collect()
    }

    fn sheet(&self) -> Sheet {
        let (puzzle, language) = (&self.puzzle, self.puzzle.language());
        let mut sheet = Sheet::default();
        for (name, line) in self.named() {
            let summary = summary(puzzle, line);
            let titled = say!(language, "{name}：{summary}", "{name}: {summary}");
            let each =
                line.wrong.iter().map(|&(index, fault)| wrong_step(puzzle, line, index, fault));
            let rest = line.wrong.get(MOST_SENTENCES..).filter(|rest| !rest.is_empty());
            sheet = (sheet.lead([if name.is_empty() { summary } else { titled }]))
                .lead(each.take(MOST_SENTENCES))
                .lead(rest.map(|rest| format!("… +{}", rest.len())));
        }
        let no_grid = (puzzle.groups().len() != 2).then(|| puzzle.no_grid().to_string());
        sheet.lead(self.omissions()).lead(no_grid)
    }
}

/// Where a path leads, and whether it is a solution.
fn summary(puzzle: &Puzzle, line: &Line) -> String {
    let (language, words) = (puzzle.language(), puzzle.words());
    let (Some(&first), Some(&last)) = (line.states.first(), line.states.last()) else {
        return say!(language, "没有可画的状态。", "There is no state to draw.");
    };
    let crossings = counted(language, line.states.len() - 1, CROSSINGS);
    let (from, to, wrong) = (words.state(first), words.state(last), line.wrong.len());
    let is_whole = (first, last, line.cut) == (puzzle.start(), puzzle.goal(), None);
    match wrong {
        0 if is_whole => {
            say!(language, "这是一个解，共 {crossings}。", "A solution, in {crossings}.")
        }
        0 => say!(
            language,
            "{crossings}，没有走错：从 {from}，到 {to}。",
            "{crossings}, none wrong: from {from}, to {to}."
        ),
        _ => {
            let mistakes = counted(language, wrong, MISTAKES);
            say!(language, "{crossings}，有 {mistakes}。", "{crossings}, with {mistakes}.")
        }
    }
}

fn wrong_step(puzzle: &Puzzle, line: &Line, index: usize, fault: Fault) -> String {
    let (language, to) = (puzzle.language(), line.states[index]);
    if let (0, Fault::Illegal(refusal)) = (index, fault) {
        let (east, why) = (to.east, puzzle.words().refusal(refusal));
        return say!(language, "✗ 第一个状态 {east}。{why}", "✗ The first state, {east}. {why}");
    }
    let why = fault.of_crossing(puzzle, line.states[index - 1], to);
    say!(language, "✗ k = {}：{why}", "✗ k = {}: {why}", line.states[0].k_landing_at(index))
}

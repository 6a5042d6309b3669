//! Gives each value its `plot()`: the grid where there is one, else the river or the graph.

use std::collections::HashMap;

use itertools::Itertools;

use super::Figure;
use super::picture::{self, Canvas, Grid, Layers, River};
use super::words::{CROSSINGS, counted};
use crate::Language;
use crate::model::{Decisions, Place, Puzzle, Refusal, SafeSet, State, Vector};
use crate::search::tree::{Tree, Verb};
use crate::search::{
    Attempt, Candidate, Fault, Flaw, Kind, Outcome, Path, Pause, Reachable, Sketch, Solutions,
    Trace, Trajectory, Traversal,
};

/// The solutions drawn side by side.
const MOST_PANELS: usize = 12;
/// The crossings drawn row by row where there is no grid.
const MOST_ROWS: usize = 40;

impl Puzzle {
    /// The river at the start.
    pub fn plot(&self) -> Figure {
        self.figure(River::moored(self, self.start()).draw(), self.words().banks(self.start()))
    }

    /// The grid with nothing on it, to fill in by hand. Only a puzzle with two groups has one.
    pub fn grid(&self) -> Figure {
        let description = say!(self.language(), "空白的状态网格。", "An empty grid of states.");
        if self.groups().len() == 2 {
            self.figure(Grid::blank(self, false).into_canvas(), description)
        } else {
            self.no_grid()
        }
    }

    fn figure(&self, canvas: Canvas, description: String) -> Figure {
        canvas.finish(description, self.language())
    }

    /// A picture of a search that found no solution says whether that is proved.
    fn searched(&self, mut canvas: Canvas, description: String, outcome: Outcome) -> Figure {
        if outcome != Outcome::Solved {
            canvas.caption(&self.words().outcome(outcome, 0));
        }
        self.figure(canvas, description)
    }

    fn note(&self, text: String) -> Figure {
        self.figure(Canvas::note(&text), text)
    }

    pub(super) fn no_grid(&self) -> Figure {
        self.note(say!(
            self.language(),
            "只有恰好两组、数量也不大的题才能画在网格上。",
            "Only a small puzzle with exactly two groups can be drawn on a grid."
        ))
    }
}

/// S on the grid, with some points ringed and labelled.
pub(crate) fn marked(puzzle: &Puzzle, points: &[(Vector, String)], description: String) -> Figure {
    if !Grid::suits(puzzle) {
        return puzzle.no_grid();
    }
    let mut grid =
        Grid::new(puzzle, points.iter().any(|(east, _)| puzzle.check_bounds(east).is_err()));
    points.iter().for_each(|(east, label)| grid.mark(*east, label.clone()));
    puzzle.figure(grid.into_canvas(), description)
}

/// A grid of cells, of which two may `clash`.
pub(crate) fn board(
    rows: &[Vec<&str>],
    clash: Option<[(usize, usize); 2]>,
    description: String,
    language: Language,
) -> Figure {
    picture::board(rows, clash).finish(description, language)
}

/// The board of a search's first solution, or its last board if it has no solution. Where that was
/// not kept, it is only the `description`.
pub(crate) fn of_tree(tree: &Tree, description: String, language: Language) -> Figure {
    let standing = tree.standing_boards();
    let solved = tree.choices().position(|choice| choice.verb == Verb::Found);
    let shown =
        solved.map_or(tree.boards().len().checked_sub(1), |index| *standing.get(index + 1)?);
    match shown.map(|n| &tree.boards()[n]) {
        Some((_, shown)) => board(&shown.cells(), None, description, language),
        None => Canvas::note(&description).finish(description, language),
    }
}

impl Decisions {
    /// Each decision as an arrow, once going and once returning.
    pub fn plot(&self) -> Figure {
        self.arrows().unwrap_or_else(|| self.puzzle.no_grid())
    }

    pub(super) fn arrows(&self) -> Option<Figure> {
        Some(self.puzzle.figure(picture::decisions(&self.puzzle)?, self.sentence()))
    }
}

impl SafeSet {
    /// The grid, with safe points told from unsafe ones.
    pub fn plot(&self) -> Figure {
        self.on_grid().unwrap_or_else(|| self.puzzle.no_grid())
    }

    pub(super) fn on_grid(&self) -> Option<Figure> {
        let canvas = Grid::suits(&self.puzzle)
            .then(|| Grid::new(&self.puzzle, false).ends().into_canvas())?;
        Some(self.puzzle.figure(canvas, self.to_string()))
    }
}

impl Attempt {
    /// The crossing on the grid, or the river as it leaves it.
    pub fn plot(&self) -> Figure {
        let puzzle = &self.puzzle;
        if matches!(self.refusal, Some(Refusal::Malformed(_))) {
            return puzzle.note(self.sentence());
        }
        if !Grid::suits(puzzle) {
            return puzzle.figure(self.river(), self.sentence());
        }
        let mut grid = Grid::new(puzzle, true);
        match self.refusal {
            Some(refusal) => grid.refused(self.from, self.to(), refusal),
            None => grid.crossing(self.from, self.to()),
        }
        grid.here(self.verdict().unwrap_or(self.from));
        puzzle.figure(grid.into_canvas(), self.sentence())
    }

    /// Where the crossing would end, if there is such a state, else where it began.
    fn river(&self) -> Canvas {
        let lands = matches!(
            self.refusal,
            None | Some(Refusal::Unsafe { place: Place::East | Place::West, .. })
        );
        River::moored(&self.puzzle, if lands { self.to() } else { self.from }).draw()
    }
}

impl Trajectory {
    /// The path on the grid, or crossing by crossing on the river.
    pub fn plot(&self) -> Figure {
        self.puzzle.figure(self.draw(), self.description())
    }

    fn draw(&self) -> Canvas {
        if self.puzzle.groups().len() == 2 { self.on_grid().into_canvas() } else { self.on_river() }
    }

    fn on_grid(&self) -> Grid<'_> {
        let mut grid = Grid::new(&self.puzzle, self.refused.is_some()).ends();
        grid.path(&self.states, &[]);
        if let Some((attempt, refusal)) = self.refused.as_ref().and_then(|a| Some((a, a.refusal?)))
        {
            grid.refused(attempt.from, attempt.to(), refusal);
        }
        if self.end() != self.puzzle.goal() {
            grid.here(self.end());
        }
        grid
    }

    fn on_river(&self) -> Canvas {
        if self.crossings() == 0 {
            return River::moored(&self.puzzle, self.end()).draw();
        }
        let mut canvas =
            picture::crossings(&self.puzzle, &self.states[..=self.crossings().min(MOST_ROWS)]);
        if self.crossings() > MOST_ROWS {
            let (language, all) = (self.puzzle.language(), self.crossings());
            canvas.caption(&say!(
                language,
                "共 {all} 次渡河，只画了前 {MOST_ROWS} 次。",
                "The first {MOST_ROWS} of {all} crossings."
            ));
        }
        canvas
    }

    fn description(&self) -> String {
        let language = self.puzzle.language();
        let rest = if self.crossings() > MOST_ROWS { " → …" } else { "" };
        let states = self.states.iter().take(MOST_ROWS + 1).map(|state| state.east).join(" → ");
        say!(
            language,
            "{}：{states}{rest}",
            "{}: {states}{rest}",
            counted(language, self.crossings(), CROSSINGS)
        )
    }
}

impl Sketch {
    /// The paths on the grid, with each wrong step marked. Only a puzzle with two groups has one.
    pub fn plot(&self) -> Figure {
        /// More labels than this would hide the path.
        const MOST_FAULTS: usize = 8;
        let (puzzle, language) = (&self.puzzle, self.puzzle.language());
        if puzzle.groups().len() != 2 {
            return puzzle.no_grid();
        }
        let lines = self.named().collect_vec();
        let mut states = lines.iter().flat_map(|(_, line)| &line.states);
        let mut grid =
            Grid::new(puzzle, states.any(|s| puzzle.check_bounds(&s.east).is_err())).ends();
        for (lane, (name, line)) in lines.iter().enumerate() {
            let wrong = line.wrong.iter().map(|&(index, _)| index).collect_vec();
            if name.is_empty() {
                grid.path(&line.states, &wrong);
            } else {
                let crossings = match line.states.len() {
                    0 => language.pick("没有", "none").to_owned(),
                    states => counted(language, states - 1, CROSSINGS),
                };
                let key = say!(language, "{name}（{crossings}）", "{name} ({crossings})");
                grid.lane([lane, lines.len()], &key, &line.states, &wrong);
            }
        }
        let faults = lines.iter().flat_map(|(_, line)| {
            line.wrong.iter().map(|&(index, wrong)| match wrong {
                Fault::Illegal(refusal) => (line.states[index].east, puzzle.words().test(refusal)),
                _ => (line.states[index].east, language.pick("方向不对", "wrong way")),
            })
        });
        faults.unique().take(MOST_FAULTS).for_each(|(east, text)| grid.fault(east, text));
        let mut canvas = grid.into_canvas();
        self.omissions().iter().for_each(|sentence| canvas.caption(sentence));
        puzzle.figure(canvas, self.to_string())
    }
}

impl Solutions {
    /// The solutions side by side or, if there is none, the proof of that.
    pub fn plot(&self) -> Figure {
        if let Some(proof) = &self.proof {
            return proof.plot();
        }
        let (puzzle, language) = (&self.puzzle, self.puzzle.language());
        let summary = puzzle.words().outcome(self.outcome(), self.len() as u64);
        let (mut canvas, shown) = match (&self[..], self.outcome()) {
            ([], _) => return puzzle.note(summary),
            ([only], Outcome::Solved) => return only.plot(),
            (all, _) if Grid::suits(puzzle) => {
                let title = |n: usize| say!(language, "解 {n}", "Solution {n}");
                let panels = (1..=MOST_PANELS).map(title).zip(all.iter().map(Trajectory::on_grid));
                (Grid::side_by_side(panels.collect()), all.len().min(MOST_PANELS))
            }
            ([first, ..], _) => (first.draw(), 1),
        };
        if shown < self.len() || self.outcome() != Outcome::Solved {
            canvas.caption(&say!(
                language,
                "{summary}图中画了 {shown} 个。",
                "{summary} Drawn here: {shown}."
            ));
        }
        let each = self[..shown].iter().map(Trajectory::description).join("; ");
        puzzle.figure(canvas, puzzle.words().then(&summary, &each))
    }
}

impl Pause {
    /// The path so far with the latest try or backtrack, on the grid or the river.
    pub fn plot(&self) -> Figure {
        let (puzzle, path) = (&self.puzzle, self.path());
        let here = path[path.len() - 1];
        if puzzle.groups().len() != 2 {
            let river =
                self.attempt().map_or_else(|| River::moored(puzzle, here).draw(), |a| a.river());
            return puzzle.figure(river, self.sentence());
        }
        let mut grid = Grid::new(puzzle, true).ends();
        match self.last.map(|step| (step.event, step.refusal)) {
            Some((event, Some(refusal))) => grid.refused(event.from, event.to, refusal),
            Some((event, None)) if event.kind == Kind::Backtrack => {
                grid.undone(event.from, event.to)
            }
            _ => {}
        }
        grid.path(&path, &[]);
        grid.here(here);
        puzzle.figure(grid.into_canvas(), self.sentence())
    }
}

impl Trace {
    /// The first solution or, if there is none, the longest path that the search walked.
    pub fn plot(&self) -> Figure {
        let (puzzle, events) = (self.puzzle(), self.events());
        let solution = events.iter().position(|event| event.kind == Kind::Solution);
        let deepest = || events.iter().rev().position_max_by_key(|e| (e.kind == Kind::Accept, e.k));
        let upto = solution.or_else(|| Some(events.len() - deepest()?)).unwrap_or(0);
        let mut path = Path::new(puzzle.start());
        events[..upto].iter().for_each(|event| path.apply(event));
        let walked = Trajectory::new(puzzle, path.states().to_vec());
        let outcome = if solution.is_some() { Outcome::Solved } else { self.outcome() };
        puzzle.searched(walked.draw(), walked.description(), outcome)
    }
}

impl Reachable {
    /// The states and the crossings among them, on the grid or in layers.
    pub fn plot(&self) -> Figure {
        let puzzle = &self.puzzle;
        let description = self.sentences().join(" ");
        if self.is_empty() || self.len() > Layers::MOST {
            return puzzle.note(description);
        }
        let states = self.iter().collect_vec();
        if Grid::suits(puzzle) {
            let mut grid = Grid::new(puzzle, false).ends();
            grid.region(&states);
            return puzzle.searched(grid.into_canvas(), description, self.outcome());
        }
        let index: HashMap<State, usize> = states.iter().copied().zip(0..).collect();
        let edge = |(&from, &d)| Some((index[&from], *index.get(&puzzle.transfer(from, d).ok()?)?));
        let layers = Layers {
            layers: self
                .layers()
                .iter()
                .map(|layer| layer.iter().map(|s| index[s]).collect())
                .collect(),
            edges: states.iter().cartesian_product(puzzle.d()).filter_map(edge).collect(),
            visited: None,
            path: Vec::new(),
            goal: index.get(&puzzle.goal()).copied(),
        };
        puzzle.searched(layers.draw(puzzle.language()), description, self.outcome())
    }
}

impl Candidate {
    /// The position on the river.
    pub fn plot(&self) -> Figure {
        let Self { candidates, places, flaw } = self;
        let river = River {
            puzzle: &candidates.puzzle,
            east: candidates.present(*places, Place::East),
            afloat: candidates.present(*places, Place::River),
            boat: candidates.boat(*places),
            refusal: if let Some(Flaw::Refused(refusal)) = flaw { Some(*refusal) } else { None },
        };
        candidates.puzzle.figure(river.draw(), self.sentence())
    }
}

impl Traversal {
    /// The reachable nodes in layers, with those visited and the path marked.
    /// Beyond 300 nodes it gives their counts instead.
    pub fn plot(&self) -> Figure {
        let candidates = self.graph.candidates();
        let (puzzle, description) = (&candidates.puzzle, self.sentences().join(" "));
        let layers = self.layers();
        if !(1..=Layers::MOST).contains(&layers.iter().flatten().count()) {
            return puzzle.note(description);
        }
        let layers = Layers {
            layers,
            edges: self.graph.edges(),
            visited: Some(self.marks.clone()),
            path: self.road.clone(),
            goal: self.graph.nodes().binary_search(&candidates.position(puzzle.goal())).ok(),
        };
        puzzle.searched(layers.draw(puzzle.language()), description, self.outcome())
    }
}

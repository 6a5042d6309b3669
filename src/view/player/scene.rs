//! What the scripts need in order to draw a puzzle: its travellers, its grid, and who is in danger.

use serde::Serialize;

use crate::model::{Place, Puzzle, Refusal, State, Vector};
use crate::view::picture::{Scale, tokens};

/// With more than this many in a group, the grid's points are too close to tell apart.
const GRID_SIDE: i32 = 20;

/// `Scene` in `assets/types.d.ts`.
#[derive(Serialize)]
pub(super) struct Scene<'a> {
    groups: Vec<Party<'a>>,
    seats: i32,
    start: State,
    goal: State,
    grid: Option<Paper>,
}

#[derive(Serialize)]
struct Party<'a> {
    label: &'a str,
    count: i32,
    rows: bool,
    figure: &'static str,
    art: Option<String>,
}

#[derive(Serialize)]
struct Paper {
    axes: [String; 2],
    safe: Vec<Vector>,
    cell: f64,
    /// Where each count from -2 on lies, across and up.
    offsets: [Vec<f64>; 2],
}

impl Paper {
    fn of(puzzle: &Puzzle) -> Self {
        let (words, last) = (puzzle.words(), [0, 1].map(|group| puzzle.everyone()[group]));
        let axes = [(0, "R"), (1, "G")].map(|(group, symbol)| match words.label(group) {
            label if words.has_course_symbols() => format!("{symbol} ({label})"),
            label => label.to_owned(),
        });
        let cell = 256.0 / f64::from(last[0].max(last[1]));
        let along = |last| {
            let scale = Scale { origin: 0.0, cell, last, outside: [44.0, 55.0] };
            (-2..=last + 2).map(|count| scale.at(count)).collect()
        };
        Self { axes, safe: puzzle.safe_set().iter().collect(), cell, offsets: last.map(along) }
    }
}

impl<'a> Scene<'a> {
    pub fn of(puzzle: &'a Puzzle, wants_grid: bool) -> Self {
        let words = puzzle.words();
        let is_course = words.has_course_symbols();
        let groups = puzzle.groups().iter().enumerate().map(|(index, group)| Party {
            label: words.label(index),
            count: group.count(),
            rows: group.rows(),
            figure: if is_course { ["human", "ghost"][index] } else { "token" },
            art: is_course.then(|| if index == 0 { tokens::human(false) } else { tokens::ghost() }),
        });
        let has_grid = wants_grid && puzzle.groups().len() == 2 && !grid_is_too_large(puzzle);
        Self {
            groups: groups.collect(),
            seats: puzzle.seats(),
            start: puzzle.start(),
            goal: puzzle.goal(),
            grid: has_grid.then(|| Paper::of(puzzle)),
        }
    }
}

/// Whether the puzzle has a grid that is left out.
pub(super) fn grid_is_too_large(puzzle: &Puzzle) -> bool {
    puzzle.groups().len() == 2 && puzzle.everyone().iter().any(|&count| count > GRID_SIDE)
}

/// Where a rule is broken, and by which groups against which.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(super) struct Danger {
    place: &'static str,
    victims: Vec<usize>,
    threats: Vec<usize>,
}

impl Danger {
    pub fn of(puzzle: &Puzzle, refusal: Refusal) -> Option<Self> {
        let Refusal::Unsafe { place, rule, .. } = refusal else { return None };
        let law = &puzzle.laws()[rule];
        let place = match place {
            Place::East => "east",
            Place::River => "river",
            Place::West => "west",
        };
        Some(Self { place, victims: law.victims.clone(), threats: law.threats.clone() })
    }
}

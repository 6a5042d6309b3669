//! The grid of a puzzle with two groups: R across, G up.

use itertools::Itertools;
use plotters::style::RGBColor;
use plotters::style::text_anchor::HPos;

use super::canvas::*;
use super::layout::{Crowd, Key, around, bow, legend, line_key, straight};
use super::palette::*;
use crate::model::{Bank, Puzzle, Refusal, State, Vector};
use crate::search::Kind;
use crate::view::words::{end_names, kind_name};

/// With more of a group than this, points and numbers are too small to read.
pub(super) const MOST: i32 = 12;
const LABEL: f64 = 15.0;

/// Where the counts of one group lie along an axis.
#[derive(Clone, Copy, Debug)]
pub struct Scale {
    /// Where 0 lies.
    pub origin: f64,
    /// The distance from one count to the next, which is negative on an axis that runs up.
    pub cell: f64,
    pub last: i32,
    /// Out of bounds a count lies in the margin and not to scale: this far from the axis' end if it
    /// is out by one, and if by more.
    pub outside: [f64; 2],
}

impl Scale {
    pub fn at(self, count: i32) -> f64 {
        let inside = count.clamp(0, self.last);
        let out = self.outside[usize::from(count.abs_diff(inside) > 1)].copysign(self.cell);
        self.origin + (f64::from(inside) * self.cell + out * f64::from((count - inside).signum()))
    }
}

/// A label that waits until all lines are drawn, and then takes the emptiest of its spots.
pub(super) struct Tag {
    text: String,
    colour: RGBColor,
    filled: bool,
    spots: Vec<Point>,
}

impl Tag {
    /// A label near the middle of a curve, unless that has no length.
    pub fn along(curve: &[Point], text: String, colour: RGBColor, filled: bool) -> Option<Self> {
        let spots = [44, 36, 54, 28, 64].iter().filter_map(|t| curve.get(curve.len() * t / 100));
        (!curve.is_empty()).then(|| Self { text, colour, filled, spots: spots.copied().collect() })
    }
}

pub struct Grid<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) canvas: Canvas,
    /// Where (0,0) lies.
    origin: Point,
    /// The distance between two points, across and up.
    cell: Point,
    /// The room around the points, in which a try can land out of bounds.
    margin: f64,
    pub(super) crowd: Crowd,
    pub(super) tags: Vec<Tag>,
    pub(super) keys: Vec<Key>,
}

impl<'a> Grid<'a> {
    /// Whether the puzzle has a grid whose points can be told apart.
    pub fn suits(puzzle: &Puzzle) -> bool {
        puzzle.groups().len() == 2 && puzzle.everyone().iter().all(|&count| count <= MOST)
    }

    /// The axes and lines alone, for a puzzle with two groups. `roomy` leaves a band for tries
    /// that land out of bounds.
    pub fn blank(puzzle: &'a Puzzle, roomy: bool) -> Self {
        let [across, up] = [0, 1].map(|group| f64::from(puzzle.everyone()[group]));
        let cell = if Self::suits(puzzle) {
            Point(1.0, 1.0) * (420.0 / across.max(up)).clamp(66.0, 96.0)
        } else {
            Point(480.0 / across.max(1.0), 400.0 / up.max(1.0))
        };
        let margin = if roomy { 78.0 } else { 50.0 };
        let ticks = 20.0 + text_width(&up.to_string(), 17.0);
        let origin = Point(ticks + margin, 34.0 + margin + up * cell.1);
        let canvas = Canvas::new(
            (origin.0 + across * cell.0 + margin + 14.0).max(300.0),
            origin.1 + margin + 56.0,
        );
        let (crowd, tags, keys) = Default::default();
        let mut grid = Self { puzzle, canvas, origin, cell, margin, crowd, tags, keys };
        grid.axes(roomy);
        grid
    }

    /// The grid with S marked on it.
    pub fn new(puzzle: &'a Puzzle, roomy: bool) -> Self {
        let mut grid = Self::blank(puzzle, roomy);
        if Self::suits(puzzle) {
            for east in puzzle.points() {
                let at = grid.at(east);
                point(&mut grid.canvas, at, puzzle.is_safe(east));
                grid.crowd.add_box(at, Point(14.0, 14.0));
            }
            let language = puzzle.language();
            let names = [language.pick("安全", "safe"), kind_name(Kind::Unsafe, language)];
            for (safe, name) in [true, false].into_iter().zip(names) {
                grid.keys.push((Box::new(move |canvas, at| point(canvas, at, safe)), name.into()));
            }
        }
        grid
    }

    fn axes(&mut self, roomy: bool) {
        let (everyone, words) = (self.puzzle.everyone(), self.puzzle.words());
        let (near, far) = (self.origin, self.at(everyone));
        let (rim, edge) = (
            Point(-1.0, 1.0) * if roomy { 26.0 } else { self.margin },
            Point(-1.0, 1.0) * self.margin,
        );
        self.canvas.rectangle(near + rim, far - rim, FIELD);
        let (corner, other) = (near + edge, far - edge);
        let ticks = |count: i32| {
            let step = if count <= MOST { 1 } else { round_step(count) };
            (0..=count).step_by(step)
        };
        for r in ticks(everyone[0]) {
            let x = self.at([r, 0].into()).0;
            self.canvas.line([Point(x, corner.1), Point(x, far.1)], Pen::solid(FAINT, 1.0));
            self.canvas.text(Point(x, corner.1 + 16.0), &r.to_string(), 17.0, INK);
        }
        for g in ticks(everyone[1]) {
            let y = self.at([0, g].into()).1;
            self.canvas.line([Point(corner.0, y), Point(far.0, y)], Pen::solid(FAINT, 1.0));
            self.canvas.aligned(
                Point(corner.0 - 9.0, y + 1.0),
                HPos::Right,
                &g.to_string(),
                17.0,
                INK,
            );
        }
        self.canvas.line(
            [Point(corner.0, other.1), corner, Point(other.0, corner.1)],
            Pen::solid(GREY, 1.5),
        );

        let language = self.puzzle.language();
        let [across, up] = if words.has_course_symbols() {
            language
                .pick(
                    ["R：东岸的人数", "G：东岸的鬼数"],
                    ["R: humans on the east bank", "G: ghosts on the east bank"],
                )
                .map(str::to_owned)
        } else {
            let short =
                |group| wrap(words.label(group), 16.0, self.canvas.size.0 - 120.0).swap_remove(0);
            [0, 1].map(|group| say!(language, "东岸：{}", "east: {}", short(group)))
        };
        self.canvas.text(Point(self.canvas.size.0 / 2.0, corner.1 + 40.0), &across, 16.0, INK);
        self.canvas.aligned(Point(12.0, 18.0), HPos::Left, &up, 16.0, INK);
        self.crowd.add_box(Point(110.0, 16.0), Point(220.0, 24.0));
        self.crowd.add_box(
            Point(corner.0 - 16.0, (corner.1 + other.1) / 2.0),
            Point(24.0, corner.1 - other.1),
        );
        self.crowd.add_box(
            Point((corner.0 + other.0) / 2.0, corner.1 + 24.0),
            Point(other.0 - corner.0, 40.0),
        );
    }

    /// The axis across, and the axis up.
    pub fn scales(&self) -> [Scale; 2] {
        let (last, outside) = (self.puzzle.everyone(), [self.margin * 0.6, self.margin - 13.0]);
        [
            Scale { origin: self.origin.0, cell: self.cell.0, last: last[0], outside },
            Scale { origin: self.origin.1, cell: -self.cell.1, last: last[1], outside },
        ]
    }

    /// Where a state vector lies.
    pub(super) fn at(&self, east: Vector) -> Point {
        let scales = self.scales();
        let [x, y] = [0, 1].map(|i| scales[i].at(*east.get(i).unwrap_or(&0)));
        Point(x, y)
    }

    /// Puts a label beside a point.
    pub fn tag(&mut self, east: Vector, text: String, colour: RGBColor, filled: bool) {
        let spots = around(self.at(east), Canvas::pill_size(&text, LABEL)).collect();
        self.tags.push(Tag { text, colour, filled, spots });
    }

    /// Draws a ring around a point, and a label beside it.
    pub fn mark(&mut self, east: Vector, text: String) {
        self.circle(east, REFUSED);
        self.tag(east, text, REFUSED, false);
    }

    fn circle(&mut self, east: Vector, colour: RGBColor) {
        let at = self.at(east);
        self.canvas.ring(at, 13.0, colour, PAPER);
        if self.puzzle.check_bounds(&east).is_ok() {
            point(&mut self.canvas, at, self.puzzle.is_safe(east));
        }
        self.crowd.add_box(at, Point(24.0, 24.0));
    }

    /// Marks the start and the goal.
    pub fn ends(mut self) -> Self {
        let ends = [self.puzzle.start(), self.puzzle.goal()];
        for (state, name) in ends.into_iter().zip(end_names(self.puzzle.language())) {
            self.circle(state.east, INK);
            self.tag(state.east, name.to_owned(), INK, false);
        }
        self
    }

    /// Marks where the search stands, and the boat's bank there.
    pub fn here(&mut self, state: State) {
        self.circle(state.east, INK);
        let boat = self.puzzle.words().boat(state.boat).to_owned();
        self.tag(state.east, boat, INK, true);
        self.tags.rotate_right(1);
    }

    pub(super) fn arrow(&mut self, from: Vector, to: Vector, pen: Pen, bowed: bool) -> Vec<Point> {
        let curve = if bowed { bow } else { straight }(self.at(from), self.at(to), 13.0);
        self.stroke(&curve, pen);
        curve
    }

    /// Draws an arrow along `curve`, and keeps labels off it.
    pub(super) fn stroke(&mut self, curve: &[Point], pen: Pen) {
        self.canvas.arrow(curve, pen);
        self.crowd.add_line(curve);
        curve.last().inspect(|&&tip| self.crowd.add_box(tip, Point(10.0, 10.0)));
    }

    /// Draws a refused try where it would have landed, with the test that it failed.
    pub fn refused(&mut self, from: State, to: State, refusal: Refusal) {
        if matches!(refusal, Refusal::Malformed(_)) {
            return;
        }
        self.arrow(from.east, to.east, Pen::REFUSED, true);
        self.fault(to.east, self.puzzle.words().test(refusal));
    }

    /// Crosses out a point, and says beside it what is wrong there.
    pub fn fault(&mut self, east: Vector, text: &str) {
        let at = self.at(east);
        self.canvas.ring(at, 12.0, REFUSED, PAPER);
        self.canvas.cross(at, 5.5, Pen::solid(REFUSED, 3.0));
        self.crowd.add_box(at, Point(24.0, 24.0));
        self.tag(east, text.to_owned(), REFUSED, true);
        self.tags.rotate_right(1);
    }

    /// Draws a crossing that a backtrack has undone.
    pub fn undone(&mut self, from: State, to: State) {
        self.arrow(from.east, to.east, Pen { colour: GREY, ..Pen::leaving(from.boat) }, true);
        self.circle(to.east, GREY);
        let language = self.puzzle.language();
        self.tag(to.east, language.pick("死胡同", "dead end").to_owned(), REFUSED, false);
    }

    /// Draws a set of states, with the legal crossings among them as plain curves.
    pub fn region(&mut self, states: &[State]) {
        let going = states.iter().filter(|state| state.boat == Bank::East);
        for (&from, &decision) in going.cartesian_product(self.puzzle.d()) {
            if let Ok(to) = self.puzzle.transfer(from, decision) {
                let curve = bow(self.at(from.east), self.at(to.east), 13.0);
                self.crowd.add_line(&curve);
                self.canvas.line(curve, Pen::solid(GREY, 2.0));
            }
        }
        for east in states.iter().map(|state| state.east).unique() {
            self.canvas.ring(self.at(east), 16.0, INK, PAPER);
            self.crowd.add_box(self.at(east), Point(30.0, 30.0));
        }
        for state in states {
            let at = self.at(state.east);
            boat_side(&mut self.canvas, at, state.boat);
        }
        let language = self.puzzle.language();
        for (bank, meaning) in [
            (Bank::West, language.pick("可达，船在西岸", "reached, boat west")),
            (Bank::East, language.pick("可达，船在东岸", "reached, boat east")),
        ] {
            self.keys
                .push((Box::new(move |canvas, at| boat_side(canvas, at, bank)), meaning.into()));
        }
        self.keys
            .push(line_key(Pen::solid(GREY, 2.0), language.pick("合法的渡河", "legal crossing")));
    }

    /// Places the labels, and gives the picture and its legend apart.
    pub fn into_parts(mut self) -> (Canvas, Vec<Key>) {
        // A crossing's number has the least choice, so those choose first.
        self.tags.sort_by_key(|tag| tag.spots.len());
        for Tag { text, colour, filled, spots } in self.tags {
            let spot = self.crowd.claim(spots, Canvas::pill_size(&text, LABEL), self.canvas.size);
            self.canvas.pill(spot, &text, LABEL, colour, filled);
        }
        (self.canvas, self.keys)
    }

    pub fn into_canvas(self) -> Canvas {
        let (mut canvas, keys) = self.into_parts();
        if !keys.is_empty() {
            canvas.stack(legend(keys, canvas.size.0));
        }
        canvas
    }

    /// Several grids in rows, each under its title, above one legend.
    pub fn side_by_side(panels: Vec<(String, Self)>) -> Canvas {
        let columns = if panels.len() <= 4 { 2 } else { 3 };
        let (mut all, mut shared) = (Canvas::new(0.0, 0.0), Vec::new());
        for (index, (title, grid)) in panels.into_iter().enumerate() {
            let (picture, keys) = grid.into_parts();
            let mut panel = Canvas::new(picture.size.0, 34.0);
            panel.text(Point(picture.size.0 / 2.0, 20.0), &title, 20.0, INK);
            panel.stack(picture);
            let corner = Point(
                (index % columns) as f64 * panel.size.0,
                (index / columns) as f64 * panel.size.1,
            );
            all.place(panel, corner);
            shared = keys;
        }
        all.stack(legend(shared, all.size.0));
        all
    }
}

fn point(canvas: &mut Canvas, at: Point, safe: bool) {
    if safe { canvas.disc(at, 7.0, INK) } else { canvas.cross(at, 4.5, Pen::solid(GREY, 2.0)) }
}

/// A triangle on the side of the point where the boat is.
fn boat_side(canvas: &mut Canvas, at: Point, bank: Bank) {
    let side = -f64::from(bank.sign());
    let corners = [Point(12.0 * side, 0.0), Point(1.5 * side, 9.0), Point(1.5 * side, -9.0)];
    canvas.area(corners.map(|corner| at + corner), Pen::leaving(bank).colour);
}

/// 1, 2 or 5 times a power of ten, such that an axis gets at most eight steps.
fn round_step(count: i32) -> usize {
    let steps = [1, 10, 100, 1000].into_iter().flat_map(|power| [power, 2 * power, 5 * power]);
    steps.into_iter().find(|step| count as usize <= 8 * step).unwrap_or(10_000)
}

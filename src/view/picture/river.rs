//! The river as on a map, with east on the right. It suits any number of groups.

use itertools::Itertools;
use plotters::style::RGBColor;

use super::canvas::{Canvas, Pen, Point, wrap};
use super::palette::{FAINT, INK};
use super::tokens::{ghost, human, name_tag, portrait};
use crate::model::{Bank, Place, Puzzle, Refusal, State, Vector};

const LAND: RGBColor = RGBColor(0xee, 0xf3, 0xe2);
const WATER: RGBColor = RGBColor(0xdc, 0xee, 0xf9);
const HULL: RGBColor = RGBColor(0x8a, 0x5a, 0x2b);
/// The width of a bank, and of the river.
const THIRD: f64 = 220.0;

/// Who is where at one moment.
pub struct River<'a> {
    pub puzzle: &'a Puzzle,
    pub east: Vector,
    pub afloat: Vector,
    pub boat: Place,
    /// If this is a broken rule, those in danger stand out.
    pub refusal: Option<Refusal>,
}

impl<'a> River<'a> {
    /// `state` must be within bounds.
    pub fn moored(puzzle: &'a Puzzle, state: State) -> Self {
        let refusal = puzzle.check_safety(&state.east).err();
        Self {
            puzzle,
            east: state.east,
            afloat: state.east.zeroed(),
            boat: state.boat.into(),
            refusal,
        }
    }

    pub fn draw(&self) -> Canvas {
        let west = self.puzzle.everyone() - self.east - self.afloat;
        let places = [(Place::West, west), (Place::River, self.afloat), (Place::East, self.east)];
        let crowds = places.map(|(place, present)| (place, self.travellers(place, present)));
        let tallest = crowds.iter().map(|(_, crowd)| crowd.size.1).fold(64.0, f64::max);
        let mut canvas = banks(self.puzzle, tallest + 92.0);

        let deck = 44.0 + tallest;
        let (x, half) = match self.boat {
            Place::West => (THIRD + 52.0, 48.0),
            Place::River => (1.5 * THIRD, 84.0),
            Place::East => (2.0 * THIRD - 52.0, 48.0),
        };
        let hull = [(-half, 0.0), (half, 0.0), (half - 16.0, 22.0), (16.0 - half, 22.0)];
        canvas.area(hull.map(|(dx, dy)| Point(x + dx, deck + dy)), HULL);
        for (column, (place, crowd)) in crowds.into_iter().enumerate() {
            // Whoever is in the river without the boat floats clear of it.
            let is_aboard = place == Place::River && self.boat == place;
            let top = if is_aboard { deck - crowd.size.1 } else { 44.0 };
            canvas.place(crowd, Point(column as f64 * THIRD, top));
        }
        canvas
    }

    /// One token for each traveller, or for a whole group where it is large, in centred rows.
    fn travellers(&self, place: Place, present: Vector) -> Canvas {
        let words = self.puzzle.words();
        let victims = match self.refusal {
            Some(Refusal::Unsafe { place: at, rule, .. }) if at == place => {
                &self.puzzle.laws()[rule].victims[..]
            }
            _ => &[],
        };
        let (mut all, mut row) = (Canvas::new(THIRD, 0.0), Canvas::new(0.0, 0.0));
        for (group, &n) in present.iter().enumerate() {
            let in_danger = victims.contains(&group);
            let (count, copies) = if n > 6 { (format!(" × {n}"), 1) } else { (String::new(), n) };
            for copy in 0..copies {
                let token = match (words.has_course_symbols() && count.is_empty(), group) {
                    (true, 0) => portrait(human(in_danger), in_danger),
                    (true, _) => portrait(ghost(), false),
                    (false, _) => name_tag(words.label(group), &count, in_danger),
                };
                // Each of two groups keeps to its own rows, so that they can be compared.
                if row.size.0 + token.size.0 > THIRD - 4.0 || (present.len() == 2 && copy == 0) {
                    all.stack(std::mem::replace(&mut row, Canvas::new(0.0, 0.0)));
                }
                row.place(token, Point(row.size.0, 0.0));
            }
        }
        all.stack(row);
        all
    }
}

fn banks(puzzle: &Puzzle, height: f64) -> Canvas {
    let mut canvas = Canvas::new(3.0 * THIRD, height);
    canvas.rectangle(Point(0.0, 0.0), canvas.size, LAND);
    canvas.rectangle(Point(THIRD, 0.0), Point(2.0 * THIRD, height), WATER);
    for (bank, x) in [(Bank::West, 0.5 * THIRD), (Bank::East, 2.5 * THIRD)] {
        canvas.text(Point(x, 22.0), puzzle.words().place(bank), 17.0, INK);
    }
    canvas
}

/// A path as one row for each crossing: the load on its arrow, and both banks once it has landed.
pub fn crossings(puzzle: &Puzzle, states: &[State]) -> Canvas {
    const SMALL: f64 = 15.0;
    let words = puzzle.words();
    let mut rows = Canvas::new(3.0 * THIRD, 40.0);
    for (k, (&from, &to)) in (states[0].first_k()..).zip(states.iter().tuple_windows()) {
        let lines = |counts: Vector| {
            let party = if counts.total() > 0 { words.party(counts) } else { String::new() };
            wrap(&party, SMALL, THIRD - 12.0)
        };
        let columns = [puzzle.everyone() - to.east, from.decision_to(to), to.east].map(lines);
        let tallest = [columns[0].len(), columns[1].len() + 1, columns[2].len()]
            .into_iter()
            .fold(1, usize::max);
        let mut row = Canvas::new(3.0 * THIRD, 18.0 * tallest as f64 + 16.0);
        row.line([Point(0.0, 0.0), Point(row.size.0, 0.0)], Pen::solid(FAINT, 1.0));
        for (column, lines) in columns.iter().enumerate() {
            let top =
                if column == 1 { 12.0 } else { row.size.1 / 2.0 - 9.0 * (lines.len() - 1) as f64 };
            for (i, line) in lines.iter().enumerate() {
                row.text(
                    Point((column as f64 + 0.5) * THIRD, top + 18.0 * i as f64),
                    line,
                    SMALL,
                    INK,
                );
            }
        }
        let (pen, middle) = (Pen::leaving(from.boat), Point(1.5 * THIRD, row.size.1 - 15.0));
        let reach = Point(f64::from(to.boat.opposite().sign()) * (THIRD / 2.0 - 14.0), 0.0);
        row.arrow(&[middle - reach, middle + reach], pen);
        row.pill(middle - reach, &k.to_string(), SMALL, pen.colour, from.boat == Bank::East);
        rows.stack(row);
    }
    let mut canvas = banks(puzzle, rows.size.1);
    canvas.place(rows, Point(0.0, 0.0));
    canvas
}

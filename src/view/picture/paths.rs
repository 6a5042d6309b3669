//! Paths on the grid: one with its crossings numbered, or several over each other.

use itertools::Itertools;

use super::canvas::{Pen, wrap};
use super::grid::{Grid, MOST, Tag};
use super::layout::{crossing_keys, curve, line_key};
use super::palette::{GOING, GREEN, INK, OCHRE, PURPLE, REFUSED, RETURNING};
use crate::model::{Bank, State};

/// A longer path is drawn as a plain line.
const MOST_ARROWS: usize = 60;

/// The pens of paths that lie over each other. Each has its own dashes as well as its own colour.
/// The first two are not those of going and returning, which two paths would be taken for.
pub const OVERLAID: [Pen; 6] = [
    Pen::solid(GREEN, 3.0),
    Pen { colour: PURPLE, width: 3.0, dashes: Some((9.0, 4.0)) },
    Pen { colour: GOING, width: 4.0, dashes: Some((4.0, 3.0)) },
    Pen::solid(INK, 1.5),
    Pen { colour: RETURNING, width: 2.0, dashes: Some((16.0, 4.0)) },
    Pen { colour: OCHRE, width: 2.0, dashes: Some((2.0, 2.0)) },
];

impl Grid<'_> {
    /// Draws one crossing that belongs to no path, and so has no number.
    pub fn crossing(&mut self, from: State, to: State) {
        self.arrow(from.east, to.east, Pen::leaving(from.boat), passes_a_point(from, to));
        self.keys.extend(crossing_keys(self.puzzle.language()));
    }

    /// Draws each crossing as an arrow that bears its k. Those that land at the indices `wrong`
    /// stand out, unless the path is too long for arrows.
    pub fn path(&mut self, states: &[State], wrong: &[usize]) {
        let language = self.puzzle.language();
        if self.is_too_dense(states) {
            let pen = Pen::solid(GOING, 1.5);
            self.polyline(states, pen);
            self.keys.push(line_key(pen, language.pick("渡河路径", "trajectory")));
            return;
        }
        let Some(first) = states.first() else { return };
        // A path made by hand may repeat a crossing, whose one arrow then bears each number.
        let crossings = (states.iter().tuple_windows().zip(1..))
            .map(|((&from, &to), index)| ((from, to), index))
            .collect_vec();
        let indices = crossings.iter().copied().into_group_map();
        for &(from, to) in crossings.iter().map(|(ends, _)| ends).unique() {
            let indices = &indices[&(from, to)];
            let is_wrong = indices.iter().any(|index| wrong.contains(index));
            let pen = if is_wrong { Pen::REFUSED } else { Pen::leaving(to.boat.opposite()) };
            let bowed = passes_a_point(from, to)
                || crossings.iter().any(|((a, b), _)| (a.east, b.east) == (to.east, from.east));
            let curve = self.arrow(from.east, to.east, pen, bowed);
            let text = indices.iter().map(|&index| first.k_landing_at(index)).join(",");
            self.tags.extend(Tag::along(&curve, text, pen.colour, from.boat == Bank::East));
        }
        self.keys.extend(crossing_keys(language));
        if wrong.iter().any(|&index| index > 0) {
            self.keys.push(line_key(Pen::REFUSED, language.pick("走错了", "wrong step")));
        }
    }

    /// Draws path number `lane` of `lanes`. Each lane bows by its own amount, so that paths stay
    /// apart along a crossing that they share. A step that lands at an index in `wrong` gets a mark.
    pub fn lane(
        &mut self,
        [lane, lanes]: [usize; 2],
        name: &str,
        states: &[State],
        wrong: &[usize],
    ) {
        let pen = OVERLAID[lane];
        let room = self.canvas.size.0 - 80.0;
        let lines = wrap(name, 15.0, room);
        self.keys.push(line_key(
            pen,
            &format!("{}{}", lines[0], if lines.len() > 1 { "…" } else { "" }),
        ));
        if self.is_too_dense(states) {
            return self.polyline(states, Pen { width: 1.5, ..pen });
        }
        for ((&from, &to), index) in states.iter().tuple_windows().zip(1..) {
            let least = if passes_a_point(from, to) { 36.0 } else { 14.0 };
            let bend = least + lane as f64 * (60.0 / lanes as f64).min(22.0);
            let curve = curve(self.at(from.east), self.at(to.east), bend, 13.0);
            self.stroke(&curve, pen);
            if wrong.contains(&index) {
                let k = states[0].k_landing_at(index);
                self.tags.extend(Tag::along(&curve, k.to_string(), REFUSED, false));
            }
        }
    }

    fn is_too_dense(&self, states: &[State]) -> bool {
        !Self::suits(self.puzzle) || states.len() > MOST_ARROWS + 1
    }

    fn polyline(&mut self, states: &[State], pen: Pen) {
        // Points that fall on one pixel add nothing but bytes.
        let pixels = states.iter().map(|state| self.at(state.east));
        let line = pixels.dedup_by(|a, b| (*a - *b).length() < 2.0).collect_vec();
        self.crowd.add_line(&line);
        self.canvas.line(line, pen);
    }
}

/// Whether a straight arrow would run over a point between its ends, as that of (2,0) does.
fn passes_a_point(from: State, to: State) -> bool {
    let step = to.east - from.east;
    (2..=MOST).any(|parts| step.iter().all(|n| n % parts == 0))
}

//! The decision set D as arrows.

use itertools::Itertools;

use super::canvas::{Canvas, Pen, Point, text_width};
use super::layout::{Crowd, around, bow, crossing_keys, legend, straight};
use super::palette::{FAINT, GREY, INK};
use crate::model::{Bank, Puzzle, Vector};

/// D as arrows from one point: -d for going, +d for returning. It needs two groups and a small D.
pub fn decisions(puzzle: &Puzzle) -> Option<Canvas> {
    const CELL: f64 = 78.0;
    let reach = *puzzle.d().iter().flat_map(|d| d.iter()).max()?;
    if puzzle.groups().len() != 2 || reach > 4 {
        return None;
    }
    let half = f64::from(reach) * CELL;
    let centre = Point(half + 84.0, half + 48.0);
    let mut canvas = Canvas::new(2.0 * centre.0, 2.0 * centre.1);
    let at = |d: Vector| centre + Point(f64::from(d[0]), -f64::from(d[1])) * CELL;
    for i in -reach..=reach {
        canvas.line([at([i, -reach].into()), at([i, reach].into())], Pen::solid(FAINT, 1.0));
        canvas.line([at([-reach, i].into()), at([reach, i].into())], Pen::solid(FAINT, 1.0));
    }
    let mut crowd = Crowd::default();
    let moves = [Bank::East, Bank::West].into_iter().cartesian_product(puzzle.d()).collect_vec();
    for &(bank, &d) in &moves {
        let tip = at(bank.sign() * d);
        let is_shadowed =
            puzzle.d().iter().any(|e| e.total() < d.total() && e[0] * d[1] == e[1] * d[0]);

        let line = if is_shadowed {
            outward_bow(centre, tip, d[0] == 0)
        } else {
            straight(centre, tip, 5.0)
        };
        canvas.arrow(&line, Pen::leaving(bank));
        canvas.disc(tip, 4.0, GREY);
        crowd.add_line(&line);
    }
    for (bank, &d) in moves {
        let text = format!("{}{d}", if bank == Bank::East { '−' } else { '+' });
        let size = Point(text_width(&text, 15.0) - 4.0, 14.0);
        let spots = around(at(bank.sign() * d), size - Point(16.0, 12.0));
        let spot = crowd.claim(spots, size, canvas.size);
        canvas.text(spot, &text, 15.0, Pen::leaving(bank).colour);
    }
    canvas.disc(centre, 8.0, INK);
    canvas.stack(legend(crossing_keys(puzzle.language()), canvas.size.0));
    Some(canvas)
}

/// A bow that bends away from the quadrant in which the other decisions lie.
fn outward_bow(from: Point, to: Point, is_upright: bool) -> Vec<Point> {
    if is_upright { bow(from, to, 7.0) } else { bow(to, from, 7.0).into_iter().rev().collect() }
}

//! Keeps arrows, labels and legends out of each other's way.

use itertools::Itertools;
use plotters::style::text_anchor::HPos;

use super::canvas::{Canvas, Pen, Point, text_width};
use super::palette::INK;
use crate::Language;
use crate::model::Bank;

/// A curve that bows to its own left, so that a way there and the way back never coincide, and a
/// long one clears the points that it passes. It stops `gap` short of both ends.
pub fn bow(from: Point, to: Point, gap: f64) -> Vec<Point> {
    curve(from, to, ((to - from).length() * 0.36).clamp(26.0, 70.0), gap)
}

/// The points of a straight line that stops `gap` short of both ends.
pub fn straight(from: Point, to: Point, gap: f64) -> Vec<Point> {
    curve(from, to, 0.0, gap)
}

/// A curve whose control point lies `bend` to the left of its middle.
pub fn curve(from: Point, to: Point, bend: f64, gap: f64) -> Vec<Point> {
    let control = (from + to) * 0.5 + (to - from).left().unit() * bend;
    let at =
        |t: f64| from * ((1.0 - t) * (1.0 - t)) + control * (2.0 * t * (1.0 - t)) + to * (t * t);
    let points = (0..=32).map(|i| at(f64::from(i) / 32.0));
    points.filter(|&p| (p - from).length() >= gap && (p - to).length() >= gap).collect()
}

/// What has been drawn, as points that a label should not cover.
#[derive(Default)]
pub struct Crowd(Vec<(Point, f64)>);

impl Crowd {
    pub fn add_line(&mut self, points: &[Point]) {
        self.0.extend(points.iter().map(|&point| (point, 1.0)));
    }

    /// Covering a mark or a label is worse than covering a line.
    pub fn add_box(&mut self, centre: Point, size: Point) {
        let steps = |length: f64| {
            let n = (length / 8.0).ceil().max(1.0);
            (0..=n as i32).map(move |i| length * (f64::from(i) / n - 0.5))
        };
        let inside = steps(size.0).cartesian_product(steps(size.1));
        self.0.extend(inside.map(|(x, y)| (centre + Point(x, y), 4.0)));
    }

    /// Takes the first of the emptiest `spots` for a box of `size`, inside `bounds`.
    pub fn claim(
        &mut self,
        spots: impl IntoIterator<Item = Point>,
        size: Point,
        bounds: Point,
    ) -> Point {
        let half = size * 0.5 + Point(2.0, 2.0);
        let inside = |p: Point| {
            Point(p.0.min(bounds.0 - half.0).max(half.0), p.1.min(bounds.1 - half.1).max(half.1))
        };
        let cost = |spot: Point| -> f64 {
            let covered =
                |p: &Point| (p.0 - spot.0).abs() < half.0 && (p.1 - spot.1).abs() < half.1;
            self.0.iter().filter(|(point, _)| covered(point)).map(|(_, weight)| weight).sum()
        };
        let costed = spots.into_iter().map(inside).map(|spot| (cost(spot), spot));
        let spot = costed.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(half, |(_, spot)| spot);
        self.add_box(spot, size);
        spot
    }
}

/// Spots for a box of `size` on each side of a mark, then the same a little further out.
pub fn around(mark: Point, size: Point) -> impl Iterator<Item = Point> {
    let sides = [(0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, 1), (-1, -1), (1, 1)];
    [16.0, 24.0, 36.0].into_iter().cartesian_product(sides).map(move |(gap, (x, y))| {
        let gap = if x != 0 && y != 0 { gap * 0.6 } else { gap };
        mark + Point(f64::from(x) * (size.0 / 2.0 + gap), f64::from(y) * (size.1 / 2.0 + gap))
    })
}

/// One entry of a legend: what draws its sample around a point, and what that means.
pub type Key = (Box<dyn Fn(&mut Canvas, Point)>, String);

pub fn line_key(pen: Pen, meaning: &str) -> Key {
    let (reach, meaning) = (Point(15.0, 0.0), meaning.to_owned());
    (Box::new(move |canvas, at| canvas.line([at - reach * 1.4, at + reach * 0.6], pen)), meaning)
}

pub fn crossing_keys(language: Language) -> [Key; 2] {
    [
        line_key(Pen::leaving(Bank::East), language.pick("去西岸", "going")),
        line_key(Pen::leaving(Bank::West), language.pick("回东岸", "returning")),
    ]
}

/// Lays keys out in centred rows of at most `width`.
pub fn legend(keys: impl IntoIterator<Item = Key>, width: f64) -> Canvas {
    let mut all = Canvas::new(width, 0.0);
    let mut row = Canvas::new(0.0, 26.0);
    for (sample, meaning) in keys {
        let mut key = Canvas::new(48.0 + text_width(&meaning, 15.0), 26.0);
        sample(&mut key, Point(26.0, 13.0));
        key.aligned(Point(41.0, 14.0), HPos::Left, &meaning, 15.0, INK);
        if row.size.0 + key.size.0 > width {
            all.stack(std::mem::replace(&mut row, Canvas::new(0.0, 26.0)));
        }
        row.place(key, Point(row.size.0, 0.0));
    }
    all.stack(row);
    all.size.1 += 8.0;
    all
}

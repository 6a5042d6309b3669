//! A list of shapes that can be moved and combined, and is drawn with plotters at the end.

use std::ops::{Add, Mul, Sub};

use itertools::Itertools;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::palette::{GOING, INK, PAPER, REFUSED, RETURNING};
use crate::Language;
use crate::model::Bank;
use crate::view::Figure;
use crate::view::show::escape;

/// Plotters takes whole coordinates, so it draws this much larger and the SVG scales back.
const FINE: f64 = 8.0;
const FONTS: &str =
    "Helvetica, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/// A point or a direction in pixels, with y growing downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point(pub f64, pub f64);

impl Point {
    pub fn length(self) -> f64 {
        (self.0 * self.0 + self.1 * self.1).sqrt()
    }

    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// A quarter turn to the left.
    pub fn left(self) -> Self {
        Self(self.1, -self.0)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: RGBColor,
    pub width: f64,
    /// The length of a dash and of a gap.
    pub dashes: Option<(f64, f64)>,
}

impl Pen {
    pub const REFUSED: Self = Self { colour: REFUSED, width: 3.0, dashes: Some((3.0, 4.0)) };

    pub const fn solid(colour: RGBColor, width: f64) -> Self {
        Self { colour, width, dashes: None }
    }

    /// The pen of a crossing that leaves `bank`.
    pub fn leaving(bank: Bank) -> Self {
        match bank {
            Bank::East => Self::solid(GOING, 3.0),
            Bank::West => Self { colour: RETURNING, width: 3.0, dashes: Some((8.0, 4.0)) },
        }
    }
}

enum Shape {
    Line(Pen),
    Area(RGBColor),
    Disc(f64, RGBColor),
    Text(String, f64, RGBColor, HPos),
    /// Finished SVG and its scale. It lies above the other shapes.
    Art(String, f64),
}

pub struct Canvas {
    pub size: Point,
    shapes: Vec<(Shape, Vec<Point>)>,
}

/// A guess that errs on the wide side. Plotters' own is far too wide for Chinese.
pub fn text_width(text: &str, size: f64) -> f64 {
    let wide = text.chars().filter(|c| c.width() == Some(2)).count();
    size * (wide as f64 + 0.55 * (text.width().saturating_sub(2 * wide)) as f64)
}

/// Breaks text into lines of at most `width`, at spaces where it can.
pub fn wrap(text: &str, size: f64, width: f64) -> Vec<String> {
    let (mut lines, mut line) = (Vec::new(), String::new());
    for c in text.chars() {
        let may_break = !"，。、：）".contains(c) && !line.is_empty();
        if may_break && text_width(&format!("{line}{c}"), size) > width {
            let space = line.rfind([' ', '、']).filter(|_| c != ' ');
            let rest = space.map(|at| line.split_off(line.ceil_char_boundary(at + 1)));
            lines.push(std::mem::replace(&mut line, rest.unwrap_or_default()));
        }
        line.push(c);
    }
    lines.iter().chain([&line]).map(|line| line.trim().to_owned()).collect()
}

/// The SVG elements that `draw` makes on an area of this size. Plotters' root element is left out,
/// since it has no room for a title or a scale, and so are the defaults that it repeats.
pub fn plotted<E>(
    size: (u32, u32),
    draw: impl FnOnce(&DrawingArea<SVGBackend, Shift>) -> Result<(), E>,
) -> Result<String, E> {
    let mut drawn = String::new();
    draw(&SVGBackend::with_string(&mut drawn, size).into_drawing_area())?;
    let body = drawn.split_once('\n').map_or("", |(_, body)| body).replace("</svg>\n", "");
    Ok(body.replace(r#" opacity="1""#, "").replace(r#" font-family="sans-serif""#, ""))
}

impl Canvas {
    pub fn new(width: f64, height: f64) -> Self {
        Self { size: Point(width, height), shapes: Vec::new() }
    }

    /// A picture that only has something to say.
    pub fn note(text: &str) -> Self {
        let mut canvas = Self::new(520.0, 14.0);
        canvas.caption(text);
        canvas
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen) {
        self.shapes.push((Shape::Line(pen), points.into_iter().collect()));
    }

    pub fn area(&mut self, corners: impl IntoIterator<Item = Point>, colour: RGBColor) {
        self.shapes.push((Shape::Area(colour), corners.into_iter().collect()));
    }

    pub fn rectangle(&mut self, from: Point, to: Point, colour: RGBColor) {
        self.area([from, Point(to.0, from.1), to, Point(from.0, to.1)], colour);
    }

    pub fn disc(&mut self, centre: Point, radius: f64, colour: RGBColor) {
        self.shapes.push((Shape::Disc(radius, colour), vec![centre]));
    }

    /// A disc of `colour` with one of `inside` upon it.
    pub fn ring(&mut self, centre: Point, radius: f64, colour: RGBColor, inside: RGBColor) {
        self.disc(centre, radius, colour);
        self.disc(centre, radius - 2.0, inside);
    }

    pub fn cross(&mut self, centre: Point, arm: f64, pen: Pen) {
        for diagonal in [Point(arm, arm), Point(arm, -arm)] {
            self.line([centre - diagonal, centre + diagonal], pen);
        }
    }

    pub fn text(&mut self, centre: Point, text: &str, size: f64, colour: RGBColor) {
        self.aligned(centre, HPos::Center, text, size, colour);
    }

    pub fn aligned(&mut self, at: Point, side: HPos, text: &str, size: f64, colour: RGBColor) {
        self.shapes.push((Shape::Text(text.to_owned(), size, colour, side), vec![at]));
    }

    pub fn art(&mut self, origin: Point, svg: String, scale: f64) {
        self.shapes.push((Shape::Art(svg, scale), vec![origin]));
    }

    /// The width and height of [`pill`](Self::pill).
    pub fn pill_size(text: &str, size: f64) -> Point {
        let height = size + 9.0;
        Point(
            if text.len() <= 2 { height } else { text_width(text, size) + 16.0 }.max(height),
            height,
        )
    }

    /// Text in a rounded outline, or in white on `colour` if `filled`.
    pub fn pill(&mut self, centre: Point, text: &str, size: f64, colour: RGBColor, filled: bool) {
        let Point(width, height) = Self::pill_size(text, size);
        let reach = Point((width - height) / 2.0, 0.0);
        let layers = [(height / 2.0, colour), (height / 2.0 - 1.6, PAPER)];
        for (radius, fill) in layers.into_iter().take(if filled { 1 } else { 2 }) {
            self.disc(centre - reach, radius, fill);
            if reach.0 > 0.0 {
                self.disc(centre + reach, radius, fill);
                self.rectangle(
                    centre - reach - Point(0.0, radius),
                    centre + reach + Point(0.0, radius),
                    fill,
                );
            }
        }
        self.text(
            centre + Point(0.0, size * 0.08),
            text,
            size,
            if filled { PAPER } else { colour },
        );
    }

    /// A line through `points` with a head at the last.
    pub fn arrow(&mut self, points: &[Point], pen: Pen) {
        const HEAD: f64 = 13.0;
        let Some(&tip) = points.last() else { return };
        let shaft = points.iter().rposition(|&point| (tip - point).length() >= HEAD).unwrap_or(0);
        let along = (tip - points[shaft]).unit();
        let (base, side) = (tip - along * HEAD, along.left() * (HEAD * 0.42));
        self.line(points[..=shaft].iter().copied().chain([base + along]), pen);
        self.area([tip, base + side, base - side], pen.colour);
    }

    /// Adds centred lines of text at the bottom.
    pub fn caption(&mut self, text: &str) {
        for line in wrap(text, 16.0, self.size.0 - 32.0) {
            self.text(Point(self.size.0 / 2.0, self.size.1 + 10.0), &line, 16.0, INK);
            self.size.1 += 23.0;
        }
        self.size.1 += 10.0;
    }

    /// Draws `other` with its top left corner at `corner`, and grows to hold it.
    pub fn place(&mut self, other: Self, corner: Point) {
        let far = corner + other.size;
        self.size = Point(self.size.0.max(far.0), self.size.1.max(far.1));
        for (shape, points) in other.shapes {
            self.shapes.push((shape, points.into_iter().map(|point| point + corner).collect()));
        }
    }

    /// Adds `other` at the bottom, centred.
    pub fn stack(&mut self, other: Self) {
        let corner = Point(((self.size.0 - other.size.0) / 2.0).max(0.0), self.size.1);
        self.place(other, corner);
    }

    /// Draws the shapes on white, which keeps them legible on a dark theme.
    pub fn finish(self, description: String, language: Language) -> Figure {
        let Point(width, height) = Point(self.size.0.ceil(), self.size.1.ceil());
        let fine = ((width * FINE) as u32, (height * FINE) as u32);
        let body =
            plotted(fine, |area| self.draw(area)).expect("drawing into a string cannot fail");
        let art = self.shapes.iter().filter_map(|(shape, points)| {
            let Shape::Art(svg, scale) = shape else { return None };
            let (Point(x, y), scale) = (points[0] * FINE, scale * FINE);
            Some(format!("<g transform=\"translate({x} {y}) scale({scale})\">{svg}</g>\n"))
        });
        let body = body + &art.collect::<String>();
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {} {}\" role=\"img\" xml:lang=\"{}\" font-family=\"{FONTS}\" \
             stroke-linejoin=\"round\">\n<title>{}</title>\n{body}</svg>\n",
            fine.0,
            fine.1,
            language.code(),
            escape(&description)
        );
        Figure { svg, description, language }
    }

    fn draw(
        &self,
        area: &DrawingArea<SVGBackend, Shift>,
    ) -> Result<(), DrawingAreaErrorKind<std::io::Error>> {
        area.fill(&PAPER)?;
        for (shape, points) in &self.shapes {
            let fine = |length: f64| (length * FINE).round() as i32;
            let points = points.iter().map(|point| (fine(point.0), fine(point.1))).collect_vec();
            match *shape {
                Shape::Line(Pen { colour, width, dashes }) => {
                    let style = colour.stroke_width(fine(width) as u32);
                    match dashes {
                        Some((dash, gap)) => {
                            area.draw(&plotters::element::DashedPathElement::new(
                                points,
                                fine(dash),
                                fine(gap),
                                style,
                            ))?;
                        }
                        None => area.draw(&PathElement::new(points, style))?,
                    }
                }
                Shape::Art(..) => {}
                Shape::Area(colour) => area.draw(&Polygon::new(points, colour))?,
                Shape::Disc(radius, colour) => {
                    area.draw(&Circle::new(points[0], fine(radius), colour.filled()))?
                }
                Shape::Text(ref text, size, colour, side) => {
                    // The SVG backend divides every font size by 1.24.
                    let font = ("sans-serif", size * FINE * 1.24).into_font();
                    area.draw_text(
                        text,
                        &font.color(&colour).pos(Pos::new(side, VPos::Center)),
                        points[0],
                    )?;
                }
            }
        }
        Ok(())
    }
}

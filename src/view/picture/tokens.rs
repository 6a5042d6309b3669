//! One traveller in the river scene, drawn to match the player's.

use plotters::style::RGBColor;

use super::canvas::{Canvas, INK, PAPER, Pen, Point, REFUSED, wrap};

const SKIN: RGBColor = RGBColor(0xff, 0xdf, 0xc2);
const SHIRT: RGBColor = RGBColor(0xf0, 0xa8, 0x30);
const OUTLINE: Pen = Pen::solid(INK, 1.8);

fn outlined(canvas: &mut Canvas, corners: &[(f64, f64)], fill: RGBColor) {
    let points = corners.iter().map(|&(x, y)| Point(x, y));
    canvas.area(points.clone(), fill);
    // Going on to the second corner closes the outline with a proper joint.
    canvas.line(points.cycle().take(corners.len() + 2), OUTLINE);
}

pub fn human(in_danger: bool) -> Canvas {
    let mut canvas = Canvas::new(48.0, 56.0);
    for x in [18.0, 26.0] {
        canvas.rectangle(Point(x, 46.0), Point(x + 4.5, 56.0), INK);
    }
    let shirt =
        [(13.0, 47.0), (14.0, 32.0), (19.0, 27.0), (29.0, 27.0), (34.0, 32.0), (35.0, 47.0)];
    outlined(&mut canvas, &shirt, SHIRT);
    canvas.disc(Point(24.0, 16.0), 12.0, INK);
    canvas.disc(Point(24.0, 18.0), 9.0, SKIN);
    for x in [20.5, 27.5] {
        canvas.disc(Point(x, 17.0), 1.4, INK);
    }
    if in_danger {
        canvas.disc(Point(24.0, 22.5), 2.2, INK);
        canvas.pill(Point(42.0, 8.0), "!", 11.0, REFUSED, true);
    }
    canvas
}

pub fn ghost() -> Canvas {
    let mut canvas = Canvas::new(48.0, 54.0);
    let dome = [(9.0, 24.0), (10.1, 18.3), (13.4, 13.4), (18.3, 10.1), (24.0, 9.0)];
    let other_half = dome.iter().rev().skip(1).map(|&(x, y)| (48.0 - x, y));
    let hem = (0..=6).map(|i| (39.0 - 5.0 * f64::from(i), if i % 2 == 0 { 53.0 } else { 47.0 }));
    let sheet: Vec<_> = dome.into_iter().chain(other_half).chain(hem).collect();
    outlined(&mut canvas, &sheet, PAPER);
    for x in [18.5, 29.5] {
        canvas.disc(Point(x, 25.0), 2.6, INK);
    }
    canvas
}

/// A label in an outline, cut short if it is long, and followed by `count`.
pub fn name_tag(label: &str, count: &str, in_danger: bool) -> Canvas {
    const SIZE: f64 = 15.0;
    let lines = wrap(label, SIZE, 120.0);
    let (mark, colour) = if in_danger { (" !", REFUSED) } else { ("", INK) };
    let text = format!("{}{}{count}{mark}", lines[0], if lines.len() > 1 { "…" } else { "" });
    let mut canvas = Canvas::new(Canvas::pill_size(&text, SIZE).0 + 4.0, 30.0);
    canvas.pill(canvas.size * 0.5, &text, SIZE, colour, false);
    canvas
}

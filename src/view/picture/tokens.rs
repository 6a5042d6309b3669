//! One traveller in the river scene. The player shows the same human and ghost.

use super::canvas::{Canvas, Point, wrap};
use super::palette::{INK, REFUSED, hex};

/// A human in SVG, about 60 wide and 70 high with the feet at the origin. Of the two mouths one
/// is hidden, and the player's style sheet may show it instead.
pub fn human(is_afraid: bool) -> String {
    let [calm, afraid] = if is_afraid { ["none", "inline"] } else { ["inline", "none"] };
    format!(include_str!("human.svg"), ink = hex(INK), calm = calm, afraid = afraid)
}

/// A ghost, drawn as a [`human`] is.
pub fn ghost() -> String {
    format!(include_str!("ghost.svg"), ink = hex(INK))
}

/// A human or a ghost, with a mark if it is in danger.
pub fn portrait(svg: String, in_danger: bool) -> Canvas {
    let mut canvas = Canvas::new(48.0, 56.0);
    canvas.art(Point(24.0, 55.0), svg, 0.75);
    if in_danger {
        canvas.pill(Point(45.0, 6.0), "!", 11.0, REFUSED, true);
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

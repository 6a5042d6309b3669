//! A grid of cells, such as a chessboard with queens on it.

use super::canvas::{Canvas, Pen, Point, text_width};
use super::palette::{FAINT, FIELD, GREY, INK, REFUSED};

const SQUARE: f64 = 48.0;
/// Room for the numbers of the rows and columns.
const MARGIN: f64 = 30.0;

/// A cell that holds `#` is solid. A line joins the two cells that `clash`, each as row and column.
pub fn board(rows: &[Vec<&str>], clash: Option<[(usize, usize); 2]>) -> Canvas {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let [width, height] = [columns, rows.len()].map(|n| MARGIN + SQUARE * n as f64 + 10.0);
    let mut canvas = Canvas::new(width, height);
    let centre = |(row, column): (usize, usize)| {
        Point(column as f64 + 0.5, row as f64 + 0.5) * SQUARE + Point(MARGIN, MARGIN)
    };
    let half = Point(SQUARE, SQUARE) * 0.5;
    for c in 0..columns {
        canvas.text(Point(centre((0, c)).0, MARGIN / 2.0), &c.to_string(), 16.0, GREY);
    }
    let mut pieces = Canvas::new(width, height);
    for (r, row) in rows.iter().enumerate() {
        canvas.text(Point(MARGIN / 2.0, centre((r, 0)).1), &r.to_string(), 16.0, GREY);
        for c in 0..columns {
            let (at, text) = (centre((r, c)), row.get(c).copied().unwrap_or_default());
            let shade = if text == "#" { INK } else { [FIELD, FAINT][(r + c) % 2] };
            canvas.rectangle(at - half, at + half, shade);
            if !["", "#"].contains(&text) {
                let size = ((SQUARE - 6.0) / text_width(text, 1.0)).min(32.0);
                let clashes = clash.is_some_and(|cells| cells.contains(&(r, c)));
                pieces.text(
                    at + Point(0.0, size * 0.08),
                    text,
                    size,
                    if clashes { REFUSED } else { INK },
                );
            }
        }
    }
    if let Some([from, to]) = clash.map(|cells| cells.map(centre)) {
        let gap = (to - from).unit() * 20.0;
        canvas.line([from + gap, to - gap], Pen::solid(REFUSED, 4.0));
    }
    canvas.place(pieces, Point(0.0, 0.0));
    canvas
}

//! A chessboard with queens on it.

use super::canvas::{Canvas, Pen, Point};
use super::palette::{FAINT, FIELD, GREY, INK, PAPER, REFUSED};

const SQUARE: f64 = 48.0;
/// Room for the numbers of the rows and columns.
const MARGIN: f64 = 30.0;

/// The queen of row `r` stands in column `columns[r]`. A line joins those in the rows of `clash`.
pub fn board(n: usize, columns: &[usize], clash: Option<[usize; 2]>) -> Canvas {
    let side = MARGIN + SQUARE * n as f64 + 10.0;
    let mut canvas = Canvas::new(side, side);
    let centre = |row: usize, column: usize| {
        Point(column as f64 + 0.5, row as f64 + 0.5) * SQUARE + Point(MARGIN, MARGIN)
    };
    let half = Point(SQUARE, SQUARE) * 0.5;
    for i in 0..n {
        canvas.text(Point(centre(0, i).0, MARGIN / 2.0), &i.to_string(), 16.0, GREY);
        canvas.text(Point(MARGIN / 2.0, centre(i, 0).1), &i.to_string(), 16.0, GREY);
        for j in 0..n {
            let shade = if (i + j) % 2 == 0 { FIELD } else { FAINT };
            canvas.rectangle(centre(i, j) - half, centre(i, j) + half, shade);
        }
    }
    if let Some(rows) = clash {
        canvas.line(rows.map(|row| centre(row, columns[row])), Pen::solid(REFUSED, 4.0));
    }
    for (row, &column) in columns.iter().enumerate() {
        let (at, clashes) = (centre(row, column), clash.is_some_and(|rows| rows.contains(&row)));
        if clashes {
            canvas.disc(at, 20.0, REFUSED);
        }
        let crown = [(-10, 10), (-13, -7), (-5, 0), (0, -12), (5, 0), (13, -7), (10, 10)];
        let crown = crown.map(|(x, y)| at + Point(x.into(), y.into()));
        canvas.area(crown, if clashes { PAPER } else { INK });
    }
    canvas
}

//! Pictures that a student draws with plotters, on a blank area or over the grid.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint, Ranged};
use plotters::prelude::{Cartesian2d, ChartBuilder, ChartContext, DrawingArea, SVGBackend};

use super::picture::{Canvas, Grid, Point, Scale, plotted};
use super::{Figure, kernel};
use crate::error::{Cause, Error, Quantity};
use crate::model::Puzzle;
use crate::model::name::is_unprintable;

/// Pixels along a side.
const MOST_PIXELS: u32 = 4_000;
/// A larger picture would make its notebook slow to save and open.
const MOST_BYTES: u64 = 2 << 20;

/// What a student's drawing returns: `Ok(())`, or whatever a `?` in it has met.
type Drawn = Result<(), Box<dyn std::error::Error>>;

/// An axis of the chart in [`Puzzle::draw_on_grid`]: it puts each count where the grid has it.
#[derive(Clone, Copy, Debug)]
pub struct GridAxis(Scale);

impl Ranged for GridAxis {
    type FormatOption = DefaultFormatting;
    type ValueType = i32;

    fn map(&self, &count: &i32, _: (i32, i32)) -> i32 {
        self.0.at(count).round() as i32
    }

    /// None, since the grid has its lines already.
    fn key_points<Hint: KeyPointHint>(&self, _: Hint) -> Vec<i32> {
        Vec::new()
    }

    fn range(&self) -> Range<i32> {
        0..self.0.last
    }
}

impl Figure {
    /// A white area of so many pixels, on which `draw` draws with plotters. It may only borrow
    /// what is outside it, so that a notebook loses no variable.
    ///
    /// ```
    /// use river_crossing::{prelude::*, tools::*};
    ///
    /// let picture = Figure::draw(400, 300, |area| {
    ///     let mut chart = ChartBuilder::on(area).margin(20).build_cartesian_2d(0..3, 0..3)?;
    ///     chart.configure_mesh().draw()?;
    ///     chart.draw_series(LineSeries::new([(3, 3), (2, 2), (3, 2)], BLUE))?;
    ///     Ok(())
    /// })?;
    /// assert!(picture.to_svg().contains("<polyline"));
    /// # Ok::<(), river_crossing::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `draw` fails, a side is not from 1 to 4,000 pixels, or the SVG is past 2 MiB.
    pub fn draw(
        width: u32,
        height: u32,
        draw: impl FnMut(&DrawingArea<SVGBackend, Shift>) -> Drawn,
    ) -> Result<Self, Error> {
        if ![width, height].iter().all(|side| (1..=MOST_PIXELS).contains(side)) {
            return Err(Cause::PictureSize { width, height, most: MOST_PIXELS }.into());
        }
        let mut canvas = Canvas::new(width.into(), height.into());
        draw_over(&mut canvas, Point(width.into(), height.into()), draw)?;
        let language = kernel::language().unwrap_or_default();
        let description = say!(language, "用 plotters 画的图。", "A picture drawn with plotters.");
        Ok(canvas.finish(description, language))
    }
}

impl Puzzle {
    /// The grid with S on it, over which `draw` draws on a plotters chart whose points are (R,G).
    /// One that is out of bounds lies in the margin. [`tools`](crate::tools) has an example.
    ///
    /// # Errors
    /// If `draw` fails, the puzzle has not exactly two groups, or the SVG is past 2 MiB.
    pub fn draw_on_grid(
        &self,
        mut draw: impl for<'a> FnMut(
            &mut ChartContext<'a, SVGBackend<'a>, Cartesian2d<GridAxis, GridAxis>>,
        ) -> Drawn,
    ) -> Result<Figure, Error> {
        if self.groups().len() != 2 {
            return Err(self.error(Cause::NoGrid(self.groups().len())));
        }
        let grid = Grid::new(self, true);
        let [across, up] = grid.scales().map(GridAxis);
        let mut canvas = grid.into_canvas();
        let size = canvas.size;
        let on_chart = |area: &DrawingArea<SVGBackend, Shift>| {
            draw(&mut ChartBuilder::on(area).build_cartesian_2d(across, up)?)
        };
        draw_over(&mut canvas, size, on_chart).map_err(|cause| self.error(cause))?;
        let description = say!(
            self.language(),
            "状态网格，上面是用 plotters 画的图形。",
            "The grid of states, with a plotters drawing over it."
        );
        Ok(canvas.finish(description, self.language()))
    }
}

fn draw_over(
    canvas: &mut Canvas,
    Point(width, height): Point,
    draw: impl FnOnce(&DrawingArea<SVGBackend, Shift>) -> Drawn,
) -> Result<(), Cause> {
    let svg = plotted((width as u32, height as u32), draw)
        .map_err(|error| Cause::DrawingFailed(error.to_string()))?;
    Quantity::PictureBytes.at_most(svg.len() as u64, MOST_BYTES)?;
    // Plotters escapes markup, but lets through characters for which a browser rejects the whole SVG.
    canvas.art(Point(0.0, 0.0), svg.replace(|c| c != '\n' && is_unprintable(c), " "), 1.0);
    Ok(())
}

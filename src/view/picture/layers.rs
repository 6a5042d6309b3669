//! A graph in layers: the start on the left, and each column one step further from it.

use std::collections::HashMap;

use super::canvas::{Canvas, Pen, Point};
use super::layout::{Key, legend, line_key};
use super::palette::{GOING, GREY, INK, PAPER};
use crate::Language;
use crate::view::words::end_names;

/// Nodes are numbers here, whatever they stand for.
pub struct Layers {
    pub layers: Vec<Vec<usize>>,
    pub edges: Vec<(usize, usize)>,
    /// The nodes that a search has marked, if one has run.
    pub visited: Option<Vec<bool>>,
    pub path: Vec<usize>,
    pub goal: Option<usize>,
}

impl Layers {
    /// With more nodes than this, a picture shows nothing that counts do not.
    pub const MOST: usize = 300;

    /// There must be a start.
    pub fn draw(&self, language: Language) -> Canvas {
        let tallest = self.layers.iter().map(Vec::len).max().unwrap_or(1) as f64;
        let step = Point(
            (860.0 / self.layers.len() as f64).clamp(15.0, 64.0),
            (420.0 / tallest).clamp(14.0, 30.0),
        );
        let span = step.0 * (self.layers.len() - 1) as f64;
        let mut canvas = Canvas::new((span + 80.0).max(420.0), step.1 * tallest + 96.0);
        let first = Point((canvas.size.0 - span) / 2.0, 40.0 + step.1 * tallest / 2.0);

        let mut at: HashMap<usize, Point> = HashMap::new();
        for (column, layer) in self.layers.iter().enumerate() {
            let x = first.0 + step.0 * column as f64;
            for (row, &node) in layer.iter().enumerate() {
                at.insert(
                    node,
                    Point(x, first.1 + step.1 * (row as f64 - (layer.len() - 1) as f64 / 2.0)),
                );
            }
            if step.0 > 30.0 || column % 5 == 0 {
                canvas.text(Point(x, canvas.size.1 - 38.0), &column.to_string(), 15.0, INK);
            }
        }
        let axis = language.pick("离起点的步数", "steps from the start");
        canvas.text(Point(canvas.size.0 / 2.0, canvas.size.1 - 16.0), axis, 15.0, INK);

        let joined = self.edges.iter().filter(|(from, to)| from < to);
        for (from, to) in joined.filter_map(|(from, to)| at.get(from).zip(at.get(to))) {
            canvas.line([*from, *to], Pen::solid(GREY, 0.8));
        }
        let route = Pen::solid(GOING, 3.5);
        canvas.line(self.path.iter().map(|node| at[node]), route);
        for &node in self.layers.iter().flatten() {
            dot(&mut canvas, at[&node], self.visited.as_ref().is_none_or(|marks| marks[node]));
        }
        self.path.iter().for_each(|node| canvas.disc(at[node], 5.5, GOING));

        let ends = [Some(self.layers[0][0]), self.goal].into_iter().zip(end_names(language));
        for (end, name) in ends.filter_map(|(node, name)| Some((*at.get(&node?)?, name))) {
            canvas.line(
                [Point(end.0, 20.0), end - Point(0.0, 7.0)],
                Pen { dashes: Some((2.0, 3.0)), ..Pen::solid(INK, 1.0) },
            );
            canvas.pill(Point(end.0, 20.0), name, 15.0, INK, false);
        }

        let mut keys: Vec<Key> = Vec::new();
        if self.visited.is_some() {
            keys.push((
                Box::new(|canvas, at| dot(canvas, at, true)),
                language.pick("访问过", "visited").into(),
            ));
            keys.push((
                Box::new(|canvas, at| dot(canvas, at, false)),
                language.pick("未访问", "not visited").into(),
            ));
        }
        if !self.path.is_empty() {
            keys.push(line_key(route, language.pick("路径", "path")));
        }
        canvas.stack(legend(keys, canvas.size.0));
        canvas
    }
}

fn dot(canvas: &mut Canvas, at: Point, visited: bool) {
    if visited { canvas.disc(at, 4.5, INK) } else { canvas.ring(at, 5.0, GREY, PAPER) }
}

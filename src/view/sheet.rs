//! Sentences and a table, laid out once as plain text and once as HTML.

use std::fmt;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::Figure;
use super::show::{abridged, escape};

/// More rows than this help nobody in a notebook. Plain text has them all.
const HTML_ROWS: usize = 60;
/// Enough for the course's whole search.
const HTML_SENTENCES: usize = 200;

/// Bytes of a table's cell, and of all its rows, beyond which a notebook would grow slow.
const HTML_CELL: usize = 2_000;
const HTML_TABLE: usize = 100_000;

/// What a value has to say: sentences, then a table, then more sentences.
#[derive(Default)]
pub(crate) struct Sheet {
    pub lead: Vec<String>,
    /// The first row is the heading.
    pub table: Vec<Vec<String>>,
    pub foot: Vec<String>,
}

impl Sheet {
    pub fn new(lead: String) -> Self {
        Self { lead: vec![lead], ..Self::default() }
    }

    pub fn lead(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.lead.extend(sentences);
        self
    }

    pub fn table(
        mut self,
        heading: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let heading = heading.into_iter().map(|cell| cell.to_string()).collect();
        self.table = std::iter::once(heading).chain(rows).collect();
        self
    }

    pub fn foot(mut self, sentences: impl IntoIterator<Item = String>) -> Self {
        self.foot.extend(sentences);
        self
    }

    /// Styles are inline, since an untrusted notebook loses `<style>`, and set no colour, so that
    /// every theme suits. The classes keep MathJax away from dollar signs in names.
    pub fn to_html(&self, figure: Option<Figure>) -> String {
        let paragraphs = |sentences: &[String]| {
            let rest = (sentences.len() > HTML_SENTENCES)
                .then(|| format!("… +{}", sentences.len() - HTML_SENTENCES));
            let shown = sentences.iter().take(HTML_SENTENCES).chain(&rest);
            shown.map(|s| format!(r#"<p style="margin:.3em 0">{}</p>"#, escape(s))).join("")
        };
        format!(
            include_str!("sheet.html"),
            lead = paragraphs(&self.lead),
            figure = figure.map(|figure| figure.img()).unwrap_or_default(),
            table = self.table_html(),
            foot = paragraphs(&self.foot),
        )
    }

    fn table_html(&self) -> String {
        let Some((heading, rows)) = self.table.split_first() else { return String::new() };
        let row = |tag: &str, cells: &[String]| {
            let cell = |text: &String| {
                format!(
                    r#"<{tag} style="text-align:left;padding:.25em .6em">{}</{tag}>"#,
                    escape(&abridged(text, HTML_CELL))
                )
            };
            format!("<tr>{}</tr>", cells.iter().map(cell).join(""))
        };
        let (mut body, mut shown) = (String::new(), 0);
        while shown < rows.len().min(HTML_ROWS) && body.len() < HTML_TABLE {
            body += &row("td", &rows[shown]);
            shown += 1;
        }
        if shown < rows.len() {
            body += &row("td", &[format!("… +{}", rows.len() - shown)]);
        }
        let head = row("th", heading);
        format!(
            r#"<table style="margin:0;font-size:inherit"><thead>{head}</thead><tbody>{body}</tbody></table>"#
        )
    }
}

/// A table alone, in columns that line up in a terminal.
pub fn aligned(
    heading: impl Iterator<Item = String>,
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    Sheet::default().table(heading, rows).to_string()
}

/// Sentences as HTML, in which what stands between backticks is code.
pub(crate) fn marked_up(sentences: &[String]) -> String {
    let paragraph = |sentence: &String| {
        let parts = sentence.split('`').map(escape).enumerate();
        let mut parts =
            parts.map(|(i, part)| if i % 2 == 1 { format!("<code>{part}</code>") } else { part });
        format!(r#"<p style="margin:.3em 0">{}</p>"#, parts.join(""))
    };
    let lead = sentences.iter().map(paragraph).join("");
    format!(include_str!("sheet.html"), lead = lead, figure = "", table = "", foot = "")
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.table.first().map_or(0, Vec::len);
        let width = |column: usize| {
            self.table.iter().filter_map(|row| Some(row.get(column)?.width())).max()
        };
        // The last column needs no padding, and may be very long.
        let widths = (0..columns.saturating_sub(1)).filter_map(width).collect_vec();
        let rows = self.table.iter().map(|row| {
            let mut line = String::new();
            for (column, cell) in row.iter().enumerate() {
                line += cell;
                line += &" ".repeat(widths.get(column).map_or(0, |width| width + 2 - cell.width()));
            }
            line.trim_end().to_owned()
        });
        let lines = self.lead.iter().cloned().chain(rows).chain(self.foot.iter().cloned());
        write!(f, "{}", lines.format("\n"))
    }
}

/// Gives a type `Display` and `Show` from its `sheet()`, and from a picture if there is one.
macro_rules! shows {
    ($type:ty) => {
        shows!($type, |_| None);
    };
    ($type:ty, $figure:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(&self.sheet(), f)
            }
        }

        impl $crate::view::Show for $type {
            fn to_html(&self) -> String {
                let figure: fn(&Self) -> Option<$crate::view::Figure> = $figure;
                self.sheet().to_html(figure(self))
            }
        }
    };
}
pub(crate) use shows;

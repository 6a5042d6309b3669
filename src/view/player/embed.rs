//! Packs a widget's data, markup and scripts into HTML that needs no other file.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use itertools::Itertools;
use serde::Serialize;
use serde_json::json;

use crate::Language;
use crate::view::Figure;
use crate::view::picture::palette;
use crate::view::show::escape;

/// A style sheet and the scripts that go with it.
#[derive(Clone, Copy)]
pub(super) struct Assets {
    pub style: &'static str,
    pub scripts: &'static [&'static str],
}

const SHARED: Assets = Assets {
    style: include_str!("assets/widget.css"),
    scripts: &[include_str!("assets/elements.js"), include_str!("assets/widget.js")],
};

/// The grid of states and the river scene.
pub(super) const RIVER: Assets = Assets {
    style: include_str!("assets/river.css"),
    scripts: &[
        include_str!("assets/figures.js"),
        include_str!("assets/plans.js"),
        include_str!("assets/river.js"),
        include_str!("assets/grid.js"),
    ],
};

/// One kind of widget.
pub(super) struct Widget<'a> {
    pub class: &'static str,
    pub markup: &'static str,
    /// Those that it needs besides the shared ones. The last script starts it.
    pub assets: &'a [Assets],
}

impl Widget<'_> {
    /// A still `poster`, which the script replaces with the controls wherever it may run.
    pub fn fragment(&self, language: Language, poster: &Figure, data: &impl Serialize) -> String {
        let assets = || [&SHARED].into_iter().chain(self.assets);
        let script = lean(&assets().flat_map(|it| it.scripts).join("\n"));
        let style = format!("{}:host{{{}}}", assets().map(|it| it.style).join(""), palette::css());
        // Every line of a style sheet ends in a sign, or goes on with a value after a comma.
        let style = lean(&style).replace('\n', "").replace(": ", ":").replace(" {", "{");
        let parcel = json!({ "style": style, "markup": lean(self.markup), "data": data });
        let fallback = say!(
            language,
            "这是一张静态图。要使用按钮，请重新运行这个单元格；在网页中，请允许运行 JavaScript。",
            "This is a still picture. To get the controls, run the cell again or, on a web page, \
             allow JavaScript."
        );
        // One notebook may hold outputs of several releases: each script starts only its own.
        let mut edition = DefaultHasher::new();
        script.hash(&mut edition);
        format!(
            include_str!("assets/fragment.html"),
            class = self.class,
            language = language.code(),
            poster = poster.img(),
            fallback = fallback,
            edition = edition.finish(),
            // Without a `<`, no name can end the script element.
            parcel = parcel.to_string().replace('<', "\\u003c"),
            script = script,
        )
    }
}

/// A whole page around a fragment.
pub(super) fn page(title: &str, language: Language, fragment: &str) -> String {
    format!(
        include_str!("assets/page.html"),
        language = language.code(),
        ink = palette::hex(palette::INK),
        title = escape(title),
        fragment = fragment,
    )
}

/// Drops indentation, blank lines and the comments that begin a line, since each output carries
/// its own copy of the assets.
pub(super) fn lean(source: &str) -> String {
    let mut lines = Vec::new();
    let mut rest = source.trim_start();
    while !rest.is_empty() {
        let end = if rest.starts_with("/*") { "*/" } else { "\n" };
        let (piece, after) = rest.split_once(end).unwrap_or((rest, ""));
        if !piece.starts_with("/*") && !piece.starts_with("//") {
            lines.push(piece.trim_end());
        }
        rest = after.trim_start();
    }
    lines.join("\n")
}

/// Values that recur, each stored once and named by its index.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Pool<T> {
    values: Vec<T>,
    #[serde(skip)]
    indices: HashMap<T, usize>,
}

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self { values: Vec::new(), indices: HashMap::new() }
    }
}

impl<T: Clone + Eq + Hash> Pool<T> {
    /// The index of `value`, which is stored if it is new.
    pub fn index(&mut self, value: T) -> usize {
        *self.indices.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() - 1
        })
    }
}

//! A picture that the browser turns into a PNG.

use std::fmt;

use super::embed::lean;
use crate::view::{Figure, Show};

const SCRIPT: &str = concat!(include_str!("assets/png.js"), include_str!("assets/download.js"));

/// A picture that shows itself in a notebook as a PNG of twice its size, with a button to download it.
///
/// The browser makes the PNG, since it has the fonts, and so the library needs no rasteriser.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Png(Figure);

impl Figure {
    /// The picture as a PNG, for slides or a chat. End a notebook's cell with it.
    pub fn png(&self) -> Png {
        Png(self.clone())
    }
}

impl fmt::Display for Png {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Show for Png {
    fn to_html(&self) -> String {
        let language = self.0.language;
        format!(
            include_str!("assets/png.html"),
            link = language.pick("下载 PNG", "Download PNG"),
            picture = self.0.img(),
            fallback = language.pick(
                "要得到 PNG，请重新运行这个单元格；在网页中，请允许运行 JavaScript。",
                "To get the PNG, run the cell again or, on a web page, allow JavaScript."
            ),
            script = lean(SCRIPT),
        )
    }
}

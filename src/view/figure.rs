//! A finished picture.

use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::show::{Show, abridged, escape};
use crate::files::storage::{Contents, saves};
use crate::{Error, Language};

/// The most that a screen reader is given to read out.
const ALT_BYTES: usize = 10_000;

/// A picture in SVG, with a text that says what it shows. It prints as that text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub(super) svg: String,
    pub(super) description: String,
    pub(super) language: Language,
}

impl Figure {
    /// The SVG document.
    pub fn to_svg(&self) -> String {
        self.svg.clone()
    }

    fn contents(&self) -> Result<Contents, Error> {
        Ok(Contents { text: self.to_svg(), ending: "svg", language: self.language })
    }

    /// An `<img>`, which an untrusted notebook keeps where it would drop an inline `<svg>`.
    pub(crate) fn img(&self) -> String {
        let (data, alt) =
            (BASE64_STANDARD.encode(&self.svg), escape(&abridged(&self.description, ALT_BYTES)));
        format!(
            r#"<img alt="{alt}" style="max-width:100%;margin:0" src="data:image/svg+xml;base64,{data}">"#
        )
    }
}

saves!(Figure, "the SVG document. For a PNG there is [`png`](Self::png)");

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.description)
    }
}

impl Show for Figure {
    fn to_html(&self) -> String {
        self.img()
    }
}

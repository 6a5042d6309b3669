//! Puts a teacher's pictures inside the page, so that it needs no other file.

use std::{fs, path::PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, Tag};
use river_crossing::Language;

use super::{markdown, prose::Misprint, verbatim};

/// The folders in which a text's pictures are looked for, in order.
#[derive(Clone)]
pub struct Pictures {
    pub folders: Vec<PathBuf>,
    /// The language of messages.
    pub language: Language,
}

impl Pictures {
    /// An `<img>` that carries the file `name` inside it.
    pub fn img(&self, name: &str, alt: &str) -> Result<String, String> {
        let (address, alt) = (self.address(name)?, markdown::escape(alt));
        Ok(format!(r#"<img alt="{alt}" src="{address}" style="max-width:100%">"#))
    }

    /// The text with HTML's pictures inside it, and with each name that holds a space written as
    /// Markdown wants it. A picture that cannot be read stays as it was typed, with a warning.
    pub fn gather(&self, text: &str, warn: &dyn Fn(Misprint)) -> String {
        let html = r#"<img\b[^<>]*?\ssrc\s*=\s*("[^"]+"|'[^']+'|[^\s"'>]+)"#;
        // A name may hold brackets, so its ending tells where it stops.
        let name = r#"[^<>"\n]*?\.[a-z]{3,4}|[^<>")\n]+?"#;
        let spaced = format!(r#"!\[[^\]\n]*\]\(\s*({name})\s*(?:"[^"\n]*"\s*)?\)"#);
        let parsed = markdown::parse(text)
            .filter(|(event, _)| matches!(event, Event::Start(Tag::Image { .. })));
        let done = parsed.map(|(_, at)| at).chain(verbatim::code(text)).collect_vec();
        let found = pattern!(&format!("(?i){html}|{spaced}")).captures_iter(text);
        let edits = found.filter_map(|found| {
            let (whole, place) = found.iter().flatten().collect_tuple()?;
            let typed = whole.as_str();
            let name = &place.as_str().trim_matches(['"', '\'']).replace("&amp;", "&");
            if is_address(name) || done.iter().any(|at| at.contains(&whole.start())) {
                return None;
            }
            let missing = |cause| warn(Misprint { words: typed.to_owned(), cause });
            let address = self.address(name).map_err(missing).ok()?;
            Some((
                place.range(),
                if typed.starts_with('!') {
                    format!("<{name}>")
                } else {
                    format!(r#""{address}""#)
                },
            ))
        });
        markdown::edited(text, edits)
    }

    /// Where the file `name` is, or else where it should be.
    pub fn find(&self, name: &str) -> PathBuf {
        let spellings = [name.into(), percent_decode_str(name).decode_utf8_lossy()];
        let mut places =
            self.folders.iter().flat_map(|dir| spellings.iter().map(|n| dir.join(&**n)));
        places.find(|path| path.is_file()).unwrap_or(self.folders[0].join(name))
    }

    /// An address that holds the whole of the file `name`.
    fn address(&self, name: &str) -> Result<String, String> {
        let language = self.language;
        let kind = match name.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
            "jpg" | "jpeg" => "jpeg".to_owned(),
            "svg" => "svg+xml".to_owned(),
            kind @ ("png" | "gif" | "webp") => kind.to_owned(),
            _ => {
                return Err(say!(
                    language,
                    "{name} 不是 .png、.jpg、.gif、.webp 或 .svg 文件",
                    "{name} is not a .png, .jpg, .gif, .webp or .svg file"
                ));
            }
        };
        let bytes = fs::read(self.find(name)).map_err(|error| {
            say!(language, "无法读取 {name}：{error}", "cannot read {name}: {error}")
        })?;
        Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
    }
}

/// Whether it has a scheme, which a Windows drive's one letter is not.
pub fn is_address(url: &str) -> bool {
    pattern!(r"^[a-zA-Z]{2,}:").is_match(url)
}

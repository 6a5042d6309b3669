//! Reads all that a class has handed in: a folder or a zip, and the zips within. Nothing is unpacked
//! to the disk.

use std::{
    collections::HashMap,
    ffi::OsStr,
    fs,
    io::{self, Cursor, Read, Seek},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use itertools::Itertools;
use river_crossing::Language;
use walkdir::WalkDir;
use zip::ZipArchive;

use super::work::{Reader, Work};
use crate::{
    failure::{Failure, printable},
    output::Output,
    quiz::hand_in::{self, HandIn},
};

/// Several times a lesson with all its players.
const MOST_BYTES: u64 = 64 << 20;
/// What a zip may hold, with the zips in it: bytes when unpacked, files, and zips one in another.
const MOST_UNPACKED: u64 = 2 << 30;
const MOST_ENTRIES: usize = 200_000;
const MOST_NESTED: usize = 4;
/// Folders below this depth in a zip are taken as part of a file's name.
const MOST_DEPTH: usize = 40;

/// A file in the download, or a folder with nothing in it.
pub struct File {
    /// From the top of the download. A zip counts as a folder.
    pub path: Vec<String>,
    pub content: Content,
}

pub enum Content {
    Notebook(Work),
    /// The homework's texts, of which there is at least one.
    Homework(Vec<HandIn>),
    /// The first line of a short text, which may be a receipt.
    Text(String),
    /// Why it cannot be marked.
    Other(String),
}

impl File {
    pub fn work(&self) -> Option<&Work> {
        if let Content::Notebook(work) = &self.content { Some(work) } else { None }
    }

    pub fn texts(&self) -> &[HandIn] {
        if let Content::Homework(texts) = &self.content { texts } else { &[] }
    }

    /// Why it cannot be marked, unless it holds work.
    pub fn flaw(&self, language: Language) -> Option<String> {
        match &self.content {
            Content::Notebook(_) | Content::Homework(_) => None,
            Content::Text(_) => Some(not_a_notebook(language)),
            Content::Other(reason) => Some(reason.clone()),
        }
    }

    pub fn shown(&self) -> String {
        self.path.join("/")
    }
}

/// A zip and a spreadsheet on Chinese Windows both save text in GBK, and do not say so.
pub fn text(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"cn"), Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// A file's text. A document or a spreadsheet is a zip, and has its text in XML.
fn words(bytes: &[u8]) -> String {
    let Ok(mut zip) = ZipArchive::new(Cursor::new(bytes)) else { return text(bytes) };
    let mut xml = Vec::new();
    for index in 0..zip.len() {
        if let Ok(part) = zip.by_index(index)
            && part.name_raw().ends_with(b".xml")
        {
            // A text that this cuts is reported as cut short.
            _ = part.take(MOST_BYTES - xml.len() as u64).read_to_end(&mut xml);
        }
    }
    text(&xml)
}

/// Jupyter's checkpoints, cargo's builds, and what macOS and Windows add to a folder.
fn is_clutter(folder: &str, name: &str) -> bool {
    name.starts_with('.') && name != ".."
        || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name)
        || folder == "target" && ["debug", "release"].contains(&name)
}

fn not_a_notebook(language: Language) -> String {
    say!(
        language,
        "不是笔记本（.ipynb），里面也没有找到作业文字",
        "it is not a notebook (.ipynb), and no homework text was found in it"
    )
}

/// Reads the download at `root`, in the order of its paths. None of it may be the `output`.
pub fn read(
    root: &Path,
    output: &Output,
    reader: &mut Reader,
    language: Language,
) -> Result<Vec<File>, Failure> {
    let (files, spellings, room) = Default::default();
    let mut download = Download { files, spellings, room, reader, language };
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name().into_iter();
    let is_wanted = |entry: &walkdir::DirEntry| {
        let folder = entry.path().parent().and_then(Path::file_name).unwrap_or_default();
        entry.depth() == 0
            || !is_clutter(&folder.to_string_lossy(), &entry.file_name().to_string_lossy())
    };
    for entry in walk.filter_entry(is_wanted) {
        let place = entry.as_ref().map_or_else(|it| it.path().unwrap_or(root), |it| it.path());
        let names = place.strip_prefix(root).unwrap_or(place).iter().map(OsStr::as_encoded_bytes);
        let path = names.map(|name| download.name(name)).collect_vec();
        let before = download.files.len();
        match &entry {
            Ok(entry) if !entry.file_type().is_dir() => download.add_from_disk(path, place),
            Ok(_) if path.len() == 1 => {
                let reason =
                    say!(language, "这个文件夹里没有笔记本", "this folder holds no notebook");
                download.skip(path, reason);
            }
            Ok(_) => {}
            Err(error) => {
                download
                    .skip(path, error.io_error().map_or(error.to_string(), ToString::to_string));
            }
        }
        // An earlier run's result may lie among the notebooks.
        let is_result = |file: &File| {
            let name = file.shown();
            file.flaw(language).is_some()
                && pattern!(r"(?i)^[^/]*\.(csv|html?|json|txt)$").is_match(&name)
        };
        if let Err(refusal) = output.spare(place, language) {
            download.files.drain(before..).all(|it| is_result(&it)).then_some(()).ok_or(refusal)?;
        }
    }
    let mut files = download.files;
    files.sort_by(|a, b| a.path.cmp(&b.path));
    // A folder is listed only if nothing in it is.
    let is_filled =
        |pair: &[File]| pair[1].path.starts_with(&pair[0].path) && pair[1].path != pair[0].path;
    let mut filled = files.windows(2).map(is_filled).collect_vec().into_iter();
    files.retain(|file| !filled.next().unwrap_or(false) || file.work().is_some());
    Ok(files)
}

struct Download<'a> {
    files: Vec<File>,
    /// The bytes for which each name stands.
    spellings: HashMap<String, Vec<u8>>,
    /// The bytes and the files that the zip being read may still hold.
    room: (u64, usize),
    reader: &'a mut Reader,
    language: Language,
}

impl Download<'_> {
    /// A name as text. Names that differ in their bytes stay different.
    fn name(&mut self, bytes: &[u8]) -> String {
        let name = printable(&text(bytes));
        let is_own = self.spellings.entry(name.clone()).or_insert(bytes.to_vec()) == bytes;
        if is_own { name } else { bytes.escape_ascii().to_string() }
    }

    fn skip(&mut self, path: Vec<String>, reason: String) {
        self.files.push(File { path, content: Content::Other(printable(&reason)) });
    }

    /// Adds the file at `place`. If it is itself the download, its `path` is empty.
    fn add_from_disk(&mut self, path: Vec<String>, place: &Path) {
        let name = self.name(place.file_name().unwrap_or_default().as_encoded_bytes());
        // Opening a named pipe would wait for its writer.
        let file = place.is_file().then(|| fs::File::open(place));
        match file.unwrap_or(Err(io::Error::other(not_a_notebook(self.language)))) {
            Ok(file) if is_zip(&name) => {
                self.room = (MOST_UNPACKED, MOST_ENTRIES);
                let before = self.files.len();
                if let Err(reason) = self.add_zip(&path, io::BufReader::new(file), 1) {
                    self.files.truncate(before);
                    self.skip(path, reason);
                }
            }
            Ok(file) => self.add(if path.is_empty() { vec![name] } else { path }, file),
            Err(error) => self.skip(path, error.to_string()),
        }
    }

    /// Adds a file that is no zip. Its name says whether it is worth reading, since a chat or a
    /// browser may have changed a notebook's ending.
    fn add(&mut self, path: Vec<String>, file: impl Read) {
        let (name, language) = (path[path.len() - 1].to_lowercase(), self.language);
        let is_meant = name.contains(".ipynb");
        if pattern!(r"\.(rar|7z|tar|t?gz|xz|bz2)$").is_match(&name) {
            let reason = say!(
                language,
                "这种压缩包读不了，请先解压",
                "only zip archives can be read, so unpack it first"
            );
            return self.skip(path, reason);
        } else if !is_meant
            && !pattern!(r"\.(json|txt|text|md|html?|[ct]sv|eml|docx?|xlsx?|od[st])$|^[^.]*$")
                .is_match(&name)
        {
            return self.skip(path, not_a_notebook(language));
        }
        let mut bytes = Vec::new();
        let read = match file.take(MOST_BYTES + 1).read_to_end(&mut bytes) {
            Err(error) => Err(error.to_string()),
            Ok(length) if length as u64 > MOST_BYTES => {
                Err(say!(language, "超过了 {} MB", "it is over {} MB", MOST_BYTES >> 20))
            }
            Ok(_) => self.reader.work(&bytes, language),
        };
        let content = match read {
            Ok(work) => Content::Notebook(work),
            Err(reason) if is_meant => return self.skip(path, reason),
            Err(_)
                if let texts = hand_in::find(&words(&bytes))
                    && !texts.is_empty() =>
            {
                Content::Homework(texts)
            }
            Err(_) => {
                let line = bytes.split(|&byte| byte == b'\n').next().filter(|it| it.len() < 1000);
                Content::Text(printable(&text(line.unwrap_or_default())))
            }
        };
        self.files.push(File { path, content });
    }

    /// Adds the files of a zip, or says why none of them can be had.
    fn add_zip(
        &mut self,
        path: &[String],
        file: impl Read + Seek,
        depth: usize,
    ) -> Result<(), String> {
        let language = self.language;
        let mut zip = ZipArchive::new(file).map_err(|error| {
            say!(
                language,
                "不是 zip 压缩包，或者已经损坏（{error}）",
                "it is not a zip, or is damaged ({error})"
            )
        })?;
        let sizes = (0..zip.len()).filter_map(|n| Some(zip.by_index_data(n).ok()?.size()));
        let bytes = self.room.0.checked_sub(sizes.fold(0, u64::saturating_add));
        let room = bytes.zip(self.room.1.checked_sub(zip.len())).filter(|_| depth <= MOST_NESTED);
        self.room = room.ok_or_else(|| say!(
            language,
            "压缩包太大：最多解压出 {} GB、{MOST_ENTRIES} 个文件，套 {MOST_NESTED} 层。请先自己解压",
            "the zip is too large: the limit is {} GB unpacked, {MOST_ENTRIES} files, and {MOST_NESTED} zips one inside another. Unpack it first",
            MOST_UNPACKED >> 30
        ))?;
        let before = self.files.len();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(|error| error.to_string())?;
            let (raw, size, is_dir) = (entry.name_raw().to_vec(), entry.size(), entry.is_dir());
            // In GBK a backslash may be half of a character, so it is looked for in the text.
            let names = raw.split(|&byte| byte == b'/').map(|name| self.name(name)).join("/");
            let names = names.split(['/', '\\']).filter(|name| !["", "."].contains(name));
            let mut inner = path.iter().cloned().chain(names.map(String::from)).collect_vec();
            if inner.len() > MOST_DEPTH {
                let rest = inner.split_off(MOST_DEPTH).join("/");
                inner.push(rest);
            }
            let above = [""].into_iter().chain(inner.iter().map(String::as_str));
            if is_dir
                || inner.len() == path.len()
                || above.zip(&inner).any(|(folder, name)| is_clutter(folder, name))
            {
                continue;
            }
            let added = zip.by_index(index).map_err(|error| error.to_string()).and_then(|file| {
                let (mut file, mut bytes) = (file.take(size.saturating_add(1)), Vec::new());
                if !is_zip(&inner[inner.len() - 1]) {
                    self.add(inner.clone(), file);
                    return Ok(());
                }
                file.read_to_end(&mut bytes).map_err(|error| error.to_string())?;
                self.add_zip(&inner, Cursor::new(bytes), depth + 1)
            });
            added.unwrap_or_else(|reason| self.skip(inner, reason));
        }
        (self.files.len() > before)
            .then_some(())
            .ok_or_else(|| say!(language, "压缩包里没有笔记本", "the zip holds no notebook"))
    }
}

fn is_zip(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

//! Hands lessons out: from the teacher to the hub's home, and from there to each student. Nothing
//! is ever taken away, and what a student has begun gets its new version beside it.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
    process::ExitCode,
};

use itertools::Itertools;
use river_crossing::Language;
use serde_json::{Value, json};

use crate::{
    failure::{Failure, cannot_write, printable},
    handout::{self, Files},
    ipynb::{self, Notebook},
    kit::{self, digest},
    lab::home::Home,
    ledger::Ledger,
};

/// The part of the home that holds all that the teacher has handed out.
const FOLDER: &str = "lessons";
/// A file in it that changes once a hand-out is whole. Students' servers watch it.
const SIGNAL: &str = ".handed-out";

/// Reads a teacher's folder. A notebook that was taken out of `notebooks/zh` or `notebooks/en` goes
/// back there, since nowhere else would it find the library.
pub fn read(dir: &Path, language: Language) -> Result<Files, Failure> {
    let mut files = handout::read(dir, language)?;
    let tops = fs::read_dir(dir).into_iter().flatten().flatten();
    for top in tops.map(|top| printable(&top.file_name().to_string_lossy())).sorted() {
        if !pattern!(r"^(\..*|.*\.ipynb|notebooks|puzzles|src|target|Cargo\..*|LICENSE)$")
            .is_match(&top)
        {
            let notice = say!(
                language,
                "没有发放 {top}。要让它和各课放在一起，请把它移到这个文件夹的 notebooks/zh 里。",
                "Left out {top}. To hand it out beside the lessons, move it to notebooks/en in this folder."
            );
            eprintln!("{notice}");
        }
    }
    for (name, content) in files.iter_mut().filter(|(name, _)| !name.contains('/')) {
        let notebook = Notebook::parse(content, language).map_err(Failure::Input)?;
        let text = notebook.cells().map(|cell| cell.source()).join("\n");
        if pattern!(r#"(?m)^\s*:dep .*"\.\./\.\./?""#).is_match(&text) {
            let named = pattern!(r"Language::(Zh|En)\b").captures_iter(&text);
            let named = named.map(|found| found[1].to_lowercase()).all_equal_value();
            *name = format!("notebooks/{}/{name}", named.unwrap_or(language.code().into()));
        }
    }
    let twice = files.iter().map(|file| &file.0).duplicates().next().map(|name| printable(name));
    twice.map_or(Ok(files), |name| {
        Err(Failure::Input(say!(
            language,
            "有两个笔记本都要发到 {name}，请只留一个",
            "two notebooks would both be handed out as {name}; keep just one"
        )))
    })
}

/// Adds `files` to what the hub hands out, and says what is new in them.
pub fn add(home: &Home, files: &Files, language: Language) -> Result<(), Failure> {
    let _lock = home.claim()?;
    let before = current(&home.dir, language)?;
    let is_new = |(name, new): &&(String, Vec<u8>)| {
        before.get(name).is_none_or(|old| gist(old, language) != gist(new, language))
    };
    let news = files.iter().filter(is_new).collect_vec();
    for (name, content) in &news {
        home.write(Path::new(FOLDER).join(name), content)?;
        let (is_known, name) = (before.contains_key(name), printable(name));
        let line = match is_known {
            true => say!(language, "更正：{name}", "Corrected: {name}"),
            false => say!(language, "新增：{name}", "Added: {name}"),
        };
        eprintln!("{line}");
    }
    let digests = current(&home.dir, language)?.into_iter().map(|(name, it)| name + &digest(it));
    home.write(Path::new(FOLDER).join(SIGNAL), digest(String::from_iter(digests)))?;
    let done = match news.is_empty() {
        true => say!(language, "这些文件都已经发过了。", "All of this has been handed out before."),
        false => say!(
            language,
            "在线的学生半分钟内就会收到，其他人在下次登录时收到。已经动过的文件会保留，新版放在旁边。",
            "Students who are online get this within half a minute, and the others when they log in. A file that they have begun stays, and the new one goes beside it."
        ),
    };
    eprintln!("{done}");
    Ok(())
}

/// A file without what Jupyter changes in a notebook that is merely run and saved.
fn gist(content: &[u8], language: Language) -> Result<Vec<Value>, &[u8]> {
    let Notebook(notebook) = Notebook::parse(content, language).map_err(|_| content)?;
    let cell = |cell: &Value| {
        let tags = ipynb::list(&cell["metadata"]["tags"]).collect_vec();
        json!([cell["cell_type"], ipynb::text(&cell["source"]), cell["attachments"], tags])
    };
    Ok(ipynb::list(&notebook["cells"]).map(cell).collect())
}

/// The kit's files, with the teacher's among them and in their place.
fn current(home: &Path, language: Language) -> Result<BTreeMap<String, Vec<u8>>, Failure> {
    let folders = ["kit", FOLDER].map(|part| handout::files(&home.join(part), language));
    folders.into_iter().flatten_ok().collect()
}

/// Give a student the hub's lessons, and print what to open (run by the hub, as the student)
#[derive(clap::Args)]
pub struct HandOut {
    home: PathBuf,
    dir: PathBuf,
}

impl HandOut {
    /// Runs the hidden command `river hand-out`.
    pub fn run(self, language: Language) -> Result<ExitCode, Failure> {
        let files = current(&self.home, language)?;
        let disk = cannot_write(&self.dir, language);
        let mut ledger = Ledger::open(&self.dir, kit::RECORD).map_err(&disk)?;
        let is_first_visit = ledger.names().next().is_none();
        let mut news = Vec::new();
        for (name, content) in &files {
            let has_one = ledger.found(name).is_some();
            match self.deliver(&mut ledger, name, content, language) {
                Ok(Some(path)) if !is_first_visit && (path != *name || !has_one) => {
                    news.push(json!({ "path": path, "beside": (path != *name).then_some(name) }));
                }
                Ok(_) => {}
                // A file in the place of one folder is no reason to hold back the others.
                Err(error) => _ = cannot_write(&self.dir.join(name), language)(error).report(),
            }
        }
        ledger.save().map_err(&disk)?;

        let is_notebook = |name: &&str| name.ends_with(".ipynb");
        let saved =
            |name: &&str| fs::metadata(self.dir.join(name)).and_then(|it| it.modified()).ok();
        let begun = ledger.names().filter(is_notebook).filter(|name| ledger.is_users(name));
        let usual = format!("notebooks/{}/", language.code());
        let notebooks = files.keys().map(String::as_str).filter(is_notebook);
        let first = notebooks.min_by_key(|name| !name.starts_with(&usual));
        println!("{}", json!({ "lesson": begun.max_by_key(saved).or(first), "news": news }));
        Ok(ExitCode::SUCCESS)
    }

    /// Writes `content` under the first of its names that holds none of the student's work, and
    /// gives that name, unless they have had this version before.
    fn deliver(
        &self,
        ledger: &mut Ledger,
        name: &str,
        content: &[u8],
        language: Language,
    ) -> io::Result<Option<String>> {
        let new = digest(content);
        let has_had_it = ledger.written(name) == Some(&new);
        // A lesson that was deleted, so as to begin it afresh, comes back.
        if has_had_it && ledger.found(name).is_some() {
            return Ok(None);
        }
        let is_taken = |path: &String| {
            ledger.found(path).is_some_and(|found| found != new)
                && (ledger.is_users(path) || self.was_opened(path))
        };
        let copies = (1..).map(|number| beside(name, number, language));
        let path = [name.to_owned()].into_iter().chain(copies).find(|path| !is_taken(path));
        let path = path.expect("the numbers do not run out");
        kit::write(&self.dir.join(&path), content)?;
        ledger.enter(&path, content, None);
        ledger.enter(name, content, None);
        Ok((!has_had_it).then_some(path))
    }

    /// Whether a browser may hold changes to a file. JupyterLab makes a checkpoint of all it opens.
    fn was_opened(&self, name: &str) -> bool {
        let (stem, ending) = split(name.rsplit('/').next().unwrap_or(name));
        let checkpoints = self.dir.join(name).with_file_name(".ipynb_checkpoints");
        checkpoints.join(format!("{stem}-checkpoint{ending}")).exists()
    }
}

/// The name of a file's new version: `01-model (new).ipynb`, then `01-model (new 2).ipynb`.
fn beside(name: &str, number: u32, language: Language) -> String {
    let (stem, ending) = split(name);
    let number = if number == 1 { String::new() } else { format!(" {number}") };
    say!(language, "{stem}（新版{number}）{ending}", "{stem} (new{number}){ending}")
}

/// A file's name before its ending, and the ending with its dot.
fn split(name: &str) -> (&str, &str) {
    name.split_at(name.len() - Path::new(name).extension().map_or(0, |ending| ending.len() + 1))
}

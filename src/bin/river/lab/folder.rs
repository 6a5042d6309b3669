//! The folder in which a student works.

use std::{
    fs,
    path::{Path, PathBuf},
};

use river_crossing::Language;

use crate::{
    failure::{Failure, refuse_file},
    kit::{self, Unpacked},
};

/// Its name, unless the student gives another.
pub const USUAL: &str = "river-lessons";

/// The folder that was asked for or, if that holds a person's own files, one inside it.
pub fn choose(wanted: &Path, language: Language) -> Result<PathBuf, Failure> {
    refuse_file(wanted, language)?;
    let name = wanted.display();
    if kit::holds_another_package(wanted) {
        return Err(Failure::Input(say!(
            language,
            "{name} 里已有另一个 Rust 项目，请为课程另选一个文件夹",
            "{name} holds another Rust project; choose a folder of its own for the lessons"
        )));
    }
    let files = kit::files();
    let is_foreign = |entry: fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_the_kits = files.iter().any(|(path, _)| Path::new(path).starts_with(&name));
        !is_the_kits && !name.starts_with('.') && name != "desktop.ini"
    };
    let is_a_kit = ["Cargo.toml", kit::RECORD].iter().any(|mark| wanted.join(mark).exists());
    if is_a_kit || !fs::read_dir(wanted).into_iter().flatten().flatten().any(is_foreign) {
        return Ok(wanted.to_owned());
    }
    let notice = say!(
        language,
        "{name} 里有别的文件，所以各课放在其中的 {USUAL} 文件夹里。",
        "{name} holds other files, so the lessons go in {USUAL} inside it."
    );
    eprintln!("{notice}");
    choose(&wanted.join(USUAL), language)
}

/// The lesson in `dir` that the student saved last, in the language `only` if that is given.
pub fn last_lesson(dir: &Path, unpacked: &Unpacked, only: Option<Language>) -> Option<String> {
    let start = format!("notebooks/{}", only.map_or("", Language::code));
    let changed = unpacked.kept.iter().chain(&unpacked.outdated);
    let lessons = changed.filter(|name| name.starts_with(&start) && name.ends_with(".ipynb"));
    lessons.max_by_key(|name| fs::metadata(dir.join(name)).and_then(|m| m.modified()).ok()).cloned()
}

/// Says which files were refreshed and which were kept.
pub fn report_unpacked(report: Unpacked, language: Language) {
    let refreshed = say!(language, "已更新：", "Refreshed:");
    let kept = say!(language, "你改动过，原样保留：", "Kept, since you changed them:");
    let outdated = say!(
        language,
        "你改动过，原样保留，但已有新版（给文件改个名，再运行一次即可得到新版）：",
        "Kept, since you changed them, but there is a newer version (to get it, rename yours and run again):"
    );
    let is_held = report.outdated.iter().any(|name| kit::is_library(name));
    for (heading, names) in
        [(refreshed, report.refreshed), (kept, report.kept), (outdated, report.outdated)]
    {
        if !names.is_empty() {
            eprintln!("{heading}\n  {}", names.join("\n  "));
        }
    }
    if is_held {
        let held = say!(
            language,
            "在那之前，其余文件也暂不升级。",
            "Until then, the rest of the upgrade waits too."
        );
        eprintln!("{held}");
    }
}

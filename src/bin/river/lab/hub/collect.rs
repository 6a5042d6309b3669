//! `river hub --collect`: a copy of every student's work.

use std::{
    fs::{self, DirBuilder, File},
    io::{self, Read},
    os::unix::fs::{DirBuilderExt, OpenOptionsExt},
    path::{self, Path},
    process::{Command, ExitCode},
};

use itertools::Itertools;
use nix::{fcntl::OFlag, unistd::User};
use river_crossing::Language;
use walkdir::{DirEntry, WalkDir};

use super::identity::{self, as_user};
use crate::{
    failure::{Failure, cannot_write, printable, refuse_file},
    lab::{folder, process},
};

/// As much as `river mark` reads of one file.
const MOST_MEGABYTES: u64 = 64;

/// Copies each student's folder to `to`, and prints where. It fails if any work was left behind.
pub fn run(to: &Path, language: Language) -> Result<ExitCode, Failure> {
    refuse_file(to, language)?;
    let (name, disk) = (to.display(), cannot_write(to, language));
    if fs::read_dir(to).is_ok_and(|mut entries| entries.next().is_some()) {
        return Err(Failure::Input(say!(
            language,
            "{name} 里已经有东西了，请换一个新的文件夹",
            "{name} is not empty; name a new folder"
        )));
    }
    let students = students()?;
    if students.is_empty() {
        return Err(Failure::Input(say!(
            language,
            "还没有学生登录过，没有可收的作业",
            "no student has logged in yet, so there is nothing to collect"
        )));
    }
    let root = path::absolute(to).map_err(&disk)?;
    let teacher = identity::recipient(&root.join("work"));
    let mut private = DirBuilder::new();
    private.recursive(true).mode(0o700);

    let mut is_whole = true;
    for student in &students {
        let (from, to) = (student.dir.join(folder::USUAL), root.join(&student.name));
        as_user(teacher.as_ref(), || private.create(&to)).map_err(&disk)?;
        for entry in as_user(Some(student), || Ok(entries(&from))).map_err(&disk)? {
            let path = entry.as_ref().map_or_else(|it| it.path().unwrap_or(&from), DirEntry::path);
            let (path, shown) = (path.to_owned(), printable(&path.to_string_lossy()));
            if entry.as_ref().is_ok_and(|entry| !entry.file_type().is_file()) {
                let notice = say!(
                    language,
                    "{shown} 不是普通文件，没有收",
                    "Left out {shown}, which is a link or a special file"
                );
                eprintln!("{notice}");
                continue;
            }
            match entry.map_err(io::Error::from).and_then(|_| read(student, &path, language)) {
                Ok((content, saved)) => {
                    let copy = to.join(path.strip_prefix(&from).unwrap_or(&path));
                    let write = || {
                        private.create(copy.parent().unwrap_or(&to))?;
                        fs::write(&copy, content)?;
                        File::open(&copy)?.set_modified(saved.modified()?)
                    };
                    as_user(teacher.as_ref(), write).map_err(cannot_write(&copy, language))?;
                }
                Err(error) => {
                    is_whole = false;
                    let cause = say!(
                        language,
                        "没能收到 {shown}：{error}",
                        "could not collect {shown}: {error}"
                    );
                    eprintln!("river: {cause}");
                }
            }
        }
        println!("{}", Path::new(&name.to_string()).join(&student.name).display());
    }
    let count = students.len();
    eprintln!("{}", say!(language, "已收 {count} 位学生的作业。", "Students collected: {count}."));
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The accounts with lessons from a hub, which leaves out those that only `river lab` has served.
fn students() -> Result<Vec<User>, Failure> {
    let table = process::answer(Command::new("getent").arg("passwd")).map_err(Failure::Outside)?;
    let names = table.lines().filter_map(|line| line.split(':').next()).sorted().dedup();
    let is_student = |user: &User| {
        let lessons = user.dir.join(folder::USUAL);
        let has_library = lessons.join("src").symlink_metadata().is_ok_and(|src| src.is_dir());
        let has_logged_in = user.dir.join(".river-crossing").exists();
        !user.uid.is_root() && lessons.symlink_metadata().is_ok() && (has_logged_in || !has_library)
    };
    Ok(names.filter_map(|name| User::from_name(name).ok()?).filter(is_student).collect())
}

/// All in a student's folder but folders, hidden files and the hub's links to the library.
fn entries(from: &Path) -> Vec<Result<DirEntry, walkdir::Error>> {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_library = entry.path_is_symlink() && ["Cargo.toml", "src"].contains(&&*name);
        !name.starts_with('.') && !is_library
    };
    let walk = WalkDir::new(from).follow_root_links(false).sort_by_file_name().into_iter();
    walk.filter_entry(is_wanted).filter_ok(|entry| !entry.file_type().is_dir()).collect()
}

fn read(student: &User, path: &Path, language: Language) -> io::Result<(Vec<u8>, fs::Metadata)> {
    // It may have become a link or a pipe since it was listed.
    let flags = (OFlag::O_NOFOLLOW | OFlag::O_NONBLOCK).bits();
    let file =
        as_user(Some(student), || File::options().read(true).custom_flags(flags).open(path))?;
    let (mut content, most) = (Vec::new(), MOST_MEGABYTES << 20);
    if (&file).take(most + 1).read_to_end(&mut content)? as u64 > most {
        let cause = say!(language, "超过了 {MOST_MEGABYTES} MB", "it is over {MOST_MEGABYTES} MB");
        return Err(io::Error::other(cause));
    }
    Ok((content, file.metadata()?))
}

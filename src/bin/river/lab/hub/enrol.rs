//! `river hub --enrol`: an account for each student on a class list.

use std::{
    fs::File,
    io::{self, Read, Write},
    os::unix::fs::OpenOptionsExt,
    path::{self, Path},
    process::{Command, ExitCode, Stdio},
};

use nix::unistd::User;
use river_crossing::Language;

use super::identity;
use crate::{
    failure::{Failure, cannot_write},
    lab::process,
    mark::roster,
};

const GROUP: &str = "students";
/// Thirty-two signs, none of which can be taken for another.
const SIGNS: &[u8] = b"abcdefghijkmnpqrstuvwxyz23456789";

/// Makes the accounts that are not there yet, and adds their passwords to a file beside the list.
pub fn run(list: &Path, language: Language) -> Result<ExitCode, Failure> {
    let (people, unnumbered) = roster::read(list, language)?;
    let is_fit = |number: &str| pattern!(r"^[A-Za-z0-9_-]{1,31}$").is_match(number);
    if let Some(number) = people.iter().map(|it| &it.number).find(|number| !is_fit(number)) {
        return Err(Failure::Input(say!(
            language,
            "名单里的学号“{number}”不能用作账号名：只能有字母、数字、- 和 _，最多 31 个。请改正或删掉这一行。",
            "the number \"{number}\" cannot be part of an account's name, which takes up to 31 letters, digits, - and _. Correct or delete that row of the list."
        )));
    }
    for name in unnumbered {
        eprintln!(
            "{}",
            say!(language, "{name} 没有学号，已跳过", "Skipped {name}, who has no number")
        );
    }

    let path = path::absolute(list.with_file_name("passwords.txt")).unwrap_or_default();
    let open = || File::options().append(true).create(true).mode(0o600).open(&path);
    let disk = cannot_write(&path, language);
    let mut passwords =
        identity::as_user(identity::recipient(&path).as_ref(), open).map_err(&disk)?;
    process::answer(Command::new("groupadd").args(["--force", GROUP])).map_err(Failure::Outside)?;
    let mut made = 0;
    for person in &people {
        let account = format!("s{}", person.number);
        if matches!(User::from_name(&account), Ok(None)) {
            let password = password().map_err(&disk)?;
            // First, so that no account has a password that nobody knows.
            writeln!(passwords, "{account}\t{password}\t{}", person.name).map_err(&disk)?;
            let failed = |cause| Failure::Outside(format!("{account}: {cause}"));
            make(&account, &password).map_err(failed)?;
            println!("{account}");
            made += 1;
        }
    }
    let (had, path) = (people.len() - made, path.display());
    let done = say!(
        language,
        "新建账号：{made}；已有账号：{had}。密码在 {path}。",
        "New accounts: {made}. There already: {had}. The passwords are in {path}."
    );
    eprintln!("{done}");
    Ok(ExitCode::SUCCESS)
}

fn password() -> io::Result<String> {
    let mut bytes = [0; 10];
    File::open("/dev/urandom")?.read_exact(&mut bytes)?;
    Ok(bytes.iter().map(|&byte| char::from(SIGNS[usize::from(byte) % SIGNS.len()])).collect())
}

fn make(account: &str, password: &str) -> Result<(), String> {
    let options = ["--create-home", "--groups", GROUP, "--shell", "/usr/sbin/nologin"];
    process::answer(Command::new("useradd").args(options).arg(account))?;
    let set = || {
        let mut chpasswd = Command::new("chpasswd").stdin(Stdio::piped()).spawn()?;
        chpasswd
            .stdin
            .take()
            .map(|mut input| writeln!(input, "{account}:{password}"))
            .transpose()?;
        chpasswd.wait()
    };
    match set() {
        Ok(status) if status.success() => Ok(()),
        Ok(status) => Err(format!("chpasswd: {status}")),
        Err(error) => Err(format!("chpasswd: {error}")),
    }
}

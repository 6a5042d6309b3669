//! Lets root act with another account's rights, so that no link can lead it where they cannot go.

use std::{fs, io, os::unix::fs::MetadataExt, path::Path};

use nix::unistd::{Gid, Uid, User, setegid, seteuid, setgroups};

use crate::lab::process;

/// Does `work` as `user`, or as root if there is none.
pub fn as_user<T>(user: Option<&User>, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    let Some(user) = user else { return work() };
    setgroups(&[])?;
    let outcome = setegid(user.gid).and_then(|()| seteuid(user.uid)).map(|()| work());
    seteuid(Uid::from_raw(0)).and_then(|()| setegid(Gid::from_raw(0)))?;
    outcome?
}

/// Who should have what is made at the absolute `path`: the owner of the folder that it goes in,
/// or else the caller of sudo, if that folder is open to all.
pub fn recipient(path: &Path) -> Option<User> {
    let folder = path.ancestors().skip(1).find_map(|folder| fs::metadata(folder).ok())?;
    match folder.uid() {
        0 => process::sudo_caller().filter(|_| folder.mode() & 0o002 != 0),
        owner => User::from_uid(Uid::from_raw(owner)).ok()?,
    }
}

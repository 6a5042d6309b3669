//! Taking the kernel ready-made, from files and from a server on loopback.

use std::{
    env, fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::{Path, PathBuf},
    process::Command,
    thread,
    time::Duration,
};

use tempfile::TempDir;

use crate::common::{home, lab_python, printed, river, succeed};

const FOLDER: &str = "evcxr_jupyter-v0.22.0-x86_64-unknown-linux-gnu";

fn has_kernel(dir: &Path) -> bool {
    dir.join("evcxr_jupyter").exists()
}

/// Writes a tar.gz or a zip of one file under any name.
fn pack(archive: &Path, file: &Path, name: &str) -> Vec<u8> {
    let script = "import sys, tarfile, zipfile
to, file, name = sys.argv[1:]
if to.endswith('zip'):
    with zipfile.ZipFile(to, 'w') as archive: archive.write(file, name)
else:
    with tarfile.open(to, 'w:gz', compresslevel=1) as archive: archive.add(file, name)";
    succeed(lab_python().args(["-c", script]).args([archive, file]).arg(name));
    fs::read(archive).unwrap()
}

/// Answers one request with `status` and `body`, resting for `pause` after each kilobyte.
fn serve(status: &'static str, body: Vec<u8>, pause: Duration) -> PathBuf {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/{FOLDER}.tar.gz", listener.local_addr().unwrap());
    thread::spawn(move || {
        let (mut stream, _) = listener.accept()?;
        BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
        write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len())?;
        body.chunks(1000)
            .try_for_each(|chunk| stream.write_all(chunk).map(|()| thread::sleep(pause)))
    });
    address.into()
}

/// A student's machine with an empty home, and no kernel on `PATH`.
struct Machine(TempDir);

impl Machine {
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn lab(&self, kernel: impl AsRef<Path>) -> Command {
        let path = env::var_os("PATH").unwrap();
        let path = env::join_paths(env::split_paths(&path).filter(|dir| !has_kernel(dir))).unwrap();
        let mut command = river();
        command.args(["lab", "--prepare"]).current_dir(&self.0).env("PATH", path);
        command.env("RIVER_HOME", "home").env("RIVER_KERNEL", kernel.as_ref());
        command.env("NO_PROXY", "127.0.0.1");
        command
    }

    #[track_caller]
    fn refuses(&self, kernel: impl AsRef<Path>, cause: &str) {
        let output = self.lab(kernel).output().unwrap();
        let message = printed(&output);
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.contains(cause) && message.contains("RIVER_KERNEL"), "{message}");
        assert!(!message.contains("Building") && !message.contains("Traceback"), "{message}");
        assert!(!self.path("home/kernel").exists());
    }
}

/// One test, since each new home waits for JupyterLab.
#[test]
fn a_bad_archive_is_refused_with_its_cause_and_a_good_one_is_used_from_then_on() {
    let path = env::var_os("PATH").unwrap();
    let mut dirs = env::split_paths(&path).chain([home().join("kernel/bin")]);
    let real = dirs.find(|dir| has_kernel(dir)).unwrap().join("evcxr_jupyter");
    let machine = Machine(TempDir::new().unwrap());
    let name = format!("{FOLDER}/evcxr_jupyter");
    let good = pack(&machine.path("good.tar.gz"), &real, &name);

    machine.refuses("no such.zip", "no such.zip is not a file");
    assert!(!machine.path("home/python").exists(), "a wrong path waited for JupyterLab");
    let at_once = Duration::ZERO;
    machine.refuses(serve("404 Not Found", Vec::new(), at_once), "404");
    machine.refuses(serve("200 OK", "<h1>Log in to Wi-Fi</h1>".into(), at_once), "not a whole zip");
    machine.refuses(serve("200 OK", good[..good.len() / 2].into(), at_once), "not a whole zip");
    machine.refuses(serve("200 OK", good.clone(), Duration::from_secs(1)), "stalled");

    let broken = machine.path("broken");
    fs::write(&broken, "#!/bin/sh\necho version GLIBC_2.99 not found >&2; exit 1").unwrap();
    pack(&machine.path("other.zip"), &broken, "README");
    machine.refuses("other.zip", "holds no evcxr_jupyter");
    pack(&machine.path("broken.zip"), &broken, &name);
    machine.refuses("broken.zip", "GLIBC_2.99");
    pack(&machine.path("climbs.tar.gz"), &broken, "../../../evcxr_jupyter");
    machine.refuses("climbs.tar.gz", "GLIBC_2.99");
    assert!(!has_kernel(machine.0.path()));

    // With a standard library that has no types in it, the trial must notice and go on.
    fs::create_dir_all(machine.path("no source/core")).unwrap();
    let outline = fs::read_dir(machine.path("home")).unwrap().flatten().map(|entry| entry.path());
    for folder in outline.filter(|path| path.to_string_lossy().contains("/std-")) {
        fs::remove_dir_all(folder).unwrap();
    }
    let mut lab = machine.lab(serve("200 OK", good, at_once));
    let report = succeed(lab.env("RUST_SRC_PATH", machine.path("no source")));
    assert!(report.contains("may need its type written out"), "{report}");
    assert!(report.contains("✓ Compiling the lessons' library"), "{report}");
    assert!(!succeed(&mut machine.lab("broken.zip")).contains("kernel"));
}

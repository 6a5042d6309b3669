//! Finds other programs and runs them, so that none outlives the command.

use std::{
    env,
    io::{self, BufRead, BufReader, Read},
    path::PathBuf,
    process::{self, Child, Command, ExitStatus, Stdio},
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread,
    time::{Duration, Instant},
};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// A longer line is handed on in parts, so that output without a line's end takes no more memory.
const LONGEST_LINE: u64 = 1 << 20;
const POLL: Duration = Duration::from_millis(50);
/// The shell's status for a command that Ctrl+C ended.
const INTERRUPTED_STATUS: i32 = 130;

/// From now on, Ctrl+C, SIGTERM and a closed terminal end every running [`Job`] first.
pub fn catch_signals() {
    // This fails only if it has been done before.
    let _ = ctrlc::set_handler(|| {
        INTERRUPTED.store(true, SeqCst);
        if RUNNING.load(SeqCst) == 0 {
            process::exit(INTERRUPTED_STATUS);
        }
    });
}

/// Whether the user has asked the command to stop.
pub fn interrupted() -> bool {
    INTERRUPTED.load(SeqCst)
}

/// What a quick command prints if it succeeds, or else its complaint.
pub fn answer(command: &mut Command) -> Result<String, String> {
    let result = command.stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
    let text = |bytes| String::from_utf8_lossy(bytes).trim().to_owned();
    if result.status.success() { Ok(text(&result.stdout)) } else { Err(text(&result.stderr)) }
}

/// What a quick command prints, if it is there and succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    answer(command).ok()
}

/// Every program of this name on `PATH`, in its order.
pub fn on_path(name: &str) -> impl Iterator<Item = PathBuf> + use<> {
    let name = format!("{name}{}", env::consts::EXE_SUFFIX);
    let dirs: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let programs = dirs.into_iter().map(move |dir| dir.join(&name));
    programs.filter(|program| program.is_absolute() && program.is_file())
}

/// The account that started this command through sudo.
#[cfg(unix)]
pub fn sudo_caller() -> Option<nix::unistd::User> {
    nix::unistd::User::from_name(&env::var("SUDO_USER").ok()?).ok()?
}

/// A running command and all that it starts. Dropping it ends them.
pub struct Job {
    child: Child,
    lines: Receiver<String>,
    grace: Duration,
}

impl Job {
    /// Starts `command`. To stop it, its standard input is closed; after `grace`, it is killed.
    pub fn start(command: &mut Command, grace: Duration) -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        command.stdin(Stdio::piped()).stdout(writer.try_clone()?).stderr(writer);
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);

        RUNNING.fetch_add(1, SeqCst);
        let child = command.spawn().inspect_err(|_| {
            RUNNING.fetch_sub(1, SeqCst);
        })?;
        // The pipe would never end while `command` held its writing side.
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            let (mut reader, mut line) = (BufReader::new(reader), Vec::new());
            while let Ok(1..) = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                let _ = sender.send(String::from_utf8_lossy(&line).trim_end().to_owned());
                line.clear();
            }
        });
        Ok(Self { child, lines, grace })
    }

    /// Hands each line of output to `on_line` until the command ends, or gives `None` as soon as
    /// the user interrupts.
    pub fn wait(&mut self, on_line: impl FnMut(String)) -> io::Result<Option<ExitStatus>> {
        self.wait_unless(|| false, on_line)
    }

    /// Like [`Job::wait`], and also gives `None` as soon as it should `give_up`.
    pub fn wait_unless(
        &mut self,
        give_up: impl Fn() -> bool,
        mut on_line: impl FnMut(String),
    ) -> io::Result<Option<ExitStatus>> {
        while !interrupted() && !give_up() {
            match self.lines.recv_timeout(POLL) {
                Ok(line) => on_line(line),
                Err(silence) => {
                    if let Some(status) = self.child.try_wait()? {
                        // Its last words may still be on their way through the pipe.
                        while let (false, Ok(line)) =
                            (give_up(), self.lines.recv_timeout(10 * POLL))
                        {
                            on_line(line);
                        }
                        return Ok(Some(status));
                    } else if silence == RecvTimeoutError::Disconnected {
                        thread::sleep(POLL / 10);
                    }
                }
            }
        }
        Ok(None)
    }

    /// Ends the command, and all that it started even if it has itself ended.
    pub fn end_all(self) {
        kill_tree(self.child.id());
    }

    fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        drop(self.child.stdin.take());
        let deadline = Instant::now() + self.grace;
        while self.is_running() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        if self.is_running() {
            kill_tree(self.child.id());
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
        RUNNING.fetch_sub(1, SeqCst);
    }
}

#[cfg(unix)]
fn kill_tree(leader: u32) {
    use nix::{sys::signal, unistd::Pid};
    let _ = signal::killpg(Pid::from_raw(leader.cast_signed()), signal::SIGKILL);
}

#[cfg(not(unix))]
fn kill_tree(leader: u32) {
    output(Command::new("taskkill").args(["/T", "/F", "/PID", &leader.to_string()]));
}

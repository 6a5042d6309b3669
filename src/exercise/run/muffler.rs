//! Keeps what a student's code prints during a check from flooding the notebook.
//!
//! The kernel forwards lines far more slowly than a loop prints them, and queues the rest. But it
//! only collects the lines inside a block of content, and forgets them when another block of the
//! same type follows. So a check runs inside such a block. Standard error has no blocks. The relay
//! is told to drop it, and without a relay code that seems stuck is held up there instead.

use std::io::{self, Write};
use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::view::kernel::{self, Signal};

const BEGIN: &str = "EVCXR_BEGIN_CONTENT text/plain\n";
/// It first ends any line that a `print!` has left open.
const END: &str = "\nEVCXR_END_CONTENT\n";
const TICK: Duration = Duration::from_millis(5);
/// Code that seems stuck is muffled after so many ticks, even if it was to be heard.
const TICKS_HEARD: u32 = 20;
/// It is held up on standard error, but for one gap at this tick. Each gap lets thousands of lines by.
const TICK_OF_GAP: u32 = 40;
const GAP: Duration = Duration::from_millis(1);
/// Time for the kernel to pass a few lines on.
const DELIVERY: Duration = Duration::from_millis(50);
/// Jupyter drops all output for three seconds after a burst, and by the time of a report most of
/// them have passed.
const RATE_LIMIT: Duration = Duration::from_millis(700);

pub(super) struct Muffler {
    pub is_relayed: bool,
    /// Whether a block is open. It changes only under the lock on standard output.
    on: AtomicBool,
}

/// Output is muffled for as long as this lives.
pub(super) struct Muffled {
    muffler: Arc<Muffler>,
    /// What the attendant says as it leaves.
    parting: Sender<String>,
    attendant: Option<JoinHandle<()>>,
}

/// Output is heard for as long as this lives.
pub(super) struct Lifted<'a>(&'a Muffler);

impl Muffler {
    /// `progress` gives a number that changes unless the student's code is stuck, or `None` while
    /// that code is not running.
    pub fn start(progress: impl Fn() -> Option<u64> + Send + 'static) -> Muffled {
        let muffler = Arc::new(Self { is_relayed: kernel::cells().is_some(), on: false.into() });
        let (parting, parted) = mpsc::channel::<String>();
        muffler.set(true);
        let own = muffler.clone();
        let attendant = thread::spawn(move || own.attend(progress, &parted));
        Muffled { muffler, parting, attendant: Some(attendant) }
    }

    /// Keeps watch until it is given its parting words, and then prints them.
    fn attend(&self, progress: impl Fn() -> Option<u64>, parted: &Receiver<String>) {
        let (mut before, mut ticks_stuck, mut held) = (None, 0, None);
        let words = loop {
            let now = progress();
            ticks_stuck = if now.is_some() && now == before { ticks_stuck + 1 } else { 0 };
            before = now;
            // Code that only seemed stuck needs a gap to get going again.
            if (ticks_stuck == 0 || ticks_stuck == TICK_OF_GAP) && held.take().is_some() {
                thread::sleep(GAP);
            }
            if ticks_stuck > 0 && !self.is_relayed {
                held.get_or_insert_with(|| io::stderr().lock());
            }
            self.renew(ticks_stuck > TICKS_HEARD && !self.is_relayed);
            match parted.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) => {}
                words => break words.unwrap_or_default(),
            }
        };
        let mut out = io::stdout().lock();
        self.set(false);
        if !words.is_empty() {
            _ = writeln!(out, "{words}");
            // The stuck code must not print another line before the process ends.
            mem::forget((out, held));
        }
    }

    pub fn is_on(&self) -> bool {
        self.on.load(Relaxed)
    }

    pub fn lift(&self) -> Lifted<'_> {
        self.set(false);
        Lifted(self)
    }

    /// From now on this thread alone can print, and the relay shows its first few lines.
    pub fn lift_for_good(&self) {
        mem::forget((io::stdout().lock(), io::stderr().lock()));
        self.set(false);
        println!("{}", Signal::Sample);
        eprintln!("{}", Signal::Sample);
    }

    /// Has the kernel forget what it has collected, which bounds its memory.
    fn renew(&self, even_if_lifted: bool) {
        let _out = io::stdout().lock();
        if even_if_lifted || self.is_on() {
            self.set(true);
        }
    }

    fn set(&self, on: bool) {
        let mut out = io::stdout().lock();
        let was_on = self.on.swap(on, Relaxed);
        if self.is_relayed && on != was_on && may_be_held_up() {
            eprintln!("{}", if on { Signal::Hush } else { Signal::Hear });
        }
        _ = match (was_on, on) {
            (false, false) => Ok(()),
            (false, true) => write!(out, "{BEGIN}"),
            (true, true) => write!(out, "{END}{BEGIN}"),
            (true, false) => write!(out, "{END}{BEGIN}{END}"),
        };
    }
}

impl Drop for Lifted<'_> {
    fn drop(&mut self) {
        // The kernel drops the text of a line that is still open when a block begins.
        if source_has("print!") {
            println!();
        }
        self.0.set(true);
    }
}

impl Muffled {
    pub fn muffler(&self) -> Arc<Muffler> {
        self.muffler.clone()
    }

    /// Prints `words`, after which nothing more can be printed.
    pub fn last_words(mut self, words: String) {
        if may_be_held_up() {
            thread::sleep(RATE_LIMIT);
        }
        _ = self.parting.send(words.clone());
        let attendant = self.attendant.take();
        let has_spoken = |_| {
            thread::sleep(DELIVERY);
            attendant.as_ref().is_none_or(JoinHandle::is_finished)
        };
        // The stuck code may keep standard output locked.
        if !(0..10).any(has_spoken) {
            eprintln!("{words}");
            thread::sleep(DELIVERY);
        }
    }
}

impl Drop for Muffled {
    fn drop(&mut self) {
        if let Some(attendant) = self.attendant.take() {
            _ = self.parting.send(String::new());
            _ = attendant.join();
        }
    }
}

/// Whether the student's code writes to standard error, and so may be stuck only because it is held.
pub(super) fn may_be_held_up() -> bool {
    source_has("eprint") || source_has("dbg!")
}

/// Whether the student's code prints at all.
pub(super) fn may_print() -> bool {
    source_has("print") || source_has("dbg!")
}

/// Whether `piece` stands in the student's functions, which come before the kernel's own code.
fn source_has(piece: &str) -> bool {
    let theirs = |code: &str| code.find("EvcxrUserCodeError").unwrap_or(code.len());
    kernel::source().is_some_and(|code| code[..theirs(&code)].contains(piece))
}

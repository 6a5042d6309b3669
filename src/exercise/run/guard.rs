//! Runs a check on a thread of its own, and gives a result whatever the student's code does there.
//!
//! Each call of that code, and each call that it makes to a log, is a *checkpoint*, at which the
//! code can be unwound. Code that is stuck between two cannot, so the check is run once more, and
//! stopped at the last checkpoint that the first run reached. That gives the report, with its input
//! and its line. In a kernel the process then ends, and takes the stuck thread with it.
//! Under the relay a third run first goes on from there for a moment, to show what it prints.

use std::cell::{Cell, OnceCell};
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, Once, OnceLock};
use std::time::{Duration, Instant};
use std::{fs, io, iter, process, thread};

use super::lines::Spot;
use super::muffler::{Muffler, may_be_held_up, may_print};
use super::stop::Stop;
use crate::Language;
use crate::view::{Show, kernel};

const THREAD: &str = "river-crossing exercise";
/// The stack that a search may fill before its log stops it.
pub(super) const STACK_BUDGET: usize = 16 << 20;
/// Only the pages in use count as memory.
const STACK: usize = 4 * STACK_BUDGET;
/// The memory that a check may take in a kernel on Linux. There its stack is four times this, so
/// that an endless recursion is seen before it overflows.
const MEMORY: usize = 128 << 20;
/// The time for one call of the student's code, and for all of them.
const CALL: Duration = Duration::from_secs(3);
const CHECK: Duration = Duration::from_secs(60);
/// How long to wait for what should come at once.
const MOMENT: Duration = Duration::from_millis(150);
const GLANCE: Duration = Duration::from_millis(4);
/// The third run has so long to come to the stuck place, and so long there, unless the relay has
/// its sample sooner and ends the process.
const GLANCES_TO_ARRIVE: usize = 750;
const GLANCES_OVERHEARD: usize = 100;

/// What a check's thread shares with those that watch it.
#[derive(Default)]
struct Progress {
    checkpoints: AtomicU64,
    /// When the call that is under way began.
    call: Mutex<Option<Instant>>,
    /// From this checkpoint on, the student's code is stopped, and why.
    doom: OnceLock<(u64, Stop)>,
    muffler: OnceLock<Arc<Muffler>>,
    /// At this checkpoint the code begins to be heard, and nothing else is.
    overheard: Option<u64>,
    /// Whether each step of the code gives it the time of a call anew.
    is_renewed: bool,
}

impl Progress {
    fn call_time(&self) -> Option<Duration> {
        self.call.lock().ok()?.map(|began| began.elapsed())
    }

    fn set_call(&self, began: Option<Instant>) {
        *self.call.lock().expect("nothing panics under this lock") = began;
    }
}

thread_local! {
    static PROGRESS: OnceCell<Arc<Progress>> = const { OnceCell::new() };
    /// The checkpoints left to a call that runs [`aloud`].
    static ALLOWANCE: Cell<u64> = const { Cell::new(u64::MAX) };
    static PANIC: Cell<Option<Spot>> = const { Cell::new(None) };
}

fn with_progress<T>(action: impl FnOnce(&Progress) -> T) -> Option<T> {
    PROGRESS.with(|progress| progress.get().map(|progress| action(progress)))
}

/// Runs `work`, which calls the student's code through [`catch`]. If that code is stuck and a
/// second run does not come to the same place, the result is `stuck`'s.
pub fn apart<T: Show + Send + 'static>(
    language: Language,
    work: impl Fn() -> T + Send + Sync + 'static,
    stuck: impl FnOnce(Stop) -> T,
) -> T {
    let (work, progress) = (Arc::new(work), Arc::<Progress>::default());
    let muffled = kernel::is_running().then(|| {
        let seen = progress.clone();
        Muffler::start(move || seen.call_time().map(|_| seen.checkpoints.load(Relaxed)))
    });
    if let Some(muffled) = &muffled {
        progress.muffler.get_or_init(|| muffled.muffler());
    }
    let began = Instant::now();
    let stop = match first_run(&progress, |stack| spawn(&work, &progress, stack)) {
        Ok(value) => return value,
        Err(stop) => stop,
    };

    let is_relayed = muffled.as_ref().is_some_and(|it| it.muffler().is_relayed);
    // A run that has standard error to itself is not slowed by what the stuck one prints there.
    let work = Arc::new(move || {
        let _own = is_relayed.then(|| io::stderr().lock());
        work()
    });
    // The calls before the stuck one may have been slow too, and are made again.
    let patience = CALL + 2 * began.elapsed().saturating_sub(CALL);
    let last_checkpoint = progress.checkpoints.load(Relaxed);
    let again =
        Arc::new(Progress { doom: (last_checkpoint, stop.clone()).into(), ..Progress::default() });
    let value =
        spawn(&work, &again, STACK).ok().and_then(|result| result.recv_timeout(patience).ok());
    let value = value.filter(|_| again.checkpoints.load(Relaxed) >= last_checkpoint);
    let can_be_overheard = value.is_some() && stop != Stop::Waiting;
    let value = value.unwrap_or_else(|| stuck(stop));
    let Some(muffled) = muffled else { return value };
    if !is_relayed {
        muffled.last_words(format!("{value}{}", farewell(language)));
        process::exit(1);
    }
    kernel::leave_last_words(&value);
    let muffler = muffled.muffler().into();
    let third =
        Arc::new(Progress { overheard: Some(last_checkpoint), muffler, ..Progress::default() });
    if can_be_overheard && may_print() && spawn(&work, &third, STACK).is_ok() {
        // The relay pauses a process that floods it, so it is glances that count here, not time.
        let glances = || iter::repeat_with(|| thread::sleep(GLANCE));
        glances().take(GLANCES_TO_ARRIVE).find(|()| !muffled.muffler().is_on());
        glances().take(GLANCES_OVERHEARD).for_each(drop);
    }
    process::exit(1)
}

/// Runs a student's `code`, which may borrow and so can run only once, and gives what `result`
/// makes of how it ended. Code that is stuck cannot be left behind with what it has borrowed, so
/// that result is shown, and the process ends.
pub fn once<T: Show>(
    language: Language,
    code: impl FnOnce() + Send,
    result: impl FnOnce(Option<Stop>) -> T,
) -> T {
    let progress = Arc::new(Progress { is_renewed: true, ..Progress::default() });
    let code = Mutex::new(Some(code));
    let work = Arc::new(|| catch(|| code.lock().ok().and_then(|mut it| it.take()).map(|it| it())));
    thread::scope(|scope| {
        let ending = first_run(&progress, |stack| {
            let (builder, job, result) = prepare(&work, &progress, stack);
            builder.spawn_scoped(scope, job).map(|_| result)
        });
        let value = match ending {
            Ok(returned) => return result(returned.err()),
            Err(stop) => result(Some(stop)),
        };
        match (kernel::is_running(), kernel::cells()) {
            (false, _) => eprintln!("{value}"),
            (true, Some(_)) => kernel::leave_last_words(&value),
            (true, None) => {
                Muffler::start(|| Some(0)).last_words(format!("{value}{}", farewell(language)))
            }
        }
        process::exit(1)
    })
}

/// The result of the thread that `spawn` starts with so large a stack, or why that is stuck.
fn first_run<T>(
    progress: &Progress,
    spawn: impl Fn(usize) -> io::Result<Receiver<T>>,
) -> Result<T, Stop> {
    let is_kernel = kernel::is_running();
    let memory = is_kernel.then(resident_bytes).flatten().map(|now| now + MEMORY);
    let result = memory.and_then(|_| spawn(4 * MEMORY).ok()).map_or_else(|| spawn(STACK), Ok);
    match wait(&result.expect("the system can start a thread"), progress, memory) {
        Err(Stop::Endless) if is_kernel && input_is_awaited() => Err(Stop::Waiting),
        ending => ending,
    }
}

/// What follows the report in a kernel that has no relay.
fn farewell(language: Language) -> String {
    let doubt = language.pick(
        "\n用 dbg! 或 eprintln! 打印得太多，也会被这样拦下。请改用 println!。",
        "\nPrinting a great deal with dbg! or eprintln! can also cause this. Use println! instead.",
    );
    let doubt = if may_be_held_up() { doubt } else { "" };
    say!(
        language,
        "{doubt}\n\n为了让你的代码停下，内核结束了运行它的进程，所以下面会显示“Subprocess terminated”。不必重启内核。\n\
         改好函数，运行它那一格，再运行检查即可。\n\
         函数都还在，但 let 定义的变量没了：再用到 puzzle 等变量之前，先重新运行定义它的那一格。",
        "{doubt}\n\nThe kernel had to end the process that ran your code, so you will see \"Subprocess terminated\" below. \
         There is no need to restart.\n\
         Mend the function, run its cell, then run the check again.\n\
         Functions are kept, but variables are not: before you next use one, such as puzzle, \
         run the cell with its let again."
    )
}

fn spawn<T: Send + 'static>(
    work: &Arc<impl Fn() -> T + Send + Sync + 'static>,
    progress: &Arc<Progress>,
    stack: usize,
) -> io::Result<Receiver<T>> {
    let (builder, job, result) = prepare(work, progress, stack);
    builder.spawn(job).map(|_| result)
}

/// A thread for a student's code, what it is to run, and where the result will come.
fn prepare<T: Send, W: Fn() -> T + Send + Sync>(
    work: &Arc<W>,
    progress: &Arc<Progress>,
    stack: usize,
) -> (thread::Builder, impl FnOnce() + Send + use<T, W>, Receiver<T>) {
    // The hook is global, so it goes by the thread's name and leaves every other panic alone.
    static HUSH: Once = Once::new();
    HUSH.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            let is_theirs = thread::current().name() == Some(THREAD)
                && with_progress(Progress::call_time).flatten().is_some();
            if is_theirs { PANIC.set(info.location().map(Spot::from)) } else { previous(info) }
        }));
    });
    let (work, progress, (sender, result)) = (work.clone(), progress.clone(), mpsc::channel());
    let job = move || {
        PROGRESS.with(|own| _ = own.set(progress));
        // Nobody is waiting for a check that was given up.
        _ = sender.send(work());
    };
    (thread::Builder::new().name(THREAD.to_owned()).stack_size(stack), job, result)
}

/// The check's result, or why it is stuck. `memory` is the most that the process may hold.
fn wait<T>(result: &Receiver<T>, progress: &Progress, memory: Option<usize>) -> Result<T, Stop> {
    let began = Instant::now();
    loop {
        match result.recv_timeout(GLANCE) {
            Ok(value) => return Ok(value),
            Err(RecvTimeoutError::Disconnected) => panic!("a check failed"),
            Err(RecvTimeoutError::Timeout) => {}
        }
        let Some(call) = progress.call_time() else { continue };
        if memory.is_some_and(|most| resident_bytes() > Some(most)) {
            return Err(Stop::Swelling);
        }
        if call > CALL || began.elapsed() > CHECK {
            progress.doom.get_or_init(|| (0, Stop::Slow));
        }
        if call > CALL + MOMENT {
            return Err(Stop::Endless);
        }
    }
}

/// Only Linux tells.
fn resident_bytes() -> Option<usize> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmRSS:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<usize>().ok()? << 10)
}

/// A thread that waits for input holds the lock on it.
fn input_is_awaited() -> bool {
    let (sender, locked) = mpsc::channel();
    let probe = thread::Builder::new().spawn(move || {
        drop(io::stdin().lock());
        sender.send(())
    });
    probe.is_ok() && locked.recv_timeout(2 * MOMENT).is_err()
}

/// Counts a checkpoint, and says whether the student's code must stop at it.
pub(super) fn checkpoint() -> Result<(), Stop> {
    let left = ALLOWANCE.get().checked_sub(1).ok_or(Stop::Slow)?;
    ALLOWANCE.set(left);
    let doom = with_progress(|progress| {
        let checkpoints = progress.checkpoints.fetch_add(1, Relaxed) + 1;
        if let Some(muffler) =
            progress.muffler.get().filter(|_| progress.overheard == Some(checkpoints))
        {
            muffler.lift_for_good();
        }
        progress.doom.get().filter(|(from, _)| checkpoints >= *from).map(|(_, stop)| stop.clone())
    });
    doom.flatten().map_or(Ok(()), Err)
}

/// Tells [`once`] that the code has taken a step.
pub(super) fn renew() {
    with_progress(|it| it.is_renewed.then(|| it.set_call(Some(Instant::now()))));
}

/// Calls a student's code, from within [`apart`].
pub fn catch<T>(code: impl FnOnce() -> T) -> Result<T, Stop> {
    checkpoint()?;
    with_progress(|progress| progress.set_call(Some(Instant::now())));
    let result = panic::catch_unwind(AssertUnwindSafe(code));
    with_progress(|progress| progress.set_call(None));
    result.map_err(|cause| Stop::of(&*cause, PANIC.take()))
}

/// In a kernel, where checks are muffled, runs `again` for at most so many checkpoints, so that the
/// student sees what their code prints in the one case that the report is about.
pub fn aloud<T>(checkpoints: u64, again: impl FnOnce() -> T) {
    if kernel::is_running() {
        // A run that is to be overheard from one checkpoint on is silent until then.
        let muffler = |progress: &Progress| {
            progress.muffler.get().filter(|_| progress.overheard.is_none()).cloned()
        };
        let muffler = with_progress(muffler).flatten();
        let _heard = muffler.as_deref().map(Muffler::lift);
        ALLOWANCE.set(checkpoints);
        again();
        ALLOWANCE.set(u64::MAX);
    }
}

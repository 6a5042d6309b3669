//! Runs a student's code so that its panics neither end the kernel nor print.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::thread;

use crate::Language;
use crate::search::Limit;

const THREAD: &str = "river-crossing exercise";
/// The stack that a search may fill before its [`Log`](super::Log) stops it.
pub(super) const STACK_BUDGET: usize = 16 << 20;
/// Only the pages in use count as memory.
const STACK: usize = 4 * STACK_BUDGET;

/// Why a student's function did not return.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// It reached a `todo!()`.
    Todo,
    Panic(String),
    /// The search used up a budget.
    Limit(Limit),
    /// The search's path came back to one state again and again.
    Circling,
    /// The search kept asking its log, and made no move.
    Idle,
    // The search told its log something that no trace can hold.
    UndoAtStart,
    FoundAtStart,
    WrongLength,
    NoRefusal,
}

/// Runs `work` on a thread with a stack of known size, whose panics print nothing.
pub(super) fn apart<T: Send>(work: impl Fn() -> T + Sync) -> T {
    // The hook is global, so it goes by the thread's name and leaves every other panic alone.
    static HUSH: Once = Once::new();
    HUSH.call_once(|| {
        let previous = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if thread::current().name() != Some(THREAD) {
                previous(info);
            }
        }));
    });
    thread::scope(|scope| {
        let builder = thread::Builder::new().name(THREAD.to_owned()).stack_size(STACK);
        let thread = builder.spawn_scoped(scope, &work).expect("the system can start a thread");
        thread.join().unwrap_or_else(|cause| panic!("a check failed: {:?}", Stop::of(&*cause)))
    })
}

/// Calls a student's code, from within [`apart`].
pub(super) fn catch<T>(code: impl FnOnce() -> T) -> Result<T, Stop> {
    panic::catch_unwind(AssertUnwindSafe(code)).map_err(|cause| Stop::of(&*cause))
}

impl Stop {
    /// Unwinds through the student's code, up to [`catch`].
    pub fn raise(self) -> ! {
        panic::resume_unwind(Box::new(self))
    }

    fn of(cause: &dyn std::any::Any) -> Self {
        if let Some(stop) = cause.downcast_ref::<Self>() {
            return stop.clone();
        }
        let owned = cause.downcast_ref::<String>().map(String::as_str);
        match owned.or(cause.downcast_ref::<&str>().copied()).unwrap_or("?") {
            message if message.starts_with("not yet implemented") => Self::Todo,
            message => Self::Panic(message.replace(char::is_control, " ")),
        }
    }

    pub fn sentence(&self, language: Language) -> String {
        match self {
            Self::Todo => say!(
                language,
                "还没开始：这个函数（或它调用的函数）里还有 todo!()。把它换成你的代码，运行那一格，再运行这一格。",
                "Not started: there is still a todo!() in this function, or in one that it calls. \
                 Replace it, run that cell, then run this one again."
            ),
            Self::Panic(message) => say!(
                language,
                "你的代码中途出错（panic）：{message}。{}",
                "Your code panicked, that is, stopped with an error: {message}.{}",
                gloss(message, language)
            ),
            Self::Limit(_) => say!(
                language,
                "搜索用完了预算还没结束，已被叫停。",
                "The search had not ended when its budget ran out, and was stopped."
            ),
            Self::Circling => say!(
                language,
                "搜索一直在兜圈子，已被叫停。",
                "The search kept going round in a circle, and was stopped."
            ),
            Self::Idle => say!(
                language,
                "搜索不停地循环或递归，却不再渡河，也不回退，已被叫停。",
                "The search kept looping or recursing with no crossing and no backtrack, \
                 and was stopped."
            ),
            Self::UndoAtStart => say!(
                language,
                "搜索在起点调用了 log.undo()，可这里没有可撤回的渡河。",
                "The search called log.undo() at the start, where there is no crossing to undo."
            ),
            Self::FoundAtStart => say!(
                language,
                "搜索在起点调用了 log.found()，可起点不是终点。",
                "The search called log.found() at the start, which is not the goal."
            ),
            Self::WrongLength => say!(
                language,
                "搜索交给 log 的向量长度不对：每一类旅客应当各有一个数。",
                "The search gave log a vector of the wrong length: it takes one number a group."
            ),
            Self::NoRefusal => say!(
                language,
                "log.refuse 的理由只能是 Kind::OutOfBounds、Kind::Unsafe 或 Kind::Repeat。",
                "The reason in log.refuse must be Kind::OutOfBounds, Kind::Unsafe or Kind::Repeat."
            ),
        }
    }
}

/// What the commonest panics mean.
fn gloss(message: &str, language: Language) -> &'static str {
    if message.contains("index out of bounds") {
        language.pick(
            "长度为 n 的列表，下标只能从 0 到 n − 1。",
            " A list of length n has the indices 0 to n − 1.",
        )
    } else if message.contains("subtract with overflow") {
        language.pick("usize 和 u32 不能减到 0 以下。", " A usize or a u32 cannot go below 0.")
    } else {
        ""
    }
}

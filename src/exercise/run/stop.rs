//! Why a student's function did not return.

use std::any::Any;
use std::panic;

use super::lines::{Script, Spot};
use crate::Language;
use crate::search::Limit;
use crate::search::tree::Halt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It reached a `todo!()`.
    Todo(Option<Spot>),
    Panic(String, Option<Spot>),
    /// The search used up a budget.
    Limit(Limit),
    /// The search used up a budget, on the same few events over and over.
    Circling,
    /// The search kept asking its log, and made no move: in a loop, or in ever deeper calls.
    Idle {
        recursing: bool,
    },
    /// It was still calling its log, or had cases left, when its time was up.
    Slow,
    /// Its calls have filled the stack that they may use.
    Overflowing,
    /// Its steps could take no more.
    Halt(Halt),
    // Nothing can unwind these three, so their thread lives on.
    Endless,
    Waiting,
    Swelling,
    // The search told its log something that no trace can hold.
    UndoAtStart,
    FoundAtStart,
    WrongLength,
    NoRefusal,
}

impl Stop {
    /// Unwinds through the student's code, up to the guard.
    pub fn raise(self) -> ! {
        panic::resume_unwind(Box::new(self))
    }

    /// What unwound with `cause`, from a panic at `spot` if it was one.
    pub fn of(cause: &dyn Any, spot: Option<Spot>) -> Self {
        if let Some(stop) = cause.downcast_ref::<Self>() {
            return stop.clone();
        }
        let owned = cause.downcast_ref::<String>().map(String::as_str);
        match owned.or(cause.downcast_ref::<&str>().copied()).unwrap_or("?") {
            message if message.starts_with("not yet implemented") => Self::Todo(spot),
            message => Self::Panic(message.replace(char::is_control, " "), spot),
        }
    }

    /// Whether the code would not have ended by itself.
    pub fn is_runaway(&self) -> bool {
        match self {
            Self::Limit(_) | Self::Circling | Self::Idle { .. } | Self::Overflowing => true,
            Self::Halt(halt) => !halt.is_slip(),
            _ => self.is_final(),
        }
    }

    /// Whether the check is out of time, and calls the student's code no more.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Slow | Self::Endless | Self::Waiting | Self::Swelling)
    }

    pub fn is_todo(&self) -> bool {
        matches!(self, Self::Todo(_))
    }

    /// Where it panicked, or met a `todo!()`.
    pub fn spot(&self) -> Option<&Spot> {
        if let Self::Panic(_, spot) | Self::Todo(spot) = self { spot.as_ref() } else { None }
    }

    /// What happened, and the line of a panic.
    pub fn sentences(&self, language: Language) -> Vec<String> {
        self.sentences_in(self.spot().and_then(Script::around).as_ref(), language)
    }

    pub(super) fn sentences_in(&self, script: Option<&Script>, language: Language) -> Vec<String> {
        let line = script.zip(self.spot()).and_then(|(script, spot)| script.quote(spot, language));
        let line = line.map(|line| match self {
            Self::Todo(_) => say!(language, "它在 {line}", "It is at {line}"),
            _ => say!(language, "出错的位置是 {line}", "That was at {line}"),
        });
        [self.sentence(language)].into_iter().chain(line).collect()
    }

    fn sentence(&self, language: Language) -> String {
        match self {
            Self::Todo(_) => say!(
                language,
                "还有一处 todo!() 没有填。把它换成你的代码，运行那一格，再运行这一格。",
                "There is still a todo!() to fill in. \
                 Replace it with your code, run that cell, then run this one again."
            ),
            Self::Panic(message, _) => say!(
                language,
                "你的代码中途出错（panic）：{message}。",
                "Your code panicked, that is, stopped with an error: {message}."
            ),
            Self::Limit(_) => say!(
                language,
                "搜索的步数达到了上限，还没有结束，已被叫停。",
                "The search reached the limit on its steps without ending, and was stopped."
            ),
            Self::Circling => say!(
                language,
                "搜索一直在兜圈子，已被叫停。",
                "The search kept going round in a circle, and was stopped."
            ),
            Self::Idle { recursing } => say!(
                language,
                "搜索不停地{}，却不再渡河，也不回退，已被叫停。",
                "The search kept {} with no crossing and no backtrack, and was stopped.",
                if *recursing {
                    language.pick("递归", "recursing")
                } else {
                    language.pick("循环", "looping")
                }
            ),
            Self::Overflowing => say!(
                language,
                "递归太深，已被叫停。它是不是永远停不下来？",
                "The recursion went too deep, and was stopped. Does it ever end?"
            ),
            Self::Halt(halt) => halt.sentence(language),
            Self::Slow => say!(
                language,
                "时间到了，你的代码还没结束，已被叫停。",
                "Your code had not ended when its time ran out, and was stopped."
            ),
            Self::Endless => say!(
                language,
                "你的代码运行了 3 秒还没返回，可能是死循环或无穷递归，也可能只是太慢。",
                "Your code had not returned after 3 seconds: it seems to be in an endless loop or \
                 recursion, or else is too slow."
            ),
            Self::Waiting => say!(
                language,
                "你的代码在等键盘输入，可是现在没法输入。",
                "Your code is waiting for input from the keyboard, but nothing can be typed here."
            ),
            Self::Swelling => say!(
                language,
                "你的代码一直不返回，占用的内存越来越多：多半是无穷递归，也可能是列表在无限变长。",
                "Your code did not return, and took more and more memory: most likely in an \
                 endless recursion, or else in a list that grows without end."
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
                "传给 log 的向量长度不对：每类旅客要有一个数，例如人和鬼写成 [2, 1]。",
                "The search gave log a vector of the wrong length. It needs one number for each group, such as [2, 1] for humans and ghosts."
            ),
            Self::NoRefusal => say!(
                language,
                "log.refuse 的理由只能是 Kind::OutOfBounds、Kind::Unsafe 或 Kind::Repeat。",
                "The reason in log.refuse must be Kind::OutOfBounds, Kind::Unsafe or Kind::Repeat."
            ),
        }
    }
}

//! The sentences about a search of any kind.

use std::fmt;

use itertools::Itertools;

use crate::Language;
use crate::model::name::is_unprintable;
use crate::search::Kind;
use crate::search::tree::{BOARD_SIDE, Halt, Tree, Verb};
use crate::view::show::abridged;
use crate::view::words::{BACKTRACKS, SOLUTIONS, TRIES, counted, kind_name};

const CHOICES: [&str; 3] = ["个选择", "choice", "choices"];
/// The bytes of a label or a reason that are shown, and of a whole path.
const LABEL: usize = 100;
const PATH: usize = 300;

/// Its English name, such as `out of bounds`. As the reason for a refusal, a player translates it.
impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(kind_name(*self, Language::En))
    }
}

/// A label as it is shown: on one line, and not too long.
pub fn label(text: &str) -> String {
    abridged(text, LABEL).replace(is_unprintable, " ")
}

/// A refusal's reason, in `language` if it names one of the river's three tests.
pub fn reason(text: &str, language: Language) -> String {
    let kind = [Kind::OutOfBounds, Kind::Unsafe, Kind::Repeat]
        .into_iter()
        .find(|&kind| kind_name(kind, Language::En) == text);
    kind.map_or_else(|| label(text), |kind| kind_name(kind, language).to_owned())
}

/// "1 → 3 → 0"
pub fn path(labels: &[&str], language: Language) -> String {
    if labels.is_empty() {
        return say!(language, "（空）", "(empty)");
    }
    abridged(&labels.iter().map(|it| label(it)).join(" → "), PATH).into_owned()
}

impl Halt {
    /// What happened.
    pub fn sentence(self, language: Language) -> String {
        match self {
            Self::NothingToUndo => say!(
                language,
                "搜索多撤销了一次：路径已经空了，没有选择可以撤销。每个 accept 只能对应一个 undo。",
                "The search undid a choice when its path was empty, with nothing to undo. Each accept has just one undo."
            ),
            Self::BoardTooLarge => say!(
                language,
                "棋盘太大，最多只能有 {BOARD_SIDE} 行、{BOARD_SIDE} 列。",
                "The board is too large. It may have up to {BOARD_SIDE} rows and {BOARD_SIDE} columns."
            ),
            Self::TooDeep => say!(
                language,
                "路径太长，达到了上限，搜索被叫停。它是不是在兜圈子，或者漏了 undo？",
                "The path reached the limit on its length, and the search was stopped. Does it go round in a circle, or leave out an undo?"
            ),
            Self::TooLong => say!(
                language,
                "搜索达到了记录的上限，还没有结束，已被叫停。",
                "The search reached the limit on what is recorded, and was stopped before its end."
            ),
            Self::Stopped => {
                say!(language, "搜索没有做完就停下了。", "The search was stopped before its end.")
            }
        }
    }
}

impl Tree {
    /// "60 tries (16 accepted, 44 refused), 16 backtracks, 2 solutions."
    pub(crate) fn tally(&self, language: Language) -> String {
        let [accepted, refused] = [Verb::Accept, Verb::Refuse].map(|verb| self.count(verb));
        say!(
            language,
            "{}（接受 {accepted}，拒绝 {refused}），{}，{}。",
            "{} ({accepted} accepted, {refused} refused), {}, {}.",
            counted(language, self.tries(), TRIES),
            counted(language, self.count(Verb::Undo), BACKTRACKS),
            counted(language, self.count(Verb::Found), SOLUTIONS)
        )
    }

    /// What a search came to that ended by itself.
    pub(crate) fn ending(&self, language: Language) -> String {
        let (solutions, depth) = (self.count(Verb::Found), self.depth());
        let harvest = match solutions {
            _ if self.is_empty() => say!(
                language,
                "搜索结束了，却一步也没有记下。它每做一个选择，都要调用 steps.accept。",
                "The search ended without recording a step. It must call steps.accept for each choice that it makes."
            ),
            0 => say!(
                language,
                "搜索结束，没有报告任何解。",
                "The search ended and reported no solution."
            ),
            _ => say!(
                language,
                "搜索结束，报告了 {}。",
                "The search ended and reported {}.",
                counted(language, solutions, SOLUTIONS)
            ),
        };
        let left = counted(language, depth, CHOICES);
        let is_at_solution = self.choices().last().is_some_and(|last| last.verb == Verb::Found);
        match depth {
            0 => harvest,
            _ if is_at_solution && solutions == 1 => say!(
                language,
                "{harvest}它停在这个解上，路径上还留着 {left}，没有撤销。",
                "{harvest} It stopped there, with {left} still on its path and not undone."
            ),
            _ => say!(
                language,
                "{harvest}路径上还留着 {left}，没有撤销。是不是漏了 undo？",
                "{harvest} It still had {left} on its path. Is an undo missing?"
            ),
        }
    }
}

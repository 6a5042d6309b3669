//! What the rules say against a student's step.

use crate::model::{Bank, Puzzle, State};
use crate::search::Fault;
use crate::view::words::formula;

impl Fault {
    /// The clause that follows "but": "this is not the goal".
    pub(crate) fn objection(self, puzzle: &Puzzle) -> String {
        let (language, words) = (puzzle.language(), puzzle.words());
        let named = |at: State| say!(language, "{}（{}）", "{} ({})", at.east, words.boat(at.boat));
        match self {
            Self::Miscalculated { from, decision } => say!(
                language,
                "路径的末端是 {}，按公式应当是 {}",
                "the path ends at {}, so the formula gives {}",
                named(from),
                formula(from, decision, from.after(decision))
            ),
            Self::BoatStays(bank) => say!(
                language,
                "渡河之后，船应当在{}",
                "after the crossing the boat should be at the {}",
                words.place(bank.opposite())
            ),
            Self::Backwards(bank) => say!(
                language,
                "出发时{}，这一趟东岸的数目不可能{}",
                "it sets off with the {}, so the east bank's numbers cannot {}",
                words.boat(bank),
                match bank {
                    Bank::East => language.pick("变多", "rise"),
                    Bank::West => language.pick("变少", "fall"),
                }
            ),
            Self::AlreadyOffGrid(east) => say!(
                language,
                "出发的状态 {east} 已经越界",
                "the state that it leaves, {east}, is already out of bounds"
            ),
            Self::Illegal(refusal) => words.cause(refusal),
            Self::RefusedLegal => say!(
                language,
                "这次渡河是合法的，能通过全部三项检查",
                "this crossing is legal: it passes all three tests"
            ),
            Self::WrongReason(refusal) => {
                say!(language, "真正的原因是{}", "the real reason is that {}", words.cause(refusal))
            }
            Self::NotTheGoal => say!(language, "这里不是终点", "this is not the goal"),
            Self::TakenTwice => {
                say!(
                    language,
                    "这条路之前已经搜索过了",
                    "it had already searched that way to the end"
                )
            }
            Self::Untried { from, decision } => say!(
                language,
                "从 {}出发，还有合法的决策 {decision} 没有走，它通向 {}",
                "from {} it had not taken decision {decision}, a legal crossing to {}",
                named(from),
                from.after(decision).east
            ),
            Self::Unreported => say!(language, "没有调用 log.found()", "did not call log.found()"),
            Self::ReportedTwice => {
                say!(language, "同一个解不该报告两次", "no solution should be reported twice")
            }
            Self::PastTheGoal => say!(language, "大家都已经过河了", "everyone is across already"),
            Self::WentOn => say!(
                language,
                "要找的那一个解已经找到了",
                "it had found the one solution asked for"
            ),
        }
    }

    /// The same as a sentence, for the player to show beside the step.
    pub(crate) fn headline(self, puzzle: &Puzzle) -> String {
        say!(puzzle.language(), "这一步错了：{}。", "Wrong step: {}.", self.objection(puzzle))
    }

    /// Whole sentences about a crossing of a path that someone has written down.
    pub(crate) fn of_crossing(self, puzzle: &Puzzle, from: State, to: State) -> String {
        let (language, words) = (puzzle.language(), puzzle.words());
        if let Self::Illegal(refusal) = self {
            let from = State::new(from.east, to.boat.opposite());
            let (sum, refused) = (formula(from, from.decision_to(to), to), words.refusal(refusal));
            return say!(language, "{sum}。{refused}", "{sum}. {refused}");
        }
        let to = if let Self::BoatStays(_) = self { words.state(to) } else { to.east.to_string() };
        let (from, objection) = (from.east, self.objection(puzzle));
        say!(
            language,
            "从 {from} 走到了 {to}，可是{objection}。",
            "It goes from {from} to {to}, but {objection}."
        )
    }
}

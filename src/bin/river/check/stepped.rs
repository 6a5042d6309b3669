//! An output that tells each step of its search, and whether to judge it by those or by its path.

use river_crossing::{
    Language, Puzzle,
    internal::{Audit, Halt, Record, Unjudged, Verb},
};

use super::reader::{self, Answer};
use crate::{
    failure::Failure,
    steps::{self, Printed},
};

/// The steps in `text`, if it tries anything.
pub fn steps_in(text: &str, is_cut: bool) -> Option<Printed> {
    let whole_lines = if is_cut { &text[..text.rfind('\n')?] } else { text };
    let mut printed = Printed::read(whole_lines.as_bytes(), true).ok()?;
    printed.record.halt = printed.record.halt.or(is_cut.then_some(Halt::TooLong));
    Some(printed).filter(|it| it.record.tree.tries() > 0)
}

/// The right path that a program gives in place of `found`: in lines of its own, or else as
/// nothing but its accepts.
pub fn path_instead(printed: &Printed, text: &str, puzzle: &Puzzle) -> Option<Answer> {
    let Record { tree, halt, .. } = &printed.record;
    (tree.count(Verb::Found) == 0 && *halt != Some(Halt::TooLong)).then_some(())?;
    let is_right = |answer: &Answer| {
        let audit = || Audit::of_paths(puzzle, &answer.paths, false);
        !answer.paths.is_empty() && audit().is_ok_and(|audit| audit.verdict.is_ok())
    };
    [&steps::own_lines(text), text].iter().flat_map(|it| reader::answer(it, puzzle)).find(is_right)
}

/// What was read.
pub fn how(printed: &Printed, language: Language) -> String {
    let steps = printed.record.tree.len();
    let own = say!(
        language,
        "程序打印的其他内容（包括它给出的答案）没有检查。",
        " The program's other lines, such as its printed answer, were not checked."
    );
    let own = if printed.has_own_lines { &own } else { "" };
    say!(
        language,
        "读的是 accept、refuse、undo 和 found 这些行，共 {steps} 步。{own}",
        "Read as the lines accept, refuse, undo and found. Steps: {steps}.{own}"
    )
}

/// The verdict, or else the sentence that says which limit was reached first.
pub fn judge(
    printed: &Printed,
    puzzle: &Puzzle,
    all: bool,
) -> Result<Result<Audit, String>, Failure> {
    let language = puzzle.language();
    for doubt in printed.doubts(language) {
        eprintln!("river: {doubt}");
    }
    match Audit::of_steps(puzzle, &printed.record, all) {
        Ok(audit) if audit.verdict.is_err() && printed.may_lack_a_step => {
            Err(Failure::Input(say!(
                language,
                "可能有一步没有读到，所以没法判断。请让每一步单独占一行，再试一次。",
                "a step may have been missed, so there is no verdict. Print each step on a line of its own, and try again."
            )))
        }
        Ok(audit) => Ok(Ok(audit)),
        Err(Unjudged::Unreadable(cause)) => Err(Failure::Input(cause)),
        Err(Unjudged::Unfinished(cause)) => Ok(Err(say!(
            language,
            "读到的各步都没有错，但输出没有读完。{cause}",
            "no wrong step was found, but not all of the output was read. {cause}"
        ))),
    }
}

//! Names the mistake in a search of any kind, by how its tree first differs from the right one.

use super::mistakes::{Mistake, lower_case};
use crate::exercise::audit::Divergence;
use crate::exercise::run::{Recording, Stop};
use crate::search::tree::{Halt, Verb};

mistakes! {
    NO_ACCEPT: "每做一个选择，都要先用 `steps.accept` 记下它，再往下搜。你的代码在哪一行调用它？那一行执行得到吗？",
        "Each choice must be recorded with `steps.accept` before the search goes deeper. Which of your lines calls it, and is that line ever reached?";
    NO_STEP_UNDONE as NO_UNDO: "一个选择的后续都搜完了，就要撤销它。你的代码在哪一行调用 `steps.undo()`？每个 `steps.accept` 都有一个吗？",
        "When all that follows from a choice has been searched, the choice must be undone. Which of your lines calls `steps.undo()`? Does every `steps.accept` have one?";
    STEP_UNDONE_TWICE as EXTRA_UNDO: "一次 `steps.undo()` 撤销一次 `steps.accept`。你的代码会不会没有接受也撤销，或者接受一次却撤销两次？",
        "Each `steps.undo()` takes back one `steps.accept`. Can your code undo when it has accepted nothing, or undo one choice twice?";
    STATE_NOT_RESTORED: "`steps.undo()` 只告诉播放器，不会改你自己的变量。你放进列表的那个选择，递归回来以后用 `pop()` 拿掉了吗？",
        "`steps.undo()` only tells the player: it does not change your own variables. After the recursive call, do you `pop()` the choice that you put in your list?";
    STATE_NOT_CHANGED: "`steps.accept` 只告诉播放器，不会改你自己的变量。里层的调用拿到的，是做了这个选择之后的新状态吗？",
        "`steps.accept` only tells the player: it does not change your own variables. Does the inner call get the new state, with this choice made?";
    NOT_DEEPER as NEVER_DEEPER: "接受一个选择之后，要先从新状态继续搜索，然后才撤销。在 `steps.accept` 和 `steps.undo()` 之间，你的函数调用自己了吗？",
        "After a choice is accepted, the search must go on from the new state. Between `steps.accept` and `steps.undo()`, does your function call itself?";
    OUT_OF_ORDER: "正确的顺序是：先 `steps.accept`，再递归，最后 `steps.undo()`。你的递归调用写在这两行之间吗？",
        "The order is: `steps.accept`, go deeper, `steps.undo()`. Does your recursive call stand between the other two?";
    LEAVES_THE_LOOP as RETURN_FOR_CONTINUE: "一个选择试完了，不管是接受还是拒绝，后面的选择都还要试。你的代码是不是用 `return` 或 `break` 提前离开了循环？",
        "Whether a choice is accepted or refused, the rest must still be tried. Does your code leave the loop early, with `return` or `break`?";
    CHOICE_LEFT_OUT: "在这里应该试哪些选择？你的循环都试到了吗？它会不会提前结束，或者悄悄跳过了某一个？",
        "Which choices should be tried here? Does your loop reach each of them? Can it end early, or pass over one?";
    TEST_TOO_LAX: "把这个选择和当时的路径代入你的检查，亲手算一遍。哪个条件本该拦住它？你的变量里存的，真是播放器里的这条路径吗？",
        "Work your test by hand for this choice and this path. Which condition should have stopped it? Do your variables really hold the path that the player shows?";
    TEST_TOO_STRICT: "把这个选择和当时的路径代入你的检查，亲手算一遍。是哪个条件拦住了它？你的变量里存的，真是播放器里的这条路径吗？",
        "Work your test by hand for this choice and this path. Which condition stopped it? Do your variables really hold the path that the player shows?";
    UNKNOWN_CHOICE: "这个选择是从哪里来的？看看循环的范围，再看看传给 `steps.accept` 的值：它和题目要求的写法一样吗？",
        "Where does this choice come from? Look at the range of your loop, and at the value that you give to `steps.accept`. Is it written as the exercise asks?";
    WRONG_GOAL: "什么时候路径才算一个解？你的代码恰好在这时调用 `steps.found()`，然后返回吗？它看的那些变量，和播放器里的路径一致吗？",
        "When is a path a solution? Does your code call `steps.found()` just then, and return after it? Do the variables that it goes by agree with the path in the player?";
}

/// The question that suits any search which goes wrong so.
pub fn mistake_of_tree(run: &Recording, divergence: Option<&Divergence>) -> Option<Mistake> {
    let Some(divergence) = divergence else {
        let has_undone_twice = run.stop == Some(Stop::Halt(Halt::NothingToUndo));
        return has_undone_twice
            .then_some(STEP_UNDONE_TWICE)
            .or(Mistake::shown_by(run.stop.as_ref()?));
    };
    let (tree, halt) = (run.tree(), run.record.halt);
    let has_gone_on = tree.count(Verb::Found) > 0 || halt.is_some();
    Some(match divergence {
        Divergence::Unreported | Divergence::ReportedTwice => WRONG_GOAL,
        Divergence::RefusedLegal if tree.count(Verb::Accept) > 0 || !has_gone_on => TEST_TOO_STRICT,
        _ if tree.count(Verb::Accept) == 0 => NO_ACCEPT,
        _ if halt == Some(Halt::NothingToUndo) => STEP_UNDONE_TWICE,
        Divergence::Untried(_) => CHOICE_LEFT_OUT,
        _ if halt.is_none() && tree.depth() > 0 => NO_STEP_UNDONE,
        Divergence::AcceptedIllegal(_) => TEST_TOO_LAX,
        Divergence::AcceptedUnknown(_) | Divergence::AcceptedTwice => UNKNOWN_CHOICE,
        _ => WRONG_GOAL,
    })
}

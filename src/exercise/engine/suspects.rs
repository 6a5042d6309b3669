//! Names the mistake in a search, by finding the faulty reference search that behaves the same.

use itertools::{Itertools, iproduct};

use super::Run;
use super::lines::Text;
use super::mistake::*;
use super::reference::{AtCap, Reference, Shape, Slip};
use super::slips::{Judge, judge_slips, right_judge};
use super::tape::Sample;
use crate::model::{Puzzle, Vector};
use crate::search::{Kind, Sought};

/// Events of a run that are compared, or so many beyond its first wrong one.
pub(super) const COMPARED: usize = 300;
/// The orders of D in the text's two programs.
pub const FIRST_PROGRAM: [[i32; 2]; 5] = [[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]];
pub(super) const SECOND_PROGRAM: [[i32; 2]; 5] = [[1, 0], [0, 1], [1, 1], [2, 0], [0, 2]];

const STALE: Mistake = Mistake(
    "stale_state",
    "每次渡河、每次回退，路径都会变。你用的 here 和路径，是这一圈刚问 log 要的吗？",
    "Each crossing and each backtrack changes the path. Are your here and your path asked of log afresh in each turn?",
);
const ACCEPTS_UNTESTED: Mistake = Mistake(
    "accepts_before_testing",
    "先检查，还是先 log.accept？接受之后，next 已经在路径上了，重复检查会怎么说？",
    "Which comes first, the tests or log.accept? Once next is on the path, what does the repeat check say of it?",
);
const PART_OF_D: Mistake = Mistake(
    "part_of_d",
    "D 的第一个和最后一个决策，都试到了吗？序号从几数到几，下标又从几数到几？",
    "Are both the first and the last decision of D tried? From what to what do the numbers run, and the indices?",
);
const RETURN_FOR_CONTINUE: Mistake = Mistake(
    "return_for_continue",
    "一个决策被拒绝了，后面的还要不要试？return、break 和 continue 各跳到哪里？",
    "When one decision is refused, should the rest still be tried? Where do return, break and continue each go?",
);
const MARKS_STAY: Mistake = Mistake(
    "marks_never_cleared",
    "这个状态以前到过，但已不在当前路径上。回退时，它的标记清除了吗？",
    "That state was visited before, but is no longer on the path. Does a backtrack clear its mark?",
);
const NO_ACCEPT: Mistake = Mistake(
    "deeper_before_accept",
    "继续往下搜的时候，log.here() 已经是新状态了吗？log.accept 在这之前执行了吗？",
    "When the search goes deeper, is log.here() the new state yet? Has log.accept come first?",
);
const NEVER_DEEPER: Mistake = Mistake(
    "never_deeper",
    "渡河之后、撤回之前，是哪一行从新状态继续往下搜？",
    "Between a crossing and its undo, which line searches on from the new state?",
);
const UNDO_TOO_SOON: Mistake = Mistake(
    "undo_before_deeper",
    "渡河、深入、撤销，这三拍的顺序对吗？递归调用开始时，路径停在哪个状态？",
    "Cross, go deeper, undo: are the three beats in that order? Where does the path end when the recursive call begins?",
);
const EXTRA_CALL: Mistake = Mistake(
    "extra_recursion",
    "每接受一次尝试，函数该调用自己几次？尝试被拒绝时呢？",
    "How many times should the function call itself for a try that is accepted? And for one that is refused?",
);
const UNDO_OUTSIDE_LOOP: Mistake = Mistake(
    "undo_outside_loop",
    "试下一个决策之前，上一次渡河撤回了吗？log.undo() 该紧跟在哪一行后面？",
    "Is each crossing undone before the next decision is tried? Which line should log.undo() follow directly?",
);
const ONE_BRANCH: Mistake = Mistake(
    "gives_up_at_dead_end",
    "一条路走不通，整个搜索就该结束吗？退回来以后，还有哪些决策没试？",
    "When one way leads nowhere, is the whole search over? Which decisions are left to try once it has come back?",
);
const STOPS_AT_FIRST: Mistake = Mistake(
    "stops_at_first",
    "这里要的是全部的解。找到第一个之后，是什么让搜索不再试别的决策？",
    "All the solutions are wanted here. After the first, what keeps the search from trying the other decisions?",
);
const DEPTH_CAP: Mistake = Mistake(
    "depth_cap",
    "你的搜索到了某个深度就不再往下走。解的长度有上限吗？有了重复检查，还需要固定的深度或数组长度吗？",
    "Your search goes no deeper than a certain length. Must a solution be that short? With the repeat check, is a fixed depth or array size needed?",
);
const NO_EXIT: Mistake = Mistake(
    "no_exit",
    "这道题无解。起点的决策也试完了，搜索该做什么？",
    "This puzzle has no solution. What should the search do when even the start has no decision left?",
);
const NO_PUSH: Mistake = Mistake(
    "no_push",
    "到了新状态，搜索却接着用上一个状态的书签。接受之后，是哪一行给 choice 添上新书签的？",
    "At a new state the search goes on with the old state's bookmark. When a try is accepted, which line pushes a new one onto choice?",
);
const NO_BREAK: Mistake = Mistake(
    "no_break",
    "接受之后，搜索已经到了新状态。里层循环还该带着原来的 i 继续数吗？",
    "Once a try is accepted, the search is at a new state. Should the inner loop go on counting with the old i, or break?",
);
const PUSH_ON_REFUSAL: Mistake = Mistake(
    "push_on_refusal",
    "尝试被拒绝时，路径没有变长。这时 choice.push(0) 也该执行吗？",
    "A refused try leaves the path as it is. Should choice.push(0) run then too?",
);
const PUSH_NOT_ZERO: Mistake = Mistake(
    "push_not_zero",
    "刚到一个新状态时，从它出发试过几个决策？它在 choice 里的书签该从几开始？",
    "On arriving at a new state, how many decisions have been tried from it? What should its bookmark in choice start at?",
);
const NO_POP: Mistake = Mistake(
    "no_pop",
    "回退时路径短了一步。choice 也短了吗？是哪一行把死胡同的书签去掉的？",
    "A backtrack makes the path one shorter. Does choice shrink with it? Which line pops the dead end's bookmark?",
);
const EXTRA_POP: Mistake = Mistake(
    "extra_pop",
    "回退一次，路径短一步。choice 短了几步？",
    "A backtrack makes the path one shorter. By how many does choice shrink?",
);
const NO_RECORD: Mistake = Mistake(
    "bookmark_lost",
    "回退之后，搜索该从刚才接受的那个决策的下一个接着试。那个决策的序号，记在 choice 的哪一格？还在吗？",
    "After a backtrack the search should go on just after the decision that it had accepted. In which slot of choice is that number written, and is it still there?",
);
const STUCK: Mistake = Mistake(
    "stuck_on_refusal",
    "被拒绝之后，是哪一行换到下一个决策？有没有 continue 或 break 把它跳过去了？",
    "After a refusal, which line moves on to the next decision? Does a continue or a break jump over it?",
);

const RECURSION: &[Shape] = &[Shape::Recursion];
const LOOP: &[Shape] = &[Shape::Loop];
const LOOPS: &[Shape] = &[Shape::Loop, Shape::CountingLoop];
const ANY: &[Shape] = &[Shape::Recursion, Shape::Loop, Shape::CountingLoop];

const SLIPS: &[(Mistake, &[Shape], Slip)] = &[
    (HERE_FOR_NEXT, RECURSION, Slip::JudgesHere),
    (HERE_FOR_NEXT, ANY, Slip::AcceptsHere),
    (STALE, ANY, Slip::StaleHere),
    (STALE, LOOPS, Slip::StalePath),
    (INVERTED, ANY, Slip::AcceptsRefused),
    (ACCEPTS_UNTESTED, RECURSION, Slip::AcceptsBeforeJudging),
    (PART_OF_D, RECURSION, Slip::SkipsFirst),
    (PART_OF_D, RECURSION, Slip::SkipsLast),
    (RETURN_FOR_CONTINUE, ANY, Slip::ReturnsOnRefusal(None)),
    (RETURN_FOR_CONTINUE, ANY, Slip::ReturnsOnRefusal(Some(Kind::OutOfBounds))),
    (RETURN_FOR_CONTINUE, ANY, Slip::ReturnsOnRefusal(Some(Kind::Unsafe))),
    (RETURN_FOR_CONTINUE, ANY, Slip::ReturnsOnRefusal(Some(Kind::Repeat))),
    (MARKS_STAY, RECURSION, Slip::MarksStay { even_the_goal: true }),
    (MARKS_STAY, RECURSION, Slip::MarksStay { even_the_goal: false }),
    (NO_ACCEPT, ANY, Slip::NoAccept),
    (NEVER_DEEPER, RECURSION, Slip::NoDeeper),
    (MISSING_UNDO, ANY, Slip::NoUndo),
    (MISSING_UNDO, ANY, Slip::UndoUntold),
    (UNDO_TOO_SOON, RECURSION, Slip::UndoBeforeDeeper),
    (UNDO_TOO_SOON, RECURSION, Slip::UndoFirst),
    (EXTRA_CALL, RECURSION, Slip::DeeperTwice),
    (EXTRA_CALL, RECURSION, Slip::DeeperOnRefusal),
    (UNDOES_TOO_MUCH, ANY, Slip::UndoTwice),
    (UNDOES_TOO_MUCH, ANY, Slip::UndoOnRefusal),
    (UNDOES_TOO_MUCH, RECURSION, Slip::UndoAtGoal),
    (UNDO_OUTSIDE_LOOP, RECURSION, Slip::UndoAfterLoop),
    (ONE_BRANCH, ANY, Slip::OneBranch { undoes: false }),
    (ONE_BRANCH, RECURSION, Slip::OneBranch { undoes: true }),
    (STOPS_AT_FIRST, RECURSION, Slip::StopsAtFirst { undoes: false }),
    (STOPS_AT_FIRST, RECURSION, Slip::StopsAtFirst { undoes: true }),
    (NO_EXIT, LOOP, Slip::NoExit),
    (NO_PUSH, LOOPS, Slip::NoPush),
    (PUSH_NOT_ZERO, LOOPS, Slip::PushesOne),
    (PUSH_NOT_ZERO, LOOPS, Slip::PushesI { records: true }),
    (PUSH_NOT_ZERO, LOOP, Slip::PushesI { records: false }),
    (PUSH_ON_REFUSAL, LOOPS, Slip::PushesOnRefusal),
    (NO_POP, LOOPS, Slip::NoPop),
    (EXTRA_POP, LOOPS, Slip::PopsTwice),
    (NO_RECORD, LOOP, Slip::NoRecord),
    (NO_RECORD, LOOP, Slip::RecordsAtK),
    (NO_RECORD, LOOP, Slip::ResetsAfterPop),
    (RETRIES_LAST, LOOP, Slip::RecordsLess),
    (SKIPS_DECISIONS, LOOP, Slip::RecordsMore),
    (SKIPS_DECISIONS, LOOPS, Slip::AdvancesTwice { even_on_accept: true }),
    (SKIPS_DECISIONS, LOOPS, Slip::AdvancesTwice { even_on_accept: false }),
    (NO_BREAK, LOOP, Slip::NoBreak),
    (STUCK, LOOP, Slip::StuckOnRefusal),
];

/// Where students get their D: from the puzzle, perhaps reordered, or from the text.
const ORDERS: [fn(&Puzzle) -> Vec<Vector>; 6] = [
    |puzzle| puzzle.d().to_vec(),
    |puzzle| puzzle.d().iter().copied().rev().collect(),
    |puzzle| puzzle.d().iter().copied().sorted().collect(),
    |_| [[2, 0], [1, 0], [1, 1], [0, 1], [0, 2]].map(Vector::from).into(),
    |_| FIRST_PROGRAM.map(Vector::from).into(),
    |_| SECOND_PROGRAM.map(Vector::from).into(),
];

/// A faulty reference search.
struct Suspect<'a> {
    mistake: Option<Mistake>,
    shape: Shape,
    slip: Slip,
    judge: &'a Judge,
    order: fn(&Puzzle) -> Vec<Vector>,
}

/// The mistake of the reference searches that behave as the student's does, if they agree on one.
///
/// They must match the `failed` run, whose first wrong event is at `fault`, and each of the
/// `witnesses`. The `tiebreakers` only choose among them, so that a second fault may show there.
pub(super) fn name_mistake(
    sought: Sought,
    (failed, fault): (&Run, usize),
    witnesses: &[Run],
    tiebreakers: &[Run],
) -> Option<Mistake> {
    let runs = || [failed].into_iter().chain(witnesses);
    let kinds = runs().chain(tiebreakers).flat_map(|run| run.trace.events()).map(|e| e.kind);
    let told = kinds.filter(|&kind| kind != Kind::Accept).unique().collect_vec();
    let fits = |suspect: &Suspect, sample: &Sample| {
        let (&Suspect { shape, slip, judge, order, .. }, puzzle) =
            (suspect, sample.run.trace.puzzle());
        let (d, marks) = (&order(puzzle), vec![puzzle.start()]);
        sample.is_made_by(&told, |tape| {
            Reference { puzzle, d, sought, judge, slip, tape, marks }.run(shape)
        })
    };

    let text = failed.text();
    let (right, judges) = (right_judge(), judge_slips().collect_vec());
    let in_flow = SLIPS.iter().copied().chain(caps(failed)).flat_map(|(mistake, shapes, slip)| {
        let right = &right;
        shapes.iter().map(move |&shape| (Some(mistake), shape, slip, right))
    });
    let in_tests = judges.iter().map(|(mistake, judge)| (Some(*mistake), judge));
    let faults = [(None, &right)].into_iter().chain(in_tests);
    let faults = faults.map(|(mistake, judge)| (mistake, Shape::Recursion, Slip::None, judge));
    let mut suspects = iproduct!(faults.chain(in_flow).collect_vec(), ORDERS)
        .map(|((mistake, shape, slip, judge), order)| Suspect {
            mistake,
            shape,
            slip,
            judge,
            order,
        })
        .filter(|suspect| sought == Sought::First || suspect.shape == Shape::Recursion)
        .filter(|suspect| text.as_ref().is_none_or(|text| allows(text, suspect)))
        .collect_vec();

    let samples = witnesses.iter().map(|run| Sample::new(run, COMPARED));
    for sample in [Sample::new(failed, fault + COMPARED)].into_iter().chain(samples) {
        suspects.retain(|suspect| fits(suspect, &sample));
    }
    for sample in tiebreakers.iter().map(|run| Sample::new(run, COMPARED)) {
        if suspects.iter().any(|suspect| fits(suspect, &sample)) {
            suspects.retain(|suspect| fits(suspect, &sample));
        }
    }
    // Of faulty tests that behave alike, the first has a question for them all.
    let (in_tests, in_flow): (Vec<_>, Vec<_>) = suspects.iter().partition(|s| s.slip == Slip::None);
    if in_tests.first().is_some_and(|suspect| suspect.mistake.is_none()) {
        // Only its D can be wrong, which is the course's whatever the boat.
        return (failed.trace.puzzle().seats() != 2).then_some(FIXED_SIZE);
    }
    let tied = in_tests.into_iter().take(1).chain(in_flow).collect_vec();
    let is_silent = runs().all(|run| run.trace.events().is_empty() && run.stop.is_none());
    choose(&tied, text.as_ref(), is_silent)
}

/// The one mistake of suspects that all behave alike. If they have several, the student's `text`
/// may tell which. Too many faults end a search before its first event, so for one that
/// `is_silent` only the text counts.
fn choose(tied: &[&Suspect], text: Option<&Text>, is_silent: bool) -> Option<Mistake> {
    let agreed = |keep: &dyn Fn(Slip) -> bool| {
        tied.iter()
            .filter(|suspect| keep(suspect.slip))
            .map(|suspect| suspect.mistake)
            .all_equal_value()
            .ok()?
    };
    let confirmed = || agreed(&|slip| text.and_then(|text| shows(text, slip)) == Some(true));
    if is_silent {
        return confirmed();
    }
    agreed(&|_| true)
        .or_else(confirmed)
        .or_else(|| agreed(&|slip| text.and_then(|text| shows(text, slip)) != Some(false)))
        // Whatever else is wrong, these searches do not go deeper, or do not undo.
        .or_else(|| agreed(&|slip| matches!(slip, Slip::NoDeeper | Slip::NoUndo)))
}

/// Whether the text has the shape that a suspect's question takes for granted.
fn allows(text: &Text, &Suspect { shape, slip, .. }: &Suspect) -> bool {
    use Slip::*;
    match slip {
        UndoBeforeDeeper | UndoFirst | UndoAfterLoop | DeeperTwice | DeeperOnRefusal => {
            text.recurses
        }
        _ => shape == Shape::Recursion || !text.recurses,
    }
}

/// Whether the text has the mark of a slip, for those that leave one.
fn shows(text: &Text, slip: Slip) -> Option<bool> {
    let has = |piece| text.code.contains(piece);
    Some(match slip {
        Slip::JudgesHere => has(",here)") || has("contains(&here)"),
        Slip::NoDeeper => !text.recurses,
        Slip::OneBranch { .. } => text.code.matches("return").count() > 1,
        Slip::NoUndo => !has(".undo("),
        Slip::NoPush => !has(".push("),
        Slip::NoPop => !has(".pop(") && has(".push("),
        Slip::NoBreak => !has("break") && has("whilei"),
        Slip::NoRecord => !has("]=") && has("whilei"),
        Slip::RecordsAtK => has("[k]=i"),
        Slip::RecordsLess => has("=i-1"),
        Slip::ResetsAfterPop => has("]=0"),
        Slip::StuckOnRefusal => has("continue") || has("break"),
        _ => return None,
    })
}

/// Searches that go no deeper than `run` did. A cap of a few crossings is no likely cause.
fn caps(run: &Run) -> Vec<(Mistake, &'static [Shape], Slip)> {
    let accepts = run.trace.events().iter().filter(|event| event.kind == Kind::Accept);
    let states = accepts.map(|event| event.k + 1).max().unwrap_or(1);
    // A panic at the end of the course's solutions may have any cause.
    let caps = [
        (6, RECURSION, AtCap::Backtracks),
        (6, RECURSION, AtCap::BacktracksEvenAtGoal),
        (6, LOOP, AtCap::Returns),
        (13, RECURSION, AtCap::Panics),
        (13, RECURSION, AtCap::PanicsOnAccept),
    ];
    let likely = caps.into_iter().filter(|&(fewest, ..)| states >= fewest);
    likely.map(|(_, shapes, at)| (DEPTH_CAP, shapes, Slip::Cap(states, at))).collect()
}

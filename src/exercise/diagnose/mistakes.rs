//! The mistakes that several exercises know.

use crate::exercise::run::Stop;

/// A mistake: its stable name, then the question that leads away from it, in Chinese and in English.
///
/// A question must be fair to *every* program that behaves as the mistake does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake(pub &'static str, pub &'static str, pub &'static str);

/// Declares mistakes. Each one's stable name is its constant's in lower case, or the one after `as`.
macro_rules! mistakes {
    (@name $name:ident) => {
        match str::from_utf8(&const { lower_case::<{ stringify!($name).len() }>(stringify!($name)) }) {
            Ok(name) => name,
            Err(_) => unreachable!(),
        }
    };
    (@name $constant:ident $name:ident) => { mistakes!(@name $name) };
    ($($constant:ident $(as $name:ident)?: $zh:literal, $en:literal;)+) => {
        $(pub const $constant: Mistake = Mistake(mistakes!(@name $constant $($name)?), $zh, $en);)+
    };
}

pub const fn lower_case<const N: usize>(name: &str) -> [u8; N] {
    let mut bytes = *name.as_bytes().first_chunk().expect("N is its length");
    bytes.make_ascii_lowercase();
    bytes
}

impl Mistake {
    /// The mistake that a stop shows by itself.
    pub fn shown_by(stop: &Stop) -> Option<Self> {
        match stop {
            Stop::Panic(message, _) if message.contains("index out of bounds") => {
                Some(INDEX_OUT_OF_RANGE)
            }
            Stop::Panic(message, _) if message.contains("subtract with overflow") => {
                Some(UNSIGNED_BELOW_ZERO)
            }
            Stop::Idle { recursing: true } | Stop::Overflowing => Some(ENDLESS_RECURSION),
            Stop::Idle { recursing: false } | Stop::Endless => Some(ENDLESS_LOOP),
            Stop::Swelling => Some(ENDLESS_GROWTH),
            Stop::Waiting => Some(READS_INPUT),
            Stop::FoundAtStart => Some(FOUND_AWAY_FROM_GOAL),
            Stop::UndoAtStart => Some(EXTRA_UNDO),
            _ => None,
        }
    }
}

mistakes! {
    // Rust itself.
    INDEX_OUT_OF_RANGE: "长度为 n 的列表，下标只能从 0 到 n − 1。出错的那一行，方括号里的下标是几？",
        "A list of length n has the indices 0 to n − 1. On the line that failed, what number is in the square brackets?";
    UNSIGNED_BELOW_ZERO: "usize 和 u32 不能减到 0 以下。这个减法什么时候会得出负数？",
        "A usize or a u32 cannot go below 0. When would this subtraction be negative?";
    ENDLESS_LOOP: "循环（或递归）要能结束，每一轮都得有变化，例如 `i += 1`。你的代码里是哪一行？它每一轮都会执行吗，会不会被 `continue` 跳过？",
        "Each turn must bring a loop or a recursion nearer to its end, as `i += 1` does. Which of your lines does that? Does it run every time, or can a `continue` skip it?";
    ENDLESS_RECURSION: "如果每次调用时情况都一样，递归就停不下来。你的函数调用自己之前，改变了什么？",
        "A recursion never stops if every call is the same as the one before. What does your function change before it calls itself?";
    ENDLESS_GROWTH: "递归或循环要能停下来，每一轮都得有变化。你的代码靠哪个条件停下？哪一行能让这个条件最终成立？",
        "A recursion or a loop stops only if something changes each time. Which condition should stop yours, and which line makes that condition come true?";
    READS_INPUT: "函数需要的数据都由参数传进来，不用从键盘读。读输入的那一行，可以改用哪个参数？",
        "Your function gets all that it needs through its parameters. Which parameter can you use instead of reading the keyboard?";
    CARET_AS_POWER: "Rust 里的 `^` 是乘方吗？第 1 课是怎样写 (−1)ᵏ 的？",
        "Is `^` a power in Rust? How did lesson 1 write (−1)ᵏ?";
    AND_FOR_OR: "`a && b` 要两个条件都成立，`a || b` 只要有一个成立。看看你写 `&&` 的地方：是不是有一个成立就够了？",
        "`a && b` needs both conditions to hold, and `a || b` needs only one. Look at where you wrote `&&`: is one enough there?";
    OR_FOR_AND: "`a || b` 只要有一个条件成立，`a && b` 要两个都成立。看看你写 `||` 的地方：是不是两个都要成立？",
        "`a || b` needs only one condition to hold, and `a && b` needs both. Look at where you wrote `||`: must both hold at once there?";
    XOR_FOR_OR: "a 和 b 都成立时，`a ^ b` 是 false，`a || b` 是 true。你的条件需要哪一种？",
        "When both conditions hold, `a ^ b` is false and `a || b` is true. Which of the two does your condition need?";
    MISSING_BRACKETS: "Rust 先算 `&&`，再算 `||`，所以 `a && b || c` 的意思是 `(a && b) || c`。你的条件是不是少了一对括号？",
        "Rust works out `&&` before `||`, so `a && b || c` means `(a && b) || c`. Does your condition need a pair of brackets?";
    INVERTED: "有一个条件正好写反了。把每个条件读一遍：它什么时候是 true？这是你想要的意思吗？",
        "One of your conditions is the exact opposite of what it should be. Read each one: when is it true, and is that what you meant?";
    RETURNS_IN_LOOP: "`return` 会立刻结束整个函数，后面的就都不试了。遇到一个不合适的，就该返回吗？这个 `return` 该写在循环里面，还是循环后面？",
        "A `return` ends the whole function, so the rest are never tried. Should one failed try end it? Does that `return` belong inside the loop, or after it?";

    // The model.
    EMPTY_BOAT: "(0,0) 是一条空船。谁来划它？",
        "(0,0) is an empty boat. Who rows it?";
    FIXED_SIZE: "你的代码是不是只适用于课上那道题？人数、鬼数和座位数都可能变。有没有把 3、2 这样的数，或者答案本身，直接写在代码里？",
        "Does your code work only for the course's numbers? The humans, ghosts and seats can all change. Look for a fixed number, such as 3 or 2, or a fixed answer.";
    COURSE_ONLY: "课上那道题是 3 个人、3 个鬼、2 个座位，这道题不一样。你的哪一行只适用于课上那道题？",
        "The course's puzzle has 3 humans, 3 ghosts and 2 seats, and this one is different. Which of your lines works only for the course's numbers?";
    CROSSED_INDICES: "人和鬼有没有弄混？[0]、r、humans 说的是人，[1]、g、ghosts 说的是鬼。",
        "Have humans and ghosts been mixed up? [0], r and humans count humans; [1], g and ghosts count ghosts.";
    NOBODY_TO_EAT: "如果一个地方只有鬼、没有人，会有人被吃掉吗？你的条件允许这种情况吗？",
        "Suppose that a place has ghosts but no humans. Is anyone eaten there? Does your condition allow that case?";
    NEVER_FULL: "船可以坐满吗？该用 < 还是 <=？",
        "May every seat be taken? Should that be < or <=?";
    OVERLOADED: "船上最多能坐几位？你的条件把船上的每一位都算进去了吗？", "How many does the boat hold? Does your condition count everyone who is in it?";
    IGNORES_BOAT: "(3,2) 船在东岸，和 (3,2) 船在西岸，是同一个状态吗？你比较状态时，比较船的位置了吗？",
        "Is (3,2) with the boat east the same state as (3,2) with the boat west? Does your comparison look at the boat?";
    MISSES_REPEATS: "接受新状态之前，你拿它和路径上的每个状态（包括起点）都比过吗？",
        "Before a new state is accepted, is it compared with every state on the path, the start included?";
    HERE_FOR_NEXT: "`here` 是渡河前的状态，`next` 是渡河后的状态。你拿去检查的是哪一个？传给 `log.accept` 的又是哪一个？",
        "`here` is the state before the crossing, and `next` is the state after it. Which one do you test, and which do you give to `log.accept`?";

    // The formula.
    FLIPPED_SIGN: "船离开东岸时，东岸的人和鬼是变多还是变少？这时你的代码对这两个数做的是加法还是减法？",
        "When the boat leaves the east bank, do the numbers there rise or fall? For each of the two numbers, does your code add or subtract?";
    RETURN_SUBTRACTS: "船返回东岸时，东岸的数目是变多还是变少？去和回，你用的符号不一样吗？",
        "When the boat returns to the east bank, do the numbers there rise or fall? Does your sign change with the direction?";
    BOAT_STAYS: "渡河之后，船在哪一岸？",
        "After a crossing, on which bank is the boat?";
    TIMES_FOR_POWER: "(−1)ᵏ 是 −1 乘以 k 吗？k = 2 时它等于几？",
        "Is (−1)ᵏ the same as −1 times k? What is it when k = 2?";
    FORMULA_MISREAD: "对照公式：新状态 = 旧状态 + (−1)ᵏ × 决策。你的式子里，这三部分都有吗？(−1)ᵏ 是不是只乘了决策？",
        "The formula is: new state = old state + (−1)ᵏ × decision. Does your code have all three parts? Does (−1)ᵏ multiply only the decision?";

    // The search.
    RESTARTS_D: "回退之后如果从 D 的第一个决策重新试，就会再走进同一个死胡同。上次选的是第几个决策？该从第几个接着试？",
        "If the search starts D again from the top after a backtrack, it walks into the same dead end. Which decision did it take last time, and which comes next?";
    RETRIES_LAST: "上次选的那个决策已经试过了，再试一次，结果还是一样。该从第几个决策接着试？",
        "The decision taken last time has been tried, and a second try would end the same way. Which decision should the search go on with?";
    ADVANCES_TWICE: "有的决策被跳过了。试完第 2 个，接着该试第 3 个。你的代码是不是给序号加了两次 1？",
        "Some decisions are skipped. After decision 2, the next try should be decision 3. Does your code add 1 to the number twice?";
    NO_UNDO: "一个状态的决策都试完以后，要退回上一个状态。你的代码在哪一行调用 `log.undo()`？",
        "When every decision from a state has been tried, the search must go back one crossing. Which of your lines undoes that crossing with `log.undo()`?";
    EXTRA_UNDO: "一次 `log.undo()` 撤销一次 `log.accept`。你的代码会不会没有渡河也撤销，或者渡河一次却撤销两次？",
        "Each `log.undo()` takes back one `log.accept`. Can your code undo when it has not crossed, or undo one crossing twice?";
    FOUND_AWAY_FROM_GOAL: "路径到了终点才算一个解。你的代码会不会还没到终点，就执行了 `log.found()`？",
        "A path is a solution only when it ends at the goal. Can your code call `log.found()` anywhere but at the goal?";
    STALE_STATE: "每次渡河或回退，路径都会变。你每次尝试用的是最新的 `log.here()` 和 `log.path()`，还是以前存下的旧值？",
        "Each crossing and each backtrack changes the path. Does every try use the latest `log.here()` and `log.path()`, or values that you saved earlier?";
    PART_OF_D: "D 的第一个和最后一个决策，你的循环都试到了吗？注意：如果有 5 个决策，序号是 1 到 5，下标却是 0 到 4。",
        "Does your loop try both the first and the last decision of D? If there are 5 decisions, their numbers are 1 to 5, but their indices are 0 to 4.";
    RETURN_FOR_CONTINUE: "一个决策被拒绝后，还要接着试后面的决策。你的代码是不是在这时用 `return` 或 `break` 离开了循环？",
        "When one decision is refused, the rest should still be tried. Does your code leave the loop at that point, with `return` or `break`?";
    DEEPER_BEFORE_ACCEPT: "调用 `log.accept` 之后，`log.here()` 才会变成新状态。你的代码继续往下搜之前，调用它了吗？",
        "`log.here()` becomes the new state only when you call `log.accept`. Does your code call it before it searches on?";
    NEVER_DEEPER: "渡河之后，要先从新状态继续搜索，然后才撤销。在 `log.accept` 和 `log.undo()` 之间，你的函数调用自己了吗？",
        "After a crossing, the search must go on from the new state. Between `log.accept` and `log.undo()`, does your function call itself?";
    UNDO_BEFORE_DEEPER: "正确的顺序是：先渡河，再递归，最后撤销。你的 `log.undo()` 写在递归调用的前面还是后面？",
        "The order is: cross, go deeper, undo. Does your `log.undo()` come before the recursive call, or after it?";
    EXTRA_RECURSION: "每接受一次尝试，函数该调用自己几次？尝试被拒绝时呢？",
        "How many times should the function call itself for a try that is accepted? And for one that is refused?";
    GIVES_UP_AT_DEAD_END: "走进死胡同以后，搜索应当退回一步，接着试剩下的决策。你的代码这时是接着试，还是直接结束了？",
        "After a dead end, the search should go back one crossing and try the decisions that are left. Does your code go on trying, or does it stop there?";
    STOPS_AT_FIRST: "这道题要找出全部的解。找到第一个解之后，是哪一行让你的搜索不再试别的决策了？",
        "This exercise asks for all the solutions. After the first one, which line stops your search from trying the other decisions?";
    DEPTH_CAP: "你的搜索到了某个深度就不再往下走，可是有的解比这更长。代码里是不是限制了深度，或者用了固定长度的数组？有了重复检查，还需要这个限制吗？",
        "Your search stops at a certain depth, but a solution can be longer than that. Does your code limit the depth, or use an array of fixed size? With the repeat test, do you need that limit?";
    STUCK_ON_REFUSAL: "一个决策被拒绝后，要换下一个决策，例如 `i += 1`。你的这一行会不会被 `continue` 或 `break` 跳过？序号会不会又从头数起？",
        "After a refusal, a line such as `i += 1` must move on to the next decision. Can a `continue` or a `break` skip that line? Does the count start again from the beginning?";
    SOLUTION_NOT_REPORTED: "到了终点，要调用 `log.found()` 记下这个解。你的哪一行判断是否到了终点？到了以后调用它了吗？",
        "At the goal, the search must call `log.found()`. Which of your lines tests for the goal, and is `log.found()` called then?";
    GOES_ON_AFTER_GOAL: "`log.found()` 只是记下一个解，不会让函数结束。调用它之后，你的代码在哪一行停止往下搜？",
        "`log.found()` records a solution, but it does not end the function. After it, which line keeps the search from going on?";
    NO_UNDO_AFTER_SOLUTION: "找到一个解之后，搜索还停在终点。要去找下一个解，是不是也得先回退？",
        "When it has found a solution, the search is still at the goal. Must it backtrack from there too, before it can look for the next one?";
    NEVER_BACKTRACKS as NO_UNDO: "你的搜索一次也没有回退。一条路走到头以后，要用 `log.undo()` 退回一步，才能试别的决策。你的代码在哪一行这样做？",
        "Your search never goes back. When it can go no further, it must undo the last crossing and try another decision. Which of your lines calls `log.undo()`?";
    ACCEPTS_ILLEGAL: "这次尝试本该被拒绝。你的哪一项检查应该发现它？这项检查查的是新状态 `next` 吗？没通过时，代码真的拒绝了吗？",
        "This try should have been refused. Which of your tests should catch it? Does that test look at the new state, `next`, and does your code use its result?";
    WRONG_VERDICT: "这次尝试确实该拒绝，但理由不对。`Kind::OutOfBounds`、`Kind::Unsafe` 和 `Kind::Repeat`，有没有哪个写错了地方？",
        "This try should be refused, but for another reason. Are `Kind::OutOfBounds`, `Kind::Unsafe` and `Kind::Repeat` each with the right test?";
}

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
            Stop::Idle { recursing: true } => Some(ENDLESS_RECURSION),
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
    INDEX_OUT_OF_RANGE: "长度为 n 的列表，下标只能从 0 到 n − 1。这里要的是哪一个？",
        "A list of length n has the indices 0 to n − 1. Which one is asked for here?";
    UNSIGNED_BELOW_ZERO: "usize 和 u32 不能减到 0 以下。这个减法什么时候会得出负数？",
        "A usize or a u32 cannot go below 0. When would this subtraction be negative?";
    ENDLESS_LOOP: "是哪一行让循环（或递归）离结束更近一步？每一圈都会执行到它吗，遇到 continue 也会吗？",
        "Which line brings the loop, or the recursion, nearer to its end? Does every turn reach it, even after a continue?";
    ENDLESS_RECURSION: "函数调用自己之前，有什么变了，使它离停下更近一步？",
        "Before the function calls itself, what has changed to bring it nearer to stopping?";
    ENDLESS_GROWTH: "每次递归调用之前（或循环每转一圈），有什么变了，使它离停下更近一步？",
        "Before each recursive call, or in each turn of a loop, what changes to bring it nearer to stopping?";
    READS_INPUT: "函数需要的数，不是都已经在参数里了吗？",
        "Is not all that the function needs in its parameters already?";
    CARET_AS_POWER: "Rust 里的 `^` 是乘方吗？第 1 课是怎样写 (−1)ᵏ 的？",
        "Is `^` a power in Rust? How did lesson 1 write (−1)ᵏ?";
    AND_FOR_OR: "这几个条件要同时成立，还是有一个成立就够了？`&&` 是“而且”，`||` 是“或者”。",
        "Must those conditions all hold at once, or is one enough? `&&` is \"and\", and `||` is \"or\".";
    OR_FOR_AND: "这几个条件有一个成立就够了，还是要同时成立？`||` 是“或者”，`&&` 是“而且”。",
        "Is one of those conditions enough, or must they all hold at once? `||` is \"or\", and `&&` is \"and\".";
    XOR_FOR_OR: "两个条件同时成立时，结果该是什么？`^` 是“恰有一个”，`||` 才是“或者”。",
        "What should happen when both conditions hold? `^` is \"exactly one\", and `||` is \"or\".";
    MISSING_BRACKETS: "`&&` 比 `||` 先算：`a && b || c` 是 `(a && b) || c`。是不是有个条件只管到了一半？",
        "`&&` binds more tightly than `||`: `a && b || c` is `(a && b) || c`. Does one condition cover only half of what it should?";
    INVERTED: "有个判断恰好反了。它为 true 时，表示什么？",
        "A test is the exact opposite of what it should be. What does true mean there?";
    RETURNS_IN_LOOP: "才看了一个不合适的，就能下结论吗？这个 return 该在循环里面，还是循环之后？",
        "Can the answer be given at the first one that does not fit? Does that return belong inside the loop, or after it?";

    // The model.
    EMPTY_BOAT: "(0,0) 是一条空船。谁来划它？",
        "(0,0) is an empty boat. Who rows it?";
    FIXED_SIZE: "你的代码是不是只适用于课上那组数字？换一道题，哪些数会变？",
        "Does your code suit the course's numbers alone? Which of them change with the puzzle?";
    COURSE_ONLY: "这道题和课上那道有什么不同？你的哪一行，只对课上那组数字才成立？",
        "How does this puzzle differ from the course's? Which of your lines holds only for the course's numbers?";
    CROSSED_INDICES: "人和鬼有没有弄混？[0]、r、humans 说的是人，[1]、g、ghosts 说的是鬼。",
        "Have humans and ghosts been mixed up? [0], r and humans count humans; [1], g and ghosts count ghosts.";
    NOBODY_TO_EAT: "一个人也没有的地方，鬼还能吃谁？",
        "In a place with no humans, whom could the ghosts eat?";
    NEVER_FULL: "船可以坐满吗？该用 < 还是 <=？",
        "May every seat be taken? Should that be < or <=?";
    OVERLOADED: "船上最多坐几位？每一位都算上了吗？", "How many does the boat hold? Is everyone aboard counted?";
    IGNORES_BOAT: "数目相同、船却在另一岸，还是同一个状态吗？",
        "The same numbers with the boat on the other bank: is that the same state?";
    MISSES_REPEATS: "接受新状态之前，你拿它和路径上的每个状态（包括起点）都比过吗？",
        "Before a new state is accepted, is it compared with every state on the path, the start included?";
    HERE_FOR_NEXT: "here 是出发的状态，next 是到达的状态。要检查、要记下的是哪一个？",
        "here is the state that the boat leaves, and next is the one that it reaches. Which is to be tested, and which recorded?";

    // The formula.
    FLIPPED_SIGN: "船离开东岸时，东岸的数目是变多还是变少？两个数的符号，都是跟着船所在的岸走的吗？",
        "When the boat leaves the east bank, do the numbers there rise or fall? Does the sign of each follow the boat's bank?";
    RETURN_SUBTRACTS: "船返回东岸时，东岸的数目是变多还是变少？你的符号真的随 k 变吗？",
        "When the boat returns to the east bank, do the numbers there rise or fall? Does your sign really change with k?";
    BOAT_STAYS: "渡河之后，船在哪一岸？",
        "After a crossing, on which bank is the boat?";
    TIMES_FOR_POWER: "(−1)ᵏ 是 −1 乘以 k 吗？k = 2 时它等于几？",
        "Is (−1)ᵏ the same as −1 times k? What is it when k = 2?";
    FORMULA_MISREAD: "对照公式：新状态是旧状态加上一个变化量。(−1)ᵏ 乘的是哪一项？每一项都在吗？",
        "Compare with the formula: the new state is the old one plus a change. Which term does (−1)ᵏ multiply, and is every term there?";

    // The search.
    RESTARTS_D: "回退之后从 D 的开头重试，会再走进哪里？choice 记住了什么？",
        "If the search starts D afresh after a backtrack, where does it go again? What does choice remember?";
    RETRIES_LAST: "上次试的那个决策已经试过了。再试一次，会有不同吗？该从第几个接着试？",
        "The decision last tried is done with. Would a second try end differently? Which number comes next?";
    ADVANCES_TWICE: "有的决策被跳过了。从一次尝试到下一次，序号一共加了几次 1？",
        "Decisions are being skipped. From one try to the next, how many times is 1 added to the count?";
    NO_UNDO: "从这里出发的路都试完以后，是哪一行把上一次渡河撤回的？",
        "Once every way on from here has been tried, which line undoes the crossing that led here?";
    EXTRA_UNDO: "每个 log.undo() 撤回一次 log.accept。有没有哪个 undo，没有与它对应的 accept？",
        "Each log.undo() takes back one log.accept. Is there an undo with no accept of its own?";
    FOUND_AWAY_FROM_GOAL: "什么时候路径才算一个解？不在终点时，也会执行到 log.found() 吗？",
        "When is the path a solution? Can log.found() be reached anywhere but at the goal?";
    STALE_STATE: "每次渡河、每次回退，路径都会变。你用的 here 和路径，是这一圈刚问 log 要的吗？",
        "Each crossing and each backtrack changes the path. Are your here and your path asked of log afresh in each turn?";
    PART_OF_D: "D 的第一个和最后一个决策，都试到了吗？序号从几数到几，下标又从几数到几？",
        "Are both the first and the last decision of D tried? From what to what do the numbers run, and the indices?";
    RETURN_FOR_CONTINUE: "一个决策被拒绝了，后面的还要不要试？return、break 和 continue 各跳到哪里？",
        "When one decision is refused, should the rest still be tried? Where do return, break and continue each go?";
    DEEPER_BEFORE_ACCEPT: "继续往下搜的时候，log.here() 已经是新状态了吗？log.accept 在这之前执行了吗？",
        "When the search goes deeper, is log.here() the new state yet? Has log.accept come first?";
    NEVER_DEEPER: "渡河之后、撤回之前，是哪一行从新状态继续往下搜？",
        "Between a crossing and its undo, which line searches on from the new state?";
    UNDO_BEFORE_DEEPER: "渡河、深入、撤销，这三拍的顺序对吗？递归调用开始时，路径停在哪个状态？",
        "Cross, go deeper, undo: are the three beats in that order? Where does the path end when the recursive call begins?";
    EXTRA_RECURSION: "每接受一次尝试，函数该调用自己几次？尝试被拒绝时呢？",
        "How many times should the function call itself for a try that is accepted? And for one that is refused?";
    GIVES_UP_AT_DEAD_END: "一条路走不通，整个搜索就该结束吗？退回来以后，还有哪些决策没试？",
        "When one way leads nowhere, is the whole search over? Which decisions are left to try once it has come back?";
    STOPS_AT_FIRST: "这里要的是全部的解。找到第一个之后，是什么让搜索不再试别的决策？",
        "All the solutions are wanted here. After the first, what keeps the search from trying the other decisions?";
    DEPTH_CAP: "你的搜索到了某个深度就不再往下走。解的长度有上限吗？有了重复检查，还需要固定的深度或数组长度吗？",
        "Your search goes no deeper than a certain length. Must a solution be that short? With the repeat check, is a fixed depth or array size needed?";
    STUCK_ON_REFUSAL: "被拒绝之后，是哪一行换到下一个决策？有没有 continue 或 break 把它跳过去了？计数会不会又从头开始？",
        "After a refusal, which line moves on to the next decision? Does a continue or a break jump over it, or does the count start afresh?";
    SOLUTION_NOT_REPORTED: "到了终点，搜索怎么知道？又是哪一行把它告诉 log 的？",
        "How does the search know that it is at the goal, and which line then tells log?";
    GOES_ON_AFTER_GOAL: "log.found() 只是记下一个解，并不让函数停下。在它之后，是哪一行让搜索不再往下走？",
        "log.found() records a solution, but stops nothing. After it, which line keeps the search from going on?";
    NO_UNDO_AFTER_SOLUTION: "找到一个解之后，搜索要怎样离开终点，才能去找下一个？",
        "Having found a solution, how does the search leave the goal to look for the next?";
    NEVER_BACKTRACKS as NO_UNDO: "你的搜索从不回退。一条路走到头以后，是哪一行撤回上一次渡河，好去试别的决策？",
        "Your search never goes back. When a way has come to its end, which line undoes the last crossing, so that another decision can be tried?";
    ACCEPTS_ILLEGAL: "这次尝试本该被拒绝。哪一项检查该拦住它？它查的是 next 吗？它的结果用上了吗？",
        "This try should have been refused. Which test is meant to catch it? Is that test made on next, and is its verdict heeded?";
    WRONG_VERDICT: "这次尝试确实该拒绝。可每项检查给出的理由，是它自己的那一个吗？",
        "This try should indeed be refused. But does each test give its own reason?";
}

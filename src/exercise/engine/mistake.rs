//! The mistakes that several exercises know.

/// A mistake: its stable name, then the question that leads away from it, in Chinese and in English.
///
/// A question must be fair to *every* program that behaves as the mistake does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake(pub &'static str, pub &'static str, pub &'static str);

// Rust itself.

pub const BAD_INDEX: Mistake = Mistake(
    "index_out_of_range",
    "长度为 n 的列表，下标只能从 0 到 n − 1。这里要的是哪一个？",
    "A list of length n has the indices 0 to n − 1. Which one is asked for here?",
);
pub const BELOW_ZERO: Mistake = Mistake(
    "unsigned_below_zero",
    "usize 和 u32 不能减到 0 以下。这个减法什么时候会得出负数？",
    "A usize or a u32 cannot go below 0. When would this subtraction be negative?",
);
pub const ENDLESS_LOOP: Mistake = Mistake(
    "endless_loop",
    "是哪一行让循环离结束更近一步？每一圈都会执行到它吗，遇到 continue 也会吗？",
    "Which line brings the loop nearer to its end? Does every turn reach it, even after a continue?",
);
pub const ENDLESS_RECURSION: Mistake = Mistake(
    "endless_recursion",
    "函数调用自己之前，有什么变了，使它离停下更近一步？",
    "Before the function calls itself, what has changed to bring it nearer to stopping?",
);
pub const ENDLESS_GROWTH: Mistake = Mistake(
    "endless_growth",
    "每次递归调用之前（或循环每转一圈），有什么变了，使它离停下更近一步？",
    "Before each recursive call, or in each turn of a loop, what changes to bring it nearer to stopping?",
);
pub const READS_INPUT: Mistake = Mistake(
    "reads_input",
    "函数需要的数，不是都已经在参数里了吗？",
    "Is not all that the function needs in its parameters already?",
);
pub const CARET_AS_POWER: Mistake = Mistake(
    "caret_as_power",
    "Rust 里的 `^` 是乘方吗？第 1 课是怎样写 (−1)ᵏ 的？",
    "Is `^` a power in Rust? How did lesson 1 write (−1)ᵏ?",
);
pub const AND_FOR_OR: Mistake = Mistake(
    "and_for_or",
    "这几个条件要同时成立，还是有一个成立就够了？`&&` 是“而且”，`||` 是“或者”。",
    "Must those conditions all hold at once, or is one enough? `&&` is \"and\", and `||` is \"or\".",
);
pub const OR_FOR_AND: Mistake = Mistake(
    "or_for_and",
    "这几个条件有一个成立就够了，还是要同时成立？`||` 是“或者”，`&&` 是“而且”。",
    "Is one of those conditions enough, or must they all hold at once? `||` is \"or\", and `&&` is \"and\".",
);
pub const XOR_FOR_OR: Mistake = Mistake(
    "xor_for_or",
    "两个条件同时成立时，结果该是什么？`^` 是“恰有一个”，`||` 才是“或者”。",
    "What should happen when both conditions hold? `^` is \"exactly one\", and `||` is \"or\".",
);
pub const PRECEDENCE: Mistake = Mistake(
    "missing_brackets",
    "`&&` 比 `||` 先算：`a && b || c` 是 `(a && b) || c`。是不是有个条件只管到了一半？",
    "`&&` binds more tightly than `||`: `a && b || c` is `(a && b) || c`. Does one condition cover only half of what it should?",
);
pub const INVERTED: Mistake = Mistake(
    "inverted",
    "有个判断恰好反了。它为 true 时，表示什么？",
    "A test is the exact opposite of what it should be. What does true mean there?",
);
pub const RETURNS_IN_LOOP: Mistake = Mistake(
    "returns_in_loop",
    "才看了一个不合适的，就能下结论吗？这个 return 该在循环里面，还是循环之后？",
    "Can the answer be given at the first one that does not fit? Does that return belong inside the loop, or after it?",
);

// The model.

pub const EMPTY_BOAT: Mistake =
    Mistake("empty_boat", "(0,0) 是一条空船。谁来划它？", "(0,0) is an empty boat. Who rows it?");
pub const FIXED_SIZE: Mistake = Mistake(
    "fixed_size",
    "你的代码是不是只适用于课上那组数字？换一道题，哪些数会变？",
    "Does your code suit the course's numbers alone? Which of them change with the puzzle?",
);
pub const CROSSED: Mistake = Mistake(
    "crossed_indices",
    "人和鬼有没有弄混？[0]、r、humans 说的是人，[1]、g、ghosts 说的是鬼。",
    "Have humans and ghosts been mixed up? [0], r and humans count humans; [1], g and ghosts count ghosts.",
);
pub const SHORTCUT: Mistake = Mistake(
    "shortcut",
    "“R = 0、人全在东岸或 R = G”这条捷径，在人鬼总数不等时还成立吗？",
    "Does the shortcut \"no humans east, all of them, or R = G\" still hold when the groups differ in size?",
);
pub const IGNORES_BOAT: Mistake = Mistake(
    "ignores_boat",
    "数目相同、船却在另一岸，还是同一个状态吗？",
    "The same numbers with the boat on the other bank: is that the same state?",
);
pub const NO_REPEAT_CHECK: Mistake = Mistake(
    "misses_repeats",
    "接受新状态之前，你拿它和路径上的每个状态（包括起点）都比过吗？",
    "Before a new state is accepted, is it compared with every state on the path, the start included?",
);
pub const HERE_FOR_NEXT: Mistake = Mistake(
    "here_for_next",
    "here 是出发的状态，next 是到达的状态。要检查、要记下的是哪一个？",
    "here is the state that the boat leaves, and next is the one that it reaches. Which is to be tested, and which recorded?",
);

// The search.

pub const RESTARTS: Mistake = Mistake(
    "restarts_d",
    "回退之后从 D 的开头重试，会再走进哪里？choice 记住了什么？",
    "If the search starts D afresh after a backtrack, where does it go again? What does choice remember?",
);
pub const RETRIES_LAST: Mistake = Mistake(
    "retries_last",
    "上次试的那个决策已经试过了。再试一次，会有不同吗？该从第几个接着试？",
    "The decision last tried is done with. Would a second try end differently? Which number comes next?",
);
pub const SKIPS_DECISIONS: Mistake = Mistake(
    "advances_twice",
    "有的决策被跳过了。从一次尝试到下一次，序号一共加了几次 1？",
    "Decisions are being skipped. From one try to the next, how many times is 1 added to the count?",
);
pub const MISSING_UNDO: Mistake = Mistake(
    "no_undo",
    "从这里出发的路都试完以后，是哪一行把上一次渡河撤回的？",
    "Once every way on from here has been tried, which line undoes the crossing that led here?",
);
pub const UNDOES_TOO_MUCH: Mistake = Mistake(
    "extra_undo",
    "每个 log.undo() 撤回一次 log.accept。有没有哪个 undo，没有与它对应的 accept？",
    "Each log.undo() takes back one log.accept. Is there an undo with no accept of its own?",
);
pub const FOUND_ELSEWHERE: Mistake = Mistake(
    "found_away_from_goal",
    "什么时候路径才算一个解？不在终点时，也会执行到 log.found() 吗？",
    "When is the path a solution? Can log.found() be reached anywhere but at the goal?",
);

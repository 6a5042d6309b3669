//! What a student may have misunderstood in the homework's questions. Where the lessons' checks know
//! the same mistake in code, it has the same name.

/// A stable name, and the question that leads away from it in Chinese and in English.
#[derive(Clone, Copy)]
pub struct Misconception(pub &'static str, pub &'static str, pub &'static str);

macro_rules! misconceptions {
    ($($constant:ident $name:literal: $zh:literal, $en:literal;)+) => {
        $(pub const $constant: Misconception = Misconception($name, $zh, $en);)+
    };
}

misconceptions! {
    // Safety.
    ONE_BANK_ONLY "one_bank_only": "东岸是安全的。可这时西岸有谁？",
        "The east bank is safe. Who is on the west bank at that moment?";
    NOBODY_TO_EAT "nobody_to_eat": "如果一岸只有鬼、没有人，会有人被吃掉吗？",
        "If a bank has ghosts but no humans, is anyone eaten there?";
    TIES_UNSAFE "ties_unsafe": "人和鬼一样多时，算“鬼比人多”吗？",
        "When the numbers are equal, do the ghosts outnumber the humans?";
    BANKS_MISCOUNTED "banks_miscounted": "(R,G) 是东岸的人数和鬼数，其余的都在西岸。两岸各有几个人、几个鬼？",
        "(R,G) counts the humans and ghosts on the east bank, and the rest are west. How many of each are on each bank?";

    // The formula.
    FLIPPED_SIGN "flipped_sign": "k 是奇数时，船离开东岸。东岸的数目是变多还是变少？",
        "When k is odd, the boat leaves the east bank. Do the numbers there rise or fall?";
    RETURN_SUBTRACTS "return_subtracts": "k 是偶数时，船回到东岸。东岸的数目是变多还是变少？",
        "When k is even, the boat comes back to the east bank. Do the numbers there rise or fall?";
    FORMULA_MISREAD "formula_misread": "k 是奇数就减去决策，是偶数就加上决策。先算人，再算鬼，各得几？算出负数或者大于 3 的数，也照样写。",
        "Subtract the decision if k is odd, and add it if k is even. What does that give for the humans, and then for the ghosts? Give the result even if it is below 0 or above 3.";
    STOPS_SHORT "stops_short": "最后一次渡河最多带走两位。在那之前，东岸最多还能剩几位？",
        "The last crossing can take two at most. How many may be left on the east bank before it?";

    // The three tests.
    BOUND_MISSING "bound_missing": "R 和 G 都在 0 到 3 之间吗？这一项要最先检查。",
        "Are R and G both from 0 to 3? That is the first of the three tests.";
    EDGE_OUT_OF_BOUNDS "edge_out_of_bounds": "只有小于 0 或大于 3 才算越界。这两个数里有这样的吗？",
        "A number is out of bounds only if it is below 0 or above 3. Is either of these?";
    MISSES_REPEATS "misses_repeats": "路径上是不是已经有这个点，而且船在同一岸？起点也要比。",
        "Is this point on the path already, with the boat on the same bank? The start counts too.";
    IGNORES_BOAT "ignores_boat": "同一个点，船在东岸和船在西岸，接下来能走的路一样吗？它们是同一个状态吗？",
        "Take one point, with the boat east and then with the boat west. Are the same moves possible? Is it the same state?";
    REFUSES_NEW "refuses_legal": "只有当前路径上的状态才算重复。栈里有这个状态吗？",
        "Only a state on the current path is a repeat. Is this one in the stack?";
    REPEATS_HARMLESS "repeats_harmless": "搜索回到一个走过的状态以后，会选哪个决策？和上一次有什么不同吗？",
        "When the search comes back to a state, which decision does it take? Is anything different from last time?";

    // The order of the tries.
    KEEPS_COUNTING "keeps_counting": "搜索刚到一个新状态，还没有从这里试过任何决策。该从第几个试起？",
        "The search has just come to a new state, and has tried nothing from there. Which decision does it start with?";
    TRIES_TWICE "tries_twice": "这个决策在这个状态已经试过了。上一次试的是第几个？",
        "That decision has been tried from this state. Which one was tried last?";
    SKIPS_DECISION "decision_left_untried": "决策要按顺序一个一个试，全部试完才能回退。在这个状态，还有哪些没试过？",
        "The decisions are tried one by one, and the search backtracks only when none is left. Which have not been tried from this state?";
    NEVER_BACKTRACKS "no_undo": "这个状态的五个决策都试过了。这时搜索该怎么办？",
        "All five decisions have been tried from this state. What does the search do then?";
    RESTARTS_D "restarts_d": "回退之后如果从头试，就会再走进同一个死胡同。书签是几？该从第几个接着试？",
        "If the search starts again from the top after a backtrack, it walks into the same dead end. What is the bookmark, and which decision comes after it?";
    RETRIES_LAST "retries_last": "书签记的是上次选的决策，它通向刚才的死胡同。该从第几个接着试？",
        "The bookmark is the decision that was taken last time, and it led to the dead end. Which decision comes next?";
    BOOKMARK_LOST "bookmark_lost": "回退之后，搜索要知道上次在这里选了第几个决策。回退会改动这个书签吗？",
        "After a backtrack, the search must know which decision it took here last time. Does the backtrack change that bookmark?";
    CHOICE_MISREAD "choice_misread": "只有被接受的尝试才会写进 `choice`，被拒绝的不会。看看栈的最后一行：从 k = 2 起，各是几？",
        "Only a try that is accepted is written in `choice`, and a refused one is not. What does the last line of the stack show, from k = 2 on?";
    ORDER_NO_MATTER "order_no_matter": "通向死胡同的决策排在前面或排在后面，搜索的工作量一样吗？",
        "Does the search do the same work if the decision that leads to a dead end comes first, as if it comes last?";
    ORDER_LOSES "order_loses_solutions": "搜索放弃一个状态之前，会不会留下没试过的决策？",
        "Does the search ever give up on a state before it has tried every decision there?";
}

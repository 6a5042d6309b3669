//! The mistakes that the checks know, each as a question to think about.

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    CountsWest,
    Swapped,
    EmptyBoat,
    SeatsEach,
    NeverFull,
    FixedSize,
    EastOnly,
    WestOnly,
    NobodyToEat,
    TiesUnsafe,
    Shortcut,
    Inverted,
    FlippedSign,
    ReturnSubtracts,
    BoatStays,
    IgnoresBoat,
    IgnoresNumbers,
    NoRepeatCheck,
    Restarts,
    RetriesLast,
    TriesTwice,
    CountsFromZero,
    UndoAfterSolution,
    MissingUndo,
    NeverDeeper,
    MarksStay,
    BoundsFirst,
    FirstOnly,
    ForgetsBoat,
    TwoPlaces,
    AddsChoices,
    CaretAsPower,
    NoGuard,
    NoRower,
    Swimmers,
    Overloaded,
    Harm,
    NoDiagonals,
    OneDiagonal,
    QueenStays,
}

impl Mistake {
    pub fn question(self, language: Language) -> &'static str {
        let (zh, en) = match self {
            Self::CountsWest => ("(R,G) 数的是哪一岸？", "Which bank does (R,G) count?"),
            Self::Swapped => {
                ("R 和 G，哪个是人，哪个是鬼？", "Which of R and G counts the humans?")
            }
            Self::EmptyBoat => {
                ("(0,0) 是一条空船。谁来划它？", "(0,0) is an empty boat. Who rows it?")
            }
            Self::SeatsEach => (
                "人和鬼是各有各的座位，还是共用这些座位？",
                "Do humans and ghosts each have their own seats, or do they share them?",
            ),
            Self::NeverFull => (
                "船可以坐满吗？该用 < 还是 <=？",
                "May every seat be taken? Should that be < or <=?",
            ),
            Self::FixedSize => (
                "你的代码是不是只适用于课上那组数字？换一道题，哪些数会变？",
                "Does your code suit the course's numbers alone? Which of them change with the puzzle?",
            ),
            Self::EastOnly => (
                "东岸是安全的。可这时西岸有谁？",
                "The east bank is safe. Who is on the west bank at that moment?",
            ),
            Self::WestOnly => (
                "西岸是安全的。可这时东岸有谁？",
                "The west bank is safe. Who is on the east bank at that moment?",
            ),
            Self::NobodyToEat => (
                "一个人也没有的岸上，鬼还能吃谁？",
                "On a bank with no humans, whom could the ghosts eat?",
            ),
            Self::TiesUnsafe => (
                "人和鬼一样多时，算“鬼比人多”吗？",
                "When the numbers are equal, do the ghosts outnumber the humans?",
            ),
            Self::Shortcut => (
                "“R = 0、人全在东岸或 R = G”这条捷径，在人鬼总数不等时还成立吗？",
                "Does the shortcut \"no humans east, all of them, or R = G\" still hold when the groups differ in size?",
            ),
            Self::Inverted => (
                "你的每个回答都恰好相反。true 在这里表示什么？",
                "Every answer is the exact opposite. What does true mean here?",
            ),
            Self::FlippedSign => (
                "船离开东岸时，东岸的数目是变多还是变少？",
                "When the boat leaves the east bank, do the numbers there rise or fall?",
            ),
            Self::ReturnSubtracts => (
                "船返回东岸时，东岸的数目是变多还是变少？",
                "When the boat returns to the east bank, do the numbers there rise or fall?",
            ),
            Self::BoatStays => {
                ("渡河之后，船在哪一岸？", "After a crossing, on which bank is the boat?")
            }
            Self::IgnoresBoat => (
                "数目相同、船却在另一岸，还是同一个状态吗？",
                "The same numbers with the boat on the other bank: is that the same state?",
            ),
            Self::IgnoresNumbers => (
                "船在同一岸、数目却不同，还是同一个状态吗？",
                "The boat on the same bank with other numbers: is that the same state?",
            ),
            Self::NoRepeatCheck => (
                "接受新状态之前，你拿它和路径上的每个状态（包括起点）都比过吗？",
                "Before a new state is accepted, is it compared with every state on the path, the start included?",
            ),
            Self::Restarts => (
                "回退之后从 D 的开头重试，会再走进哪里？choice 记住了什么？",
                "If the search starts D afresh after a backtrack, where does it go again? What does choice remember?",
            ),
            Self::RetriesLast => (
                "上次试的那个决策刚刚走不通。再试一次，会有不同吗？",
                "The decision last tried has just led nowhere. Would a second try end differently?",
            ),
            Self::TriesTwice => (
                "回退之后，搜索怎么知道哪些决策已经试过？",
                "After a backtrack, how does the search know which decisions it has tried?",
            ),
            Self::CountsFromZero => (
                "choice 里的序号从 1 数起，而 d[…] 的下标从几数起？",
                "Places in choice count from 1. From what do the indices of d[…] count?",
            ),
            Self::UndoAfterSolution => (
                "找到一个解之后，搜索要怎样离开终点，才能去找下一个？",
                "Having found a solution, how does the search leave the goal to look for the next?",
            ),
            Self::MissingUndo => (
                "从这里出发的路都试完以后，是哪一行把上一次渡河撤回的？",
                "Once every way on from here has been tried, which line undoes the crossing that led here?",
            ),
            Self::NeverDeeper => (
                "渡河之后、撤回之前，是哪一行从新状态继续往下搜？",
                "Between a crossing and its undo, which line searches on from the new state?",
            ),
            Self::MarksStay => (
                "这个状态以前到过，但已不在当前路径上。回退时，它的标记清除了吗？",
                "That state was visited before, but is no longer on the path. Does a backtrack clear its mark?",
            ),
            Self::BoundsFirst => (
                "三项检查按什么顺序做？负数个人，还谈得上安不安全吗？",
                "In which order do the three tests come? Is a bank with fewer than none safe, unsafe or neither?",
            ),
            Self::FirstOnly => (
                "顺序会改变先找到哪个解。可要找出全部的解，有哪次尝试能省掉吗？",
                "The order changes which solution comes first. But to find them all, can any try be left out?",
            ),
            Self::ForgetsBoat => (
                "除了八位旅客，还有什么也有自己的位置？",
                "Besides the eight travellers, what else has a place?",
            ),
            Self::TwoPlaces => {
                ("除了两岸，还可以在哪里？", "Where else can one be, besides the two banks?")
            }
            Self::AddsChoices => (
                "每多一位旅客，摆法是多 3 种，还是变成 3 倍？",
                "Does one more traveller add three arrangements, or triple them?",
            ),
            Self::CaretAsPower => (
                "Rust 里的 `^` 是乘方吗？第 1 课是怎样写 (−1)ᵏ 的？",
                "Is `^` a power in Rust? How did lesson 1 write (−1)ᵏ?",
            ),
            Self::NoGuard => (
                "如果另一位家长也在场，孩子还会受到伤害吗？",
                "Is a child still harmed when the other parent is there too?",
            ),
            Self::NoRower => (
                "船所在的地方，有会划船的人吗？",
                "Is there anyone who can row in the place where the boat is?",
            ),
            Self::Swimmers => (
                "船靠在岸边时，河中央还能有人吗？",
                "While the boat is moored, can anyone be in mid-river?",
            ),
            Self::Overloaded => ("船上最多坐几位？", "How many does the boat hold?"),
            Self::Harm => (
                "船没有问题。可是三个地方的每个人都平安吗？no_harm 通过检查了吗？",
                "The boat is in order. But is everyone safe, in all three places? Has no_harm passed its check?",
            ),
            Self::NoDiagonals => (
                "皇后除了直着走，还能怎么走？",
                "How else does a queen move, besides in straight rows and columns?",
            ),
            Self::OneDiagonal => {
                ("过一个格子的斜线有几条？", "How many diagonals pass through a square?")
            }
            Self::QueenStays => (
                "递归返回之后，刚放的皇后拿走了吗？",
                "When the recursion returns, is the queen just placed taken off again?",
            ),
        };
        language.pick(zh, en)
    }
}

//! The mistakes that several exercises know, and the wrong tests for S that some of them stand for.

use crate::model::{Place, Puzzle, Vector};

/// A mistake, as the question that leads away from it: in Chinese, then in English.
#[derive(Clone, Copy, Debug)]
pub struct Mistake(pub &'static str, pub &'static str);

pub const EMPTY_BOAT: Mistake =
    Mistake("(0,0) 是一条空船。谁来划它？", "(0,0) is an empty boat. Who rows it?");
pub const FIXED_SIZE: Mistake = Mistake(
    "你的代码是不是只适用于课上那组数字？换一道题，哪些数会变？",
    "Does your code suit the course's numbers alone? Which of them change with the puzzle?",
);
pub const EAST_ONLY: Mistake = Mistake(
    "东岸是安全的。可这时西岸有谁？",
    "The east bank is safe. Who is on the west bank at that moment?",
);
pub const WEST_ONLY: Mistake = Mistake(
    "西岸是安全的。可这时东岸有谁？",
    "The west bank is safe. Who is on the east bank at that moment?",
);
pub const NOBODY_TO_EAT: Mistake = Mistake(
    "一个人也没有的岸上，鬼还能吃谁？",
    "On a bank with no humans, whom could the ghosts eat?",
);
pub const SHORTCUT: Mistake = Mistake(
    "“R = 0、人全在东岸或 R = G”这条捷径，在人鬼总数不等时还成立吗？",
    "Does the shortcut \"no humans east, all of them, or R = G\" still hold when the groups differ in size?",
);
pub const INVERTED: Mistake = Mistake(
    "你的每个回答都恰好相反。true 在这里表示什么？",
    "Every answer is the exact opposite. What does true mean here?",
);
pub const FLIPPED_SIGN: Mistake = Mistake(
    "船离开东岸时，东岸的数目是变多还是变少？",
    "When the boat leaves the east bank, do the numbers there rise or fall?",
);
pub const RETURN_SUBTRACTS: Mistake = Mistake(
    "船返回东岸时，东岸的数目是变多还是变少？",
    "When the boat returns to the east bank, do the numbers there rise or fall?",
);
pub const BOAT_STAYS: Mistake =
    Mistake("渡河之后，船在哪一岸？", "After a crossing, on which bank is the boat?");
pub const IGNORES_BOAT: Mistake = Mistake(
    "数目相同、船却在另一岸，还是同一个状态吗？",
    "The same numbers with the boat on the other bank: is that the same state?",
);
pub const NO_REPEAT_CHECK: Mistake = Mistake(
    "接受新状态之前，你拿它和路径上的每个状态（包括起点）都比过吗？",
    "Before a new state is accepted, is it compared with every state on the path, the start included?",
);
pub const RESTARTS: Mistake = Mistake(
    "回退之后从 D 的开头重试，会再走进哪里？choice 记住了什么？",
    "If the search starts D afresh after a backtrack, where does it go again? What does choice remember?",
);
pub const RETRIES_LAST: Mistake = Mistake(
    "上次试的那个决策刚刚走不通。再试一次，会有不同吗？",
    "The decision last tried has just led nowhere. Would a second try end differently?",
);
pub const TRIES_TWICE: Mistake = Mistake(
    "回退之后，搜索怎么知道哪些决策已经试过？",
    "After a backtrack, how does the search know which decisions it has tried?",
);
pub const MISSING_UNDO: Mistake = Mistake(
    "从这里出发的路都试完以后，是哪一行把上一次渡河撤回的？",
    "Once every way on from here has been tried, which line undoes the crossing that led here?",
);
pub const NEVER_DEEPER: Mistake = Mistake(
    "渡河之后、撤回之前，是哪一行从新状态继续往下搜？",
    "Between a crossing and its undo, which line searches on from the new state?",
);
pub const MARKS_STAY: Mistake = Mistake(
    "这个状态以前到过，但已不在当前路径上。回退时，它的标记清除了吗？",
    "That state was visited before, but is no longer on the path. Does a backtrack clear its mark?",
);

/// Looks at the east bank alone.
pub fn east_only(puzzle: &Puzzle, east: Vector) -> bool {
    puzzle.check_place(Place::East, east).is_ok()
}

/// Looks at the west bank alone.
pub fn west_only(puzzle: &Puzzle, east: Vector) -> bool {
    puzzle.check_place(Place::West, puzzle.everyone() - east).is_ok()
}

/// Calls a bank of ghosts unsafe even though it has no humans.
pub fn nobody_to_eat(puzzle: &Puzzle, east: Vector) -> bool {
    [east, puzzle.everyone() - east].iter().all(|bank| bank[0] >= bank[1])
}

/// The course text's test, which is right for equal groups only.
pub fn shortcut(puzzle: &Puzzle, east: Vector) -> bool {
    east[0] == 0 || east[0] == puzzle.everyone()[0] || east[0] == east[1]
}

use super::common::*;
use crate::exercise::diagnose::by_tree::*;

fn knight(x: i32, y: i32, steps: &mut Steps) {
    steps.show(5, 9, |r, c| if (c as i32, r as i32) == (x, y) { "♞" } else { "." });
    if (x, y) == (8, 4) {
        steps.found();
        return;
    }
    let jumps = slips!(vec![(1, 2), (2, 1), (2, -1), (1, -2)],
        JUMP_MISSING => vec![(1, 2), (2, 1)],
        JUMP_MISSING => vec![(1, 2), (2, 1), (2, -1)],
        JUMP_MISSING => vec![(1, 2), (2, 1), (1, -2)],
        JUMPS_LEFT => vec![(1, 2), (2, 1), (-1, 2), (-2, 1)],
    );
    for (dx, dy) in jumps {
        let (nx, ny) = (x + dx, y + dy);
        let label = format!("({nx},{ny})");
        let off_board = slips!(nx > 8 || ny < 0 || ny > 4,
            WRONG_EDGE => nx >= 8 || ny < 0 || ny >= 4,
            WRONG_EDGE => nx > 8 || ny <= 0 || ny > 4,
            WRONG_EDGE => nx > 9 || ny < 0 || ny > 5,
            EDGE_MISSING => nx > 8 || ny > 4,
            EDGE_MISSING => nx > 8 || ny < 0,
            AXES_SWAPPED => nx > 4 || ny < 0 || ny > 8,
            HERE_FOR_NEXT => x > 8 || y < 0 || y > 4,
            INVERTED => nx <= 8 && ny >= 0 && ny <= 4,
        );
        if off_board {
            steps.refuse(&label, Kind::OutOfBounds);
            slips!(continue, LEAVES_THE_LOOP => return);
        }
        slips!(steps.accept(&label), NO_ACCEPT => ());
        slips!((), OUT_OF_ORDER => { steps.undo(); knight(nx, ny, steps); continue });
        slips!(knight(nx, ny, steps),
            NOT_DEEPER => (),
            STATE_NOT_CHANGED => knight(x, y, steps),
            STATE_NOT_CHANGED => knight(dx, dy, steps),
        );
        slips!(steps.undo(), NO_STEP_UNDONE => ());
    }
}

help! { knight:
    "马走“日”字：一个方向走 1 格，另一个方向走 2 格。只许向右，所以 dx 是 1 或 2，dy 可正可负。x 从 0 到 8，y 从 0 到 4，两头都在棋盘上。",
    "A knight goes 1 along one axis and 2 along the other. It may only go right, so dx is 1 or 2, and dy may be positive or negative. x runs from 0 to 8 and y from 0 to 4, and both ends are on the board.";
    "这次三步只要三行：`steps.accept(&label)`，`knight(nx, ny, steps)`，`steps.undo()`。每次调用都有自己的 x 和 y，所以不用 push，也不用 pop。",
    "This time the three beats are three lines: `steps.accept(&label)`, `knight(nx, ny, steps)` and `steps.undo()`. Each call has its own x and y, so there is nothing to push or pop.";
}

mistakes! {
    JUMP_MISSING: "向右跳，y 可以变大，也可以变小。画一画，一共有几种跳法？你的 `jumps` 里都有吗？",
        "A jump to the right may make y larger or smaller. Draw them: how many are there, and are they all in your `jumps`?";
    JUMPS_LEFT: "这匹马只许向右跳。每一对数里，哪个是 x 的变化？它可以是负数吗？",
        "This knight may only jump to the right. In each pair, which number is the change in x? May that be negative?";
    WRONG_EDGE: "x 从 0 到 8，y 从 0 到 4，边上的点也在棋盘上。把边上的点和刚出界的点代入你的条件，结果对吗？",
        "x runs from 0 to 8 and y from 0 to 4, and the points on an edge are on the board. Is your test right for a point on the edge, and for one just past it?";
    EDGE_MISSING: "向右跳的马，可能从棋盘的哪几条边跳出去？每条边你都检查了吗？",
        "Over which edges can a knight leave the board, if it jumps to the right? Do you test each of them?";
    AXES_SWAPPED: "棋盘横着有 9 个点，竖着有 5 个。x 和 y，哪个最大是 8？",
        "The board is 9 points across and 5 down. Which of x and y can be as large as 8?";
    HERE_FOR_NEXT: "要检查的是马现在站的点 (x, y)，还是它要跳到的点 (nx, ny)？",
        "Which point must be tested: (x, y), where the knight stands, or (nx, ny), where it would land?";
}

impl Checker {
    /// Lesson 8: a knight's ways to (8,4) on 9 by 5 points, going right, with labels such as `(1,2)`.
    pub fn knight(&self, theirs: fn(i32, i32, &mut Steps)) -> Report {
        HELP.on_tree(self, move |(x, y), steps| theirs(x, y, steps))
            .right(|(x, y), steps| knight(x, y, steps))
            .cases([(0, 0), (3, 3)])
            .described(|(x, y)| format!("knight({x}, {y}, steps)"))
            .report()
    }
}

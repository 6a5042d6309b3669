//! The words on the widgets' buttons and panels. A script puts a number in place of each `#`.

use std::collections::BTreeMap;

use crate::Language;
use crate::model::{Place, Puzzle};
use crate::search::Kind;
use crate::view::words::{end_names, kind_name};

/// The name by which a script asks, then Chinese, then English.
type Entry = [&'static str; 3];

const PICTURES: &[Entry] = &[
    ["grid", "状态网格与渡河路径", "The grid of states, with the path"],
    ["scene", "河的两岸", "The river and its banks"],
];

pub(super) const PLAYER: &[Entry] = &[
    ["first", "回到开头", "To the beginning"],
    ["back", "上一步", "Step back"],
    ["forward", "下一步", "Step forward"],
    ["play", "播放", "Play"],
    ["pause", "暂停", "Pause"],
    ["speed", "播放速度", "Speed"],
    ["position", "搜索进度", "Position in the search"],
    ["skip", "跳到", "Next"],
    ["solution", "解", "solution"],
    ["toBacktrack", "跳到下一次回退", "Next backtrack"],
    ["toSolution", "跳到下一个解", "Next solution"],
    ["predict", "先猜", "Predict"],
    ["reveal", "揭晓", "Reveal"],
    ["more", "更多", "More"],
    ["tree", "搜索树", "Tree"],
    ["code", "代码", "Code"],
    ["after", "亮着的几行执行之后：", "After the lit lines:"],
    ["png", "把这一步存成 PNG 图片", "Save this step as a PNG"],
    ["deed", "你的程序：", "Your program: "],
    ["watch", "按“下一步”可以看全过程。", "Step forward to watch it."],
    ["wrong", "错", "wrong"],
    ["tries", "尝试", "tries"],
    ["backtracks", "回退", "backtracks"],
    ["solutions", "解", "solutions"],
    ["deadEnd", "死胡同", "dead end"],
    ["earlierRows", "前面还有 # 层", "# more above"],
    ["windowed", "只画出一部分", "Part of the tree"],
];

/// What the player calls things in a river's trace.
pub(super) const CROSSINGS: &[Entry] = &[
    ["accept", "渡河", "crossing"],
    ["toAccept", "跳到下一次渡河", "Next crossing"],
    ["guess", "接受、越界、不安全，还是重复？", "Accepted, out of bounds, unsafe or a repeat?"],
    ["toGrid", "网格", "Grid"],
    ["toRiver", "河", "River"],
    ["stack", "栈", "Stack"],
    ["bookmark", "书签", "bookmark"],
    ["calls", "等待中的调用：#", "Calls waiting: #"],
    ["bounds", "不越界", "in bounds"],
    ["safety", "安全", "safe"],
    ["novelty", "不重复", "no repeat"],
    ["passed", "通过", "passed"],
    ["failed", "未通过", "failed"],
    ["skipped", "未检查", "not reached"],
    ["hidden", "待揭晓", "hidden"],
    ["level", "k = # 时的 D", "D at k = #"],
    ["partOfD", "共 # 个决策，只列出一部分", "Showing some of #"],
];

/// The same in a search of any kind.
pub(super) const CHOICES: &[Entry] = &[
    ["accept", "接受", "accept"],
    ["toAccept", "跳到下一次接受", "Next accepted try"],
    ["guess", "接受，还是拒绝？", "Accepted or refused?"],
    ["board", "棋盘", "Board"],
    ["stack", "路径", "Path"],
    ["depth", "层", "level"],
    ["choice", "选择", "choice"],
    ["level", "第 # 层试过的", "Tried at level #"],
    ["partOfD", "共 # 个，只列出最近的", "The latest of #"],
];

pub(super) const GAME: &[Entry] = &[
    ["row", "开船", "Row"],
    ["undo", "撤销", "Undo"],
    ["restart", "重新开始", "Restart"],
    ["hint", "提示", "Hint"],
    ["crossings", "渡河次数", "crossings"],
    ["invite", "点击角色上船，再按“开船”。", "Choose who gets into the boat, then press Row."],
    ["task", "把大家都送到西岸。", "Bring everyone to the west bank."],
    [
        "full",
        "船已坐满。点击船上的角色可以下船。",
        "The boat is full. Choose a passenger to get off.",
    ],
    ["away", "船在对岸。", "The boat is at the other bank."],
    [
        "loaded",
        "已经替你装好船，按“开船”即可。",
        "The boat is loaded for you: row when you are ready.",
    ],
    ["retry", "按“撤销”，换个办法。", "Undo, and try another way."],
    ["won", "全部过河了！", "Everyone is across!"],
    ["best", "渡河 # 次，不可能更少了。", "Crossings: #. It cannot be done in fewer."],
    ["longer", "渡河 # 次。最少只要 # 次，再试试？", "Crossings: #. Can you do it in #?"],
    ["oar", "只有画着船桨的角色会划船。", "Only those drawn with an oar can row."],
];

type Labels = BTreeMap<&'static str, &'static str>;

/// The labels in these `lists`, by name.
pub(super) fn labels(lists: &[&[Entry]], language: Language) -> Labels {
    let [start, goal] = end_names(language);
    let worded =
        [("start", start), ("goal", goal), ("backtrack", kind_name(Kind::Backtrack, language))];
    let listed = lists.concat().into_iter().map(|[name, zh, en]| (name, language.pick(zh, en)));
    listed.chain(worded).collect()
}

/// The same, with the names of the river's pictures, places and verdicts.
pub(super) fn of_the_river(lists: &[&[Entry]], puzzle: &Puzzle) -> Labels {
    let words = puzzle.words();
    let mut labels = labels(&[lists, &[PICTURES]].concat(), puzzle.language());
    labels.extend([
        ("east", words.place(Place::East)),
        ("river", words.place(Place::River)),
        ("west", words.place(Place::West)),
        ("out_of_bounds", words.kind(Kind::OutOfBounds)),
        ("unsafe", words.kind(Kind::Unsafe)),
        ("repeat", words.kind(Kind::Repeat)),
    ]);
    labels
}

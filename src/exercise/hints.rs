//! Each exercise's hints and answer.

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Exercise {
    StateVector,
    Decisions,
    IsSafe,
    Transfer,
    ResumesWith,
    IsRepeat,
    NextChoice,
    TotalBacktracks,
    NextState,
    Jump,
    Judge,
    FirstSolution,
    AllSolutions,
    Queens,
    TriesReversed,
    LuckyOrder,
    ShortcutFails,
    SmallestBoat,
    CandidateCount,
    NoHarm,
    IsNode,
}

impl Exercise {
    /// Two hints, the gentler first, and the answer.
    pub fn help(self, language: Language) -> ([&'static str; 2], &'static str) {
        let (zh, en, answer) = match self {
            Self::StateVector => (
                ["状态向量只数东岸：先写人数 R，再写鬼数 G。", "从 [3, 3] 里减去已经过河的。"],
                [
                    "A state vector counts the east bank only: first the humans R, then the ghosts G.",
                    "Take those who have crossed away from [3, 3].",
                ],
                include_str!("answers/state_vector.rs"),
            ),
            Self::Decisions => (
                [
                    "船上一共有 u + v 位。最少几位？最多几位？",
                    "用 && 把两个比较连起来：至少是 1，而且至多是 seats。",
                ],
                [
                    "There are u + v aboard. What is the fewest allowed, and the most?",
                    "Join two comparisons with &&: at least 1, and at most seats.",
                ],
                include_str!("answers/decisions.rs"),
            ),
            Self::IsSafe => (
                [
                    "一岸安全有两种情形：那里没有人，或者人不比鬼少。“或者”写作 ||。",
                    "西岸有 humans - r 个人、ghosts - g 个鬼。对它们用同一条规则。",
                ],
                [
                    "A bank is safe in two ways: it has no humans, or at least as many humans as ghosts. \"Or\" is written ||.",
                    "The west bank has humans - r humans and ghosts - g ghosts. Apply the same rule to them.",
                ],
                include_str!("answers/is_safe.rs"),
            ),
            Self::Transfer => (
                [
                    "k 为奇数时船向西去，东岸减去 d；k 为偶数时加上 d。",
                    "−1 的 k 次方写作 (-1_i32).pow(k)，它可以直接乘向量。",
                ],
                [
                    "When k is odd the boat goes west, and the east bank loses d. When k is even it gains d.",
                    "−1 to the power k is written (-1_i32).pow(k), and it can multiply a vector.",
                ],
                include_str!("answers/transfer.rs"),
            ),
            Self::ResumesWith => (
                [
                    "第一个程序里 D 的顺序是 (1,1) (0,1) (2,0) (1,0) (0,2)。",
                    "choice 记着上次试到了哪一个，搜索从它的下一个接着试。",
                ],
                [
                    "The first program tries D in the order (1,1) (0,1) (2,0) (1,0) (0,2).",
                    "choice remembers the decision last tried, and the search goes on with the one after it.",
                ],
                include_str!("answers/resumes_with.rs"),
            ),
            Self::IsRepeat => (
                [
                    "状态有两部分：.east 是东岸的数目，.boat 是船所在的岸。",
                    "earlier 和 next 的两部分都相等，才是同一个状态。",
                ],
                [
                    "A state has two parts: .east, the numbers on the east bank, and .boat, the boat's bank.",
                    "earlier and next are the same state only if both parts are equal.",
                ],
                include_str!("answers/is_repeat.rs"),
            ),
            Self::NextChoice => (
                [
                    "第 1 个到第 last 个决策都已经试过了。下一个是第几个？",
                    "transfer 已经查过越界和安全，只剩重复：如果 path.contains(&next) 不成立，就 return i。",
                ],
                [
                    "Decisions 1 to last have been tried. Which comes next?",
                    "transfer has tested bounds and safety, which leaves repeats: unless path.contains(&next), return i.",
                ],
                include_str!("answers/next_choice.rs"),
            ),
            Self::TotalBacktracks => (
                [
                    "每接受一次尝试，路径长一步；每回退一次，路径短一步。",
                    "所有的解都找完时，搜索站在哪里？",
                ],
                [
                    "Each accepted try makes the path one longer, and each backtrack one shorter.",
                    "Where does the search stand once it has found every solution?",
                ],
                include_str!("answers/total_backtracks.rs"),
            ),
            Self::NextState => (
                [
                    "state.boat.sign() 就是 (−1) 的 k 次方：船在东岸是 −1，在西岸是 1。",
                    "渡河之后船到了对岸：state.boat.opposite()。",
                ],
                [
                    "state.boat.sign() is −1 to the power k: −1 while the boat is east, 1 while it is west.",
                    "After the crossing the boat is on the other bank: state.boat.opposite().",
                ],
                include_str!("answers/next_state.rs"),
            ),
            Self::Jump => (
                [
                    "三行：走过去，从那里继续搜，再退回来。",
                    "走过去是 log.accept(d, next)，退回来是 log.undo()。中间让 jump 调用它自己。",
                ],
                [
                    "Three lines: cross, search on from there, come back.",
                    "To cross is log.accept(d, next), and to come back is log.undo(). In between, jump calls itself.",
                ],
                include_str!("answers/jump.rs"),
            ),
            Self::Judge => (
                [
                    "写三个 if，各自 return 一种拒绝的理由：越界、不安全、重复。最后一行是 Kind::Accept。",
                    "r 应在 0 到 humans 之间，g 同理。一岸有人而且人比鬼少就不安全；西岸有 humans - r 个人、ghosts - g 个鬼。重复是 path.contains(&next)。",
                ],
                [
                    "Write three ifs, each of which returns a reason to refuse: out of bounds, unsafe, repeat. The last line is Kind::Accept.",
                    "r must lie from 0 to humans, and g likewise. A bank is unsafe if it has humans, but fewer than ghosts; the west bank has humans - r and ghosts - g. A repeat is path.contains(&next).",
                ],
                include_str!("answers/judge.rs"),
            ),
            Self::FirstSolution => (
                [
                    "第一处：算出 next，问 judge(puzzle, &log.path(), next)，再把结果告诉 log。第二处：回退一步。",
                    "choice 和路径必须一样长：log.accept 配 choice.push(0)，log.undo 配 choice.pop()。",
                ],
                [
                    "First gap: work out next, ask judge(puzzle, &log.path(), next), and tell log the verdict. Second gap: go back one crossing.",
                    "choice must stay as long as the path: log.accept goes with choice.push(0), and log.undo with choice.pop().",
                ],
                include_str!("answers/first_solution.rs"),
            ),
            Self::AllSolutions => (
                [
                    "先写何时停：here 是终点，就 log.found() 并 return。然后用 for 试 D 里的每个决策。",
                    "next 和 judge 的用法与循环版相同。接受之后是三步：log.accept、调用 all_solutions 自己、log.undo。",
                ],
                [
                    "Begin with when to stop: if here is the goal, call log.found() and return. Then try each decision of D in a for loop.",
                    "next and judge work as in the loop. An accepted try takes three steps: log.accept, a call of all_solutions itself, log.undo.",
                ],
                include_str!("answers/all_solutions.rs"),
            ),
            Self::Queens => (
                [
                    "第 r 行的皇后在第 placed[r] 列。同列，或者列差等于行差，就会互相攻击。列差可以写成 placed[r].abs_diff(column)。",
                    "不受攻击，就 placed.push(column)，把 queens(n, placed) 加到 count 上，再 placed.pop()。",
                ],
                [
                    "The queen of row r is in column placed[r]. Two queens attack if they share a column, or are as many columns apart as rows. Columns apart is placed[r].abs_diff(column).",
                    "If the square is free: placed.push(column), add queens(n, placed) to count, then placed.pop().",
                ],
                include_str!("answers/queens.rs"),
            ),
            Self::TriesReversed => (
                [
                    "找全部的解时，搜索在终点之外的每个状态上都会把 D 试完。",
                    "换个顺序，会多出或少掉哪条路径吗？",
                ],
                [
                    "In looking for all solutions, the search tries the whole of D at each state short of the goal.",
                    "Does another order add any path, or remove one?",
                ],
                include_str!("answers/tries_reversed.rs"),
            ),
            Self::LuckyOrder => (
                [
                    "用 puzzle.with_order(…) 试几种顺序，看搜索在哪里走进死胡同。",
                    "鬼可以互相摆渡：把 [0, 2] 和 [0, 1] 放在最前面试试。",
                ],
                [
                    "Try some orders with puzzle.with_order(…), and see where the search meets a dead end.",
                    "Ghosts can ferry one another: try putting [0, 2] and [0, 1] first.",
                ],
                include_str!("answers/lucky_order.rs"),
            ),
            Self::ShortcutFails => (
                [
                    "人鬼一样多时捷径是对的，所以让人比鬼多。",
                    "有 3 个人、2 个鬼时，找一个两岸都有人、两岸都安全、R 却不等于 G 的点。",
                ],
                [
                    "The shortcut is right for equal groups, so take more humans than ghosts.",
                    "With 3 humans and 2 ghosts, find a point with humans on both banks, both safe, and R unlike G.",
                ],
                include_str!("answers/shortcut_fails.rs"),
            ),
            Self::SmallestBoat => (
                [
                    "seats 从小到大试，所以第一条能过河的船就是答案。",
                    "有解就是 puzzle.shortest().outcome() == Outcome::Solved，这时 return seats。",
                ],
                [
                    "seats rises, so the first boat that works is the answer.",
                    "There is a solution if puzzle.shortest().outcome() == Outcome::Solved. Then return seats.",
                ],
                include_str!("answers/smallest_boat.rs"),
            ),
            Self::CandidateCount => (
                ["八位旅客加一条船，各有三个位置，互不相干。", "九层循环，每层转三次。"],
                [
                    "Eight travellers and a boat each have three places, whatever the others do.",
                    "That is nine nested loops of three turns each.",
                ],
                include_str!("answers/candidate_count.rs"),
            ),
            Self::NoHarm => (
                [
                    "两个变量相等，就是两个人在同一个地方。照着 thief_harms 写。",
                    "妈妈不在爸爸身边，而任何一个女儿在，爸爸就会伤害她。妈妈和儿子同理。",
                ],
                [
                    "Two variables are equal when two people are in the same place. Follow the pattern of thief_harms.",
                    "The father does harm if the mother is elsewhere and either daughter is with him. The same goes for the mother and the sons.",
                ],
                include_str!("answers/no_harm.rs"),
            ),
            Self::IsNode => (
                [
                    "会划船的是爸爸、妈妈和警察，其中至少一位的位置要等于 boat。",
                    "分两种情形：boat == 2 时 afloat 至多是 2，否则必须是 0。",
                ],
                [
                    "The father, the mother and the police officer can row. The place of at least one must equal boat.",
                    "There are two cases: if boat == 2, afloat is at most 2, and otherwise it must be 0.",
                ],
                include_str!("answers/is_node.rs"),
            ),
        };
        (language.pick(zh, en), answer)
    }
}

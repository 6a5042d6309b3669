use super::common::*;
use crate::exercise::diagnose::by_tree::*;

fn permutations(n: usize, path: &mut Vec<usize>, steps: &mut Steps) {
    if path.len() == n {
        steps.found();
        slips!(return, WRONG_GOAL => ());
    }
    for number in slips!(1..=n,
        WRONG_RANGE => 1..=n - 1,
        WRONG_RANGE => 0..=n - 1,
        WRONG_RANGE => 0..=n,
    ) {
        let used = slips!(path.contains(&number),
            INVERTED => !path.contains(&number),
            ONLY_THE_LAST => path.last() == Some(&number),
            NEVER_USED => false,
        );
        if used {
            steps.refuse(number, Kind::Repeat);
            slips!(continue, LEAVES_THE_LOOP => return);
        }
        slips!(path.push(number),
            STATE_NOT_CHANGED => (),
            OUT_OF_ORDER => { path.push(number); permutations(n, path, steps); steps.accept(number); path.pop(); steps.undo(); continue },
            NO_ACCEPT => { path.push(number); permutations(n, path, steps); path.pop(); steps.undo(); continue },
            NO_ACCEPT => { path.push(number); permutations(n, path, steps); path.pop(); continue },
        );
        slips!(steps.accept(number), UNKNOWN_CHOICE => steps.accept(n));
        slips!((), OUT_OF_ORDER => { steps.undo(); permutations(n, path, steps); path.pop(); continue });
        slips!(permutations(n, path, steps),
            NOT_DEEPER => (),
            STATE_NOT_CHANGED => permutations(n, &mut Vec::new(), steps),
            CHANGES_N => permutations(n - 1, path, steps),
        );
        slips!(path.pop(), STATE_NOT_RESTORED => None);
        slips!(steps.undo(), NO_STEP_UNDONE => (), STEP_UNDONE_TWICE => { steps.undo(); steps.undo() });
    }
}

help! { permutations:
    "`path` 里已经有的数不能再用。`path.contains(&number)` 会告诉你 `number` 在不在里面。",
    "A number that is in `path` may not be used again. `path.contains(&number)` tells you whether `number` is there.";
    "三步一共五行。尝试：`path.push(number)` 和 `steps.accept(number)`。深入：调用 `permutations` 自己。撤销：`path.pop()` 和 `steps.undo()`。",
    "The three beats take five lines. Try: `path.push(number)` and `steps.accept(number)`. Go deeper: call `permutations` itself. Undo: `path.pop()` and `steps.undo()`.";
}

mistakes! {
    WRONG_RANGE: "要排的数是 1 到 n，两头都算。你的 `number` 是从几取到几？",
        "The numbers to arrange are 1 to n, both included. Which values does your loop give to `number`?";
    ONLY_THE_LAST: "一个数在整个排列里只能出现一次。你的检查只和最后一个数比，还是和 `path` 里的每个数都比？",
        "A number may appear only once in the whole permutation. Does your test look at the last number alone, or at every number in `path`?";
    NEVER_USED: "你的搜索从不拒绝任何数。1、1、1 是一个排列吗？`used` 什么时候应该是 true？",
        "Your search never refuses a number. Is 1, 1, 1 a permutation? When should `used` be true?";
    CHANGES_N: "`n` 是排列的总长度，不是还剩几个数。往下搜的时候，`n` 需要变吗？",
        "`n` is the length of the whole permutation, not how many numbers are left. Should it change when the search goes deeper?";
}

impl Checker {
    /// Lesson 8: every order of the numbers 1 to `n`, with the numbers as labels.
    pub fn permutations(&self, theirs: fn(usize, &mut Vec<usize>, &mut Steps)) -> Report {
        HELP.on_tree(self, move |n, steps| theirs(n, &mut Vec::new(), steps))
            .right(|n, steps| permutations(n, &mut Vec::new(), steps))
            .cases([3, 4])
            .described(|n| format!("permutations({n}, &mut vec![], steps)"))
            .report()
    }
}

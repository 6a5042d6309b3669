use itertools::Itertools;

use super::common::*;
use super::is_repeat::is_repeat;
use super::is_safe::is_safe;
use crate::exercise::diagnose::mistake_of_try;
use crate::search::{Event, Fault, Path};

/// The bounds of one number, whose slips may be made for either or for both.
macro_rules! is_out {
    ($n:ident, $total:ident, $other_total:ident) => {
        slips!($n < 0 || $n > $total,
            BOUND_MISSING => false,
            BOUND_MISSING => $n < 0,
            BOUND_MISSING => $n > $total,
            EDGE_OUT_OF_BOUNDS => $n < 0 || $n >= $total,
            EDGE_OUT_OF_BOUNDS => $n <= 0 || $n > $total,
            EDGE_OUT_OF_BOUNDS => $n <= 0 || $n >= $total,
            FIXED_SIZE => $n < 0 || $n > 3,
            CROSSED_INDICES => $n < 0 || $n > $other_total,
        )
    };
}

pub fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
    let (humans, ghosts) = slips!((puzzle.everyone()[0], puzzle.everyone()[1]),
        FIXED_SIZE => (3, 3),
        CROSSED_INDICES => (puzzle.everyone()[1], puzzle.everyone()[0]),
    );
    let (r, g) = slips!((next.east[0], next.east[1]),
        CROSSED_INDICES => (next.east[1], next.east[0]));
    slips!((),
        TESTS_OUT_OF_ORDER => if !is_safe(r, g, humans, ghosts) { return Kind::Unsafe },
        TESTS_OUT_OF_ORDER => if (1..g).contains(&r) || (1..ghosts - g).contains(&(humans - r)) {
            return Kind::Unsafe;
        },
    );
    if slips!(r < 0 || r > humans || g < 0 || g > ghosts,
        as in is_out!(r, humans, ghosts) || is_out!(g, ghosts, humans),
        AND_FOR_OR => (r < 0 || r > humans) && (g < 0 || g > ghosts),
        AND_FOR_OR => r < 0 && g < 0 || r > humans && g > ghosts,
        INVERTED => r >= 0 && r <= humans && g >= 0 && g <= ghosts,
    ) {
        return slips!(Kind::OutOfBounds, TESTS_OUT_OF_ORDER => Kind::Unsafe, WRONG_VERDICT (half) => Kind::Unsafe);
    }
    if slips!((r > 0 && r < g) || (humans - r > 0 && humans - r < ghosts - g),
        as in !is_safe(r, g, humans, ghosts),
    ) {
        return slips!(Kind::Unsafe, WRONG_VERDICT => Kind::OutOfBounds, WRONG_VERDICT => Kind::Repeat);
    }
    if slips!(path.contains(&next), as in is_repeat(path, next)) {
        return slips!(Kind::Repeat, WRONG_VERDICT (half) => Kind::OutOfBounds, WRONG_VERDICT => Kind::Unsafe);
    }
    Kind::Accept
}

help! { judge:
    "三项检查各是一个 `if`，顺序是越界、不安全、重复。哪个条件成立，就 `return` 对应的 `Kind`。都不成立，结果才是 `Kind::Accept`。",
    "Each test is one `if`, in this order: out of bounds, unsafe, repeat. Each returns its own `Kind`. If none applies, the result is `Kind::Accept`.";
    "越界：`r` 小于 0 或大于 `humans`，或者 `g` 小于 0 或大于 `ghosts`。\n不安全：某一岸有人，而且鬼比人多。西岸有 `humans - r` 个人、`ghosts - g` 个鬼。\n重复：`path.contains(&next)`。",
    "Out of bounds: `r` is below 0 or above `humans`, or `g` is below 0 or above `ghosts`.\nUnsafe: a bank has humans, and more ghosts than humans. The west bank has `humans - r` humans and `ghosts - g` ghosts.\nRepeat: `path.contains(&next)`.";
}

mistakes! {
    BOUND_MISSING: "越界有四种情况：r 小于 0，r 大于总人数，g 小于 0，g 大于总鬼数。这四种你都检查了吗？",
        "There are four ways off the grid: r below 0, r above all the humans, g below 0, and g above all the ghosts. Does your test catch each of them?";
    EDGE_OUT_OF_BOUNDS: "恰好是 0，或者恰好等于总数，算越界吗？该用 < 还是 <=？",
        "Is exactly 0, or exactly the total, out of bounds? Should that be < or <=?";
    TESTS_OUT_OF_ORDER: "像 (-1,2) 这样的状态是越界，不用再看它是否安全。你的代码是先检查越界，再检查安全，最后检查重复吗？",
        "A state such as (-1,2) is out of bounds, so there is no need to ask whether it is safe. In which order does your code test bounds, safety and repeats?";
}

impl Checker {
    /// Lesson 4: what the three tests make of `next`, at the end of `path`.
    pub fn judge(&self, theirs: fn(&Puzzle, &[State], State) -> Kind) -> Report {
        let puzzle = self.sized(HAUNTED);
        let probes = puzzle.points().cartesian_product(0..puzzle.d().len()).map(|(east, index)| {
            let path = Path::new(State::new(east, Bank::East)).into();
            Moment { puzzle: puzzle.clone(), path, index }
        });
        HELP.on(self, move |at: Moment| theirs(&at.puzzle, at.path.states(), at.next()))
            .right(|at| judge(&at.puzzle, at.path.states(), at.next()))
            .cases(self.moments(0))
            .probing(probes)
            .described(Moment::input)
            .explained(explain)
            .report()
    }
}

fn explain(example: CounterExample<Moment, Kind>) -> Finding {
    let at = example.case;
    let event = Event::between(*example.said, at.path.k(), at.path.end(), at.next());
    // A search may give any reason for a try that is off the grid, but a judge may not.
    let fault = Fault::of(&at.puzzle, &event, at.verdict().err());
    let [said, due] = [example.said, example.due].map(|kind| format!("Kind::{kind:?}"));
    Finding::should_give("judge", said, due, example.language)
        .and([setting(&at.puzzle), example.call.into(), at.reason()])
        .asking(event.kind.is_try().then(|| fault.map_or(TESTS_OUT_OF_ORDER, mistake_of_try)))
        .on(&at.puzzle)
        .showing(&at.puzzle.attempt(at.path.end(), at.decision()).plot())
}

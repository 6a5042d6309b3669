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
    "写三个 if，各自 return 一种拒绝的理由：越界、不安全、重复。最后一行是 Kind::Accept。",
    "Write three ifs, each of which returns a reason to refuse: out of bounds, unsafe, repeat. The last line is Kind::Accept.";
    "r 应在 0 到 humans 之间，g 同理。一岸有人而且人比鬼少就不安全；西岸有 humans - r 个人、ghosts - g 个鬼。重复是 path.contains(&next)。",
    "r must lie from 0 to humans, and g likewise. A bank is unsafe if it has humans, but fewer than ghosts; the west bank has humans - r and ghosts - g. A repeat is path.contains(&next).";
}

mistakes! {
    BOUND_MISSING: "越界有四种：r 或 g，小于 0 或大于总数。每一种都能单独让它越界吗？",
        "There are four ways off the grid: r or g, below 0 or above its total. Is each of them enough by itself?";
    EDGE_OUT_OF_BOUNDS: "恰好是 0，或者恰好等于总数，算越界吗？该用 < 还是 <=？",
        "Is exactly 0, or exactly the total, out of bounds? Should that be < or <=?";
    TESTS_OUT_OF_ORDER: "三项检查按什么顺序做？负数个人，还谈得上安不安全吗？",
        "In which order do the three tests come? Is a bank with fewer than none safe, unsafe or neither?";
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

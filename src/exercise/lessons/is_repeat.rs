use super::common::*;
use crate::model::Refusal;

pub fn is_repeat(path: &[State], next: State) -> bool {
    for &earlier in slips!(path,
        MISSES_REPEATS => &path[..0],
        MISSES_REPEATS => &path[1..],
        MISSES_REPEATS => &path[path.len().saturating_sub(2)..],
        RETURNS_IN_LOOP => &path[..1],
    ) {
        slips!((), ALWAYS_A_REPEAT => return true, INVERTED => return !path.contains(&next));
        let same: bool = slips!(earlier == next,
            IGNORES_BOAT => earlier.east == next.east,
            IGNORES_BOAT => earlier.east == next.east && earlier.boat != next.boat,
            IGNORES_NUMBERS => earlier.boat == next.boat,
            IGNORES_NUMBERS => earlier.boat == next.boat || earlier.east == next.east,
            IGNORES_NUMBERS => earlier.boat == next.boat && earlier.east[0] == next.east[0],
            IGNORES_NUMBERS => earlier.boat == next.boat && earlier.east[1] == next.east[1],
            IGNORES_NUMBERS => earlier.boat == next.boat && shares_a_number(earlier, next),
            IGNORES_NUMBERS => earlier.east[0] == next.east[0],
            IGNORES_NUMBERS => earlier.east[1] == next.east[1],
            OR_FOR_AND => shares_a_number(earlier, next),
            CROSSED_INDICES => earlier == State::new([next.east[1], next.east[0]], next.boat),
            CROSSED_INDICES => earlier == State::new([next.east[0], next.east[0]], next.boat),
            CROSSED_INDICES => next == State::new([earlier.east[0], earlier.east[0]], earlier.boat),
        );
        if same {
            return true;
        }
    }
    false
}

fn shares_a_number(a: State, b: State) -> bool {
    a.east[0] == b.east[0] || a.east[1] == b.east[1]
}

help! { is_repeat:
    "状态有两部分：.east 是东岸的数目，.boat 是船所在的岸。",
    "A state has two parts: .east, the numbers on the east bank, and .boat, the boat's bank.";
    "earlier 和 next 的两部分都相等，才是同一个状态。用 == 比较两个状态，两部分都会比到。",
    "earlier and next are the same state only if both parts are equal, and == on two states compares both.";
}

mistakes! {
    IGNORES_NUMBERS: "人数、鬼数和船的位置都相同，才是同一个状态。你的条件要求这三样都相同吗？",
        "Two states are the same only if the humans, the ghosts and the boat's bank all match. Does your condition need every part to be equal?";
    RETURNS_IN_LOOP: "`next` 和路径上的第一个状态不同，还可能和后面的相同。你的循环是不是只比了第一个就返回了？",
        "`next` may differ from the path's first state, and still match a later one. Does your loop return before it gets to the others?";
    ALWAYS_A_REPEAT: "你的代码把每个状态都当成了重复。和路径上的状态比较的，是新状态 `next` 吗？比较用的是 `==` 吗？",
        "Your code calls every state a repeat. Is it the new state, `next`, that you compare with the path's states? Do you compare them with `==`?";
}

impl Checker {
    /// Lesson 2: whether `next` is on `path` already.
    pub fn is_repeat(&self, theirs: fn(&[State], State) -> bool) -> Report {
        let is_legal = |at: &Moment| matches!(at.verdict(), Ok(_) | Err(Refusal::Repeat { .. }));
        HELP.on(self, move |at: Moment| theirs(at.path.states(), at.next()))
            .right(|at| is_repeat(at.path.states(), at.next()))
            .cases(self.moments(0).filter(is_legal))
            .described(Moment::input)
            .explained(explain)
            .report()
    }
}

fn explain(example: CounterExample<Moment, bool>) -> Finding {
    let CounterExample { language, case: at, said, .. } = example;
    let truth = match at.verdict() {
        Ok(next) => say!(language, "路径上并没有 {next}", "{next} is not on the path"),
        Err(repeat) => at.puzzle.words().cause(repeat),
    };
    let finding = Finding::refuted("is_repeat", said, &truth, language).and([at.input()]);
    finding.on(&at.puzzle).asking((!said).then_some(MISSES_REPEATS)).showing(&at.plot())
}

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
    IGNORES_NUMBERS: "船在同一岸、数目却不同，还是同一个状态吗？要每一部分都相同，还是有一部分相同就够了？",
        "The boat on the same bank with other numbers: is that the same state? Must every part be equal, or is one enough?";
    RETURNS_IN_LOOP: "和路径上的第一个状态比完，就能下结论吗？循环有没有走到后面的状态？",
        "Can the answer be given after the path's first state? Does the loop ever get to the others?";
    ALWAYS_A_REPEAT: "每个状态都被当成了重复。你拿来和路径比较的，真是新状态 next 吗？比的是“相等”吗？",
        "Every state is taken for a repeat. Is it really the new state, next, that is compared with the path, and for being equal?";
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

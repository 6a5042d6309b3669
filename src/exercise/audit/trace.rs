//! Finds the first event of a trace that no right search could have made, in any order of D.

use std::collections::HashSet;

use crate::Language;
use crate::model::{Puzzle, State, Vector};
use crate::search::{Event, Fault, Kind, Path, Sought, Trace};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrongStep {
    /// The event's index, or the number of events if the fault is to have ended.
    pub at: usize,
    pub fault: Fault,
}

/// When a step came: it `is_try` number `tries`, or else follows so many.
pub(super) fn when(tries: usize, is_try: bool, language: Language) -> String {
    match tries {
        _ if is_try => say!(language, "第 {tries} 次尝试时，", "At try {tries}"),
        0 => say!(language, "还没做任何尝试，", "Before any try"),
        _ => say!(language, "第 {tries} 次尝试之后，", "After try {tries}"),
    }
}

impl WrongStep {
    /// When it was, what the search did, and what is wrong with that. Unless it `has_log`,
    /// it printed its steps, and the kinds of its refusals are not its own.
    pub fn sentence(self, trace: &Trace, has_log: bool) -> String {
        let (puzzle, event) = (trace.puzzle(), trace.events().get(self.at));
        let (words, language) = (puzzle.words(), puzzle.language());
        let tries = trace.events().iter().take(self.at + 1).filter(|it| it.kind.is_try()).count();
        let when = when(tries, event.is_some_and(|it| it.kind.is_try()), language);
        let deed = match event.map(|it| (it.kind, it.decision, words.state(it.to), it.to.east)) {
            _ if self.fault == Fault::Unreported => {
                say!(language, "已经到过终点", "had reached the goal")
            }
            None => say!(language, "就结束了", "ended"),
            Some((Kind::Backtrack, ..)) => say!(language, "就回退了", "backtracked"),
            Some((Kind::Solution, .., east)) => {
                say!(language, "在 {east} 报告了一个解", "reported a solution at {east}")
            }
            _ if matches!(self.fault, Fault::WentOn | Fault::PastTheGoal) => {
                say!(language, "还在继续", "was still going")
            }
            Some((Kind::Accept, d, _, east)) => say!(
                language,
                "用 {d} 走到了 {east}",
                "accepted decision {d}, which reaches {east}"
            ),
            Some((_, d, to, _)) if !has_log => {
                say!(
                    language,
                    "拒绝了决策 {d}（它通向 {to}）",
                    "refused decision {d} (it reaches {to})"
                )
            }
            Some((why, d, to, _)) => say!(
                language,
                "以“{}”为由拒绝了决策 {d}（它通向 {to}）",
                "refused decision {d} as \"{}\" (it reaches {to})",
                words.kind(why)
            ),
        };
        let objection = match self.fault {
            Fault::Unreported if !has_log => {
                say!(language, "没有打印 found", "did not print found")
            }
            fault => fault.objection(puzzle),
        };
        let but = if let Fault::Untried { .. } = self.fault { "though" } else { "but" };
        say!(
            language,
            "{when}你的搜索{deed}，可是{objection}。",
            "{when} your search {deed}, {but} {objection}."
        )
    }
}

/// `ended` tells a search that returned from one that was stopped, and so cannot have left anything out.
pub fn first_wrong_step(trace: &Trace, sought: Sought, ended: bool) -> Option<WrongStep> {
    first_that(trace, sought, |_, event| event.is_some() || ended)
}

/// Whether all that a search says is true, whatever it may have left out or done twice. So is one
/// of another plan: one that marks states early, say, or that logs nothing but its solutions.
pub fn is_truthful(trace: &Trace, sought: Sought) -> bool {
    let is_untrue = |fault, event: Option<&Event>| match fault {
        Fault::Untried { .. } | Fault::TakenTwice => false,
        Fault::RefusedLegal => event.is_some_and(|event| event.kind != Kind::Repeat),
        _ => true,
    };
    first_that(trace, sought, is_untrue).is_none()
}

/// Whether the paths that a search reported are the solutions that were sought, each once.
pub fn has_right_answer(trace: &Trace, sought: Sought) -> bool {
    let puzzle = trace.puzzle();
    let mut unreported: HashSet<_> = puzzle.solve_all().iter().map(|path| path.states()).collect();
    let wanted = if sought == Sought::First { unreported.len().min(1) } else { unreported.len() };
    let mut path = Path::new(puzzle.start());
    let each_is_new = trace.events().iter().all(|event| {
        path.apply(event);
        event.kind != Kind::Solution || unreported.remove(path.states())
    });
    each_is_new && trace.tally().of(Kind::Solution) == wanted as u64
}

/// The first fault that `counts`, at an event or at the end.
fn first_that(
    trace: &Trace,
    sought: Sought,
    counts: impl Fn(Fault, Option<&Event>) -> bool,
) -> Option<WrongStep> {
    let mut memory = Memory::new(trace.puzzle(), sought);
    for (at, event) in trace.events().iter().enumerate() {
        if let Some(fault) = memory.fault(event).filter(|&it| counts(it, Some(event))) {
            return Some(WrongStep { at, fault });
        }
        memory.apply(event);
    }
    let fault = memory.fault_of_ending().filter(|&it| counts(it, None))?;
    Some(WrongStep { at: trace.events().len(), fault })
}

/// What a right search would have to remember after the events so far.
struct Memory<'a> {
    puzzle: &'a Puzzle,
    sought: Sought,
    path: Path,
    /// For each state on the path, the crossings from it that are legal and not yet taken.
    open: Vec<Vec<Vector>>,
    /// The states that the search has backed out of.
    left: HashSet<State>,
    /// Whether the present path has been reported as a solution.
    reported: bool,
    /// Whether the search has what it was asked for, and need only return.
    done: bool,
}

impl<'a> Memory<'a> {
    fn new(puzzle: &'a Puzzle, sought: Sought) -> Self {
        let (path, open, left) = (Path::new(puzzle.start()), Vec::new(), HashSet::new());
        let mut memory = Self { puzzle, sought, path, open, left, reported: false, done: false };
        memory.arrive();
        memory
    }

    fn arrive(&mut self) {
        let legal = |&d: &Vector| !self.at_goal() && self.path.judge(self.puzzle, d).is_ok();
        self.open.push(self.puzzle.d().iter().copied().filter(legal).collect());
    }

    fn apply(&mut self, event: &Event) {
        self.reported = event.kind == Kind::Solution;
        self.done |= self.reported && self.sought == Sought::First;
        if event.kind == Kind::Accept {
            self.open[self.path.crossings()].retain(|&decision| decision != event.decision);
        }
        self.path.apply(event);
        match event.kind {
            Kind::Accept => self.arrive(),
            Kind::Backtrack => {
                self.open.pop();
                self.left.insert(event.to);
            }
            _ => {}
        }
    }

    fn at_goal(&self) -> bool {
        self.path.end() == self.puzzle.goal()
    }

    /// A search for one solution need not enter again a state that has led nowhere.
    fn may_skip(&self, state: State) -> bool {
        self.done || (self.sought == Sought::First && self.left.contains(&state))
    }

    /// A crossing that must still be tried from the state at `depth` on the path.
    fn untried(&self, depth: usize) -> Option<Fault> {
        let from = self.path.states()[depth];
        let decision = *self.open[depth].iter().find(|&&d| !self.may_skip(from.after(d)))?;
        Some(Fault::Untried { from, decision })
    }

    fn fault(&self, event: &Event) -> Option<Fault> {
        let refusal = self.path.judge(self.puzzle, event.decision).err();
        match (event.kind, Fault::of(self.puzzle, event, refusal)) {
            (Kind::Solution, fault) => fault.or(self.reported.then_some(Fault::ReportedTwice)),
            _ if self.at_goal() && !self.reported => Some(Fault::Unreported),
            (Kind::Backtrack, _) => self.untried(self.path.crossings()),
            _ if self.done => Some(Fault::WentOn),
            (_, fault @ Some(Fault::Miscalculated { .. } | Fault::BoatStays(_))) => fault,
            _ if self.at_goal() => Some(Fault::PastTheGoal),
            (Kind::Repeat, Some(Fault::RefusedLegal)) if self.may_skip(event.to) => None,
            (Kind::Accept, None) => {
                let is_open = self.open[self.path.crossings()].contains(&event.decision);
                (!is_open).then_some(Fault::TakenTwice)
            }
            (_, fault) => fault,
        }
    }

    fn fault_of_ending(&self) -> Option<Fault> {
        if self.at_goal() && !self.reported {
            return Some(Fault::Unreported);
        }
        (0..=self.path.crossings()).rev().find_map(|depth| self.untried(depth))
    }
}

//! Judges what a program in any language has printed: some paths, or a whole trace.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use super::trace::{WrongStep, first_wrong_step, has_right_answer, is_truthful};
use crate::model::{Bank, Place, Puzzle, Refusal, State, Vector};
use crate::search::{Event, Fault, Kind, Outcome, Path, Sought, Trace};
use crate::view::player::{Player, Ruling};
use crate::view::words::{CROSSINGS, SOLUTIONS, counted};

/// One state of a printed path, and what else the program said of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Printed {
    /// The east bank.
    pub east: Vector,
    /// (-1)^k: negative while the boat is east.
    pub sign: Option<i32>,
    /// The decision that led here.
    pub decision: Option<Vector>,
}

/// What is wrong with an answer, as `river check` gives it in JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Complaint {
    /// A stable name, such as `unsafe`.
    pub kind: &'static str,
    /// The solution in which it lies, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<usize>,
    /// The crossing at which it lies, counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub crossing: Option<usize>,
    /// The same in words.
    pub sentence: String,
}

type Verdict = Result<String, Complaint>;

/// The verdict on an answer.
pub struct Audit {
    /// How many solutions the answer gave.
    pub solutions: usize,
    /// The first thing wrong with it, or else a sentence that says what is right.
    pub verdict: Verdict,
    /// A player that opens at the fault.
    pub player: Player,
}

impl Complaint {
    pub(super) fn new(kind: &'static str, sentence: String) -> Self {
        Self { kind, solution: None, crossing: None, sentence }
    }
}

impl Audit {
    /// Judges `paths`, none of which may be empty. No path at all says that there is no solution.
    ///
    /// # Errors
    /// A sentence, if the library's own search reaches its limit before it can tell.
    pub fn of_paths(puzzle: &Puzzle, paths: &[Vec<Printed>], all: bool) -> Result<Self, String> {
        let language = puzzle.language();
        // The outcome of this trace is never shown.
        let walk = |events| Trace::new(puzzle.clone(), events, Outcome::Solved);
        let audit = |events: Vec<Event>, verdict: Verdict| {
            let wrong = verdict.as_ref().err().and_then(|it| it.crossing).map(|n| n - 1);
            Self::new(&walk(events), paths.len(), verdict, wrong)
        };
        let (mut numbers, mut first) = (HashMap::new(), None);
        for (number, path) in (1..).zip(paths) {
            let (events, fault) = follow(puzzle, path);
            let earlier = numbers.insert(path.iter().map(|state| state.east).collect_vec(), number);
            let twice = earlier.filter(|_| all).map(|earlier| {
                let sentence = say!(
                    language,
                    "它和第 {earlier} 个解一模一样。",
                    "It is the same as solution {earlier}."
                );
                Complaint::new("duplicate", sentence)
            });
            if let Some(Complaint { kind, crossing, sentence, .. }) = fault.or(twice) {
                let place = match crossing {
                    Some(n) => say!(
                        language,
                        "第 {number} 个解，第 {n} 次渡河：",
                        "Solution {number}, crossing {n}: "
                    ),
                    None => say!(language, "第 {number} 个解：", "Solution {number}: "),
                };
                let (solution, sentence) = (Some(number), place + &sentence);
                return Ok(audit(events, Err(Complaint { kind, solution, crossing, sentence })));
            }
            first.get_or_insert(events);
        }

        if all || paths.is_empty() {
            let truth = if paths.is_empty() { puzzle.shortest() } else { puzzle.solve_all() };
            // Showing the solution would do the homework.
            if let ([], Some(shortest)) = (paths, truth.iter().next()) {
                let crossings = counted(language, shortest.crossings(), CROSSINGS);
                let sentence = say!(
                    language,
                    "你说无解，可这道题有解，最短的要 {crossings}。",
                    "You say that there is no solution, but there is one, in {crossings}."
                );
                return Ok(audit(Vec::new(), Err(Complaint::new("missing", sentence))));
            }
            let mut easts =
                truth.iter().map(|path| path.states.iter().map(|s| s.east).collect_vec());
            if let Some(missing) = easts.find(|easts| !numbers.contains_key(easts)) {
                let (given, states) =
                    (counted(language, paths.len(), SOLUTIONS), missing.iter().join(" → "));
                let sentence = say!(
                    language,
                    "你给出了 {given}，但漏掉了这一个：{states}",
                    "You give {given}, but this solution is missing: {states}"
                );
                let printed = |&east| Printed { east, sign: None, decision: None };
                let (events, _) = follow(puzzle, &missing.iter().map(printed).collect_vec());
                return Ok(audit(events, Err(Complaint::new("missing", sentence))));
            }
            if let Outcome::Limit(_) = truth.outcome() {
                return Err(puzzle.words().outcome(truth.outcome(), truth.len() as u64));
            }
        }
        let (events, given) =
            (first.unwrap_or_default(), counted(language, paths.len(), SOLUTIONS));
        let sentence = match paths {
            [] => say!(language, "正确：这道题确实无解。", "Right: this puzzle has no solution."),
            _ if all => say!(
                language,
                "正确：{given}，不多不少。",
                "Right: {given}, and there are no others."
            ),
            [only] => {
                let crossings = counted(language, only.len() - 1, CROSSINGS);
                say!(
                    language,
                    "正确：{crossings}，每一次都合法。",
                    "Right: a solution in {crossings}."
                )
            }
            _ => {
                say!(language, "正确：{given}，每一个都对。", "Right: {given}, all of them legal.")
            }
        };
        Ok(audit(events, Ok(sentence)))
    }

    /// Audits a saved trace as a check does a notebook's search. The outcome that it claims
    /// counts for nothing.
    pub fn of_trace(trace: &Trace, all: bool) -> Self {
        Self::of_search(trace, all, true, |wrong| wrong.sentence(trace, true))
    }

    /// A search that is not `whole` cannot have left anything out. `sentence` words a wrong step.
    pub(super) fn of_search(
        trace: &Trace,
        all: bool,
        whole: bool,
        sentence: impl Fn(WrongStep) -> String,
    ) -> Self {
        let (puzzle, events, language) =
            (trace.puzzle(), trace.events(), trace.puzzle().language());
        let found = trace.tally().of(Kind::Solution) as usize;
        let first = events.iter().position(|event| event.kind == Kind::Solution);
        let goes_on = first.is_some_and(|at| events[at..].iter().any(|e| e.kind.is_try()));
        let sought = if all || goes_on { Sought::All } else { Sought::First };
        let settled = Outcome::at_start(puzzle).filter(|_| events.is_empty());

        // One solution is enough, unless all were asked for.
        let wrong = first_wrong_step(trace, sought, whole && (all || first.is_none()));
        // To find nothing is an answer only after every state has been seen.
        let has_seen_all = || {
            let accepted = events.iter().filter(|it| it.kind == Kind::Accept).map(|it| it.to);
            accepted.chain([puzzle.start()]).unique().count() >= puzzle.reachable().len()
        };
        let is_other_plan = || {
            is_truthful(trace, sought)
                && has_right_answer(trace, sought)
                && (found > 0 || has_seen_all())
        };
        let Some(wrong) = wrong.filter(|_| settled.is_none() && !is_other_plan()) else {
            let solutions = found.max(usize::from(settled == Some(Outcome::Solved)));
            let (name, given) =
                (puzzle.words().party(puzzle.everyone()), counted(language, solutions, SOLUTIONS));
            let sentence = say!(
                language,
                "正确：这份搜索记录（{name}，船坐 {} 位）找到 {given}，没有走错的一步。",
                "Right: this trace ({name}, a boat for {}) finds {given}, and makes no wrong step.",
                puzzle.seats()
            );
            return Self::new(trace, solutions, Ok(sentence), None);
        };
        let crossing = events.get(wrong.at).map(|event| event.k + 1 - puzzle.start().first_k());
        let complaint =
            Complaint { crossing, ..Complaint::new(kind_of(wrong.fault), sentence(wrong)) };
        Self::new(trace, found, Err(complaint), crossing.map(|_| wrong.at))
    }

    /// `wrong` is the index of the event at which the verdict lies, if it lies at one.
    pub(super) fn new(
        trace: &Trace,
        solutions: usize,
        verdict: Verdict,
        wrong: Option<usize>,
    ) -> Self {
        let ruling = match (verdict.clone(), wrong) {
            (Ok(sentence), _) => Ruling::Right(sentence),
            (Err(complaint), Some(index)) => Ruling::WrongStep(index, complaint.sentence),
            (Err(complaint), None) => Ruling::Wrong(complaint.sentence),
        };
        // The ruling is the last word.
        let player = trace.player().of_program(None).with_ending(String::new()).with_ruling(ruling);
        Self { solutions, verdict, player }
    }
}

pub(super) fn kind_of(fault: Fault) -> &'static str {
    match fault {
        Fault::Illegal(Refusal::OutOfBounds { .. }) => "out_of_bounds",
        Fault::Illegal(Refusal::Unsafe { place: Place::East | Place::West, .. }) => "unsafe",
        Fault::Illegal(Refusal::Repeat { .. }) => "repeat",
        Fault::Illegal(_) | Fault::Backwards(_) | Fault::AlreadyOffGrid(_) => "not_a_decision",
        Fault::Miscalculated { .. } | Fault::BoatStays(_) => "miscalculated",
        Fault::TakenTwice | Fault::ReportedTwice => "duplicate",
        Fault::RefusedLegal => "refused_legal",
        Fault::WrongReason(_) => "wrong_reason",
        Fault::Untried { .. } | Fault::Unreported => "missing",
        Fault::PastTheGoal | Fault::WentOn => "went_on",
        Fault::NotTheGoal => "not_the_goal",
    }
}

/// The crossings of one path as far as the first wrong one, and what is wrong.
fn follow(puzzle: &Puzzle, printed: &[Printed]) -> (Vec<Event>, Option<Complaint>) {
    let (language, words, start) = (puzzle.language(), puzzle.words(), puzzle.start());
    let (mut path, mut events) = (Path::new(start), Vec::new());
    if printed[0].east != start.east || printed[0].sign.is_some_and(|it| it != start.boat.sign()) {
        let Printed { east, sign, .. } = printed[0];
        let bank = sign.map(|sign| if sign < 0 { Bank::East } else { Bank::West });
        let begins = bank.map_or(east.to_string(), |bank| words.state(State::new(east, bank)));
        let start = words.state(start);
        let sentence = say!(
            language,
            "它从 {begins} 开始，可起点是 {start}。起点也要打印出来。",
            "It begins at {begins}, but the start is {start}. The start must be printed too."
        );
        return (events, Some(Complaint::new("wrong_start", sentence)));
    }
    if let Err(danger) = puzzle.check_safety(&start.east) {
        return (events, Some(Complaint::new("unsafe", words.refusal(danger))));
    }
    for (crossing, next) in (1..).zip(&printed[1..]) {
        let to = State::new(next.east, path.end().boat.opposite());
        let event = Event::between(Kind::Accept, path.k(), path.end(), to);
        events.push(event);
        if let Some(complaint) = complaint(puzzle, &path, event, next) {
            return (events, Some(Complaint { crossing: Some(crossing), ..complaint }));
        }
        path.push(to);
    }
    if path.end() != puzzle.goal() {
        let (end, goal) = (words.state(path.end()), words.state(puzzle.goal()));
        let sentence = say!(
            language,
            "它停在 {end}，而终点是 {goal}。",
            "It ends at {end}, but the goal is {goal}."
        );
        return (events, Some(Complaint::new("not_the_goal", sentence)));
    }
    events.extend(path.last_crossing(Kind::Solution));
    (events, None)
}

/// What is wrong with a `crossing` from the end of `path`, or with what was printed beside it.
fn complaint(puzzle: &Puzzle, path: &Path, crossing: Event, next: &Printed) -> Option<Complaint> {
    let Event { from, to, decision, .. } = crossing;
    let boat = if next.sign == Some(from.boat.sign()) { from.boat } else { to.boat };
    let to = State { boat, ..to };
    let as_printed = Event { decision: next.decision.unwrap_or(decision), to, ..crossing };
    let fault = (from == puzzle.goal())
        .then_some(Fault::PastTheGoal)
        .or_else(|| Fault::of(puzzle, &crossing, path.judge(puzzle, decision).err()))
        .or_else(|| Fault::of(puzzle, &as_printed, None))?;
    let (kind, to) = match fault {
        Fault::BoatStays(_) => ("wrong_bank", to),
        _ => (kind_of(fault), crossing.to),
    };
    Some(Complaint::new(kind, fault.of_crossing(puzzle, from, to)))
}

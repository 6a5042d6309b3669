//! Judges what a program in any language has printed: some paths, or a whole trace.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use super::accusation::accuse;
use super::audit::{Offence, audit, is_truthful};
use super::searches::has_right_answer;
use crate::model::{Bank, Place, Puzzle, Refusal, State, Vector};
use crate::search::{Event, Kind, Outcome, Path, Sought, Trace};
use crate::view::Player;
use crate::view::words::{CROSSINGS, SOLUTIONS, counted, formula};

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

/// What is wrong with an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Objection {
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

/// The verdict on an answer.
pub struct Ruling {
    /// How many solutions the answer gave.
    pub solutions: usize,
    /// The first thing wrong with it, or else a sentence that says what is right.
    pub verdict: Result<String, Objection>,
    /// A player that opens at the fault.
    pub player: Player,
}

impl Objection {
    fn new(kind: &'static str, sentence: String) -> Self {
        Self { kind, solution: None, crossing: None, sentence }
    }
}

impl Ruling {
    /// Judges `paths`, none of which may be empty. No path at all says that there is no solution.
    ///
    /// # Errors
    /// A sentence, if the library's own search reaches its limit before it can tell.
    pub fn on_paths(puzzle: &Puzzle, paths: &[Vec<Printed>], all: bool) -> Result<Self, String> {
        let language = puzzle.language();
        let ruling = |events, verdict| Self::new(walk(puzzle, events), paths.len(), verdict, None);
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
                Objection::new("duplicate", sentence)
            });
            if let Some(Objection { kind, crossing, sentence, .. }) = fault.or(twice) {
                let place = match crossing {
                    Some(n) => say!(
                        language,
                        "第 {number} 个解，第 {n} 次渡河：",
                        "Solution {number}, crossing {n}: "
                    ),
                    None => say!(language, "第 {number} 个解：", "Solution {number}: "),
                };
                let (solution, sentence) = (Some(number), place + &sentence);
                return Ok(ruling(events, Err(Objection { kind, solution, crossing, sentence })));
            }
            first.get_or_insert(events);
        }

        if all || paths.is_empty() {
            let truth = if paths.is_empty() { puzzle.shortest() } else { puzzle.solve_all() };
            let mut easts =
                truth.iter().map(|path| path.states.iter().map(|s| s.east).collect_vec());
            if let Some(missing) = easts.find(|easts| !numbers.contains_key(easts)) {
                let (given, states) =
                    (counted(language, paths.len(), SOLUTIONS), missing.iter().join(" → "));
                let sentence = say!(
                    language,
                    "你给出了 {given}，但漏掉了这一个：{states}",
                    "You give {given}, but this one is missing: {states}"
                );
                let printed = |&east| Printed { east, sign: None, decision: None };
                let (events, _) = follow(puzzle, &missing.iter().map(printed).collect_vec());
                return Ok(ruling(events, Err(Objection::new("missing", sentence))));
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
            _ => say!(
                language,
                "正确：{given}，每一个都对。",
                "Right: {given}, and each of them is one."
            ),
        };
        Ok(ruling(events, Ok(sentence)))
    }

    /// Audits a saved trace as a check does a notebook's search. The outcome that it claims
    /// counts for nothing.
    pub fn on_trace(trace: &Trace, all: bool) -> Self {
        let (puzzle, events, language) =
            (trace.puzzle(), trace.events(), trace.puzzle().language());
        let found = |events: &[Event]| events.iter().filter(|e| e.kind == Kind::Solution).count();
        let first = events.iter().position(|event| event.kind == Kind::Solution);
        let goes_on = first.is_some_and(|at| events[at..].iter().any(|e| e.kind.is_try()));
        let sought = if all || goes_on { Sought::All } else { Sought::First };
        let settled = Outcome::at_start(puzzle).filter(|_| events.is_empty());

        // One solution is enough, unless all were asked for.
        let fault = audit(trace, sought, all || first.is_none()).filter(|_| settled.is_none());
        let is_other_plan = || is_truthful(trace, sought) && has_right_answer(trace, sought);
        let Some(fault) = fault.filter(|_| !is_other_plan()) else {
            let solutions = found(events).max(usize::from(settled == Some(Outcome::Solved)));
            let (name, given) =
                (puzzle.words().party(puzzle.everyone()), counted(language, solutions, SOLUTIONS));
            let sentence = say!(
                language,
                "正确：这份搜索记录（{name}，船坐 {} 位）找到 {given}，没有走错的一步。",
                "Right: this trace ({name}, a boat for {}) finds {given}, and makes no wrong step.",
                puzzle.seats()
            );
            return Self::new(trace.clone(), solutions, Ok(sentence), None);
        };
        let kind = match fault.offence {
            Offence::AcceptedIllegal(refusal) => kind_of(refusal),
            Offence::Miscalculated(_) => "miscalculated",
            Offence::AcceptedTwice | Offence::ReportedTwice => "duplicate",
            Offence::RefusedLegal => "refused_legal",
            Offence::WrongReason(_) => "wrong_reason",
            Offence::Untried { .. } | Offence::Unreported => "missing",
            Offence::WentOn => "went_on",
            Offence::NotTheGoal => "not_the_goal",
        };
        let crossing = events.get(fault.at).map(|event| event.k + 1 - puzzle.start().first_k());
        let objection = Objection { crossing, ..Objection::new(kind, accuse(trace, fault)) };
        Self::new(trace.clone(), found(events), Err(objection), Some(fault.at + 1))
    }

    /// The player opens after `at` events or else, if the verdict is against, at its end.
    fn new(
        trace: Trace,
        solutions: usize,
        verdict: Result<String, Objection>,
        at: Option<usize>,
    ) -> Self {
        let player = trace.player().of_program(None);
        let player = match &verdict {
            Ok(sentence) => player.with_ending(sentence.clone()),
            Err(Objection { sentence, .. }) => {
                let at = trace.events().len().min(at.unwrap_or(usize::MAX));
                let ending =
                    say!(trace.puzzle().language(), "到此为止。", "It is shown no further.");
                match at.checked_sub(1) {
                    Some(event) => {
                        player.at(at).with_note(event, sentence.clone()).with_ending(ending)
                    }
                    None => player.with_ending(sentence.clone()),
                }
            }
        };
        Self { solutions, verdict, player }
    }
}

/// Crossings as a trace, for the player. Its outcome is never shown.
fn walk(puzzle: &Puzzle, events: Vec<Event>) -> Trace {
    Trace::new(puzzle.clone(), events, Outcome::Solved)
}

fn kind_of(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::OutOfBounds { .. } => "out_of_bounds",
        Refusal::Unsafe { place: Place::East | Place::West, .. } => "unsafe",
        Refusal::Repeat { .. } => "repeat",
        _ => "not_a_decision",
    }
}

/// The crossings of one path as far as the first wrong one, and what is wrong.
fn follow(puzzle: &Puzzle, printed: &[Printed]) -> (Vec<Event>, Option<Objection>) {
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
        return (events, Some(Objection::new("wrong_start", sentence)));
    }
    if let Err(danger) = puzzle.check_safety(&start.east) {
        return (events, Some(Objection::new("unsafe", words.refusal(danger))));
    }
    for (crossing, next) in (1..).zip(&printed[1..]) {
        let (from, k) = (path.end(), path.k());
        let to = State::new(next.east, from.boat.opposite());
        events.push(Event { kind: Kind::Accept, k, decision: from.decision_to(to), from, to });
        if let Some(objection) = object(puzzle, &path, next) {
            return (events, Some(Objection { crossing: Some(crossing), ..objection }));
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
        return (events, Some(Objection::new("not_the_goal", sentence)));
    }
    events.extend(path.last_crossing(Kind::Solution));
    (events, None)
}

/// What is wrong with going on from the end of `path` to `next`, if anything.
fn object(puzzle: &Puzzle, path: &Path, next: &Printed) -> Option<Objection> {
    let (language, words, from) = (puzzle.language(), puzzle.words(), path.end());
    let to = State::new(next.east, from.boat.opposite());
    let (decision, after) = (from.decision_to(to), to.east);
    let (kind, sentence) = if from == puzzle.goal() {
        (
            "went_on",
            say!(
                language,
                "大家都已经过河了，它却又走到了 {after}。",
                "Everyone is across, yet it goes on to {after}."
            ),
        )
    } else if decision.iter().any(|&aboard| aboard < 0) {
        ("not_a_decision", words.backwards(from, to))
    } else if let Err(refusal) = path.judge(puzzle, decision) {
        (kind_of(refusal), words.refused_crossing(from, to, refusal))
    } else if let Some(said) = next.decision.filter(|&said| said != decision) {
        let sum = formula(from, decision, to);
        (
            "miscalculated",
            say!(
                language,
                "打印的决策是 {said}，可是 {sum}。",
                "The decision printed is {said}, but {sum}."
            ),
        )
    } else if next.sign.is_some_and(|sign| sign != to.boat.sign()) {
        let sentence = say!(
            language,
            "渡河之后应当是 {}，打印的却是船在另一岸。",
            "This crossing ends at {}, but the boat is printed on the other bank.",
            words.state(to)
        );
        ("wrong_bank", sentence)
    } else {
        return None;
    };
    Some(Objection::new(kind, sentence))
}

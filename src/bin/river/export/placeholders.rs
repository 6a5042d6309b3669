//! What a slide or a worksheet can ask of the library. docs/slides.md lists these names, and
//! teachers' own slides rely on them.

use std::sync::Arc;

use itertools::Itertools;
use minijinja::{
    Environment, Error, ErrorKind, State as Context, Value, context,
    value::{Kwargs, Object, from_args},
};
use river_crossing::{
    Bank, Event, Figure, Kind, Language, Outcome, Player, Puzzle, Recording, Show, Solutions,
    Source, State, Trace, Trajectory, Vector,
    internal::{bare_player, kind_name},
};

use super::markdown::escape;

/// `orders` runs one search for each order of D, and 7 decisions have 5,040.
const MOST_PERMUTED: usize = 7;

/// Defines `course`, `family`, `puzzle(…)` and `code(…)`, with their words and errors in `language`.
pub fn add_to(environment: &mut Environment, language: Language) {
    environment.add_global("course", puzzle(Puzzle::course().in_language(language)));
    environment.add_global("family", puzzle(Puzzle::family().in_language(language)));
    environment.add_function("puzzle", move |humans: i32, ghosts: i32, seats: i32| {
        let sized = Puzzle::humans_and_ghosts(humans, ghosts, seats)
            .map_err(|error| invalid(error.in_language(language)))?;
        Ok::<_, Error>(puzzle(sized.in_language(language)))
    });
    environment.add_function("code", move |name: &str| code(name, language));
}

/// A placeholder's failure, with its cause.
pub fn invalid(cause: impl ToString) -> Error {
    Error::new(ErrorKind::InvalidOperation, cause.to_string())
}

/// Finished HTML, in a box that the style sheets know by `class`.
pub fn boxed(class: &str, html: &str) -> String {
    format!(r#"<div class="{class}">{html}</div>"#)
}

/// The same, as a placeholder's value.
pub fn block(class: &str, html: &str) -> Value {
    Value::from_safe_string(boxed(class, html))
}

fn picture(figure: Figure) -> Value {
    block("picture", &figure.to_html())
}

fn notation(items: impl IntoIterator<Item = Vector>) -> Value {
    items.into_iter().map(|vector| vector.to_string()).collect()
}

fn code(name: &str, language: Language) -> Result<Value, Error> {
    let source = match name {
        "transfer" => Source::Transfer,
        "loop" => Source::Loop,
        "recursion" => Source::Recursion,
        _ => {
            return Err(invalid(say!(
                language,
                "code() 只接受 'transfer'、'loop' 或 'recursion'",
                "code() takes 'transfer', 'loop' or 'recursion'"
            )));
        }
    };
    // A slide has no room for the types and constants above the functions.
    let whole = source.in_language(language).to_string();
    let text = whole.lines().skip_while(|line| !line.contains("fn ")).join("\n");
    // A whole program takes two columns, in a size that leaves room for a heading and a sentence.
    let style = match text.lines().count() {
        ..=14 => "font-size:21px",
        _ => "columns:2;font-size:14px;line-height:1.25;white-space:pre-wrap",
    };
    let code = format!(r#"<code class="language-rust" style="{style}">{}</code>"#, escape(&text));
    Ok(block("code", &format!("<pre>{code}</pre>")))
}

/// A puzzle, whose parts are computed only when a slide asks for them.
pub fn puzzle(puzzle: Puzzle) -> Value {
    Value::from_object(PuzzleParts(puzzle))
}

#[derive(Debug)]
struct PuzzleParts(Puzzle);

impl Object for PuzzleParts {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        Some(part(&self.0, key.as_str()?).unwrap_or_else(Value::from))
    }

    fn call_method(
        self: &Arc<Self>,
        _: &mut Context,
        method: &str,
        arguments: &[Value],
    ) -> Result<Value, Error> {
        call(&self.0, method, arguments)
    }
}

fn part(puzzle: &Puzzle, name: &str) -> Result<Value, Error> {
    let language = puzzle.language();
    Ok(match name {
        "start" => puzzle.start().east.to_string().into(),
        "goal" => puzzle.goal().east.to_string().into(),
        "scene" => picture(puzzle.plot()),
        "grid" => picture(puzzle.grid()),
        "game" => block("live", &puzzle.play().to_html()),
        "D" => {
            let d = puzzle.decisions();
            context! { size => d.len(), picture => picture(d.plot()), members => notation(d) }
        }
        "S" => {
            let s = puzzle.safe_set();
            context! { size => s.len(), picture => picture(s.plot()), members => notation(s.iter()) }
        }
        "solvable" => (settled(puzzle.shortest().outcome(), language)? == Outcome::Solved).into(),
        "first" => solution(&puzzle.solve(), language)?,
        "shortest" => solution(&puzzle.shortest(), language)?,
        "all" => {
            let all = puzzle.solve_all();
            settled(all.outcome(), language)?;
            // Each path comes with its picture, and a large puzzle has thousands of them.
            let paths: Value = all.iter().take(12).map(trajectory).collect();
            context! { count => all.len(), picture => picture(all.plot()), paths }
        }
        "trace" => trace(puzzle.trace())?,
        "trace_all" => trace(puzzle.trace_all())?,
        "reachable" => {
            let states = puzzle.reachable();
            settled(states.outcome(), language)?;
            let layers = states.layers().into_iter();
            let layers: Value =
                layers.map(|layer| notation(layer.iter().map(|s| s.east))).collect();
            context! { size => states.len(), picture => picture(states.plot()), layers }
        }
        "orders" => orders(puzzle)?,
        "graph" => graph(puzzle)?,
        _ => return Err(ErrorKind::UndefinedError.into()),
    })
}

fn call(this: &Puzzle, method: &str, arguments: &[Value]) -> Result<Value, Error> {
    Ok(match method {
        "order" => {
            let (order,) = from_args(arguments)?;
            puzzle(this.with_order(vectors(order)?).map_err(invalid)?)
        }
        "starting_at" => {
            let (east, boat) = from_args(arguments)?;
            puzzle(this.starting_at(state(east, boat, this.language())?).map_err(invalid)?)
        }
        "attempt" => {
            let (east, boat, decision) = from_args(arguments)?;
            let attempt = this.attempt(state(east, boat, this.language())?, vector(decision)?);
            context! { sentence => attempt.sentence(), picture => picture(attempt.plot()) }
        }
        "follow" => {
            let (decisions,) = from_args(arguments)?;
            trajectory(&this.follow(vectors(decisions)?))
        }
        "after" => {
            let (steps,): (usize,) = from_args(arguments)?;
            after(this, steps)
        }
        _ => return Err(ErrorKind::UndefinedError.into()),
    })
}

fn vector(value: &Value) -> Result<Vector, Error> {
    let numbers: Vec<i32> = value.try_iter()?.map(i32::try_from).try_collect()?;
    Vector::try_from(&numbers[..]).map_err(invalid)
}

fn vectors(value: &Value) -> Result<Vec<Vector>, Error> {
    value.try_iter()?.map(|item| vector(&item)).collect()
}

fn state(east: &Value, boat: &str, language: Language) -> Result<State, Error> {
    let boat = match boat {
        "east" => Bank::East,
        "west" => Bank::West,
        _ => {
            return Err(invalid(say!(
                language,
                "船的位置要写 'east' 或 'west'",
                "the boat is 'east' or 'west'"
            )));
        }
    };
    Ok(State::new(vector(east)?, boat))
}

/// Keeps the figures of a search that was cut short off the slides.
fn settled(outcome: Outcome, language: Language) -> Result<Outcome, Error> {
    match outcome {
        Outcome::Limit(_) => Err(invalid(say!(
            language,
            "搜索已达上限，结果不完整，请换一道小一些的题",
            "the search reached its limit before its end; take a smaller puzzle"
        ))),
        _ => Ok(outcome),
    }
}

fn solution(found: &Solutions, language: Language) -> Result<Value, Error> {
    settled(found.outcome(), language)?;
    found
        .first()
        .map(trajectory)
        .ok_or_else(|| invalid(say!(language, "这道题无解", "this puzzle has no solution")))
}

/// A path's picture, states and decisions.
pub fn trajectory(path: &Trajectory) -> Value {
    let states = path.states();
    context! {
        picture => picture(path.plot()),
        crossings => path.crossings(),
        start => states[0].east.to_string(),
        end => path.end().east.to_string(),
        states => notation(states.iter().map(|state| state.east)),
        decisions => notation(path.decisions()),
    }
}

/// The search after so many tries and backtracks.
pub fn after(puzzle: &Puzzle, steps: usize) -> Value {
    let mut search = puzzle.backtrack();
    let _ = (0..steps).find(|_| search.step().outcome().is_some());
    let pause = search.pause();
    let (path, choice) = (pause.path(), pause.choice());
    // At the end of the path, the refusals since `choice` was written count as tried too.
    let is_refused = pause.attempt().is_some_and(|attempt| attempt.verdict().is_err());
    let level = |(k, state): (usize, &State)| {
        let tried = if k == pause.k() && is_refused { pause.i() } else { choice[k + 1] };
        context! { k, state => state.east.to_string(), choice => choice[k], tried }
    };
    context! {
        k => pause.k(),
        i => pause.i(),
        choice => choice.iter().copied().collect::<Value>(),
        picture => picture(pause.plot()),
        sentence => pause.sentence(),
        end => path.last().map(|state| state.east.to_string()),
        stack => (pause.k() + 1 - path.len()..).zip(&path).map(level).collect::<Value>(),
    }
}

/// A row for each try and each backtrack. A backtrack's `number` is none.
pub fn steps(trace: &Trace) -> Vec<Value> {
    let (language, d) = (trace.puzzle().language(), trace.puzzle().decisions());
    let (mut tries, mut bookmark) = (0, 0);
    let row = |event: &Event| {
        tries += usize::from(event.kind.is_try());
        let place = d.iter().position(|&member| member == event.decision).map_or(0, |n| n + 1);
        // `choice[k + 1]`, for the event's own k, and the bookmark at the new end of the path.
        let (i, choice);
        (i, choice, bookmark) = match event.kind {
            Kind::Accept => (place, place, 0),
            Kind::Backtrack => (d.len() + 1, place, place),
            _ => (place, bookmark, bookmark),
        };
        context! {
            i,
            choice,
            number => event.kind.is_try().then_some(tries),
            k => event.k,
            state => event.from.east.to_string(),
            decision => event.decision.to_string(),
            to => event.to.east.to_string(),
            verdict => kind_name(event.kind, language),
        }
    };
    trace.events().iter().filter(|event| event.kind != Kind::Solution).map(row).collect()
}

fn trace(trace: Trace) -> Result<Value, Error> {
    settled(trace.outcome(), trace.puzzle().language())?;
    let tally = trace.tally();
    let figures = context! {
        tries => tally.tries(),
        backtracks => tally.backtracks(),
        accept => tally.of(Kind::Accept),
        out_of_bounds => tally.of(Kind::OutOfBounds),
        unsafe => tally.of(Kind::Unsafe),
        repeat => tally.of(Kind::Repeat),
        steps => steps(&trace),
        picture => picture(trace.plot()),
    };
    Ok(context! { player => player(trace.player(), trace.puzzle().language()), ..figures })
}

/// A search of any kind, as `river watch` reads it.
pub fn search(run: &Recording, language: Language) -> Value {
    let solutions = run.solutions();
    let paths: Value = solutions.iter().take(100).map(|it| escape(&it.join(" → "))).collect();
    context! {
        tries => run.tries(),
        backtracks => run.backtracks(),
        count => solutions.len(),
        paths,
        picture => picture(run.plot()),
        player => player(bare_player(run), language),
    }
}

/// The function that puts `player` on a slide.
fn player(player: Player, language: Language) -> Value {
    Value::from_function(move |options: Kwargs| {
        let mut player = player.at(options.get::<Option<usize>>("at")?.unwrap_or(0));
        let until =
            options.get::<Option<usize>>("until")?.map(|it| format!(r#" data-until="{it}""#));
        for (name, switch) in [
            ("predict", Player::predicting as fn(&Player) -> Player),
            ("tree", Player::with_tree),
            ("stack", Player::with_stack),
            ("code", Player::with_code),
        ] {
            if options.get::<Option<bool>>(name)? == Some(true) {
                player = switch(&player);
            }
        }
        let by = options.get::<Option<&str>>("by")?.unwrap_or("try");
        if !["try", "accept", "crossing"].contains(&by) {
            return Err(invalid(say!(
                language,
                "by 要写 'try'、'accept' 或 'crossing'",
                "by is 'try', 'accept' or 'crossing'"
            )));
        }
        options.assert_all_used()?;
        let (until, player) = (until.unwrap_or_default(), player.to_html());
        let html = format!(r#"<div class="live"{until} data-by="{by}">{player}</div>"#);
        Ok::<_, Error>(Value::from_safe_string(html))
    })
}

fn orders(puzzle: &Puzzle) -> Result<Value, Error> {
    let d = puzzle.decisions().to_vec();
    if d.len() > MOST_PERMUTED {
        return Err(invalid(say!(
            puzzle.language(),
            "orders 要求 D 中的决策不超过 {MOST_PERMUTED} 个",
            "orders needs a D of at most {MOST_PERMUTED} decisions"
        )));
    }
    let mut tries = Vec::new();
    for order in d.iter().permutations(d.len()) {
        let trace = puzzle.with_order(order).map_err(invalid)?.trace();
        settled(trace.outcome(), trace.puzzle().language())?;
        tries.push(trace.tally().tries());
    }
    let (fewest, most) = (tries.iter().min().copied(), tries.iter().max().copied());
    Ok(context! { count => tries.len(), fewest, most })
}

fn graph(puzzle: &Puzzle) -> Result<Value, Error> {
    let candidates = puzzle.candidates().map_err(invalid)?;
    let graph = candidates.nodes().join();
    let search = graph.search();
    Ok(context! {
        candidates => candidates.count(),
        nodes => graph.nodes().len(),
        edges => graph.edges().len(),
        visited => search.visited(),
        popped => search.popped(),
        path => search.path().len(),
        picture => picture(search.plot()),
    })
}

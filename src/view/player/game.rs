//! The game: a table of every position that a player can reach, and of every way out of it.

use std::collections::{BTreeMap, HashMap};
use std::{fmt, iter};

use itertools::Itertools;
use serde::Serialize;
use serde_json::{Value, json};

use super::embed::{self, Assets, Pool, RIVER, Widget};
use super::labels::{GAME, of_the_river};
use super::scene::{Danger, Scene};
use crate::Error;
use crate::files::storage::{Contents, saves};
use crate::model::{Puzzle, Refusal, State, Vector};
use crate::search::{Outcome, Reason};
use crate::view::Show;
use crate::view::sheet::Sheet;
use crate::view::words::{CROSSINGS, counted};

/// More than this do not fit on a bank.
const MAX_TRAVELLERS: i32 = 20;
/// Reachable states times decisions: the work of making the table.
const MAX_TRIES: u64 = 300_000;
/// Rows of the table, at some 40 bytes each.
const MAX_ROWS: usize = 10_000;

const WIDGET: Widget = Widget {
    class: "river-game",
    markup: include_str!("assets/game.html"),
    assets: &[
        RIVER,
        Assets {
            style: include_str!("assets/game.css"),
            scripts: &[include_str!("assets/game.js")],
        },
    ],
};

/// A river to cross by hand, with undo and hints, for a notebook or a web page.
///
/// A puzzle with more than 20 travellers, or with too many positions, shows a note instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    puzzle: Puzzle,
    /// A [`Table`] as the script reads it, or the note that says why there is none.
    table: Result<Value, String>,
    has_grid: bool,
}

impl Puzzle {
    /// A game in which you click the travellers into the boat and row.
    pub fn play(&self) -> Game {
        Game {
            puzzle: self.clone(),
            table: Table::of(self).map(|table| json!(table)),
            has_grid: true,
        }
    }
}

/// The note that a game shows in its own place, if it cannot be played.
pub fn why_no_game(game: &Game) -> Option<&str> {
    game.table.as_ref().err().map(String::as_str)
}

impl Game {
    /// The same game without the grid of states, which shows S to those who have yet to find it.
    #[must_use]
    pub fn without_grid(&self) -> Self {
        Self { has_grid: false, ..self.clone() }
    }

    /// A whole web page that needs no other file and no network.
    pub fn to_page(&self) -> String {
        embed::page(self.puzzle.name(), self.puzzle.language(), &self.to_html())
    }

    fn contents(&self) -> Result<Contents, Error> {
        Ok(Contents { text: self.to_page(), ending: "html", language: self.puzzle.language() })
    }

    fn rules(&self) -> Vec<String> {
        let puzzle = &self.puzzle;
        let seats =
            say!(puzzle.language(), "船最多坐 {} 位。", "The boat holds {}.", puzzle.seats());
        iter::once(seats).chain(puzzle.words().rules()).collect()
    }
}

saves!(Game, "the game as a web page that needs no other file");

/// Each vector is keyed by its notation, and each value is an index into `replies`.
///
/// [`Puzzle::transfer`] judges the load first and then only where it lands, so two short lists
/// stand for all pairs of a state and a load.
#[derive(Serialize)]
struct Table {
    /// Every load for which the boat has seats.
    loads: BTreeMap<String, usize>,
    /// Every east bank that a legal load can leave behind: `None` if it is safe.
    landings: BTreeMap<String, Option<usize>>,
    /// For each state from which the goal can be reached, a first crossing of a shortest way.
    hints: BTreeMap<String, usize>,
    replies: Pool<Reply>,
    /// The crossings of a shortest solution.
    fewest: Option<usize>,
}

#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize)]
struct Reply {
    text: String,
    /// The load that is allowed, or that is advised.
    #[serde(skip_serializing_if = "Option::is_none")]
    load: Option<Vector>,
    #[serde(skip_serializing_if = "Option::is_none")]
    danger: Option<Danger>,
}

impl Reply {
    fn refused(puzzle: &Puzzle, refusal: Refusal) -> Self {
        let words = puzzle.words();
        let text = match refusal {
            Refusal::Unsafe { .. } => words.refusal(refusal),
            // The game comes before the notation, so it does not speak of D.
            _ => say!(
                puzzle.language(),
                "开不了船：{}。",
                "The boat stays: {}.",
                words.cause(refusal)
            ),
        };
        Self { text, load: None, danger: Danger::of(puzzle, refusal) }
    }

    fn allowed(puzzle: &Puzzle, load: Vector) -> Self {
        let words = puzzle.words();
        let party = words.set_off(&words.party(load));
        let text = say!(puzzle.language(), "{party}平安过河。", "Safely across: {party}.");
        Self { text: words.finished(text), load: Some(load), danger: None }
    }

    fn hint(puzzle: &Puzzle, load: Vector, crossings: usize) -> Self {
        let (language, words) = (puzzle.language(), puzzle.words());
        let party = words.set_off(&words.party(load));
        let crossings = counted(language, crossings, CROSSINGS);
        let text = say!(
            language,
            "提示：{party}上船。最少还要 {crossings}。",
            "Hint: take {party}. You need at least {crossings} from here."
        );
        Self { text: words.finished(text), load: Some(load), danger: None }
    }
}

impl Table {
    /// The table, or the note that says why there is none.
    fn of(puzzle: &Puzzle) -> Result<Self, String> {
        let (language, travellers) = (puzzle.language(), puzzle.everyone().total());
        if travellers > MAX_TRAVELLERS {
            return Err(say!(
                language,
                "这道题有 {travellers} 位角色，手动渡河最多支持 {MAX_TRAVELLERS} 位。可以用 shortest() 求解。",
                "This puzzle has {travellers} travellers, and at most {MAX_TRAVELLERS} can be \
                 played by hand. shortest() can still solve it."
            ));
        }
        let too_large = say!(
            language,
            "这道题的局面太多，无法手动渡河。可以用 shortest() 求解。",
            "This puzzle has too many positions to play by hand. shortest() can still solve it."
        );
        let puzzle = &puzzle.with_limit(MAX_TRIES);
        let reachable = puzzle.reachable();
        match reachable.outcome() {
            unsafe_start @ Outcome::Impossible(Reason::UnsafeStart) => {
                return Err(puzzle.words().outcome(unsafe_start, 0));
            }
            Outcome::Limit(_) => return Err(too_large),
            _ if reachable.len() > MAX_ROWS => return Err(too_large),
            _ => {}
        }
        let mut table = Self {
            loads: BTreeMap::new(),
            landings: BTreeMap::new(),
            hints: BTreeMap::new(),
            replies: Pool::default(),
            fewest: None,
        };
        table.add_loads(puzzle);
        reachable.iter().for_each(|state| table.add_landings(puzzle, state));
        if reachable.outcome() == Outcome::Solved {
            table.add_hints(puzzle);
        }
        let rows = table.loads.len() + table.landings.len() + table.hints.len();
        if rows > MAX_ROWS { Err(too_large) } else { Ok(table) }
    }

    fn add_loads(&mut self, puzzle: &Puzzle) {
        for load in puzzle.points().filter(|load| load.total() <= puzzle.seats()) {
            let reply = match puzzle.check_load(load) {
                Ok(()) => Reply::allowed(puzzle, load),
                Err(refusal) => Reply::refused(puzzle, refusal),
            };
            self.loads.insert(load.to_string(), self.replies.index(reply));
        }
    }

    fn add_landings(&mut self, puzzle: &Puzzle, state: State) {
        for &load in puzzle.d() {
            let refusal = puzzle.transfer(state, load).err();
            // Only those who stand on the bank can be clicked into the boat.
            if !matches!(refusal, Some(Refusal::OutOfBounds { .. })) {
                self.landings.entry(state.after(load).east.to_string()).or_insert_with(|| {
                    refusal.map(|refusal| self.replies.index(Reply::refused(puzzle, refusal)))
                });
            }
        }
    }

    /// Every crossing can be rowed back, so the layers around the goal are the distances to it.
    fn add_hints(&mut self, puzzle: &Puzzle) {
        let from_goal = puzzle.starting_at(puzzle.goal()).expect("the goal is within bounds");
        let layers = from_goal.reachable().layers().into_iter().enumerate();
        let distances = layers.flat_map(|(n, layer)| layer.into_iter().map(move |s| (s, n)));
        let distances = distances.collect_vec();
        let distance: HashMap<State, usize> = distances.iter().copied().collect();
        for (state, crossings) in distances {
            let is_nearer = |&load: &Vector| {
                distance.get(&state.after(load)).is_some_and(|&after| after < crossings)
            };
            if let Some(load) = puzzle.d().iter().copied().find(is_nearer) {
                let key = state.to_string().to_lowercase();
                self.hints.insert(key, self.replies.index(Reply::hint(puzzle, load, crossings)));
            }
        }
        self.fewest = distance.get(&puzzle.start()).copied();
    }
}

/// The puzzle's name and rules, or the note that says why it cannot be played.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.table {
            Ok(_) => Sheet::new(self.puzzle.name().to_owned()).lead(self.rules()).fmt(f),
            Err(note) => f.write_str(note),
        }
    }
}

impl Show for Game {
    fn to_html(&self) -> String {
        let puzzle = &self.puzzle;
        let table = match &self.table {
            Ok(table) => table,
            Err(note) => return Sheet::new(note.clone()).to_html(None),
        };
        // `GameData` in `assets/types.d.ts`.
        let data = json!({
            "name": puzzle.name(),
            "scene": Scene::of(puzzle, self.has_grid),
            "firstK": puzzle.start().first_k(),
            "labels": of_the_river(&[GAME], puzzle),
            "rules": self.rules(),
            "table": table,
            "hopeless": say!(
                puzzle.language(),
                "从这里无法完成：怎么渡都到不了终点，撤销也没有用。",
                "The game cannot be finished: no crossings lead from here to the goal, \
                 and undoing will not help."
            ),
        });
        WIDGET.fragment(puzzle.language(), &puzzle.plot(), &data)
    }
}

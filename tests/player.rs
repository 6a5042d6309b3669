//! The player and the game: what Rust hands to their scripts, and then the scripts in a browser.

mod common;

use std::collections::HashMap;
use std::fs;

use common::widget_data as data;
use river_crossing::prelude::*;
use serde_json::{Value, json};

const HOSTILE: &str = "</script><b>&";

fn sized(humans: i32, ghosts: i32, seats: i32) -> Puzzle {
    Puzzle::humans_and_ghosts(humans, ghosts, seats).unwrap()
}

fn shipped(name: &str) -> Puzzle {
    let file = common::root().join(format!("puzzles/{name}.toml"));
    Puzzle::from_toml(&fs::read_to_string(file).unwrap()).unwrap()
}

fn hostile() -> Puzzle {
    Puzzle::builder(2)
        .name(HOSTILE, HOSTILE)
        .group(Group::new(HOSTILE).with_count(2))
        .group(Group::new("<!--<script>$x$").with_count(2))
        .rule(Rule::outnumbered(&[HOSTILE], &["<!--<script>$x$"]))
        .build()
        .unwrap()
}

/// A search that makes each mistake that a student's can.
fn wrong_trace() -> Trace {
    let tries = [
        ("unsafe", [1, 1], [2, 2]),
        ("accept", [2, 0], [1, 3]),
        ("accept", [2, 0], [3, 3]),
        ("accept", [3, 0], [0, 3]),
        ("accept", [0, 1], [0, 2]),
        ("accept", [2, 0], [-2, 2]),
        ("accept", [0, 1], [-2, 3]),
        ("accept", [0, 0], [-2, 3]),
        ("accept", [i32::MAX, -1], [i32::MIN, i32::MAX]),
    ];
    let mut saved: Value = serde_json::from_str(&Puzzle::course().trace().to_json()).unwrap();
    let (mut k, mut from, mut events) = (1, saved["start"].clone(), Vec::new());
    for (kind, decision, east) in tries {
        let to = json!({"east": east, "boat": if k % 2 == 1 { "west" } else { "east" }});
        events.push(json!({"kind": kind, "k": k, "decision": decision, "from": from, "to": to}));
        if kind == "accept" {
            (k, from) = (k + 1, to);
        }
    }
    let mut claimed = events.last().unwrap().clone();
    claimed["kind"] = json!("solution");
    events.push(claimed);
    saved["events"] = json!(events);
    Trace::from_json(&saved.to_string()).unwrap()
}

#[test]
fn the_player_of_all_the_courses_solutions_is_under_150_kb() {
    for language in [Language::Zh, Language::En] {
        let page = Puzzle::course().in_language(language).trace_all().player().to_page();
        assert!(page.len() < 150_000, "{} bytes", page.len());
    }
}

#[test]
fn an_event_costs_less_than_100_bytes() {
    let size = |tries| {
        let trace = sized(5, 5, 4).with_limit(tries).trace_all();
        (trace.player().to_html().len(), trace.events().len())
    };
    let ((small, few), (large, many)) = (size(1_000), size(4_000));
    assert!(many > few + 3_000);
    assert!(large - small < 100 * (many - few), "{small} and {large} bytes");
}

#[test]
fn a_long_trace_shows_its_first_part_and_says_so() {
    let trace = sized(5, 5, 4).with_limit(6_000).trace_all();
    let player = trace.player().at(usize::MAX);
    let data = data(&player);
    assert_eq!((data["events"].as_array().unwrap().len(), &data["at"]), (5_000, &json!(5_000)));
    let notice = format!("has {} events. Only the first 5000", trace.events().len());
    assert!(data["notices"].to_string().contains(&notice));
    assert!(player.to_string().contains(&notice));
}

#[test]
fn the_small_print_says_what_a_vector_counts_and_whether_a_limit_was_reached() {
    let small_print = |trace: Trace| data(&trace.player())["notices"].to_string();
    let whole = small_print(Puzzle::course().trace());
    assert!(whole.contains("(R,G) counts the humans and ghosts") && !whole.contains("limit"));
    let partial = small_print(Puzzle::family().with_limit(9).trace());
    assert!(partial.contains("Vectors count (") && partial.contains("its limit (9 tries)"));
}

#[test]
fn the_plain_text_of_a_predicting_player_gives_nothing_away() {
    let player = Puzzle::course().trace().player().at(1);
    assert!(player.to_string().contains("Unsafe"));
    assert_eq!(player.predicting().to_string(), "Try 1, k = 1: (3,3) − (2,0) = (1,3).");
}

#[test]
fn a_right_search_meets_no_objection_and_each_wrong_step_does() {
    let objections = |trace: Trace| {
        let moves = data(&trace.player())["moves"].take();
        let objection = |each: &Value| each["objection"].as_str().map(str::to_owned);
        moves.as_array().unwrap().iter().map(objection).collect::<Vec<_>>()
    };
    for puzzle in [Puzzle::course(), Puzzle::family(), sized(4, 4, 2)] {
        assert!(objections(puzzle.trace_all()).iter().all(Option::is_none));
    }
    let expected = [
        "is legal",
        "3 ghosts outnumber 1 human",
        "already holds this state",
        "holds only 2",
        "the formula gives (0,3) + (0,1) = (0,4)",
        "left with -2 humans",
        "already out of bounds",
        "already out of bounds",
        "the formula gives",
        "not the goal",
    ];
    let found = objections(wrong_trace());
    assert_eq!(found.len(), expected.len());
    for (objection, words) in found.into_iter().zip(expected) {
        assert!(objection.as_ref().is_some_and(|text| text.contains(words)), "{objection:?}");
    }
}

fn playable() -> Vec<Puzzle> {
    let midway = Puzzle::course().starting_at(State::new([2, 2], Bank::West)).unwrap();
    let files = ["wolf-goat-cabbage", "jealous-couples", "one-ghost-rows"].map(shipped);
    let sizes = [sized(3, 3, 2), sized(4, 4, 2), sized(4, 2, 3), sized(10, 10, 4), sized(0, 3, 2)];
    [Puzzle::family(), midway].into_iter().chain(files).chain(sizes).collect()
}

#[test]
fn the_games_table_judges_each_crossing_as_transfer_does() {
    for puzzle in playable() {
        let table = data(&puzzle.play())["table"].take();
        let loads = table["loads"].as_object().unwrap();
        assert!(puzzle.decisions().iter().all(|load| loads.contains_key(&load.to_string())));
        for state in puzzle.reachable().iter() {
            for (load, reply) in loads {
                let numbers = load.trim_matches(['(', ')']).split(',').map(|n| n.parse().unwrap());
                let load = Vector::try_from(&numbers.collect::<Vec<i32>>()[..]).unwrap();
                let verdict = puzzle.transfer(state, load);
                if matches!(verdict, Err(Refusal::OutOfBounds { .. })) {
                    continue;
                }
                let may_board =
                    table["replies"][reply.as_u64().unwrap() as usize]["load"].is_array();
                let east = state.east + state.boat.sign() * load;
                let may_land = || table["landings"].get(east.to_string()).unwrap().is_null();
                assert_eq!(may_board && may_land(), verdict.is_ok(), "{load} from {state}");
            }
        }
    }
}

#[test]
fn from_any_position_the_hint_begins_a_shortest_finish() {
    for puzzle in playable() {
        let table = data(&puzzle.play())["table"].take();
        let fewest = |state| {
            let shortest = puzzle.starting_at(state).unwrap().shortest();
            (state, shortest.first().map(|solution| solution.crossings()))
        };
        let fewest: HashMap<_, _> = puzzle.reachable().iter().map(fewest).collect();
        assert_eq!(table["fewest"], json!(fewest[&puzzle.start()]));
        for (&state, &crossings) in &fewest {
            let hint = table["hints"][state.to_string().to_lowercase()].as_u64();
            let after_hint = hint.map(|reply| {
                let load = table["replies"][reply as usize]["load"].clone();
                let next = puzzle.transfer(state, serde_json::from_value(load).unwrap()).unwrap();
                fewest[&next].unwrap() + 1
            });
            assert_eq!(after_hint, crossings.filter(|&n| n > 0), "at {state}");
        }
    }
}

#[test]
fn a_puzzle_that_cannot_be_played_gets_a_note() {
    let strangers = (0..16).map(|n| Group::new(&format!("traveller {n}")));
    let strangers = strangers.fold(Puzzle::builder(3), |puzzle, group| puzzle.group(group));
    let unsafe_start = sized(2, 3, 2);
    for (puzzle, note) in [
        (sized(11, 10, 2), "21 travellers"),
        (sized(5_000, 5_000, 100), "10000 travellers"),
        (strangers.build().unwrap(), "too many positions"),
        (unsafe_start, "already unsafe"),
    ] {
        let html = puzzle.play().to_html();
        assert!(html.contains(note) && !html.contains("<script"), "{html}");
    }
}

#[test]
fn a_limit_on_searches_does_not_change_the_game() {
    assert_eq!(Puzzle::course().with_limit(1).play().to_html(), Puzzle::course().play().to_html());
}

#[test]
fn a_name_cannot_end_the_script() {
    for page in [hostile().play().to_page(), hostile().trace().player().to_page()] {
        assert_eq!(page.matches("</script>").count(), 2);
        assert!(!page.contains("<!--") && !page.contains(HOSTILE));
    }
}

#[test]
fn the_widgets_work_on_a_page() {
    let zh = Puzzle::course().in_language(Language::Zh);
    let west = Puzzle::course().starting_at(State::new([2, 2], Bank::West)).unwrap();
    let names = ["grandmother", "chief police officer", "mother-in-law", "第二位警察先生"];
    let long_names = names.map(Group::new).into_iter().fold(Puzzle::builder(2), |b, g| b.group(g));
    let twice = Puzzle::course().trace().player().to_html() + &Puzzle::course().play().to_html();
    let pages = [
        ("game", Puzzle::course().play().to_page()),
        ("game-west", west.play().to_page()),
        ("game-gridless", Puzzle::course().play().without_grid().to_page()),
        ("game-names", long_names.build().unwrap().play().to_page()),
        ("game-zh", zh.play().to_page()),
        ("game-family", Puzzle::family().play().to_page()),
        ("game-hopeless", sized(4, 4, 2).play().to_page()),
        ("game-large", sized(10, 10, 6).play().to_page()),
        ("game-hostile", hostile().play().to_page()),
        ("hostile", hostile().trace().player().to_page()),
        ("wrong", wrong_trace().player().to_page()),
        ("predicting", Puzzle::course().trace().player().at(1).predicting().to_page()),
        ("fragments", format!("<!doctype html><meta charset=utf-8>{twice}")),
    ];
    let folder = common::scratch("browser").join("player");
    fs::create_dir_all(&folder).unwrap();
    for (name, page) in pages {
        fs::write(folder.join(format!("{name}.html")), page).unwrap();
    }
    common::browser::run_in_both("tests/browser/test_player.py");
}

#[test]
fn the_widgets_work_in_jupyterlab() {
    common::browser::run("tests/browser/test_player_lab.py");
}

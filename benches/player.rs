//! Times the player's steps in Chromium, on the course's trace and on long ones, against one 60 Hz frame.
//!
//! `cargo bench --bench player` also prints the pages' sizes.

#[path = "../tests/common/mod.rs"]
mod common;

use std::fs;

use river_crossing::prelude::*;

const EVENTS: usize = 5_000;

fn main() {
    let course = Puzzle::course();
    for (name, page) in [
        ("The course's player, all solutions", course.trace_all().player().to_page()),
        ("The course's game", course.play().to_page()),
        ("The family's game", Puzzle::family().play().to_page()),
    ] {
        println!("{name}: {} KB", page.len() / 1000);
    }

    let folder = common::scratch("browser").join("player-bench");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("3, 3, 2.html"), course.trace_all().player().to_page()).unwrap();
    // A bushy search, the largest grid, and a path hundreds of crossings deep.
    for (humans, ghosts, seats) in [(5, 5, 4), (20, 14, 4), (300, 200, 2)] {
        let puzzle = Puzzle::humans_and_ghosts(humans, ghosts, seats).unwrap();
        let trace = puzzle.with_limit(EVENTS as u64).trace_all();
        assert!(trace.events().len() >= EVENTS);
        let file = folder.join(format!("{humans}, {ghosts}, {seats}.html"));
        fs::write(file, trace.player().to_page()).unwrap();
    }
    common::browser::run("tests/browser/bench_player.py");
}

//! Times `Puzzle::shortest` beside the `pathfinding` crate's `bfs`: `cargo bench --bench shortest`.

use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use itertools::Itertools;
use river_crossing::Puzzle;

/// Humans, ghosts and seats.
type Size = (i32, i32, i32);

/// Each size, with the most that our time may be as a multiple of the peer's. The sizes without
/// a target have a tenth as many states as the one after them.
const CASES: [(Size, Option<f64>); 6] = [
    ((632, 474, 4), None),
    ((2000, 1500, 4), Some(1.0 / 3.0)),
    ((300, 200, 2), Some(1.0)),
    ((316, 316, 4), None),
    ((1000, 1000, 4), Some(3.0)),
    ((1000, 1000, 100), Some(3.0)),
];

/// The fewest crossings, by this library.
fn ours((humans, ghosts, seats): Size) -> usize {
    Puzzle::humans_and_ghosts(humans, ghosts, seats).unwrap().shortest()[0].crossings()
}

/// The fewest crossings, as a user of `pathfinding` would find them.
fn peer((humans, ghosts, seats): Size) -> usize {
    let safe = |r: i32, g: i32| r == 0 || r >= g;
    let loads = (0..=seats).flat_map(|u| (0..=seats - u).map(move |v| (u, v)));
    let loads = loads.filter(|&(u, v)| u + v > 0 && safe(u, v)).collect_vec();
    let successors = |&(r, g, east): &(i32, i32, bool)| {
        let sign = if east { -1 } else { 1 };
        loads.iter().map(move |(u, v)| (r + sign * u, g + sign * v, !east)).filter(|&(r, g, _)| {
            (0..=humans).contains(&r)
                && (0..=ghosts).contains(&g)
                && safe(r, g)
                && safe(humans - r, ghosts - g)
        })
    };
    let path =
        pathfinding::prelude::bfs(&(humans, ghosts, true), successors, |&s| s == (0, 0, false));
    path.unwrap().len() - 1
}

const SEARCHES: [fn(Size) -> usize; 2] = [ours, peer];

/// The median time of each search. They take turns, so that a busy machine slows both alike.
fn times(size: Size) -> [f64; 2] {
    let mut samples = [Vec::new(), Vec::new()];
    let begun = Instant::now();
    while samples[0].len() < 11 || begun.elapsed() < Duration::from_secs(2) {
        for (search, samples) in SEARCHES.iter().zip(&mut samples) {
            let start = Instant::now();
            black_box(search(black_box(size)));
            samples.push(start.elapsed());
        }
    }
    samples.map(|mut samples| {
        samples.sort();
        samples[samples.len() / 2].as_secs_f64() * 1e3
    })
}

/// This process's peak resident memory in MB, where Linux tells it.
fn peak_memory() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kib = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kib.parse::<f64>().ok()? * 1024.0 / 1e6)
}

/// The peak memory of a fresh process that runs one search once.
fn memory(case: usize, search: usize) -> String {
    let mut child = Command::new(env::current_exe().unwrap());
    let output = child.args(["--once", &case.to_string(), &search.to_string()]).output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

fn main() {
    if let Some(("--once", case, search)) =
        env::args().skip(1).collect_vec().iter().map(String::as_str).collect_tuple()
    {
        let index = |text: &str| text.parse::<usize>().unwrap();
        black_box(SEARCHES[index(search)](CASES[index(case)].0));
        print!("{}", peak_memory().map_or("?".to_owned(), |mb| format!("{mb:.1}")));
        return;
    }
    println!(
        "| Humans, ghosts, boat | Reachable states | Ours, ms | Peer, ms | Ours / peer | Target | Ours, MB | Peer, MB |"
    );
    println!("|{}", " --- |".repeat(8));
    for (case, (size @ (humans, ghosts, seats), target)) in CASES.into_iter().enumerate() {
        assert_eq!(ours(size), peer(size), "the searches disagree on {size:?}");
        let states = Puzzle::humans_and_ghosts(humans, ghosts, seats).unwrap().reachable().len();
        let [ours, peer] = times(size);
        let verdict = |most: f64| {
            format!("≤ {most:.2}, {}", if ours / peer <= most { "met" } else { "MISSED" })
        };
        println!(
            "| {humans}, {ghosts}, {seats} | {states} | {ours:.2} | {peer:.2} | {:.2} | {} | {} | {} |",
            ours / peer,
            target.map(verdict).unwrap_or_default(),
            memory(case, 0),
            memory(case, 1)
        );
    }
}

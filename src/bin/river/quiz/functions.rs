//! The lessons' functions as a page offers them: each starter, with choices in its gaps. Every wrong
//! choice is one of the slips in the exercise's model answer, spelt with the starter's own names.
//!
//! No way of choosing may run away without calling a log, since nothing could stop it.

#![allow(clippy::all, reason = "this is a beginner's Rust, and much of it is wrong on purpose")]
#![allow(unused_must_use, reason = "a result may be lost on purpose")]

use itertools::{Itertools, iproduct};
use river_crossing::{Report, prelude::*};

pub const SOURCE: &str = include_str!("functions.rs");
pub const FILE: &str = file!();

/// Lists functions, each by its name and with its check.
macro_rules! checked {
    ($($name:ident)+) => { &[$((stringify!($name), |check| check.$name($name))),+] };
}

pub const ALL: &[(&str, fn(Checker) -> Report)] = checked! {
    decisions is_safe transfer is_repeat next_choice next_state jump judge first_solution
    all_solutions queens lucky_order smallest_boat shortcut_fails no_harm is_node safe_set trajectory
    permutations place_queens knight
};

fn decisions(seats: i32) -> Vec<[i32; 2]> {
    let mut d = Vec::new();
    for u in 0..=seats {
        for v in 0..=seats {
            let allowed: bool = gap! {
                u + v >= 1 && u + v <= seats,
                u + v <= seats,
                u + v >= 1 && u + v < seats,
                u + v >= 1 || u + v <= seats,
                u > 0 && v > 0 && u + v <= seats,
                u + v >= 1 && u + v <= 2,
            };
            if allowed {
                d.push([u, v]);
            }
        }
    }
    d
}

fn is_safe(r: i32, g: i32, humans: i32, ghosts: i32) -> bool {
    let east_is_safe: bool = gap! {
        r == 0 || r >= g,
        r >= g,
        r == 0 || r > g,
        r == 0 && r >= g,
    };
    let west_is_safe: bool = gap! {
        humans - r == 0 || humans - r >= ghosts - g,
        true,
        humans - r >= ghosts - g,
        humans - r == 0 || humans - r > ghosts - g,
        3 - r == 0 || 3 - r >= 3 - g,
    };
    east_is_safe && west_is_safe
}

fn transfer(s: Vector, d: Vector, k: u32) -> Vector {
    gap! {
        s + (-1_i32).pow(k) * d,
        s - d,
        s + (-1_i32).pow(k + 1) * d,
        (-1_i32).pow(k) * (s + d),
        (-1_i32).pow(k) * s + d,
    }
}

fn is_repeat(path: &[State], next: State) -> bool {
    for &earlier in path {
        let same: bool = gap! {
            earlier == next,
            earlier.east == next.east,
            earlier.boat == next.boat,
            earlier.east == next.east || earlier.boat == next.boat,
            earlier.east == next.east && earlier.boat != next.boat,
        };
        if same {
            return true;
        }
    }
    false
}

fn next_choice(puzzle: &Puzzle, path: &[State], last: usize) -> usize {
    let d = puzzle.decisions();
    let here = path[path.len() - 1];
    let first: usize = gap! {
        last + 1,
        1,
        last,
        last + 2,
    };
    for i in first..=d.len() {
        if let Ok(next) = puzzle.transfer(here, d[i - 1]) {
            let is_new: bool = gap! {
                !path.contains(&next),
                path.contains(&next),
                !path.contains(&here),
                true,
            };
            if is_new {
                return i;
            }
        }
    }
    0
}

fn next_state(state: State, d: Vector) -> State {
    let east: Vector = gap! {
        state.east + state.boat.sign() * d,
        state.east - d,
        state.east - state.boat.sign() * d,
        state.boat.sign() * (state.east + d),
    };
    let boat: Bank = gap! {
        state.boat.opposite(),
        state.boat,
        Bank::West,
    };
    State::new(east, boat)
}

fn jump(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        log.found();
        return;
    }
    for d in puzzle.decisions() {
        if let Ok(next) = puzzle.transfer(here, d) {
            if log.path().contains(&next) {
                continue;
            }
            lines! { 3 of
                log.accept(d, next);
                jump(puzzle, log);
                log.undo();
                ();
            }
        }
    }
}

fn judge(puzzle: &Puzzle, path: &[State], next: State) -> Kind {
    let (humans, ghosts) = (puzzle.everyone()[0], puzzle.everyone()[1]);
    let (r, g) = (next.east[0], next.east[1]);
    let out_of_bounds: bool = gap! {
        r < 0 || r > humans || g < 0 || g > ghosts,
        r < 0 || r > humans,
        r < 0 || r >= humans || g < 0 || g >= ghosts,
    };
    if out_of_bounds {
        return Kind::OutOfBounds;
    }
    let east_is_unsafe: bool = gap! {
        r > 0 && r < g,
        r < g,
        r > 0 && r <= g,
    };
    let west_is_unsafe: bool = gap! {
        humans - r > 0 && humans - r < ghosts - g,
        false,
        humans - r > 0 && humans - r <= ghosts - g,
    };
    if east_is_unsafe || west_is_unsafe {
        return Kind::Unsafe;
    }
    gap! {
        if path.contains(&next) { return Kind::Repeat; },
        if !path.contains(&next) { return Kind::Repeat; },
    }
    Kind::Accept
}

fn first_solution(puzzle: &Puzzle, log: &mut Log) {
    let decisions = puzzle.decisions();
    let mut choice: Vec<usize> = vec![0, 0, 0];
    while log.here() != puzzle.goal() {
        let k = choice.len() - 2;
        let mut i = choice[k + 1] + 1;
        while i <= decisions.len() {
            let (here, d) = (log.here(), decisions[i - 1]);
            let next = State::new(here.east + here.boat.sign() * d, here.boat.opposite());
            let verdict = judge(puzzle, &log.path(), next);
            if verdict == Kind::Accept {
                lines! { 1 of
                    log.accept(d, next);
                    log.accept(d, here);
                }
                lines! { 1 of
                    choice[k + 1] = i;
                    choice[k] = i;
                    choice[k + 1] = i + 1;
                }
                lines! { 1 of
                    choice.push(0);
                    choice.push(i);
                }
                break;
            }
            lines! { 1 of
                log.refuse(d, next, verdict);
                log.undo();
            }
            i += 1;
        }
        if i > decisions.len() {
            if k == 1 {
                return;
            }
            lines! { 1 of
                choice.pop();
                choice[k + 1] = 0;
            }
            lines! { 1 of
                log.undo();
                ();
            }
        }
    }
    log.found();
}

fn all_solutions(puzzle: &Puzzle, log: &mut Log) {
    let here = log.here();
    if here == puzzle.goal() {
        lines! { 2 of
            log.found();
            return;
        }
    }
    for d in puzzle.decisions() {
        let next: State = gap! {
            State::new(here.east + here.boat.sign() * d, here.boat.opposite()),
            State::new(here.east - here.boat.sign() * d, here.boat.opposite()),
        };
        let verdict: Kind = gap! {
            judge(puzzle, &log.path(), next),
            judge(puzzle, &log.path(), here),
        };
        if verdict == Kind::Accept {
            lines! { 3 of
                log.accept(d, next);
                all_solutions(puzzle, log);
                log.undo();
                ();
            }
        } else {
            log.refuse(d, next, verdict);
        }
    }
}

fn queens(n: usize, placed: &mut Vec<usize>) -> usize {
    let row = placed.len();
    if row >= n {
        return 1;
    }
    let mut count = 0;
    for column in 0..n {
        let mut attacked = false;
        for r in 0..row {
            let attacks: bool = gap! {
                placed[r] == column || placed[r].abs_diff(column) == row - r,
                placed[r] == column,
                placed[r] == column || placed[r] + row == column + r,
                placed[r].abs_diff(column) == row - r,
            };
            if attacks {
                attacked = true;
            }
        }
        if !attacked {
            lines! { 1 of
                placed.push(column);
                placed.push(row);
            }
            lines! { 1 of
                count += queens(n, placed);
                count = queens(n, placed);
            }
            lines! { 1 of
                placed.pop();
                ();
            }
        }
    }
    count
}

fn lucky_order() -> [[i32; 2]; 5] {
    let mut order = Vec::new();
    lines! { 5 of
        order.push([0, 2]);
        order.push([0, 1]);
        order.push([1, 1]);
        order.push([1, 0]);
        order.push([2, 0]);
    }
    order.try_into().unwrap()
}

fn smallest_boat(n: i32) -> i32 {
    for seats in 1..=2 * n {
        let puzzle = Puzzle::humans_and_ghosts(n, n, seats).unwrap();
        let works: bool = gap! {
            puzzle.shortest().outcome() == Outcome::Solved,
            puzzle.shortest().outcome() != Outcome::Solved,
        };
        if works {
            return gap! {
                seats,
                n,
                seats + 1,
                2,
            };
        }
    }
    0
}

fn shortcut_fails() -> [i32; 4] {
    let (humans, ghosts): (i32, i32) = gap! {
        (3, 2),
        (3, 3),
        (4, 4),
    };
    let (r, g): (i32, i32) = gap! {
        (2, 1),
        (3, 1),
        (2, 2),
        (1, 2),
        (0, 2),
    };
    [humans, ghosts, r, g]
}

fn no_harm(places: [i32; 9]) -> bool {
    let [daughter1, daughter2, father, mother, police, thief, son1, son2, _boat] = places;
    let family = [daughter1, daughter2, father, mother, son1, son2];
    let thief_harms = thief != police && family.contains(&thief);
    let father_harms: bool = gap! {
        father != mother && (father == daughter1 || father == daughter2),
        father == mother && (father == daughter1 || father == daughter2),
        father != mother && father == daughter1 || father == daughter2,
    };
    let mother_harms: bool = gap! {
        mother != father && (mother == son1 || mother == son2),
        mother != father && mother == son1 && mother == son2,
        mother == father && (mother == son1 || mother == son2),
    };
    !thief_harms && !father_harms && !mother_harms
}

fn is_node(places: [i32; 9]) -> bool {
    let [_, _, father, mother, police, _, _, _, boat] = places;
    let mut afloat = 0;
    for &place in &places[..8] {
        if place == 2 {
            afloat += 1;
        }
    }
    let rower_at_boat: bool = gap! {
        father == boat || mother == boat || police == boat,
        father == boat && mother == boat && police == boat,
        father == boat || mother == boat,
    };
    let load_is_right: bool = if boat == 2 {
        gap! {
            afloat <= 2,
            afloat == 2,
        }
    } else {
        gap! {
            afloat == 0,
            afloat <= 2,
        }
    };
    rower_at_boat && load_is_right && no_harm(places)
}

#[rustfmt::skip]
fn safe_set(humans: i32, ghosts: i32) -> Vec<(i32, i32)> {
    gap! {
        iproduct!(0..=humans, 0..=ghosts),
        iproduct!(0..=humans - 1, 0..=ghosts - 1),
        iproduct!(0..=3, 0..=3),
    }
    .filter(|&(r, g)| gap! {
        r == 0 || r >= g,
        r >= g,
        r == 0 || r > g,
    })
    .filter(|&(r, g)| gap! {
        r == humans || humans - r >= ghosts - g,
        r == humans || humans - r > ghosts - g,
        true,
    })
    .collect_vec()
}

fn trajectory(start: (i32, i32), decisions: &[(i32, i32)]) -> Vec<(i32, i32)> {
    let (mut r, mut g) = start;
    let mut points = vec![start];
    for (k, &(u, v)) in (1..).zip(decisions) {
        let sign: i32 = gap! {
            (-1_i32).pow(k),
            -1,
            (-1_i32).pow(k + 1),
        };
        lines! { 3 of
            r += sign * u;
            g += sign * v;
            points.push((r, g));
        }
    }
    points
}

fn permutations(n: usize, path: &mut Vec<usize>, steps: &mut Steps) {
    if path.len() == n {
        steps.found();
        return;
    }
    for number in 1..=n {
        let used: bool = gap! {
            path.contains(&number),
            !path.contains(&number),
            path.last() == Some(&number),
        };
        if used {
            steps.refuse(number, Kind::Repeat);
            continue;
        }
        path.push(number);
        steps.accept(number);
        lines! { 1 of
            permutations(n, path, steps);
            permutations(n - 1, path, steps);
        }
        lines! { 1 of
            path.pop();
            ();
        }
        lines! { 1 of
            steps.undo();
            ();
        }
    }
}

fn place_queens(n: usize, placed: &mut Vec<usize>, steps: &mut Steps) {
    steps.show(n, n, |r, c| if placed.get(r) == Some(&c) { "♛" } else { "." });
    let row = placed.len();
    if row == n {
        steps.found();
        return;
    }
    for column in 0..n {
        let mut attacked = false;
        for r in 0..row {
            let attacks: bool = gap! {
                placed[r] == column || placed[r].abs_diff(column) == row - r,
                placed[r] == column,
                placed[r] == column || placed[r] + row == column + r,
                placed[r].abs_diff(column) == row - r,
            };
            if attacks {
                attacked = true;
            }
        }
        if attacked {
            steps.refuse(column, Kind::Unsafe);
            continue;
        }
        lines! { 1 of
            placed.push(column);
            placed.push(row);
        }
        steps.accept(column);
        place_queens(n, placed, steps);
        lines! { 1 of
            placed.pop();
            ();
        }
        steps.undo();
    }
}

fn knight(x: i32, y: i32, steps: &mut Steps) {
    steps.show(5, 9, |r, c| if (c as i32, r as i32) == (x, y) { "♞" } else { "." });
    if (x, y) == (8, 4) {
        steps.found();
        return;
    }
    let jumps: Vec<(i32, i32)> = gap! {
        vec![(1, 2), (2, 1), (2, -1), (1, -2)],
        vec![(1, 2), (2, 1)],
        vec![(1, 2), (2, 1), (2, -1)],
    };
    for (dx, dy) in jumps {
        let (nx, ny) = (x + dx, y + dy);
        let label = format!("({nx},{ny})");
        let off_board: bool = gap! {
            nx > 8 || ny < 0 || ny > 4,
            nx >= 8 || ny < 0 || ny >= 4,
            nx > 8 || ny > 4,
        };
        if off_board {
            steps.refuse(&label, Kind::OutOfBounds);
            continue;
        }
        steps.accept(&label);
        lines! { 1 of
            knight(nx, ny, steps);
            ();
        }
        steps.undo();
    }
}

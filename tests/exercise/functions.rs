//! Other right answers to each small exercise, and wrong ones.

use itertools::{Itertools, iproduct};
use river_crossing::prelude::*;

use crate::{check, fails, passes};

#[test]
fn a_wrong_prediction_gets_a_question_only_if_it_fits_a_known_mistake() {
    fails(check().state_vector(|| [0, 2]), "not (0,2)", "Which bank");
    fails(check().state_vector(|| [1, 3]), "not (1,3)", "counts the humans");
    fails(check().state_vector(|| [i32::MAX, -7]), "not (", "");
    fails(check().resumes_with(|| [1, 1]), "not (1,1)", "again from the top");
    fails(check().resumes_with(|| [0, 1]), "not (0,1)", "second try");
    fails(check().total_backtracks(|| 25), "not 25", "still at the goal");
    fails(check().tries_reversed(|| 131), "not 131", "");
    fails(check().candidate_count(|| 6561), "not 6561", "what else has a place");
    fails(check().candidate_count(|| 512), "not 512", "besides the two banks");
    fails(check().candidate_count(|| 10), "not 10", "`^` a power");
    passes(check().candidate_count(|| 19_683));
}

fn loads(seats: i32, keep: impl Fn(i32, i32) -> bool) -> Vec<[i32; 2]> {
    iproduct!(0..=seats, 0..=seats).filter(|&(v, u)| keep(u, v)).map(|(v, u)| [u, v]).collect()
}

#[test]
fn d_may_come_in_any_order_and_with_or_without_the_rule_in_the_boat() {
    passes(check().decisions(|n| loads(n, |u, v| (1..=n).contains(&(u + v)))));
    passes(
        check().decisions(|n| loads(n, |u, v| (1..=n).contains(&(u + v)) && (u == 0 || u >= v))),
    );
}

#[test]
fn a_load_that_breaks_the_rule_in_the_boat_is_never_said_to_be_carried() {
    let halfway = |n| loads(n, |u, v| (1..=n).contains(&(u + v)) && (u, v) != (1, 2));
    fails(check().decisions(halfway), "Keep all such loads, or none", "");
    let strict = |n| loads(n, |u, v| (1..=n).contains(&(u + v)) && (u == 0 || u >= v) && u < 4);
    fails(check().decisions(strict), "lacks (4,0), which the boat can carry", "missing u and v");
}

#[test]
fn a_wrong_d_is_told_which_load_is_wrong() {
    fails(check().decisions(|n| loads(n, |u, v| u + v <= n)), "holds (0,0)", "empty boat");
    fails(check().decisions(|n| loads(n, |u, v| u + v > 0)), "3 are aboard", "share");
    fails(
        check().decisions(|n| loads(n, |u, v| u + v > 0 && u + v < n)),
        "lacks (0,2)",
        "every seat",
    );
    fails(
        check().decisions(|_| loads(2, |u, v| (1..=2).contains(&(u + v)))),
        "decisions(1)",
        "course's numbers",
    );
    fails(
        check().decisions(|n| loads(n, |u, v| (1..=n).contains(&(u + v))).repeat(2)),
        "twice",
        "",
    );
    fails(check().decisions(|_| vec![[i32::MAX, i32::MIN]]), "does not fit", "");
}

#[test]
fn a_safety_test_may_be_written_the_other_way_round() {
    passes(check().is_safe(|r, g, h, n| !(0 < r && r < g || r < h && h - r < n - g)));
}

#[test]
fn a_wrong_safety_test_is_shown_its_points_on_the_grid() {
    let east_only = check().is_safe(|r, g, _, _| r == 0 || r >= g);
    assert!(east_only.to_html().contains(r#"<img alt="Wrongly judged: (1,0) (2,0) (2,1)."#));
    fails(
        east_only,
        "is_safe(1, 0, 3, 3) gives true, but on the west bank 3 ghosts",
        "west bank at",
    );
    fails(
        check().is_safe(|r, g, h, n| r == h || h - r >= n - g),
        "(1,2) (1,3) (2,3)",
        "east bank at",
    );
    fails(
        check().is_safe(|r, g, h, n| r >= g && h - r >= n - g),
        "both banks are safe",
        "no humans",
    );
    fails(
        check().is_safe(|r, g, h, _| r == 0 || r == h || r == g),
        "3 humans and 2 ghosts",
        "shortcut",
    );
    fails(
        check().is_safe(|r, g, _, _| r == 0 || r == 3 || r == g),
        "2 humans and 2 ghosts",
        "course's numbers",
    );
    fails(
        check().is_safe(|r, g, _, _| Puzzle::course().is_safe([r, g])),
        "gives false",
        "course's numbers",
    );
    fails(check().is_safe(|r, g, _, _| r + g == 4), "gives false", "");
}

#[test]
fn a_wrong_formula_is_asked_about_its_sign_or_its_boat() {
    passes(check().transfer(|s, d, k| if k % 2 == 1 { s - d } else { s + d }));
    fails(check().transfer(|s, d, k| s - (-1_i32).pow(k) * d), "gives (4,4)", "leaves the east");
    fails(check().transfer(|s, d, _| s - d), "should give (3,2)", "returns to the east");
    fails(check().transfer(|_, _, _| Vector::from([1])), "gives (1)", "");
    passes(check().next_state(|s, d| match s.boat {
        Bank::East => State::new(s.east - d, Bank::West),
        Bank::West => State::new(s.east + d, Bank::East),
    }));
    let kept_on_grid = |s: State, d: Vector| {
        let east = s.east + s.boat.sign() * d;
        State::new([east[0].max(0), east[1].max(0)], s.boat.opposite())
    };
    fails(check().next_state(kept_on_grid), "should give (-2,3) West", "");
    let moored = |s: State, d| State::new(s.east + s.boat.sign() * d, s.boat);
    fails(check().next_state(moored), "gives (2,2) East", "which bank is the boat");
}

#[test]
fn a_repeat_check_must_see_the_boat_and_the_whole_path() {
    passes(check().is_repeat(|path, next| path.contains(&next)));
    passes(
        check().is_repeat(|path, next| {
            path.iter().rev().skip(1).step_by(2).any(|s| s.east == next.east)
        }),
    );
    fails(
        check().is_repeat(|path, next| path.iter().any(|s| s.east == next.east)),
        "not on the path",
        "look at the boat",
    );
    fails(
        check().is_repeat(|path, next| path.iter().any(|s| s.boat == next.boat)),
        "not on the path",
        "every part to be equal",
    );
    fails(check().is_repeat(|path, next| path[1..].contains(&next)), "as S₁", "the start included");
    fails(
        check().is_repeat(|path, next| path.iter().nth_back(1) == Some(&next)),
        "gives false",
        "every state",
    );
}

fn choose(puzzle: &Puzzle, path: &[State], skip: usize, repeats: bool) -> usize {
    let legal = |&d: &Vector| {
        puzzle.transfer(path[path.len() - 1], d).is_ok_and(|s| repeats || !path.contains(&s))
    };
    puzzle.decisions().iter().positions(legal).find(|&i| i >= skip).map_or(0, |i| i + 1)
}

#[test]
fn the_next_choice_comes_after_the_last() {
    passes(check().next_choice(|p, path, last| choose(p, path, last, false)));
    fails(
        check().next_choice(|p, path, _| choose(p, path, 0, false)),
        "last = 3",
        "again from the top",
    );
    fails(
        check().next_choice(|p, path, last| choose(p, path, last.saturating_sub(1), false)),
        "gives 3",
        "second try",
    );
    fails(
        check().next_choice(|p, path, last| choose(p, path, last, true)),
        "Repeat:",
        "every state",
    );
    fails(check().next_choice(|_, _, _| usize::MAX), "should give 3", "");
}

fn tests(puzzle: &Puzzle, path: &[State], next: State, safe: fn(Vector, Vector) -> bool) -> Kind {
    let (east, west) = (next.east, puzzle.everyone() - next.east);
    match () {
        () if east.iter().chain(&*west).any(|&count| count < 0) => Kind::OutOfBounds,
        () if !safe(east, west) => Kind::Unsafe,
        () if path.contains(&next) => Kind::Repeat,
        () => Kind::Accept,
    }
}

fn calm(bank: Vector) -> bool {
    bank[0] == 0 || bank[0] >= bank[1]
}

#[test]
fn a_judge_needs_all_three_tests() {
    passes(check().judge(|p, path, next| tests(p, path, next, |e, w| calm(e) && calm(w))));
    fails(
        check().judge(|p, path, next| tests(p, path, next, |e, _| calm(e))),
        "Unsafe: on the west",
        "west bank at",
    );
    fails(
        check().judge(|p, _, next| tests(p, &[], next, |e, w| calm(e) && calm(w))),
        "give Kind::Repeat",
        "every state",
    );
    fails(
        check().judge(|p, path, next| {
            if p.is_safe(next.east) { tests(p, path, next, |_, _| true) } else { Kind::Unsafe }
        }),
        "give Kind::OutOfBounds",
        "which order",
    );
}

#[test]
fn any_order_without_a_backtrack_is_lucky() {
    passes(check().lucky_order(|| [[0, 2], [0, 1], [2, 0], [1, 0], [1, 1]]));
    fails(
        check().lucky_order(|| [[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]]),
        "dead end at (3,1), boat west",
        "",
    );
    fails(check().lucky_order(|| [[1, 1]; 5]), "(1,1)", "");
}

#[test]
fn any_point_at_which_the_shortcut_errs_passes() {
    passes(check().shortcut_fails(|| [2, 3, 2, 3]));
    fails(check().shortcut_fails(|| [3, 3, 2, 1]), "and rightly", "");
    fails(check().shortcut_fails(|| [3, 2, 4, 1]), "off the grid", "");
    fails(check().shortcut_fails(|| [i32::MAX, 0, 0, 0]), "between 1 and 9", "");
}

#[test]
fn the_smallest_boat_grows_with_the_groups() {
    passes(check().smallest_boat(|n| (n / 2 + 1).clamp(2, 4)));
    fails(check().smallest_boat(|_| 2), "smallest_boat(4) gives 2", "course's numbers");
    fails(check().smallest_boat(|_| 1), "smallest_boat(1) gives 1", "boat for one");
    fails(check().smallest_boat(|_| 7), "smallest_boat(1) gives 7", "");
}

fn place(
    n: usize,
    placed: &mut Vec<usize>,
    clash: fn(usize, usize, usize) -> bool,
    undo: bool,
) -> usize {
    let row = placed.len();
    if row >= n {
        return 1;
    }
    let mut count = 0;
    for column in 0..n {
        if !placed
            .iter()
            .enumerate()
            .any(|(r, &c)| c == column || clash(row.abs_diff(r), c, column))
        {
            placed.push(column);
            count += place(n, placed, clash, undo);
            placed.truncate(if undo { row } else { usize::MAX });
        }
    }
    count
}

#[test]
fn queens_need_both_diagonals_and_an_undo() {
    passes(check().queens(|n, q| place(n, q, |rows, a, b| a + rows == b || b + rows == a, true)));
    fails(check().queens(|n, q| place(n, q, |_, _, _| false, true)), "gives 24", "How else");
    fails(
        check().queens(|n, q| place(n, q, |rows, a, b| b + rows == a, true)),
        "should give 2",
        "Two diagonals",
    );
    fails(
        check().queens(|n, q| place(n, q, |rows, a, b| a.abs_diff(b) == rows, false)),
        "should give 2",
        "taken off",
    );
    fails(check().queens(|_, _| 2), "queens(5", "");
}

fn peaceful(places: [i32; 9]) -> bool {
    (1..=3).all(|place| {
        let [d1, d2, father, mother, police, thief, s1, s2, _] = places.map(|at| at == place);
        let robbed = thief && !police && (d1 || d2 || father || mother || s1 || s2);
        !(robbed || father && !mother && (d1 || d2) || mother && !father && (s1 || s2))
    })
}

fn afloat(places: [i32; 9]) -> usize {
    places[..8].iter().filter(|&&at| at == 2).count()
}

fn rowed(places: [i32; 9]) -> bool {
    places[2..5].contains(&places[8])
}

#[test]
fn a_wrong_node_test_is_shown_the_simplest_candidate_that_it_misjudges() {
    passes(check().no_harm(peaceful));
    fails(check().no_harm(|_| true), "would harm", "meant to catch this");
    fails(
        check().no_harm(|p| peaceful(p) && !p[..2].contains(&p[2]) && !p[6..8].contains(&p[3])),
        "no_harm([1, 1, 1, 1, 1, 1, 1, 1, 1]) gives false",
        "other parent",
    );
    passes(
        check().is_node(|p| peaceful(p) && rowed(p) && afloat(p) <= if p[8] == 2 { 2 } else { 0 }),
    );
    fails(check().is_node(|p| peaceful(p) && rowed(p) && afloat(p) <= 2), "in the water", "moored");
    fails(
        check().is_node(|p| peaceful(p) && rowed(p) && (p[8] == 2 || afloat(p) == 0)),
        "3 are aboard",
        "How many",
    );
    fails(
        check().is_node(|p| peaceful(p) && afloat(p) <= if p[8] == 2 { 2 } else { 0 }),
        "move the boat",
        "can row",
    );
}

//! Searches of any kind, which are checked by their trees.

use river_crossing::{Status, prelude::*};

use crate::{check, common::widget_data, fails, passes};

/// A student's permutations, with the parts in which they may differ.
macro_rules! arranged {
    (|$n:ident, $path:ident, $steps:ident, $x:ident, $own:ident| $numbers:expr, $used:expr, $beats:block) => {{
        fn $own($n: usize, $path: &mut Vec<usize>, $steps: &mut Steps) {
            if $path.len() == $n {
                return $steps.found();
            }
            for $x in $numbers {
                if $used {
                    $steps.refuse($x, "no");
                    continue;
                }
                $beats
            }
        }
        check().permutations($own)
    }};
    ($numbers:expr, $used:expr) => {
        arranged!(|n, path, steps, x, own| $numbers(n), $used(&*path, x), {
            path.push(x);
            steps.accept(x);
            own(n, path, steps);
            path.pop();
            steps.undo();
        })
    };
    (|$n:ident, $path:ident, $steps:ident, $x:ident, $own:ident| $beats:block) => {
        arranged!(|$n, $path, $steps, $x, $own| 1..=$n, $path.contains(&$x), $beats)
    };
}

fn holds(path: &[usize], x: usize) -> bool {
    path.contains(&x)
}

#[test]
fn a_right_tree_passes_in_any_order_with_or_without_its_refusals() {
    passes(arranged!(|n| (1..=n).rev(), holds));
    passes(arranged!(
        |n, path, steps, x, own| Vec::from_iter((1..=n).filter(|x| !path.contains(x))),
        false,
        {
            steps.accept(x);
            path.insert(0, x);
            own(n, path, steps);
            path.remove(0);
            steps.undo();
        }
    ));
}

#[test]
fn refusals_do_not_use_up_a_right_searchs_steps() {
    let wordy = |n: u32, steps: &mut Steps| (0..n).for_each(|n| steps.refuse(n, ""));
    passes(check().search("wordy", wordy).right(|_, _| ()).cases([30_000]).report());
}

#[test]
fn the_usual_slips_are_named() {
    for (report, mistake, fact) in [
        (arranged!(|n| 0..n, holds), "wrong_range", "only these can be accepted here: 1, 2, 3"),
        (arranged!(|n| (1..n).rev(), holds), "wrong_range", "3 was still to be accepted"),
        (arranged!(|n| 1..=n, |_, _| false), "never_used", "accepted 1 when its path was [1], but"),
        (
            arranged!(|n| 1..=n, |p, x| !holds(p, x)),
            "inverted",
            "refused 1 when its path was empty",
        ),
        (arranged!(|n| 1..=n, |p, x| holds(p, x) || x == 2), "test_too_strict", "At try 3"),
        (
            arranged!(|n, p, s, x, own| {
                p.push(x);
                s.accept(x);
                own(n, p, s);
                s.undo()
            }),
            "state_not_restored",
            "refused 3 when its path was [1], but",
        ),
        (
            arranged!(|n, p, s, x, own| {
                p.push(x);
                s.accept(x);
                own(n, p, s);
                p.pop();
            }),
            "no_undo",
            "a solution already",
        ),
        (
            arranged!(|n, p, s, x, own| {
                s.accept(x);
                own(n, p, s);
                s.undo()
            }),
            "state_not_changed",
            "limit",
        ),
        (
            arranged!(|n, p, s, x, own| {
                p.push(x);
                own(n, p, s);
                p.pop();
                s.undo()
            }),
            "no_accept",
            "refused 1 when its path was empty",
        ),
        (
            arranged!(|n, p, s, x, own| {
                p.push(x);
                s.accept(x);
                s.undo();
                own(n, p, s);
                p.pop();
            }),
            "out_of_order",
            "backtracked when its path was [1]",
        ),
    ] {
        assert!(
            report.mistake() == Some(mistake) && report.to_string().contains(fact),
            "{mistake}: {report}"
        );
    }
}

#[test]
fn a_queen_that_is_left_in_the_list_is_named() {
    fn no_pop(n: usize, placed: &mut Vec<usize>, steps: &mut Steps) {
        let row = placed.len();
        if row == n {
            return steps.found();
        }
        for column in 0..n {
            if (0..row).all(|r| ![0, row - r].contains(&placed[r].abs_diff(column))) {
                placed.push(column);
                steps.accept(column);
                no_pop(n, placed, steps);
                steps.undo();
            }
        }
    }
    assert_eq!(check().place_queens(no_pop).mistake(), Some("state_not_restored"));
}

#[test]
fn the_player_opens_at_the_first_difference() {
    let report = arranged!(|n| 1..=n, |path: &[usize], x| path.last() == Some(&x));
    fails(
        report.clone(),
        "At try 4 your search accepted 1 when its path was [1 → 2]",
        "last number alone",
    );
    let shown = widget_data(&report);
    assert_eq!((shown["at"].as_u64(), &shown["ruling"]["at"][0]), (Some(4), &shown["at"]));
}

#[test]
fn a_gap_a_panic_and_a_runaway_each_have_their_status() {
    let statuses = [
        check().knight(|_, _, _| todo!()),
        check().knight(|x, _, steps| steps.accept(1 / x)),
        check().knight(|_, _, steps| (0..u64::MAX).for_each(|n| steps.refuse(n, ""))),
    ];
    assert_eq!(
        statuses.map(|it| it.status()),
        [Status::NotStarted, Status::Failed, Status::DidNotFinish]
    );
}

/// Every way to take some of the coins, in their order, that pays `due`.
fn pay(coins: &[u32], due: u32, order: fn(usize) -> Vec<usize>, steps: &mut Steps) {
    if due == 0 {
        return steps.found();
    }
    for n in order(coins.len()).into_iter().filter(|&n| coins[n] <= due) {
        steps.accept(coins[n]);
        pay(&coins[n + 1..], due - coins[n], order, steps);
        steps.undo();
    }
}

#[test]
fn a_teachers_search_may_have_equal_labels_and_mistakes_of_its_own() {
    const COINS: [u32; 4] = [1, 1, 2, 2];
    let report = |theirs: fn(usize) -> Vec<usize>, right: fn(u32, &mut Steps)| {
        let search = check().search("pay", move |due: u32, steps| pay(&COINS, due, theirs, steps));
        let first_only =
            |due, steps: &mut Steps| pay(&COINS, due, |n| (0..n.min(1)).collect(), steps);
        search.right(right).cases([4, 3]).wrong(first_only, "And the other coins?").report()
    };
    let right = |due, steps: &mut Steps| pay(&COINS, due, |n| (0..n).collect(), steps);
    passes(report(|n| (0..n).rev().collect(), right));
    fails(report(|n| (0..n.min(1)).collect(), right), "The input was: pay(3)", "the other coins");
    fails(
        report(|n| (0..n).rev().chain(0..n).collect(), right),
        "accepted here before",
        "come from",
    );
    let endless = |_, steps: &mut Steps| (0..u64::MAX).for_each(|n| steps.refuse(n, ""));
    fails(report(|_| vec![], endless), "not set up correctly", "");
}

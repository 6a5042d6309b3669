//! Lesson 7's two lists of points.

use river_crossing::tools::*;

use super::{Due::*, expect};
use crate::{check, fails};

type Points = Vec<(i32, i32)>;

fn calm(r: i32, g: i32) -> bool {
    r == 0 || r >= g
}

fn safe(points: impl Iterator<Item = (i32, i32)>, humans: i32, ghosts: i32) -> Points {
    points.filter(|&(r, g)| calm(r, g) && calm(humans - r, ghosts - g)).collect()
}

#[test]
fn a_set_builder_is_diagnosed_by_its_ranges_and_by_its_condition() {
    let attempts: [(_, fn(i32, i32) -> Points); 10] = [
        (Right, |h, n| safe(iproduct!((0..=h).rev(), 0..=n), h, n)),
        (Named("wrong_range"), |h, n| safe(iproduct!(0..h, 0..n), h, n)),
        (Named("one_bank_only"), |h, n| iproduct!(0..h, 0..n).filter(|&(r, g)| r >= g).collect()),
        (Named("fixed_size"), |h, n| safe(iproduct!(0..=3, 0..=3), h, n)),
        (Named("fixed_size"), |_, _| safe(iproduct!(0..=3, 0..=3), 3, 3)),
        (Named("crossed_indices"), |h, n| safe(iproduct!(0..=n, 0..=h), h, n)),
        (Named("never_unsafe"), |h, n| iproduct!(0..=h, 0..=n).collect()),
        (Named("one_bank_only"), |h, n| {
            iproduct!(0..=h, 0..=n).filter(|p| calm(p.0, p.1)).collect()
        }),
        (Named("shortcut"), |h, n| {
            iproduct!(0..=h, 0..=n).filter(|&(r, g)| r == 0 || r == h || r == g).collect()
        }),
        (Unnamed, |h, n| safe(iproduct!(0..=h, 0..=n), h, n).repeat(2)),
    ];
    for (due, attempt) in attempts {
        expect(check().safe_set(attempt), due);
    }
    let report = check().safe_set(|h, n| safe(iproduct!(0..h, 0..n), h, n));
    fails(report, "safe_set(3, 3) lacks (0,3), but both banks are safe", "`0..=3` includes it");
}

/// The starter, with `$body` in its gap.
macro_rules! filled {
    (|$r:ident, $g:ident, $u:ident, $v:ident, $k:ident, $points:ident| $body:block) => {
        check().trajectory(|start, decisions| {
            let ((mut $r, mut $g), mut $points) = (start, vec![start]);
            for ($k, &($u, $v)) in (1_u32..).zip(decisions) $body
            $points
        })
    };
}

#[test]
#[rustfmt::skip]
fn a_trajectory_is_diagnosed_by_its_formula_and_by_what_it_keeps() {
    fn sign(k: u32) -> i32 { (-1_i32).pow(k) }
    for (due, report) in [
        (Right, filled!(|r, g, u, v, k, p| { if k % 2 == 1 { r -= u; g -= v } else { r += u; g += v } p.push((r, g)) })),
        (Named("flipped_sign"), filled!(|r, g, u, v, k, p| { r -= sign(k) * u; g -= sign(k) * v; p.push((r, g)) })),
        (Named("return_subtracts"), filled!(|r, g, u, v, k, p| { r -= u; g -= v; p.push((r, g)) })),
        (Named("caret_as_power"), filled!(|r, g, u, v, k, p| { r += -1 ^ (k as i32 * u); g += -1 ^ (k as i32 * v); p.push((r, g)) })),
        (Named("caret_as_power"), filled!(|r, g, u, v, k, p| { r = (r - 1) ^ (k as i32 * u); g = (g - 1) ^ (k as i32 * v); p.push((r, g)) })),
        (Named("stale_state"), filled!(|r, g, u, v, k, p| { let r = r + sign(k) * u; let g = g + sign(k) * v; p.push((r, g)) })),
        (Named("pushes_too_early"), filled!(|r, g, u, v, k, p| { p.push((r, g)); r += sign(k) * u; g += sign(k) * v })),
        (Named("points_not_kept"), filled!(|r, g, u, v, k, p| { r += sign(k) * u; g += sign(k) * v })),
        (Named("crossed_indices"), filled!(|r, g, u, v, k, p| { r += sign(k) * u; g += sign(k) * v; p.push((g, r)) })),
        (Named("start_missing"), filled!(|r, g, u, v, k, p| { if k == 1 { p.clear() } r += sign(k) * u; g += sign(k) * v; p.push((r, g)) })),
        (Named("formula_misread"), filled!(|r, g, u, v, k, p| { r = sign(k) * u; g = sign(k) * v; p.push((r, g)) })),
        (Unnamed, filled!(|r, g, u, v, k, p| { p.push((i32::MAX, i32::MIN)) })),
    ] {
        expect(report, due);
    }
    let report = filled!(|r, g, u, v, k, p| { r -= u; g -= v; p.push((r, g)) });
    fails(report, "Point 3 is (1,2), but should be (3,2).", "change with the direction");
}

//! Times `river watch` on 100,000 printed steps and on ten times as many.
//!
//! The peer is `serde_json`, which reads the same steps from the JSON that the command prints.

#[path = "../tests/common/mod.rs"]
mod common;

use std::{fs, time::Instant};

use itertools::Itertools;

/// The median of five runs, in seconds.
fn time(mut work: impl FnMut()) -> f64 {
    let once = |_| {
        let began = Instant::now();
        work();
        began.elapsed().as_secs_f64()
    };
    (0..5).map(once).sorted_by(f64::total_cmp).nth(2).unwrap()
}

fn main() {
    let dir = tempfile::tempdir().unwrap();
    let (input, output) = (dir.path().join("steps.txt"), dir.path().join("result"));
    println!("| Steps | Text | Page | JSON | Peer | Text / peer |\n{}|", "| --- ".repeat(6));
    let [few, many] = [100_000, 1_000_000].map(|steps| {
        let lines = |n| {
            format!("12: accept {n}\nshow Q . / . {n}\n14: refuse {n}: used\n9: found\n17: undo\n")
        };
        fs::write(&input, (0..steps / 4).map(lines).join("")).unwrap();
        let times @ [text, page, json] = ["text", "html", "json"].map(|format| {
            let mut river = common::river();
            river.args(["watch", "--format", format, "--output"]).arg(&output).arg(&input);
            time(|| _ = common::succeed(&mut river))
        });
        let read = || serde_json::from_slice::<serde_json::Value>(&fs::read(&output).unwrap());
        let peer = time(|| _ = read().unwrap());
        println!(
            "| {steps} | {text:.2} s | {page:.2} s | {json:.2} s | {peer:.2} s | {:.2} |",
            text / peer
        );
        times
    });
    assert!(few.iter().zip(many).all(|(&few, many)| few < 1.0 && many < 15.0 * few));
}

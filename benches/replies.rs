//! Times every reply on the pages that take answers, in Chromium, against one 60 Hz frame.
//!
//! `cargo bench --bench replies` also times the homework's export, and prints the pages' sizes.

#[path = "../tests/common/mod.rs"]
mod common;

use std::time::Instant;

fn main() {
    let folder = common::scratch("browser").join("replies-bench");
    for part in ["homework", "lessons"] {
        let began = Instant::now();
        common::succeed(common::river().arg("export").arg(&folder).args(["--only", part]));
        println!("Exporting the {part} in English: {:.1} s", began.elapsed().as_secs_f64());
    }
    common::browser::run("tests/browser/bench_replies.py");
}

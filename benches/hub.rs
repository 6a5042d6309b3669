//! Takes a class through lesson 1 on the real hub, against one student who has it alone.
//!
//! `RIVER_MAKE_ACCOUNTS=yes cargo bench --bench hub`, as root. A number after `--` is the class's size.

#[path = "../tests/common/mod.rs"]
mod common;

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    if !common::may_make_accounts("the hub's benchmark") {
        return ExitCode::SUCCESS;
    }
    let students = env::args().skip(1).find(|word| !word.starts_with('-'));
    let status = common::lab_python()
        .args(["-B", "tests/browser/bench_hub.py", students.as_deref().unwrap_or("20")])
        .env("PYTHONPATH", "tests/common")
        .env("RIVER", env!("CARGO_BIN_EXE_river"))
        .status();
    ExitCode::from(u8::from(!status.unwrap().success()))
}

//! Takes a class through lesson 1 on the real hub, against one student who has it alone.
//!
//! `RIVER_MAKE_ACCOUNTS=yes cargo bench --profile dev --bench hub`, as root. Numbers after `--`
//! are the sizes of the classes, in place of 20 and 40.

#[path = "../tests/common/mod.rs"]
mod common;

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    if !common::may_make_accounts("the hub's benchmark") {
        return ExitCode::SUCCESS;
    }
    let sizes = Vec::from_iter(env::args().skip(1).filter(|word| !word.starts_with('-')));
    let status = common::lab_python()
        .args(["-B", "tests/browser/bench_hub.py"])
        .args(if sizes.is_empty() { vec!["20".into(), "40".into()] } else { sizes })
        .env("PYTHONPATH", "tests/common")
        .env("RIVER", env!("CARGO_BIN_EXE_river"))
        .status();
    ExitCode::from(u8::from(!status.unwrap().success()))
}

//! `river lab`, as a student meets it.

#[cfg(unix)]
mod archive;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod kernels;
#[cfg(unix)]
mod running;
#[cfg(unix)]
mod server;
#[cfg(unix)]
mod set_up;

#[test]
fn the_lessons_open_and_run_in_a_real_browser() {
    common::browser::run("tests/browser/test_lab.py");
}

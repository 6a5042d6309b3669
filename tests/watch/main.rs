//! Searches of any kind: the recorder, `river watch`, their steps in `river check`, and their player.

mod command;
#[path = "../common/mod.rs"]
mod common;
#[cfg(unix)]
mod programs;
mod recorder;
mod river;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
    thread,
};

use river_crossing::prelude::*;

/// The exit status, standard output and standard error of `river`, which is given `input`, and
/// then `endless` over and over if that is not empty.
fn piped(arguments: &str, input: impl AsRef<[u8]>, endless: &str) -> (i32, String, String) {
    let mut river: Command = common::river();
    river.args(arguments.split_whitespace()).current_dir(common::root());
    let mut child =
        river.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input, endless) =
        (child.stdin.take().unwrap(), input.as_ref().to_vec(), endless.repeat(100));
    thread::spawn(move || {
        let mut written = pipe.write_all(&input);
        while written.is_ok() && !endless.is_empty() {
            written = pipe.write_all(endless.as_bytes());
        }
    });
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn queens(n: usize, placed: &mut Vec<usize>, steps: &mut Steps) {
    steps.show(n, n, |r, c| if placed.get(r) == Some(&c) { 'Q' } else { '.' });
    if placed.len() == n {
        return steps.found();
    }
    for c in 0..n {
        if (1..).zip(placed.iter().rev()).any(|(up, &other)| [0, up].contains(&c.abs_diff(other))) {
            steps.refuse(c, Kind::Unsafe);
            continue;
        }
        placed.push(c);
        steps.accept(c);
        queens(n, placed, steps);
        placed.pop();
        steps.undo();
    }
}

fn watch_queens(n: usize) -> Recording {
    watch(|steps| queens(n, &mut vec![], steps))
}

#[test]
fn the_player_works_on_a_page() {
    let hostile = "accept </script><b>&#1\nshow <i> # / . $x$\nrefuse <!--: <img src=x>\nfound\n";
    let folder = common::scratch("browser").join("watch");
    fs::create_dir_all(&folder).unwrap();
    for (name, page) in [
        ("queens", watch_queens(4).player().to_page()),
        ("eight", watch_queens(8).in_language(Language::Zh).player().to_page()),
        ("hostile", piped("watch --format html", hostile, "").1),
    ] {
        fs::write(folder.join(format!("{name}.html")), page).unwrap();
    }
    common::browser::run_in_both("tests/browser/test_watch.py");
}

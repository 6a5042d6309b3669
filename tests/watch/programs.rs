//! The programs in C++ and Python that the manual and the slides show.

use std::{fs, path::Path, process::Command};

use tempfile::TempDir;

use crate::{
    command::read,
    common::{root, succeed},
};

fn counts(output: &str) -> (u64, usize) {
    let run = read(output);
    (run["tries"].as_u64().unwrap(), run["solutions"].as_array().unwrap().len())
}

/// What the C++ program prints.
fn run_cpp(source: &Path) -> String {
    let dir = TempDir::new().unwrap();
    let program = dir.path().join("program");
    succeed(Command::new("c++").args(["-Wall", "-Werror", "-o"]).arg(&program).arg(source));
    succeed(&mut Command::new(program))
}

#[test]
fn the_slides_searches_are_what_their_programs_print() {
    for (name, expected) in [
        ("permutations", (30, 6)),
        ("queens", (60, 2)),
        ("queens-late", (340, 2)),
        ("knight", (1_392, 37)),
    ] {
        let file = root().join("slides/searches").join(name);
        let output = run_cpp(&file.with_extension("cpp"));
        assert_eq!(output, fs::read_to_string(file.with_extension("txt")).unwrap(), "{name}");
        assert_eq!(counts(&output), expected, "{name}");
    }
}

#[test]
fn the_manuals_programs_run_and_name_their_own_lines() {
    let dir = TempDir::new().unwrap();
    for page in ["watch.md", "watch.zh.md"] {
        let manual = fs::read_to_string(root().join("docs").join(page)).unwrap();
        for (language, expected) in [("cpp", (60, 2)), ("python", (30, 6))] {
            let code = crate::common::code_block(&manual, language);
            let file = dir.path().join(format!("main.{language}"));
            fs::write(&file, code).unwrap();
            let output = match language {
                "cpp" => run_cpp(&file),
                _ => succeed(Command::new("python3").arg(&file)),
            };
            assert_eq!(counts(&output), expected, "{page}");
            for event in read(&output)["events"].as_array().unwrap() {
                let line = code.lines().nth(event["line"].as_u64().unwrap() as usize - 1).unwrap();
                assert!(line.contains(event["kind"].as_str().unwrap()), "{page}: {event} {line}");
            }
        }
    }
}

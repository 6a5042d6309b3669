//! `river check`: programs of a student's own, output as consoles give it, and saved traces.

mod common;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use common::succeed;
use itertools::Itertools;
use river_crossing::prelude::*;
use serde_json::Value;
use tempfile::TempDir;

const TABLE: &str = include_str!("expected/first-solution.txt");
const LINES: &str = include_str!("expected/all-solutions.txt");

/// The exit status, and all that was printed.
fn check(input: impl AsRef<[u8]>, options: &str) -> (i32, String) {
    let mut river = common::river();
    river.arg("check").args(options.split_whitespace());
    let mut child =
        river.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may have read enough before the end.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), common::printed(&output))
}

/// The number of solutions read, then the fault's kind, solution and crossing, or "right".
#[track_caller]
fn ruling(input: impl AsRef<[u8]>, options: &str) -> String {
    let (status, printed) = check(input, &format!("{options} --format json"));
    let ruling: Value = serde_json::from_str(&printed).unwrap_or_else(|_| panic!("{printed}"));
    assert_eq!(status, if ruling["verdict"] == "right" { 0 } else { 4 });
    let fault = ["kind", "solution", "crossing"].iter().filter_map(|key| ruling["fault"].get(key));
    let mut parts = [&ruling["solutions"]]
        .into_iter()
        .chain(fault)
        .chain((status == 0).then_some(&ruling["verdict"]));
    parts.join(" ").replace('"', "")
}

/// Each of the course's solutions as its states, written by `write`.
fn solutions(write: impl Fn(usize, i32, i32) -> String) -> Vec<Vec<String>> {
    let states = |path: &river_crossing::Trajectory| {
        path.states().iter().enumerate().map(|(k, s)| write(k, s.east[0], s.east[1])).collect()
    };
    Puzzle::course().solve_all().iter().map(states).collect()
}

fn arrows() -> String {
    solutions(|_, r, g| format!("({r},{g})"))[0].join(" -> ")
}

#[test]
#[cfg_attr(not(unix), ignore = "it calls c++ and python3 by their Unix names")]
fn programs_in_cpp_and_python_are_judged() {
    let (dir, cases) = (TempDir::new().unwrap(), common::root().join("tests/cases/programs"));
    let program = dir.path().join("a.out");
    succeed(
        Command::new("c++").arg("-std=c++17").arg(cases.join("search.cpp")).arg("-o").arg(&program),
    );
    for (mode, options, expected) in [
        ("right", "", "1 right"),
        ("right", "--all", "1 missing"),
        ("all", "--all", "4 right"),
        ("all", "", "4 right"),
        ("east_only", "", "1 unsafe 1 5"),
        ("bounds", "", "1 out_of_bounds 1 2"),
        ("start_unchecked", "", "1 repeat 1 2"),
        ("subtracts", "", "1 not_a_decision 1 2"),
    ] {
        assert_eq!(ruling(succeed(Command::new(&program).arg(mode)), options), expected, "{mode}");
    }
    for (fault, expected) in
        [("none", "4 right"), ("marks_stay", "1 missing"), ("twice", "18 duplicate 3")]
    {
        let printed = succeed(Command::new("python3").arg(cases.join("search.py")).arg(fault));
        assert_eq!(ruling(printed, "--all"), expected, "{fault}");
    }
}

#[test]
fn a_list_of_states_is_read_however_it_is_laid_out() {
    type Layout = (fn(usize, i32, i32) -> String, &'static str, &'static str);
    let layouts: [Layout; 14] = [
        (|_, r, g| format!("({r},{g})"), " -> ", "\n"),
        (|_, r, g| format!("({r}, {g})"), "→", "\n\n"),
        (|_, r, g| format!("（{r}，{g}）"), "　", "\r\n"),
        (|_, r, g| format!("[{r}, {g}]"), ", ", "], ["),
        (|_, r, g| format!("{r} {g}"), "\n", "\n"),
        (|_, r, g| format!("{r}\t{g}"), "\r\n\r\n", "\r\n\r\nNext, 2 at a time\r\n"),
        (|_, r, g| format!("{r},{g}"), " => ", "\n"),
        (|k, r, g| format!("{k}: {r} {g}"), "\n", "\n\n"),
        (|k, r, g| format!("{} ({r},{g})", k + 1), "\n", "\n"),
        (|k, r, g| format!("Step {k}: east ({r},{g})"), "\n", "\nAnother:\n"),
        (|k, r, g| format!("第{k}步：东岸【{r}，{g}】"), "\n渡河\n", "\n渡河\n\n下一个\n"),
        (|k, r, g| format!("({r}, {g}, '{}')", ["east", "west"][k % 2]), ", ", "\n"),
        (|k, r, g| format!("({r},{g}){}", if k % 5 == 4 { "\n" } else { "" }), " -> ", "\n"),
        (|_, r, g| format!("\x1b[32m({r},{g})\x1b[0m"), " ", "\n"),
    ];
    for (write, within, between) in layouts {
        let all = solutions(write).iter().map(|states| states.join(within)).collect_vec();
        assert_eq!(ruling(&all[0], ""), "1 right", "{}", all[0]);
        assert_eq!(ruling(all.iter().rev().join(between), "--all"), "4 right", "{}", all[0]);
        assert_eq!(ruling(all[1..].join(between), "--all"), "3 missing", "{}", all[0]);
    }
    let states = solutions(|_, r, g| format!("({r},{g})")).remove(0);
    let crossings = states.iter().tuple_windows().map(|(from, to)| format!("{from} -> {to}"));
    assert_eq!(ruling(crossings.format("\n").to_string(), ""), "1 right");
}

#[test]
fn what_a_console_adds_makes_no_difference() {
    for (answer, options, expected) in
        [(TABLE, "", "1 right"), (LINES, "--all", "4 right"), (&arrows(), "", "1 right")]
    {
        let above = "PS C:\\第1周> .\\a.exe\n3 humans, 3 ghosts\n3 3\nD = {(2,0),(1,0),(1,1),(0,1),(0,2)}\nStart: (3,3)\nGoal: (0,0)\nFrom (3,3) to (0,0):";
        let below = "End: (0,0)\nTotal: 4\nProcess exited after 0.03 seconds with return value 0\n请按任意键继续. . .";
        let text = format!("{above}\n{answer}\n{below}").replace('\n', "\r\n");
        let utf_16 =
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
        let gbk = encoding_rs::GBK.encode(&text).0.into_owned();
        for bytes in [text.clone().into(), format!("\u{FEFF}{text}").into(), utf_16, gbk] {
            assert_eq!(ruling(bytes, options), expected, "{text}");
        }
    }
}

#[test]
fn the_first_fault_is_named_with_its_place() {
    let right = arrows();
    for (answer, expected) in [
        (right.replacen("(3,3) -> ", "", 1), "1 wrong_start 1"),
        (right.replace(" -> (0,0)", ""), "1 not_the_goal 1"),
        (format!("{right} -> (0,1) -> (0,0)"), "1 went_on 1 12"),
        ("(3,3) (0,3) (0,3)".into(), "1 not_a_decision 1 1"),
        ("3 3\n3 3\n".into(), "1 not_a_decision 1 1"),
        ("3 3\n2 2\n3 3\n2 2".into(), "1 repeat 1 2"),
        ("(3,3) (-2147483648,2147483647)".into(), "1 not_a_decision 1 1"),
        (format!("{right}\n(3,3) -> (2,2) -> (2,3)"), "2 unsafe 2 2"),
        (TABLE.replace("{1,0}(3,2)", "{0,1}(3,2)"), "1 miscalculated 1 2"),
        (LINES.replacen(" 1(2,2)", "-1(2,2)", 1), "4 wrong_bank 1 1"),
        ("No solution".into(), "0 missing"),
    ] {
        assert_eq!(ruling(&answer, ""), expected, "{answer}");
    }
    assert_eq!(ruling(format!("{LINES}{LINES}"), "--all"), "8 duplicate 5");
    assert_eq!(ruling("此题无解", "--humans 4 --ghosts 4"), "0 right");

    let wrong = "(3,3) (2,2) (3,2) (2,1)";
    let sentence = "Solution 1, crossing 3: (3,2) − (1,1) = (2,1). Unsafe: on the west bank 2 ghosts outnumber 1 human.";
    assert_eq!(check(wrong, ""), (4, format!("✗ {sentence}\n")));
    let (status, page) = check(wrong, "--format html");
    assert!(status == 4 && page.contains(r#""at":3"#) && page.contains(sentence));
}

#[test]
fn numbers_whose_meaning_is_unclear_are_refused_with_a_form_that_is_read() {
    let first = |write: fn(usize, i32, i32) -> String| solutions(write)[0].join("\n");
    for (answer, cause) in [
        (String::new(), "printed nothing"),
        ("Segmentation fault".into(), "no state was found"),
        (first(|_, r, g| format!("({},{})", 3 - r, 3 - g)), "counts the west bank"),
        (first(|k, r, g| format!("({r},{g},{})", k % 2)), "not clear what the numbers"),
        (first(|k, r, g| format!("{k} {r} {g}")), "not clear what the numbers"),
        (
            first(|_, r, g| format!("east ({r},{g}) west ({},{})", 3 - r, 3 - g)),
            "not clear what the numbers",
        ),
        (first(|_, r, g| format!("({r},{g}) ({},{})", 3 - r, 3 - g)), "which is the east bank"),
        ("3 3\n2 2\n3 2 1\n3 0".into(), "3 | 3 2 1"),
        ("3 3\n2 2\n3 nan\n3 0".into(), "3 | 3 nan"),
        ("1: 1(3,3)-1(2,2) 1(3,2)".into(), "the opposite of the text's"),
        (first(|_, r, g| format!("东岸({r},{g})\n西岸({},{})", 3 - r, 3 - g)), "2 | 西岸(0,0)"),
        (arrows().replace("(3,1)", "(3,\n1)"), "not clear what the numbers"),
        (format!("{}\nNo solution.", arrows()), "also says that there is none"),
        ("Is it impossible? Segmentation fault".into(), "no state was found"),
        ("(1,1) (1,0) (0,2) (0,1)".into(), "look like decisions"),
    ] {
        let (status, message) = check(&answer, "");
        assert!(status == 2 && message.contains(cause), "{answer}: {message}");
        assert!(message.contains("(3,3) -> (2,2) -> ... -> (0,0)"), "{message}");
    }
    let (status, message) = check(encoding_rs::GBK.encode("（3，3）（2，2）").0, "");
    assert!(status == 2 && message.contains("not UTF-8"), "{message}");
    let (status, message) = check("(3,3) (2,2) ".repeat(400_000), "");
    assert!(status == 2 && message.contains("never stop"), "{message}");
}

#[test]
fn other_puzzles_are_judged_by_their_own_rules() {
    let family = Puzzle::family().shortest()[0].states().iter().map(|state| state.east).join("\n");
    assert_eq!(ruling(&family, "--puzzle family"), "1 right");
    assert_eq!(ruling(&family, "--puzzle family --all"), "1 missing");
    assert_eq!(ruling("(3,3) (2,1)", "--boat 3"), "1 not_a_decision 1 1");
    assert_eq!(ruling("(0,1) (0,2) (0,0)", "--from 0,1,west"), "1 right");
    assert_eq!(check(LINES, "--all --limit 50").0, 3);
}

#[test]
fn a_saved_trace_is_audited_and_not_believed() {
    let course = Puzzle::course();
    let dir = TempDir::new().unwrap();
    let file = dir.path().join("trace.json");
    fs::write(&file, course.trace_all().to_json()).unwrap();
    assert!(succeed(common::river().args(["check", "--all"]).arg(file)).starts_with("✓"));
    assert_eq!(ruling(course.trace_all().to_json(), ""), "4 right");
    assert_eq!(ruling(course.trace().to_json(), "--all"), "1 missing");
    assert_eq!(ruling(course.with_limit(9).trace().to_json(), ""), "0 missing");
    let four = Puzzle::humans_and_ghosts(4, 4, 2).unwrap().trace().to_json();
    assert_eq!(ruling(&four, ""), "0 right");
    assert_eq!(check(&four, "--puzzle course").0, 2);

    fn leap(puzzle: &Puzzle, log: &mut Log) {
        log.accept([3, 3], puzzle.goal());
        log.found();
    }
    assert_eq!(ruling(course.watch(leap).trace().to_json(), ""), "1 not_a_decision 1");
    assert_eq!(ruling(course.watch(|_, _| {}).trace().to_json(), ""), "0 missing");
    let lie = course.trace().to_json().replacen(r#""kind":"unsafe""#, r#""kind":"repeat""#, 1);
    assert_eq!(ruling(lie, ""), "1 wrong_reason 1");
}

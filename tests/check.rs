//! `river check`: programs of a student's own, output as consoles give it, and saved traces.

mod common;

use std::{
    fs,
    io::Write,
    process::{Command, Stdio},
};

use common::succeed;
use itertools::Itertools;
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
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
    let layouts: [Layout; 29] = [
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
        (|k, r, g| format!("({r}, {g}, {})", 1 - k % 2), "\n", "\n\n"),
        (|k, r, g| format!("{k} {r} {g}"), "\n", "\n"),
        (|k, r, g| format!("({r},{g},{},{},{})", ["L", "R"][k % 2], 3 - r, 3 - g), "\n", "\n"),
        (|k, r, g| format!("[{}, {}, {}, {r}, {g}]", 3 - r, 3 - g, k % 2), " => ", "\n"),
        (|_, r, g| format!("({r},{g}) ({},{})", 3 - r, 3 - g), "\n", "\n--\n"),
        (|_, r, g| format!("东岸({r},{g})\n西岸({},{})", 3 - r, 3 - g), "\n", "\n\n"),
        (|k, r, g| format!("第{k}步：东岸{r}人{g}鬼"), "\n", "\n"),
        (|_, r, g| format!("ghosts: {g}, humans: {r}"), "\n", "\n"),
        (|_, r, g| format!("东岸人{r}个，鬼{g}个；西岸人{}个，鬼{}个", 3 - r, 3 - g), "\n", "\n"),
        (|_, r, g| format!("devils:{g} folk:{r}"), "\n", "\n"),
        (|_, r, g| format!("{g}鬼{r}人"), " → ", "\n"),
        (|k, r, g| format!("{:2}: choice2 ({r},{g})", k + 1), "\n", "\n"),
        (|_, r, g| format!("near H={r} G={g} | far H={} G={}", 3 - r, 3 - g), "\n", "\n"),
        (|k, r, g| format!("{}({r},{g})", [" 1", "-1"][k % 2]), "", "\n"),
        (
            |_, r, g| {
                let bank = |r: i32, g: i32| "H".repeat(r as usize) + &"G".repeat(g as usize);
                format!("east {:_<6} ~~~ {} west", bank(r, g), bank(3 - r, 3 - g))
            },
            "\n",
            "\n",
        ),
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
    let how = "The east bank (human, ghost) was read from line 1. For example, (3,2) was read from this line:";
    assert_eq!(check(wrong, ""), (4, format!("✗ {sentence}\n{how}\n  1 | {wrong}\n")));
    let (status, page) = check(wrong, "--format html");
    assert!(status == 4 && page.contains(r#""at":3"#) && page.contains(sentence));
}

#[test]
fn numbers_whose_meaning_is_unclear_are_refused_with_a_form_that_is_read() {
    let first = |write: fn(usize, i32, i32) -> String| solutions(write)[0].join("\n");
    for (answer, cause) in [
        ("Segmentation fault".into(), "no state was found"),
        (first(|_, r, g| format!("({},{})", 3 - r, 3 - g)), "counts the west bank"),
        (first(|_, r, g| format!("({g},{r})")), "with the ghosts first"),
        ("3 3\n2 2\n3 2 1\n3 0".into(), "3 | 3 2 1"),
        ("3 3\n2 2\n3 nan\n3 0".into(), "3 | 3 nan"),
        (arrows().replace("(3,1)", "(3,\n1)"), "not written like the others"),
        (
            first(|k, r, g| format!("{} ({r},{g})", if k < 11 { "Step" } else { "Goal:" })),
            "12 | Goal: (0,0)",
        ),
        (first(|k, r, g| format!("({r},{g},{})", (k % 2) ^ usize::from(k == 4))), "5 | (3,1,1)"),
        (
            first(|k, r, g| {
                format!("{r} {g} {}", if k % 2 == 0 || k == 5 { "left" } else { "right" })
            }),
            "6 | 1 1 left",
        ),
        (
            first(|k, r, g| format!("{r} {g} | {} {}", 3 - r, (3 - g) * i32::from(k != 4))),
            "5 | 3 1 | 0 0",
        ),
        (format!("try (3,3)\ntry (1,3)\ntry (2,3)\n{}", arrows()), "only tried"),
        (
            format!("{}\nAnswer: 3,3 > 1,1 > 0,0", first(|_, r, g| format!("at ({r},{g})"))),
            "13 | Answer",
        ),
        (format!("{}\nNo solution.", arrows()), "also says that there is none"),
        (
            format!("(3,3)\n(3,2)\ndead end\n{}", first(|_, r, g| format!("({r},{g})"))),
            "only tried",
        ),
        (
            first(
                |k, r, g| {
                    if k % 2 == 0 { format!("({r},{g})") } else { format!("({},{})", 3 - r, 3 - g) }
                },
            ),
            "not clear what",
        ),
        (first(|_, r, g| format!("({r},{g},1)")), "do not match the boat's bank"),
        (
            first(|_, r, g| format!("({r},{g}) far ({},{})", 3 - r, g / 2)),
            "do not match the boat's bank",
        ),
        ("Step 1: take 1 human\nStep 2: take 1 human\nStep 3: take 2 ghosts".into(), "Step"),
        ("Is it impossible? Segmentation fault".into(), "no state was found"),
        ("(1,1) (1,0) (0,2) (0,1)".into(), "look like decisions"),
    ] {
        let (status, message) = check(&answer, "");
        assert!(status == 2 && message.contains(cause), "{answer}: {message}");
        assert!(message.contains("(3,3) -> (2,2) -> ... -> (0,0)"), "{message}");
    }
    let (status, message) = check(encoding_rs::GBK.encode("无解").0, "");
    assert!(status == 2 && message.contains("not UTF-8"), "{message}");
    let (status, message) = check("(3,3) (2,2) ".repeat(400_000), "");
    assert!(status == 2 && message.contains("never stop"), "{message}");
}

#[test]
fn other_puzzles_are_judged_by_their_own_rules() {
    let family = Puzzle::family().shortest()[0].states().iter().map(|state| state.east).join("\n");
    assert_eq!(ruling(&family, "--puzzle family"), "1 right");
    let backwards =
        family.lines().map(|state| state[1..state.len() - 1].chars().rev().join("")).join("\n");
    assert!(check(backwards, "--puzzle family").1.contains("in another order"));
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

#[test]
fn what_stands_around_a_path_is_no_part_of_it() {
    let (right, four) = (arrows(), "--humans 4 --ghosts 4");
    let states = Puzzle::course().solve()[0].states().iter().map(|it| it.east).collect_vec();
    let changes = states.iter().tuple_windows().map(|(&a, &b)| (a, b - a)).collect_vec();
    let between = changes.iter().map(|(a, d)| format!("{a}<{},{}>", d[0], d[1])).join("") + "(0,0)";
    let loads = changes
        .iter()
        .map(|(_, d)| format!("take {} humans and {} ghosts", d[0].abs(), d[1].abs()));
    let bare = states.iter().map(|it| format!("{} {}", it[0], it[1])).join("\n");
    for (answer, options, expected) in [
        (between, "", "1 right"),
        (
            changes.iter().map(|&(a, d)| format!("move {d}, leaving {}", a + d)).join("\n"),
            "",
            "1 right",
        ),
        (changes.iter().map(|&(a, d)| format!("{a} + {d} = {}", a + d)).join("\n"), "", "1 right"),
        (format!("States: {right}\nMoves: (1,1) (1,0) (0,2) (0,1)"), "", "1 right"),
        (format!("{right}\nNo more solutions."), "", "1 right"),
        (format!("{LINES}最短方案：\n{}", LINES.lines().next().unwrap()), "--all", "4 right"),
        ("无法安全过河".into(), four, "0 right"),
        (loads.format("\n").to_string(), "", "1 right"),
        (
            format!("S = {{{}}}\n{right}", Puzzle::course().safe_set().iter().format(",")),
            "",
            "1 right",
        ),
        (format!("S = {{(3,3),(3,2),(3,1),…}}\n{right}"), "", "1 right"),
        (format!("(3,3) -> (0,0)\n{right}"), "", "1 right"),
        (right.replacen("(3,3) ->", "Start: (3,3)\n", 1), "", "1 right"),
        (
            right.replacen("(3,3)", "First: (3,3)\n", 1).replace("-> (0,0)", "\nLast: (0,0)"),
            "",
            "1 right",
        ),
        (format!("{bare}li@pc:~/hw$"), "", "1 right"),
        (TABLE.replace('=', "").replace('{', " {").replace('(', " ("), "", "1 right"),
        (format!("Solution A: {right}\nSolution B: (3,3) -> (0,0)"), "", "2 not_a_decision 2 1"),
        ("(1,1) -> (0,0) -> (1,1) -> (0,0)".into(), "--humans 1 --ghosts 1", "1 went_on 1 2"),
        ("Start: (4,4)\nNo solution".into(), four, "0 right"),
        ("\x1b[31mNo solution\x1b[0m".into(), four, "0 right"),
        ("判断有无解\n无解".into(), four, "0 right"),
    ] {
        assert_eq!(ruling(&answer, options), expected, "{answer}");
    }
    assert_eq!(check("判断有无解\n有解", four).0, 2);
    assert_eq!(check("No solution. It reached:\n(4,4) (3,3) (4,3) (4,1)", four).0, 2);
}

#[test]
fn no_answer_is_given_away_and_silence_is_not_taken_for_a_format() {
    for options in ["", "--all", "--format html"] {
        let (status, printed) = check("无解", options);
        assert!(status == 4 && printed.contains("in 11 crossings") && !printed.contains("(2,2) →"));
    }
    let (status, message) = check("\n", "");
    assert!(status == 2 && message.contains("found no solution") && !message.contains("like this"));
}

/// How a state is printed, from its number and its counts.
const STATES: [fn(usize, i32, i32) -> String; 9] = [
    |_, r, g| format!("({r},{g})"),
    |_, r, g| format!("{r} {g}"),
    |_, r, g| format!("[{r}, {g}]"),
    |k, r, g| format!("({r}, {g}, {})", k % 2),
    |k, r, g| format!("<{r},{g},{}>", ["L", "R"][k % 2]),
    |k, r, g| format!("({r},{g},{},{},{})", 1 - k % 2, 3 - r, 3 - g),
    |_, r, g| format!("{r}人{g}鬼"),
    |_, r, g| format!("H={r} G={g}"),
    |_, r, g| format!("（{r}，{g}）"),
];
/// What stands before each state, where `#` is its number, and between two.
const JOINS: [(&str, &str); 7] = [
    ("", " -> "),
    ("", "; "),
    ("", "\n"),
    ("", "\r\n\r\n"),
    ("#: ", "\n"),
    ("Step #: ", "\n"),
    ("第#步 ", "\n"),
];
const HEADINGS: [&str; 8] = [
    "",
    "Start: (3,3)\nGoal: (0,0)\n",
    "3 humans, 3 ghosts, a boat for 2\n",
    "Enter the sizes: 3 3 2\n",
    "D = {(2,0),(1,0),(1,1),(0,1),(0,2)}\n",
    "From (3,3) to (0,0):\n",
    "PS C:\\2026\\hw1> .\\a.exe\n",
    "==== 2026-03-01 10:00 ====\n",
];
const FOOTERS: [&str; 6] = [
    "",
    "\nGoal: (0,0)",
    "\n11 crossings, 38 tries",
    "\nProcess exited after 0.03 seconds with return value 0",
    "\n共 4 个解",
    "li@pc:~/hw$ ",
];

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_right_answer_is_right_in_any_form_and_a_damaged_one_never_is(
        (solution, write, (label, join)) in (0..4_usize, select(&STATES[..]), select(&JOINS[..])),
        (heading, footer) in (select(&HEADINGS[..]), select(&FOOTERS[..])),
        (damage, at, r, g) in (0..5, 1..12_usize, 0..=3, 0..=3),
    ) {
        let solutions = Puzzle::course().solve_all();
        let path = |n: usize| solutions[n].states().iter().map(|it| [it.east[0], it.east[1]]).collect_vec();
        let judged = |path: &[[i32; 2]]| {
            let states = path.iter().enumerate();
            let mut states = states.map(|(k, &[r, g])| label.replace('#', &k.to_string()) + &write(k, r, g));
            let text = format!("{heading}{}{footer}", states.join(join));
            (check(&text, ""), text)
        };
        let ((status, said), text) = judged(&path(solution));
        prop_assert_eq!(status, 0, "{}\n{}", text, said);

        let mut damaged = path(solution);
        match damage {
            0 => damaged[at] = [r, g],
            1 => drop(damaged.remove(at)),
            2 => damaged.insert(at + 1, [r, g]),
            3 => damaged.truncate(at),
            _ => damaged.swap(at - 1, at),
        }
        if (0..4).all(|n| path(n) != damaged) {
            let ((status, said), text) = judged(&damaged);
            prop_assert!(status == 2 || status == 4, "{}\n{}", text, said);
        }
    }
}

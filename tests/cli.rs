//! The commands that answer questions: their output, their JSON and their exit status.

mod common;

use std::{fs, process::Command};

use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn river(arguments: &[&str]) -> (i32, String, String) {
    let output = common::river().args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

/// The same, for arguments that hold no space.
fn run(line: &str) -> (i32, String, String) {
    river(&line.split_whitespace().collect::<Vec<_>>())
}

fn parsed(line: &str) -> (i32, Value) {
    let (status, out, _) = run(&format!("{line} --format json"));
    (status, serde_json::from_str(&out).unwrap())
}

#[test]
fn the_course_format_is_what_the_two_programs_print() {
    let first = river(&["solve", "--format", "course", "--order", "1,1 0,1 2,0 1,0 0,2"]);
    assert_eq!(first, (0, include_str!("expected/first-solution.txt").into(), String::new()));
    let second = river(&["solve", "--all", "--format", "course", "--order", "1,0 0,1 1,1 2,0 0,2"]);
    assert_eq!(second, (0, include_str!("expected/all-solutions.txt").into(), String::new()));
}

#[test]
fn options_may_be_typed_on_any_keyboard() {
    for order in [
        "(1,1) (0,1) (2,0) (1,0) (0,2)",
        "（１，１）（０，１）、（２，０）【1，0】　0，2",
        "[[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]]",
        "1,1, 0,1, 2,0, 1,0, 0,2",
        "1，1、0，1、2，0、1，0、0，2",
        " 1, 1  0 ,1; 2,0;1,0 0,2 ",
    ] {
        let (_, out, errors) = river(&["solve", "--format", "course", "--order", order]);
        assert_eq!(out, include_str!("expected/first-solution.txt"), "{order}: {errors}");
    }
    assert_eq!(
        run("solve Course --humans ４ --boat 2.0 --from （２，２，West）"),
        run("solve --humans 4 --from 2,2,west")
    );
    assert_eq!(
        run("solve family --from 爸爸，Mother，son1，东岸"),
        run("solve family --from 0,0,1,1,0,0,1,0,east")
    );
    assert_eq!(run("count --boat 3.00 --humans ４．０"), run("count --boat 3 --humans 4"));
    assert_eq!(run("count ——all –humans 4 －－boat=3"), run("count --all --humans 4 --boat 3"));
}

#[test]
fn a_start_may_be_written_as_the_tables_print_it() {
    for start in ["(2,2), boat west", "(2,2)，船在西岸", "2,2西岸。", "2 2 West"] {
        assert_eq!(river(&["solve", "--from", start]), run("solve --from 2,2,west"), "{start}");
    }
    for start in
        ["father mother son1 east", "爸爸；妈妈；儿子1；东", "(father, mother, son 1, east)"]
    {
        let expected = run("solve family --from father,mother,son1,east");
        assert_eq!(river(&["solve", "family", "--from", start]), expected, "{start}");
    }
}

#[test]
fn river_alone_solves_the_course_and_points_to_the_lab() {
    let (status, out, _) = river(&[]);
    let last_line = out.strip_prefix(&run("solve").1).unwrap();
    assert!(status == 0 && last_line.contains("river lab") && last_line.lines().count() == 1);
}

#[test]
fn solve_prints_states_and_decisions() {
    let solution = json!({
        "states": [{ "east": [0, 2], "boat": "east" }, { "east": [0, 0], "boat": "west" }],
        "decisions": [[0, 2]],
    });
    assert_eq!(
        parsed("solve --shortest --from 0,2,east"),
        (0, json!({ "outcome": "solved", "solutions": [solution] }))
    );
    for mode in ["", "--all", "--shortest"] {
        let at_goal = json!([{ "states": [{ "east": [0, 0], "boat": "west" }], "decisions": [] }]);
        assert_eq!(parsed(&format!("solve {mode} --from 0,0,west")).1["solutions"], at_goal);
        assert_eq!(parsed(&format!("solve {mode} --ghosts 2")).1["outcome"], "solved");
    }
}

#[test]
fn trace_prints_its_puzzle_and_events() {
    let (status, trace) = parsed("trace");
    assert_eq!((status, &trace["format"], &trace["puzzle"]["boat"]), (0, &json!(1), &json!(2)));
    let start = json!({ "east": [3, 3], "boat": "east" });
    let to = json!({ "east": [1, 3], "boat": "west" });
    assert_eq!(
        trace["events"][0],
        json!({ "kind": "unsafe", "k": 1, "decision": [2, 0], "from": start, "to": to })
    );
    assert_eq!(trace["start"], start);
    assert_eq!(parsed("trace --from 2,2,west").1["events"][0]["k"], 2);
}

#[test]
fn a_refusal_names_the_test_the_bank_and_the_numbers() {
    let (_, out, _) = river(&["trace", "--order", "1,1 0,1 2,0 1,0 0,2"]);
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(
        lines[2],
        "Try 3, k = 2: (2,2) + (0,1) = (2,3). Unsafe: on the east bank 3 ghosts outnumber 2 humans."
    );
    assert!(lines[3].ends_with("Out of bounds: the west bank would be left with -1 humans."));

    let chinese =
        Command::new(env!("CARGO_BIN_EXE_river")).args(["trace", "--lang", "zh"]).output().unwrap();
    assert!(common::printed(&chinese).contains("不安全：东岸有 3 个鬼，却只有 1 个人。"));
}

#[test]
fn graph_prints_its_counts_and_path() {
    let (status, mut graph) = parsed("graph family");
    assert_eq!(graph["path"].take()[0], json!([1, 1, 1, 1, 1, 1, 1, 1, 1]));
    let expected = json!({ "outcome": "solved", "candidates": 19683, "nodes": 280, "edges": 548, "visited": 163, "path": null });
    assert_eq!((status, graph), (0, expected));
}

#[test]
fn no_solution_is_an_answer_with_a_reason() {
    for (options, reason, proof) in [
        ("--humans 4 --ghosts 4", "no legal path", "exhausted"),
        ("--humans 2", "already unsafe", "unsafe_start"),
    ] {
        for command in ["solve", "solve --all", "solve --shortest", "trace", "graph"] {
            let (status, answer) = parsed(&format!("{command} {options}"));
            assert_eq!((status, &answer["outcome"]), (0, &json!("impossible")), "{command}");
            assert!(answer["reason"].as_str().unwrap().contains(reason));
            assert_eq!(answer["proof"], proof);
            assert!(run(&format!("{command} {options}")).1.contains("No solution"));
        }
        let (status, out, errors) = run(&format!("count {options}"));
        assert!((status, &*out) == (0, "0\n") && errors.contains(reason));
    }
    assert!(run("solve --humans 4 --ghosts 4").1.contains("Only 11 states can be reached"));
}

#[test]
fn a_limit_is_status_3_and_marked_as_partial() {
    assert_eq!(run("solve --limit 38").0, 0);
    for command in [
        "solve",
        "solve --all",
        "solve --shortest",
        "trace",
        "graph",
        "solve --format course",
        "solve --format svg",
    ] {
        let (status, out, advice) = run(&format!("{command} --limit 37"));
        assert_eq!(advice.contains("--shortest"), !command.contains("--shortest"), "{advice}");
        assert!(
            status == 3 && out.contains("partial") && !out.contains("No solution"),
            "{command}"
        );
    }
    let (_, partial) = parsed("solve --all --limit 60");
    assert_eq!(
        (&partial["outcome"], partial["solutions"].as_array().unwrap().len()),
        (&json!("limit"), 2)
    );
    for command in ["count --limit 37", "count --all --limit 129"] {
        let (status, out, errors) = run(command);
        assert!((status, &*out) == (3, "") && errors.contains("Limit reached"));
    }
}

#[test]
fn a_very_deep_search_ends_at_a_limit_and_not_in_a_crash() {
    assert_eq!(run("solve --humans 300 --ghosts 200 --all").0, 3);
    let (status, _, errors) = run("count --humans 2000 --ghosts 1500 --all");
    assert!(status == 3 && errors.contains("100000 crossings deep"), "{errors}");
}

#[test]
fn bad_input_is_status_2_and_names_its_cause() {
    for (line, cause) in [
        ("solve --humans 0 --ghosts 0", "no travellers"),
        ("solve --boat 0", "no seats"),
        ("solve --humans -1", "0 or more"),
        ("solve --ghosts 2.5", "whole number"),
        ("solve --humans 99999999999999", "too large"),
        ("solve family --humans 2", "only to course"),
        ("solve --order 1,1", "missing (2,0)"),
        ("solve --order 1,1;1,1", "twice"),
        ("solve --order 3,0", "not in D"),
        ("solve --order 1,x", "not a vector"),
        ("solve --from 2,2", "boat's bank"),
        ("solve --from 4,2,west", "out of bounds"),
        ("solve --from 2,west", "length 2"),
        ("solve family --from fahter,east", "Did you mean `father`?"),
        ("solve --from human,human,ghost,east", "whole group"),
        ("solve --order 1,1 0,1 2,0 1,0 0,2", "straight quotes"),
        ("--all", "after its command"),
        ("solve famly", "no such file"),
        ("solve --all --shortest", "--shortest"),
        ("graph --humans 20", "too large for the graph"),
    ] {
        let (status, out, errors) = run(line);
        assert!((status, &*out) == (2, "") && errors.contains(cause), "{line}: {errors}");
    }
}

#[test]
fn a_mistyped_command_is_explained_in_either_language() {
    for (line, en, zh) in [
        ("slove", "`slove`. Did you mean `solve`?", "`slove` 这个命令。是不是想写 `solve`？"),
        ("solve --huamns 3", "Did you mean `--humans`?", "是不是想写 `--humans`？"),
        ("solve ——al", "Did you mean `--all`?", "是不是想写 `--all`？"),
        ("solve ——题目", "path of a puzzle file", "题目文件的路径"),
        ("solve course extra", "`extra` was not expected here", "多出了 `extra`"),
        ("solve --boat", "`--boat <N>` needs a value", "`--boat <N>` 缺少一个值"),
        ("trace --format svg", "Choose from: text, json, html", "可选的有：text, json, html"),
        ("solve --all=yes", "`--all` does not take `yes`", "`--all` 不能取 `yes`"),
        ("solve --all --shortest", "`--shortest`, not both", "`--shortest` 只能选一个"),
        ("solve --boat 2 --boat 3", "only once", "只能写一次"),
        ("export", "`<DIR>` is missing", "缺少 `<DIR>`"),
        ("export class --only Slides，keys", "no part `keys`", "没有 `keys` 这一部分"),
        ("lab --port ９９９９９", "too large", "太大"),
        ("solve --\u{1b}[2J", "`-- [2J`", "`-- [2J`"),
    ] {
        for (language, cause) in [("en", en), ("zh", zh)] {
            let mut river = Command::new(env!("CARGO_BIN_EXE_river"));
            let output = river.args(["--lang", language]).args(line.split(' ')).output().unwrap();
            let message = common::printed(&output);
            assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{line}");
            assert!(message.contains(cause), "{line}: {message}");
        }
    }
}

#[test]
fn a_files_order_is_dropped_with_a_notice_only_if_the_boat_changes_d() {
    let file = common::root().join("tests/stored/puzzle-1.toml");
    let notice = |seats| river(&["solve", file.to_str().unwrap(), "--boat", seats]).2;
    assert_eq!(notice("2"), "");
    assert!(notice("3").contains("`order` is dropped"));
}

#[test]
fn the_readmes_pictures_are_what_the_command_draws() {
    for (language, file) in [("en", "trajectory.svg"), ("zh", "trajectory-zh.svg")] {
        let mut river = Command::new(env!("CARGO_BIN_EXE_river"));
        let drawn = common::succeed(river.args(["solve", "--format", "svg", "--lang", language]));
        let stored = std::fs::read_to_string(common::root().join("docs/images").join(file));
        assert!(stored.unwrap() == drawn, "docs/images/{file} is out of date");
    }
}

#[test]
fn output_gets_the_bytes_that_would_be_printed_and_never_replaces_an_input() {
    let dir = tempfile::tempdir().unwrap();
    let [file, puzzle, answer] =
        ["结果.txt", "puzzle.toml", "answer.txt"].map(|it| dir.path().join(it));
    let [name, puzzle_name, answer_name] = [&file, &puzzle, &answer].map(|it| it.to_str().unwrap());
    fs::write(&answer, include_str!("expected/first-solution.txt")).unwrap();
    for line in [
        &["solve", "--lang", "zh"][..],
        &["trace", "--format", "html"],
        &["count"],
        &["count", "--limit", "1"],
        &["graph", "--format", "json"],
        &["play", "--no-browser"],
        &["check", "--all", answer_name],
    ] {
        fs::write(&file, "an earlier result").unwrap();
        let (status, printed, notices) = river(line);
        assert_eq!(river(&[line, &["--output", name]].concat()), (status, String::new(), notices));
        assert_eq!(fs::read_to_string(&file).unwrap(), printed, "{line:?}");
    }

    fs::copy(common::root().join("puzzles/family.toml"), &puzzle).unwrap();
    fs::remove_file(&file).unwrap();
    fs::hard_link(&puzzle, &file).unwrap();
    for line in [
        &["solve", puzzle_name, "--output", name][..],
        &["check", answer_name, "--puzzle", puzzle_name, "--output", puzzle_name],
        &["check", answer_name, "--output", answer_name],
    ] {
        let (status, _, message) = river(line);
        assert!(status == 2 && message.contains("this command reads"), "{line:?}: {message}");
    }
    let mut piped = common::river();
    piped.args(["check", "--output", answer_name]).stdin(fs::File::open(&answer).unwrap());
    assert_eq!(piped.output().unwrap().status.code(), Some(2));
    assert_eq!(river(&["solve", puzzle_name]).0, 0);
    assert_eq!(river(&["check", answer_name]).0, 0);
}

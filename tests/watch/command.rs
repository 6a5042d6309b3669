//! `river watch`, on output as it really comes.

use std::fs;

use itertools::Itertools;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::piped;

const CLEAN: &str = "3: accept 皇\nshow Q . / . #\n5: refuse b: too big\nfound\n7: undo\n";

#[track_caller]
pub fn read(input: impl AsRef<[u8]>) -> Value {
    let (status, out, errors) = piped("watch --format json", input, "");
    assert_eq!((status, &*errors), (0, ""));
    serde_json::from_str(&out).unwrap()
}

#[test]
fn the_json_has_its_promised_form_and_a_stored_one_opens() {
    let board = json!([["Q", ""], ["", "#"]]);
    let events = json!([
        { "kind": "accept", "label": "皇", "line": 3, "board": board },
        { "kind": "refuse", "label": "b", "why": "too big", "line": 5 },
        { "kind": "found", "label": "皇", "line": null },
        { "kind": "undo", "label": "皇", "line": 7 },
    ]);
    let whole = json!({ "format": 1, "tries": 2, "backtracks": 1, "solutions": [["皇"]], "events": events });
    assert_eq!(read(CLEAN), whole);
    let stored = include_str!("../stored/recording-1.json");
    assert_eq!(read(stored), serde_json::from_str::<Value>(stored).unwrap());
    assert_eq!(read(format!("{whole:#}")), whole);
    let (status, _, errors) = piped("watch", stored.replace("\"format\":1", "\"format\":2"), "");
    assert!(status == 2 && errors.contains("format 2"), "{errors}");
}

#[test]
fn output_as_consoles_and_people_give_it_reads_as_the_clean_one() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    let marked = format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n"));
    for variant in [
        marked.clone().into_bytes(),
        utf16(&marked),
        utf16(CLEAN),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace(": ", "：").into(),
        CLEAN.replace('\n', " \n\nN = 4: done\n\t  ").into(),
        CLEAN.replace("accept", "\x1b[32maccept\x1b[0m").into(),
        CLEAN.replace("b: ", "b:").into(),
        CLEAN.replace("undo", "undo 皇").into(),
        CLEAN.replace("Q . / . #", "Q./.#/").into(),
        CLEAN.trim_end().into(),
    ] {
        assert_eq!(read(&variant), read(CLEAN), "{}", String::from_utf8_lossy(&variant));
    }
}

#[test]
fn what_may_be_misread_is_said() {
    let code = "watch --code slides/searches/queens.cpp";
    for (arguments, input, status, notice) in [
        ("watch", &b"accept 1\nundo 2\nFound\n"[..], 0, "line 2, `undo 2`, looks like a step"),
        ("watch", b"Enter n: accept 1\nrefuse 2\n", 0, "`Enter n: accept 1`, looks like a step"),
        ("watch", b"refuse 1: used7: accept 2\n", 0, "seems to hold two steps"),
        ("watch", b"refuse 1\nshow ### / # #\n", 0, "differ in length"),
        ("watch", b"accept 1\nrefuse 2\n", 0, "whether it crashes"),
        ("watch", b"accept \xbb\xca\n", 0, "not UTF-8"),
        (code, b"accept 1\n", 0, "no step has a line number"),
        (code, b"900: accept 1\n", 0, "line 900"),
        ("watch --format json", b"accept 1\nundo\nundo\n", 2, "line 3. The search undid"),
        ("watch", b"", 2, "has no steps"),
        ("watch", b"Accept 1\n", 2, "`Accept 1`"),
        ("watch --code nowhere.cpp", b"accept 1\n", 2, "cannot read nowhere.cpp"),
        ("watch --code docs/images/player.png", b"accept 1\n", 2, "not a source file"),
    ] {
        let (code, _, errors) = piped(arguments, input, "");
        assert!(code == status && errors.contains(notice), "{notice}: {code} {errors}");
    }
}

#[test]
fn the_result_never_replaces_the_code() {
    let dir = TempDir::new().unwrap();
    let [code, steps] = ["main.cpp", "steps.txt"].map(|name| dir.path().join(name));
    for file in [&code, &steps] {
        fs::write(file, CLEAN).unwrap();
    }
    let mut river = crate::common::river();
    river.arg("watch").arg(steps).arg("--code").arg(&code).arg("--output").arg(&code);
    assert_eq!(river.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(code).unwrap(), CLEAN);
}

#[test]
fn labels_cannot_steer_a_terminal() {
    let (_, out, _) = piped("watch", "accept a\x07\x1b]0;b\u{202E}\nfound\n", "");
    assert!(
        out.contains("Solution 1: a  ]0;b") && !out.contains(['\x07', '\x1b', '\u{202E}']),
        "{out}"
    );
}

#[test]
fn endless_input_ends_in_a_result() {
    let long = format!("refuse {}\n", "x".repeat(5_000));
    for endless in ["accept 1\n", "accept 1\nundo\n", &long, &"x".repeat(1_000)] {
        let (status, out, _) = piped("watch", "accept a\nfound\n", endless);
        assert!(status == 3 && out.contains("limit") && out.contains("Solution 1: a"), "{out}");
    }
}

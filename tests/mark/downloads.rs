//! A class's work as it is downloaded, and its class list.

use std::{
    fs,
    io::{Cursor, Write},
};

use common::class::answer;
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

type Files = Vec<(String, Vec<u8>)>;

const JIA: &str = "is_repeat=passed is_safe=passed";
const YI: &str = "is_repeat=passed is_safe=failed/one_bank_only";
const ROSTER: &str = "number,name\n2026001,Jia\n2026002,Yi\n2026003,Bing\n";

fn notebook(code: &str) -> Vec<u8> {
    json!({ "cells": [notebook::cell(code, json!({}))] }).to_string().into()
}

/// Lessons 1 and 2 of two students, of whom the second has `is_safe` wrong. `name` is given the
/// student, from 0, and the lesson's file.
fn class(name: impl Fn(usize, &str) -> String) -> Files {
    let first = [answer("is_safe"), EAST_ONLY.to_owned()];
    let own = |n: usize| [("01-model", first[n].clone()), ("02-backtracking", answer("is_repeat"))];
    let files = (0..2).flat_map(|n| own(n).map(|(stem, code)| (n, stem, code)));
    files.map(|(n, stem, code)| (name(n, &format!("{stem}.ipynb")), notebook(&code))).collect()
}

fn own(n: usize) -> String {
    format!("{}_{}", 2_026_001 + n, ["Jia", "Yi"][n])
}

fn zipped(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn folder(files: &Files) -> TempDir {
    let dir = TempDir::new().unwrap();
    for (name, content) in files {
        fs::create_dir_all(dir.path().join(name).parent().unwrap()).unwrap();
        fs::write(dir.path().join(name), content).unwrap();
    }
    dir
}

fn file(name: &str, content: impl Into<Vec<u8>>) -> Files {
    vec![(name.to_owned(), content.into())]
}

/// Each layout, and what its two rows are called without a class list.
fn layouts() -> Vec<(Files, [&'static str; 2])> {
    let numbered = ["2026001_Jia #2026001", "2026002_Yi #2026002"];
    let chaoxing = (0..2).map(|n| {
        let files = class(|student, lesson| format!("{student}{lesson}"));
        let own = files
            .into_iter()
            .filter_map(|(name, it)| Some((name.strip_prefix(&n.to_string())?.to_owned(), it)));
        (
            format!("班级123456-第二次作业(附件)/{}.zip", self::own(n).replace('_', "-")),
            zipped(&own.collect()),
        )
    });
    let attempt = |n: usize, day| format!("HW_1_202600{}_attempt_2026-03-0{day}-10-00-00", n + 1);
    let blackboard = [
        class(|n, lesson| format!("{}_{lesson}", attempt(n, 2))),
        file(&format!("{}.txt", attempt(0, 2)), "Name: Jia (2026001)\r\nAssignment: HW 1"),
        file(&format!("{}.txt", attempt(1, 2)), "Name: Yi (2026002)\r\nAssignment: HW 1"),
    ];
    let canvas = |n: usize, lesson: &str| {
        format!(
            "{}_900{}_{}",
            ["jia_101", "yi_LATE_102"][n],
            &lesson[..2],
            lesson.replace(".", [".", "-1."][n])
        )
    };
    let moodle = |n: usize| format!("{}_50{n}_assignsubmission_file", ["Jia", "Yi"][n]);
    vec![
        (class(|n, lesson| format!("{}/{lesson}", own(n))), numbered),
        (class(|n, lesson| format!("{}_{lesson}", own(n))), numbered),
        (
            class(|n, lesson| {
                format!("download/homework 1/{}/river-lessons/notebooks/en/{lesson}", own(n))
            }),
            numbered,
        ),
        (class(|n, lesson| format!("{}/{}.ipynb", lesson.replace(".ipynb", ""), own(n))), numbered),
        (class(|n, lesson| format!("all/{}/{lesson}", ["Jia", "Yi"][n])), ["Jia", "Yi"]),
        (class(|n, lesson| format!("{}-{lesson}", ["Jia", "Yi"][n])), ["Jia", "Yi"]),
        (chaoxing.collect(), ["2026001-Jia #2026001", "2026002-Yi #2026002"]),
        (blackboard.concat(), ["2026001 #2026001", "2026002 #2026002"]),
        (class(canvas), ["jia", "yi"]),
        (class(|n, lesson| format!("{}_{lesson}", moodle(n))), ["Jia", "Yi"]),
        (
            class(|n, lesson| format!("{}/{lesson}", moodle(n))),
            ["Jia_500_assignsubmission_file", "Yi_501_assignsubmission_file"],
        ),
    ]
}

#[test]
fn each_layout_gives_two_students_as_a_folder_and_the_same_table_as_a_zip_with_a_class_list() {
    let mut tables = Vec::new();
    for (files, [jia, yi]) in layouts() {
        assert_eq!(
            lines(folder(&files).path(), &[]),
            [format!("{jia}: {JIA}"), format!("{yi}: {YI}")]
        );
        let dir = folder(&[file("class.zip", zipped(&files)), file("roster.csv", ROSTER)].concat());
        tables.push(mark(
            &dir.path().join("class.zip"),
            "csv",
            &[&"--roster", &dir.path().join("roster.csv")],
        ));
    }
    assert!(tables.iter().all_equal(), "{tables:#?}");
    let rows = tables[0].lines().collect_vec();
    assert_eq!(
        rows[..2],
        [
            "\u{FEFF}student,is_safe,is_repeat,number,name,score,out_of,mistakes,review",
            "2026001_Jia,passed,passed,2026001,Jia,2,2,,"
        ]
    );
    assert!(
        rows[2].starts_with("2026002_Yi,failed,passed,2026002,Yi,1,2,")
            && rows[2].contains("is_safe: one_bank_only: ")
    );
    assert_eq!(rows[3..], ["2026003_Bing,,,2026003,Bing,,2,,absent"]);
}

#[test]
fn only_the_last_attempt_counts_and_whatever_else_may_be_work_is_named() {
    let attempt = |day| format!("HW1_s101_尝试_2026-03-0{day}-10-00-00");
    let files = [
        file(&format!("{}_a.ipynb", attempt(1)), notebook(&answer("is_safe"))),
        file(&format!("{}_a.ipynb", attempt(2)), notebook(EAST_ONLY)),
        file(&format!("{}_notes.txt", attempt(2)), "I ran out of time"),
        file(&format!("{}.txt", attempt(2)), "Name: Jia (s101)"),
        file("work.json", notebook(EAST_ONLY)),
        file("xin.txt", notebook(EAST_ONLY)),
        file("bing/answer.pdf", "%PDF"),
        file("ding.rar", "Rar!"),
        file("ding.zip", "PK"),
        file("old.ipynb", r#"{ "nbformat": 3, "worksheets": [] }"#),
        file("wu/notebooks/en/01-model.ipynb", notebook(EAST_ONLY)),
        file("wu/src/lib.rs", ""),
        file("wu/mine.cpp", ""),
    ];
    let (dir, wrong) = (folder(&files.concat()), "is_safe=failed/one_bank_only");
    assert_eq!(
        lines(dir.path(), &[]),
        [
            &format!("s101 #s101: {wrong}"),
            &format!("work: {wrong}"),
            &format!("wu: {wrong}"),
            &format!("xin: {wrong}"),
            "skipped bing/answer.pdf",
            "skipped ding.rar",
            "skipped ding.zip",
            "skipped old.ipynb",
            &format!("skipped {}_notes.txt", attempt(2)),
            &format!("skipped {}_a.ipynb", attempt(1)),
            "skipped wu/mine.cpp",
        ]
    );
    let text = mark(dir.path(), "text", &[]);
    assert!(
        ["version 3", "later attempt", "the account that Blackboard puts"]
            .iter()
            .all(|it| text.contains(it)),
        "{text}"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_differ_in_their_bytes_are_different_students() {
    use std::os::unix::ffi::OsStrExt;

    let dir = TempDir::new().unwrap();
    let gbk = |name: &str| encoding_rs::GBK.encode(name).0.into_owned();
    for name in [
        gbk("张三.ipynb"),
        gbk("李四.ipynb"),
        "张三.ipynb".into(),
        b"\xFF\x81.ipynb".into(),
        b"\xFF\x80.ipynb".into(),
    ] {
        fs::write(dir.path().join(OsStr::from_bytes(&name)), notebook(EAST_ONLY)).unwrap();
    }
    let rows = lines(dir.path(), &[]);
    assert!(
        rows.len() == 5
            && ["张三:", "李四:"].iter().all(|name| rows.iter().any(|it| it.starts_with(name))),
        "{rows:?}"
    );
}

#[test]
fn it_stops_where_it_cannot_tell_students_apart() {
    for names in [
        &["01-model", "01-model (1)"][..],
        &["saved/homework", "saved/homework (1)", "saved/homework (2)"],
        &["monday/jia", "monday/yi", "friday/bing", "friday/ding"],
        &["class A/jia", "class A/yi", "class B/jia", "class B/ding"],
        &["jia", "yi", "more/a", "more/b", "more/c", "more/d"],
        &["软件202601_甲", "软件202601_乙"],
        &["zhangsan_2026001", "2026001_张三"],
        &["2026001_jia", "2026001_yi", "2026003_bing", "2026004_ding"],
    ] {
        let dir =
            folder(&names.iter().map(|it| (format!("{it}.ipynb"), notebook(EAST_ONLY))).collect());
        assert!(refusal(dir.path(), &[]).contains("cannot tell whether"), "{names:?}");
    }
    let dir = folder(
        &[file("class/2026001_Yi.ipynb", notebook(EAST_ONLY)), file("roster.csv", ROSTER)].concat(),
    );
    let message =
        refusal(&dir.path().join("class"), &[&"--roster", &dir.path().join("roster.csv")]);
    assert!(message.contains("the student number of Jia, but the name of Yi"), "{message}");
}

#[test]
fn one_student_is_one_row_and_a_date_is_no_number() {
    let rows = |names: &[&str]| {
        let dir =
            folder(&names.iter().map(|it| (format!("{it}.ipynb"), notebook(EAST_ONLY))).collect());
        lines(dir.path(), &[])
            .iter()
            .map(|line| line.split(':').next().unwrap().to_owned())
            .collect_vec()
    };
    assert_eq!(
        rows(&["jia/notebooks/zh/01-model", "jia/notebooks/en/01-model", "jia/mine"]),
        ["jia"]
    );
    assert_eq!(rows(&["2026001_jia/draft", "2026001_jia/final"]), ["2026001_jia #2026001?"]);
    assert_eq!(rows(&["2026001_甲_实验一", "2026001甲实验二"]), ["2026001_甲_实验一 #2026001?"]);
    assert_eq!(
        rows(&["2026001_jia_20260301", "补交/2026002_yi"]),
        ["2026001_jia_20260301 #2026001", "2026002_yi #2026002"]
    );
    assert_eq!(rows(&["jia", "late/yi", "Section B/bing"]), ["bing", "jia", "yi"]);
    // What may be one student in two rows, or two in one, is put up for review.
    assert_eq!(rows(&["jia", "x/yi", "x/bing", "ding"]), ["ding", "jia", "x?"]);
    assert_eq!(rows(&["张三", "张三_补交", "李四"]), ["张三?", "张三_补交?", "李四"]);
    assert_eq!(rows(&["2026001_jia", "2026001_jia (1)", "2026001"]), ["2026001 #2026001"]);
    assert_eq!(
        rows(&["jia_20260301", "yi_20260301", "bing_20260302"]),
        ["bing_20260302", "jia_20260301", "yi_20260301"]
    );
    assert_eq!(
        rows(&[
            "Wei_1_assignsubmission_file_a",
            "Wei_1_assignsubmission_file_b",
            "Wei_2_assignsubmission_file_a",
            "Wei_2_assignsubmission_file_b"
        ]),
        ["Wei", "Wei #2"]
    );
    assert_eq!(
        rows(&["hw_1_2026001_jia", "hw_1_2026002_yi"]),
        ["hw_1_2026001_jia #2026001", "hw_1_2026002_yi #2026002"]
    );
}

#[test]
fn a_file_that_fits_the_class_list_only_in_part_is_put_up_for_review() {
    let names = ["2026001_Jia", "2025009_Jia", "2026002_Other", "Mary Bing"];
    let files = names.map(|it| file(&format!("class/{it}.ipynb"), notebook(EAST_ONLY)));
    let dir = folder(&[files.concat(), file("roster.csv", ROSTER)].concat());
    let rows = lines(&dir.path().join("class"), &[&"--roster", &dir.path().join("roster.csv")]);
    assert_eq!(
        rows.iter().map(|row| row.split(':').next().unwrap()).collect_vec(),
        [
            "2025009_Jia #2025009?",
            "2026001_Jia #2026001?",
            "2026002_Yi #2026002?",
            "2026003_Bing #2026003?"
        ]
    );
}

#[test]
fn a_class_list_is_read_as_spreadsheets_and_websites_save_it() {
    let files = [
        file("class/张伟.ipynb", notebook(EAST_ONLY)),
        file("class/12-李四.ipynb", notebook(EAST_ONLY)),
        file("class/202600000003.pdf", ""),
    ];
    let dir = folder(&files.concat());
    let (class, roster) = (dir.path().join("class"), dir.path().join("roster.csv"));
    let people = [
        ("0012", "李", "四"),
        ("202600000003", "王", "五"),
        ("1004", "张", "伟"),
        ("1005", "张", "伟"),
        ("1006", "=赵", "六"),
    ];
    let list = |heading: &str, row: fn(&str, &str, &str) -> String| {
        [heading.to_owned()]
            .into_iter()
            .chain(people.map(|(number, a, b)| row(number, a, b)))
            .join("\r\n")
    };
    let titled =
        list("一班名单,,\r\n序号,学号/工号,姓名", |n, a, b| format!("1,{n},{a}{b}")) + "\r\n,,\r\n";
    let tabbed = list("\u{FEFF}Student ID\tName", |n, a, b| format!("=\"{n}\"\t {a}{b} "));
    let mut tables = Vec::new();
    for bytes in [
        encoding_rs::GBK.encode(&titled).0.into_owned(),
        tabbed.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        list("", |n, a, b| format!("{a}{b};{n}")).into(),
        list("Student,ID,SIS User ID\r\n    Points Possible,,", |n, a, b| {
            format!("{a}{b},9{n},{n}")
        })
        .into(),
    ] {
        fs::write(&roster, bytes).unwrap();
        tables.push(mark(&class, "csv", &[&"--roster", &roster]));
    }
    assert!(tables.iter().all_equal(), "{tables:#?}");
    for row in [
        r#"0012_李四,failed,"=""0012""",李四,0,1,"#,
        r#"202600000003_王五,,"=""202600000003""",王五,,1,,What was handed in has no exercise"#,
        "It may be 1004 张伟 / 1005 张伟.",
        "1006_=赵六,,1006,'=赵六,,1,,absent",
    ] {
        assert!(tables[0].contains(row), "{row} is not in\n{}", tables[0]);
    }
    assert_eq!(tables[0].matches("absent").count(), 1);

    for (text, cause) in [
        ("number,name\n2.02601E+11,Jia", "line 2: the spreadsheet has written"),
        ("number,name\n7,Jia\n7,Yi", "line 3: another student"),
        ("1,2026001,Jia", "headings"),
        ("PK\x03\x04", "save the class list as CSV"),
    ] {
        fs::write(&roster, text).unwrap();
        assert!(refusal(&class, &[&"--roster", &roster]).contains(cause), "{text}");
    }
}

#[test]
fn a_zip_that_claims_too_much_is_refused_unread() {
    let mut zip = zipped(&file("a.ipynb", notebook(EAST_ONLY)));
    // The unpacked size lies 24 bytes into the file's entry in the directory.
    let entry = zip.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
    zip[entry + 24..][..4].copy_from_slice(&(3_u32 << 30).to_le_bytes());
    let nested = (0..5)
        .fold(file("a.ipynb", notebook(EAST_ONLY)), |inner, _| file("in.zip", zipped(&inner)));
    let dir = folder(&[file("large.zip", zip), nested].concat());
    for name in ["large.zip", "in.zip"] {
        assert!(refusal(&dir.path().join(name), &[]).contains("the limit is 2 GB"), "{name}");
    }
}

#[test]
fn the_output_may_lie_among_the_notebooks_but_never_replaces_what_was_handed_in() {
    let files = [
        file("a.ipynb", notebook(EAST_ONLY)),
        file("b.txt", notebook(EAST_ONLY)),
        file("c.pdf", "%PDF"),
    ];
    let dir = folder(&files.concat());
    for (name, content) in files.concat() {
        assert!(
            refusal(dir.path(), &[&"--output", &dir.path().join(&name)])
                .contains("this command reads")
        );
        assert_eq!(fs::read(dir.path().join(name)).unwrap(), content);
    }
    let (printed, output) = (mark(dir.path(), "json", &[]), dir.path().join("marks.json"));
    for _ in 0..2 {
        assert_eq!(mark(dir.path(), "json", &[&"--output", &output]), "");
        assert_eq!(fs::read_to_string(&output).unwrap(), printed);
    }
}

#[test]
fn it_marks_under_both_of_cargos_layouts_and_not_at_all_if_a_right_answer_fails() {
    let dir = folder(&class(|n, lesson| format!("{}/{lesson}", own(n))));
    let home = common::scratch("new-layout");
    let river = || {
        let mut river = common::river();
        river.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true");
        river.env("RIVER_HOME", &home).arg("mark").arg(dir.path()).args(["--format", "json"]);
        river.output().unwrap()
    };
    let answer = home.join("library/src/exercise/lessons/is_safe.rs");
    _ = fs::remove_file(&answer);
    assert_eq!(String::from_utf8(river().stdout).unwrap(), mark(dir.path(), "json", &[]));
    assert!(!home.join("library/target/debug/deps").exists());

    // The answer that is taken from the library does not compile. The old date spares a rebuild.
    let source = fs::read_to_string(&answer).unwrap();
    let date = answer.metadata().unwrap().modified().unwrap();
    fs::write(&answer, format!("#[cfg(false)]\nmod old {{\nfn is_safe() {{\n}}\n}}\n{source}"))
        .unwrap();
    fs::File::options().write(true).open(&answer).unwrap().set_modified(date).unwrap();
    let output = river();
    fs::remove_file(&answer).unwrap();
    assert!(
        output.status.code() == Some(1) && common::printed(&output).contains("nobody was marked"),
        "{}",
        common::printed(&output)
    );
}

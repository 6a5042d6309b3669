//! The homework's texts, wherever they arrive. `tests/stored/homework-1.txt` holds some that the
//! page has written.

use std::{fs, io::Write, path::Path};

use itertools::Itertools;
use tempfile::TempDir;

use super::{EAST_ONLY, hand_in, lines, mark, refusal};

/// The text of 2026001 甲, who put every answer right in the end, of 2026002 Yi O'Er, who left every
/// one wrong, and of 2026003 丙, who answered none.
fn texts() -> [&'static str; 3] {
    include_str!("../stored/homework-1.txt").lines().collect_array().unwrap()
}

fn folder(files: &[(&str, &[u8])]) -> TempDir {
    let dir = TempDir::new().unwrap();
    for (name, content) in files {
        let path = dir.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    dir
}

/// The lines of the result, with a count in place of the homework's marks.
fn rows(folder: &Path, options: &[&dyn AsRef<std::ffi::OsStr>]) -> Vec<String> {
    let row = |line: String| {
        let (own, others): (Vec<_>, Vec<_>) =
            line.split(' ').partition(|it| it.starts_with("homework/"));
        let passed = own.iter().filter(|it| it.ends_with("=passed")).count();
        others.join(" ") + &if own.is_empty() { String::new() } else { format!(" {passed}/10") }
    };
    lines(folder, options).into_iter().map(row).collect()
}

#[test]
fn a_released_text_keeps_its_marks() {
    let dir = folder(&[("all.txt", texts().join("\n").as_bytes())]);
    let csv = mark(dir.path(), "csv", &[]);
    let rows = csv.lines().collect_vec();
    assert!(
        rows[0]
            .ends_with("homework/jump,number,name,score,out_of,mistakes,review,right_first_time")
    );
    assert!(rows[1].contains(",passed,2026001,甲,10,10,") && rows[1].ends_with(",,0"), "{csv}");
    assert!(rows[3].ends_with("not_started,2026003,丙,0,10,,,0"), "{csv}");
    assert_eq!(
        lines(dir.path(), &[])[1].replace("homework/", ""),
        "2026002_Yi O'Er #2026002: be_the_computer=failed/decision_left_untried finish_journey=failed/stops_short \
         is_repeat=failed/ignores_boat is_safe=failed/one_bank_only jump=did_not_finish/undo_before_deeper \
         one_crossing=failed/return_subtracts other_order=failed/order_loses_solutions \
         repeat_test=failed/ignores_boat safe_points=failed/one_bank_only why_unsafe=failed/one_bank_only"
    );
}

#[test]
fn a_text_gives_the_same_marks_however_it_arrives() {
    let [a, b, c] = texts();
    let expected = mark(folder(&[("all.txt", texts().join("\n").as_bytes())]).path(), "csv", &[]);
    let html = |it: &str| {
        it.replace(" | ", "&nbsp;|<br>\n").replace('\'', "&#39;").replace('甲', "&#x7532;")
    };
    let page = format!("<p>Here:</p><p><span>{}</span></p>", texts().map(html).join("</p><p>"));
    let form = format!(
        "n,name,answer\r\n1,x,\"{a}\"\r\n2,y,\"{b}\"\r\n3,z,\"好了：{c}谢谢\"\r\n4,x,\"{a}\""
    );
    let wrapped = texts()
        .join(" ")
        .split(' ')
        .map(|it| it.replace(';', "；\r\n").replace('|', "｜"))
        .join(" ");
    let chat = format!("is r<g unsafe?\n{a}Thanks\n{b}10:02\n{c}\nyou need r>=g");
    let quoted = texts().join("\n").replace(" | ", "\n> \\| ");
    let utf16 =
        [0xFEFF].into_iter().chain(form.encode_utf16()).flat_map(u16::to_le_bytes).collect_vec();
    let mut workbook = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    workbook.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).unwrap();
    write!(workbook, "<sst><si><t>{}</t></si></sst>", texts().join("</t></si><si><t>")).unwrap();
    let workbook = workbook.finish().unwrap().into_inner();
    let files: [&[(&str, &[u8])]; 9] = [
        &[("a.txt", a.as_bytes()), ("class/b", b.as_bytes()), ("2026003_丙.txt", c.as_bytes())],
        &[("Jia_501_assignsubmission_onlinetext/onlinetext.html", page.as_bytes())],
        &[("form.csv", form.as_bytes())],
        &[("form.csv", &encoding_rs::GBK.encode(&form).0)],
        &[("form.tsv", &utf16)],
        &[("mail.txt", wrapped.as_bytes())],
        &[("form.xlsx", &workbook)],
        &[("chat.txt", chat.as_bytes())],
        &[("mail.eml", quoted.as_bytes())],
    ];
    for files in files {
        assert_eq!(mark(folder(files).path(), "csv", &[]), expected, "{}", files[0].0);
    }
    let dir = folder(&[("form.csv", form.as_bytes())]);
    let file = dir.path().join("form.csv");
    assert_eq!(mark(&file, "csv", &[]), expected);
    refusal(dir.path(), &[&"--output", &file]);
    assert_eq!(fs::read_to_string(file).unwrap(), form);
}

#[test]
fn a_text_that_is_cut_or_changed_anywhere_is_noticed_and_spoils_no_other() {
    let [a, b, c] = texts();
    let places = a.char_indices().map(|(at, _)| at).collect_vec();
    let cut = places.iter().skip(16).map(|&at| a[..at].to_owned());
    let headless = places.iter().take(places.len() - 25).skip(1).map(|&at| a[at..].to_owned());
    let answers = a.match_indices(" | ").nth(2).unwrap().0..a.len() - 12;
    let changed =
        (a.char_indices().filter(|(at, it)| it.is_ascii_alphanumeric() && answers.contains(at)))
            .map(|(at, it)| [&a[..at], if it == '1' { "2" } else { "1" }, &a[at + 1..]].concat());
    let spoilt = cut.chain(headless).chain(changed).collect_vec();
    let form = spoilt.iter().map(|it| format!("\"{it}\"\n\"{c}\"\n")).join("") + b;
    let found = rows(folder(&[("form.csv", form.as_bytes())]).path(), &[]);
    let (skipped, students): (Vec<_>, Vec<_>) =
        found.iter().partition(|it| it.starts_with("skipped"));
    assert_eq!(skipped.len(), spoilt.len());
    assert_eq!(
        students,
        ["2026001_甲 #2026001?:", "2026002_Yi O'Er #2026002: 0/10", "2026003_丙 #2026003: 0/10"]
    );

    for (text, cause) in [
        (a[..80].to_owned(), "2026001 甲: The homework text was cut short"),
        (a.replace("2026001", "2026009"), "changed or damaged"),
        (a.replace("homework 1", "homework 2"), "Upgrade river"),
    ] {
        let said = refusal(folder(&[("a.txt", text.as_bytes())]).path(), &[]);
        assert!(said.contains(cause), "{said}");
    }
    let renamed = folder(&[("a.txt", a.replace('甲', "?").as_bytes())]);
    assert_eq!(rows(renamed.path(), &[]), ["2026001_? #2026001?: 10/10"]);
}

#[test]
fn texts_join_the_notebooks_and_the_class_list_or_are_put_up_for_review() {
    let [a, b, c] = texts().map(str::as_bytes);
    let dir =
        folder(&[("class/form.csv", a), ("class/2026004_丁.txt", b), ("class/2026003.txt", c)]);
    let (class, list) = (dir.path().join("class"), dir.path().join("list.csv"));
    hand_in(&class, "2026001_甲.ipynb", &[EAST_ONLY]);
    assert_eq!(
        rows(&class, &[]),
        [
            "2026001_甲 #2026001: is_safe=failed/one_bank_only 10/10",
            "2026002_Yi O'Er #2026002?: 0/10",
            "2026003_丙 #2026003: 0/10",
        ]
    );
    fs::write(&list, "学号,姓名\n2026001,甲\n2026002,O'Er Yi\n2026008,丙\n2026005,戊").unwrap();
    assert_eq!(
        rows(&class, &[&"--roster", &list]),
        [
            "2026001_甲 #2026001: is_safe=failed/one_bank_only 10/10",
            "2026002_O'Er Yi #2026002?: 0/10",
            "2026008_丙 #2026008?: 0/10",
            "absent 2026005 戊",
        ]
    );
}

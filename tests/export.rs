//! `river export`: what it writes, what it refuses, and what it leaves alone.

mod common;

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

use common::{notebook, printed, succeed};
use itertools::{Itertools, iproduct};
use regex_lite::Regex;
use river_crossing::Puzzle;
use serde_json::json;
use tempfile::TempDir;

const DEFAULT_SHEET: &str = "3-3-2_20-10-11-01-02.html";
const OWN_DECK: &str = "students/en/slides/4-mine.html";

fn export(dir: &Path, parts: &str) -> Command {
    let mut command = common::river();
    command.arg("export").arg(dir).args(["--only", parts]);
    command
}

fn exported(parts: &str) -> TempDir {
    let dir = TempDir::new().unwrap();
    succeed(&mut export(dir.path(), parts));
    dir
}

#[track_caller]
fn refused(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert_eq!(output.status.code(), Some(2), "{}", printed(&output));
    printed(&output)
}

#[track_caller]
fn read(dir: &TempDir, path: &str) -> String {
    fs::read_to_string(dir.path().join(path)).unwrap()
}

fn files(dir: PathBuf) -> Vec<PathBuf> {
    fs::read_dir(dir).unwrap().map(|entry| entry.unwrap().path()).collect()
}

fn numbers(pattern: &str, text: &str) -> Vec<u32> {
    let pattern = Regex::new(pattern).unwrap();
    pattern.captures_iter(text).map(|found| found[1].parse().unwrap()).collect()
}

/// Both languages, whatever the system's is.
fn in_both_languages(parts: &str) -> TempDir {
    let dir = TempDir::new().unwrap();
    let mut river = Command::new(env!("CARGO_BIN_EXE_river"));
    succeed(river.arg("export").arg(dir.path()).args(["--only", parts]));
    dir
}

#[test]
fn every_slide_is_timed_and_every_deck_fills_45_minutes() {
    let dir = in_both_languages("slides");
    for name in ["1-model", "2-backtracking", "3-what-if", "4-three-beats"] {
        let [zh, en] = ["zh", "en"].map(|language| {
            let deck = read(&dir, &format!("teacher/{language}/slides/{name}.html"));
            numbers(r#"data-timing="(\d+)""#, &deck)
        });
        assert_eq!(zh, en, "{name}");
        assert!(!en.contains(&0), "{name}: {en:?}");
        assert_eq!(en.iter().sum::<u32>(), 45 * 60, "{name}");
    }
}

#[test]
fn the_students_folder_has_no_notes_keys_or_source() {
    let dir = in_both_languages("slides,worksheet");
    let all_text = |reader: &str| -> String {
        let entries = walkdir::WalkDir::new(dir.path().join(reader)).into_iter().flatten();
        entries.filter_map(|entry| fs::read_to_string(entry.path()).ok()).collect()
    };
    let [teacher, students] = ["teacher", "students"].map(all_text);
    for secret in
        ["<aside class=\"notes\"", "Misconception", "常见误解", "marking scheme", "评分标准</h1>"]
    {
        assert!(teacher.contains(secret), "{secret}");
        assert!(!students.contains(secret), "{secret}");
    }
    assert!(!read(&dir, "students/index.html").contains("teacher"));
}

#[test]
fn a_sheets_marks_add_up_and_match_its_key() {
    let dir = in_both_languages("worksheet");
    for language in ["zh", "en"] {
        let pages = [format!("students/{language}/worksheets"), format!("teacher/{language}/keys")];
        let [sheet, key] = pages.map(|folder| {
            numbers(
                r"(?:<em>|满分 |· |of )(\d+) (?:marks|分[ <])",
                &read(&dir, &format!("{folder}/{DEFAULT_SHEET}")),
            )
        });
        assert_eq!(sheet, key);
        assert_eq!(sheet[1..].iter().sum::<u32>(), sheet[0], "{sheet:?}");
    }
}

#[test]
fn another_order_gives_another_key_beside_the_first() {
    let dir = exported("worksheet");
    succeed(export(dir.path(), "worksheet").args(["--order", "1,1 0,1 2,0 1,0 0,2"]));
    let other = "3-3-2_11-01-20-10-02.html";
    // The dead end at (3,1) comes after try 14 in the text's order, and 12 in its first program's.
    for (name, row) in [(DEFAULT_SHEET, 15), (other, 13)] {
        let key = read(&dir, &format!("teacher/en/keys/{name}"));
        let backtrack = r"<td>(\d+)</td><td>3</td><td>\(3,2\)</td><td>6</td>(?:<td></td>)+<td><strong>backtrack";
        assert_eq!(numbers(backtrack, &key), [row]);
        assert!(read(&dir, "index.html").contains(name));
        assert!(read(&dir, "students/index.html").contains(name));
    }
    assert!(!dir.path().join("students/zh").exists());
}

#[test]
fn a_size_that_makes_no_fair_sheet_is_refused_with_its_cause_and_nothing_is_written() {
    let dir = TempDir::new().unwrap();
    for (options, cause) in [
        ("--humans 4 --ghosts 4", "no solution"),
        ("--humans 2 --ghosts 3", "no solution"),
        ("--humans 300 --ghosts 200", "room for"),
        ("--boat 5", "room for"),
        ("--humans 2 --ghosts 2 --boat 4", "too easy"),
        ("--ghosts 0", "too easy"),
        ("--humans 0", "too easy"),
        ("--order 1,1", "--order"),
    ] {
        let message = refused(export(dir.path(), "worksheet").args(options.split(' ')));
        assert!(message.contains(cause), "{options}: {message}");
    }
    let message = refused(export(dir.path(), "slides").args(["--boat", "3"]));
    assert!(message.contains("worksheet alone"), "{message}");
    assert!(files(dir.path().into()).is_empty());
}

#[test]
fn exports_that_run_at_once_all_reach_the_front_page() {
    let dir = TempDir::new().unwrap();
    let sizes = ["3", "4", "5", "6"];
    std::thread::scope(|scope| {
        for humans in sizes {
            let mut command = export(dir.path(), "worksheet");
            scope.spawn(move || succeed(command.args(["--humans", humans])));
        }
    });
    assert_eq!(read(&dir, "students/index.html").matches("<a href=").count(), sizes.len());
}

#[test]
fn a_file_that_the_export_did_not_write_or_that_changed_is_never_overwritten() {
    let sheet = format!("students/en/worksheets/{DEFAULT_SHEET}");
    for (dir, name) in [(TempDir::new().unwrap(), "index.html"), (exported("worksheet"), &sheet)] {
        fs::write(dir.path().join(name), "mine").unwrap();
        let message = refused(&mut export(dir.path(), "worksheet"));
        assert!(message.contains(name), "{message}");
        assert_eq!(read(&dir, name), "mine");

        fs::remove_file(dir.path().join(name)).unwrap();
        succeed(&mut export(dir.path(), "worksheet"));
        assert!(read(&dir, name).starts_with("<!doctype html>"));
    }
}

#[test]
fn a_teachers_own_source_is_kept_and_used() {
    let dir = exported("worksheet");
    let source = dir.path().join("teacher/source");
    let own = "\u{feff}# Mine\r\n\r\n{{ puzzle(4, 4, 3).all.count }} ways\r\n\r\nNotes: 2 min\r\nHush\r\n\
               ---\r\n{{ image('dot.svg', 'A <dot>') }}";
    fs::write(source.join("dot.svg"), "<svg/>").unwrap();
    for name in ["1-model", "4-mine"] {
        fs::write(source.join(format!("en/{name}.md")), own).unwrap();
    }
    succeed(&mut export(dir.path(), "slides"));
    for name in ["1-model", "4-mine"] {
        assert_eq!(read(&dir, &format!("teacher/source/en/{name}.md")), own);
        let deck = read(&dir, &format!("students/en/slides/{name}.html"));
        assert!(deck.contains("<h1>Mine</h1>") && deck.contains("200 ways"));
        assert!(deck.contains(r#"alt="A &lt;dot&gt;""#) && !deck.contains("Hush"));
        assert!(read(&dir, &format!("teacher/en/notes/{name}.html")).contains("Hush"));
    }
}

/// An export with one more deck, whose source is `bytes`, in its manuscript.
fn with_own_deck(bytes: impl AsRef<[u8]>) -> TempDir {
    let dir = exported("worksheet");
    fs::write(dir.path().join("teacher/source/en/4-mine.md"), bytes).unwrap();
    dir
}

/// The students' page of a deck whose source is `bytes`.
fn own_deck(bytes: impl AsRef<[u8]>) -> String {
    let dir = with_own_deck(bytes);
    succeed(&mut export(dir.path(), "slides"));
    read(&dir, OWN_DECK)
}

#[test]
fn code_comes_out_as_it_was_typed() {
    let deck = own_deck(include_str!("cases/decks/code.md"));
    for typed in ["= {{2,0},{1,0}};", "= {{0}};", "note: run with", "must still be on the slide"] {
        assert!(deck.contains(typed), "{typed}");
    }
}

#[test]
fn a_name_from_another_slide_makes_no_placeholder_of_cpp() {
    let cpp = "State t[2] = {{s.r, s.g},{1,0}}; int u[1][1] = {{s.r}};";
    let looped = "{% for s in course.trace.steps[:1] %}`{{s.to}}`{% endfor %}";
    let deck = own_deck(format!("{looped}\n\n---\n\n```cpp\n{cpp}\n```"));
    assert!(deck.contains(cpp) && deck.contains("<code>(1,3)</code>"), "{deck}");
}

#[test]
fn a_picture_with_a_space_in_its_name_or_in_html_goes_into_the_page_or_is_reported() {
    let pictures = "![板书](my photo (1).JPG)\n\n<img width=9 src=\"photo.jpg\">\n\n<IMG src=photo.jpg>\n\n![a](my photo (1).JPG \"Title\") ![b](photo.jpg =200x)";
    let dir = with_own_deck(format!("{pictures}\n\n`<img src=\"typed.jpg\">`"));
    let said = succeed(&mut export(dir.path(), "slides"));
    for warning in [":1: cannot read my photo (1).JPG", ":3: cannot read photo.jpg", "=200x is not"]
    {
        assert!(said.contains(warning) && !said.contains("typed.jpg"), "{said}");
    }
    for name in ["my photo (1).JPG", "photo.jpg"] {
        fs::write(dir.path().join("teacher/source").join(name), "JPEG").unwrap();
    }
    succeed(&mut export(dir.path(), "slides"));
    assert_eq!(read(&dir, OWN_DECK).matches(r#"src="data:image/jpeg;base64,SlBF"#).count(), 4);
}

#[test]
fn a_mistyped_pause_or_column_is_reported() {
    let dir = with_own_deck("Why?\n\n。。。\n\nBecause.\n\n｜｜｜\n\n. . .\n\n```\n...\n```");
    let said = succeed(&mut export(dir.path(), "slides"));
    assert_eq!(numbers(r"4-mine.md:(\d+): this line will be shown", &said), [3, 7]);
}

#[test]
fn a_folder_keeps_its_language_until_another_is_asked_for() {
    let dir = TempDir::new().unwrap();
    let has_english = |options: &[&str]| {
        let mut river = Command::new(env!("CARGO_BIN_EXE_river"));
        succeed(river.arg("export").arg(dir.path()).args(["--only", "worksheet"]).args(options));
        dir.path().join("students/en").exists()
    };
    assert!(!has_english(&["--lang", "zh"]) && !has_english(&[]));
    assert!(has_english(&["--lang", "en"]));
}

#[test]
fn code_keeps_its_bars_in_a_table_and_its_brackets_in_html() {
    let deck = own_deck(
        "| a | b |\n| - | - |\n| `r || g` | safe |\n\n<pre>vector<int> v;</pre>\n\n<code>{{0}}</code> Vec<Link>",
    );
    for shown in
        ["<code>r || g</code></td><td>safe", "vector&lt;int> v;", "{{0}}</code> Vec&lt;Link"]
    {
        assert!(deck.contains(shown), "{shown}");
    }
}

#[test]
fn notes_stay_with_the_teacher_and_a_sentence_like_a_marker_stays_on_its_slide() {
    let dir = with_own_deck(include_str!("cases/decks/notes.md"));
    let said = succeed(&mut export(dir.path(), "slides"));
    assert!(said.contains("4-mine.md:23: students will see this line"), "{said}");
    let (deck, notes) = (read(&dir, OWN_DECK), read(&dir, "teacher/en/notes/4-mine.html"));
    assert!(!deck.contains("SECRET") && notes.contains("SECRET-1") && notes.contains("SECRET-2"));
    assert!(deck.contains("Note: the boat cannot") && deck.contains("must not vanish"));
    assert!(
        !own_deck("# Shown\n\n<!-- SECRET -->\n\nAnd <!-- so\n\nSECRET --> this")
            .contains("SECRET")
    );
}

#[test]
fn a_missing_picture_a_wrong_formula_and_an_endless_fence_are_refused_by_line() {
    let case = include_str!("cases/decks/markdown.md");
    let dir = with_own_deck(case.replace("badcmd", "sqrt"));
    let message = refused(&mut export(dir.path(), "slides"));
    assert!(message.contains("4-mine.md:7: cannot read photo.jpg"), "{message}");
    fs::write(dir.path().join("teacher/source/photo.jpg"), "JPEG").unwrap();
    succeed(&mut export(dir.path(), "slides"));
    let deck = read(&dir, OWN_DECK);
    for shown in
        ["Vec&lt;State&gt;", "<strong>注意：</strong>这里", "data:image/jpeg;base64,SlBFRw"]
    {
        assert!(deck.contains(shown), "{shown}");
    }

    let looped = "{% for n in [1, 2] %}\n{{ n }}\n{% endfor %}\n$\\frak{ {{- 1 -}} }^$";
    for (source, cause) in [
        (case, "4-mine.md:9: a formula is mistyped"),
        (looped, "4-mine.md:4: a formula is mistyped"),
        ("# A\n\n```cpp\nint k;\n\nNotes: 1 min", "4-mine.md:3: this block of code never ends"),
        ("# A\n\nThe end. Notes: 1 min\nHush", "4-mine.md:3: this looks like the marker"),
    ] {
        let message = refused(&mut export(with_own_deck(source).path(), "slides"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_decks_own_html_and_its_placeholders_in_code_still_work() {
    let html =
        r#"<span class="a">x</span><br><my-clock at="1"></my-clock><svg><path d="M0 0"/></svg>"#;
    let deck = own_deck(format!("## A\n\nSo {html} Option<S> `{{{{ course.start }}}}`\n\n<T>"));
    for shown in [html, "Option&lt;S&gt;", "<code>(3,3)</code>", "&lt;T&gt;"] {
        assert!(deck.contains(shown), "{shown}");
    }
}

#[test]
fn a_deck_that_is_renamed_or_deleted_takes_its_pages_along_unless_they_were_changed() {
    let dir = with_own_deck("# Mine");
    succeed(&mut export(dir.path(), "slides"));
    let source = dir.path().join("teacher/source/en");
    fs::rename(source.join("4-mine.md"), source.join("5-mine.md")).unwrap();
    fs::remove_file(source.join("3-what-if.md")).unwrap();
    fs::write(dir.path().join("teacher/en/notes/4-mine.html"), "changed").unwrap();
    let said = succeed(&mut export(dir.path(), "slides"));
    assert!(said.contains("4-mine.html has lost its source, but stays"), "{said}");
    succeed(&mut export(dir.path(), "slides"));
    let slides = dir.path().join("students/en/slides");
    let expected = ["1-model", "2-backtracking", "4-three-beats", "5-mine"]
        .map(|n| slides.join(format!("{n}.html")));
    assert!(files(slides).into_iter().sorted().eq(expected));
    assert!(!read(&dir, "students/index.html").contains("what-if"));
    assert_eq!(read(&dir, "teacher/en/notes/4-mine.html"), "changed");
}

/// A limit on the size of a file kills the export part-way, as a full disk or a signal would.
#[cfg(unix)]
#[test]
fn an_export_that_was_stopped_resumes() {
    let dir = with_own_deck("# First");
    succeed(&mut export(dir.path(), "slides"));
    for (round, blocks) in [1, 4, 8, 16, 64, 256].into_iter().enumerate() {
        for name in ["0-small", "1-model"] {
            let padding = if name == "1-model" {
                "{{ course.trace_all.player() }}".repeat(3)
            } else {
                String::new()
            };
            let deck = dir.path().join(format!("teacher/source/en/{name}.md"));
            fs::write(deck, format!("# Round {round}\n\n{padding}")).unwrap();
        }
        let river = export(dir.path(), "slides");
        let mut limited = Command::new("sh");
        limited.args(["-c", &format!(r#"ulimit -c 0; ulimit -f {blocks}; exec "$@""#), "sh"]);
        let stopped = limited.arg(river.get_program()).args(river.get_args()).output().unwrap();
        assert!(!stopped.status.success(), "{blocks}");
    }
    succeed(&mut export(dir.path(), "slides"));
    assert!(read(&dir, "students/index.html").contains("Round 5"));
    let names = walkdir::WalkDir::new(dir.path().join("students")).into_iter().flatten();
    assert!(!names.into_iter().any(|entry| entry.file_name().to_string_lossy().contains("draft")));
}

#[test]
fn a_sheets_table_reaches_a_backtrack_if_its_search_has_one() {
    let dir = TempDir::new().unwrap();
    let mut reached = 0;
    for (humans, ghosts, seats) in iproduct!(2..=6, 2..=6, 2..=4) {
        let sizes = format!("--humans {humans} --ghosts {ghosts} --boat {seats}");
        if export(dir.path(), "worksheet").args(sizes.split(' ')).output().unwrap().status.success()
        {
            let trace = Puzzle::humans_and_ghosts(humans, ghosts, seats).unwrap().trace();
            let keys = files(dir.path().join("teacher/en/keys"));
            let key = fs::read_to_string(&keys[0]).unwrap();
            let has_one = trace.tally().backtracks() > 0;
            assert_eq!(key.contains("<strong>backtrack</strong>"), has_one, "{sizes}");
            reached += usize::from(has_one);
            fs::remove_file(&keys[0]).unwrap();
        }
    }
    assert!(reached >= 3, "{reached}");
}

#[test]
fn a_deck_may_be_saved_as_utf_16() {
    let text = "\u{feff}# 渡河\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    assert!(own_deck(text.collect::<Vec<_>>()).contains("<h1>渡河</h1>"));
}

#[test]
fn the_stack_of_a_search_from_the_west_bank_begins_at_k_2() {
    // (2,2) + (2,0) is out of bounds, and (2,2) + (1,0) is accepted.
    let deck = own_deck(
        "{% for level in course.starting_at([2,2], 'west').after(2).stack -%}
         k={{ level.k }} at {{ level.state }} tried {{ level.tried }}; {% endfor %}",
    );
    assert!(deck.contains("k=2 at (2,2) tried 2; k=3 at (3,2) tried 0;"), "{deck}");
}

#[test]
fn a_slide_shows_the_i_and_choice_of_the_first_program() {
    let deck = own_deck(
        "{% set first = course.order([[1,1], [0,1], [2,0], [1,0], [0,2]]) %}
{% set stuck = first.after(12) %}
k={{ stuck.k }} i={{ stuck.i }} choice={{ stuck.choice | join('') }}
{% for level in stuck.stack %}{{ level.choice }}/{{ level.tried }} {% endfor %}
{% for s in first.trace.steps[11:17] %}{{ s.k }}-{{ s.i }}-{{ s.choice }} {% endfor %}",
    );
    for values in
        ["k=4 i=5 choice=001420", "0/1 1/4 4/2 2/5", "4-5-0 3-6-2 3-3-2 3-4-2 3-5-5 4-1-0"]
    {
        assert!(deck.contains(values), "{values}: {deck}");
    }
}

#[test]
fn the_record_of_a_released_export_is_still_read() {
    let dir = TempDir::new().unwrap();
    let page = "students/en/lessons/old.html";
    fs::create_dir_all(dir.path().join("students/en/lessons")).unwrap();
    for name in ["index.html", page] {
        fs::write(dir.path().join(name), "old").unwrap();
    }
    let digest = "cba06b5736faf67e54b07b56";
    let record = json!({
        "index.html": { "digest": digest, "title": null },
        page: { "digest": digest, "title": "Last term" },
    });
    fs::write(dir.path().join(".river-export.json"), record.to_string()).unwrap();
    succeed(&mut export(dir.path(), "worksheet"));
    assert!(read(&dir, "index.html").contains("Last term"));
}

#[test]
fn a_bad_placeholder_is_an_error_with_its_file_line_and_cause() {
    let dir = exported("worksheet");
    for (placeholder, en, zh) in [
        ("{{ coarse }}", "unknown placeholder", "没有这个占位符"),
        ("{{ course.gird }}", "unknown placeholder", "没有这个占位符"),
        ("{{ course.D.pictrue }}", "unknown placeholder", "没有这个占位符"),
        ("{{ course.D }}", ".picture", "占位符不完整"),
        ("{{ course.trace.player }}", "incomplete", "占位符不完整"),
        ("{{ course.grid", "end of", "写法有误"),
        ("{{ puzzle(4, 4, 2).first.picture }}", "no solution", "无解"),
        ("{{ puzzle(9, 6, 4).all.count }}", "limit", "已达上限"),
        ("{{ course.attempt([3,3], 'north', [1,1]).sentence }}", "east", "船的位置"),
        ("{{ image('missing.png', '') }}", "missing.png", "无法读取 missing.png"),
    ] {
        for (language, cause) in [("en", en), ("zh", zh)] {
            let deck = dir.path().join(format!("teacher/source/{language}/0-bad.md"));
            fs::write(deck, format!("# Title\n\n{placeholder}")).unwrap();
            let message = refused(export(dir.path(), "slides").args(["--lang", language]));
            let (first_line, _) = message.split_once('\n').unwrap();
            assert!(first_line.contains("0-bad.md:3: ") && first_line.contains(cause), "{message}");
        }
    }
    assert!(!dir.path().join("teacher/en/slides").exists());
}

#[test]
fn a_lesson_that_fails_fails_the_export_and_gets_no_page() {
    let (kit, dir) = (notebook::empty_kit(), TempDir::new().unwrap());
    for (name, code) in [("1-good", r#"println!("<{}>", 6 * 7);"#), ("2-bad", r#"panic!("boom");"#)]
    {
        let path = kit.path().join(format!("notebooks/en/{name}.ipynb"));
        notebook::write(&path, vec![notebook::cell(code, json!({}))]);
    }
    let output =
        export(dir.path(), "lessons").arg("--lessons-from").arg(kit.path()).output().unwrap();
    let message = printed(&output);
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("2-bad.ipynb") && message.contains("boom"), "{message}");
    assert_eq!(files(dir.path().join("students/en/lessons")).len(), 1);
    assert!(read(&dir, "students/en/lessons/1-good.html").contains("&lt;42&gt;"));
}

#[test]
fn the_students_folder_carries_the_teachers_notebooks_ready_to_run() {
    let (kit, dir) = (notebook::empty_kit(), TempDir::new().unwrap());
    let folder = kit.path().join("notebooks/en");
    let prose = "# Doubling\n\nNow run all 120 orders.\n\nMake it double. ![](my%20dot.svg)";
    let in_the_lab = json!({ "tags": ["remove-cell"] });
    let mut checked = notebook::cell("assert_eq!(double(2), 4);", json!({}));
    checked["outputs"] = json!([{ "output_type": "stream", "name": "stdout", "text": "SECRET" }]);
    let cells = vec![
        json!({ "cell_type": "markdown", "source": prose, "metadata": {} }),
        json!({ "cell_type": "markdown", "source": "Press Shift+Enter.", "metadata": in_the_lab }),
        notebook::cell(notebook::FIRST_CELL, json!({})),
        notebook::cell("dbg!(5 + 6);", json!({})),
        notebook::cell(
            "fn double(n: i32) -> i32 { n }\nfn half(_: i32) -> i32 { todo!() }",
            json!({}),
        ),
        checked,
        notebook::cell("assert!(half(2) == 1, \"not yet\");", json!({ "tags": ["check"] })),
        notebook::cell("double(21) + 21", json!({})),
    ];
    notebook::write(&folder.join("8-mine.ipynb"), cells);
    notebook::write(&folder.join("Untitled.ipynb"), vec![notebook::cell("", json!({}))]);
    fs::write(folder.join("Untitled1.ipynb"), "").unwrap();
    fs::write(folder.join("my dot.svg"), "<svg/>").unwrap();
    let said = succeed(export(dir.path(), "lessons").arg("--lessons-from").arg(kit.path()));
    assert!(said.contains("5 + 6 = 11: a cell wrote this to standard error"), "{said}");

    let page = read(&dir, "students/en/lessons/8-mine.html");
    assert!(page.contains("run all 120 orders") && page.contains("5 + 6 = 11"), "{page}");
    assert!(page.contains("Make it double. <img") && page.contains("<pre>42</pre>"), "{page}");
    assert!(!page.contains("Shift+Enter") && !page.contains("panicked"), "{page}");
    assert_eq!(page.matches(r#"class="cell unfinished""#).count(), 2, "{page}");
    let lessons = dir.path().join("students/river-lessons");
    let handed_out = files(lessons.join("notebooks/en")).into_iter().sorted().collect_vec();
    let names = handed_out.iter().filter_map(|path| path.file_name());
    assert!(names.eq(["8-mine.ipynb", "my dot.svg"]));
    assert!(!fs::read_to_string(&handed_out[0]).unwrap().contains("SECRET"));

    // As a student would: the lab, in the folder that was sent, and then the exercise.
    succeed(common::river().args(["lab", "--prepare"]).current_dir(dir.path().join("students")));
    let text = fs::read_to_string(&handed_out[0]).unwrap();
    let text = text.replace("{ n }", "{ 2 * n }").replace("todo!()", "1").replace("dbg!", "");
    fs::write(&handed_out[0], text).unwrap();
    succeed(&mut notebook::runner(&handed_out[0]));
}

#[test]
fn the_decks_and_worksheets_work_in_a_browser() {
    common::browser::run("tests/browser/test_export.py");
}

// Tests start in the order of their names, and this one takes longest.
#[test]
fn a_browser_shows_the_whole_course_and_its_pages_take_answers() {
    common::browser::run("tests/browser/test_course.py");
    common::browser::run_in_both("tests/browser/test_answers.py");
}

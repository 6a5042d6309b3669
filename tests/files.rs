//! Puzzle files and saved traces: as people write them, mangled, too large, and from past releases.

use std::fs;

use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use river_crossing::Error;
use river_crossing::prelude::*;

const COURSE: &str = include_str!("../puzzles/humans-and-ghosts.toml");
const FAMILY: &str = include_str!("../puzzles/family.toml");
/// Never edit these three: they stand for what users have stored.
const PUZZLE_FORMAT_1: &str = include_str!("stored/puzzle-1.toml");
const WEIGHTS_FORMAT_1: &str = include_str!("stored/puzzle-1-weights.toml");
const TRACE_FORMAT_1: &str = include_str!("stored/trace-1.json");

fn load(bytes: impl AsRef<[u8]>) -> Result<Puzzle, Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("我的 puzzle.toml");
    fs::write(&path, bytes).unwrap();
    Puzzle::load(path)
}

fn edited(old: &str, new: &str) -> String {
    assert!(COURSE.contains(old), "{old}");
    COURSE.replacen(old, new, 1)
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, line: Option<usize>, words: &str) {
    let error = result.unwrap_err();
    let [zh, en] = [Language::Zh, Language::En].map(|l| error.clone().in_language(l).to_string());
    assert!(en.contains(words), "{en}");
    assert_eq!(error.line(), line, "{en}");
    assert!(zh.contains('。') && !format!("{zh}{en}").contains(char::is_control), "{zh}");
}

#[test]
fn every_encoding_and_line_end_gives_the_same_puzzle() {
    let windows = COURSE.replace('\n', "\r\n");
    for text in [windows.clone(), format!("\u{FEFF}{windows}"), COURSE.replace('\n', "\r")] {
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect_vec();
        for bytes in [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes), text.clone().into_bytes()] {
            assert_eq!(load(bytes).unwrap(), Puzzle::course());
        }
    }
}

#[test]
fn loose_spelling_gives_the_same_puzzle() {
    for (old, new) in [
        ("boat = 2", "BOAT = \" 2 \""),
        ("boat = 2", "\" Boat \" = 2.0\nRules-In-Boat = \"True\""),
        ("boat = 2", "boat = \"２\"\norder = \"（2，0） 1,0 1,1 0,1 0,2\""),
        ("boat = 2", "boat = 2\norder = [[2, \"0\"], \"1,0\", [1, 1], [0, 1], [0, 2]]"),
        ("boat = 2", "\u{3000}boat\u{A0}= 2"),
        ("[[group]]", "[[Group]]"),
        ("[[rule]]", "[rule]"),
        ("name = \"human\"", "Name = \" human \""),
        ("by = \"ghost\"", "by = \"ghost\"\nWhere = \" Everywhere\"\nunless = []"),
        ("count = 3", "count = 3\nweight = \"1\""),
        ("by = \"ghost\"", "by = [\" GHOST\", \"ghost\"]"),
    ] {
        assert_eq!(load(edited(old, new)).unwrap(), Puzzle::course(), "{new}");
    }
}

#[test]
fn letter_case_counts_only_where_it_tells_two_groups_apart() {
    let file = |rule: &str| {
        load(format!(
            "boat = 2\ngroup = [{{ name = 'Ab' }}, {{ name = 'ab' }}, {{ name = 'c' }}]\n{rule}"
        ))
    };
    let puzzle = file("rule = { attacker = 'C', harms = 'ab' }").unwrap();
    assert!(puzzle.is_safe([1, 0, 1]) && !puzzle.is_safe([0, 1, 1]));
    assert_refused(file("rule = { attacker = 'c', harms = 'AB' }"), Some(3), "any of `Ab`, `ab`");
}

#[test]
fn the_puzzles_that_people_bring_have_their_answers() {
    for (file, crossings) in [
        ("puzzles/adults-and-children.toml", Some(9)),
        ("tests/cases/puzzles/adults-and-children.toml", Some(9)),
        ("tests/cases/puzzles/mothers-and-cubs.toml", Some(13)),
        ("tests/cases/puzzles/merchants.toml", None),
    ] {
        let puzzle = Puzzle::load(file).unwrap();
        assert_eq!(puzzle.shortest().first().map(Trajectory::crossings), crossings, "{file}");
        let graph = puzzle.candidates().unwrap().nodes().join().search();
        assert_eq!(graph.outcome(), puzzle.shortest().outcome(), "{file}");
    }
}

#[test]
fn a_teachers_names_read_as_sentences() {
    let said = |file: &str, language, from: [i32; 2], load: [i32; 2]| {
        let puzzle = Puzzle::load(file).unwrap().in_language(language);
        puzzle.attempt(State::new(from, Bank::West), load).to_string()
    };
    let (merchants, adults) =
        ("tests/cases/puzzles/merchants.toml", "puzzles/adults-and-children.toml");
    for (sentence, words) in [
        (said(merchants, Language::Zh, [3, 3], [2, 0]), "西岸的商人不够，还差 1 个"),
        (said(merchants, Language::Zh, [3, 3], [1, 1]), "1 个商人和 1 个随从渡到东岸"),
        (said(adults, Language::En, [0, 0], [0, 2]), "takes 2 children"),
        (said(adults, Language::En, [0, 0], [1, 1]), "weigh"),
    ] {
        assert!(sentence.contains(words), "{sentence}");
    }
}

#[test]
fn a_file_without_a_name_takes_its_own() {
    assert_eq!(load("boat = 1\ngroup = [{ name = '农夫' }]").unwrap().name(), "我的 puzzle");
}

#[test]
fn a_mistake_gets_its_line_its_cause_and_a_fix() {
    for (old, new, line, words) in [
        ("boat = 2", "baot = 2", 3, "Did you mean `boat`?"),
        ("boat = 2", "", 1, "`boat` is missing"),
        ("boat = 2", "boat = 0", 3, "no seats"),
        ("boat = 2", "boat = 2\nBoat = 3", 4, "given twice"),
        ("boat = 2", "boat ＝ 2", 3, "full-width `＝`"),
        ("boat = 2", "boat = 2\nrules_in_boat = False", 4, "lower case"),
        ("boat = 2", "boat = 2\norder = [[1, 1]]", 4, "missing (2,0)"),
        ("format = 1", "format = 2\nbridge = true", 1, "format 2"),
        ("format = 1", "```toml", 1, "Remove the two lines"),
        ("name = \"human\"", "name = farmer", 6, "quotes around text"),
        ("name = \"human\"", "name = 狼、羊", 6, "quotes around text"),
        ("count = 3", "rows = no", 8, "`true` or `false`"),
        ("count = 3", "count = ３", 8, "full-width `３`"),
        ("count = 3", "count = 3\ncount = 3", 9, "its own [[group]]"),
        ("boat = 2\n\n[[group]]", "\n[[group]]\nboat = 2", 5, "Move it above"),
        ("count = 3", "count = 2.5", 8, "whole number"),
        ("count = 3", "count = \"1.000\"", 8, "whole number"),
        ("count = 3", "count = -3", 8, "0 or more"),
        ("count = 3", "count = 99999999999", 8, "the limit"),
        ("count = 3", "count = 3\nboat = 2", 9, "Move it above"),
        ("name = \"human\"", "name = “human”", 6, "curly quote"),
        ("name = \"human\"", "name = \"human”", 6, "curly quote"),
        ("name = \"human\"", "name = human", 6, "quotes around text"),
        ("name = \"human\"", "name = \"\\u001b[2J\"", 6, "control character"),
        ("name = \"ghost\"", "name = \" human\"", 11, "two groups"),
        ("boat = 2", "boat = 2\nmax_weight = 0", 4, "leave it out"),
        ("count = 3", "count = 3\nmax_weight = 2", 9, "Move it above"),
        ("count = 3", "weight = -1", 8, "0 or more"),
        ("count = 3", "weight = 0.5", 8, "whole number"),
        ("count = 3", "weight = \"80kg\"", 8, "whole number"),
        ("by = \"ghost\"", "by = \"ghost\"\nwhere = \"river\"", 18, "\"banks\""),
        ("by = \"ghost\"", "by = \"ghost\"\nunless = \"priest\"", 18, "`priest`"),
        ("en = \"ghost\"", "fr = \"ghost\"", 12, "`fr` is unknown"),
        ("by = \"ghost\"", "by = \"ghots\"", 17, "Did you mean `ghost`?"),
        ("by = \"ghost\"", "by = []", 15, "empty"),
        ("by = \"ghost\"", "harms = \"ghost\"", 15, "write two rules"),
    ] {
        assert_refused(load(edited(old, new)), Some(line), words);
    }
    assert_refused(load(b"boat = 2\nname = \"\xC8\xCB\xB9\xED\""), Some(2), "GBK");
}

#[test]
fn the_limits_leave_the_promised_room_and_refuse_what_is_past_them() {
    let individuals =
        |n| (0..n).fold(Puzzle::builder(16), |b, i| b.group(Group::new(&format!("p{i}"))));
    assert_eq!(individuals(16).build().unwrap().decisions().len(), 65_535);
    assert_eq!(Puzzle::humans_and_ghosts(5_000, 5_000, 100).unwrap().decisions().len(), 2_700);

    assert_refused(individuals(17).build(), None, "too many groups");
    assert_refused(Puzzle::humans_and_ghosts(10_001, 0, 2), None, "group is too large");
    assert_refused(Puzzle::humans_and_ghosts(6_000, 6_000, 2), None, "too many states");
    assert_refused(Puzzle::humans_and_ghosts(5_000, 5_000, i32::MAX), None, "D is too large");
    assert_refused(individuals(13).build().unwrap().candidates(), None, "too large for the graph");
    assert_refused(load(format!("{COURSE}{}", "#".repeat(1 << 20))), None, "file is too large");
    let rules = (0..65).fold(individuals(2), |b, _| b.rule(Rule::outnumbered(&["p0"], &["p1"])));
    assert_refused(rules.build(), None, "too many rules");
}

#[test]
fn only_save_over_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let (path, puzzle) = (folder.path().join("mine"), Puzzle::family());
    puzzle.save(&path).unwrap();
    puzzle.save(&path).unwrap();
    for other in
        [Puzzle::course().save(&path), puzzle.trace().save(&path), puzzle.plot().save(&path)]
    {
        assert_refused(other, None, "left alone. To replace it, write `save_over`");
    }
    assert_eq!(Puzzle::load(&path).unwrap(), puzzle);
    Puzzle::course().save_over(&path).unwrap();
    assert_eq!(Puzzle::load(&path).unwrap(), Puzzle::course());
    assert!(puzzle.save_over(folder.path()).is_err());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn nothing_is_saved_under_another_formats_name() {
    let folder = tempfile::tempdir().unwrap();
    let (at, puzzle) = (|name: &str| folder.path().join(name), Puzzle::course());
    let (figure, player) = (puzzle.grid(), puzzle.trace().player());
    assert_refused(figure.save(at("a.png")), None, "`.png()`");
    assert_refused(figure.save_over(at("a.JPG")), None, "a.svg");
    assert_refused(puzzle.save(at("a.json")), None, "a.toml");
    assert_refused(puzzle.trace().save_over(at("lesson.ipynb")), None, "lesson.json");
    assert_refused(player.save(at("a.png")), None, "PNG button");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);

    player.save(at("a.html")).unwrap();
    assert_eq!(fs::read_to_string(at("a.html")).unwrap(), player.to_page());
}

#[test]
fn a_path_that_the_rules_do_not_bear_out_is_refused() {
    let json = serde_json::to_string(&Puzzle::course().follow([[1, 1], [1, 0]])).unwrap();
    for (old, new) in [("[2,2]", "[2,1]"), (",[1,0]]}", "]}"), ("\"boat\":2", "\"boat\":1")] {
        assert!(json.contains(old), "{json}");
        assert!(serde_json::from_str::<Trajectory>(&json.replacen(old, new, 1)).is_err(), "{new}");
    }
}

#[test]
fn files_of_format_1_still_open_whole() {
    let expected = Puzzle::builder(2)
        .name("甲", "A")
        .rules_in_boat(false)
        .group(Group::new("keeper").with_label("看守", "keeper"))
        .group(Group::new("cat").with_count(2).cannot_row())
        .group(Group::new("bird").cannot_row())
        .rule(Rule::outnumbered(&["keeper", "bird"], &["cat"]))
        .rule(Rule::attack(&["cat"], &["bird"], &["keeper"]))
        .build();
    let expected = expected.unwrap().with_order([[1, 0, 1], [1, 0, 0], [1, 1, 0]]).unwrap();
    assert_eq!(Puzzle::from_toml(PUZZLE_FORMAT_1).unwrap(), expected);

    let ferry = Puzzle::builder(3)
        .name("渡船", "The ferry")
        .max_weight(150)
        .rules_in_boat(false)
        .group(Group::new("keeper").with_weight(80))
        .group(Group::new("sheep").with_count(2).with_weight(35).cannot_row())
        .group(Group::new("dog").with_count(2).with_weight(20))
        .rule(Rule::outnumbered(&["sheep"], &["dog"]).unless(&["keeper"]).only_on_banks())
        .rule(Rule::attack(&["dog"], &["sheep"], &[]).only_in_boat());
    assert_eq!(Puzzle::from_toml(WEIGHTS_FORMAT_1).unwrap(), ferry.build().unwrap());

    let searched = Puzzle::course().starting_at(State::new([0, 1], Bank::West)).unwrap();
    assert_eq!(Trace::from_json(TRACE_FORMAT_1).unwrap(), searched.with_limit(20).trace_all());
}

#[test]
fn a_damaged_trace_is_refused() {
    let json = Puzzle::course().trace().to_json();
    let damaged = |old: &str, new: &str| Trace::from_json(&json.replacen(old, new, 1));
    assert_refused(damaged("\"format\":1", "\"format\":7"), None, "format 7");
    assert_refused(damaged("\"accept\"", "\"backtrack\""), None, "event 3");
    assert_refused(damaged("\"decision\":[2,0]", "\"decision\":[2]"), None, "event 1");
    assert_refused(damaged("\"solved\"", "\"impossible\""), None, "does not agree");
    assert_refused(Trace::from_json(&json[..500]), Some(1), "not a saved trace");
}

/// `text` with a few stretches replaced by scraps of syntax.
fn mangled(text: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let scraps = [
        "",
        "\"",
        "[",
        "]",
        "{",
        "}",
        "=",
        ",",
        "\n",
        "-",
        "0",
        "7",
        "99999999999",
        "2147483647",
        ".",
        "”",
        "\0",
    ];
    let scrap = prop_oneof![4 => select(scraps.map(Vec::from).to_vec()), 1 => prop::collection::vec(any::<u8>(), 0..3)];
    prop::collection::vec((any::<Index>(), 0..3_usize, scrap), 1..3).prop_map(move |edits| {
        let mut bytes = Vec::from(text);
        for (at, length, scrap) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), scrap);
        }
        bytes
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1_500, rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_file_is_a_puzzle_or_an_error_with_a_line(bytes in prop_oneof![mangled(COURSE), mangled(FAMILY), mangled(WEIGHTS_FORMAT_1)]) {
        match load(&bytes) {
            Ok(puzzle) => prop_assert_eq!(Puzzle::from_toml(&puzzle.to_toml()).unwrap(), puzzle),
            Err(error) => prop_assert!(error.line().is_some() && error.to_string().lines().count() == 2, "{}", error),
        }
    }

    #[test]
    fn a_mangled_trace_is_refused_or_can_be_shown(bytes in mangled(TRACE_FORMAT_1)) {
        if let Ok(trace) = Trace::from_json(&String::from_utf8_lossy(&bytes)) {
            let text = trace.to_string();
            let lines = text.lines().filter(|line| !line.starts_with("Vectors count"));
            prop_assert_eq!(lines.count(), trace.events().len() + 2);
            prop_assert!(trace.plot().to_svg().starts_with("<svg"));
            prop_assert!(trace.player().to_html().contains("river-player"));
        }
    }
}

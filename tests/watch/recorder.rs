//! `watch` and `Steps`.

use itertools::Itertools;
use proptest::{prelude::*, test_runner::RngSeed};
use river_crossing::prelude::*;
use serde_json::{Value, json};

use crate::{common::widget_data as data, piped, queens, watch_queens};

fn counts(run: &Recording) -> (u64, u64, usize) {
    (run.tries(), run.backtracks(), run.solutions().len())
}

#[test]
fn queens_and_permutations_have_their_known_counts() {
    fn arrange(n: usize, path: Vec<usize>, steps: &mut Steps) {
        if path.len() == n {
            return steps.found();
        }
        for number in 1..=n {
            if path.contains(&number) {
                steps.refuse(number, "used");
            } else {
                steps.accept(number);
                arrange(n, [&path[..], &[number]].concat(), steps);
                steps.undo();
            }
        }
    }
    let runs = [4, 6, 8].map(watch_queens);
    assert_eq!(runs.each_ref().map(counts), [(60, 16, 2), (894, 152, 4), (15_720, 2_056, 92)]);
    assert_eq!(runs[0].solutions(), [["1", "3", "0", "2"], ["2", "0", "3", "1"]]);
    let runs = [3, 4].map(|n| counts(&watch(|steps| arrange(n, vec![], steps))));
    assert_eq!(runs, [(30, 15, 6), (164, 64, 24)]);
}

#[test]
fn a_search_may_borrow_and_change_what_is_around_it() {
    let (n, mut placed) = (5, vec![0]);
    let run = watch(|steps| {
        queens(n, &mut placed, steps);
        placed.pop()
    });
    assert_eq!((run.solutions().len(), placed), (2, vec![]));
}

#[test]
fn eight_queens_are_played_whole_and_nine_in_part_with_the_whole_tally() {
    let eight = data(&watch_queens(8).player());
    assert_eq!(
        (eight["events"].as_array().unwrap().len(), &eight["notices"]),
        (17_868, &json!([]))
    );
    let nine = watch_queens(9);
    assert!(nine.is_complete() && nine.solutions().len() == 352);
    let shown = data(&nine.player());
    assert_eq!(shown["events"].as_array().unwrap().len(), 20_000);
    let notices = shown["notices"].to_string();
    assert!(
        notices.contains(&format!("{} tries", nine.tries())) && notices.contains("first 20000")
    );
}

#[test]
fn each_step_lights_its_own_line() {
    let shown = data(&watch_queens(4).player());
    let (code, at) = (&shown["code"], |list: &Value, index: &Value| {
        list[index.as_u64().unwrap() as usize].clone()
    });
    let lit = shown["events"].as_array().unwrap().iter().enumerate().map(|(n, event)| {
        let line = at(&code["lines"], &at(&code["views"], &code["events"][n][1])["lit"][0]);
        let kind = &at(&shown["moves"], &event[1])["kind"];
        format!("{} {}", kind.as_str().unwrap(), line[1].as_str().unwrap().trim())
    });
    assert_eq!(
        lit.unique().sorted().collect_vec(),
        [
            "accept steps.accept(c);",
            "backtrack steps.undo();",
            "refuse steps.refuse(c, Kind::Unsafe);",
            "solution return steps.found();"
        ]
    );
}

#[test]
fn the_player_has_no_word_of_the_river() {
    for language in [Language::Zh, Language::En] {
        let page = watch_queens(4).in_language(language).player().to_page().to_lowercase();
        for word in ["boat", "bank", "crossing", "ghost", "船", "岸", "渡"] {
            assert!(!page.contains(word), "{word}");
        }
    }
}

#[test]
fn whatever_goes_wrong_gets_a_sentence_and_keeps_the_steps_before_it() {
    fn deeper(steps: &mut Steps) {
        steps.show(1, 1, |_, _| "");
        if std::hint::black_box(true) {
            deeper(steps);
        }
    }
    type Slip = fn(&mut Steps);
    let slips: [(Slip, &str); 7] = [
        (|steps| (0..2).for_each(|_| steps.undo()), "nothing to undo"),
        (|steps| steps.show(51, 1, |_, _| 0), "up to 50 rows"),
        (|steps| steps.show(1, usize::MAX, |_, _| 0), "up to 50 rows"),
        (|steps| (0..u64::MAX).for_each(|n| steps.accept(n)), "limit on its length"),
        (
            |steps| (0..u64::MAX).for_each(|_| steps.refuse("x".repeat(999), "")),
            "limit on what is recorded",
        ),
        (|_| panic!("oh"), "error: oh"),
        (deeper, "recursion went too deep"),
    ];
    for (slip, sentence) in slips {
        let run = watch(|steps| {
            steps.accept("first");
            steps.found();
            slip(steps);
        });
        assert!(!run.is_complete() && run.to_string().contains(sentence), "{run}");
        assert_eq!(run.solutions(), [["first"]]);
    }
    let deep = watch(|steps| (0..3).for_each(|n| steps.accept(n)));
    assert!(deep.is_complete() && deep.to_string().contains("3 choices on its path"), "{deep}");
    assert!(watch(|_| ()).to_string().contains("without recording a step"));
}

#[derive(Clone, Debug)]
enum Call {
    Accept(String),
    Refuse(String, String),
    Undo,
    Found,
    Show(u8),
}

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let label = "[a-c0-9(),<&#皇]{1,4}( x)?";
    let call = prop_oneof![
        5 => label.prop_map(Call::Accept),
        2 => (label, "([a-z]{1,5}(: b)?)?").prop_map(|(label, why)| Call::Refuse(label, why)),
        3 => Just(Call::Undo),
        1 => Just(Call::Found),
        3 => (1..9_u8).prop_map(Call::Show),
    ];
    prop::collection::vec(call, 0..40)
        .prop_map(|rest| [vec![Call::Accept("a".into())], rest].concat())
}

fn record(calls: &[Call]) -> Recording {
    watch(|steps| {
        for call in calls {
            match call {
                Call::Accept(label) => steps.accept(label),
                Call::Refuse(label, why) => steps.refuse(label, why),
                Call::Undo => steps.undo(),
                Call::Found => steps.found(),
                Call::Show(n) => steps.show(1, 1, |_, _| n),
            }
        }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_recording_is_what_a_plain_stack_makes_of_the_calls(calls in calls()) {
        let (mut path, mut boards) = (Vec::<(String, Option<u8>)>::new(), vec![None]);
        let (mut tries, mut undos, mut found, mut is_whole) = (0, 0, Vec::new(), true);
        for call in &calls {
            let mut board = *boards.last().unwrap();
            match call {
                Call::Accept(label) => path.push((label.clone(), board)),
                Call::Undo if path.is_empty() => {
                    is_whole = false;
                    break;
                }
                Call::Undo => (board, undos) = (path.pop().unwrap().1, undos + 1),
                Call::Found => found.push(path.iter().map(|it| it.0.clone()).collect_vec()),
                Call::Show(n) => board = boards.pop().map(|_| *n),
                Call::Refuse(..) => {}
            }
            tries += u64::from(matches!(call, Call::Accept(_) | Call::Refuse(..)));
            boards.push(board);
        }
        let run = record(&calls);
        prop_assert_eq!((run.tries(), run.backtracks(), run.solutions(), run.is_complete()), (tries, undos, found, is_whole));

        let (shown, mut standing) = (data(&run.player()), None);
        prop_assert_eq!(shown["events"].as_array().unwrap().len() + 1, boards.len());
        for (position, board) in boards.into_iter().enumerate() {
            standing = shown["shows"].get(position.to_string()).map_or(standing, Value::as_u64);
            let row = standing.map(|n| &shown["rows"][shown["boards"][n as usize][0].as_u64().unwrap() as usize]);
            prop_assert_eq!(row.cloned(), board.map(|n| json!(n.to_string())));
        }
    }

    #[test]
    fn printed_lines_and_saved_json_give_the_same_recording_as_the_calls(calls in calls()) {
        let line = |call: &Call| match call {
            Call::Accept(label) => format!("accept {label}"),
            Call::Refuse(label, why) => format!("refuse {label}: {why}"),
            Call::Undo => "undo".into(),
            Call::Found => "found".into(),
            Call::Show(n) => format!("show {n}"),
        };
        let saved = record(&calls).to_json();
        let (_, reread, _) = piped("watch --format json", &saved, "");
        prop_assert_eq!(reread.trim_end(), &saved);

        let mut expected: Value = serde_json::from_str(&saved).unwrap();
        expected.as_object_mut().unwrap().remove("code");
        expected["events"].as_array_mut().unwrap().iter_mut().for_each(|it| it["line"] = Value::Null);
        let (_, read, _) = piped("watch --format json", calls.iter().map(line).join("\n"), "");
        prop_assert_eq!(serde_json::from_str::<Value>(&read).unwrap(), expected);
    }
}

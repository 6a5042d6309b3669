//! A teacher's own exercises, checked by the builder or by assertions.

use tempfile::TempDir;

use super::*;

const STARTER: &str = "fn trips(people: u32, seats: u32) -> u32 {\n    todo!()\n}";
const BUILDER: &str = r#"check.exercise("trips", trips)
    .right(|people, seats| people.div_ceil(seats))
    .cases([(6, 2), (5, 2)])
    .wrong(|people, seats| people / seats, "Who takes the rest?")
    .report()"#;
const GIVEN: &str = "const MOST: i32 = 3;\nfn due(n: i32) -> i32 { n + n }\nlet small: i32 = 1;";
const DOUBLE: &str = "fn double(n: i32) -> i32 { todo!() }";
const ASSERTIONS: &str = "for n in small..=MOST {\n    assert_eq!(double(n), due(n));\n}";
const LESSON: [&str; 6] = [notebook::FIRST_CELL, STARTER, BUILDER, GIVEN, DOUBLE, ASSERTIONS];

/// The lesson with the two functions' bodies, and one more change.
fn done(trips: &str, double: &str, (from, to): (&str, &str)) -> Vec<String> {
    let mut cells = LESSON.map(|cell| cell.replace(from, to));
    cells[1] = cells[1].replace("todo!()", trips);
    cells[4] = cells[4].replace("todo!()", double);
    cells.into()
}

#[test]
fn the_teachers_copy_of_each_check_gives_the_mark() {
    let (lessons, class) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    hand_in(lessons.path(), "notebooks/en/week-2.ipynb", &LESSON);
    let (right, same) = ("(people + seats - 1) / seats", ("?", "?"));
    for (name, cells) in [
        ("a right", done(right, "2 * n", same)),
        ("b wrong", done("people / seats", "n * n", same)),
        ("c untouched", done("todo!()", "todo!()", same)),
        ("d easier cases", done("people / 2", "2", ("(6, 2), (5, 2)", "(6, 2)"))),
        ("e easier constant", done("people", "2", ("MOST: i32 = 3", "MOST: i32 = 1"))),
        ("f no assertions", done(right, "n", (ASSERTIONS, ""))),
        ("g other types", done(right, "n", ("double(n: i32) -> i32", "double(n: i32) -> bool"))),
        ("h endless", done(right, "double(n) + 1", same)),
    ] {
        hand_in(
            class.path(),
            format!("{name}.ipynb"),
            &cells.iter().map(String::as_str).collect_vec(),
        );
    }
    let options: [&dyn AsRef<OsStr>; 2] = [&"--lessons-from", &lessons.path()];
    assert_eq!(
        lines(class.path(), &options),
        [
            "a right: double=passed trips=passed",
            "b wrong: double=failed trips=failed/Who takes the rest?",
            "c untouched: double=not_started trips=not_started",
            "d easier cases: double=failed trips=failed/Who takes the rest?",
            "e easier constant: double=failed trips=failed",
            "f no assertions: double=failed trips=passed",
            "g other types: double=does_not_compile trips=passed",
            "h endless: double=did_not_finish/endless_recursion trips=passed",
        ]
    );
    let text = mark(class.path(), "text", &options);
    let first =
        "  4  week-2, exercise 2 (double)\n       It stops at `assert_eq!(double(n), due(n));`";
    assert!(text.lines().skip(1).join("\n").trim_start().starts_with(first.trim_start()), "{text}");

    // Without the lessons there is nothing to mark, or a note beside what there is.
    let advice =
        "double was not marked, since it is not a known exercise. Notebooks that check it: 7.";
    assert!(refusal(class.path(), &[]).contains(advice));
    hand_in(class.path(), "i.ipynb", &[EAST_ONLY]);
    assert!(mark(class.path(), "text", &[]).contains(advice));
}

#[test]
fn an_exercise_whose_check_shows_nothing_is_listed_and_two_of_one_name_stay_apart() {
    let (lessons, class) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let [one, two] = ["assert_eq!(double(1), 2);", "assert_eq!(double(1), 11);"];
    hand_in(lessons.path(), "notebooks/en/a.ipynb", &[DOUBLE, one]);
    hand_in(
        lessons.path(),
        "notebooks/zh/a.ipynb",
        &[DOUBLE, "assert_eq!(double(1), 2, \"不对\");"],
    );
    hand_in(lessons.path(), "notebooks/en/b.ipynb", &[DOUBLE, two]);
    hand_in(lessons.path(), "notebooks/en/printed.ipynb", &["fn p() -> i32 { todo!() }", "p()"]);
    hand_in(
        lessons.path(),
        "notebooks/en/idle.ipynb",
        &["fn q() -> i32 { todo!() }", "assert!(true);"],
    );
    hand_in(
        lessons.path(),
        "notebooks/en/typo.ipynb",
        &["fn r() -> i32 { todo!() }", "assert_eq!(r(), \"1\");"],
    );
    hand_in(
        lessons.path(),
        "notebooks/en/c.ipynb",
        &["fn is_safe() -> i32 { todo!() }", "assert_eq!(is_safe(), 1);"],
    );
    hand_in(class.path(), "jia/kit.ipynb", &[EAST_ONLY, "check.is_safe(is_safe)"]);
    let answer = DOUBLE.replace("todo!()", "2 * n");
    hand_in(
        class.path(),
        "jia/a.ipynb",
        &[&answer, one, "fn p() -> i32 { 1 }\nfn q() -> i32 { 1 }"],
    );
    hand_in(class.path(), "jia/b.ipynb", &[&answer, two]);
    assert_eq!(
        lines(class.path(), &[&"--lessons-from", &lessons.path()]),
        [
            "jia: b/double=failed double=passed is_safe=failed/one_bank_only",
            "skipped notebooks/en/printed.ipynb",
            "skipped notebooks/en/idle.ipynb",
            "skipped notebooks/en/typo.ipynb",
        ]
    );
}

#[test]
fn a_search_is_marked_by_its_tree() {
    let (lessons, class) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let starter = "fn pick(n: u32, steps: &mut Steps) { let all: Vec<u32> = todo!(); for i in all { steps.accept(i); steps.undo(); } }";
    let check = r#"check.search("pick", pick)
        .right(|n, steps| for i in 0..n { steps.accept(i); steps.undo(); }).cases([3]).report()"#;
    hand_in(lessons.path(), "notebooks/en/own.ipynb", &[starter, check]);
    let knight = &river_crossing::internal::model_answers(crate::common::root())["knight"];
    for (name, range, edge) in
        [("a", "(0..n).rev().collect()", "ny > 4"), ("b", "(1..n).collect()", "false")]
    {
        let (own, knight) = (starter.replace("todo!()", range), knight.replace("ny > 4", edge));
        hand_in(
            class.path(),
            format!("{name}.ipynb"),
            &[&own, check, &knight, "check.knight(knight)"],
        );
    }
    assert_eq!(
        lines(class.path(), &[&"--lessons-from", &lessons.path()]),
        [
            "a: knight=passed pick=passed",
            "b: knight=failed/edge_missing pick=failed/choice_left_out"
        ]
    );
}

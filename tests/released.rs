//! The lessons of past releases, which students have copies of, run on today's library.

mod common;

use itertools::Itertools;
use serde_json::Value;

use common::notebook::{FIRST_CELL, code_cells, has_tag, lessons, run_cells, text};

/// Never edit these: they are the released code cells, each exercise with its released `answer`.
const RELEASE: &str = "tests/stored/lessons-0.1.0";

/// The values that the lessons show through `Debug`. Every other must go on showing itself.
const PLAIN_VALUES: &str = stringify! {
    trait Plain: std::fmt::Debug {
        fn evcxr_display(&self) {
            println!("{self:?}");
        }
    }
    impl Plain for &bool {}
    impl Plain for &usize {}
    impl Plain for &Vector {}
    impl<T: std::fmt::Debug> Plain for &Vec<T> {}
};

/// A cell as statements. Its value, if it has one, is its last line, and is shown.
fn statements(cell: &Value, answered: bool) -> String {
    let code = text(cell.get("answer").filter(|_| answered).unwrap_or(&cell["source"]));
    if has_tag(cell, "check") {
        let mark = if answered { '✓' } else { '○' };
        return format!(
            r#"let report = {code};
            assert!(report.to_string().starts_with('{mark}'), "{code}: {{report}}");
            report.evcxr_display();"#
        );
    }
    if code.trim_end().ends_with([';', '}']) {
        return code;
    }
    let (before, value) = code.rsplit_once('\n').unwrap_or(("", &code));
    format!("{before}\n(&{value}).evcxr_display();")
}

/// The kernel takes a second or more for a cell, so a lesson's cells are joined into one block,
/// and its blocks for both languages, with starters and with answers, into one cell.
#[test]
fn the_released_lessons_run_with_their_starters_and_with_their_answers() {
    let [zh, en] = ["zh", "en"].map(|language| lessons(&common::root().join(RELEASE), language));
    let joined = zh.iter().zip_eq(&en).map(|(zh, en)| {
        let blocks =
            [zh, en].into_iter().cartesian_product([false, true]).map(|(path, answered)| {
                let cells = code_cells(path);
                assert_eq!(text(&cells[0]["source"]).trim_end(), FIRST_CELL);
                let code = cells[1..].iter().map(|cell| statements(cell, answered)).join("\n");
                format!("{{\n{code}\n}};")
            });
        format!("// {}\n{}", en.file_name().unwrap().display(), blocks.format("\n"))
    });
    run_cells("released", [PLAIN_VALUES.to_owned()].into_iter().chain(joined));
}

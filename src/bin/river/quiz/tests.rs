use std::{fs, iter::zip, process::Command, thread};

use itertools::{Itertools, iproduct};
use river_crossing::{Checker, Kind, Language, Status, internal::NO_HINTS};

use super::{computer, exercise, functions, lines::Function, predictions};
use crate::{ipynb::Notebook, kit, lab::Library};

/// Compiles the text that the page shows for each way of choosing, as a student's own program would
/// be, and gives what the check says of each.
fn reports_on_what_is_shown(language: Language) -> String {
    let (dir, mut main) = (tempfile::tempdir().unwrap(), String::new());
    let right = |name| {
        let function = Function::named(name).unwrap();
        function.code(&function.answers().next().unwrap(), language).unwrap().to_string()
    };
    for (name, _) in functions::ALL {
        let function = Function::named(name).unwrap();
        let helper = match *name {
            "first_solution" | "all_solutions" => right("judge"),
            "is_node" => right("no_harm"),
            _ => String::new(),
        };
        for answer in function.answers() {
            let (module, code) =
                (format!("{name}{answer}"), function.code(&answer, language).unwrap());
            let text = format!(
                "{code}\n{helper}\nuse river_crossing::{{prelude::*, tools::*}};\n\
                 pub fn run() -> String {{ Checker::new(Language::{language:?}).{name}({name}).to_html() }}"
            );
            fs::write(dir.path().join(format!("{module}.rs")), text).unwrap();
            main += &format!(
                r#"#[path = "{module}.rs"] mod {module}; print!("{{}}\0", {module}::run());"#
            );
        }
    }
    fs::write(dir.path().join("main.rs"), format!("fn main() {{ {main} }}")).unwrap();

    let library = Library::build(language).unwrap();
    let mut rustc = Command::new(library.rustc());
    rustc.args(["main.rs", "--edition=2024", "-Awarnings"]).current_dir(&dir);
    library.link(&mut rustc, &["river_crossing".to_owned()]);
    assert!(rustc.status().unwrap().success());
    let mut program = Command::new(dir.path().join("main"));
    library.prepare(&mut program);
    String::from_utf8(program.env(NO_HINTS, "1").current_dir(&dir).output().unwrap().stdout)
        .unwrap()
}

#[test]
fn every_reply_is_what_the_check_says_of_the_very_code_that_is_shown() {
    let reports = thread::spawn(|| reports_on_what_is_shown(Language::En));
    let mut replies = Vec::new();
    for (name, _) in functions::ALL {
        let all = exercise(name, Language::En).unwrap().replies;
        let (right, praise) = all[0].clone();
        assert_eq!(praise.status, Status::Passed, "{name}");
        // These two have many right answers, and no model answer with slips.
        let has_slips = !["lucky_order", "shortcut_fails"].contains(name);
        for (answer, reply) in all {
            let is_one_slip =
                zip(answer.chars(), right.chars()).filter(|(a, b)| a != b).count() == 1;
            assert!(!(is_one_slip && has_slips) || reply.mistake.is_some(), "{name} {answer}");
            replies.push((format!("{name} {answer}"), reply.html.unwrap()));
        }
    }
    let reports = reports.join().unwrap();
    for ((name, reply), report) in replies.iter().zip_eq(reports.split_terminator('\0')) {
        // A page leaves out a player's still picture, which may say how deep the stack went.
        let [reply, report] = [&**reply, report].map(|html| {
            let pieces = html.split('<').collect_vec();
            let still = pieces.iter().position(|it| it.starts_with("div class=\"river-player"));
            (0..pieces.len())
                .filter(|&n| still.is_none_or(|it| n != it + 1))
                .map(|n| pieces[n])
                .collect_vec()
        });
        assert!(reply == report, "{name}: {:.500?}", zip(&reply, &report).find(|(a, b)| a != b));
    }
}

#[test]
fn every_prediction_gets_the_reply_of_its_check() {
    let vectors = iproduct!(-1..=4, -1..=4).map(|(r, g)| vec![r, g]).collect_vec();
    let powers = iproduct!([2, 3, 8, 9], [2, 3, 8, 9]).map(|(a, b)| i32::pow(a, b));
    let numbers = (0..=140).chain(powers).map(|n| vec![n]).collect_vec();
    for ((name, check, known), language) in
        iproduct!(predictions::ALL, [Language::Zh, Language::En])
    {
        let question = exercise(name, language).unwrap();
        for answer in if known[0].len() == 2 { &vectors } else { &numbers } {
            let report = predictions::report(check, answer, language);
            assert_eq!(question.reply(&answer.iter().join(",")).unwrap().text, report.to_string());
        }
    }
    let reply = exercise("state_vector", Language::En).unwrap().reply("0,2").unwrap();
    assert_eq!(reply.text, Checker::new(Language::En).state_vector(|| [0, 2]).to_string());
}

#[test]
fn every_exercise_of_the_lessons_can_be_done_on_a_page() {
    for (path, content) in kit::files().iter().filter(|(path, _)| path.ends_with(".ipynb")) {
        let notebook = Notebook::parse(content, Language::En).unwrap();
        for name in notebook.cells().filter_map(|cell| cell.0["metadata"]["exercise"].as_str()) {
            let is_prediction = predictions::ALL.iter().any(|it| it.0 == name);
            assert!(is_prediction || Function::named(name).is_some(), "{path}: {name}");
        }
    }
}

#[test]
fn every_student_meets_a_dead_end_and_begins_otherwise_than_the_next_on_the_list() {
    let orders = computer::orders(Language::En);
    assert!(orders.len() > 60 && orders.iter().map(|it| it.decisions().to_vec()).all_unique());
    let own = |number: u32| &orders[computer::place_for(&number.to_string(), orders.len())];
    for number in 2_026_001..2_026_001 + orders.len() as u32 {
        let rows = computer::rows(own(number));
        let kinds = rows.iter().map(|row| row.after.event().unwrap().kind);
        assert!(kinds.tuple_windows().any(|(a, b)| a == Kind::Backtrack && b.is_try()), "{number}");
        assert_ne!(own(number).decisions()[0], own(number + 1).decisions()[0], "{number}");
    }
}

#[test]
fn the_manual_lists_every_misconception_and_no_other() {
    let manual = include_str!("../../../../docs/exercises.md");
    let rows = manual.split("\n## ").find(|it| it.starts_with("On a web page")).unwrap().lines();
    let listed =
        rows.filter(|it| it.starts_with('|')).flat_map(|it| it.split('`').skip(1).step_by(2));
    let declared =
        pattern!(r#"(?m)^    [A-Z_]+ "(\w+)""#).captures_iter(include_str!("misconceptions.rs"));
    assert_eq!(listed.collect_vec(), declared.map(|it| it[1].to_owned()).collect_vec());
}

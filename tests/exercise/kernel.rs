//! Whatever a student types, in a plain kernel: runaways, prints, and cells that go wrong.
//! `tests/relay/` has the same for the lab's kernel.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::common::class::answer;
use crate::common::notebook::{cell, code_cells, has_tag, lessons, read, runner, text, write};
use crate::common::{prepared_kit, root};

/// What one cell gave.
struct Output {
    /// Its prints, errors and plain value, without colours.
    text: String,
    html: String,
    bytes: usize,
}

/// Runs `cells` after the first two of lesson 4, whatever errors they give.
fn outputs<const N: usize>(name: &str, language: &str, cells: [&str; N]) -> [Output; N] {
    let path = prepared_kit().join(format!("notebooks/tests/{name}.ipynb"));
    let set_up = code_cells(&lessons(root(), language)[3]).into_iter().take(2);
    write(&path, set_up.chain(cells.map(|source| cell(source, json!({})))).collect());
    runner(&path).env("RIVER_PLAIN_KERNEL", "1").arg("--output").arg(&path).output().unwrap();

    let colour = regex_lite::Regex::new(r"\x1b\[[0-9;]*m").unwrap();
    let output = |cell: Value| {
        let gather = |pointers: &[&str]| {
            let all = cell["outputs"].as_array().unwrap().iter().cartesian_product(pointers);
            all.filter_map(|(output, pointer)| output.pointer(pointer)).map(text).join("\n")
        };
        assert!(cell["execution_count"].is_number(), "{cell} did not end");
        Output {
            text: colour
                .replace_all(&gather(&["/text", "/traceback", "/data/text~1plain"]), "")
                .into(),
            html: gather(&["/data/text~1html"]),
            bytes: cell["outputs"].to_string().len(),
        }
    };
    code_cells(&path).into_iter().skip(2).map(output).collect_array().unwrap()
}

impl Output {
    #[track_caller]
    fn says(&self, facts: &[&str]) {
        assert!(facts.iter().all(|fact| self.text.contains(fact)), "{facts:?}: {}", self.text);
    }

    /// A short report, and then the end of the process in which the runaway ran.
    #[track_caller]
    fn gives_up(&self, facts: &[&str]) {
        self.says(facts);
        self.says(&["✗", "no need to restart", "Subprocess terminated"]);
        assert!(self.text.lines().count() < 15, "{}", self.text);
    }

    /// A tick, with nothing left over from the cells before.
    #[track_caller]
    fn passes(&self) {
        assert!(self.text.starts_with('✓'), "{}", self.text);
    }
}

/// The answer to an exercise with `line` as its second, and its check.
fn checked(name: &str, line: &str) -> String {
    answer(name).replacen('\n', &format!("\n{line}\n"), 1) + &format!("check.{name}({name})")
}

#[test]
fn every_runaway_ends_in_a_report_and_the_mended_function_passes_at_once() {
    let helpers = answer("judge") + &answer("next_state");
    let circling = answer("first_solution").replace("choice.pop();", r#"println!("{choice:?}");"#);
    let [
        _,
        silent,
        a,
        printing,
        b,
        unended,
        c,
        waiting,
        d,
        hoarding,
        e,
        spin,
        f,
        circle,
        watched,
        deep,
        g,
        alarming,
    ] = outputs(
        "runaways",
        "en",
        [
            &helpers,
            &checked("total_backtracks", "loop {}"),
            &checked("total_backtracks", ""),
            &checked("transfer", r#"while k > 1 { println!("{k}"); }"#),
            &checked("transfer", ""),
            &checked("is_safe", r#"loop { print!("r={r} "); }"#),
            &checked("is_safe", ""),
            &checked("smallest_boat", "std::io::stdin().read_line(&mut String::new()).unwrap();"),
            &checked("smallest_boat", ""),
            &checked("decisions", "let _kept = std::io::stdout().lock(); loop {}"),
            &checked("decisions", ""),
            &(include_str!("runaways/first_cpp_continue_spin.rs").to_owned()
                + "check.first_solution(first_solution)"),
            &checked("first_solution", ""),
            &(circling + "check.first_solution(first_solution)"),
            "Puzzle::course().watch(first_solution)",
            &(include_str!("runaways/queens_no_push.rs").to_owned() + "check.queens(queens)"),
            &checked("queens", ""),
            &checked("is_repeat", "loop { dbg!(next); }"),
        ],
    );
    alarming.says(&["endless loop", "Use println! instead", "Subprocess terminated"]);
    silent.gives_up(&["endless loop"]);
    printing.gives_up(&["endless loop", "The input was: transfer((2,2), (1,0), 2)"]);
    unended.gives_up(&["endless loop"]);
    waiting.gives_up(&["waiting for input"]);
    hoarding.gives_up(&["endless loop"]);
    spin.gives_up(&["line 5 of `first_solution`", "can a `continue` skip it"]);
    circle.says(&["[0, 0, 3, 2, 4, 0]\n"]);
    for output in [&circle, &watched] {
        output.says(&["round in a circle"]);
        assert!(output.text.lines().count() < 40 && output.bytes < 300_000, "{}", output.bytes);
    }
    // Only Linux lets the check see an overflow coming, and on a busy machine it may look too late.
    deep.says(&["Subprocess terminated"]);
    let manual = include_str!("../../docs/troubleshooting.md");
    let is_named = |sign: &&str| deep.text.contains(sign) && manual.contains(sign);
    let signs = ["SIGSEGV", "SIGBUS", "SIGABRT", "0xc00000fd"];
    assert!(deep.text.contains("endless recursion") || signs.iter().any(is_named), "{}", deep.text);
    [a, b, c, d, e, f, g].iter().for_each(Output::passes);
}

#[test]
fn a_cell_that_goes_wrong_says_why_in_the_lessons_language() {
    let no_pop = answer("first_solution").replace("choice.pop();", "// } \"{ 回退");
    let [drawn, refused, none, vast, printed, _, panicked, _, wrong, _, _, kept, errors @ ..] =
        outputs(
            "cells",
            "zh",
            [
                "puzzle.with_boat(3)?.solve()",
                "Puzzle::humans_and_ghosts(3, 3, 0)?.solve()",
                "puzzle.with_boat(1)?.solve()[0].clone()",
                "Puzzle::humans_and_ghosts(100, 60, 2)?.solve_all()",
                &checked("is_safe", r#"print!("r={r} g={g}; ");"#),
                // From here on the source must be found as under a Jupyter that is not the lab's.
                r#"if !cfg!(target_os = "macos") { unsafe { std::env::remove_var("EVCXR_TMPDIR") } };"#,
                &checked("is_repeat", "    path[1];"),
                &(answer("judge") + &no_pop),
                "check.first_solution(first_solution)",
                "let run = puzzle.watch(first_solution);",
                &answer("first_solution").replace('\n', "\n\n"),
                "run",
                "fn f(k: u32) -> i32 { (-1).pow(k) }",
                "fn f(a: usize, b: usize) -> usize { (a - b).abs() }",
                "fn f(here: State, d: Vector) -> State { here + here.boat.sign() * d }",
                "puzzle.outcome()",
            ],
        );
    assert!(drawn.html.contains("<img"), "{}", drawn.text);
    assert!(refused.text.contains("座位") && !refused.text.contains("seat"), "{}", refused.text);
    none.says(&["这道题无解"]);
    vast.says(&["[… +"]);
    assert!(vast.bytes < 300_000, "{}", vast.bytes);
    printed.says(&["r=0 g=0; \n", "✓"]);
    panicked.says(&["`is_repeat` 的第 2 行：`path[1];`"]);
    wrong.says(&["`first_solution` 的第 12 行：`log.accept(d, next);`", "也要去掉最后一个书签"]);
    assert!(wrong.html.contains("let k = choice.len() - 2;"));
    kept.says(&["`first_solution` 的第 25 行：`log.undo();`"]);

    // Each is quoted, with its way out, in the lesson where a student meets it.
    let messages = [
        (0, "can't call method `pow` on ambiguous numeric type"),
        (3, "no method named `abs` found for type `usize`"),
        (3, "cannot add"),
        (4, "no method named `outcome`"),
    ];
    for (error, (lesson, message)) in errors.iter().zip_eq(messages) {
        error.says(&[message]);
        assert!(
            !error.text.contains("unused") && !error.text.contains("upper case"),
            "{}",
            error.text
        );
        for language in ["zh", "en"] {
            assert!(
                read(&lessons(root(), language)[lesson]).to_string().contains(message),
                "{message}"
            );
        }
    }
}

#[test]
fn the_example_in_the_teachers_guide_works_as_it_says() {
    let guides = [
        ("en", include_str!("../../docs/teaching.md"), "Who brings the boat back?"),
        ("zh", include_str!("../../docs/teaching.zh.md"), "船由谁划回来？"),
    ];
    for (language, guide, question) in guides {
        let blocks = guide.split("```rust\n").skip(1).map(|it| it.split("```").next().unwrap());
        let [starter, full, bare] = blocks.collect_array().unwrap();
        let tried = |body: &str, check: &str| starter.replace("todo!()", body) + check;
        let right = "if people <= seats { 1 } else { 2 + crossings(people - seats + 1, seats) }";
        let [blank, wrong, endless, passed, bare_wrong, bare_passed, unended] = outputs(
            &format!("guide-{language}"),
            language,
            [
                &tried("todo!()", full),
                &tried("(people + seats - 1) / seats", full),
                &tried("loop {}", full),
                &tried(right, full),
                &tried("1", bare),
                &tried(right, bare),
                &full.replace(".report()", ""),
            ],
        );
        blank.says(&["○"]);
        wrong.says(&["✗ crossings(3, 2)", question]);
        assert_eq!(wrong.html.matches("<details").count(), 2, "{}", wrong.html);
        endless.says(&["✗", "crossings(2, 2)", "Subprocess terminated"]);
        bare_wrong.says(&["✗ crossings(3, 2)"]);
        [passed, bare_passed].iter().for_each(Output::passes);
        unended.says(&[".report()"]);
    }
}

/// Constants and functions outlive the process that a runaway takes with it. Variables do not.
#[test]
fn no_check_in_a_lesson_needs_a_variable_and_none_teaches_print() {
    for path in [lessons(root(), "zh"), lessons(root(), "en")].concat() {
        let cells = code_cells(&path);
        let code = cells.iter().map(|cell| text(&cell["source"])).join("\n");
        assert!(code.contains("const check: Checker") && !code.contains("print!"), "{path:?}");
        for (exercise, check) in
            cells.iter().tuple_windows().filter(|(cell, _)| has_tag(cell, "exercise"))
        {
            let name = text(&exercise["metadata"]["exercise"]);
            assert_eq!(text(&check["source"]), format!("check.{name}({name})"));
        }
    }
}

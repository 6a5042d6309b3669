//! `river check` on a program's steps.

use itertools::Itertools;
use river_crossing::prelude::*;
use serde_json::Value;

use crate::piped;

/// The library's own search, as a program would print it.
fn printed(trace: &Trace) -> String {
    let line = |event: &river_crossing::Event| match event.kind {
        Kind::Accept => format!("accept {}\n", event.to.east),
        Kind::Backtrack => "undo\n".into(),
        Kind::Solution => "found\n".into(),
        _ => format!("refuse {}: no good\n", event.to.east),
    };
    trace.events().iter().map(line).collect()
}

/// "right", or the fault's kind and its sentence.
#[track_caller]
fn ruling(options: &str, steps: &str, endless: &str) -> String {
    let (status, out, errors) = piped(&format!("check --format json {options}"), steps, endless);
    let ruling: Value = serde_json::from_str(&out).unwrap_or_else(|_| panic!("{errors}"));
    assert_eq!(status, if ruling["fault"].is_null() { 0 } else { 4 });
    let fault =
        ["kind", "sentence"].iter().filter_map(|key| ruling["fault"][key].as_str()).join(": ");
    if status == 0 { "right".into() } else { fault }
}

#[test]
fn a_right_search_passes_however_it_is_printed() {
    let (first, all) = (printed(&Puzzle::course().trace()), printed(&Puzzle::course().trace_all()));
    let accepts_only = all.lines().filter(|line| !line.starts_with("refuse")).join("\n");
    let hopeless = printed(&Puzzle::humans_and_ghosts(4, 4, 2).unwrap().trace());
    for (options, steps) in [
        ("", first.clone()),
        ("", format!("accept 3 3\n{first}The path: (3,3) (2,2)")),
        ("--all", format!("accept (3,3)\n{all}undo\n")),
        ("--all", accepts_only.replace(['(', ')'], "")),
        ("--humans 4 --ghosts 4", hopeless + "No solution"),
        ("--puzzle family", printed(&Puzzle::family().trace())),
    ] {
        assert_eq!(ruling(options, &steps, ""), "right", "{steps}");
    }
    assert!(ruling("--all", &first, "").starts_with("missing"));
}

#[test]
fn a_program_that_circles_or_finds_nothing_is_shown_its_first_wrong_step() {
    for (steps, endless, kind, fact) in [
        ("", "accept (2,2)\naccept (3,2)\naccept (2,2)\n", "repeat", "line 3 of the output"),
        ("", "accept (2,2)\nundo\n", "missing", "line 2 of the output"),
        ("hello\nrefuse (1,3)\nrefuse (2,2): eaten\n", "", "refused_legal", "decision (1,1) (it"),
        ("accept (2,2)\naccept (3,2)\naccept (2,1)\n", "", "unsafe", "At try 3"),
        ("accept (2,2)\naccept (1,1)\n", "", "not_a_decision", "line 2"),
        ("accept (2,2)\nfound\n", "", "not_the_goal", "reported a solution at (2,2)"),
        ("refuse (1,3)\nfound\n", "", "not_the_goal", "Line 2"),
        ("refuse (1,3)\nundo\n", "", "extra_undo", "nothing to undo"),
        ("From (3,3) to (0,0)\naccept (2,2)\naccept (3,3)\n", "", "repeat", "line 3"),
        ("accept (3,2)\naccept (2,2)\n", "", "not_a_decision", "must print undo"),
        ("accept 2,2,east\n", "", "miscalculated", "boat should be at the west"),
    ] {
        let ruling = ruling("", steps, endless);
        assert!(
            ruling.starts_with(kind) && ruling.contains(fact) && !ruling.contains("log."),
            "{ruling}"
        );
    }
}

#[test]
fn finding_nothing_is_right_only_after_a_whole_search() {
    for steps in ["accept (3,3)\n", "accept (3,3)\nundo\nNo solution\n"] {
        assert!(ruling("--humans 4 --ghosts 4", steps, "").starts_with("missing"), "{steps}");
    }
    let quiet = printed(&Puzzle::course().trace());
    let quiet = quiet.lines().filter(|it| !it.starts_with("refuse") && *it != "found").join("\n");
    assert!(ruling("", &quiet, "").contains("did not print found"));
}

#[test]
fn steps_that_cannot_be_judged_say_why() {
    let (status, _, errors) = piped("check", "accept (2,2)\naccept 3\nfound\n", "");
    assert!(status == 2 && errors.contains("`3`, on line 2"), "{errors}");
    let (status, _, errors) = piped("check", "Enter n: accept (2,2)\naccept (3,2)\n", "");
    assert!(status == 2 && errors.contains("no verdict"), "{errors}");
    let (status, _, errors) = piped("check", "accept (2,2)\n", &"thinking ".repeat(50));
    assert!(status == 3 && errors.contains("no wrong step"), "{errors}");
}

#[test]
fn a_program_that_only_mentions_its_tries_is_still_judged_by_its_path() {
    let path =
        Puzzle::course().solve().first().unwrap().states().iter().map(|it| it.east).join(" -> ");
    assert_eq!(ruling("", &format!("accept (3,1)\nback\naccept (2,2)\n{path}\n"), ""), "right");
    assert_eq!(ruling("", &format!("accept {}", path.replace(" -> ", "\naccept ")), ""), "right");
}

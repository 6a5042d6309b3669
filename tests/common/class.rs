//! A made-up class, each of whom hands in lesson 4 with other code.

use std::path::Path;

use serde_json::json;

use super::{notebook, root};

/// An exercise, the words of its answer, and what a student writes in their place.
const SLIPS: [(&str, &str, &str); 14] = [
    ("judge", " || (humans - r > 0 && humans - r < ghosts - g)", ""),
    ("judge", "r > humans", "r >= humans"),
    ("judge", "path.contains(&next)", "path.iter().any(|s| s.east == next.east)"),
    ("judge", "Kind::Accept\n", "Kind::Accept;\n"),
    ("first_solution", "choice.pop();", ""),
    ("first_solution", "choice.push(0);", "choice.push(1);"),
    ("first_solution", "here.boat.sign() * d", "d"),
    ("all_solutions", "log.undo();", ""),
    ("all_solutions", "log.refuse(d, next, verdict);", "return;"),
    ("all_solutions", "all_solutions(puzzle, log);", ""),
    ("queens", "placed.pop();", ""),
    ("queens", " || c.abs_diff(column) == row - r", ""),
    ("queens", "c.abs_diff(column)", "(c - column).abs()"),
    ("queens", "placed.push(column);", ""),
];

/// The answer to an exercise, as it was released.
pub fn answer(exercise: &str) -> String {
    let lessons = notebook::lessons(&root().join("tests/stored/lessons-2a0cf1a"), "en");
    let mut cells = lessons.iter().flat_map(|lesson| notebook::code_cells(lesson));
    let cell = cells.find(|cell| cell["metadata"]["exercise"] == exercise).expect(exercise);
    notebook::text(&cell["answer"])
}

/// Writes so many students' notebooks into `folder`. About one exercise in three has a slip, and
/// one in ten is left as its starter.
pub fn hand_in(folder: &Path, students: usize) {
    let mut seed = 7_usize;
    let mut dice = |sides: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005_u64 as usize).wrapping_add(1);
        (seed >> 20) % sides
    };
    for student in 0..students {
        let language = ["zh", "en"][student % 2];
        let lesson = root().join(format!("notebooks/{language}/04-write-it.ipynb"));
        let mut cells = notebook::read(&lesson)["cells"].as_array().unwrap().clone();
        for cell in &mut cells {
            let Some(exercise) = cell["metadata"]["exercise"].as_str() else { continue };
            let slips: Vec<_> = SLIPS.iter().filter(|slip| slip.0 == exercise).collect();
            let code = match dice(10) {
                0 => notebook::text(&cell["source"]),
                1..=3 => {
                    let (_, right, wrong) = slips[dice(slips.len())];
                    assert!(answer(exercise).contains(right), "{right}");
                    answer(exercise).replace(right, wrong)
                }
                _ => answer(exercise),
            };
            // No two students' functions are the same.
            cell["source"] =
                json!(code.replacen("{\n", &format!("{{\n    let _mine = {student};\n"), 1));
        }
        let name = format!("{}_{}", 2_026_001 + student, ["甲", "乙", "丙"][student % 3]);
        notebook::write(&folder.join(format!("{name}.ipynb")), cells);
    }
}

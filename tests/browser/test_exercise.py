import json
import re
from pathlib import Path

from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
EAST_ONLY = (ROOT / "tests/exercise/gallery/broken_b.rs").read_text()
CELLS = json.loads((ROOT / "notebooks/en/04-write-it.ipynb").read_text("utf-8"))["cells"]
[QUEENS] = ["".join(c["source"]) + "\n" for c in CELLS if c["metadata"].get("exercise") == "queens"]
NO_UNDO = QUEENS.replace(
    "todo!()",
    """if (0..row).all(|r| placed[r] != column && placed[r].abs_diff(column) != row - r) {
        placed.push(column);
        count += queens(n, placed);
    }""",
)
RUNAWAY = """\
fn jump(puzzle: &Puzzle, log: &mut Log) {
    if log.here() != puzzle.goal() {
        jump(puzzle, log);
    }
}
check.jump(jump)"""
SET_UP = "".join(CELLS[2]["source"])
COUNT = "fn total_backtracks() -> u64 {{\n    {}\n}}"
CHECK = "check.total_backtracks(total_backtracks)"


def test_wrong_answers_are_explained_and_the_kernel_survives_them(start_lab, page):
    lab = start_lab("en")
    lab.write(
        "scratch",
        SET_UP + "\nlet kept: i32 = 42;",
        RUNAWAY,
        "check.is_repeat(|path, next| path[path.len()] == next)",
        EAST_ONLY + "check.all_solutions(broken_b)",
        NO_UNDO + "check.queens(queens)",
        "kept",
        COUNT.format('loop { println!("{}", 1); }'),
        CHECK,
        COUNT.format("29"),
        CHECK,
        COUNT.format('std::fs::write("running", "").unwrap();\nloop { println!("{}", 1); }'),
    )
    notebook = lab.open(page, "scratch")
    notebook.run(0)
    notebook.run(1)
    expect(notebook.run(2)).to_contain_text("was stopped")

    panicked = notebook.run(3)
    expect(panicked).to_contain_text("Your code panicked")
    expect(panicked.locator("[data-mime-type$=stderr]")).to_have_count(0)
    for summary, hidden in [("Hint 1", "Hint 2"), ("Hint 2", "An answer"), ("An answer", "fn is_")]:
        expect(panicked.get_by_text(hidden)).to_be_hidden()
        panicked.get_by_text(summary).click()
        expect(panicked.get_by_text(hidden)).to_be_visible()

    player = notebook.run(4).locator(".river-player .widget")
    expect(player.locator(".verdict")).to_have_text(re.compile("^✗ .* on the west bank"))
    expect(player.locator(".deed")).to_contain_text("Your program: Try 3,")
    expect(player.locator(".code .lit")).to_contain_text("log.accept(d, next);")
    expect(notebook.run(5)).to_contain_text("taken off")
    expect(notebook.run(6)).to_contain_text("42")

    def mend():
        expect(notebook.run(9)).to_be_empty()
        expect(notebook.run(10)).to_have_text(re.compile(r"^\s*(\[\d+\]:)?\s*✓ Right: 29"))

    notebook.run(7)
    expect(notebook.run(8)).to_contain_text("seems to be in an endless loop")
    mend()

    notebook.run(11)
    notebook.cells.nth(8).locator(".cm-content").press("Control+Enter")
    for _ in range(1200):
        if (lab.kit / "notebooks/en/running").exists():
            break
        page.wait_for_timeout(50)
    page.locator("[data-command='notebook:interrupt-kernel']:visible").click()
    expect(notebook.output(8)).to_contain_text("This cell was stopped", timeout=20_000)
    mend()
    expect(notebook.run(6)).to_contain_text("42")

    notebook.cells.nth(9).locator(".cm-content").fill(COUNT.format("29；"))
    expect(notebook.run(9).locator(".river-note")).to_contain_text("Line 2: ； is full-width")
    expect(notebook.run(10)).to_contain_text("○ Not checked")
    # Only JupyterLab's name for the cell tells that this was the function's.
    notebook.cells.nth(9).locator(".cm-content").fill("fn other() {}")
    notebook.run(9)
    expect(notebook.run(10)).to_contain_text("no longer in the cell")

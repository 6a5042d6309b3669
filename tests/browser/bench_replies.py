"""The browser's half of `benches/replies.rs`, which writes the pages."""

import gzip
import os
from pathlib import Path
from statistics import median

from student import PHONE, Student

PAGES = Path(os.environ["RIVER_SCRATCH"]) / "replies-bench/students/en"
FRAME_MS = 1000 / 60
# Chooses each function's lines in every way, and times each from the press of Run until the reply
# has been painted. A task that is posted in an animation frame runs after that frame's paint.
EVERY_REPLY = """async () => {
    const times = [];
    for (const section of document.querySelectorAll("[data-question]:has(.lines)")) {
        const {input, replies} = ANSWERS.questions[section.dataset.question];
        const gaps = input.lines.filter(line => line.options.length);
        for (const [answer] of replies) {
            section.querySelectorAll(".menu").forEach((menu, n) =>
                menu.children[gaps[n].options.findIndex(([key]) => key === answer[n])].click());
            for (const _ of "12") await new Promise(requestAnimationFrame);
            const begin = performance.now();
            section.querySelector(".main").click();
            await new Promise(done => scheduler.postTask(done, {priority: "user-blocking"}));
            times.push(performance.now() - begin);
            if (!/^[✓✗]/.test(section.querySelector(".reply").innerText)) throw answer;
        }
    }
    return times;
}"""


def test_time_per_reply(page, capsys):
    lines = ["| Page | Size | With gzip | Replies timed | Median | Slowest |", "| --- " * 6 + "|"]
    page.set_viewport_size(PHONE)
    for path in [PAGES / "homework.html", *sorted(PAGES.glob("lessons/*.html"))]:
        page.goto(path.as_uri())
        if path.stem == "homework":
            Student(page, "quick").begin("2026001", "Jia")
        times, content = page.evaluate(EVERY_REPLY), path.read_bytes()
        sizes = [f"{len(it) // 1000} KB" for it in (content, gzip.compress(content, 6))]
        spans = [f"{it:.0f} ms, {it / FRAME_MS:.1f} frames" for it in (median(times), max(times))]
        lines.append(f"| {' | '.join([path.stem, *sizes, str(len(times)), *spans])} |")
    with capsys.disabled():
        print("", *lines, sep="\n")

"""The browser's half of `benches/player.rs`, which writes the pages."""

import os
from pathlib import Path
from statistics import median, quantiles

PAGES = Path(os.environ["RIVER_SCRATCH"]) / "player-bench"
FRAME_MS = 1000 / 60
SEEK = """async position => {
    const slider = widget.querySelector("input");
    slider.value = position;
    slider.dispatchEvent(new Event("input"));
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
}"""
# A task that is posted in an animation frame runs after that frame's style, layout and paint.
STEP = """async () => {
    await new Promise(requestAnimationFrame);
    const begin = performance.now();
    widget.querySelector("[data-do=forward]").click();
    await new Promise(resolve => scheduler.postTask(resolve, {priority: "user-blocking"}));
    const elapsed = performance.now() - begin;
    for (const animation of widget.getAnimations({subtree: true})) animation.cancel();
    return elapsed;
}"""


def time_steps(page):
    """The milliseconds of 100 steps: on the main thread's processor clock, and on the wall's."""
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(each["value"] for each in metrics if each["name"] == "TaskDuration") * 1000

    page.locator(".widget").evaluate("element => { widget = element }")
    processor, wall = [], []
    events = int(page.get_by_role("slider").get_attribute("max"))
    for hundredth in range(1, 101):
        page.evaluate(SEEK, events * hundredth // 100 - 1)
        before = busy()
        wall.append(page.evaluate(STEP))
        processor.append(busy() - before)
    return processor, wall


def test_time_per_step(page, capsys):
    times = "Median | 95th percentile"
    lines = [f"| Humans, ghosts, boat | Page | {times} | With every panel: {times.lower()} |"]
    lines.append("| --- " * 6 + "|")
    walls = []
    for file in sorted(PAGES.glob("*.html"), key=lambda file: int(file.stem.split(",")[0])):
        figures = []
        for keys in ["", "tkl"]:
            page.goto(file.as_uri())
            for key in keys:
                page.keyboard.press(key)
            processor, wall = time_steps(page)
            figures += [median(processor), quantiles(processor, n=20)[-1]]
            walls.append(median(wall) / FRAME_MS)
        frames = " | ".join(f"{figure / FRAME_MS:.2f}" for figure in figures)
        lines.append(f"| {file.stem} | {file.stat().st_size // 1000} KB | {frames} |")
    lines.append(f"The wall clock's median: {min(walls):.1f} to {max(walls):.1f} frames.")
    with capsys.disabled():
        print("", "One step, in frames of 16.7 ms:", *lines, sep="\n")

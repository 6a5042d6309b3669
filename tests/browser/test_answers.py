"""The pages that take answers, in the folder that `test_course.py` has made. The network is off."""

import gzip
import json
import os
from pathlib import Path

import pytest
import widgets
from playwright.sync_api import expect
from student import (
    ACCEPT,
    BACKTRACK,
    HOMEWORK,
    LESSONS,
    PHONE,
    REPEAT,
    Student,
    search,
)

STUDENTS = Path(os.environ["RIVER_SCRATCH"]) / "课堂 class/students"
# Between them, the two browsers do each language in each way.
WAYS = {
    "Chromium": [("zh", "touch"), ("en", "keyboard")],
    "Firefox": [("en", "touch"), ("zh", "keyboard")],
}[os.environ["RIVER_ENGINE"]]
# Playwright is not told of Firefox's downloads.
CATCH_DOWNLOAD = """() => { HTMLAnchorElement.prototype.click = function () {
    window.saved = fetch(this.href).then(async (it) => [this.download, await it.text()]); }}"""
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("refused", "SecurityError"); }})"""


def visit(page, path, way="quick"):
    if way == "touch":
        page.set_viewport_size(PHONE)
    page.goto(f"{(STUDENTS / path).as_uri()}#listed")
    return Student(page, way)


def progress(student, name):
    """Goes to the front page, and reads what it says of a page."""
    student.press(student.page.locator("a.home"))
    return student.page.locator(f"section a[href*='{name}.html'] .progress").first


@pytest.mark.parametrize("page", [{"has_touch": True}], indirect=True)
@pytest.mark.parametrize(("language", "way"), WAYS)
def test_five_lessons_are_done_wrongly_and_then_rightly(page, language, way):
    for lesson, exercises in LESSONS.items():
        student = visit(page, f"{language}/lessons/{lesson}.html", way)
        expect(page.locator("[data-exercise]")).to_have_count(len(exercises))
        for name, (wrong, right) in exercises.items():
            student.get_wrong(name, wrong)
            if name in ("jump", "first_solution", "all_solutions") or lesson.startswith("08"):
                expect(student.exercise(name).locator(".verdict.wrong")).to_contain_text("✗")
                lit = student.exercise(name).locator(".program .lit")
                expect(lit).to_contain_text("steps." if lesson.startswith("08") else "log.")
            if way == "touch":
                assert widgets.too_small(student.exercise(name)) == [], name
            student.get_right(name, right)
        page.reload()
        for name in exercises:
            assert student.exercise(name).locator(".reply").inner_text().startswith("✓")
        student.way = "quick"
        expect(progress(student, lesson)).to_have_text(f"✓ {len(exercises)} / {len(exercises)}")


@pytest.mark.parametrize("page", [{"has_touch": True}], indirect=True)
@pytest.mark.parametrize(("language", "way"), WAYS)
def test_the_homework_is_done_wrongly_and_then_rightly(page, river, tmp_path, language, way):
    def slip(row, answers):
        if answers[0] == BACKTRACK:
            return {0: 0, 1: (6,)}
        return {0: BACKTRACK, 1: (5, 5), 2: (answers[2] + 1) % 4} if row == 2 else {}

    student = visit(page, f"{language}/homework.html", way)
    student.begin("2026001", "Jia O'Yi")
    for name, (wrong, right) in HOMEWORK.items():
        if name == "repeat_test":
            student.be_the_computer(slip)
            expect(page.locator(".log tbody tr")).to_have_count(16)
        student.get_wrong(name, wrong)
        student.get_right(name, right)
    for phone in widgets.PHONES if way == "touch" else []:
        page.set_viewport_size(phone)
        assert widgets.too_small(page.locator("main")) == []
    text = student.text()
    page.reload()
    assert student.text() == text
    page.evaluate(CATCH_DOWNLOAD)
    student.press(page.locator("#save"))
    name, content = page.evaluate("saved")
    (tmp_path / name).write_text(content, encoding="utf-8")
    student.press(page.locator("#copy"))
    page.locator("[name=name]").evaluate("field => { field.maxLength = 999; field.select() }")
    page.locator("[name=name]").press("ControlOrMeta+v")
    expect(page.locator("[name=name]")).to_have_value(text)
    page.reload()

    [marked] = json.loads(river("mark", tmp_path, "--format", "json"))["students"]
    assert (marked["name"], marked["review"]) == ("2026001_Jia O'Yi", None)
    ways = [(bool(it["first"]["mistakes"]), it["status"]) for it in marked["exercises"].values()]
    assert ways == [(True, "passed")] * 10
    student.way = "quick"
    expect(progress(student, "homework")).to_have_text("✓ 10 / 10")


def test_a_class_hands_in_and_the_planted_misconception_is_found(page, river, tmp_path):
    student, texts, orders, fooled = visit(page, "en/homework.html"), [], set(), 0
    for n in range(6):
        student.begin(f"20260{n + 10}", "甲乙丙丁戊己"[n])
        orders.add(tuple(student.order()))
        for name, (wrong, right) in HOMEWORK.items():
            if name == "repeat_test" and n < 4 or name == "one_crossing" and n < 2:
                student.get_wrong(name, wrong)
            if name in ("repeat_test", "one_crossing", "is_repeat"):
                student.get_right(name, right)
        # The first try that is accepted on a point of the path, with the boat on the other bank.
        rows = list(search(student.order()))
        points = [row[1] if row[-1] == ACCEPT else None for row in rows]
        twice = [at for at, point in enumerate(points) if point == (3, 1) and (3, 0) in points[:at]]
        if twice and (3, 1) in points[: twice[0]] and not fooled:
            fooled = twice[0]
            student.be_the_computer(
                lambda row, _, at=fooled: {2: REPEAT} if row == at else {}, fooled + 1
            )
        texts.append(student.text())
    assert len(orders) == 6 and fooled

    (tmp_path / "form.csv").write_text("".join(f'{n},"{it}"\n' for n, it in enumerate(texts)))
    summary = river("mark", tmp_path, "--lang", "en")
    assert "  4  Homework: crossing the river, exercise 6" in summary.splitlines()[1], summary
    assert "4  ignores_boat" in summary and "2  return_subtracts" in summary, summary
    assert "1  ignores_boat" in summary.partition("be_the_computer: ")[2].partition("\n\n")[0]


def test_a_prediction_is_one_answer_however_it_is_typed(page):
    student = visit(page, "en/lessons/01-model.html")
    field, reply = (student.exercise("state_vector").locator(it) for it in ("input", ".reply"))
    for typed, said in [
        *[(it, "✓ Right: (3,1).") for it in ["3，1", "(3, 1)", "[3,1]", "（３、１）", " 3 1 "]],
        ("0,2", "✗ It is not (0,2).Think: Which bank does (R,G) count?"),
        ("−3, 01", "✗ It is not (-3,1)."),
        *[(it, "✗ Give two whole numbers") for it in ["", "31", "3.1", "3,1,0", "<b>3</b>,1"]],
    ]:
        field.fill(typed)
        field.press("Enter")
        assert reply.text_content().startswith(said), typed


def test_hints_open_one_at_a_time_and_lines_change_places(page):
    student = visit(page, "en/lessons/03-all-solutions.html")
    jump = student.exercise("jump")
    for count in (1, 2):
        expect(jump.locator(".river-hint summary:visible")).to_have_count(count)
        jump.locator(".river-hint summary").nth(count - 1).click()
    assert "Gaps left: 2" in student.answer("jump", ["log.undo();"]).inner_text()
    student.answer("jump", ["log.undo();", "log.accept(d, next);"])
    student.answer("jump", ["log.accept(d, next);"])
    page.reload()
    expect(jump.locator(".slot")).to_have_text(["log.accept(d, next);", "log.undo();", "line 3"])


def test_a_double_tap_or_a_stray_one_gives_no_answer(page):
    student = visit(page, "en/homework.html")
    student.begin("2026001", "Jia")
    expect(page.locator(".desk img")).to_be_hidden()
    student.get_right("safe_points", HOMEWORK["safe_points"][1])
    expect(page.locator(".desk img")).to_be_visible()
    student.exercise("be_the_computer").locator("button").first.dblclick()
    expect(student.exercise("be_the_computer").locator("input")).to_have_value("")
    student.get_right("why_unsafe", 2)
    student.exercise("why_unsafe").locator("button").first.click(force=True)
    assert " | c | " in student.text()


def test_students_who_share_a_browser_keep_their_own_answers(page):
    student = visit(page, "en/homework.html")
    student.begin("2026001", "Jia")
    student.get_wrong("why_unsafe", 0)
    student.be_the_computer(rows=1)
    own = student.text()
    student.begin("2026002", "Yi")
    assert student.text().count("| -") == 10
    student.begin("2026001", "Jia")
    assert student.text() == own
    # A number that is corrected brings another order of D, and keeps the rest.
    student.begin("２０２６００３", "Jia")
    assert " | 2026003 | Jia | - | a | - | - | - | " in student.text()


def test_without_storage_the_pages_work_and_say_so(page):
    student = visit(page, "en/homework.html")
    expect(page.locator(".unstored")).to_be_hidden()
    page.add_init_script(REFUSE_STORAGE)
    page.reload()
    expect(page.locator(".unstored")).to_be_visible()
    student.begin("2026001", "Jia")
    student.be_the_computer(rows=2)
    student.get_right("why_unsafe", 2)
    assert " | - | c | " in student.text()
    visit(page, "en/lessons/01-model.html").get_right("state_vector", (3, 1))
    expect(page.locator(".unstored")).to_be_visible()


def test_a_page_is_small_needs_no_other_file_and_shows_no_set_up(page):
    for path in [*STUDENTS.glob("*/lessons/*.html"), *STUDENTS.glob("*/homework.html")]:
        assert len(gzip.compress(path.read_bytes(), 6)) < 400_000, path
        page.goto(path.as_uri())
        expect(page.locator("script[src], link[rel=stylesheet]")).to_have_count(0)
        text = page.locator("main").text_content()
        assert not [it for it in (":dep", "prelude::*", "Checker", "todo!") if it in text], path

"""A full export, opened from the disk. The `page` fixture blocks the network."""

import json
import os
import re
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
import widgets
from playwright.sync_api import expect
from test_export import LANGUAGES, export_decks_and_sheets

ROOT = Path(__file__).parents[2]

# Puts each drawing into the page itself, at its size, so that its words can be measured.
INLINE_PICTURES = """() => [...document.images].flatMap((image) => {
  if (!image.checkVisibility()) return [];
  const box = document.createElement("div");
  box.innerHTML = atob(image.src.split(",")[1]);
  box.firstElementChild.style.cssText = `width:${image.width}px;height:${image.height}px`;
  image.replaceWith(box);
  const size = (text) => parseFloat(getComputedStyle(text).fontSize)
    * Math.hypot(text.getScreenCTM().a, text.getScreenCTM().b);
  return [...box.querySelectorAll("text")].map(size);
})"""


@pytest.fixture(scope="module")
def whole(river):
    """The suite's one run of the lessons with starters. It stays, for `test_answers.py`."""
    folder = Path(os.environ["RIVER_SCRATCH"]) / "课堂 class"
    shutil.rmtree(folder, ignore_errors=True)
    export_decks_and_sheets(river, folder)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda language: river("export", folder, "--lang", language), LANGUAGES))
    return folder


def crawl(page, folder):
    """Opens each page that links lead to from the front page, and gives their paths."""
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    found, waiting = set(), [folder / "index.html"]
    while waiting:
        path = waiting.pop()
        if path in found:
            continue
        assert path.is_file() and path.is_relative_to(folder), f"a dead link to {path}"
        found.add(path)
        page.goto(path.as_uri())
        assert page.evaluate("[...document.images].every(image => image.naturalWidth > 0)"), path
        links = map(urlsplit, page.evaluate("[...document.links].map(link => link.href)"))
        waiting += [Path(url2pathname(link.path)) for link in links if link.scheme == "file"]
    assert not failed
    return found


def test_the_whole_export_opens_with_no_dead_link(page, whole):
    unlisted = {whole / "students/index.html", *whole.glob("students/*/slides/*")}
    assert crawl(page, whole) | unlisted == set(whole.rglob("*.html"))


def test_the_whole_students_folder_stands_alone_and_is_small(page, whole, tmp_path):
    alone = shutil.copytree(whole / "students", tmp_path / "sent")
    assert crawl(page, alone) == set(alone.rglob("*.html"))
    assert Path(shutil.make_archive(tmp_path / "sent", "zip", alone)).stat().st_size < 5_000_000


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_course_has_its_predictions_folded_and_its_players_working(page, whole, language):
    folds = players = 0
    for notebook in (ROOT / "notebooks" / language).glob("*.ipynb"):
        cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
        reveals = [cell for cell in cells if cell["metadata"].get("tags") == ["reveal"]]
        page.goto((whole / f"students/{language}/lessons/{notebook.stem}.html").as_uri())
        assert page.locator("main > details:not([open])").count() >= len(reveals)
        code = [cell for cell in reveals if cell["cell_type"] == "code"]
        expect(page.locator(".folded:has(.output)")).to_have_count(len(code))
        expect(page.locator(".folded .output:visible, merror")).to_have_count(0)
        folds += len(code)

        page.evaluate("document.querySelectorAll('.folded').forEach(fold => fold.open = true)")
        expect(page.locator(".folded", has_text=re.compile(r"todo!\(\)"))).to_have_count(0)
        for slider in page.locator("input[type=range]").all():
            slider.press("End")
            expect(slider).to_have_value(slider.get_attribute("max"))
            players += 1
    assert folds and players


@pytest.mark.parametrize("phone", widgets.PHONES, ids=str)
def test_the_whole_course_can_be_read_on_a_phone(page, whole, phone):
    page.set_viewport_size(phone)
    paths = [whole / "students/index.html", *whole.glob("students/*/lessons/*.html")]
    for path in whole.glob("students/*/worksheets/3-3-2*"):
        page.goto(path.as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") == phone["width"]
    for path in paths:
        page.goto(path.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        for part in page.locator("main, .widget").all():
            assert widgets.too_small(part) == [], path
        is_cut = "blocks => blocks.filter(it => it.scrollWidth > it.clientWidth + 1).length"
        assert page.locator("main pre, .widget").evaluate_all(is_cut) == 0, path
        assert min(page.evaluate(INLINE_PICTURES), default=12) > 11.9, path


def test_the_whole_course_runs_with_its_starters_and_no_cell_panics(page, whole):
    """The export fails at any other fault, but only marks a failed assertion or a todo!()."""
    notebooks = list(ROOT.glob("notebooks/*/*.ipynb"))
    assert notebooks
    for notebook in notebooks:
        path = whole / f"students/{notebook.parent.name}/lessons/{notebook.stem}.html"
        page.goto(path.as_uri())
        assert not page.locator(".unfinished").all_text_contents(), path


def test_the_whole_course_gives_no_exercise_answer_away(page, whole):
    def squeeze(code):
        return re.sub(r"\s", "", code)

    answers = json.loads(os.environ["RIVER_ANSWERS"])
    paths = list(whole.glob("students/*/lessons/*.html"))
    assert answers and len(paths) == len(list(ROOT.glob("notebooks/*/*.ipynb")))
    for path in paths:
        page.goto(path.as_uri())
        text = squeeze(page.locator("main").text_content())
        assert not [name for name, answer in answers.items() if squeeze(answer) in text], path
        assert not re.search(r"(?i)kernel|内核|\+enter", text), path


def test_the_whole_course_shows_a_report_with_its_player_but_no_hints(page, whole):
    page.goto((whole / "students/en/lessons/04-write-it.html").as_uri())
    expect(page.locator(".river-report .river-player")).to_have_count(1)
    expect(page.locator(".river-report .river-hint")).to_have_count(0)

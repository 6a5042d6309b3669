"""Decks and worksheets, opened from the disk. The `page` fixture blocks the network."""

import re
from collections import Counter

import pytest
import widgets
from playwright.sync_api import expect

LANGUAGES = ["zh", "en"]
DECKS = ["1-model", "2-backtracking", "3-what-if", "4-three-beats"]
# The largest sheets, the smallest, and the one with the tallest grid.
SIZES = [(6, 6, 4), (6, 5, 2), (2, 2, 3), (4, 4, 3), (6, 2, 2)]

# Whatever sticks out of the slide, its column or its own box, or lies over the heading.
OVERFLOWS = """() => {
  const slide = document.querySelector("section.present");
  const body = slide.querySelector(".columns").getBoundingClientRect();
  const parts = [...slide.querySelectorAll(".column, .column *")];
  const live = [...slide.querySelectorAll(".live *")].flatMap((host) =>
    [...(host.shadowRoot?.children ?? [])]);
  const sticksOut = (element) => {
    const box = element.getBoundingClientRect();
    const column = (element.closest(".column") ?? slide).getBoundingClientRect();
    const scrolls = element.matches("pre, pre code, p, td")
      && element.scrollWidth > element.clientWidth + 1;
    return box.width > 0 && (scrolls || box.top < body.top - 1 || box.bottom > 720
      || box.left < column.left - 1 || box.right > Math.min(column.right + 1, 1280));
  };
  return [...parts, ...live].filter(sticksOut).map((element) => element.outerHTML.slice(0, 80));
}"""


def export_decks_and_sheets(river, folder):
    river("export", folder, "--only", "slides,worksheet")
    for humans, ghosts, boat in SIZES:
        sizes = ["--humans", humans, "--ghosts", ghosts, "--boat", boat]
        river("export", folder, "--only", "worksheet", *sizes)


@pytest.fixture(scope="module")
def folder(river, tmp_path_factory):
    folder = tmp_path_factory.mktemp("export") / "课堂 class"
    export_decks_and_sheets(river, folder)
    return folder


def open_deck(page, folder, language, name):
    page.goto((folder / f"teacher/{language}/slides/{name}.html").as_uri())
    page.wait_for_function("Reveal.isReady()")


def show(page, number):
    """Goes to a slide, with all its steps shown."""
    page.evaluate("number => Reveal.slide(number, 0, 99)", number)


def slide_number(page):
    return page.evaluate("Reveal.getIndices().h")


def first_slide_with(page, selector):
    find = "selector => Reveal.getSlides().findIndex(slide => slide.querySelector(selector))"
    return page.evaluate(find, selector)


@pytest.mark.parametrize("name", DECKS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_overflows_a_slide(page, folder, language, name):
    open_deck(page, folder, language, name)
    overflows = {}
    for number in range(page.evaluate("Reveal.getTotalSlides()")):
        show(page, number)
        if found := page.evaluate(OVERFLOWS):
            overflows[number + 1] = found[0]
        assert not re.search(r"\*\*|\$|\|", page.locator("section.present .page").inner_text())
    assert not overflows
    expect(page.locator("merror")).to_have_count(0)


def test_a_slide_with_too_much_on_it_is_noticed(page, folder):
    open_deck(page, folder, "en", "1-model")
    show(page, 1)
    page.locator("section.present ul").evaluate(
        "list => list.innerHTML += list.innerHTML.repeat(3)"
    )
    assert page.evaluate(OVERFLOWS)


def test_a_player_has_the_arrow_keys_only_while_it_has_the_focus(page, folder):
    open_deck(page, folder, "en", "2-backtracking")
    number = first_slide_with(page, ".live")
    show(page, number)
    slider = page.locator("section.present input[type=range]")
    expect(slider).to_have_value("8")
    page.locator("section.present .river").click()
    page.keyboard.press("ArrowRight")  # Reveals the verdict.
    page.keyboard.press("ArrowRight")
    expect(slider).to_have_value("9")
    assert slide_number(page) == number

    page.keyboard.press("Escape")
    page.keyboard.press("ArrowRight")
    assert slide_number(page) == number + 1
    expect(page.locator(".reveal.overview")).to_have_count(0)


@pytest.mark.parametrize("is_clicked", [False, True])
def test_a_clicker_steps_a_player_and_then_turns_the_slide(page, folder, is_clicked):
    open_deck(page, folder, "en", "2-backtracking")
    number = first_slide_with(page, ".live")
    show(page, number)
    widget = page.locator(".widget").first
    if is_clicked:
        widget.locator(".river").click()
    # B blanks the screen, and nothing moves behind it.
    for key in ["b", "PageDown"]:
        page.keyboard.press(key)
    assert page.evaluate("Reveal.isPaused()")
    page.keyboard.press("b")
    expect(widget.locator("input")).to_have_value("8")
    expect(widget.locator(".verdict.hidden")).to_be_visible()

    # Five tries, each asked and revealed.
    for _ in range(9):
        page.keyboard.press("PageDown")
    expect(widget.locator(".sentence")).to_contain_text(re.compile("Try 12.*Repeat"))
    assert slide_number(page) == number
    page.keyboard.press("PageDown")
    assert slide_number(page) == number + 1
    for _ in range(10):
        page.keyboard.press("PageUp")
    expect(widget.locator("input")).to_have_value("8")
    expect(widget.locator(".verdict.hidden")).to_be_visible()
    assert slide_number(page) == number
    page.keyboard.press("PageUp")
    assert slide_number(page) == number - 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_clicker_alone_gives_the_second_deck_and_takes_back_each_press(page, folder, language):
    page.set_viewport_size({"width": 1024, "height": 768})
    open_deck(page, folder, language, "2-backtracking")
    view = """() => [Reveal.getIndices().h, [".fragment.visible", ".river-player"].map((selector) =>
        [...Reveal.getCurrentSlide().querySelectorAll(selector)].map((part) =>
            (part.shadowRoot?.querySelector(".sentence") ?? part).textContent))]"""
    views = [page.evaluate(view)]
    while not page.evaluate("Reveal.isLastSlide()"):
        page.keyboard.press("PageDown")
        views.append(page.evaluate(view))
        assert views[-1] != views[-2]
    assert max(Counter(number for number, _ in views).values()) <= 10
    for expected in views[-2::-1]:
        page.keyboard.press("PageUp")
        assert page.evaluate(view) == expected


def test_a_clicker_that_is_held_down_skips_the_rest_of_one_slide(page, folder):
    open_deck(page, folder, "en", "2-backtracking")
    number = first_slide_with(page, "[data-by=crossing]")
    show(page, number)
    for _ in range(30):
        page.keyboard.down("PageDown")
    page.keyboard.up("PageDown")
    assert slide_number(page) == number + 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lines_that_a_slide_will_light_are_on_it_from_the_start(page, folder, language):
    open_deck(page, folder, language, "2-backtracking")
    numbers = """(lines) => lines.filter((line) => line.offsetHeight
        && line.offsetTop + line.offsetHeight <= line.parentElement.clientHeight)
        .map((line) => line.dataset.number)"""
    for until in [16, 44]:
        show(page, first_slide_with(page, f"[data-until='{until}']"))
        widget = page.locator("section.present .widget")
        expect(widget.locator("button:visible")).to_have_count(3)
        shown, lit = widget.locator(".program li").evaluate_all(numbers), set()
        for _ in range(4):
            page.keyboard.press("PageDown")
            lit |= {line.get_attribute("data-number") for line in widget.locator(".lit").all()}
        assert len(lit) > 5 and lit <= set(shown)


@pytest.mark.parametrize(("language", "size"), [("en", (1280, 720)), ("zh", (1024, 768))], ids=str)
def test_with_any_panels_a_player_fits_its_slide(page, folder, language, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    open_deck(page, folder, language, "2-backtracking")
    for number in [first_slide_with(page, ".live"), first_slide_with(page, "[data-until='44']")]:
        show(page, number)
        widget = page.locator("section.present .widget")
        assert widgets.misfits(widget, "section.present .columns") == []
        expect(widget.locator(".verdict")).to_have_css("font-size", "36px")
    expect(page.locator(".reveal")).to_have_css("font-size", "36px")


def test_a_player_shares_a_slide_and_each_placeholder_fits_one(page, river, tmp_path):
    river("export", tmp_path, "--only", "slides", "--lang", "en")
    player, question = "{{ course.trace_all.player() }}", "> Which test refuses this try?"
    slides = [f"{question}\n\n{player}", f"{player}\n\n|||\n\n{question}"]
    long_line = "int decisions_of_the_boat[5][2] = {{2,0},{1,0},{1,1},{0,1},{0,2}};"
    slides += [f"```cpp\n{long_line}\n```\n\n|||\n\n{player}"]
    slides += [f"One sentence.\n\n{{{{ code('{name}') }}}}" for name in ["loop", "recursion"]]
    parts = "scene grid game D.members D.picture S.picture first.picture first.states all.picture"
    parts += " trace.picture trace.player() after(12).picture after(12).sentence reachable.picture"
    slides += [f"{{{{ {of}.{part} }}}}" for of in ["course", "family"] for part in parts.split()]
    others = ["code('transfer')", "family.graph.picture", "course.reachable.layers"]
    slides += [f"{{{{ {other} }}}}" for other in others]
    deck = "\n\n---\n\n".join(f"## A heading\n\n{slide}" for slide in slides)
    (tmp_path / "teacher/source/en/own.md").write_text(deck)
    river("export", tmp_path, "--only", "slides", "--lang", "en")
    open_deck(page, tmp_path, "en", "own")
    for number in range(2):
        show(page, number)
        widget = page.locator("section.present .widget")
        assert widgets.misfits(widget, "section.present .live") == []
    for number, slide in enumerate(slides):
        show(page, number)
        assert not page.evaluate(OVERFLOWS), slide


def test_a_player_in_the_speakers_window_moves_on_the_projector(page, folder):
    open_deck(page, folder, "en", "2-backtracking")
    show(page, first_slide_with(page, ".live"))
    page.locator("section.present .river").click()
    for _ in range(2):
        page.keyboard.press("PageDown")
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    speaker, shown = popup.value, page.locator("section.present .widget")
    copy = speaker.frame_locator("#current-slide iframe").locator("section.present .widget")
    expect(copy.locator("input")).to_have_value("9", timeout=60_000)

    speaker.keyboard.press("PageDown")
    expect(shown.locator(".verdict")).to_contain_text("Repeat")
    widgets.press(copy, "More")
    widgets.press(copy, "Code")
    widgets.press(copy, "Step forward")
    expect(shown.get_by_role("slider")).to_have_value("10")
    expect(shown.locator(".code")).to_be_visible()
    widgets.press(shown, "To the beginning")
    expect(copy.get_by_role("slider")).to_have_value("0")


def test_the_game_is_played_on_its_slide(page, folder):
    open_deck(page, folder, "en", "1-model")
    number = first_slide_with(page, ".live")
    show(page, number)
    slide = page.locator("section.present")
    slide.get_by_role("button", name=re.compile("human")).first.press("Space")
    slide.locator("button.primary").click()
    expect(slide.locator(".sentence")).to_contain_text("outnumber")
    assert slide_number(page) == number
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    copy = popup.value.frame_locator("#current-slide iframe").locator("section.present .widget")
    expect(copy.locator(".victim")).to_have_count(2, timeout=60_000)
    widgets.press(copy, "Undo")
    expect(slide.locator(".victim")).to_have_count(0)


def test_the_speaker_view_opens_from_the_disk(page, folder):
    open_deck(page, folder, "en", "1-model")
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    expect(popup.value.locator(".speaker-controls-time .pacing")).to_be_visible()
    expect(popup.value.locator(".speaker-controls-notes")).to_contain_text(
        "0–1 min", timeout=60_000
    )


@pytest.mark.parametrize("kind", ["students/*/worksheets", "teacher/*/keys"])
def test_sheets_and_keys_print_on_the_two_pages_that_they_state(page, folder, kind):
    paths = list(folder.glob(f"{kind}/*.html"))
    assert len(paths) == len(LANGUAGES) * (len(SIZES) + 1)
    for path in paths:
        page.goto(path.as_uri())
        expect(page.locator("body")).to_contain_text(re.compile("2 pages|共 2 页"))
        pdf = page.pdf(prefer_css_page_size=True)
        assert len(re.findall(rb"/Type\s*/Page\b", pdf)) == 2, path

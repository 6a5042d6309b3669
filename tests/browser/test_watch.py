"""The player of a search that has no river in it. `tests/watch/` writes the pages."""

import os
from pathlib import Path

import pytest
import widgets
from playwright.sync_api import expect
from widgets import press, sentence, slide

PAGES = Path(os.environ["RIVER_SCRATCH"]) / "watch"


@pytest.fixture
def named(page):
    def visit(name):
        page.goto((PAGES / f"{name}.html").as_uri())
        return page.locator(".widget")

    return visit


def board(widget):
    return widget.locator(".board svg").get_attribute("aria-label").partition(": ")[2]


def marked(widget, look):
    """The row and column of each cell with this mark."""
    return widget.locator(f".board .mark.{look}").evaluate_all(
        """marks => marks.map(({parentNode: cell}) => cell.transform.baseVal.getItem(0).matrix)
            .map(({e, f}) => [f / 40, e / 40])"""
    )


def test_forwards_backwards_and_the_slider_give_the_same_view(named):
    widgets.check_every_way_gives_the_same_view(named("queens"), 78, [[], ["Code", "Path"]])


def test_the_board_the_code_and_the_verdict_follow_each_step(named):
    widget = named("queens")
    slide(widget, 3)
    press(widget, "Predict")
    press(widget, "Step forward")
    expect(sentence(widget)).to_have_text("Try 4, level 2: choose 2.Accepted or refused?")
    assert board(widget) == "Q . . . / . . . . / . . . . / . . . ."
    expect(widget.locator(".lit")).to_have_count(0)
    press(widget, "Reveal")
    assert (marked(widget, "trail"), marked(widget, "latest")) == ([[0, 0]], [[1, 2]])
    expect(widget.locator(".lit")).to_contain_text("steps.accept(c);")
    press(widget, "Next backtrack")
    expect(sentence(widget)).to_contain_text("Backtrack: undo 2.")
    assert board(widget).count("Q") == 1 and marked(widget, "emptied") == [[1, 2]]
    expect(widget.locator(".node.dead .pruned")).to_have_count(4)
    press(widget, "Next solution")
    assert board(widget) == ". Q . . / . . . Q / Q . . . / . . Q ."
    _, colours = widgets.pixels(widget.page, widgets.png_of(widget)[1])
    assert "rgb(180, 228, 205)" in colours


def test_the_whole_path_stays_in_the_tree_far_into_eight_queens(named):
    widget = named("eight")
    slide(widget, 9000)
    press(widget, "路径")
    path = widget.locator(".stack td:nth-child(2)").all_text_contents()
    assert path == ["起点", *"4035726"]
    assert widget.locator(".node:is(.open, .current) .state").all_text_contents() == path
    widget.press("End")
    expect(widget.locator(".counts")).to_have_text("尝试 15720回退 2056解 92")


def test_labels_stay_text(named):
    widget = named("hostile")
    slide(widget, 2)
    expect(sentence(widget)).to_have_text("Try 2, level 2: choose <!--.Refused: <img src=x>.")
    expect(widget.locator(".stack tr.current")).to_contain_text("</script><b>&#1")
    assert board(widget) == "<i> # / . $x$"
    expect(widget.locator("img, i, .sentence b")).to_have_count(0)


def test_a_phone_shows_one_panel_at_a_time(named, page):
    page.set_viewport_size(widgets.PHONES[1])
    widget = named("queens")
    for name, panel in [("Board", "board"), ("Tree", "tree"), ("Path", "stack"), ("Code", "code")]:
        press(widget, name)
        expect(widget.locator(".panel:visible")).to_have_class(f"{panel} panel")
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

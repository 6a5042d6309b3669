"""Lesson 7 in real JupyterLab, whose kernel is offline and whose page may not leave the machine."""

import base64

import pytest
import widgets
from playwright.sync_api import expect

BARS = "rgb(0, 0, 255)"


@pytest.mark.parametrize(("language", "button"), [("zh", "下载 PNG"), ("en", "Download PNG")])
def test_the_lesson_draws_and_its_pngs_download(start_lab, page, language, button):
    notebook = start_lab(language).open(page, "07-draw-it")
    notebook.run_all()
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

    last = notebook.cells.count() - 1
    player, png = notebook.output(last).locator(".widget"), notebook.output(last - 3)
    with page.expect_download() as download:
        png.get_by_role("link", name=button).click()
    assert download.value.suggested_filename == "river.png"
    saved = base64.b64encode(download.value.path().read_bytes()).decode()
    width, colours = widgets.pixels(page, f"data:image/png;base64,{saved}")
    assert width == 2 * 640 and BARS in colours and "clear" not in colours

    widgets.slide(player, 3)
    expect(widgets.sentence(player)).to_contain_text({"zh": "接受", "en": "Accepted"}[language])
    with page.expect_download() as download:
        player.locator("[data-do=png]").click()
    assert download.value.suggested_filename == "river-3.png"
    assert download.value.path().read_bytes().startswith(b"\x89PNG")

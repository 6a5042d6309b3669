import pytest
from browser import Notebook
from playwright.sync_api import expect


@pytest.mark.parametrize(("language", "menu"), [("en", "File"), ("zh", "文件")])
def test_the_printed_address_opens_lesson_1_ready_to_run(start_lab, page, language, menu):
    page.goto(start_lab(language).address)
    notebook = Notebook(page)
    expect(page.locator(".jp-mod-current .lm-TabBar-tabLabel")).to_have_text("01-model.ipynb")
    expect(notebook.run(0)).to_have_text("")
    expect(notebook.run(1)).not_to_contain_text("Error")
    expect(page.locator(".lm-MenuBar-itemLabel").first).to_have_text(menu)
    expect(page.locator(".Toastify__toast")).to_have_count(0)

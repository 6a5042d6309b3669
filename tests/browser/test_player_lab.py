"""The player and the game in real JupyterLab. One test, since the kernel is slow to start."""

import json
import re

import widgets
from playwright.sync_api import expect
from widgets import press, sentence

PLAYER = """\
Puzzle::course().with_order([[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]]).unwrap().trace().player()"""
CHINESE = "Puzzle::course().in_language(Language::Zh).trace_all().player().at(1)"
GAME = "Puzzle::course().play()"
HOSTILE = 'Puzzle::builder(1).group(Group::new("</script><b>&$x$")).build().unwrap().play()'


def test_the_widgets_work_when_run_when_run_again_and_when_reopened(start_lab, page):
    page.set_viewport_size({"width": 1366, "height": 768})
    lab = start_lab("en")
    lab.write("widgets", PLAYER, CHINESE, GAME, HOSTILE)
    notebook = lab.open(page, "widgets")
    notebook.run_all()
    player, chinese, game, hostile = (notebook.output(n).locator(".widget") for n in range(1, 5))

    press(hostile, "Hint")
    expect(sentence(hostile)).to_contain_text("take </script><b>&$x$.")
    widgets.check_every_way_gives_the_same_view(player, 40)
    widgets.check_the_first_programs_dead_end(player)
    assert player.evaluate("widget => widget.scrollWidth <= widget.clientWidth")
    widgets.check_a_losing_move_is_explained_and_the_game_can_be_won(game)

    # Each player keeps its own place, and JupyterLab does not take B for "insert a cell below".
    expect(sentence(chinese)).to_contain_text("第 1 次尝试")
    chinese.locator(".river").click()
    for key in ["b", "ArrowRight"]:
        page.keyboard.press(key)
    expect(chinese.get_by_role("slider")).to_have_value("16")
    expect(player.get_by_role("slider")).to_have_value("14")
    expect(notebook.cells).to_have_count(5)

    # Whatever its panels, it can be seen whole, from its top to the smallest print.
    chinese.evaluate("widget => widget.scrollIntoView({block: 'center'})")
    assert widgets.misfits(chinese, ".jp-NotebookPanel .jp-WindowedPanel-outer") == []

    # No bare key edits the notebook, wherever in a widget the last click fell.
    def cells():
        code = notebook.cells.locator(".jp-InputArea .cm-content").all_text_contents()
        return code, page.locator(".jp-Cell").count()

    before = cells()
    press(game, "Restart")
    clicked = [
        player.locator(".river"),
        player.get_by_role("slider"),
        game.locator("[role=button]"),
    ]
    for target in [*clicked, game.get_by_role("button", name="Hint")]:
        target.first.click()
        chords = ["Shift+M", "Shift+ArrowDown", "Control+Shift+ArrowUp", "Alt+Enter"]
        for key in [*chords, *"ddxcvamryz1o", "Delete", "Backspace"]:
            page.keyboard.press(key)
        assert cells() == before
    page.keyboard.press("Tab")
    expect(game.get_by_role("button", name="Hint")).not_to_be_focused()

    # Ctrl+S and Shift+Enter are JupyterLab's, and Esc gives it the other keys too.
    press(player, "To the beginning")
    press(player, "Step forward")
    notebook.save()
    page.keyboard.press("Escape")
    assert notebook.cells.nth(1).evaluate("cell => cell.contains(document.activeElement)")
    page.keyboard.press("b")
    expect(notebook.cells).to_have_count(6)
    page.keyboard.press("z")
    expect(notebook.cells).to_have_count(5)
    press(game, "Restart")
    press(game, "Hint")
    page.evaluate("clicks = 0; addEventListener('click', () => clicks++)")
    prompt = notebook.cells.nth(3).locator(".jp-InputPrompt")
    before = prompt.text_content()
    page.keyboard.press("Shift+Enter")
    expect(prompt).to_have_text(re.compile(rf"(?!{re.escape(before)})\[\d+\]"), timeout=60_000)
    assert page.evaluate("clicks") == 0

    notebook.run(1)
    expect(player).to_have_count(1)
    press(player, "Step forward")
    expect(sentence(player)).to_contain_text("Try 1,")

    notebook.save()
    notebook = lab.open(page, "widgets", theme="JupyterLab Dark")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    press(player, "Next solution")
    expect(sentence(player)).to_contain_text("solution 1, in 11 crossings")
    expect(player).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(player.locator(".question")).to_have_css("color", "rgb(31, 41, 51)")

    # A notebook that comes from someone else is not trusted, and loses its scripts.
    folder = lab.kit / "notebooks" / "en"
    foreign = json.loads((folder / "widgets.ipynb").read_text())
    foreign["metadata"]["title"] = "From a classmate"
    (folder / "foreign.ipynb").write_text(json.dumps(foreign))
    notebook = lab.open(page, "foreign")
    expect(notebook.output(1).locator("img")).to_be_visible()
    words = notebook.output(1).locator(".jp-OutputArea-output").inner_text().strip()
    assert words.startswith("This is a still picture.")
    assert words.endswith("allow JavaScript.")
    expect(player).to_have_count(0)

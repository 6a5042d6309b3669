"""The player and the game in real JupyterLab. One test, since the kernel is slow to start."""

import json

import widgets
from playwright.sync_api import expect
from widgets import press, sentence

PLAYER = """\
Puzzle::course().with_order([[1, 1], [0, 1], [2, 0], [1, 0], [0, 2]]).unwrap().trace().player()"""
CHINESE = "Puzzle::course().in_language(Language::Zh).trace_all().player().at(1)"
GAME = "Puzzle::course().play()"
HOSTILE = 'Puzzle::builder(1).group(Group::new("</script><b>&$x$")).build().unwrap().play()'


def test_the_widgets_work_when_run_when_run_again_and_when_reopened(start_lab, page):
    page.set_viewport_size({"width": 1280, "height": 900})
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

"""The player and the game on pages of their own. `tests/player.rs` writes those that are named."""

import contextlib
import math
import os
import re
import subprocess
from pathlib import Path

import pytest
import widgets
from playwright.sync_api import expect
from widgets import press, row, sentence, slide

PAGES = Path(os.environ["RIVER_SCRATCH"]) / "player"
HOSTILE = "</script><b>&"
ANIMATIONS = "widget => widget.getAnimations({subtree: true}).length"


@pytest.fixture
def named(page):
    def visit(name):
        page.goto((PAGES / f"{name}.html").as_uri())
        return page.locator(".widget")

    return visit


@pytest.fixture
def player(page, river, tmp_path):
    def visit(*arguments, language="en"):
        file = tmp_path / "player.html"
        file.write_text(river("trace", *arguments, "--format", "html", "--lang", language))
        page.goto(file.as_uri())
        return page.locator(".widget")

    return visit


@pytest.mark.parametrize("arguments", [["--all"], ["--humans", 4, "--ghosts", 4]], ids=str)
def test_forwards_backwards_and_the_slider_give_the_same_view(player, arguments):
    widget = player(*arguments)
    events = int(widget.get_by_role("slider").get_attribute("max"))
    assert events > 100
    widgets.check_every_way_gives_the_same_view(widget, events)


def test_the_dead_end_comes_after_try_12_in_the_first_programs_order(player):
    widget = player("--order", widgets.FIRST_PROGRAM)
    press(widget, "Tree")
    press(widget, "Stack")
    press(widget, "Code")
    widgets.check_the_first_programs_dead_end(widget)


def test_each_kind_of_try_marks_the_tests_that_it_reached(player):
    widget = player()
    for position, verdict, results in [
        (1, "Unsafe", ["passed", "failed", "not reached"]),
        (3, "Accepted", ["passed", "passed", "passed"]),
        (4, "Out of bounds", ["failed", "not reached", "not reached"]),
        (14, "Repeat", ["passed", "passed", "failed"]),
    ]:
        slide(widget, position)
        expect(sentence(widget)).to_contain_text(verdict)
        assert [chip.get_attribute("title") for chip in widget.locator(".chip").all()] == results
        failed = [verdict.lower()] if "failed" in results else []
        expect(widget.locator(".chip.failed")).to_have_text(failed)


def test_an_unsafe_try_shows_who_is_where_and_who_is_in_danger(player):
    widget = player()
    press(widget, "Step forward")
    expect(widget.locator(".human[data-place=river]")).to_have_count(2)
    expect(widget.locator(".victim.human[data-place=east]")).to_have_count(1)
    expect(widget.locator(".threat.ghost[data-place=east]")).to_have_count(3)
    expect(widget.locator(".victim, .threat")).to_have_count(4)


def test_the_keyboard_does_all_that_the_buttons_do(player, page):
    widget = player("--all")
    for keys, position in [
        ("ArrowRight ArrowRight ArrowLeft", 1),
        ("c", 3),
        ("b", 15),
        ("s", 40),
        ("End ArrowRight", 163),
        ("Home ArrowLeft", 0),
    ]:
        for key in keys.split():
            page.keyboard.press(key)
        expect(widget.get_by_role("slider")).to_have_value(str(position))
    for key in "tklp+":
        page.keyboard.press(key)
    expect(widget.get_by_role("button", pressed=True)).to_have_count(4)
    expect(widget.get_by_role("combobox")).to_have_value("2")


def test_space_plays_after_a_click_on_another_button(player, page):
    widget = player()
    press(widget, "Stack")
    page.keyboard.press("Space")
    expect(widget.get_by_role("button", name="Pause")).to_be_visible()
    expect(widget.locator(".stack")).to_be_visible()


def test_the_end_gives_the_counts_and_the_outcome(player, page):
    widget = player("--all")
    page.keyboard.press("End")
    expect(widget.locator(".counts")).to_have_text("tries 130backtracks 29solutions 4")
    expect(sentence(widget)).to_contain_text("Solved: 4 solutions found.")


def test_playing_follows_the_speed_and_stops_at_a_pause_and_at_the_end(player, page):
    page.clock.install(time=0)
    widget = player()
    page.clock.pause_at(600)
    slider = widget.get_by_role("slider")
    press(widget, "Play")
    page.clock.run_for(3000)
    press(widget, "Pause")
    page.clock.run_for(3000)
    expect(slider).to_have_value("3")
    widget.get_by_role("combobox").select_option("16")
    press(widget, "Play")
    page.clock.run_for(4000)
    expect(slider).to_have_value("40")
    expect(widget.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_predicting_hides_the_verdict_in_every_view_until_it_is_revealed(named):
    widget = named("predicting")
    press(widget, "Tree")
    press(widget, "Stack")
    telltales = widget.locator(".victim, .refused, .pruned, .passed, .failed, .going, .returning")
    expect(sentence(widget)).not_to_contain_text("outnumber")
    expect(telltales).to_have_count(0)
    press(widget, "Reveal")
    expect(sentence(widget)).to_contain_text("3 ghosts outnumber 1 human")
    before = widget.locator(".tree .node").count(), widget.locator(".stack tbody tr").count()
    slide(widget, 3)
    expect(sentence(widget)).not_to_contain_text("Accepted:")
    expect(widget.locator(".going, .passed")).to_have_count(0)
    assert (widget.locator(".tree .node").count(), widget.locator("tbody tr").count()) == before
    press(widget, "Step forward")
    expect(sentence(widget)).to_contain_text("Try 3, k = 1: (3,3) − (1,1) = (2,2).Accepted:")
    press(widget, "Tree")
    press(widget, "Step forward")
    expect(widget.locator(".river .human")).to_have_count(4)
    expect(widget.locator(".missing")).to_have_count(0)
    press(widget, "Reveal")
    expect(widget.locator(".missing")).to_have_count(1)


def test_predicting_stops_the_code_before_its_tests(named):
    widget = named("predicting")
    press(widget, "Code")
    expect(widget.locator(".lit")).to_contain_text(["let u =", "let v ="])
    expect(widget.locator(".values")).to_contain_text("i = 1u = 1v = 3")
    press(widget, "Reveal")
    expect(widget.locator(".lit").last).to_have_text("continue; // unsafe")
    press(widget, "Step back")
    expect(widget.locator(".verdict.hidden")).to_be_visible()
    expect(widget.get_by_role("slider")).to_have_value("1")


def test_the_code_lists_the_waiting_calls_and_speaks_the_pages_language(player, page):
    widget = player("--all", "--order", widgets.FIRST_PROGRAM, language="zh")
    page.keyboard.press("l")
    slide(widget, 6)
    expect(widget.locator(".calls li")).to_have_text(
        ["jump(1(2,2), 1), k = 3", "jump(-1(3,3), 0), k = 0"]
    )
    expect(widget.locator(".lit .comment")).to_have_text("// 不安全")


def test_no_word_on_the_grid_lies_over_another(player):
    overlaps = player("--all", "--order", widgets.FIRST_PROGRAM).evaluate(
        """widget => [...Array(164).keys()].filter(position => {
            const slider = widget.querySelector("input");
            slider.value = position;
            slider.dispatchEvent(new Event("input"));
            const [a, ...ends] = [".landing", ".end"]
                .flatMap(look => [...widget.querySelectorAll(look)].map(word => word.getBBox()));
            return ends.some(b => Math.abs(a.y - b.y) < 14
                && a.x < b.x + b.width && b.x < a.x + a.width);
        })"""
    )
    assert overlaps == []


def test_the_tree_shows_long_states_in_full(player, page):
    widget = player("family")
    page.keyboard.press("t")
    expect(widget.locator(".node .state")).to_have_text(re.compile(r"^\((1,){7}1\)$"))


@pytest.mark.parametrize(("language", "size"), [("zh", (1280, 720)), ("en", (1024, 768))], ids=str)
@pytest.mark.parametrize("arguments", [[], ["--all"], ["family"]], ids=str)
def test_with_any_panels_it_fits_the_page(player, page, arguments, language, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    assert widgets.misfits(player(*arguments, language=language), "main") == []
    assert page.evaluate("document.documentElement.scrollHeight") == size[1]


@pytest.mark.parametrize(
    ("arguments", "language", "phone"),
    [([], "en", 1), (["--all"], "en", 1), (["--all"], "zh", 0), (["family"], "en", 1)],
    ids=str,
)
def test_on_a_phone_panels_take_turns_and_nothing_is_small(
    player, page, arguments, language, phone
):
    page.set_viewport_size(widgets.PHONES[phone])
    widget = player(*arguments, language=language)
    assert widgets.misfits(widget, "body", 20) == []
    assert page.evaluate("document.documentElement.scrollHeight") == page.viewport_size["height"]
    widget.locator("[data-do=more]").click()
    expect(widget.get_by_role("combobox")).to_be_visible()
    assert widgets.too_small(widget) == []


@pytest.mark.parametrize("name", ["game", "game-family", "game-large", "game-names"])
def test_on_a_phone_each_traveller_can_be_read_and_tapped(named, page, name):
    widget = named(name)
    for phone in widgets.PHONES:
        page.set_viewport_size(phone)
        assert widgets.too_small(widget) == []
        press(widget, "Hint")
        page.wait_for_function(f"w => ({ANIMATIONS})(w) === 0", arg=widget.element_handle())
        assert widgets.too_small(widget) == []


def test_what_is_too_small_for_a_phone_is_noticed(named, page):
    page.set_viewport_size(widgets.PHONES[0])
    widget = named("game-family")
    page.add_style_tag(content="main { scale: .7; width: 550px }")
    found = " ".join(widgets.too_small(widget))
    assert re.search('"thief" is .*Row is .*scrolls sideways', found), found


@pytest.mark.parametrize(
    ("printed", "headline", "then"),
    [
        ("(3,3) -> (2,2) -> (1,1)", "✗ Solution 1, crossing 2: ", "Your program: From (2,2)"),
        ("(3,3) -> (2,2) -> (3,2)", "✗ Solution 1: It ends at (3,2)", "Try 2"),
        (None, "✓ Right: a solution in 11 crossings", "Start: "),
    ],
)
def test_the_verdict_of_a_check_is_the_headline(page, river, tmp_path, printed, headline, then):
    answer, file = tmp_path / "answer.txt", tmp_path / "check.html"
    answer.write_text(printed or river("solve", "--format", "course"))
    with contextlib.suppress(subprocess.CalledProcessError):
        river("check", answer, "--format", "html", "--output", file, "--lang", "en")
    page.goto(file.as_uri())
    first, second = page.locator(".sentence > *").all()
    assert first.inner_text().startswith(headline) and second.inner_text().startswith(then)
    colour, size = first.evaluate("p => (s => [s.color, s.fontSize])(getComputedStyle(p))")
    red, green, _ = map(int, re.findall(r"\d+", colour))
    assert (red > green) == bool(printed)
    expect(second).not_to_have_css("font-size", size)
    expect(page.locator(".sentence")).not_to_contain_text("-1")


def test_a_box_that_is_too_small_is_noticed(player, page):
    widget = player()
    page.locator("main").evaluate("main => main.style.maxHeight = '60px'")
    assert ": a control is cut off" in widgets.misfits(widget, "main", 1)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_every_control_has_a_name_in_the_pages_language(player, page, language):
    widget = player(language=language)
    for key in "ptkl":
        page.keyboard.press(key)
    tree = widget.aria_snapshot()
    controls = re.findall(r'- (?:button|slider|combobox|img)\b(?: "(.*?)")?', tree)
    assert len(controls) >= 15
    assert all(name and name.isascii() == (language == "en") for name in controls), tree
    assert "undefined" not in widget.inner_html()
    expect(sentence(widget)).to_have_attribute("aria-live", "polite")


@pytest.mark.parametrize(
    ("page", "moves"),
    [({"reduced_motion": "no-preference"}, True), ({"reduced_motion": "reduce"}, False)],
    indirect=["page"],
)
def test_the_boat_sails_unless_motion_is_reduced(player, moves):
    step = f"w => (w.querySelector('[data-do=forward]').click(), ({ANIMATIONS})(w))"
    assert (player().evaluate(step) > 0) == moves


def test_what_is_too_large_is_windowed_or_left_out_with_a_note(player, page):
    widget = player("--humans", 30, "--ghosts", 20, "--boat", 5)
    for key in ["t", "k", "End"]:
        page.keyboard.press(key)
    expect(widget.locator(".grid")).to_be_hidden()
    expect(widget.locator(".notices")).to_contain_text("The grid is too large")
    expect(widget.locator(".tree")).to_contain_text("Part of the tree")
    expect(widget.locator(".stack")).to_contain_text("more above")
    assert widget.locator("*").count() < 1000


def test_a_search_without_events_says_why(player):
    widget = player("--humans", 2)
    expect(sentence(widget)).to_contain_text("the start is already unsafe")
    expect(widget.get_by_role("button", name="Step forward")).to_be_disabled()


def test_a_students_wrong_moves_are_shown_with_what_the_rules_say(named):
    widget = named("wrong")
    widgets.check_every_way_gives_the_same_view(widget, 10)
    assert not re.search("NaN|undefined", "".join(widgets.views(widget, "slider", 11)))
    for panel in ["Tree", "Stack", "Code"]:
        press(widget, panel)
    assert not re.search("NaN|undefined", "".join(widgets.views(widget, "slider", 11)))
    slide(widget, 2)
    expect(widget.locator(".sentence > *").first).to_have_text(
        re.compile("^✗ .*3 ghosts outnumber 1 human")
    )
    expect(widget.locator(".victim")).to_have_count(1)
    slide(widget, 6)
    expect(widget.locator(".river .missing")).to_have_text("× -2")


def test_the_png_is_this_step_at_twice_the_size(player, page):
    widget = player(language="zh")
    slide(widget, 3)
    page.wait_for_function(f"widget => ({ANIMATIONS})(widget) === 0", arg=widget.element_handle())
    name, accepted = widgets.png_of(widget)
    assert name == "river-3.png"
    width, colours = widgets.pixels(page, accepted)
    assert width == 2 * widget.evaluate("widget => widget.offsetWidth")
    # The verdict's colour shows that the text is there, in the widget's own style.
    verdict = widget.locator(".verdict").evaluate("text => getComputedStyle(text).color")
    assert verdict in colours
    slide(widget, 0)
    assert verdict not in widgets.pixels(page, widgets.png_of(widget)[1])[1]


def test_names_stay_text(named, page):
    widget = named("hostile")
    slide(widget, 3)
    expect(page).to_have_title(HOSTILE)
    expect(sentence(widget)).to_contain_text(HOSTILE)
    expect(widget.locator(".axis").first).to_have_text(HOSTILE)
    widget = named("game-hostile")
    row(widget, "east", HOSTILE)
    expect(sentence(widget)).to_contain_text(f"2 × <!--<script>$x$ outnumber 1 × {HOSTILE}")
    expect(widget.locator(".rules")).to_contain_text(HOSTILE)


def test_a_widget_takes_only_its_own_keys_and_only_while_it_has_the_focus(named, page):
    widget = named("fragments").first
    page.evaluate("heard = []; addEventListener('keydown', event => heard.push(event.code))")
    page.keyboard.press("ArrowRight")
    press(widget, "Step forward")
    widget.get_by_role("button", name="Step forward").focus()
    for key in ["ArrowRight", "Enter", "n", "Alt+c", "Escape", "ArrowLeft"]:
        page.keyboard.press(key)
    expect(widget.get_by_role("slider")).to_have_value("3")
    assert page.evaluate("heard") == ["ArrowRight", "KeyN", "AltLeft", "KeyC", "ArrowLeft"]


def test_without_scripts_a_picture_remains_and_says_how_to_get_the_controls(browser, tmp_path):
    html = (PAGES / "fragments.html").read_text()
    if browser.browser_type.name == "firefox":
        # There Playwright ignores the option below, and hangs if a preference turns scripts off.
        policy = """<meta http-equiv="Content-Security-Policy" content="script-src 'none'">"""
        html = html.replace("<meta", f"{policy}<meta", 1)
    file = tmp_path / "fragments.html"
    file.write_text(html)
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(file.as_uri())
        for host in [".river-player", ".river-game"]:
            expect(page.locator(f"{host} img")).to_be_visible()
            expect(page.locator(f"{host} p")).to_contain_text("To get the controls")


def test_a_losing_move_is_explained_and_the_game_can_be_won(named):
    widgets.check_a_losing_move_is_explained_and_the_game_can_be_won(named("game"))


@pytest.mark.parametrize("load", [["human", "ghost"], ["ghost"], ["ghost", "ghost"]], ids=str)
def test_a_crossing_and_its_way_back_keep_their_numbers_apart(named, load):
    widget = named("game")
    row(widget, "east", *load)
    row(widget, "west", *load)
    expect(widget.locator(".grid .arrow text")).to_have_text(["1", "2"])
    there, back = (disc.bounding_box() for disc in widget.locator(".grid .arrow circle").all())
    assert math.dist((there["x"], there["y"]), (back["x"], back["y"])) >= there["width"]


def test_a_game_from_the_west_bank_begins_with_crossing_2(named):
    widget = named("game-west")
    row(widget, "west", "human")
    expect(widget.locator(".grid .arrow text")).to_have_text(["2"])


def test_a_game_can_leave_out_the_grid(named):
    widget = named("game-gridless")
    expect(widget.locator(".river")).to_be_visible()
    expect(widget.locator(".dots")).to_have_count(0)


def test_a_long_name_breaks_only_between_words(named):
    tiles = named("game-names").locator(".traveller").all()
    assert [tile.locator("text").all_text_contents() for tile in tiles] == [
        ["grandmother"],
        ["chief police", "officer"],
        ["mother-", "in-law"],
        ["第二位", "警察先生"],
    ]


def test_nobody_is_judged_while_boarding_and_an_empty_boat_stays(named):
    widget = named("game")
    press(widget, "Row")
    expect(sentence(widget)).to_contain_text("nobody aboard to row")
    for _ in range(3):
        widget.get_by_role("button", name="human, east bank").first.press("Enter")
        expect(widget.locator(".victim")).to_have_count(0)
    expect(sentence(widget)).to_contain_text("The boat is full")
    expect(widget.get_by_role("button", name="human, boat")).to_have_count(2)


def test_a_double_tap_on_row_keeps_the_result(named):
    widget = named("game")
    widget.get_by_role("button", name="ghost, east bank").first.click()
    widget.get_by_role("button", name="Row").dblclick()
    expect(sentence(widget)).to_contain_text("Safely across")
    row(widget, "west", "ghost")
    expect(widget.locator(".counts")).to_have_text("crossings 2")


def test_undo_takes_back_one_crossing_and_restart_all(named):
    widget = named("game")
    row(widget, "east", "ghost", "ghost")
    row(widget, "west", "ghost")
    row(widget, "east", "ghost", "ghost")
    here = widget.locator(".here")
    expect(here).to_have_attribute("data-state", "(3,0) west")
    press(widget, "Undo")
    expect(here).to_have_attribute("data-state", "(3,2) east")
    press(widget, "Restart")
    expect(here).to_have_attribute("data-state", "(3,3) east")
    expect(widget.locator(".traveller[data-place=east]")).to_have_count(6)


def test_hints_finish_the_family_after_a_detour(named, page):
    widget = named("game-family")
    expect(widget.locator(".grid")).to_be_hidden()
    row(widget, "east", "thief")
    expect(sentence(widget)).to_contain_text("nobody aboard to row")
    row(widget, "east", "father")
    expect(sentence(widget)).to_contain_text("in the boat thief would harm father")
    press(widget, "Undo")
    row(widget, "east", "thief", "police officer")
    row(widget, "west", "thief", "police officer")
    for left in range(17, 0, -1):
        page.keyboard.press("h")
        expect(sentence(widget)).to_contain_text(f"at least {left} crossing")
        page.keyboard.press("r")
    expect(sentence(widget)).to_contain_text("Crossings: 19. Can you do it in 17?")


@pytest.mark.parametrize(("name", "end"), [("game-zh", "全部过河了"), ("game-large", "is across")])
def test_hints_alone_win_a_game_that_fits_a_projector(named, page, name, end):
    widget = named(name)
    for key in "hr" * 11:
        page.keyboard.press(key)
    expect(sentence(widget)).to_contain_text(end)
    assert "undefined" not in widget.inner_html()
    assert page.evaluate("document.documentElement.scrollHeight") == 720


def test_the_hint_says_when_the_game_cannot_be_finished(named):
    widget = named("game-hopeless")
    row(widget, "east", "ghost", "ghost")
    press(widget, "Hint")
    expect(sentence(widget)).to_contain_text("cannot be finished")

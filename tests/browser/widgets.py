"""What the player's tests do and check, on a page of its own and in JupyterLab alike."""

from playwright.sync_api import expect

FIRST_PROGRAM = "1,1 0,1 2,0 1,0 0,2"
# Humans and ghosts in the boat, crossing by crossing.
SOLUTION = [(1, 1), (1, 0), (0, 2), (0, 1), (2, 0), (1, 1), (2, 0), (0, 1), (0, 2), (0, 1), (0, 2)]


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def slide(widget, position):
    widget.get_by_role("slider").fill(str(position))


def sentence(widget):
    return widget.get_by_role("status")


def views(widget, action, count):
    """Each of `count` views, with the button for `action` clicked between them."""
    return widget.evaluate(
        """(widget, [action, count]) => Array.from({length: count}, (_, position) => {
            const slider = widget.querySelector("input");
            if (action === "slider") {
                // By way of somewhere else, or this would be much like the forward button.
                for (const value of [position * 37 % count, position]) {
                    slider.value = value;
                    slider.dispatchEvent(new Event("input"));
                }
            } else if (position > 0) {
                widget.querySelector(`[data-do=${action}]`).click();
            }
            return widget.innerHTML;
        })""",
        [action, count],
    )


def check_every_way_gives_the_same_view(widget, events):
    press(widget, "Tree")
    press(widget, "Stack")
    slide(widget, 0)
    forwards = views(widget, "forward", events + 1)
    backwards = views(widget, "back", events + 1)[::-1]
    by_slider = views(widget, "slider", events + 1)
    assert len(set(forwards)) == events + 1
    assert [n for n, view in enumerate(forwards) if not view == backwards[n] == by_slider[n]] == []


def check_the_first_programs_dead_end(widget):
    """The stack and the tree must be open."""
    slide(widget, 0)
    press(widget, "Next backtrack")
    expect(widget.locator(".counts")).to_have_text("tries 12backtracks 1solutions 0")
    expect(sentence(widget)).to_contain_text("S₄ = (3,1) (boat west)")
    expect(widget.locator(".grid .landing")).to_have_text("dead end")
    expect(widget.locator(".grid .here")).to_have_attribute("data-state", "(3,2) east")
    expect(widget.locator(".tree .dead title")).to_have_text("(3,1)")
    expect(widget.locator(".stack tr.current td")).to_have_text(["3", "(3,2)", "4"])
    expect(widget.locator(".stack .chip:is(.passed, .failed)")).to_have_text(["(1,1)", "(0,1)"])
    press(widget, "Step forward")
    expect(sentence(widget)).to_contain_text("Try 13, k = 3: (3,2) − (2,0)")
    expect(widget.locator(".grid .abandoned")).to_have_count(1)


def row(widget, bank, *travellers):
    for label in travellers:
        widget.get_by_role("button", name=f"{label}, {bank} bank", exact=True).first.click()
    press(widget, "Row")


def check_a_losing_move_is_explained_and_the_game_can_be_won(widget):
    row(widget, "east", "human", "human")
    expect(sentence(widget)).to_contain_text("on the east bank 3 ghosts outnumber 1 human")
    expect(widget.locator(".victim")).to_have_count(1)
    expect(widget.locator(".threat")).to_have_count(3)
    press(widget, "Undo")
    for k, (humans, ghosts) in enumerate(SOLUTION, 1):
        row(widget, "east" if k % 2 else "west", *["human"] * humans, *["ghost"] * ghosts)
        expect(widget.locator(".grid .arrow")).to_have_count(k)
    expect(sentence(widget)).to_contain_text("Everyone is across!Crossings: 11. It cannot be done")

"""What the player's tests do and check, on a page of its own and in JupyterLab alike."""

from playwright.sync_api import expect

FIRST_PROGRAM = "1,1 0,1 2,0 1,0 0,2"
# Humans and ghosts in the boat, crossing by crossing.
SOLUTION = [(1, 1), (1, 0), (0, 2), (0, 1), (2, 0), (1, 1), (2, 0), (0, 1), (0, 2), (0, 1), (0, 2)]
# Sizes as they reach the screen, through whatever scales a picture or a slide. A link within a
# sentence is as tall as its line, and a subscript is smaller than its letter.
MEASURES = """({
    smallText: (root, least) => [...root.querySelectorAll(":not(sub, sup, title, math *)")]
        .filter((each) => [...each.childNodes].some((node) => node.data?.trim()))
        .filter((each) => each.checkVisibility() && each.getBoundingClientRect().width > 0)
        .flatMap((each) => {
            const box = each.closest("div, main");
            let scale = box.getBoundingClientRect().width / box.offsetWidth;
            if (each.ownerSVGElement) {
                const [inner, outer] = [each, each.ownerSVGElement].map((it) => it.getScreenCTM());
                const {width, height} = each.ownerSVGElement.getBoundingClientRect();
                const view = each.ownerSVGElement.viewBox.baseVal;
                scale = Math.min(width / view.width, height / view.height)
                    * Math.hypot(inner.a, inner.b) / outer.a;
            }
            const size = parseFloat(getComputedStyle(each).fontSize) * scale;
            return size < least - 0.1 ? [`"${each.textContent}" is ${size.toFixed(1)} px`] : [];
        }),
    smallTargets: (root, least) =>
        [...root.querySelectorAll("button, input, select, summary, [role=button], nav a")]
            .filter((each) => each.checkVisibility())
            .flatMap((each) => {
                const box = (each.querySelector(".halo") ?? each).getBoundingClientRect();
                const side = Math.min(box.width, box.height);
                const name = each.ariaLabel ?? each.textContent;
                return side < least - 0.1 ? [`${name} is ${side}`] : [];
            }),
})"""
PHONES = [{"width": 390, "height": 844}, {"width": 360, "height": 640}]


def press(widget, name):
    widget.get_by_role("button", name=name, exact=True).click()


def slide(widget, position):
    widget.get_by_role("slider").fill(str(position))


def sentence(widget):
    return widget.get_by_role("status")


def png_of(widget):
    """The name and the address of the file that the PNG button hands to the browser."""
    return widget.evaluate(
        """widget => new Promise(done => {
            HTMLAnchorElement.prototype.click = function () { done([this.download, this.href]); };
            widget.querySelector("[data-do=png]").click();
        })"""
    )


def pixels(page, address):
    """A PNG's width, and the colours that cover 200 pixels or more, as CSS writes them."""
    assert address.startswith("data:image/png;base64,iVBORw0KGgo")
    return page.evaluate(
        """async address => {
            const image = Object.assign(new Image(), {src: address});
            await image.decode();
            const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
            pen.drawImage(image, 0, 0);
            const {data} = pen.getImageData(0, 0, image.width, image.height), counts = {};
            for (let at = 0; at < data.length; at += 4) {
                const [r, g, b, alpha] = data.subarray(at, at + 4);
                const colour = alpha < 255 ? "clear" : `rgb(${r}, ${g}, ${b})`;
                counts[colour] = (counts[colour] ?? 0) + 1;
            }
            return [image.width, Object.keys(counts).filter(colour => counts[colour] >= 200)];
        }""",
        address,
    )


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


def check_every_way_gives_the_same_view(widget, events, rounds=([], ["Tree", "Stack", "Code"])):
    """Each round first presses these panels' buttons: the pictures alone, and then all three."""
    for panels in rounds:
        for panel in panels:
            press(widget, panel)
        # A panel learns its size after the frame in which it opens.
        widget.evaluate(
            "async () => { for (const _ of '12') await new Promise(requestAnimationFrame) }"
        )
        slide(widget, 0)
        forwards = views(widget, "forward", events + 1)
        backwards = views(widget, "back", events + 1)[::-1]
        by_slider = views(widget, "slider", events + 1)
        assert len(set(forwards)) == events + 1
        assert [n for n, v in enumerate(forwards) if not v == backwards[n] == by_slider[n]] == []


def check_the_first_programs_dead_end(widget):
    """The tree, the stack and the code must be open. They are closed afterwards."""
    stack, lit = widget.locator(".stack"), widget.locator(".program .lit")
    slide(widget, 12)
    expect(stack.locator("td:last-child")).to_have_text(["0", "1", "4", "2", "0"])
    expect(stack.locator(".counter")).to_have_text("i = 5")
    expect(lit).to_have_text(["if repeat {", "i += 1;", "continue; // repeat"])
    expect(lit.locator(".keyword")).to_have_text(["if", "continue"])
    press(widget, "Next backtrack")
    expect(widget.locator(".counts")).to_have_text("tries 12backtracks 1solutions 0")
    expect(sentence(widget)).to_contain_text("S₄ = (3,1) (boat west)")
    expect(widget.locator(".tree .dead .state")).to_have_text("(3,1)")
    expect(stack.locator(".current td")).to_have_text(["3", "(3,2)", "4"])
    expect(stack.locator(".bookmark td")).to_have_text(["4", "bookmark", "2"])
    expect(stack.locator(".loads")).to_contain_text("i = 6D at k = 4")
    expect(stack.locator(".chip.failed")).to_have_count(5)
    expect(lit.last).to_contain_text("k -= 1;")
    expect(widget.locator(".values")).to_contain_text("i = 6")
    for panel in ["Tree", "Stack", "Code"]:
        press(widget, panel)
    expect(widget.locator(".grid .landing")).to_have_text("dead end")
    expect(widget.locator(".grid .here")).to_have_attribute("data-state", "(3,2) east")
    press(widget, "Step forward")
    expect(sentence(widget)).to_contain_text("Try 13, k = 3: (3,2) − (2,0)")
    expect(widget.locator(".grid .abandoned")).to_have_count(1)


def misfits(widget, box, steps=45):
    """What is wrong over the first steps, the deepest and the last, with each choice of panels
    and with Predict off and on. `box` selects the element that must hold the widget."""
    return widget.evaluate(
        """async (widget, [box, steps, measures]) => {
            const {smallText, smallTargets} = eval(measures);
            const find = (selector) => widget.querySelector(selector);
            const all = (selector) => [...widget.querySelectorAll(selector)]
                .filter((each) => each.checkVisibility());
            const rect = (element) => element.getBoundingClientRect();
            const holds = (outer, inner) => {
                const [a, b] = [rect(outer), rect(inner)];
                return b.height > 0 && b.top > a.top - 1 && b.bottom < a.bottom + 1
                    && b.left > a.left - 1 && b.right < a.right + 1;
            };
            const frames = async () => {
                for (const _ of "12") await new Promise(requestAnimationFrame);
            };
            const turn = (name, isOn) => {
                const button = find(`[data-do=${name}]`);
                if (button.ariaPressed !== `${isOn}`) button.click();
            };
            const slider = find("input");
            const go = (position) => {
                slider.value = position;
                slider.dispatchEvent(new Event("input"));
            };
            const places = () => all("button, input")
                .map((each) => `${rect(each).x} ${rect(each).y}`).join();
            const [isPhone, isSlide] = [".phone", ".slide"].map((look) => widget.matches(look));
            const zoom = rect(widget).width / widget.offsetWidth;

            const {data} = JSON.parse(widget.getRootNode().host.querySelector("script").text);
            let [depth, deepest] = [0, [0, 0]];
            data.events.forEach(([, move], index) => {
                depth += {accept: 1, backtrack: -1}[data.moves[move].kind] ?? 0;
                if (depth > deepest[0]) deepest = [depth, index + 1];
            });

            const names = ["tree", "stack", "code"];
            const choices = isPhone
                ? all(".views button").map((button) => [button.dataset.do])
                : [...Array(8).keys()].map((bits) => names.filter((_, bit) => bits >> bit & 1));
            const found = new Set();
            for (const isPredicting of [true, false]) {
                turn("predict", isPredicting);
                let first;
                for (const on of choices) {
                    if (!isPhone) for (const name of names) turn(name, false);
                    for (const name of on) turn(name, true);
                    first ??= places();
                    // A player that has less than a whole slide's width may let panels take turns.
                    const due = widget.offsetWidth < 900 ? on.slice(-1) : on;
                    await frames();
                    for (const position of [...Array(steps).keys(), slider.max, deepest[1]]) {
                        go(position);
                        const faults = {
                            "out of its box": !holds(document.querySelector(box), widget),
                            "a control is cut off": !all("button, input")
                                .every((each) => holds(widget, each)),
                            "a control moved": places() !== first,
                            "the verdict is cut off": !holds(find(".story"), find(".verdict")),
                            "a panel is missing": due
                                .some((name) => !holds(widget, find(`.panel.${name}`))),
                            "panels share a phone": isPhone && all(".panel").length !== 1,
                            "the stage is squashed": find(".stage").offsetHeight < 150,
                            "a lit line is hidden": all(".code:not([hidden]) .lit")
                                .some((line) => !holds(find(".program"), line)),
                            "a value is hidden": all(".values li")
                                .some((value) => !holds(find(".watch"), value)),
                            "the stack is cut off": all(".rows")
                                .some((rows) => rows.scrollWidth > rows.clientWidth + 1),
                            "the bookmark is hidden": all("tr.bookmark")
                                .some((row) => !holds(find(".rows"), row)),
                        };
                        for (const name in faults) if (faults[name]) found.add(`${on}: ${name}`);
                    }
                    await frames();
                    const small = [
                        ...smallText(widget, 12 * zoom),
                        ...smallTargets(widget, (isPhone ? 40 : 44) * zoom),
                        ...(isSlide ? all(".code, .tree, .stack") : [])
                            .flatMap((panel) => smallText(panel, 22 * zoom)),
                    ];
                    for (const each of small) found.add(`${on}: ${each}`);
                }
            }
            return [...found];
        }""",
        [box, steps, MEASURES],
    )


def too_small(element):
    """All that a phone's reader could not read or tap, and whether the page scrolls sideways."""
    return element.evaluate(
        """async (element, measures) => {
            const {smallText, smallTargets} = eval(measures);
            for (const _ of "12") await new Promise(requestAnimationFrame);
            const {scrollWidth, clientWidth} = document.documentElement;
            const sideways = scrollWidth > clientWidth ? ["the page scrolls sideways"] : [];
            return [...smallText(element, 12), ...smallTargets(element, 40), ...sideways];
        }""",
        MEASURES,
    )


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

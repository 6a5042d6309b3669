"""Fixtures for the browser tests, which `browser.rs` runs with pytest.

page       a 1280x720 page; the test fails if a script does, or if a request leaves the machine
river      runs the command: river("trace", "--format", "html") gives its standard output
start_lab  starts `river lab`: start_lab("zh").open(page, "01-model") gives a Notebook
"""

import http.client
import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

FIRST_CELL = """\
:dep river-crossing = { path = "../..", default-features = false }
use river_crossing::prelude::*;"""
KERNEL_MS = 180_000
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
# With no names to look up and no proxy to ask, Firefox's own services reach nobody.
QUIET_FIREFOX = {"network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5}
# Over WebDriver BiDi, Playwright ignores these options of a context without a word.
AS_PREFERENCES = {
    ("reduced_motion", "no-preference"): {"ui.prefersReducedMotion": 0},
    ("reduced_motion", "reduce"): {"ui.prefersReducedMotion": 1},
}


def launch_firefox(firefox, options):
    """The stock Firefox, which Playwright drives over WebDriver BiDi."""
    preferences = dict(QUIET_FIREFOX)
    for option in options.items():
        preferences |= AS_PREFERENCES[option]
    program = os.environ["RIVER_BROWSER"]
    return firefox.launch(
        channel="moz-firefox", executable_path=program, firefox_user_prefs=preferences
    )


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if os.environ.get("RIVER_ENGINE") == "Firefox":
            yield launch_firefox(playwright.firefox, {})
        else:
            program = os.environ["RIVER_BROWSER"]
            yield playwright.chromium.launch(executable_path=program, args=QUIET)


def leaves_the_machine(url):
    address = urlsplit(url)
    return address.scheme in ("http", "https") and address.hostname != "127.0.0.1"


@pytest.fixture
def page(browser, request):
    """An indirect parameter gives options for the page's context."""
    options = getattr(request, "param", {})
    if AS_PREFERENCES.keys() & options.items() and browser.browser_type.name == "firefox":
        browser = launch_firefox(browser.browser_type, options)
        request.addfinalizer(browser.close)
    problems = []

    def block(route):
        problems.append(f"a request left the page: {route.request.url}")
        route.abort()

    context = browser.new_context(viewport={"width": 1280, "height": 720}, **options)
    context.route(leaves_the_machine, block)
    context.on("weberror", lambda event: problems.append(f"a script failed: {event.error}"))
    yield context.new_page()
    context.close()
    assert not problems


@pytest.fixture(scope="session")
def river():
    def run(*arguments):
        command = [os.environ["RIVER"], *map(str, arguments)]
        return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout

    return run


@pytest.fixture
def start_lab():
    labs = []

    def start(language="en"):
        # Each folder costs a build of the library, so the tests take turns in one.
        kit = Path(os.environ["RIVER_SCRATCH"]) / "lab"
        shutil.rmtree(kit / "notebooks", ignore_errors=True)
        labs.append(Lab(kit, language))
        return labs[-1]

    yield start
    for lab in labs:
        lab.stop()


def write_notebook(path, sources):
    """Makes a notebook of the lessons' first cell, then the given code cells."""
    blank = {"cell_type": "code", "metadata": {}, "outputs": [], "execution_count": None}
    cells = [
        {**blank, "id": f"cell-{number}", "source": source}
        for number, source in enumerate([FIRST_CELL, *sources])
    ]
    metadata = {"kernelspec": {"name": "rust", "display_name": "Rust", "language": "rust"}}
    notebook = {"nbformat": 4, "nbformat_minor": 5, "metadata": metadata, "cells": cells}
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook))


class Lab:
    """A running `river lab --no-browser`, on fresh copies of the lessons and with no tab open."""

    def __init__(self, kit, language):
        self.kit, self.language = kit, language
        command = [os.environ["RIVER"], "lab", kit, "--no-browser", "--port=0", "--lang", language]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().strip()
        assert self.address, "river lab did not start"
        address = urlsplit(self.address)
        self.origin = f"http://{address.netloc}"
        self.token = parse_qs(address.query)["token"][0]
        server = http.client.HTTPConnection(address.netloc)
        no_tabs = json.dumps({"data": {}, "metadata": {"id": "default"}})
        server.request("PUT", f"/lab/api/workspaces/default?token={self.token}", no_tabs)
        assert server.getresponse().status == 204

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=60)

    def write(self, name, *sources):
        """Makes a notebook beside the lessons."""
        write_notebook(self.kit / "notebooks" / self.language / f"{name}.ipynb", sources)

    def open(self, page, name, theme="JupyterLab Light"):
        """Opens, or reopens, a notebook alone in JupyterLab and waits for its kernel."""
        page.request.put(
            f"{self.origin}/lab/api/settings/@jupyterlab/apputils-extension:themes",
            headers={"Authorization": f"token {self.token}"},
            data={"raw": json.dumps({"theme": theme})},
            fail_on_status_code=True,
        )
        path = f"notebooks/{self.language}/{name}.ipynb"
        page.goto(f"{self.origin}/lab/tree/{path}?reset&token={self.token}")
        return Notebook(page)


class Notebook:
    """The notebook on a page. Its code cells count from 0, which is the `:dep` cell."""

    def __init__(self, page):
        self.page = page
        self.cells = page.locator(".jp-NotebookPanel:visible .jp-CodeCell")
        # The toolbar's own indicator says "idle" even before there is a kernel.
        idle = re.compile(r"Rust \| (Idle|空闲)")
        expect(page.locator("#jp-main-statusbar")).to_contain_text(idle, timeout=KERNEL_MS)
        expect(page.locator("#jupyterlab-splash")).to_have_count(0, timeout=KERNEL_MS)

    def output(self, index):
        return self.cells.nth(index).locator(".jp-OutputArea")

    def run(self, index):
        """Runs a cell with Ctrl+Enter, waits for its end and gives its output area."""
        cell = self.cells.nth(index)
        prompt = cell.locator(".jp-InputPrompt")
        prompt.click()
        before = prompt.text_content()
        cell.locator(".jp-InputArea .cm-content").press("Control+Enter")
        expect(prompt).not_to_have_text(before, timeout=20_000)
        expect(prompt).to_have_text(re.compile(r"\[\d+\]"), timeout=KERNEL_MS)
        return self.output(index)

    def run_all(self):
        for index in range(self.cells.count()):
            self.run(index)

    def save(self):
        with self.page.expect_response(
            lambda response: response.request.method == "PUT" and "/api/contents/" in response.url
        ):
            self.page.keyboard.press("ControlOrMeta+s")

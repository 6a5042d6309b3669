"""Students on the real hub, each in a browser of their own."""

import json
import os
import re
import shutil
import subprocess
import time

import hub as hubs
import pytest
from browser import KERNEL_MS, Notebook, write_notebook
from playwright.sync_api import expect

LESSON = "notebooks/en/01-model.ipynb"
EXTENSION = """
c.Spawner.environment["RIVER_CPU_SECONDS"] = "30"
def hurry(spawner):
    if spawner.user.name.startswith("idler"):
        spawner.args = [f"--MappingKernelManager.cull_{name}"
                        for name in ["idle_timeout=15", "interval=1"]]
c.Spawner.pre_spawn_hook = hurry
"""


@pytest.fixture(scope="module")
def hub():
    with hubs.prepared() as hub:
        with (hub.home / "jupyterhub_config.py").open("a") as config:
            config.write(EXTENSION)
        hub.start()
        yield hub


class Student:
    def __init__(self, hub, page, name):
        self.hub, self.page, self.name, self.lessons = hub, page, name, hub.lessons(name)

    def log_in(self):
        self.page.context.clear_cookies()
        self.page.goto(self.hub.address)
        self.page.get_by_label("Username").fill(self.name)
        self.page.get_by_label("Password").fill(self.hub.passwords[self.name])
        self.page.get_by_role("button", name="Sign in").click()
        return Notebook(self.page)

    def scratch(self, *sources):
        """Opens a new notebook, runs its first cell and gives it."""
        write_notebook(self.lessons / "notebooks/en/scratch.ipynb", sources)
        self.page.goto(self.url("lab/tree/notebooks/en/scratch.ipynb?reset"))
        notebook = Notebook(self.page)
        expect(notebook.run(0)).to_have_text("")
        return notebook

    def url(self, path):
        return f"{self.hub.address}user/{self.name}/{path}"

    def fetch(self, url):
        """The status of a request from this student's page."""
        script = """async url => (await fetch(url, {redirect: "manual", headers:
            {"X-XSRFToken": document.cookie.match(/_xsrf=([^;]*)/)[1]}})).status"""
        return self.page.evaluate(script, url)

    def pass_an_exercise(self, notebook):
        cells = json.loads((self.lessons / LESSON).read_text())["cells"]
        code = [cell for cell in cells if cell["cell_type"] == "code"]
        place = [cell["metadata"].get("exercise") for cell in code].index("state_vector")
        for index in range(place):
            notebook.run(index)
        answer = f"fn state_vector() -> [i32; 2] {{ [3, 1] }} // by {self.name}"
        notebook.cells.nth(place).locator(".cm-content").fill(answer)
        notebook.run(place)
        expect(notebook.run(place + 1)).to_contain_text("✓")
        notebook.save()
        assert answer in (self.lessons / LESSON).read_text()


@pytest.fixture
def enrol(hub, browser):
    students = []

    def enrol(stem):
        students.append(Student(hub, browser.new_page(), hub.add_account(stem)))
        return students[-1]

    yield enrol
    for student in students:
        student.page.close()


def test_two_students_each_pass_an_exercise_and_neither_can_read_the_others(hub, enrol):
    one, two = enrol("Student"), enrol("student")
    for student in [one, two]:
        student.pass_an_exercise(student.log_in())

    for me, other in [(one, two), (two, one)]:
        assert me.fetch(me.url(f"api/contents/{LESSON}")) == 200
        assert me.fetch(other.url(f"api/contents/{LESSON}")) == 403

        def read(student):
            return f'std::fs::read("{student.lessons / LESSON}").map(drop)'

        def listen(student):
            runtime = student.lessons.with_name(".river-crossing") / "runtime"
            kernel = json.loads(min(runtime.glob("kernel-*"), key=os.path.getmtime).read_text())
            return (
                f'std::net::TcpStream::connect("{kernel["ip"]}:{kernel["iopub_port"]}").map(drop)'
            )

        notebook = me.scratch(read(me), read(other), listen(me), listen(other))
        expected = ["Ok(())", "PermissionDenied", "Ok(())", "ConnectionRefused"]
        for index, text in enumerate(expected, 1):
            expect(notebook.run(index)).to_contain_text(text)

    def find(*test):
        command = ["find", hub.home, "!", "-type", "l", *test, "-print", "-prune"]
        return subprocess.run(
            command, user=one.name, cwd="/", capture_output=True, text=True
        ).stdout

    assert find("-writable") == ""
    assert find("!", "-readable") == f"{hub.home}/state\n"


def test_a_kernel_starts_with_the_library_compiled(hub, enrol):
    student = enrol("student")
    student.log_in()
    notebook = student.scratch('std::env::var("EVCXR_TMPDIR").unwrap()')
    workspace = re.search(r'"(.*)"', notebook.run(1).inner_text())[1]

    def libraries(folder):
        found = hub.home.joinpath(folder).rglob("*.rlib")
        return {file.name: file.stat().st_mtime for file in found}

    assert libraries(workspace) == libraries("kits") != {}


def test_an_endless_allocation_or_loop_ends_alone(enrol):
    careless, careful = enrol("student"), enrol("student")
    careless.log_in()
    lesson = careful.log_in()
    allocation = "{ let mut all = Vec::new(); loop { all.push(vec![1_u8; 1 << 24]); } }"
    notebook = careless.scratch(f"{allocation};", "{ loop {} };", "two + 2", "let two = 2;")
    notebook.run(4)
    expect(notebook.run(1)).to_contain_text("memory allocation")

    notebook.cells.nth(2).locator(".cm-content").press("Control+Enter")
    careful.pass_an_exercise(lesson)
    expect(notebook.output(2)).to_contain_text("SIGXCPU", timeout=KERNEL_MS)
    expect(notebook.run(3)).to_contain_text("4")


def test_an_idle_kernel_is_shut_down_and_running_a_cell_starts_another(enrol):
    student = enrol("idler")
    notebook = student.log_in()
    expect(student.page.locator(".jp-KernelName")).to_have_text("No Kernel", timeout=90_000)
    notebook.cells.first.locator(".cm-content").press("Control+Enter")
    expect(notebook.cells.first.locator(".jp-InputPrompt")).to_have_text(
        re.compile(r"\[\d+\]"), timeout=KERNEL_MS
    )


def test_work_outlasts_a_restart_with_the_teachers_own_lessons(hub, enrol, tmp_path):
    student = enrol("student")
    student.log_in()
    worked_in = student.lessons / "notebooks/en/03-all-solutions.ipynb"
    work = worked_in.read_text().replace("Lesson 3", "My lesson 3")
    worked_in.write_text(work)
    hub.stop()
    deadline = time.monotonic() + 30
    while subprocess.run(["pgrep", "-u", ",".join(hub.passwords), "-r", "R,S,D"]).returncode == 0:
        assert time.monotonic() < deadline, "a student's process outlived the hub"
        time.sleep(1)

    shutil.copytree(hub.home / "kit/notebooks", tmp_path / "notebooks")
    for lesson in tmp_path.glob("notebooks/en/*"):
        lesson.write_text(lesson.read_text().replace("# Lesson", "# Week"))
    shutil.copy(lesson, tmp_path / "notebooks/en/08-added.ipynb")
    (tmp_path / "notebooks/en/Untitled.ipynb").touch()
    hub.start("--lessons-from", tmp_path)
    student.log_in()
    expect(student.page.get_by_role("heading", name="My lesson 3")).to_be_visible()
    assert "# Week 2" in (student.lessons / "notebooks/en/02-backtracking.ipynb").read_text()
    assert (student.lessons / "notebooks/en/08-added.ipynb").read_text() == lesson.read_text()
    assert not (student.lessons / "notebooks/en/Untitled.ipynb").exists()
    assert "My lesson 3" in worked_in.read_text()
    assert (hub.home / "jupyterhub_config.py").read_text().endswith(EXTENSION)

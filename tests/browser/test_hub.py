"""Students on the real hub, each in a browser of their own."""

import json
import os
import re
import secrets
import subprocess
import time
from pathlib import Path
from urllib.parse import urlsplit

import hub as hubs
import pytest
from browser import KERNEL_MS, Notebook, write_notebook
from playwright.sync_api import expect

LESSON = "notebooks/en/01-model.ipynb"
SECOND = "notebooks/en/02-backtracking.ipynb"
CLOSED = """
c.Authenticator.allow_all = False
c.LocalAuthenticator.allowed_groups = {{"students"}}
c.Authenticator.admin_users = {{"{teacher}", "has-no-account"}}
"""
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

    def submit(self):
        self.page.context.clear_cookies()
        self.page.goto(self.hub.address)
        self.page.fill("[name=username]", self.name)
        self.page.fill("[name=password]", self.hub.passwords[self.name])
        self.page.keyboard.press("Enter")

    def log_in(self):
        self.submit()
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

    def fetch(self, url, options=None):
        """The status of a request from this student's page."""
        script = """async ([url, options]) => (await fetch(url, {...options, redirect: "manual",
            headers: {"X-XSRFToken": document.cookie.match(/_xsrf=([^;]*)/)[1]}})).status"""
        return self.page.evaluate(script, [url, options])

    def wait_until_saved(self, text):
        expect(self.page.get_by_text("Keep this page open")).to_be_hidden(timeout=30_000)
        until(lambda: text in (self.lessons / "notebooks/en/extra.ipynb").read_text())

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


def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.2)


def class_of_two(hub, browser):
    """Enrols from a list as Excel saves it in China, and again once a second student has joined."""
    numbers = [f"{start}{secrets.randbelow(10**8):08}" for start in ["PB", "99"]]
    roster = hub.folder / "class.csv"
    rows = ["序号,姓名,学号", f"1,甲,{numbers[0]}", f"2,乙,{numbers[1]}"]
    for count, number in enumerate(numbers, 2):
        roster.write_text("\r\n".join(rows[:count]), encoding="gbk")
        assert hub.run("--enrol", roster) == [f"s{number}"]
        slips = roster.with_name("passwords.txt")
        hub.passwords.update([slips.read_text().splitlines()[-1].split("\t")[:2]])
    assert slips.stat().st_mode & 0o077 == 0
    phone = {"width": 390, "height": 844}
    pages = [browser.new_page(), browser.new_page(viewport=phone)]
    return [Student(hub, page, f"s{n}") for page, n in zip(pages, numbers, strict=True)]


def hand_out_a_correction(hub, worker, idler, folder):
    lesson = (hub.home / "kit" / LESSON).read_text()
    second = (hub.home / "kit" / SECOND).read_text()
    folder.mkdir()
    (folder / "01-model.ipynb").write_text(lesson.replace("# Lesson", "# Week"))
    (folder / "02-backtracking.ipynb").write_text(second.replace("# Lesson", "# Week"))
    write_notebook(folder / "extra.ipynb", ["Puzzle::course().solve().len()"])
    (folder / "Untitled.ipynb").touch()
    before = {path: path.read_bytes() for path in worker.lessons.glob("[np]*/**/[!.]*.*")}
    hub.run("--lessons-from", folder)

    for student in [worker, idler]:
        news = student.page.locator(".jp-Notification-Toast-info")
        expect(news).to_have_count(2, timeout=30_000)
        assert "# Week 1" in (student.lessons / "notebooks/en/01-model (new).ipynb").read_text()
        assert "# Week 2" in (student.lessons / SECOND).read_text()
        assert not list(student.lessons.rglob("Untitled*"))
    changed = [path for path, content in before.items() if path.read_bytes() != content]
    assert changed == [worker.lessons / SECOND]
    news = worker.page.locator(".jp-Notification-Toast-info")
    news.filter(has_text="01-model (new).ipynb").get_by_text("Open").click()
    expect(worker.page.get_by_role("heading", name="Week 1")).to_be_visible()
    expect(news.filter(has_text="handed out notebooks/en/extra.ipynb")).to_be_visible()
    worker.page.goto(worker.url("lab/tree/notebooks/en/extra.ipynb?reset"))
    extra = Notebook(worker.page)
    renamed = {"method": "PATCH", "body": json.dumps({"path": "notebooks/en/mine.ipynb"})}
    assert worker.fetch(worker.url("api/contents/notebooks/en/05-what-if.ipynb"), renamed) == 200
    extra.run(0)
    expect(extra.run(1)).to_contain_text(":1")
    return extra


def outlast_a_crash(hub, student, notebook):
    """What was typed during the crash gets saved, and the kernel has kept its variables."""
    editor = notebook.cells.nth(1).locator(".cm-content")
    editor.fill("let kept = std::process::id();")
    notebook.run(1)
    hub.kill()
    editor.fill("kept == std::process::id() // typed during the crash")
    expect(student.page.get_by_text("Keep this page open")).to_be_visible(timeout=30_000)
    hub.start(port=urlsplit(hub.address).port)
    # This time `river` alone is killed.
    hub.process.kill()
    hub.process.wait()
    hub.start(port=urlsplit(hub.address).port)
    student.wait_until_saved("during the crash")
    expect(student.page.locator("#jp-main-statusbar")).to_contain_text("Idle", timeout=KERNEL_MS)
    expect(notebook.run(1)).to_contain_text("true")


def change_and_reset_the_password(hub, student, notebook, browser):
    elsewhere = Student(hub, browser.new_page(), student.name)
    elsewhere.log_in()
    expect(elsewhere.page).to_have_url(re.compile("extra.ipynb"))
    student.page.get_by_role("menuitem", name="File").click()
    with student.page.expect_popup() as popup:
        student.page.get_by_role("menuitem", name="Change Password").click()
    form, old = popup.value, hub.passwords[student.name]
    for typed, reply in [
        (["not this", "我的 new: one", "我的 new: one"], "not your current"),
        ([old, "我的 new: one", "another one"], "not the same"),
        ([old, "short", "short"], "at least 8 letters"),
        ([old, "我的 new: one", "我的 new: one"], "is changed"),
    ]:
        for field, text in zip(["#old", "#new", "#again"], typed, strict=True):
            form.fill(field, text)
        form.get_by_role("button", name="Change password").click()
        expect(form.locator("form .alert")).to_contain_text(reply, timeout=30_000)

    def is_logged_out(one):
        return "/hub/login" in one.page.request.get(one.url("lab")).url

    until(lambda: is_logged_out(elsewhere))
    hub.passwords[student.name] = "我的 new: one"
    form.close()
    notebook.cells.first.locator(".cm-content").fill("6 * 7 // the crash, and logged out")
    with student.page.expect_popup() as popup:
        student.page.get_by_role("button", name="Reconnect").click()
    popup.value.fill("[name=username]", student.name)
    popup.value.fill("[name=password]", hub.passwords[student.name])
    with popup.value.expect_event("close", timeout=60_000):
        popup.value.keyboard.press("Enter")
    student.wait_until_saved("and logged out")
    expect(student.page.locator(".jp-KernelName")).to_have_text("No Kernel")
    notebook.cells.first.locator(".cm-content").press("Control+Enter")
    expect(notebook.output(0)).to_contain_text("42", timeout=KERNEL_MS)

    elsewhere.log_in()
    assert not is_logged_out(elsewhere)
    subprocess.run(["chpasswd"], input=f"{student.name}:after-a-reset", text=True, check=True)
    until(lambda: is_logged_out(elsewhere))
    hub.passwords[student.name] = "after-a-reset"
    elsewhere.log_in()
    elsewhere.page.close()


def collect_and_mark(hub, worker, idler):
    """Follows the manual's recipe, in which an account with nothing to lose does the marking."""
    marker = hub.add_account("marker")
    (idler.lessons / "secrets.ipynb").symlink_to("/etc/shadow")
    (idler.lessons / "borrowed").symlink_to(worker.lessons)
    os.mkfifo(idler.lessons / "pipe.ipynb")
    work = hub.lessons(marker).with_name("week1")
    assert str(work / worker.name) in hub.run("--collect", work)
    hub.run("--collect", work, status=2)
    assert sorted(os.listdir(work / idler.name)) == ["notebooks", "puzzles"]
    assert (work / worker.name / LESSON).read_bytes() == (worker.lessons / LESSON).read_bytes()

    manual = Path("docs/hub.md").read_text().replace("/opt/river-crossing", "$HUB")
    profile = re.search(r"echo '(export .*)' \| sudo tee", manual)[1]
    command = f"{profile}; river mark week1 --roster ../class.csv --format json"
    variables = {"HUB": str(hub.home), "HOME": str(work.parent), "PATH": "/usr/bin:/bin"}
    marks = subprocess.check_output(
        command, shell=True, user=marker, cwd=work.parent, env=variables
    )
    assert json.loads(marks)["absent"] == []
    rows = {f"s{row['number']}": row["exercises"] for row in json.loads(marks)["students"]}
    assert rows[worker.name]["state_vector"]["status"] == "passed"
    assert rows[idler.name]["state_vector"]["status"] != "passed"
    return work


def test_a_term_with_two_students_loses_nobodys_work(hub, browser, tmp_path):
    worker, idler = class_of_two(hub, browser)
    worker.pass_an_exercise(worker.log_in())
    idler.log_in()
    assert idler.page.locator(".jp-NotebookPanel").bounding_box()["width"] > 300

    extra = hand_out_a_correction(hub, worker, idler, tmp_path / "week 5")
    outlast_a_crash(hub, worker, extra)
    change_and_reset_the_password(hub, worker, extra, browser)
    work = collect_and_mark(hub, worker, idler)
    for student in [worker, idler]:
        student.page.close()

    hub.stop()
    running = ["pgrep", "-u", ",".join(hub.passwords), "-r", "R,S,D"]
    until(lambda: subprocess.run(running).returncode == 1)
    archive = tmp_path / "archive"
    hub.run("--collect", archive)
    for student in [worker, idler]:
        hub.remove_account(student.name)
    for folder in [work, archive]:
        assert f"// by {worker.name}" in (folder / worker.name / LESSON).read_text()
        assert "the crash" in (folder / worker.name / "notebooks/en/extra.ipynb").read_text()
    with (tmp_path / "errors").open("w") as errors:
        hub.start(errors=errors)
    assert "Traceback" not in (tmp_path / "errors").read_text()
    assert (hub.home / "jupyterhub_config.py").read_text().endswith(EXTENSION)


def test_a_chinese_class_that_only_students_and_their_teacher_may_enter(hub, enrol):
    teacher, stranger = enrol("teacher"), enrol("stranger")
    hub.stop()
    with (hub.home / "jupyterhub_config.py").open("a") as config:
        config.write(CLOSED.format(teacher=teacher.name))
    hub.language = "zh"
    hub.start()
    subprocess.run(["systemd-analyze", "verify", hub.home / "river-hub.service"], check=True)
    assert "hub --lang zh --port" in (hub.home / "river-hub.service").read_text()

    teacher.page.set_viewport_size({"width": 390, "height": 844})
    stranger.submit()
    expect(stranger.page.locator(".login_error")).to_contain_text("账号或密码不对")
    expect(stranger.page.locator("form")).to_contain_text("s20260001")
    teacher.log_in()
    expect(teacher.page).to_have_url(re.compile("notebooks/zh/01-model"))
    assert teacher.page.get_by_role("menuitem", name="文件").bounding_box()["height"] < 35
    for page in ["home", "password", "no-such-page", "logout"]:
        teacher.page.goto(f"{hub.address}hub/{page}")
        words = teacher.page.locator("body").inner_text().replace(teacher.name, "")
        assert not re.findall(r"[A-Za-z]{2,}", words.replace("JupyterHub home page", ""))

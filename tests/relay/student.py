"""A student at the registered kernel, in a folder of lessons, as any Jupyter would connect them."""

import contextlib
import json
import os
import queue
import re
import time
import unittest
from pathlib import Path

import psutil
from jupyter_client.manager import start_new_kernel

KIT = Path(os.environ["RIVER_KIT"])
RELEASED = Path(__file__).parents[1] / "stored/lessons-2a0cf1a/notebooks/en"
COLOUR = re.compile(r"\x1b\[[0-9;]*m")
SECONDS = 240


def answer(name):
    """The answer to an exercise, as it was released."""
    lessons = [json.loads(path.read_bytes()) for path in RELEASED.glob("*.ipynb")]
    cells = [cell for notebook in lessons for cell in notebook["cells"]]
    [code] = [cell["answer"] for cell in cells if cell["metadata"].get("exercise") == name]
    return code


def lesson(language, number):
    """The code cells of a lesson."""
    [path] = KIT.glob(f"notebooks/{language}/0{number}-*.ipynb")
    cells = json.loads(path.read_bytes())["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


class Shown:
    """What a cell gave: its `text`, in order, and apart from that the relay's `notes`."""

    def __init__(self, request):
        self.request = request
        self.text = self.html = self.notes = self.printed = ""
        self.number = self.status = None

    def add(self, kind, content):
        if kind == "stream":
            self.printed += content["text"]
            self.text += content["text"]
        elif kind == "error":
            self.text += COLOUR.sub("", "\n".join(content["traceback"])) + "\n"
        elif "data" in content:
            text = content["data"].get("text/plain", "") + "\n"
            self.text += text
            self.notes += text * (kind == "display_data")
            self.html += content["data"].get("text/html", "")

    def says(self, *facts):
        assert all(fact in self.text for fact in facts), f"{facts} not in:\n{self.text[-3000:]}"
        return self

    def lacks(self, *facts):
        assert not any(fact in self.text for fact in facts), f"{facts} in:\n{self.text[-3000:]}"
        return self

    def starts(self, text):
        assert self.text.startswith(text), f"{text} does not start:\n{self.text[:3000]}"
        return self

    def is_just(self, text):
        assert self.text.strip() == text, f"{text!r} is not:\n{self.text[:3000]}"

    def lit(self):
        """The number and text of the line that the player's Code panel lights as it opens."""
        parcel = re.search(r'<script type="application/json"[^>]*>(.*?)</script>', self.html)
        data = json.loads(parcel[1])["data"]
        code = data["code"]
        [index] = code["views"][code["events"][data["at"] - 1][1]]["lit"]
        number, text = code["lines"][index]
        return number, text.strip()


class Student:
    def __init__(self, language, number):
        """Opens a lesson, and runs its first two cells."""
        self.manager, self.client = start_new_kernel(
            SECONDS, "rust", cwd=KIT / "notebooks" / language
        )
        self.lesson = lesson(language, number)
        for code in self.lesson[:2]:
            assert self.run(code).status == "ok"

    def send(self, code, cell=None, deleted=()):
        """Runs code without waiting. `cell` is any name for its place in the notebook."""
        request = self.client.session.msg("execute_request", {"code": code, "silent": False})
        request["metadata"] = {"cellId": cell or request["msg_id"], "deletedCells": list(deleted)}
        self.client.shell_channel.send(request)
        return Shown(request["msg_id"])

    def follow(self, shown, until=lambda: False):
        """Takes in a cell's outputs, until it ends or the condition holds."""
        deadline = time.monotonic() + SECONDS
        while not until():
            assert time.monotonic() < deadline, f"the cell did not end:\n{shown.text[-3000:]}"
            try:
                message = self.client.get_iopub_msg(timeout=0.05)
            except queue.Empty:
                continue
            if message["parent_header"].get("msg_id") != shown.request:
                assert message["msg_type"] == "status", f"another cell's output: {message}"
            elif message["content"].get("execution_state") == "idle":
                reply = self.reply_to(shown.request)
                shown.status, shown.number = reply["status"], reply.get("execution_count")
                break
            else:
                shown.add(message["msg_type"], message["content"])
        return shown

    def reply_to(self, request):
        while True:
            reply = self.client.get_shell_msg(timeout=SECONDS)
            if reply["parent_header"]["msg_id"] == request:
                return reply["content"]

    def run(self, *arguments, **options):
        return self.follow(self.send(*arguments, **options))

    def start(self, code, cell=None):
        """Runs a cell that is not to end, and comes back once it has run for a second."""
        sign = KIT / f"running-{self.manager.kernel_id}"
        shown = self.send(f'std::fs::write(r"{sign}", "").unwrap();\n{code}', cell)
        self.follow(shown, sign.exists)
        sign.unlink()
        return self.linger(shown)

    def linger(self, shown):
        later = time.monotonic() + 1
        return self.follow(shown, lambda: time.monotonic() > later)

    def stop(self, shown):
        self.manager.interrupt_kernel()
        return self.follow(shown)

    def processes(self):
        relay = psutil.Process(self.manager.provisioner.pid)
        return [relay, *relay.children(recursive=True)]

    def is_compiling(self):
        with contextlib.suppress(psutil.Error):
            return any("--crate-name" in process.cmdline() for process in self.processes())

    def leave(self):
        self.client.stop_channels()
        self.manager.shutdown_kernel()


class Lesson(unittest.TestCase):
    """Tests that share a kernel, since one is slow to start."""

    language, number = "en", 4

    @classmethod
    def setUpClass(cls):
        cls.student = Student(cls.language, cls.number)
        cls.addClassCleanup(cls.student.leave)
        cls.cell = cls.student.run

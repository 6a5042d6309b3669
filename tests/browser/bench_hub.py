"""Students take lesson 1 on the real hub, through its login page and its proxy, as browsers do.

Usage: bench_hub.py STUDENTS..., with the lab's Python
"""

import json
import random
import statistics
import sys
import time
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import hub as hubs
import psutil
import requests
import websocket

LESSON = "notebooks/en/01-model.ipynb"
RELEASED = json.loads(Path("tests/stored/lessons-2a0cf1a", LESSON).read_bytes())["cells"]
ANSWERS = {cell["metadata"]["exercise"]: cell["answer"] for cell in RELEASED if "answer" in cell}
# The class arrives within a minute and reads for half a minute. Then each student runs a cell
# every 10 to 30 seconds, which gets through a 45-minute lesson in 7.
ARRIVAL, READING, PAUSE = 60, 30, (10, 30)
PARTS = ["Kernel", "Server", "Cells", "Relay"]
MOST_MB = 250


class Student:
    def __init__(self, hub, name):
        self.hub, self.name, self.web = hub, name, requests.Session()
        self.web.trust_env = False
        self.server = f"{hub.address}user/{name}/"

    def api(self, method, path, body=None):
        token = self.web.cookies.get("_xsrf", path=f"/user/{self.name}/")
        url = f"{self.server}api/{path}"
        response = self.web.request(method, url, json=body, headers={"X-XSRFToken": token})
        response.raise_for_status()
        return response.json()

    def log_in(self):
        login = f"{self.hub.address}hub/login"
        self.web.get(login)
        form = {"username": self.name, "password": self.hub.passwords[self.name]}
        self.web.post(login, {**form, "_xsrf": self.web.cookies["_xsrf"]}).raise_for_status()
        deadline = time.monotonic() + 300
        while not self.web.get(f"{self.server}lab").url.startswith(self.server):
            assert time.monotonic() < deadline, f"{self.name} got no server"
            time.sleep(1)

    def open_lesson(self):
        # What JupyterLab asks for as it starts, some of which makes the server load more.
        for path in ["kernelspecs", "nbconvert", "../lab/api/settings", "../lab/api/translations"]:
            self.api("GET", path)
        session = {"path": LESSON, "type": "notebook", "kernel": {"name": "rust"}}
        kernel = self.api("POST", "sessions", session)["kernel"]["id"]
        url = f"{self.server}api/kernels/{kernel}/channels"
        cookie = self.web.prepare_request(requests.Request("GET", url)).headers["Cookie"]
        self.socket = websocket.create_connection(f"ws{url[4:]}", cookie=cookie, timeout=300)
        return self.api("GET", f"contents/{LESSON}")["content"]

    def run(self, code):
        """The cell's number and its plain text."""
        header = {"msg_id": uuid.uuid4().hex, "msg_type": "execute_request", "version": "5.3"}
        request = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
        self.socket.send(json.dumps({**request, "content": {"code": code}}))
        number, text = None, ""
        while True:
            message = json.loads(self.socket.recv())
            content = message["content"]
            if message["parent_header"].get("msg_id") == header["msg_id"]:
                assert message["header"]["msg_type"] != "error", content
                number = content.get("execution_count", number)
                text += content.get("data", {}).get("text/plain", "")
                if content.get("execution_state") == "idle":
                    return number, text

    def take_the_lesson(self, pace):
        """Gives the seconds until the lesson opened, each cell's seconds and the MB at the end."""
        time.sleep(pace.arrival())
        started = time.perf_counter()
        self.log_in()
        notebook = self.open_lesson()
        opened = time.perf_counter() - started
        time.sleep(READING)
        seconds, numbers = [], []
        cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
        for cell in cells:
            if exercise := cell["metadata"].get("exercise"):
                cell["source"] = f"// by {self.name}\n{ANSWERS[exercise]}"
                self.api("PUT", f"contents/{LESSON}", {"type": "notebook", "content": notebook})
            started = time.perf_counter()
            number, text = self.run(cell["source"])
            seconds.append(time.perf_counter() - started)
            numbers.append(number)
            assert text.startswith("✓") or "check" not in cell["metadata"].get("tags", []), text
            time.sleep(pace.pause())

        assert numbers == list(range(numbers[0], numbers[0] + len(cells))), "a kernel died"
        saved = (self.hub.lessons(self.name) / LESSON).read_text()
        assert saved.count(f"// by {self.name}") == saved.count('"exercise":') > 0, "work was lost"
        own = [p for p in psutil.process_iter(["username"]) if p.info["username"] == self.name]
        memory = Counter()
        for process in own:
            memory[part(process)] += process.memory_full_info().pss / 2**20
        return opened, seconds, memory


def part(process):
    if process.name() == "evcxr_jupyter":
        return "Cells" if "EVCXR_IS_RUNTIME" in process.environ() else "Kernel"
    return "Relay" if any(word.endswith("kernel.py") for word in process.cmdline()) else "Server"


class Pace(random.Random):
    def arrival(self):
        return self.uniform(0, ARRIVAL)

    def pause(self):
        return self.uniform(*PAUSE)


class Hurry:
    """Someone who is alone is timed the same at any pace."""

    def arrival(self):
        return 0

    def pause(self):
        return 1


def measure(hub, paces):
    hub.start()
    students = [Student(hub, hub.add_account("student")) for _ in paces]
    with ThreadPoolExecutor(len(students)) as pool:
        opened, seconds, memory = zip(
            *pool.map(Student.take_the_lesson, students, paces), strict=True
        )
    hub.stop()
    cuts = statistics.quantiles(sum(seconds, []), n=20, method="inclusive")
    parts = [statistics.mean(student[name] for student in memory) for name in PARTS]
    return max(opened), cuts[9], cuts[18], parts


with hubs.prepared() as hub:
    alone = measure(hub, [Hurry()])
    classes = {int(n): measure(hub, list(map(Pace, range(int(n))))) for n in sys.argv[1:]}

headings = ["Students", "Slowest login", "Median cell", "95th percentile", "Memory each", *PARTS]
print("|", " | ".join(headings), "|\n|" + " --- |" * len(headings))
for count, (login, median, slow, parts) in [(1, alone), *classes.items()]:
    times = [f"{t:.2f} s, {t / alone[i]:.1f}×" for i, t in [(1, median), (2, slow)]]
    sizes = [f"{size:.0f} MB" for size in [sum(parts), *parts]]
    print("|", " | ".join([str(count), f"{login:.0f} s", *times, *sizes]), "|")
print("\nEvery check passed, every answer was saved and no kernel died.")
assert sum(classes[max(classes)][3]) <= MOST_MB, f"a student takes over {MOST_MB} MB"

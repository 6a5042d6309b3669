"""Runs code in the kernel, and sees to it that the run can always be stopped.

The kernel queues without limit what a cell prints, and passes it on far more slowly than a loop
prints it. So a cell that prints in a burst is held until the kernel has caught up.
"""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from . import words
from .link import Json, Link, Message
from .output import Output
from .processes import Processes
from .words import Note

BURST_LINES = 100
# So long a silence, in seconds, means that the kernel has passed on all of a burst.
TICK = 0.05
# The same for the few lines that come after a cell's end, such as a panic's.
MOMENT = 0.01
# The same for the line that a stop has cut off, which may be megabytes long.
AFTER_STOP = 0.3
# The kernel waits for this line, and misses it behind the text of a `print!`.
END_OF_CELL = "EVCXR_EXECUTION_COMPLETE\n"


@dataclass
class Run:
    """What the kernel made of some code."""

    values: list[Json] = field(default_factory=list)
    errors: list[Json] = field(default_factory=list)
    # The kernel's number for it.
    number: int = 0
    # Why the relay stopped it, if it did.
    stopped: Note | None = None
    # Whether it wrote to standard error, which is all that a panic or an error through `?` does.
    has_complained: bool = False

    @property
    def text(self) -> str:
        return "".join(value.get("text/plain", "") for value in self.values)


class Evcxr:
    def __init__(self, link: Link, processes: Processes, keep_watch: Callable[[], None]) -> None:
        self.link, self.processes, self.keep_watch = link, processes, keep_watch
        # Standard error may come after its cell has ended, so these stay until the next begins.
        self.latest = Run()
        self.output: Output | None = None
        self.burst = 0
        self.last_line = self.last_tick = time.monotonic()

    def wait(self, seconds: float) -> list[Message]:
        """Deals with printed lines for at most so long, and gives the kernel's other messages."""
        others, burst = [], self.burst
        for message in self.link.listen(seconds):
            if message.kind == "stream":
                self.hear(message.content["name"], message.content["text"])
            else:
                others.append(message)
        now = time.monotonic()
        if self.burst == burst and now > self.last_line + TICK:
            self.burst = 0
            self.processes.release()
        if now > self.last_tick + TICK:
            self.last_tick = now
            self.keep_watch()
            if self.output:
                self.output.flush()
        return others

    def hear(self, name: str, line: str) -> None:
        self.burst += 1
        self.last_line = time.monotonic()
        if self.burst > BURST_LINES:
            self.processes.hold()
        self.latest.has_complained |= name == "stderr"
        if line.endswith(END_OF_CELL):
            line, self.latest.stopped = line.removesuffix(END_OF_CELL) + "\n", words.OPEN_LINE
        # The kernel lets this by where one block of content lies in another.
        if self.output and line != "EVCXR_END_CONTENT\n":
            self.output.print(name, line)
            if self.output.has_its_sample():
                self.processes.end_runtime()

    def run(self, request: Message, output: Output | None) -> Run:
        """Runs a cell to its end, or until it is stopped. It prints to `output`."""
        self.latest, self.output = Run(), output
        self.processes.measure_from_here()
        self.complete(request, self.latest)
        settled = time.monotonic() + (AFTER_STOP if self.latest.stopped else MOMENT)
        while time.monotonic() < settled:
            self.wait(MOMENT)
        while self.burst:
            self.wait(TICK)
        return self.latest

    def command(self, command: str) -> Run:
        """Gives the kernel one of its own commands, such as `:vars`, which compile nothing."""
        run = Run()
        self.complete(Message.new("execute_request", {"code": command}), run)
        return run

    def complete(self, request: Message, run: Run) -> None:
        self.link.ask(request)
        is_idle, due = False, time.monotonic() + TICK
        while not (is_idle and run.number):
            for message in self.wait(TICK):
                if not message.answers(request):
                    continue
                is_idle |= message.content.get("execution_state") == "idle"
                if message.kind == "execute_reply":
                    run.number = message.content["execution_count"]
                elif message.kind == "execute_result":
                    run.values.append(message.content["data"])
                elif message.kind == "error":
                    run.errors.append(message.content)
            if run is self.latest and not run.number and time.monotonic() > due:
                self.supervise(run)
                due = time.monotonic() + 2 * TICK

    def supervise(self, run: Run) -> None:
        if self.link.is_stop_pressed:
            run.stopped = words.STOPPED
        elif self.processes.is_swelling():
            run.stopped = words.ENDLESS_LINE
        if run.stopped:
            self.processes.stop()

    def variables(self) -> dict[str, str]:
        """The type of each variable that the kernel holds."""
        lines = self.command(":vars").text.splitlines()
        return {name: kind for name, _, kind in (line.partition(": ") for line in lines)}

    def diagnostics(self, run: Run) -> list[Json]:
        """The errors of a run as the compiler gave them, or else as bare messages."""
        lines = "".join(error["evalue"] for error in self.command(":last_error_json").errors)
        known = [found for found in map(json.loads, filter(None, lines.split("\n"))) if found]
        said = [error["evalue"] for error in run.errors]
        # An error of the kernel's own leaves the compiler's older ones in place.
        if known and said and known[0]["message"].startswith(said[0].partition("<end of")[0]):
            return [found for found in known if found["level"] != "warning"]
        return [{"message": message} for message in said]

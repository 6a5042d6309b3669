"""What happens before and after each of a notebook's cells."""

import json
import re
import time
from functools import cache, partial
from pathlib import Path
from traceback import print_exc

from . import advice, source, words
from .evcxr import Evcxr, Run
from .items import Cell, Items
from .link import Json, Message
from .output import Output
from .variables import Fate, Variables
from .words import Language, Note

# Completing this does the slow part of a lesson's first cell and first `let`, and defines nothing.
PRELOAD = """\
:dep river-crossing = { path = "../..", default-features = false }
use river_crossing::prelude::*;
let puzzle: Puzzle = Puzzle::course().in_language(Language::En);
let Solutions { .. } = puzzle.solve();"""
# The files through which the relay and the library talk, as `view/kernel.rs` describes.
CELLS, LAST_WORDS = "cells.json", "last-words.json"
CRASH = re.compile(r"Subprocess terminated.*(SIG(SEGV|BUS|ABRT)|0xc00000fd|0xc0000409)")


class Notebook:
    def __init__(self, evcxr: Evcxr, folder: Path) -> None:
        self.evcxr, self.link, self.folder = evcxr, evcxr.link, folder
        self.items = Items()
        self.variables = Variables(self.items)
        self.count = 0
        self.languages: set[str] = set()

    def serve(self, preloads: bool) -> None:
        """Answers Jupyter, one request at a time, until it shuts the kernel down."""
        # What the kernel broadcasts is lost until its side of the subscription is in place.
        while not self.link.kernel_has_spoken:
            self.link.ask(Message.new("kernel_info_request", {}))
            deadline = time.monotonic() + 2
            while not self.link.kernel_has_spoken and time.monotonic() < deadline:
                self.evcxr.wait(0.2)
        last_request = time.monotonic()
        while True:
            self.link.is_stop_pressed = False
            if self.link.requests:
                self.answer(self.link.requests.popleft())
                last_request = time.monotonic()
            elif preloads and time.monotonic() > last_request + 1:
                preloads, place = False, PRELOAD.rindex(" .. ")
                completion = {"code": PRELOAD, "cursor_pos": place}
                self.link.ask(Message.new("complete_request", completion))
            else:
                self.evcxr.wait(0.2)

    def answer(self, request: Message) -> None:
        code = request.content.get("code", "")
        if request.kind in ["complete_request", "inspect_request"]:
            self.revive(source.statements(code))
        if request.kind != "execute_request":
            return self.link.ask(request)
        self.count += 1
        for place in request.metadata.get("deletedCells", []):
            self.items.forget_failure(place)
        self.link.publish(request, "status", execution_state="busy")
        self.link.publish(request, "execute_input", code=code, execution_count=self.count)
        self.languages.update(map(str.lower, re.findall(r"Language::(Zh|En)\b", code)))
        cell = Cell(self.count, request.metadata.get("cellId"), code, source.statements(code))
        output = Output(self.link, request, self.language(), cache(partial(self.locate, cell)))
        has_run = self.run(cell, request, output)
        self.end(request, "ok" if has_run else "error", execution_count=self.count)
        # The stop button is also for the cells that are waiting their turn.
        while self.link.is_stop_pressed and self.link.requests:
            waiting = self.link.requests.popleft()
            if waiting.kind == "execute_request":
                self.end(waiting, "aborted")
            else:
                self.link.ask(waiting)

    def end(self, request: Message, status: str, **content: object) -> None:
        self.link.reply(request, "shell", status=status, **content)
        self.link.publish(request, "status", execution_state="idle")

    def language(self) -> Language:
        """The one that the notebook's code names, or else that of its folder."""
        known = self.languages if len(self.languages) == 1 else {Path.cwd().name} & {"zh", "en"}
        return next(iter(known), None)

    def locate(self, running: Cell, number: int) -> Note | None:
        """Where the student has this line of the kernel's own file, if only one line can be it."""
        lines = (self.folder / "src/lib.rs").read_text("utf-8", "replace").split("\n")
        text = "".join(lines[number - 1 : number]).strip()
        places = [
            words.IN_CELL.format(line=line, cell=cell.number)
            for cell in self.items.cells(running)
            for line, typed in enumerate(cell.code.split("\n"), 1)
            if text and text in typed
        ]
        return places[0] if len(places) == 1 else None

    def run(self, cell: Cell, request: Message, output: Output) -> bool:
        if name := self.items.outdated_in(cell):
            if self.variables.is_check(cell):
                output.note(words.NOT_CHECKED + self.outdated(name) + words.MEND_FIRST)
                self.items.fail(cell)
                return False
            output.note(self.outdated(name) + words.USES_OLDER.format(name=name))
        self.notice_loss()
        (self.folder / CELLS).write_text(json.dumps([it.code for it in self.items.cells(cell)]))
        self.revive(cell.statements)
        (self.folder / LAST_WORDS).unlink(missing_ok=True)
        if self.link.is_stop_pressed:
            run = Run(stopped=words.STOPPED, errors=[{}])
        else:
            run = self.evcxr.run(request, output)
        # The answer also shows that the kernel has passed on what the cell printed.
        kinds = self.evcxr.variables()
        output.close()
        if run.errors:
            self.explain(cell, run, output)
            self.items.fail(cell)
        else:
            self.keep(cell, run, kinds, output)
        self.notice_loss()
        return not run.errors

    def outdated(self, name: str) -> Note:
        if cell := self.items.failure(name):
            return words.FAILED.format(name=name, cell=cell.number)
        return words.REMOVED.format(name=name, cell=self.items.removed[name].number)

    def notice_loss(self) -> None:
        processes = self.evcxr.processes
        if processes.runtime_has_changed():
            self.variables.lose()
            # The kernel notices the end of its runtime only while a cell is running there.
            if processes.runtime is None:
                self.evcxr.command(":restart")
                processes.runtime_has_changed()

    def revive(self, statements: list[source.Statement]) -> None:
        """Brings back, unseen, the lost variables that some code needs."""
        lost, code = self.variables.revival(statements)
        if lost:
            self.evcxr.run(Message.new("execute_request", {"code": code}), None)
            kinds = self.evcxr.variables()
            for name, variable in lost.items():
                if name in kinds or not self.link.is_stop_pressed:
                    variable.fate = Fate.KEPT if name in kinds else Fate.GONE
            self.notice_loss()

    def keep(self, cell: Cell, run: Run, kinds: dict[str, str], output: Output) -> None:
        """Takes note of a cell that the kernel has run, and shows its value."""
        if re.search(r"(?m)^\s*:clear\s*$", cell.code):
            self.items = Items()
            self.variables = Variables(self.items)
        cell.is_doubtful = run.has_complained
        before = {n: it for n, it in self.variables.named.items() if it.fate is Fate.KEPT}
        self.items.succeed(cell)
        self.variables.succeed(cell, kinds)
        for value in map(unwrapped, run.values):
            if list(value) == ["text/plain"] and re.match(r"(Ok\()?\w+ \{", run.text):
                for name in cell.statements[-1].words & before.keys() - kinds.keys():
                    output.note(words.RAW_TEXT.format(name=name, cell=before[name].cell.number))
            output.show("execute_result", data=value, metadata={}, execution_count=cell.number)
        is_program = any(statement.item == "main" for statement in cell.statements)
        if is_program and all(statement.item for statement in cell.statements):
            output.note(words.MAIN)

    def explain(self, cell: Cell, run: Run, output: Output) -> None:
        """Says why a cell failed."""
        last_words = self.folder / LAST_WORDS
        if last_words.exists():
            report = json.loads(last_words.read_bytes())
            return output.show(
                "execute_result", data=report, metadata={}, execution_count=cell.number
            )
        if run.stopped:
            text = run.stopped.in_language(output.language)
            return output.show("error", ename="Stopped", evalue=text, traceback=[text])
        if CRASH.search(run.errors[0]["evalue"]):
            output.note(words.CRASHED)
        elif "SIGXCPU" in run.errors[0]["evalue"]:
            output.note(words.OUT_OF_TIME)
        else:
            try:
                if found := advice.advise(self.evcxr.diagnostics(run), cell, self.variables):
                    output.note(*found)
            except Exception:
                # Advice is never worth the kernel. The server's terminal shows what went wrong.
                print_exc()
        for error in run.errors:
            # The kernel names a cell by its own count, which includes the relay's commands.
            theirs, ours = f"command_{run.number}", f"command_{cell.number}"
            traceback = [line.replace(theirs, ours) for line in error["traceback"]]
            output.show("error", **error | {"traceback": traceback})


def unwrapped(value: Json) -> Json:
    """The picture that plotters meant, where the kernel has taken it for plain text."""
    inner = re.match(r"EVCXR_BEGIN_CONTENT (\S+)\n(.*)", value.get("text/plain", ""), re.DOTALL)
    return {inner[1]: inner[2]} if inner else value

"""Runs a notebook in the real kernel, and fails unless every cell did as its tags say.

no tag            gives no error and nothing on standard error
raises-exception  does give one
exercise          names in its metadata, as "exercise": NAME, its answer in RIVER_ANSWERS (JSON)
check             its plain text starts with ✓ if the answers are put in, else with ✗ or ○

With --for-page, a cell that fails an assertion or reaches a todo!() is taken to check an exercise
that is yet to be done. It passes, and gets "unfinished": true in its metadata. So does, without
that mark, a cell that writes to standard error but does not panic.
"""

import argparse
import json
import os
import re
import sys
import textwrap
import time
from pathlib import Path

import nbformat
import session
from nbformat import NotebookNode

QUOTED_LINES = 12
# `river` shows only the end of a long report, and the first fault is the likely cause of the rest.
REPORT_LINES = 55
ASSERTION = re.compile(r"\bassert(_eq|_ne)?!")


def has_tag(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def put_in_answer(cell: NotebookNode) -> None:
    name, answers = cell.metadata.get("exercise"), json.loads(os.environ["RIVER_ANSWERS"])
    if name not in answers:
        sys.exit(f"an exercise has no answer: src/exercise/lessons/{name}.rs has no fn {name}")
    cell.source = answers[name].rstrip()


def plain_text(cell: NotebookNode) -> str:
    """The cell's value or, if it has none, what it printed."""
    values = [output.data.get("text/plain", "") for output in cell.outputs if "data" in output]
    return "".join(values or [output.get("text", "") for output in cell.outputs]).lstrip()


def is_unfinished(cell: NotebookNode) -> bool:
    errors = session.errors(cell.outputs)
    signs = ["not yet implemented", "not implemented", "assertion"]
    is_asserted = ASSERTION.search(cell.source) is not None
    return "panicked" in errors and (is_asserted or any(sign in errors for sign in signs))


def fault(cell: NotebookNode, answered: bool, for_page: bool) -> str | None:
    errors = session.errors(cell.outputs)
    if cell.metadata.get("unfinished"):
        return None
    if has_tag(cell, "raises-exception"):
        return None if errors else "it is tagged raises-exception, but did not fail"
    has_failed = "panicked" in errors or any(it.output_type == "error" for it in cell.outputs)
    if has_failed or (errors and not for_page):
        return f"it failed:\n{errors}"
    marks = ("✓",) if answered else ("✗", "○")
    is_report = has_tag(cell, "check") and not ASSERTION.search(cell.source)
    if is_report and not plain_text(cell).startswith(marks):
        return f"its check should start with {' or '.join(marks)}, but says:\n{plain_text(cell)}"
    return None


def describe(number: int, cell: NotebookNode, problem: str) -> str:
    first_line = cell.source.partition("\n")[0]
    heading, *details = problem.partition("stack backtrace:")[0].splitlines()
    quote = textwrap.indent("\n".join(details[:QUOTED_LINES]), "    ")
    return f"code cell {number} ({first_line}): {heading}\n{quote}".rstrip()


def execute(cells: list[NotebookNode], folder: Path) -> None:
    """Fills in each cell's outputs, and its time as "seconds" in its metadata."""
    # A benchmark may first read for a while, as a student does.
    read_until = time.monotonic() + float(os.environ.get("RIVER_READING_SECONDS", 0))
    with session.start(folder) as rust:
        time.sleep(max(0, read_until - time.monotonic()))
        for number, cell in enumerate(cells, 1):
            print(f"{number}/{len(cells)}", flush=True)
            started = time.perf_counter()
            try:
                cell.outputs = rust.execute(cell.source)
            except session.KernelLostError as error:
                sys.exit(describe(number, cell, str(error)))
            cell.metadata["seconds"] = time.perf_counter() - started
            cell.execution_count = number
            # The kernel credits a late output to whichever cell is running by then.
            may_fail = has_tag(cell, "raises-exception") or ASSERTION.search(cell.source)
            rust.settle(1 if may_fail else 0.05)
            for output in cell.outputs:
                if "execution_count" in output:
                    output.execution_count = number
        cells[-1].outputs += rust.flush()


def main() -> str | None:
    parser = argparse.ArgumentParser()
    parser.add_argument("notebook", type=Path)
    parser.add_argument("--answers", action="store_true")
    parser.add_argument("--for-page", action="store_true")
    parser.add_argument("--output", type=Path)
    args = parser.parse_args()

    try:
        notebook = nbformat.read(args.notebook, as_version=4)
    except (ValueError, nbformat.ValidationError) as error:
        return f"{args.notebook} is not a notebook: {error}"
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    if not cells:
        return f"{args.notebook} has no code to run"
    for cell in cells:
        if args.answers and has_tag(cell, "exercise"):
            put_in_answer(cell)
    try:
        execute(cells, args.notebook.resolve().parent)
        for cell in cells:
            cell.metadata["unfinished"] = args.for_page and is_unfinished(cell)
    finally:
        if args.output:
            args.output.parent.mkdir(parents=True, exist_ok=True)
            nbformat.write(notebook, args.output)

    faults = [
        describe(number, cell, problem)
        for number, cell in enumerate(cells, 1)
        if (problem := fault(cell, args.answers, args.for_page))
    ]
    if not faults:
        return None
    report = "\n".join(faults).splitlines()[:REPORT_LINES]
    return "\n".join([*report, f"{len(faults)} of {len(cells)} code cells went wrong"])


if __name__ == "__main__":
    sys.exit(main())

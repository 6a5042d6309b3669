"""A conversation with one Rust kernel.

The kernel forwards a cell's standard error from a thread of its own, at times after it has
reported the cell done. nbclient drops such late messages, and a panic is nothing else.
"""

import contextlib
import os
import queue
import re
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jupyter_client.blocking.client import BlockingKernelClient
from jupyter_client.manager import KernelManager
from nbformat import NotebookNode
from nbformat.v4 import output_from_msg

START_SECONDS = 180
CELL_SECONDS = 600
OUTPUT_KINDS = ("stream", "execute_result", "display_data", "error")
COLOUR = re.compile(r"\x1b\[[0-9;]*m")


class KernelLostError(Exception):
    """The kernel died, or a cell did not end."""


class Session:
    def __init__(self, manager: KernelManager, client: BlockingKernelClient) -> None:
        self.manager = manager
        self.client = client
        self.outputs: dict[str, list[NotebookNode]] = {}

    def execute(self, code: str) -> list[NotebookNode]:
        """Runs a cell. The list of its outputs still grows if more of them arrive late."""
        request = self.client.execute(code, allow_stdin=False)
        self.outputs[request] = []
        deadline = time.monotonic() + CELL_SECONDS
        while time.monotonic() < deadline:
            message = self.receive(1)
            if message is None:
                if not self.manager.is_alive():
                    raise KernelLostError("the kernel died")
            elif (
                message["parent_header"].get("msg_id") == request
                and message["content"].get("execution_state") == "idle"
            ):
                return self.outputs[request]
        raise KernelLostError(f"the cell was still running after {CELL_SECONDS} s")

    def settle(self, seconds: float) -> None:
        """Takes in late outputs until the kernel has been silent for so long."""
        while self.receive(seconds):
            pass

    def flush(self) -> list[NotebookNode]:
        """Sends a mark down standard error, and gives what was still ahead of it."""
        mark = "end of the notebook\n"
        outputs = self.execute('eprintln!("end of the notebook");')
        while not errors(outputs).endswith(mark):
            if not self.receive(START_SECONDS):
                raise KernelLostError("the kernel no longer runs cells")
        outputs[-1].text = outputs[-1].text.removesuffix(mark)
        return [output for output in outputs if output.text]

    def receive(self, seconds: float) -> dict[str, Any] | None:
        try:
            message: dict[str, Any] = self.client.get_iopub_msg(timeout=seconds)
        except queue.Empty:
            return None
        outputs = self.outputs.get(message["parent_header"].get("msg_id"))
        if outputs is not None and message["msg_type"] in OUTPUT_KINDS:
            output = output_from_msg(message)
            # The kernel sends a stream line by line; a saved notebook holds it as one text.
            if (
                output.output_type == "stream"
                and outputs
                and outputs[-1].get("name") == output.name
            ):
                outputs[-1].text += output.text
            else:
                outputs.append(output)
        return message


def errors(outputs: list[NotebookNode]) -> str:
    """All that went wrong in a cell. A panic or an error through `?` is only standard error."""
    text = ""
    for output in outputs:
        if output.output_type == "error":
            text += "\n".join(output.traceback or [output.evalue]) + "\n"
        elif output.get("name") == "stderr":
            text += output.text
    return COLOUR.sub("", text)


@contextlib.contextmanager
def start(folder: Path, lent: Path | None = None) -> Iterator[Session]:
    """Starts the lab's kernel in a folder, and shuts it down afterwards. If it is `lent` a
    workspace, it builds there and removes it at the end."""
    own = {"RIVER_OWNER": str(os.getpid()), "RIVER_WORKSPACE": str(lent or "")}
    manager = KernelManager(kernel_name="rust")
    manager.start_kernel(cwd=str(folder), env={**os.environ, **own})
    client = manager.client()
    try:
        client.start_channels(hb=False)
        try:
            client.wait_for_ready(timeout=START_SECONDS)
        except RuntimeError as error:
            raise KernelLostError("the kernel did not start") from error
        yield Session(manager, client)
    finally:
        client.stop_channels()
        manager.shutdown_kernel()

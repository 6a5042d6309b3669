"""Has a new kernel analyse the library while the student reads.

Usage: preload.py CONNECTION_FILE

It asks for a completion, which does the slow part of a first cell and a first `let`. Running a
cell would too, but the kernel numbers even a silent one, and keeps what it defines.
"""

import contextlib
import queue
import sys

from jupyter_client.blocking.client import BlockingKernelClient

CODE = """\
:dep river-crossing = { path = "../..", default-features = false }
use river_crossing::prelude::*;
let puzzle: Puzzle = Puzzle::course().in_language(Language::En);
let Solutions { .. } = puzzle.solve();"""
SECONDS = 180


def main() -> None:
    client = BlockingKernelClient(connection_file=sys.argv[1])
    client.load_connection_file()
    client.start_channels(stdin=False, hb=False, control=False)
    client.kernel_info(reply=True, timeout=SECONDS)
    # The kernel answers one request at a time, so let the notebook connect first.
    with contextlib.suppress(queue.Empty):
        while client.get_iopub_msg(timeout=1):
            pass
    client.complete(CODE, CODE.rindex(" .. "), reply=True, timeout=SECONDS)


if __name__ == "__main__":
    main()

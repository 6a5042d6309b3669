"""Plays a user's own Jupyter: starts the registered kernel in a folder of lessons, and restarts it.

Usage: own_jupyter.py FOLDER
"""

import sys
from pathlib import Path

from jupyter_client.manager import start_new_kernel

DEPENDENCY = ':dep river-crossing = { path = "../..", default-features = false }'
manager, client = start_new_kernel(180, "river-crossing", cwd=sys.argv[1])


def run(code):
    shown = []
    reply = client.execute_interactive(code, timeout=180, output_hook=shown.append)["content"]
    return reply, "".join(m["content"].get("data", {}).get("text/plain", "") for m in shown)


def libraries(workspace):
    files = Path(workspace.strip().strip('"')).rglob("*.rlib")
    return {file: file.stat().st_mtime for file in files}


def wait_for_the_preload():
    while True:
        message = client.get_iopub_msg(timeout=180)
        assert message["msg_type"] == "status", message
        is_preload = message["parent_header"].get("msg_type") == "complete_request"
        if is_preload and message["content"]["execution_state"] == "idle":
            return


try:
    for _ in range(2):
        wait_for_the_preload()
        reply, workspace = run(":last_compile_dir")
        assert reply["execution_count"] == 1
        assert run(":vars")[1] == ""
        seeded = libraries(workspace)
        assert "(3,3)" in run(f"{DEPENDENCY}\nriver_crossing::Puzzle::course().solve()")[1]
        assert libraries(workspace) == seeded != {}
        manager.restart_kernel()
finally:
    manager.shutdown_kernel()

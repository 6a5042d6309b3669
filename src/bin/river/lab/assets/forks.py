"""Loads Jupyter once, and forks each student's server from it, so that they share that memory.

Usage, as root: forks.py SOCKET. A request is a line of JSON, and its answer a process id.
"""

import gc
import json
import os
import pwd
import signal
import socket
import sys
from pathlib import Path

# Jupyter would load these once a browser has come.
import jupyterlab.labapp  # noqa: F401
import nbconvert  # noqa: F401
import student


def wait_for_a_student(address: str) -> socket.socket:
    """Returns only in a child. It reads no request itself, since later children could see it."""
    Path(address).unlink(missing_ok=True)
    with socket.create_server(address, family=socket.AF_UNIX, backlog=1024) as listener:
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)
        # Collecting garbage would write to every page.
        gc.freeze()
        print("ready", flush=True)
        while True:
            hub, _ = listener.accept()
            if os.fork() == 0:
                signal.signal(signal.SIGCHLD, signal.SIG_DFL)
                return hub
            hub.close()


def become_the_student(hub: socket.socket) -> None:
    with hub, hub.makefile() as lines:
        request = json.loads(lines.readline())
        account = pwd.getpwnam(request["account"])
        os.setsid()
        os.initgroups(account.pw_name, account.pw_gid)
        os.setgid(account.pw_gid)
        os.setuid(account.pw_uid)
        os.chdir(account.pw_dir)
        os.environ.clear()
        os.environ.update(request["environment"])
        sys.argv[1:] = request["arguments"]
        hub.sendall(f"{os.getpid()}\n".encode())


if __name__ == "__main__":
    become_the_student(wait_for_a_student(sys.argv[1]))
    student.main()

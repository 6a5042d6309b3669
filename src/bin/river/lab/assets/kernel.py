"""Starts the Rust kernel in a copy of the warm cache, and clears up after it.

Usage, from the kernelspec: kernel.py PROGRAM CONNECTION_FILE
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import psutil

PREFIX = "river-kernel-"


def new_workspace() -> Path:
    """Makes a folder to build in. The kernel cannot load a cell from a path with a space."""
    shared = os.environ.get("PUBLIC", "C:\\") if os.name == "nt" else "/tmp"
    usual = os.path.realpath(tempfile.gettempdir())
    parent = Path(os.path.realpath(shared) if " " in usual else usual)
    return Path(tempfile.mkdtemp(prefix=PREFIX, dir=parent))


def seed(workspace: Path, builds: Iterable[Path], without: tuple[str, ...] = ()) -> None:
    """Copies the newest of some cached builds, with the dates that cargo goes by."""
    target = workspace / "target"
    try:
        if newest := max(builds, key=os.path.getmtime, default=None):
            shutil.copytree(newest, target, ignore=shutil.ignore_patterns(*without))
    except OSError:
        # Another set-up was replacing it. Starting cold is slower, but right.
        shutil.rmtree(target, ignore_errors=True)


def is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    except psutil.Error:
        return False


def run(program: str, connection_file: str, workspace: Path, owner: psutil.Process) -> int:
    """Runs the kernel until it ends or its owner does, which the kernel itself never notices."""
    environment = {
        "CARGO_NET_OFFLINE": "true",
        **os.environ,
        "EVCXR_TMPDIR": str(workspace),
        # The kernel rewrites any kernelspec that it finds on this path.
        "JUPYTER_PATH": str(workspace),
    }
    kernel = subprocess.Popen([program, "--control_file", connection_file], env=environment)
    try:
        while is_alive(owner):
            with contextlib.suppress(subprocess.TimeoutExpired):
                return kernel.wait(timeout=0.2)
        return 1
    finally:
        for process in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.Error):
                process.kill()
        kernel.wait()


def main() -> int:
    program, connection_file = sys.argv[1:]
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    owner = psutil.Process(int(os.environ.get("RIVER_OWNER", os.getppid())))
    if lent := os.environ.get("RIVER_WORKSPACE"):
        return run(program, connection_file, Path(lent), owner)
    workspace = new_workspace()
    try:
        seed(workspace, Path(os.environ["RIVER_CACHE"]).glob("build-*"))
        return run(program, connection_file, workspace, owner)
    finally:
        shutil.rmtree(workspace, ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main())

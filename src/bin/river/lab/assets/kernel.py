"""Starts the Rust kernel in a copy of the warm cache, and clears up after it.

Usage, from the kernelspec of any Jupyter: kernel.py CONNECTION_FILE
"""

import contextlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import workspace
from workspace import LAUNCH

HERE = Path(__file__).parent


def is_alive(process: psutil.Process) -> bool:
    try:
        return bool(process.is_running() and process.status() != psutil.STATUS_ZOMBIE)
    except psutil.Error:
        return False


def environment(folder: Path) -> dict[str, str]:
    variables = {
        "CARGO_NET_OFFLINE": "true",
        # Its allocator would hold 60 MB more in huge pages, and claim a gigabyte ahead of need.
        "MIMALLOC_ALLOW_THP": "0",
        "MIMALLOC_ARENA_EAGER_COMMIT": "0",
        **os.environ,
        **LAUNCH["environment"],
        "EVCXR_CONFIG_DIR": str(HERE),
        "EVCXR_TMPDIR": str(folder),
        # The kernel rewrites any kernelspec that it finds on this path.
        "JUPYTER_PATH": str(folder),
    }
    for name, first in reversed(LAUNCH["search_paths"]):
        variables[name] = os.pathsep.join(filter(None, [first, variables.get(name)]))
    return variables


def confine() -> None:
    """Applies a hub's limits. Each process has them to itself, so a cell that passes one ends
    alone, and the kernel goes on."""
    if sys.platform == "linux":
        import resource

        os.nice(5)
        Path("/proc/self/oom_score_adj").write_text("500")
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        for kind, name in [
            (resource.RLIMIT_DATA, "MEM_LIMIT"),
            (resource.RLIMIT_CPU, "RIVER_CPU_SECONDS"),
        ]:
            if limit := int(os.environ.get(name, 0)):
                resource.setrlimit(kind, (limit, limit + 1))


def run(connection_file: str, folder: Path, preloads: bool) -> int:
    """Runs the kernel until it ends or its owner does, which the kernel itself never notices."""
    owner = psutil.Process(int(os.environ.get("RIVER_OWNER", os.getppid())))
    children = [
        subprocess.Popen(
            [LAUNCH["program"], "--control_file", connection_file],
            env=environment(folder),
            stdout=subprocess.DEVNULL,
            preexec_fn=confine if "RIVER_CPU_SECONDS" in os.environ else None,
        )
    ]
    try:
        if preloads:
            command = [sys.executable, "-E", "-s", str(HERE / "preload.py"), connection_file]
            with contextlib.suppress(OSError):
                children.append(subprocess.Popen(command, stderr=subprocess.DEVNULL))
        while is_alive(owner):
            with contextlib.suppress(subprocess.TimeoutExpired):
                return children[0].wait(timeout=0.2)
            children[-1].poll()
        return 1
    finally:
        for process in psutil.Process().children(recursive=True):
            with contextlib.suppress(psutil.Error):
                process.kill()
        for child in children:
            child.wait()


def main() -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    workspace.sweep()
    # The set-up lends a workspace, to keep what is built there or to start with nothing.
    lent = os.environ.get("RIVER_WORKSPACE")
    folder = Path(lent) if lent else workspace.create()
    try:
        kit = Path("../..")
        if not lent:
            workspace.seed(folder, workspace.builds(kit) or workspace.builds())
        is_lesson = not lent and (kit / "Cargo.toml").exists() and (kit / "notebooks").exists()
        return run(sys.argv[1], folder, preloads=is_lesson)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    sys.exit(main())

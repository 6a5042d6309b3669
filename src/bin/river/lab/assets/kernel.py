"""Starts the Rust kernel in a copy of the warm cache, relays for it, and clears up after it.

Usage, from the kernelspec of any Jupyter: kernel.py CONNECTION_FILE
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import analyser
import psutil
import workspace
from relay.processes import Processes, each, is_alive
from workspace import LAUNCH

HERE = Path(__file__).parent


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
    return variables | analyser.environment(folder, variables.get("CARGO_HOME", ""))


def confine() -> None:
    """Applies a hub's limits. Each process has them to itself, so a cell that passes one ends
    alone, and the kernel goes on."""
    if sys.platform == "linux":
        import resource

        os.nice(5)
        # A pod starts higher than this, and may not lower it.
        score = Path("/proc/self/oom_score_adj")
        score.write_text(str(max(500, int(score.read_text()))))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        for kind, name in [
            (resource.RLIMIT_DATA, "MEM_LIMIT"),
            (resource.RLIMIT_CPU, "RIVER_CPU_SECONDS"),
        ]:
            if limit := int(os.environ.get(name, 0)):
                resource.setrlimit(kind, (limit, limit + 1))


def run(connection_file: Path, folder: Path, preloads: bool) -> None:
    """Runs the kernel until it ends or its owner does, which the kernel itself never notices."""
    owner = psutil.Process(int(os.environ.get("RIVER_OWNER", os.getppid())))
    # Tests and benchmarks compare with a kernel that has no relay, nor the memory that it takes.
    is_plain = "RIVER_PLAIN_KERNEL" in os.environ
    inner = outer = json.loads(connection_file.read_bytes())
    if not is_plain:
        from relay.evcxr import Evcxr
        from relay.link import Link, on_other_ports
        from relay.notebook import Notebook

        inner = on_other_ports(outer)
    (folder / "connection.json").write_text(json.dumps(inner))
    kernel = psutil.Popen(
        [LAUNCH["program"], "--control_file", folder / "connection.json"],
        env=environment(folder),
        stdout=subprocess.DEVNULL,
        preexec_fn=confine if "RIVER_CPU_SECONDS" in os.environ else None,
    )

    def keep_watch() -> None:
        if kernel.poll() is not None or not is_alive(owner):
            sys.exit(1 if kernel.returncode is None else kernel.returncode)

    try:
        if not is_plain:
            evcxr = Evcxr(Link(outer, inner), Processes(kernel), keep_watch)
            Notebook(evcxr, folder).serve(preloads)
        while True:
            keep_watch()
            time.sleep(0.2)
    finally:
        each(psutil.Process.kill, psutil.Process().children(recursive=True))
        kernel.wait()


def main() -> None:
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
        run(Path(sys.argv[1]), folder, preloads=is_lesson)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()

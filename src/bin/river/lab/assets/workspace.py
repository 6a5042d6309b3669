"""The temporary folder in which one kernel builds its cells."""

import contextlib
import json
import os
import shutil
import tempfile
import time
from pathlib import Path
from typing import Any

import psutil

# What `river` has found or installed: the kernel, the toolchain and the caches.
LAUNCH: dict[str, Any] = json.loads(Path(__file__).with_name("launch.json").read_bytes())
PREFIX = "river-kernel-"
DAY = 24 * 60 * 60


def parent() -> Path:
    """The temporary folder, unless its path has a space, from where no cell can be loaded."""
    shared = os.environ.get("PUBLIC", "C:\\") if os.name == "nt" else "/tmp"
    usual = os.path.realpath(tempfile.gettempdir())
    return Path(os.path.realpath(shared) if " " in usual else usual)


def create() -> Path:
    """Makes a workspace that is this process's for as long as it lives."""
    return Path(tempfile.mkdtemp(prefix=f"{PREFIX}{os.getpid()}-", dir=parent()))


def is_abandoned(workspace: Path) -> bool:
    owner, dash, _ = workspace.name.removeprefix(PREFIX).partition("-")
    if dash and owner.isdecimal():
        return not psutil.pid_exists(int(owner))
    return time.time() - workspace.stat().st_mtime > DAY


def sweep() -> None:
    """Clears up after owners that were killed outright, as a restart on Windows does."""
    abandoned = set()
    for workspace in parent().glob(f"{PREFIX}*"):
        with contextlib.suppress(OSError):
            if os.access(workspace, os.W_OK) and is_abandoned(workspace):
                abandoned.add(str(workspace))
    if not abandoned:
        return
    orphans = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if process.environ().get("EVCXR_TMPDIR") in abandoned:
                process.kill()
                orphans.append(process)
    psutil.wait_procs(orphans, timeout=1)
    for path in abandoned:
        shutil.rmtree(path, ignore_errors=True)


def builds(kit: Path | None = None) -> list[Path]:
    """This toolchain's cached builds: of one kit, or of all."""
    found = []
    for build in Path(LAUNCH["kits"]).glob(f"*/build-{LAUNCH['toolchain']}-*"):
        with contextlib.suppress(OSError):
            if kit is None or kit.samefile(os.fsdecode(build.with_name("kit").read_bytes())):
                found.append(build)
    return found


def borrow(source: str, target: str) -> None:
    """Links to a hub's compiled crate, so that a class keeps one copy of it in memory."""
    if source.endswith((".rlib", ".rmeta")) and "JUPYTERHUB_USER" in os.environ:
        os.symlink(source, target)
    else:
        shutil.copy2(source, target)


def seed(workspace: Path, builds: list[Path], without: tuple[str, ...] = ()) -> None:
    """Copies the newest of some cached builds, with the dates that cargo goes by."""
    target = workspace / "target"
    try:
        if newest := max(builds, key=os.path.getmtime, default=None):
            ignore = shutil.ignore_patterns(*without)
            shutil.copytree(newest, target, ignore=ignore, copy_function=borrow)
    except OSError:
        # Another set-up was replacing it. Starting cold is slower, but right.
        shutil.rmtree(target, ignore_errors=True)


def explain(problem: str) -> str:
    """Adds that the temporary folder is full, if it is: a linker just crashes."""
    if shutil.disk_usage(parent()).free < 250 * 2**20:
        return f"{problem}\nNo space left in {parent()}, where a kernel needs 250 MB"
    return problem

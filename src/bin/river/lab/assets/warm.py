"""Runs the lessons' first cell in a real kernel, and keeps what cargo built.

Usage: warm.py KIT BUILD, where BUILD is kits/<kit>/build-<toolchain>-<sources>
"""

import contextlib
import os
import shutil
import sys
import time
from pathlib import Path

import session
import workspace

FIRST_CELL = """\
:dep river-crossing = { path = ".", default-features = false }
use river_crossing::prelude::*;"""
# Where it cannot tell a variable's type, the kernel runs `cargo check`, which has its own cache.
UNTYPED = "let closure = || ();"
LIBRARY = ("*river_crossing*", "river-crossing-*")
CELLS = ("incremental", "ctx*", "libctx*", "code_*", "libcode_*")


def forget_deleted_kits(caches: Path) -> None:
    for note in list(caches.glob("*/kit")):
        with contextlib.suppress(OSError):
            if not Path(os.fsdecode(note.read_bytes())).exists():
                shutil.rmtree(note.parent)


def rename(draft: Path, build: Path) -> None:
    """Tries for half a minute: a virus scanner holds new files open, and Windows then refuses."""
    for _ in range(60):
        with contextlib.suppress(PermissionError):
            return os.rename(draft, build)
        time.sleep(0.5)
    os.rename(draft, build)


def keep(target: Path, build: Path) -> None:
    """Replaces the kit's older builds. A build has its name only once it is whole."""
    draft = build.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    shutil.copytree(target, draft, ignore=shutil.ignore_patterns(*CELLS))
    older = list(build.parent.glob("build-*"))
    os.utime(draft)
    rename(draft, build)
    for path in older:
        shutil.rmtree(path, ignore_errors=True)


def main() -> str | None:
    kit, build = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    (build.parent / "kit.draft").write_bytes(os.fsencode(kit))
    (build.parent / "kit.draft").replace(build.parent / "kit")

    folder = workspace.create()
    # Any kit's build spares this one the compiling of the library's dependencies.
    workspace.seed(folder, workspace.builds(), without=LIBRARY)
    with session.start(kit, lent=folder) as rust:
        if problem := session.errors(rust.execute(FIRST_CELL)):
            return workspace.explain(problem)
        rust.execute(UNTYPED)
        keep(folder / "target", build)
    forget_deleted_kits(build.parent.parent)
    return None


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (session.KernelLostError, OSError) as error:
        sys.exit(workspace.explain(str(error)))

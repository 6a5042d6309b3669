"""Runs the lessons' first cell in a real kernel, and keeps what cargo built.

Usage: warm.py KIT BUILD, where BUILD is kits/<kit>/build-<toolchain>-<sources>
"""

import contextlib
import os
import shutil
import sys
from pathlib import Path

import kernel
import session

FIRST_CELL = """\
:dep river-crossing = { path = ".", default-features = false }
use river_crossing::prelude::*;"""
LIBRARY = ("*river_crossing*", "river-crossing-*")
CELLS = ("incremental", "ctx*", "libctx*", "code_*", "libcode_*")


def forget_deleted_kits(caches: Path) -> None:
    for note in list(caches.glob("*/kit")):
        with contextlib.suppress(OSError):
            if not Path(os.fsdecode(note.read_bytes())).exists():
                shutil.rmtree(note.parent)


def keep(target: Path, build: Path) -> None:
    """Replaces the kit's older builds. A build has its name only once it is whole."""
    draft = build.with_name("draft")
    shutil.rmtree(draft, ignore_errors=True)
    shutil.copytree(target, draft, ignore=shutil.ignore_patterns(*CELLS))
    older = list(build.parent.glob("build-*"))
    os.utime(draft)
    draft.rename(build)
    for path in older:
        shutil.rmtree(path, ignore_errors=True)


def main() -> str | None:
    kit, build = Path(sys.argv[1]).resolve(), Path(sys.argv[2])
    caches, toolchain = build.parent.parent, build.name.split("-")[1]
    (build.parent / "kit.draft").write_bytes(os.fsencode(kit))
    (build.parent / "kit.draft").replace(build.parent / "kit")

    workspace = kernel.new_workspace()
    try:
        # Any kit's build spares this one the compiling of the library's dependencies.
        kernel.seed(workspace, caches.glob(f"*/build-{toolchain}-*"), without=LIBRARY)
        os.environ["RIVER_WORKSPACE"] = str(workspace)
        with session.start(kit) as rust:
            if problem := session.errors(rust.execute(FIRST_CELL)):
                return problem
        keep(workspace / "target", build)
    finally:
        shutil.rmtree(workspace, ignore_errors=True)
    forget_deleted_kits(caches)
    return None


if __name__ == "__main__":
    sys.exit(main())

"""The cargo of the kernel's analyser, which shows it only the crates that a notebook can name.

The analyser reads every crate that `cargo metadata` lists, and the library's dependencies would
take more memory than all the rest of a kernel. Cells are compiled by the real cargo.

Usage: analyser.py ARGUMENTS, as for cargo
"""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]
LAUNCH: Json = json.loads(Path(__file__).with_name("launch.json").read_bytes())


def environment(folder: Path, cargo_home: str) -> dict[str, str]:
    """What makes the analyser call this script, by way of one in the kernel's `folder`."""
    if os.name == "nt" or not any(Path(LAUNCH["outlines"]).glob("*/src")):
        return {}
    script = folder / "analysers-cargo"
    script.write_text(f'#!/bin/sh\nexec {shlex.join([sys.executable, "-IS", __file__])} "$@"\n')
    script.chmod(0o700)
    # It prefers a cargo in CARGO_HOME to CARGO. Unlike cargo, it does not take "" as the usual one.
    is_usual = Path(cargo_home) == Path.home() / ".cargo"
    return {"CARGO": str(script), "CARGO_HOME": "" if is_usual else cargo_home}


def redirect(package: Json) -> bool:
    """Points a package to its outline, if there is one."""
    outline = Path(LAUNCH["outlines"], f"{package['name']}-{package['version']}")
    if not (package["source"] and outline.exists()):
        return False
    whole = Path(package["manifest_path"]).parent
    package["manifest_path"] = str(outline / "Cargo.toml")
    for target in package["targets"]:
        target["src_path"] = str(outline / os.path.relpath(target["src_path"], whole))
    return True


def prune(metadata: Json) -> Json:
    """Keeps of the library's dependencies those with an outline, and of any other crate's all."""
    packages = {package["id"]: package for package in metadata["packages"]}
    nodes = {node["id"]: node for node in metadata["resolve"]["nodes"]}
    outlined = {name for name, package in packages.items() if redirect(package)}
    kept = list(metadata["workspace_members"])
    for name in kept:
        is_ours = name in outlined or packages[name]["name"] == "river-crossing"
        needed = {dependency["pkg"] for dependency in nodes[name]["deps"]}
        kept += sorted((needed & outlined if is_ours else needed) - set(kept))
    for node in nodes.values():
        node["deps"] = [dependency for dependency in node["deps"] if dependency["pkg"] in kept]
    metadata["packages"] = [packages[name] for name in kept]
    metadata["resolve"]["nodes"] = [nodes[name] for name in kept]
    return metadata


def main() -> int:
    command = [LAUNCH["cargo"], *sys.argv[1:]]
    if "--filter-platform" not in command or "--no-deps" in command:
        os.execv(command[0], command)
    cargo = subprocess.run(command, stdout=subprocess.PIPE)
    if cargo.returncode == 0:
        print(json.dumps(prune(json.loads(cargo.stdout))))
    return cargo.returncode


if __name__ == "__main__":
    sys.exit(main())

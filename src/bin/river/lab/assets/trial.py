"""Starts the kernel once, to see that it is the right one, runs a cell and infers types.

Usage: trial.py VERSION
"""

import sys

import session
import workspace

NEEDS_INFERENCE = """\
let words = vec![1_u8].iter().map(|n| n.to_string()).collect::<Vec<_>>();
let first = words.first().cloned().ok_or(0_u8);"""


def main() -> str | None:
    folder = workspace.create()
    with session.start(folder, lent=folder) as rust:
        found = rust.client.kernel_info(reply=True, timeout=session.START_SECONDS)["content"]
        if (version := found.get("implementation_version")) != sys.argv[1]:
            return f"this is version {version} of the kernel, not {sys.argv[1]}"
        if session.errors(rust.execute(NEEDS_INFERENCE)):
            if problem := session.errors(rust.execute("2 + 2")):
                return workspace.explain(problem)
            print("river-cannot-infer")
    return None


if __name__ == "__main__":
    try:
        sys.exit(main())
    except session.KernelLostError as error:
        sys.exit(workspace.explain(str(error)))

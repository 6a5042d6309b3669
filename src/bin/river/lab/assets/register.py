"""Adds the lab's kernel to the user's own Jupyter, where VS Code finds it too."""

import json
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

TITLE = "Rust (river-crossing)"


def main() -> None:
    spec = json.loads((Path(__file__).parent / "kernels/rust/kernel.json").read_bytes())
    kernels = Path(jupyter_data_dir()) / "kernels"
    # Lessons ask for `rust`. But a Rust kernel that the user has already stays as it is.
    usual, other = kernels / "rust/kernel.json", kernels / "river-crossing/kernel.json"
    is_taken = other.exists() or (usual.exists() and TITLE.encode() not in usual.read_bytes())
    file = other if is_taken else usual
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps({**spec, "display_name": TITLE}, indent=1))


if __name__ == "__main__":
    main()

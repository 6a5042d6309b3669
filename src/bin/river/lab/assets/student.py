"""One student's server on a hub. It runs as the student, so root never writes in their home."""

import logging
import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import settings
from jupyter_client.localinterfaces import local_ips
from jupyterhub.singleuser.extension import JupyterHubSingleUser

HOME = Path(__file__).parents[2]


def main() -> None:
    os.umask(0o077)
    language = os.environ["RIVER_LANG"]
    kit, own = Path.home() / "river-lessons", Path.home() / ".river-crossing"
    for folder in [kit, own]:
        folder.mkdir(exist_ok=True)
        # Many systems let everyone into a home.
        folder.chmod(0o700)
    for part in ["CONFIG", "DATA", "RUNTIME"]:
        os.environ[f"JUPYTER_{part}_DIR"] = str(own / part.lower())
    for name in ["Cargo.toml", "src"]:
        if not os.path.lexists(kit / name):
            (kit / name).symlink_to(HOME / "kit" / name)
    # If this fails, say on a full disk, the student still gets at their work.
    hand_out = [HOME / "bin/river", "hand-out", HOME, kit, "--lang", language]
    lesson = subprocess.run(list(map(str, hand_out)), stdout=subprocess.PIPE, text=True).stdout

    settings.choose_locale(own, language, unless_chosen=True)
    page = f"/lab/tree/{quote(lesson.strip())}"
    config = settings.for_lessons(kit, own, page)
    config.ServerApp.default_url = page
    # The teacher's terminal shows the errors of a whole class, and no more.
    logging.disable(logging.WARNING)
    # The limits hold for kernels, so there are no terminals.
    config.ServerApp.terminals_enabled = False
    config.KernelManager.ip = address = os.environ["RIVER_KERNEL_ADDRESS"]
    # Linux routes all of 127.0.0.0/8 to loopback, but Jupyter knows only the listed addresses.
    local_ips().append(address)
    JupyterHubSingleUser.initialize_server(sys.argv[1:], config=config).start()


if __name__ == "__main__":
    main()

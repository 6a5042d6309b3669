"""One student's server on a hub. It runs as the student, so root never writes in their home."""

import contextlib
import os
import sys
from pathlib import Path

import deliveries
import settings
from jupyter_client.localinterfaces import local_ips
from jupyterhub.singleuser.extension import JupyterHubSingleUser

HOME = Path(__file__).parents[2]


def main() -> None:
    os.umask(0o077)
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
    # The hub's output closes if it is killed, and a kernel dies of writing to a closed pipe.
    with contextlib.suppress(OSError), (own / "server.log").open("w") as log:
        for stream in [sys.stdout, sys.stderr]:
            os.dup2(log.fileno(), stream.fileno())

    settings.choose_locale(own, os.environ["RIVER_LANG"], unless_chosen=True)
    config = settings.for_lessons(kit, own, "/lab")
    config.ServerApp.default_url = deliveries.START
    config.LabApp.extra_labextensions_path = [str(Path(__file__).with_name("extensions"))]
    # The limits hold for kernels, so there are no terminals.
    config.ServerApp.terminals_enabled = False
    config.KernelManager.ip = address = os.environ["RIVER_KERNEL_ADDRESS"]
    # Linux routes all of 127.0.0.0/8 to loopback, but Jupyter knows only the listed addresses.
    local_ips().append(address)
    server = JupyterHubSingleUser.initialize_server(sys.argv[1:], config=config)
    deliveries.add_to(server, deliveries.Inbox(kit, own))
    server.start()


if __name__ == "__main__":
    main()

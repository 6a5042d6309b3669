"""Runs JupyterHub, with the home's jupyterhub_config.py, until standard input closes."""

import fcntl
import os
import signal
import sys
import time

import settings
from accounts import Accounts
from jupyterhub.app import JupyterHub
from river_hub import HOME

RIVER = os.getppid()


def stop() -> None:
    """Stops the class if `river` asks. If that was killed, the servers wait for the next hub."""
    # A process's pipes close a moment before its children lose their parent.
    time.sleep(0.3)
    os.kill(os.getpid(), signal.SIGTERM if os.getppid() == RIVER else signal.SIGKILL)


WATCHER = settings.when_input_closes(stop)


class Hub(JupyterHub):  # type: ignore[misc]
    async def init_users(self) -> None:
        if isinstance(self.authenticator, Accounts):
            self.authenticator.settle_in(self.db)
        await super().init_users()

    async def start(self) -> None:
        await super().start()
        if isinstance(self.authenticator, Accounts):
            self.authenticator.watch_passwords()
        WATCHER.start()
        print("river-address", self.proxy.public_url, flush=True)


if __name__ == "__main__":
    # JupyterHub keeps its database and its secret where it starts.
    (HOME / "state").mkdir(mode=0o700, exist_ok=True)
    os.chdir(HOME / "state")
    try:
        fcntl.flock(os.open(".", os.O_RDONLY), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        sys.exit(f"{HOME}: another hub is running from here (这里已有一个 hub 在运行)")
    Hub.launch_instance(["--config", str(HOME / "jupyterhub_config.py")])

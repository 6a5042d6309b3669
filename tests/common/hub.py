"""A real `river hub` in a temporary home, and Unix accounts that last only as long as it does."""

import contextlib
import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path


class Hub:
    def __init__(self, folder):
        self.folder, self.home = folder, folder / "hub 课堂"
        self.passwords, self.process = {}, None

    def river(self, *arguments):
        environment = {**os.environ, "RIVER_HUB_HOME": str(self.home), "RIVER_KERNEL": "build"}
        command = [os.environ["RIVER"], "hub", "--lang", "en", *arguments]
        # A teacher's umask may be as strict as this.
        return subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, text=True, umask=0o077
        )

    def start(self, *arguments):
        self.process = self.river("--port", "0", *arguments)
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://127.0.0.1:"), "river hub did not start"

    def stop(self):
        if process := self.process:
            self.process = None
            process.terminate()
            assert process.wait(timeout=120) == 0

    def add_account(self, stem):
        """Its home is open to all, as `useradd` leaves it on many systems."""
        name, password = f"{stem}-{secrets.token_hex(3)}", secrets.token_hex(16)
        subprocess.run(["useradd", "--create-home", "--base-dir", self.folder, name], check=True)
        self.passwords[name] = password
        subprocess.run(["chpasswd"], input=f"{name}:{password}", text=True, check=True)
        (self.folder / name).chmod(0o755)
        return name

    def lessons(self, name):
        return self.folder / name / "river-lessons"


@contextlib.contextmanager
def prepared():
    assert os.geteuid() == 0, "making accounts takes root"
    hub = Hub(Path(tempfile.mkdtemp(prefix="river-class-", dir="/tmp")))
    try:
        hub.folder.chmod(0o755)
        assert hub.river("--prepare").wait() == 0
        yield hub
    finally:
        try:
            hub.stop()
        finally:
            for name in hub.passwords:
                subprocess.run(["userdel", "--force", name], check=True)
            shutil.rmtree(hub.folder)

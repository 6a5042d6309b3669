"""A real `river hub` in a temporary home, and Unix accounts that last only as long as it does."""

import contextlib
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path


class Hub:
    def __init__(self, folder):
        self.folder, self.home = folder, folder / "hub 课堂"
        self.passwords, self.process, self.language = {}, None, "en"

    def river(self, *arguments, errors=None):
        environment = {**os.environ, "RIVER_HUB_HOME": str(self.home), "RIVER_KERNEL": "build"}
        command = [os.environ["RIVER"], "hub", "--lang", self.language, *arguments]
        # A teacher's umask may be as strict as this.
        return subprocess.Popen(
            command, env=environment, stdout=subprocess.PIPE, stderr=errors, text=True, umask=0o077
        )

    def run(self, *arguments, status=0):
        """Does one of the term's jobs, and gives the lines that it prints."""
        process = self.river(*arguments)
        lines = process.communicate(timeout=300)[0].splitlines()
        assert process.returncode == status
        return lines

    def start(self, *arguments, port=0, errors=None):
        self.process = self.river("--port", str(port), *arguments, errors=errors)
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

    def kill(self):
        """Ends `river` and JupyterHub at once, as a crash would."""
        jupyterhub = subprocess.check_output(["pgrep", "--parent", str(self.process.pid)])
        for process in [*map(int, jupyterhub.split()), self.process.pid]:
            os.kill(process, signal.SIGKILL)
        self.process.wait()
        self.process = None

    def lessons(self, name):
        return Path(f"~{name}/river-lessons").expanduser()

    def remove_account(self, name):
        subprocess.run(["userdel", "--force", "--remove", name], check=True, capture_output=True)
        del self.passwords[name]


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
            for name in list(hub.passwords):
                hub.remove_account(name)
            shutil.rmtree(hub.folder)

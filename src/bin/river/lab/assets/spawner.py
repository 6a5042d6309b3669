"""How the hub starts a student's server, and finds it again after a crash."""

import asyncio
import contextlib
import ipaddress
import json
import os
import pwd
import signal
import subprocess
import sys
from functools import cached_property
from pathlib import Path
from typing import Any

from jupyterhub.spawner import LocalProcessSpawner
from jupyterhub.utils import random_port

HERE = Path(__file__).parent
PYTHON = [sys.executable, "-E", "-s", "-X", "utf8"]
STUDENT = [*PYTHON, str(HERE / "student.py")]
# What runs after this ends with the hub, however that ends, and so makes room for the next.
WITH_THE_HUB = ["setpriv", "--pdeathsig", "TERM"]


class Forks:
    """The hub's side of forks.py."""

    # In the hub's private folder.
    SOCKET = "forks.socket"

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self.starting = asyncio.Lock()

    async def fork(self, account: str, environment: dict[str, str], arguments: list[str]) -> int:
        async with self.starting:
            if self.process is None or self.process.poll() is not None:
                command = [*WITH_THE_HUB, *PYTHON, str(HERE / "forks.py"), self.SOCKET]
                # Students get to see all that it has.
                bare = {name: os.environ[name] for name in ["PATH", "LANG"] if name in os.environ}
                self.process = subprocess.Popen(command, env=bare, stdout=subprocess.PIPE)
                await asyncio.to_thread(self.process.stdout.readline)  # type: ignore[union-attr]
        reader, writer = await asyncio.open_unix_connection(self.SOCKET)
        with contextlib.closing(writer):
            request = {"account": account, "environment": environment, "arguments": arguments}
            writer.write(f"{json.dumps(request)}\n".encode())
            return int(await reader.readline())


FORKS = Forks()


def birth(pid: int) -> str | None:
    """When a living process began, and in which boot. Its id alone may pass to any program."""
    with contextlib.suppress(OSError):
        state, *fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
        if state != "Z":
            return f"{fields[18]} {Path('/proc/sys/kernel/random/boot_id').read_text()}"
    return None


class StudentSpawner(LocalProcessSpawner):  # type: ignore[misc]
    """Gives each account's kernels a loopback address that no other account can connect to.

    A kernel broadcasts every cell and output to whoever connects, and this one has only TCP.
    """

    port: int
    birth: str | None = None
    # The hub's address, as the server knows it.
    calls: str | None = None

    def firewall(self, rule: str) -> bool:
        chain = f"ip river_crossing account_{self.uid}"
        script = f"""add table ip river_crossing
            add chain {chain} {{ type filter hook output priority 0; }}
            flush chain {chain}
            {rule.format(chain=chain)}"""
        try:
            subprocess.run(["nft", "--file", "-"], input=script, text=True, check=True)
        except (OSError, subprocess.CalledProcessError):
            return False
        return True

    @cached_property
    def uid(self) -> int:
        return pwd.getpwnam(self.user.name).pw_uid

    @property
    def address(self) -> str:
        return str(ipaddress.ip_address("127.128.0.0") + self.uid % 2**22)

    def get_env(self) -> dict[str, str]:
        return {**super().get_env(), "RIVER_KERNEL_ADDRESS": self.address}

    async def start(self) -> Any:
        if not self.firewall(
            f"add rule {{chain}} ip daddr {self.address} meta skuid != {self.uid} reject"
        ):
            self.log.warning(
                "nft failed: other accounts could watch %s's kernels. Install nftables. "
                "(nft 失败：别的账号能旁听内核，请安装 nftables。)",
                self.user.name,
            )
        # A configuration may have its own way to start a server.
        if self.cmd != STUDENT or self.shell_cmd or self.popen_kwargs:
            address = await super().start()
        else:
            self.port = self.port or random_port()
            self.pid = await FORKS.fork(self.user.name, self.get_env(), self.get_args())
            address = (self.ip or "127.0.0.1", self.port)
        self.birth, self.calls = birth(self.pid), self.hub.api_url
        return address

    def get_state(self) -> dict[str, Any]:
        return {**super().get_state(), "birth": self.birth, "calls": self.calls}

    def load_state(self, state: dict[str, Any]) -> None:
        super().load_state(state)
        self.birth, self.calls = state.get("birth"), state.get("calls")

    async def poll(self) -> Any:
        if self.pid and not self.proc:
            if not self.birth or birth(self.pid) != self.birth:
                self.clear_state()
            elif self.calls != self.hub.api_url:
                # It has outlived a hub whose port is now another program's.
                await self._signal(signal.SIGTERM)
                self.clear_state()
        return await super().poll()

    async def stop(self, now: bool = False) -> None:
        await super().stop(now)
        with contextlib.suppress(KeyError):
            self.firewall("delete chain {chain}")
        # The name may come back as another account's.
        self.__dict__.pop("uid", None)

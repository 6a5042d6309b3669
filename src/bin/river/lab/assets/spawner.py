"""How the hub starts a student's server, and finds it again after a crash."""

import contextlib
import ipaddress
import pwd
import subprocess
from functools import cached_property
from typing import Any

import psutil
from jupyterhub.spawner import LocalProcessSpawner


class StudentSpawner(LocalProcessSpawner):  # type: ignore[misc]
    """Gives each account's kernels a loopback address that no other account can connect to.

    A kernel broadcasts every cell and output to whoever connects, and this one has only TCP.
    """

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
        return await super().start()

    async def poll(self) -> Any:
        if self.pid and not self.proc and not self.can_adopt():
            self.clear_state()
        return await super().poll()

    def can_adopt(self) -> bool:
        """Whether the process on record is this student's server, and can reach this hub. After a
        reboot, its id may be any program's."""
        with contextlib.suppress(psutil.Error):
            server = psutil.Process(self.pid)
            variables = server.environ()
            if variables.get("JUPYTERHUB_USER") == self.user.name:
                if variables.get("JUPYTERHUB_API_URL") == self.hub.api_url:
                    return True
                server.terminate()
        return False

    async def stop(self, now: bool = False) -> None:
        await super().stop(now)
        with contextlib.suppress(KeyError):
            self.firewall("delete chain {chain}")
        # The name may come back as another account's.
        vars(self).pop("uid", None)

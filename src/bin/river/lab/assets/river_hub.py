"""The kit's settings for JupyterHub, which jupyterhub_config.py starts from."""

import ipaddress
import os
import pwd
import subprocess
import sys
from pathlib import Path
from typing import Any

from jupyterhub.spawner import LocalProcessSpawner
from jupyterhub.utils import random_port
from traitlets.config import Config

HERE = Path(__file__).parent
HOME = HERE.parent.parent
PYTHON = [sys.executable, "-E", "-s", "-X", "utf8"]
IDLE_SERVER_SECONDS = 2 * 60 * 60
# For a server or a kernel to answer, while a whole class logs in at once.
START_SECONDS = 300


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

    @property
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

    async def stop(self, now: bool = False) -> None:
        await super().stop(now)
        self.firewall("delete chain {chain}")


def configure(c: Config) -> None:
    c.JupyterHub.bind_url = f"http://127.0.0.1:{os.environ['RIVER_PORT']}/"
    c.JupyterHub.hub_bind_url = f"http://127.0.0.1:{random_port()}"
    c.JupyterHub.log_level = "WARN"
    c.JupyterHub.spawner_class = StudentSpawner
    c.ConfigurableHTTPProxy.api_url = f"http://127.0.0.1:{random_port()}"
    c.ConfigurableHTTPProxy.command = [
        *PYTHON,
        str(HERE / "proxy.py"),
        f"--proxy-timeout={START_SECONDS * 1000}",
        # It would overwrite the headers by which a web server in front says that it has HTTPS.
        "--no-x-forward",
    ]
    c.ConfigurableHTTPProxy.log_level = "error"

    c.Authenticator.allow_all = True
    c.Authenticator.blocked_users = {"root"}
    # Accounts may have capitals in their names, and may be removed at the end of term.
    c.PAMAuthenticator.pam_normalize_username = True
    c.Authenticator.delete_invalid_users = True

    c.Spawner.cmd = [*PYTHON, str(HERE / "student.py")]
    c.Spawner.start_timeout = c.Spawner.http_timeout = START_SECONDS
    c.Spawner.mem_limit = "1.5G"
    c.Spawner.env_keep = ["LANG", "RIVER_LANG", "JUPYTER_PATH"]
    c.Spawner.environment = {"PATH": "/usr/local/bin:/usr/bin:/bin", "RIVER_CPU_SECONDS": "180"}

    culler = [*PYTHON, "-m", "jupyterhub_idle_culler", "--IdleCuller.log_level=ERROR"]
    culler += [f"--timeout={IDLE_SERVER_SECONDS}", "--cull-every=300"]
    scopes = ["list:users", "read:users:activity", "read:servers", "delete:servers"]
    c.JupyterHub.services = [{"name": "culler", "command": culler}]
    c.JupyterHub.load_roles = [{"name": "culler", "scopes": scopes, "services": ["culler"]}]

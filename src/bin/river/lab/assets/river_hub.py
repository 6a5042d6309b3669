"""The kit's settings for JupyterHub, which jupyterhub_config.py starts from."""

import contextlib
import os
import re
import socket
import tomllib
from pathlib import Path

from accounts import Accounts
from jinja2.ext import Extension
from jupyterhub.utils import random_port
from spawner import PYTHON, STUDENT, WITH_THE_HUB, StudentSpawner
from traitlets.config import Config

HERE = Path(__file__).parent
HOME = HERE.parent.parent
IDLE_SERVER_SECONDS = 2 * 60 * 60
# For a server or a kernel to answer, while a whole class logs in at once.
START_SECONDS = 300


class InChinese(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        phrases = tomllib.loads((HERE / "templates/zh.toml").read_text())
        for english, chinese in phrases.items():
            source = re.sub(r"\s+".join(map(re.escape, english.split())), chinese, source)
        return source


def lasting_port() -> int:
    """The hub's own port: the last one if it is free, where servers that outlived a hub call."""
    record = HOME / "state/port"
    with contextlib.suppress(OSError, ValueError):
        socket.create_server(("127.0.0.1", port := int(record.read_text()))).close()
        return port
    record.write_text(str(port := random_port()))
    return int(port)


def configure(c: Config) -> None:
    c.JupyterHub.bind_url = f"http://127.0.0.1:{os.environ['RIVER_PORT']}/"
    c.JupyterHub.hub_bind_url = f"http://127.0.0.1:{lasting_port()}"
    c.JupyterHub.log_level = "WARN"
    c.JupyterHub.spawner_class = StudentSpawner
    c.JupyterHub.authenticator_class = Accounts
    c.JupyterHub.template_paths = [str(HERE / "templates")]
    if os.environ["RIVER_LANG"] == "zh":
        c.JupyterHub.jinja_environment_options = {"extensions": [InChinese]}

    c.ConfigurableHTTPProxy.api_url = f"http://127.0.0.1:{random_port()}"
    c.ConfigurableHTTPProxy.command = [
        *WITH_THE_HUB,
        # Debian keeps the proxy's modules here, where only Debian's own Node.js looks.
        *["env", "NODE_PATH=/usr/share/nodejs", "configurable-http-proxy"],
        # It would add to the headers by which a web server in front says that it has HTTPS.
        "--no-x-forward",
    ]
    c.ConfigurableHTTPProxy.log_level = "error"
    # After a reboot, JupyterHub would end whichever program now had the id in this file.
    (HOME / "state/jupyterhub-proxy.pid").unlink(missing_ok=True)

    c.Authenticator.allow_all = True
    c.Authenticator.blocked_users = {"root"}
    # Accounts may have capitals in their names, and may be removed at the end of term.
    c.PAMAuthenticator.pam_normalize_username = True
    c.Authenticator.delete_invalid_users = True

    c.Spawner.cmd = list(STUDENT)
    c.Spawner.start_timeout = c.Spawner.http_timeout = START_SECONDS
    c.Spawner.mem_limit = "1.5G"
    c.Spawner.env_keep = ["LANG", "RIVER_LANG", "JUPYTER_PATH"]
    c.Spawner.environment = {"PATH": "/usr/local/bin:/usr/bin:/bin", "RIVER_CPU_SECONDS": "180"}

    culler = [*WITH_THE_HUB, *PYTHON, "-m", "jupyterhub_idle_culler"]
    culler += [
        "--IdleCuller.log_level=ERROR",
        f"--timeout={IDLE_SERVER_SECONDS}",
        "--cull-every=300",
    ]
    scopes = ["list:users", "read:users:activity", "read:servers", "delete:servers"]
    c.JupyterHub.services = [{"name": "culler", "command": culler}]
    c.JupyterHub.load_roles = [{"name": "culler", "scopes": scopes, "services": ["culler"]}]

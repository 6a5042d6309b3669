"""Serves a kit in JupyterLab until standard input closes, as it does however `river` ends.

Usage: serve.py KIT zh|en PORT
"""

import json
import os
import secrets
import sys
import threading
from pathlib import Path

from jupyter_server.serverapp import ServerApp
from traitlets.config import Config

LOCALES = {"zh": "zh_CN", "en": "en"}


def choose_locale(own: Path, language: str) -> None:
    """Writes the setting itself, since one made in the menu would outrank a default."""
    folder = own / "settings" / "@jupyterlab" / "translation-extension"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "plugin.jupyterlab-settings").write_text(json.dumps({"locale": LOCALES[language]}))


def settings(kit: Path, own: Path, port: int, page: str, token: str) -> Config:
    return Config(
        ServerApp={
            "ip": "127.0.0.1",
            "port": port,
            "port_retries": 0,
            "base_url": "/",
            "root_dir": str(kit),
            "open_browser": False,
            "allow_root": True,
            "log_level": "WARN",
            "jpserver_extensions": {"jupyterlab": True, "jupyter_lsp": False},
        },
        IdentityProvider={"token": token},
        KernelSpecManager={"allowed_kernelspecs": {"rust"}},
        MappingKernelManager={"default_kernel_name": "rust", "kernel_info_timeout": 180},
        LabApp={
            "default_url": page,
            "open_browser": False,
            "app_settings_dir": str(Path(__file__).parent),
            # Each kit has its own language and open tabs.
            "user_settings_dir": str(own / "settings"),
            "workspaces_dir": str(own / "workspaces"),
            # These three would reach for the network.
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
    )


def stop_when_input_closes(server: ServerApp, pipe: int) -> None:
    os.read(pipe, 1)
    server.stop(from_signal=True)


def main() -> None:
    kit, language, port = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
    os.environ["RIVER_OWNER"] = str(os.getpid())
    # On Windows, a child that inherits a pipe hangs while a thread here is reading from it.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    own = Path(os.environ["RIVER_CACHE"])
    choose_locale(own, language)
    page, token = f"/lab/tree/notebooks/{language}/01-model.ipynb", secrets.token_hex(24)

    server = ServerApp.instance(config=settings(kit, own, port, page, token))
    server.initialize(argv=[], starter_extension="lab")
    address = f"http://127.0.0.1:{port}{page}?token={token}"
    watcher = threading.Thread(target=stop_when_input_closes, args=(server, pipe), daemon=True)
    server.io_loop.add_callback(watcher.start)
    server.io_loop.add_callback(print, "river-address", address, flush=True)
    server.start()


if __name__ == "__main__":
    main()

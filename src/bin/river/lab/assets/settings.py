"""What JupyterLab is like for a student, on their own machine or on a hub."""

import json
import os
import threading
from collections.abc import Callable
from pathlib import Path

from traitlets.config import Config

LOCALES = {"zh": "zh_CN", "en": "en"}
# Longer than a lecture, so that a notebook outlasts one.
IDLE_SECONDS = 60 * 60


def choose_locale(own: Path, language: str, unless_chosen: bool = False) -> None:
    """Writes the setting itself, since one made in the menu would outrank a default."""
    file = own / "settings/@jupyterlab/translation-extension/plugin.jupyterlab-settings"
    if not (unless_chosen and file.exists()):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps({"locale": LOCALES[language]}))


def for_lessons(kit: Path, own: Path, page: str) -> Config:
    """Serves `kit` starting at `page`, and keeps its language and open tabs in `own`."""
    os.environ["RIVER_OWNER"] = str(os.getpid())
    return Config(
        ServerApp={
            "root_dir": str(kit),
            "open_browser": False,
            "log_level": "WARN",
            "jpserver_extensions": {"jupyterlab": True, "jupyter_lsp": False},
        },
        KernelSpecManager={"allowed_kernelspecs": {"rust"}},
        MappingKernelManager={
            "default_kernel_name": "rust",
            "kernel_info_timeout": 180,
            "cull_idle_timeout": IDLE_SECONDS,
            "cull_connected": True,
        },
        LabApp={
            "default_url": page,
            "open_browser": False,
            "app_settings_dir": str(Path(__file__).parent),
            "user_settings_dir": str(own / "settings"),
            "workspaces_dir": str(own / "workspaces"),
            # These three would reach for the network.
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
        },
    )


def when_input_closes(stop: Callable[[], object]) -> threading.Thread:
    """A thread to start once there is something to stop. Input closes however `river` ends."""
    # On Windows, a child that inherits a pipe hangs while a thread here is reading from it.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    return threading.Thread(target=lambda: (os.read(pipe, 1), stop()), daemon=True)

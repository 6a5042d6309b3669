"""Serves a kit in JupyterLab until standard input closes.

Usage: serve.py KIT SETTINGS_FOLDER zh|en LESSON PORT
"""

import secrets
import sys
from pathlib import Path
from urllib.parse import quote

import settings
import workspace
from jupyter_server.serverapp import ServerApp


def main() -> None:
    kit, own, language, lesson, port = sys.argv[1:]
    settings.choose_locale(Path(own), language)
    page, token = f"/lab/tree/{quote(lesson)}", secrets.token_hex(24)
    config = settings.for_lessons(Path(kit), Path(own), page)
    config.ServerApp.update(
        ip="127.0.0.1", port=int(port), port_retries=0, base_url="/", allow_root=True
    )
    config.IdentityProvider.token = token

    server = ServerApp.instance(config=config)
    watcher = settings.when_input_closes(lambda: server.io_loop.add_callback(server.stop))
    server.initialize(argv=[], starter_extension="lab")
    address = f"http://127.0.0.1:{port}{page}?token={token}"
    server.io_loop.add_callback(watcher.start)
    server.io_loop.add_callback(print, "river-address", address, flush=True)
    workspace.sweep()
    server.start()
    workspace.sweep()


if __name__ == "__main__":
    main()

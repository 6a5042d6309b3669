"""Brings a student what the teacher hands out, and tells their browser what has come."""

import asyncio
import contextlib
import json
import os
import subprocess
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from jupyter_server.utils import url_path_join
from tornado import web
from tornado.ioloop import PeriodicCallback

HOME = Path(__file__).parents[2]
SIGNAL = HOME / "lessons/.handed-out"
START, NEWS = "/river/start", "/river/news"


class Lessons(AsyncLargeFileManager):
    """The student's folder, which knows what a browser has opened and so may hold changed."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.opened: set[str] = set()
        self.signal: str | None = None
        # On disk, for a student who has gone by the time that it comes.
        self.news = Path.home() / ".river-crossing/news.jsonl"
        self.busy = asyncio.Lock()

    async def get(self, path: str, content: bool = True, *more: Any, **options: Any) -> Any:
        if content:
            async with self.busy:
                self.opened.add(path.strip("/"))
        return await super().get(path, content, *more, **options)  # type: ignore[no-untyped-call]

    def fetch(self) -> str:
        """Gives the lesson to open. If it fails, say on a full disk, the work is still there."""
        river = [str(HOME / "bin/river"), "hand-out", "--lang", os.environ["RIVER_LANG"]]
        places = ["--", str(HOME), self.root_dir, *self.opened]
        with contextlib.suppress(OSError, ValueError):
            result = json.loads(subprocess.run(river + places, stdout=subprocess.PIPE).stdout)
            with self.news.open("a") as news:
                news.writelines(f"{json.dumps(item)}\n" for item in result["news"])
            return str(result["lesson"] or "")
        return ""

    async def catch_up(self) -> str:
        async with self.busy:
            return await asyncio.to_thread(self.fetch)

    async def follow_hand_outs(self) -> None:
        signal = SIGNAL.read_text() if SIGNAL.exists() else ""
        if signal != self.signal:
            self.signal = signal
            await self.catch_up()


class Start(JupyterHandler):
    """Leads to the lesson that was saved last."""

    @web.authenticated
    async def get(self) -> None:
        lesson = await self.settings["contents_manager"].catch_up()
        self.redirect(url_path_join(self.base_url, "lab/tree", quote(lesson)))


class News(APIHandler):
    """Gives what has come since it was last asked."""

    @web.authenticated
    async def post(self) -> None:
        lessons = self.settings["contents_manager"]
        async with lessons.busy:
            lines = lessons.news.read_text().splitlines() if lessons.news.exists() else []
            lessons.news.unlink(missing_ok=True)
        self.finish(f"[{','.join(lines)}]")


def add_to(server: ServerApp) -> None:
    pages = [(url_path_join(server.base_url, at), it) for at, it in [(START, Start), (NEWS, News)]]
    server.web_app.add_handlers(".*", pages)  # type: ignore[no-untyped-call]
    lessons: Any = server.contents_manager
    lessons.fetch()
    server.io_loop.add_callback(PeriodicCallback(lessons.follow_hand_outs, 5000).start)

"""Brings a student what the teacher hands out, and tells their browser what has come."""

import asyncio
import contextlib
import json
import os
import subprocess
from pathlib import Path
from urllib.parse import quote

from jupyter_server.base.handlers import APIHandler, JupyterHandler
from jupyter_server.serverapp import ServerApp
from jupyter_server.utils import url_path_join
from tornado import web
from tornado.ioloop import PeriodicCallback

HOME = Path(__file__).parents[2]
SIGNAL = HOME / "lessons/.handed-out"
START = "/river/start"


def latest_hand_out() -> str:
    return SIGNAL.read_text() if SIGNAL.exists() else ""


class Inbox:
    def __init__(self, lessons: Path, own: Path) -> None:
        self.lessons = lessons
        # On disk, for a student who has gone by the time that it comes.
        self.news = own / "news.jsonl"
        self.signal = latest_hand_out()
        self.busy = asyncio.Lock()

    def fetch(self) -> str:
        """Gives the lesson to open. If it fails, say on a full disk, the work is still there."""
        river = [str(HOME / "bin/river"), "hand-out", "--lang", os.environ["RIVER_LANG"]]
        with contextlib.suppress(OSError, ValueError):
            done = subprocess.run([*river, str(HOME), str(self.lessons)], stdout=subprocess.PIPE)
            result = json.loads(done.stdout)
            with self.news.open("a") as news:
                news.writelines(f"{json.dumps(item)}\n" for item in result["news"])
            return str(result["lesson"] or "")
        return ""

    async def catch_up(self) -> str:
        async with self.busy:
            return await asyncio.to_thread(self.fetch)

    async def follow_hand_outs(self) -> None:
        if (signal := latest_hand_out()) != self.signal:
            self.signal = signal
            await self.catch_up()

    async def take_news(self) -> list[str]:
        async with self.busy:
            lines = self.news.read_text().splitlines() if self.news.exists() else []
            self.news.unlink(missing_ok=True)
        return lines


class Start(JupyterHandler):
    """Leads to the lesson that was saved last."""

    @web.authenticated
    async def get(self) -> None:
        lesson = await self.settings["inbox"].catch_up()
        self.redirect(url_path_join(self.base_url, "lab/tree", quote(lesson)))


class News(APIHandler):
    """Gives what has come since it was last asked."""

    @web.authenticated
    async def post(self) -> None:
        self.finish(f"[{','.join(await self.settings['inbox'].take_news())}]")


class Back(JupyterHandler):
    """Closes the tab in which a student has logged in again, for the one that holds their work."""

    @web.authenticated
    def get(self) -> None:
        self.finish("<script>close(); location = 'start'</script>")


def add_to(server: ServerApp, inbox: Inbox) -> None:
    pages = {START: Start, "/river/news": News, "/river/back": Back}
    routes = [(url_path_join(server.base_url, path), page) for path, page in pages.items()]
    server.web_app.add_handlers(".*", routes)  # type: ignore[no-untyped-call]
    server.web_app.settings["inbox"] = inbox
    inbox.fetch()
    server.io_loop.add_callback(PeriodicCallback(inbox.follow_hand_outs, 5000).start)

"""This machine's accounts on the hub. Logging in is left to JupyterHub and PAM.

A student can change their password here. However it is changed, the account is logged out.
"""

import asyncio
import hashlib
import json
import pwd
from pathlib import Path
from typing import Any

import pamela
from jupyterhub import orm
from jupyterhub.auth import PAMAuthenticator
from jupyterhub.handlers import BaseHandler
from jupyterhub.utils import new_token
from tornado import web
from tornado.ioloop import PeriodicCallback

SHORTEST_PASSWORD = 8
# In the hub's private folder, so that a change is also noticed if the hub was down.
SEEN = Path("password-digests.json")


def exists(name: str) -> bool:
    try:
        return bool(pwd.getpwnam(name))
    except KeyError:
        return False


def digests() -> dict[str, str]:
    """For each account, something that changes whenever its password is set or locked."""
    rows = (line.split(b":") for line in Path("/etc/shadow").read_bytes().splitlines())
    return {row[0].decode(): hashlib.sha256(row[1]).hexdigest() for row in rows if row[1:]}


def seen() -> dict[str, str]:
    return dict(json.loads(SEEN.read_bytes())) if SEEN.exists() else {}


def changed(before: dict[str, str], now: dict[str, str]) -> list[str]:
    return [name for name in before if before[name] != now.get(name)]


class Accounts(PAMAuthenticator):  # type: ignore[misc]
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.checking = asyncio.Lock()

    def check_allowed(self, username: str, authentication: Any = None) -> bool:
        return username in self.admin_users or super().check_allowed(username, authentication)

    def get_handlers(self, app: Any) -> list[tuple[str, type]]:
        return [*super().get_handlers(app), ("/password", PasswordPage)]

    def settle_in(self, db: Any) -> None:
        """Drops the names that have no account, each of which JupyterHub would take for a fault,
        and the logins that have become invalid while no hub was running."""
        outdated = changed(seen(), digests())
        for names in [self.admin_users, self.allowed_users]:
            for name in sorted(name for name in names if not exists(name)):
                self.log.warning("jupyterhub_config.py: no such account (没有这个账号): %s", name)
                names.remove(name)
        for user in db.query(orm.User):
            if self.delete_invalid_users and not exists(user.name):
                db.delete(user)
            elif user.name in outdated:
                user.cookie_id = new_token()
        db.commit()

    async def authenticate(self, handler: Any, data: dict[str, str]) -> Any:
        # Or a login straight after a reset would be ended along with the older ones.
        await self.log_out_changed()
        return await super().authenticate(handler, data)

    def watch_passwords(self) -> None:
        PeriodicCallback(self.log_out_changed, 2000).start()

    async def log_out_changed(self) -> None:
        async with self.checking:
            now, before = digests(), seen()
            names = changed(before, now)
            done = await asyncio.gather(*map(self.log_out, names))
            now |= {name: before[name] for name, ok in zip(names, done, strict=True) if not ok}
            if now != before:
                SEEN.with_suffix(".draft").write_text(json.dumps(now))
                SEEN.with_suffix(".draft").replace(SEEN)

    async def log_out(self, name: str) -> bool:
        """Does nothing, and says so, while a server of theirs is starting or stopping."""
        hub = self.parent
        if record := orm.User.find(hub.db, name):
            user = hub.users[record]
            if any(spawner.pending for spawner in user.spawners.values()):
                return False
            record.cookie_id = new_token()
            for token in record.api_tokens:
                hub.db.delete(token)
            hub.db.commit()
            # A server goes on trusting a browser that it has once let in.
            for server in [server for server, it in user.spawners.items() if it.active]:
                await hub.proxy.delete_user(user, server)
                await user.stop(server)
        return True


class PasswordPage(BaseHandler):  # type: ignore[misc]
    async def show(self, outcome: str | None = None) -> None:
        self.finish(await self.render_template("password.html", outcome=outcome))

    @web.authenticated
    async def get(self) -> None:
        await self.show()

    @web.authenticated
    async def post(self) -> None:
        old, new, again = (
            self.get_body_argument(it, strip=False) for it in ["old", "new", "again"]
        )
        name, accounts = self.current_user.name, self.authenticator
        if new != again:
            return await self.show("unlike")
        if len(new) < SHORTEST_PASSWORD or not new.isprintable():
            return await self.show("short")
        if not await accounts.authenticate(self, {"username": name, "password": old}):
            return await self.show("wrong")
        try:
            await asyncio.to_thread(pamela.change_password, name, new, service=accounts.service)
        except pamela.PAMError as error:
            self.log.warning("PAM would not change the password of %s: %s", name, error)
            return await self.show("refused")
        await self.show("changed")

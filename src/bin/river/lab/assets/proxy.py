"""Runs the hub's proxy, with the changes that a class needs."""

import logging

from configurable_http_proxy.cli import main
from configurable_http_proxy.handlers import ProxyHandler
from tornado.httpclient import AsyncHTTPClient


def select_subprotocol(handler: ProxyHandler, _: list[str]) -> object:
    return handler.ws_client.selected_subprotocol


def on_message(handler: ProxyHandler, message: str | bytes) -> None:
    if handler.ws_client:
        handler.ws_client.write_message(message, binary=isinstance(message, bytes))


if __name__ == "__main__":
    # It would pass on ten requests at a time, and each student who is logging in holds one.
    AsyncHTTPClient.configure(None, max_clients=1000)
    # It would drop the binary protocol that a notebook asks for, whose first connection then fails.
    ProxyHandler.select_subprotocol = select_subprotocol
    ProxyHandler.on_message = on_message
    # The hub logs what matters; this would add a harmless 404 for each page that is opened.
    logging.getLogger("tornado.access").disabled = True
    main()

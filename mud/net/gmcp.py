"""GMCP: data for the client, beside the text.

The Core package is answered here, and nothing a client sends over GMCP changes the game.
A client gets the usual packages until it lists the modules that it supports.
"""

import logging
from collections.abc import Callable
from typing import Any

import orjson
from telnetlib3.telopt import GMCP, IAC, SB, SE

from mud.text.message import Message

MAX_MODULES = 64
_MAX_MODULE_NAME = 64
_SUPPORTS = (b"core.supports.set", b"core.supports.add", b"core.supports.remove")
_REQUESTS = (b"char.items.inv", b"char.items.room")

log = logging.getLogger(__name__)


def frame(package: str, payload: Any = None) -> bytes:
    # GMCP is always UTF-8, which has no IAC byte to escape.
    body = b"" if payload is None else b" " + orjson.dumps(payload, option=orjson.OPT_NON_STR_KEYS)
    return IAC + SB + GMCP + package.encode() + body + IAC + SE


class Gmcp:
    """One client's subscriptions."""

    __slots__ = ("modules", "on_request")

    def __init__(self) -> None:
        self.modules: tuple[str, ...] | None = None
        """Lower-case names, each with a final dot."""
        self.on_request: Callable[[str], None] = lambda package: None
        """Told when the client asks for data, or changes what it wants."""

    def wants(self, package: str, *, by_default: bool = True) -> bool:
        if self.modules is None:
            return by_default
        return f"{package.lower()}.".startswith(("core.", *self.modules))

    def receive(self, data: bytes) -> bytes:
        """Act on a client's message, and return the reply, if any. Nonsense is ignored."""
        package, _, body = data.strip().partition(b" ")
        package = package.lower()
        if package == b"core.ping":
            return frame("Core.Ping")
        if package in _SUPPORTS:
            self._subscribe(package.rpartition(b".")[2], body)
        if package in _SUPPORTS or package in _REQUESTS:
            self.on_request(package.decode())
        return b""

    def encode(self, message: Message) -> bytes:
        """The packages of `message` that this client wants."""
        key = ("gmcp", self.modules)
        encoded: bytes | None = message.encoded.get(key)
        if encoded is None:
            encoded = b""
            for package, payload in message.data:
                if self.wants(package):
                    try:
                        encoded += frame(package, payload)
                    except orjson.JSONEncodeError:
                        log.exception("The GMCP package %s is not JSON", package)
            message.encoded[key] = encoded
        return encoded

    def _subscribe(self, action: bytes, body: bytes) -> None:
        try:
            listed = orjson.loads(body)
        except orjson.JSONDecodeError:
            return
        if not isinstance(listed, list):
            return
        named = {
            entry.split()[0].lower() + "."
            for entry in listed
            if isinstance(entry, str) and entry.split() and len(entry) <= _MAX_MODULE_NAME
        }
        if action == b"add":
            named.update(self.modules or ())
        elif action == b"remove":
            if self.modules is None:
                return
            named = set(self.modules) - named
        self.modules = tuple(sorted(named)[:MAX_MODULES])

"""Bytes on their way to telnet clients.

All that a connection is sent in one turn of the event loop leaves in one write. What a client
has not read is bounded, and past the bound it is cut off.
"""

import asyncio
import zlib
from collections.abc import Callable

MAX_UNREAD = 1024 * 1024
_CLOSE_SECONDS = 5.0


class Flusher:
    """One callback a turn for all connections, where a room of ten would need ten."""

    __slots__ = ("_due", "_loop")

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: list[Callable[[], None]] = []

    def soon(self, flush: Callable[[], None]) -> None:
        if not self._due:
            self._loop.call_soon(self._run)
        self._due.append(flush)

    def _run(self) -> None:
        due, self._due = self._due, []
        for flush in due:
            flush()


class Output:
    __slots__ = ("_transport", "_zlib", "pending")

    def __init__(self, transport: asyncio.Transport) -> None:
        self.pending: list[bytes] = []
        self._transport = transport
        self._zlib: zlib._Compress | None = None

    def flush(self, mode: int = zlib.Z_SYNC_FLUSH) -> None:
        data = b"".join(self.pending)
        self.pending.clear()
        transport = self._transport
        if transport.is_closing() or not (data or mode == zlib.Z_FINISH):
            return
        if self._zlib is not None:
            data = self._zlib.compress(data) + self._zlib.flush(mode)
        transport.write(data)
        if transport.get_write_buffer_size() > MAX_UNREAD:
            transport.abort()

    def compress(self, on: bool) -> None:
        """Start or end an MCCP2 stream, after what is already pending."""
        self.flush(zlib.Z_FINISH)
        # A 4 KB window takes under 40 KB a connection, where zlib's default takes 260 KB.
        self._zlib = zlib.compressobj(wbits=12, memLevel=5) if on else None

    def close(self) -> None:
        self.compress(False)
        if not self._transport.is_closing():
            self._transport.close()
            if self._transport.get_write_buffer_size():
                asyncio.get_running_loop().call_later(_CLOSE_SECONDS, self._transport.abort)

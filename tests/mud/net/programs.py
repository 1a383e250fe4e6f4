"""Real client programs on a pseudo-terminal, driven as a `Bot` is."""

import asyncio
import contextlib
import fcntl
import os
import pty
import re
import struct
import termios

_ESCAPES = re.compile(rb"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07]*\x07|[=>78])")


class Program:
    def __init__(self, terminal):
        self.raw = b""
        self._terminal = terminal
        self._unread = 0

    @property
    def screen(self):
        """All that it has shown, without escape sequences."""
        return _ESCAPES.sub(b"", self.raw).decode(errors="replace").replace("\r", "")

    def read(self):
        with contextlib.suppress(OSError):
            self.raw += os.read(self._terminal, 65536)

    async def ask(self, line, *patterns):
        self._unread = len(self.screen)
        os.write(self._terminal, line.encode() + b"\r")
        await self.expect(*patterns)

    async def expect(self, *patterns):
        for _ in range(3000):
            fresh = " ".join(self.screen[self._unread :].lower().split())
            if all(pattern.lower() in fresh for pattern in patterns):
                return
            await asyncio.sleep(0.01)
        raise AssertionError(f"expected {patterns} in:\n{self.screen[-3000:]}")


@contextlib.asynccontextmanager
async def run_program(*command, home, columns=60):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 40, columns, 0, 0))
    process = await asyncio.create_subprocess_exec(
        *map(str, command),
        stdin=theirs,
        stdout=theirs,
        stderr=theirs,
        cwd=home,
        env={"HOME": str(home), "TERM": "xterm-256color", "LANG": "C.UTF-8"},
        start_new_session=True,
    )
    program = Program(ours)
    asyncio.get_running_loop().add_reader(ours, program.read)
    try:
        yield program
    finally:
        asyncio.get_running_loop().remove_reader(ours)
        with contextlib.suppress(ProcessLookupError):
            process.kill()
        await process.wait()
        os.close(ours)
        os.close(theirs)

"""The web server."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mud.server import Server


class Site:
    async def close(self) -> None:
        """Stop serving."""


async def listen(server: "Server") -> Site:
    return Site()

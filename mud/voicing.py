"""Wording NPC replies on the server."""

from typing import TYPE_CHECKING, Self

from mud.engine import Decided
from mud.inputs import Voiced
from npcs.turn import Turn

if TYPE_CHECKING:
    from mud.server import Server


class Voicing:
    @classmethod
    async def open(cls, server: "Server") -> Self:
        return cls()

    def wants(self, turn: Turn) -> bool:
        return False

    async def voice(self, decided: Decided, deadline: float) -> Voiced:
        return Voiced(decided.turn.player)

    def status(self) -> list[str]:
        return ["Voice: authored lines."]

    def stats(self) -> dict[str, float]:
        return {}

    def reloaded(self) -> None:
        """The world has changed."""

    async def close(self) -> None:
        """Stop any work in hand."""

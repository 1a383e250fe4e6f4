"""Bots that play over telnet. `docs/bots.md` describes this API."""

from mud.bots.client import Bot, BotError
from mud.bots.throwaway import ThrowawayServer

__all__ = ["Bot", "BotError", "ThrowawayServer"]

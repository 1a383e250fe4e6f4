"""Shops."""

from world.model import Many, Model
from world.schema import refs


class Shop(Model):
    sells: Many[refs.ItemId] = ()
    buys: bool = True
    """Whether it buys what players bring, at half its value."""

"""Every module that reacts to events or sets timers. Start games from here, so that all are in."""

import importlib

from world.content import World
from world.game import Game
from world.state.tables import State

SYSTEMS = ("rules", "justice", "combat", "trade", "knowledge.system")


def new_game(world: World, state: State | None = None) -> Game:
    for name in SYSTEMS:
        importlib.import_module(f"world.{name}")
    return Game(world, state)

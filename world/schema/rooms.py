"""Rooms, their exits and their scenery."""

from typing import Annotated, Any

from pydantic import AfterValidator, model_validator

from world.model import Id, Many, Model, Text
from world.schema import refs
from world.vocabulary.terms import Condition

DIRECTIONS = {
    "n": "north", "s": "south", "e": "east", "w": "west", "u": "up", "d": "down",
    "ne": "northeast", "nw": "northwest", "se": "southeast", "sw": "southwest",
}  # fmt: skip


def _exit_name(name: str) -> str:
    name = " ".join(name.lower().split())
    return DIRECTIONS.get(name, name)


class Exit(Model):
    """A way out. A bare string is the room that it leads to."""

    to: refs.RoomId
    way: Id | None = None
    """It is shut to each player until an `open` effect, or its key, opens this way."""
    key: refs.ItemId | None = None
    door: Text = "the door"
    requires: Condition = Condition()
    refuse: Text = "The way is shut."
    hidden: bool = False
    """Whether it is left out of the room's exits while it is shut."""

    @model_validator(mode="before")
    @classmethod
    def _from_room(cls, value: Any) -> Any:
        return {"to": value} if isinstance(value, str) else value


class Feature(Model):
    """Scenery to `examine`. A bare string is its description."""

    description: Text
    aliases: Many[Text] = ()
    text: Text | None = None
    """What `read` shows."""

    @model_validator(mode="before")
    @classmethod
    def _from_description(cls, value: Any) -> Any:
        return {"description": value} if isinstance(value, str) else value


class Room(Model):
    name: Text
    description: Text
    area: Text | None = None
    exits: dict[Annotated[Text, AfterValidator(_exit_name)], Exit] = {}
    features: dict[Id, Feature] = {}
    items: refs.Counts[refs.ItemId] = {}
    """What lies here at first, for whoever comes first."""
    finds: dict[refs.ItemId, Condition] = {}
    """Items of which each player finds their own, once, while the condition holds."""
    monsters: refs.Counts[refs.MonsterId] = {}
    tip: Text | None = None
    """Advice shown on a player's first visit."""

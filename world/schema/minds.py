"""What an NPC knows from the start, and how they spend the day."""

from typing import Annotated

from pydantic import Field

from world.model import Model, Text
from world.schema import refs


class Minded(Model):
    """The part of an NPC's definition that feeds their mind."""

    kin: dict[refs.NpcId, Text] = {}
    """What each relative is to them: `miller: brother`."""
    routine: dict[Annotated[int, Field(ge=0, le=23)], refs.RoomId] = {}
    """Where they head at each hour of the game day."""

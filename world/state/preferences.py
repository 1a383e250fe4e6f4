"""A player's saved choices."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(slots=True)
class Preferences:
    colour: Literal["auto", "on", "off"] = "auto"
    width: int | None = None
    screen_reader: bool | None = None
    brief: bool = False
    aliases: dict[str, str] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)
    """The keys of players whose words this one is not shown."""

"""A character's body and gear."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(slots=True)
class Vitals:
    level: int = 1
    xp: int = 0
    wounds: int = 0
    """Health lost. The most that one can have depends on level and gear."""
    equipped: dict[str, str] = field(default_factory=dict)
    """By slot. Equipped items stay among the character's items."""
    target: str | None = None
    """The id of the opponent that their blows go to."""
    busy: Literal["dodging", "consuming"] | None = None
    """What takes the place of their next blow."""
    resting: bool = False
    came_from: str | None = None
    party: int | None = None
    invited_by: str | None = None
    following: str | None = None
    packed: dict[str, dict[str, int]] = field(default_factory=dict)
    """What is in each carried container. These too stay among the character's items."""
    chests: dict[str, dict[str, int]] = field(default_factory=dict)
    """What is left for this player in each chest that they have opened, by "ROOM FEATURE"."""
    unlocked: list[str] = field(default_factory=list)
    """Doors with a key and no `way`, as "KEY DESTINATION"."""

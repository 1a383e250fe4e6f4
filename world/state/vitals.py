"""A character's body and gear."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Vitals:
    level: int = 1
    xp: int = 0
    wounds: int = 0
    """Health lost. The most that one can have depends on level and gear."""
    equipped: dict[str, str] = field(default_factory=dict)
    """By slot. Equipped items stay among the character's items."""

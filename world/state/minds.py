"""What an NPC believes, and where a conversation has got to."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Mind:
    """One NPC's beliefs."""


@dataclass(slots=True)
class Thread:
    """One player's conversation with one NPC."""

    about: list[str] = field(default_factory=list)

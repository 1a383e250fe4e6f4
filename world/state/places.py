"""Rooms and NPCs, once play has changed them. Until then their definitions stand for them."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class RoomState:
    items: dict[str, int] = field(default_factory=dict)


@dataclass(slots=True)
class NpcState:
    room: str
    alive: bool = True
    wounds: int = 0

"""What a player sees on looking."""

from collections.abc import Iterable

from mud.text.message import Line, Message, Span, line
from world import belongings, travel
from world.game import Game
from world.names import capitalised
from world.state.character import Character

PLAYERS_LISTED = 20


def joined(spans: Iterable[Span]) -> list[Span]:
    parts = [part for span in spans for part in (Span(", "), span)]
    return parts[1:]


def stacks(game: Game, items: dict[str, int], verb: str) -> list[Span]:
    names = ((game.world.item_name(item), item, count) for item, count in items.items())
    return joined(
        Span(name if count == 1 else f"{name} (x{count})", "item", f"{verb} {item}")
        for name, item, count in names
    )


def room(game: Game, viewer: Character, *, brief: bool = False) -> Message:
    place = game.world.rooms[viewer.room]
    lines: list[Line] = [(), line(Span(place.name, "title"))]
    if not brief:
        lines += [line(part) for part in place.description.split("\n")]
    for key in game.npcs_in(viewer.room):
        npc = game.world.npcs[key]
        role = f", {npc.role}," if npc.role and npc.role.lower() != npc.name.lower() else ""
        doing = npc.doing.rstrip(".") if npc.room == viewer.room else "is here"
        lines.append(line(Span(capitalised(npc.name), "npc", f"talk {key}"), f"{role} {doing}."))
    if others := [key for key in game.keys_in(viewer.room) if key != viewer.key]:
        names = joined(Span(game.online[key].name, "player") for key in others[:PLAYERS_LISTED])
        more = f" and {len(others) - PLAYERS_LISTED} more" if len(others) > PLAYERS_LISTED else ""
        lines.append(line("Also here: ", *names, f"{more}."))
    if items := dict.fromkeys(belongings.finds(game, viewer), 1) | game.floor(viewer.room):
        lines.append(line("You see ", *stacks(game, items, "get"), "."))
    exits = joined(Span(name, "exit", name) for name in travel.visible_exits(game, viewer))
    lines.append(line("Exits: ", *(exits or [Span("none")])))
    return Message(tuple(lines))

"""Looking at things."""

from typing import NamedTuple

from mud.commands import targets
from mud.commands.registry import Call, command
from mud.text import views
from mud.text.message import paragraph
from world import belongings, rules, travel
from world.errors import RefusedError
from world.names import best_match
from world.schema.rooms import DIRECTIONS


class Sight(NamedTuple):
    description: str
    text: str | None = None
    thing: str | None = None
    """The item or feature, when looking at it is a deed."""


def _find(call: Call, typed: str) -> Sight:
    game, me = call.game, call.character
    world = game.world
    sights: dict[Sight, tuple[str, ...]] = {}
    for name, way_out in travel.visible_exits(game, me).items():
        if DIRECTIONS.get(typed.lower(), typed.lower()) == name:
            is_open = travel.is_open(game, me, way_out)
            return Sight(
                f"That way: {world.rooms[way_out.to].name}." if is_open else way_out.refuse
            )
    for person, names in targets.people_here(call).items():
        if person.npc:
            sights[Sight(world.npcs[person.npc].description)] = names
        else:
            sights[Sight(f"{game.online[names[0]].name}, a traveller like you.")] = names
    for key, feature in world.rooms[me.room].features.items():
        sights[Sight(feature.description, feature.text, key)] = (key, *feature.aliases)
    for key in (*me.items, *belongings.finds(game, me), *game.floor(me.room)):
        if item := world.items.get(key):
            sights[Sight(item.description, item.text, key)] = (key, item.name, *item.aliases)
    sights[Sight(f"You are {me.name}, and travel-stained.")] = ("me", "self", "myself", me.name)
    if sight := best_match(typed, sights):
        return sight
    raise RefusedError("You see nothing special about that.")


@command("look", "l", group="Looking")
def look(call: Call) -> None:
    """look [THING]

    See the room again, or one thing or person in it.
    """
    if call.args.lower() in ("", "around", "here", "room"):
        call.reply(views.room(call.game, call.character))
    else:
        examine(call)


@command("examine", "x", "exa", "inspect", "search", group="Looking")
def examine(call: Call) -> None:
    """examine THING

    Look closely at an item, a person, or something that the room's description mentions.
    """
    typed = call.required()
    sight = _find(call, typed[3:] if typed.lower().startswith("at ") else typed)
    call.reply(sight.description)
    if sight.thing:
        rules.do_deed(call.game, call.character, f"examine {sight.thing}")
    if sight.text:
        _read(call, sight)


@command("read", group="Looking")
def read(call: Call) -> None:
    """read THING

    Read a notice, a letter or anything else with words on it.
    """
    sight = _find(call, call.required())
    if not sight.text:
        raise RefusedError("There is nothing to read there.")
    _read(call, sight)


def _read(call: Call, sight: Sight) -> None:
    call.reply(paragraph(sight.text or "", "speech"))
    rules.do_deed(call.game, call.character, f"read {sight.thing}")

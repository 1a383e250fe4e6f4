"""Entering the game, leaving it, and walking about."""

import math

from world import events
from world.errors import RefusedError
from world.game import Game
from world.scene import Scene
from world.schema.rooms import Exit
from world.state.character import Character


def enter(game: Game, name: str) -> Character:
    """Bring a character into play, making them if they are new."""
    new = name.lower() not in game.state.characters
    if new:
        settings = game.world.settings
        game.state.characters[name.lower()] = Character(name, settings.start, coins=settings.coins)
    character = game.character(name)
    if character.room not in game.world.rooms:
        character.room = game.world.settings.start
    game.set_online(character, True)
    game.emit(events.Entered(character.room, character.name, new))
    return character


def leave(game: Game, character: Character) -> None:
    if character.online:
        game.set_online(character, False)
        character.talking_to = None
        game.emit(events.Exited(character.room, character.name))


def is_open(game: Game, character: Character, way_out: Exit) -> bool:
    if way_out.way and way_out.way not in character.opened:
        return False
    return way_out.requires.holds(Scene(game, character))


def visible_exits(game: Game, character: Character) -> dict[str, Exit]:
    exits = game.world.rooms[character.room].exits
    return {k: v for k, v in exits.items() if not v.hidden or is_open(game, character, v)}


def refuse_if_held(game: Game, character: Character) -> None:
    if character.jailed:
        seconds = math.ceil(game.seconds_until("release", character.key) or 0)
        raise RefusedError(f"The guards are holding you for another {seconds} seconds.")


def go(game: Game, character: Character, exit_name: str) -> None:
    refuse_if_held(game, character)
    way_out = visible_exits(game, character).get(exit_name)
    if way_out is None:
        raise RefusedError("You can't go that way.")
    if not is_open(game, character, way_out):
        raise RefusedError(way_out.refuse)
    game.move(character, way_out.to, exit_name)

"""Who a line is addressed to. Players' talk among themselves reaches no judge."""

from collections.abc import Iterable
from typing import NamedTuple

from world.game import Game
from world.names import words_of
from world.state.character import Character

CONVERSATION_LAPSES_AFTER = 180
_OPENERS = ("hey", "hi", "hello", "oi", "yo", "so", "well", "ok", "lol", "the")


class Addressee(NamedTuple):
    npc: str | None = None
    player: str | None = None
    """A player's key."""


def addressee(game: Game, speaker: Character, line: str) -> Addressee:
    """The one named; else the NPC already being talked with; else the only other party."""
    npcs = game.npcs_in(speaker.room)
    if not npcs:
        return Addressee()
    others = [key for key in game.keys_in(speaker.room) if key != speaker.key]
    parties = {Addressee(npc=npc): game.world.npc_names[npc] for npc in npcs}
    words = words_of(line)
    parties |= {Addressee(player=key): (" ".join(words_of(key)),) for key in others}
    if named := _named(words, parties):
        return named
    lapsed = game.now - speaker.talked_at > CONVERSATION_LAPSES_AFTER
    if speaker.talking_to in npcs and not (lapsed and others):
        return Addressee(npc=speaker.talking_to)
    if others:
        return Addressee()
    # Someone passing through doesn't stop a player talking to whoever's place this is.
    at_post = [npc for npc in npcs if game.world.npcs[npc].room == speaker.room]
    return Addressee(npc=min(at_post or npcs, key=lambda npc: bool(game.world.npcs[npc].routine)))


def _named(words: list[str], parties: dict[Addressee, tuple[str, ...]]) -> Addressee | None:
    """A name that opens or closes the line outranks one that is only mentioned in it."""
    text = opening = f" {' '.join(words)} "
    while (first := opening.split(maxsplit=1)[:1]) and first[0] in _OPENERS:
        opening = opening[len(first[0]) + 1 :]

    def rank(names: Iterable[str], is_player: bool) -> float:
        found = [f" {name} " for name in names if f" {name} " in text]
        if not found:
            return 0
        if any(map(opening.startswith, found)) and not text.startswith(" the "):
            return 4
        if any(text.endswith(name) and not text.endswith(f" the{name}") for name in found):
            return 3
        return 2 if is_player else 1

    ranks = {party: rank(names, party.player is not None) for party, names in parties.items()}
    best = max(ranks, key=ranks.__getitem__)
    return best if ranks[best] else None

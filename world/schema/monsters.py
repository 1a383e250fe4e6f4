"""Monsters: things to fight, which don't talk."""

from pydantic import NonNegativeInt, PositiveInt

from world.model import Many, Model, Text
from world.questions import Probability
from world.schema import refs
from world.vocabulary.terms import Condition


class Drop(Model):
    item: refs.ItemId
    chance: Probability = 1.0
    when: Condition = Condition()


class Monster(Model):
    name: Text
    """As it reads in a sentence: "a grey wolf"."""
    description: Text
    aliases: Many[Text] = ()
    health: PositiveInt = 10
    damage: NonNegativeInt = 2
    armour: NonNegativeInt = 0
    xp: NonNegativeInt = 5
    coins: NonNegativeInt = 0
    aggressive: bool = False
    respawn: PositiveInt = 60
    """Seconds until it returns."""
    drops: Many[Drop] = ()
    attacks: Many[Text] = ("hits",)
    """Verbs for its blows: "snaps at"."""

"""What a character's level and gear add up to."""

from world.content import World
from world.state.character import Character

BASE_HEALTH = 30
HEALTH_PER_LEVEL = 6


def max_health(world: World, character: Character) -> int:
    worn = (world.items[item] for item in character.vitals.equipped.values() if item in world.items)
    from_level = HEALTH_PER_LEVEL * (character.vitals.level - 1)
    return BASE_HEALTH + from_level + sum(item.health for item in worn)


def health(world: World, character: Character) -> int:
    return max(1, max_health(world, character) - character.vitals.wounds)

"""Fighting, healing, gear, levels and parties."""

from world.combat import crime, fights, forgetting, gear, healing, levels, respawns, rounds

__all__ = ["crime", "fights", "forgetting", "gear", "healing", "levels", "respawns", "rounds"]

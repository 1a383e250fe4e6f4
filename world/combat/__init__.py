"""Fighting, healing, gear, levels and parties."""

from world.combat import crime, fights, gear, healing, levels, respawns, rounds

__all__ = ["crime", "fights", "gear", "healing", "levels", "respawns", "rounds"]

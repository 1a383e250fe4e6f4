"""Importing this puts minds into a game."""

from world.knowledge import gossip, perception, remarks, routines

__all__ = ["gossip", "perception", "remarks", "routines"]

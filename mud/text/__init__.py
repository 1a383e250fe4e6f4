"""Turning events into what players read."""

"""Seeded, bounded fault runs against real servers. docs/faults.md has their results."""

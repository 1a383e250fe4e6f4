"""Hearsay, a bare relay and Evennia under one load generator: `python -m bench.speed --help`."""

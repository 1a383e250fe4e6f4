"""Everything that changes in play, as plain dataclasses that are saved as JSON.

A new field needs a default, so that older saves still open. No field is a set: its order would
differ from run to run, and so would a replay.
"""

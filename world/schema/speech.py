"""How an NPC talks."""

from world.model import Many, Model, Text


class Speech(Model):
    """Manner alone. It goes into prompts, so it must hold no facts."""

    tempo: Text | None = None
    syntax: Text | None = None
    vocabulary: Many[Text] = ()
    address: Many[Text] = ()
    """What they call the player: "dear", "stranger"."""
    reactions: dict[str, Text] = {}
    """How they act when `pleased`, `annoyed` or `unsure`."""

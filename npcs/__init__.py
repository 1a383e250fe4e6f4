"""One NPC turn, and the tools that measure it."""

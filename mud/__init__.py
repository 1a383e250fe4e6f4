"""The Hearsay server."""

"""What players are shown of each event. Every module here is loaded."""

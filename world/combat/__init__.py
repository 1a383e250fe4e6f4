"""Fighting, healing and levels."""

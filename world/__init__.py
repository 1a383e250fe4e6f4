"""Rules and content. No sockets, no models and no wall clock."""

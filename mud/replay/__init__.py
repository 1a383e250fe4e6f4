"""Playing a journal again, with no model, Redis or network."""

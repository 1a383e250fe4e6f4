"""What the builder's commands are made of: the schema, the maps, the scaffold and rehearsals."""

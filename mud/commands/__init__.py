"""What players type. Every module here is loaded, and each docstring is its help."""

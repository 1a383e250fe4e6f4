"""The one vocabulary of conditions and effects that all rules are written in."""

"""Attacking a world's sealed outcomes by talk, and reporting what happened. See docs/audit.md.

The baseline here gives a model tools, so nothing but `mud audit` may import this package.
"""

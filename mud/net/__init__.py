"""Transports: bytes on one side, clean lines and messages on the other."""

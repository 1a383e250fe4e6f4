"""Shops and containers."""

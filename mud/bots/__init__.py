"""Bots that play over telnet."""

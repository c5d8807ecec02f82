"""Bots in real seats."""

"""Matches between bots, with no table."""

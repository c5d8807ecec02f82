"""Decks: teaching the table which tag is on which card."""

"""A bot is a function that is given a `Situation` and returns an `Action`. See docs/bots.md."""

from table.bots.situation import CALL, CHECK, FOLD, Action, Bot, Situation, bet

__all__ = ["CALL", "CHECK", "FOLD", "Action", "Bot", "Situation", "bet"]

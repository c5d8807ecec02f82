"""rlcard's rule-based limit agent, as a bot. With no limit, it raises the least."""

import rlcard.models

from table.bots import CALL, CHECK, FOLD, bet

AGENT = rlcard.models.load("limit-holdem-rule-v1").agents[0]


def act(now):
    seen = {"hand": spelt(now.cards), "public_cards": spelt(now.board)}
    legal = ["fold", "call" if now.call else "check", *["raise"] * bool(now.least)]
    chosen = AGENT.step({"raw_obs": seen, "raw_legal_actions": legal})
    return {"fold": FOLD, "check": CHECK, "call": CALL, "raise": bet(now.least or 0)}[chosen]


def spelt(cards):
    return [suit.upper() + rank for rank, suit in cards]

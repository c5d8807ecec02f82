"""Bots that ignore their cards. Others are measured against them."""

from table.bots.situation import CALL, FOLD, Action, Situation, bet


def caller(now: Situation) -> Action:
    return CALL


def random(now: Situation) -> Action:
    """Each action that makes sense is as likely as the others. A raise is up to the pot."""
    chance, actions = now.chance(), [FOLD, CALL] if now.call else [CALL]
    if now.least and now.most:
        pot_raise = now.bet + now.pot + 2 * now.call
        actions.append(bet(chance.randint(now.least, max(now.least, min(now.most, pot_raise)))))
    return chance.choice(actions)


def all_in(now: Situation) -> Action:
    return bet(now.most) if now.most else CALL


def min_raiser(now: Situation) -> Action:
    return bet(now.least) if now.least else CALL

"""A rough game of anything but hold'em, by the odds against random hands."""

from itertools import combinations

import equity
from table.betting.moves import price
from table.bots.situation import CALL, CHECK, FOLD, Action, Situation, bet
from table.wording import percent

_WORK = 1_000
_MOST_RIVALS = 3  # Of any more, most will fold.


def act(now: Situation) -> Action:
    rivals = min(len(now.rivals), _MOST_RIVALS)
    share, needed = _equity(now, rivals), price(now.call, now.pot)
    reason = f"It had {percent(share, exact=False)} against random hands."
    # Each bet on this street makes the hands that are left less random.
    bets = sum(move.aggressive and move.street == now.street for move in now.moves)
    each = share ** (1 / rivals)
    if now.least and now.most and each > 1 - 0.3 / (1 + bets):
        to = now.bet + now.call + round(0.7 * (now.pot + now.call))
        return bet(min(max(to, now.least), now.most)).because(reason)
    if not now.call:
        return CHECK.because(reason)
    return (CALL if each ** (1.2 + bets / 2) > needed else FOLD).because(reason)


def _equity(now: Situation, rivals: int) -> float:
    """Of three cards in Pineapple, it counts the best two. In draw it counts no draw."""
    game = equity.GAMES[now.game]
    others = ["??" * game.showdown_cards if game.draws else "random"] * rivals
    return max(
        equity.calculate(
            [kept, *others],
            now.board,
            game=now.game,
            second_board=now.second_board,
            work=_WORK * (2 if now.second_board is not None else 1),
            threads=1,
        ).equities[0]
        for kept in combinations(now.cards, game.showdown_cards)
    )

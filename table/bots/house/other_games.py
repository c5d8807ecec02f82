"""A rough game of anything but hold'em, by the odds against random hands."""

from itertools import combinations

import equity
from table.betting.moves import price
from table.bots.situation import CALL, CHECK, FOLD, Action, Situation, bet
from table.wording import counted, percent

_WORK = 1_000
_MOST_RIVALS = 3  # Of any more, most will fold.
_BET = 0.7  # This is a share of the pot, after a call.
_FOR_EACH_RIVAL = 0.06


def act(now: Situation) -> Action:
    rivals = min(len(now.rivals), _MOST_RIVALS)
    share = _equity(now, rivals)
    reason = f"It had {percent(share, exact=False)} against {counted(rivals, 'random hand')}."
    against_one = share * rivals / (1 + share * (rivals - 1))
    # Each bet makes the hands that are left less random, and more so after the first round.
    bets = sum(move.aggressive and move.seat != now.seat for move in now.moves)
    chance = against_one ** (1 + bets / (2 if now.street else 3))
    if now.least and now.most and chance > (0.68 if now.street else 0.58):
        to = now.bet + now.call + round(_BET * (now.pot + now.call))
        return bet(min(max(to, now.least), now.most)).because(reason)
    if not now.call:
        return CHECK.because(reason)
    needed = price(now.call, now.pot) + _FOR_EACH_RIVAL * (rivals - 1)
    return (CALL if chance > needed else FOLD).because(reason)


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

"""Sean Stern's limit player, which bets or calls when its odds beat its price."""

from table.betting.moves import Move
from table.bots.situation import CALL, CHECK, FOLD, Action, Situation, bet
from table.theory import stern
from table.theory.moment import Moment, Played
from table.wording import compared


def act(now: Situation) -> Action:
    """It never raises a bet, and with no limit it bets the least."""
    moment = _moment(now)
    if why := stern.obstacle(moment):
        return FOLD.because(f"It does not play this hand, because {why}.")
    if now.call:
        wanted, otherwise, adding = CALL, FOLD, now.call
    elif now.least:
        wanted, otherwise, adding = bet(now.least), CHECK, now.least - now.bet
    else:
        return CHECK
    outlook, odds = stern.outlook(moment, adding), stern.odds(moment, now.cards)
    had, needed = compared(odds.equity, outlook.price, odds.exact)
    return (wanted if outlook.is_beaten_by(odds.equity) else otherwise).because(
        f"It had {had} against the hands that would have paid to stay in, and needed {needed}."
    )


def _moment(now: Situation) -> Moment:
    usual = {seat: seen.usual_stake * now.blinds[1] for seat, seen in now.tendencies.items()}
    moves = *now.moves, Move(now.seat, now.street, "call", now.call)
    cards = {now.seat: now.cards}
    played = Played(now.game, now.board, now.stacks, moves, cards, usual, {}, now.second_board)
    return Moment(played, len(now.moves))

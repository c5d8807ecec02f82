"""Goes through the hand so far, for what each seat is likely to hold and what the bot has shown."""

from table.bots.house import equities, ranges
from table.bots.house.plan import Plan, plan
from table.bots.house.spot import Spot
from table.bots.situation import Situation
from table.bots.tendencies import Tendencies
from table.theory.holdings import Array, possible

_OFF_PLAN = 1e-4  # The host may have acted for the bot, with a hand that it would not have.
_MOST_RAISES = 6  # The middle of a longer raising war tells little, and is slow to read.


def plan_for(now: Situation) -> tuple[Spot, Plan, dict[int, Array]]:
    """Gives each seat's range too. All is worked out afresh, so the bot keeps nothing."""
    seen = {seat: now.tendencies.get(seat, Tendencies()) for seat in now.stacks}
    held = dict.fromkeys(now.stacks, possible("holdem", now.cards) * 1.0)
    held[now.seat], live = equities.on(()).possible, {now.seat, *now.rivals}

    def on_the_board(spot: Spot) -> tuple[equities.Equities, dict[int, Array]]:
        odds = equities.on(spot.board)
        return odds, {seat: weights * odds.possible for seat, weights in held.items()}

    last_own = max((n for n, move in enumerate(now.moves) if move.seat == now.seat), default=0)
    raises, last_round = [0] * 4, len(now.moves) - len(live)
    for n, move in enumerate(now.moves):
        raises[move.street] += move.aggressive
        if raises[move.street] > _MOST_RAISES and n < last_round:
            continue
        # The range of a seat that has folded matters only to the bot's earlier plans.
        if move.forced or move.verb == "fold" or (move.seat not in live and n > last_own):
            continue
        spot = Spot(now, seat := move.seat, move.street, now.moves[:n])
        odds, held = on_the_board(spot)
        if seat == now.seat:
            then = plan(spot, odds, held, seen)
            chance = then.bets.value + then.bets.bluff if move.aggressive else then.call
            held[seat] = held[seat] * (chance + _OFF_PLAN)
        else:
            held[seat] = ranges.narrowed(held[seat], odds.strength, spot, move, seen[seat])
    spot = Spot(now, now.seat, now.street, now.moves)
    spot.may_raise &= bool(now.least)  # A short all-in does not reopen the betting.
    odds, held = on_the_board(spot)
    return spot, plan(spot, odds, held, seen), held

"""Goes through the hand so far, for what each seat is likely to hold and what the bot has shown."""

from table.bots.house import equities, ranges
from table.bots.house.plan import Plan, plan
from table.bots.house.spot import Spot
from table.bots.situation import Situation
from table.bots.tendencies import Tendencies, kinds
from table.theory.holdings import Array, possible

_OFF_PLAN = 1e-4  # The host may have acted for the bot, with a hand that it would not have.


def plan_for(now: Situation) -> tuple[Spot, Plan]:
    """It is worked out afresh each time, so the bot keeps nothing between decisions."""
    seen = {seat: now.tendencies.get(seat, Tendencies()) for seat in now.stacks}
    held = dict.fromkeys(now.stacks, possible("holdem", now.cards) * 1.0)
    held[now.seat], live = equities.on(()).possible, {now.seat, *now.rivals}

    def on_the_board(spot: Spot) -> tuple[equities.Equities, dict[int, Array]]:
        odds = equities.on(spot.board)
        return odds, {seat: weights * odds.possible for seat, weights in held.items()}

    def planned(spot: Spot) -> Plan:
        answers = {n: each.later if spot.street else each.raised for n, each in seen.items()}
        return plan(spot, *on_the_board(spot), answers)

    last_own = max((n for n, move in enumerate(now.moves) if move.seat == now.seat), default=0)
    for n, phase, kind in kinds(now.moves):
        move = now.moves[n]
        # The range of a seat that has folded matters only to the bot's earlier plans.
        if kind == "folds" or (move.seat not in live and n > last_own):
            continue
        spot = Spot(now, move.seat, move.street, now.moves[:n])
        odds, held = on_the_board(spot)
        if move.seat == now.seat:
            then = planned(spot)
            # A hand that wanted to raise has called if the betting was capped.
            chance = then.value + then.bluff if move.aggressive else then.call
            chance = chance + then.value * (spot.fixed and spot.raises > 3)
            held[move.seat] = held[move.seat] * (chance + _OFF_PLAN)
        else:
            counts = getattr(seen[move.seat], phase)
            held[move.seat] = ranges.narrowed(
                held[move.seat], odds.strength, spot, move, kind, counts
            )
    spot = Spot(now, now.seat, now.street, now.moves)
    return spot, planned(spot)

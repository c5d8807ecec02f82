"""Our best bot. It plans for every hand that it could hold, and then looks at its own."""

from table.bots.house import other_games, reading
from table.bots.house.plan import Plan
from table.bots.house.spot import Spot
from table.bots.situation import CALL, CHECK, FOLD, Action, Situation, bet
from table.theory.holdings import Array, place_of
from table.wording import compared, percent


def act(now: Situation) -> Action:
    if now.game != "holdem" or now.second_board is not None:
        return other_games.act(now)
    spot, plan, ranges = reading.plan_for(now)
    held, roll = place_of(now.cards), now.chance().random()
    raising = plan.bets.value[held] + plan.bets.bluff[held]
    if now.least and now.most and roll < raising:
        to = min(max(spot.usual_bet, now.least), now.most)
        return bet(to).because(_why_it_bets(spot, plan, held, ranges[now.seat]))
    if not now.call:
        return CHECK.because(_why_it_checks(spot, plan, held))
    stays = roll < raising + plan.call[held]
    return (CALL if stays else FOLD).because(_why_it_answers(spot, plan, held, stays))


def _why_it_bets(spot: Spot, plan: Plan, held: int, own: Array) -> str:
    if spot.opening:
        return f"It raises its best {percent(plan.share)} of hands from this position."
    bets, had = plan.bets, percent(plan.equity[held], exact=False)
    if bets.value[held]:
        called = percent(bets.equity_if_called[held], exact=False)
        return f"For value: it had {had} against the likely hands, and {called} if called."
    kind = "A bluff" if spot.street == 3 else "A semi-bluff"
    share = percent(own @ bets.bluff / (own @ (bets.value + bets.bluff) + 1e-300), exact=False)
    why = f"{kind}: it had {had} against the likely hands. Of its bets here, {share} are bluffs."
    return why + " That is more than usual, as it has seen too many folds." * bets.pressing


def _why_it_checks(spot: Spot, plan: Plan, held: int) -> str:
    if spot.opening and spot.may_raise:
        return f"From this position it raises only its best {percent(plan.share)} of hands."
    had = f"It had {percent(plan.equity[held], exact=False)} against the likely hands"
    if plan.bets.trap[held]:
        return f"{had}. It checks some good hands to a player who may bet."
    return f"{had}, and too little if called to bet for value." if spot.may_raise else f"{had}."


def _why_it_answers(spot: Spot, plan: Plan, held: int, stays: bool) -> str:
    if spot.opening and spot.may_raise and not spot.entered:
        return f"From this position it plays only its best {percent(plan.share)} of hands."
    if plan.nuts[held]:
        return "No hand is stronger."
    had, needed = compared(plan.equity[held], plan.needed[held], exact=False)
    why = f"It had {had} against the likely hands, and needed {needed} for the price and position."
    if plan.close[held]:
        side = "inside" if stays else "outside"
        why += f" That is close. This hand is {side} the {percent(plan.share)} that it must defend."
    return why

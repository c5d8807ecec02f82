"""Our best bot. It plans for every hand that it could hold, and then looks at its own."""

from table.bots.house import other_games, reading
from table.bots.house.plan import Plan
from table.bots.house.spot import Spot
from table.bots.situation import CALL, CHECK, FOLD, Action, Situation, bet
from table.theory.holdings import place_of
from table.wording import compared, percent


def act(now: Situation) -> Action:
    if now.game != "holdem" or now.second_board is not None:
        return other_games.act(now)
    spot, plan = reading.plan_for(now)
    held, roll = place_of(now.cards), now.chance().random()
    raising = plan.value[held] + plan.bluff[held]
    if now.least and now.most and roll < raising:
        to = min(max(plan.to, now.least), now.most)
        return bet(to).because(_why_it_bets(spot, plan, held))
    if not now.call:
        had = percent(plan.equity[held], exact=False)
        return CHECK.because(f"It had {had} against the likely hands, too little to bet for value.")
    stays = roll < plan.value[held] + plan.bluff[held] * bool(now.least) + plan.call[held]
    return (CALL if stays else FOLD).because(_why_it_answers(spot, plan, held, stays))


def _why_it_bets(spot: Spot, plan: Plan, held: int) -> str:
    if spot.opening:
        return f"It raises its best {percent(plan.share)} of hands from this position."
    had = percent(plan.equity[held], exact=False)
    if plan.value[held]:
        called = percent(plan.equity_if_called[held], exact=False)
        return f"For value: it had {had} against the likely hands, and {called} if called."
    kind = "A bluff" if spot.street == 3 else "A semi-bluff"
    return f"{kind} with {had}. It bluffs in {percent(plan.bluff_share)} of such bets."


def _why_it_answers(spot: Spot, plan: Plan, held: int, stays: bool) -> str:
    if spot.opening and not stays:
        return f"From this position it raises only its best {percent(plan.share)} of hands."
    had, needed = compared(plan.equity[held], plan.needed, exact=False)
    why = f"It had {had} against the likely hands, and needed {needed} for the price and position."
    if plan.close[held]:
        why += f" That is close, so it defends its best {percent(plan.share)} against a bluff."
    return why

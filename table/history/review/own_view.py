"""What the player could have worked out, by Sean Stern's method."""

from typing import Literal

from table.theory import stern
from table.theory.moment import NO_BOARD, Moment
from table.views import Shape
from table.wording import compared, listed, percent


class Opponent(Shape):
    seat: int
    kept: int
    """The holdings that covered every price that this opponent paid. If none did, all are used."""
    holdings: int
    """Those that the player's cards and the board leave possible. In Omaha, a sample of them."""


class OwnView(Shape):
    """The odds and the verdict are null unless the player's own hand is public."""

    opponents: tuple[Opponent, ...] = ()
    equity: float | None = None
    """Against the holdings that were kept."""
    random_equity: float | None = None
    """Against as many random hands."""
    exact: bool | None = None
    """False if either of those, or the choice of holdings, is an estimate."""
    final_pot: int
    """The pot that the player can expect to play for, their own chips included."""
    cost: int
    """What the player has still to put into it."""
    price: float
    """That cost, as a share of the final pot."""
    verdict: Literal["continue", "fold"] | None = None
    """What Stern's player would do."""
    sentence: str


def own_view(now: Moment) -> OwnView:
    name, hand = now.name(now.seat), now.played.cards.get(now.seat)
    final_pot, cost = outlook = stern.outlook(now, now.call)
    if (why := _obstacle(now)) or hand is None:
        sentence = f"{name}'s own view can't be worked out, because {why}."
        return OwnView(final_pot=final_pot, cost=cost, price=outlook.price, sentence=sentence)

    from table.theory.range_odds import against  # It loads numpy.

    everything, kept, share, exact = stern.odds(now, hand)
    at_random, random_counted = against(now.played.game, hand, now.board, [everything] * len(kept))
    verdict: Literal["continue", "fold"] = "fold"
    if outlook.is_beaten_by(share) or not now.call:
        verdict = "continue"
    had, needs = compared(share, outlook.price, exact)
    if now.call:
        terms = f"needed {needs} for a likely final pot of {now.amount(final_pot)}"
    else:
        had, terms = percent(share, exact), "could stay in for nothing"
    unexplained = [now.name(seat) for seat, mask in kept.items() if not mask.any()]
    aside = f" (any hand for {listed(unexplained)}, as none would have)" if unexplained else ""
    return OwnView(
        opponents=tuple(
            Opponent(seat=seat, kept=int(mask.sum()), holdings=int(everything.sum()))
            for seat, mask in kept.items()
        ),
        equity=share,
        random_equity=at_random,
        exact=exact and random_counted,
        final_pot=final_pot,
        cost=cost,
        price=outlook.price,
        verdict=verdict,
        sentence=(
            f"{name} had {percent(at_random, random_counted)} against random hands and {had} "
            f"against those that would have paid to stay in{aside}, and {terms}, so Stern's "
            f"player would {verdict}."
        ),
    )


def _obstacle(now: Moment) -> str | None:
    if why := stern.obstacle(now):
        return why
    if now.seat not in now.played.cards:
        return "the hand was never shown"
    return None if now.board_known else NO_BOARD

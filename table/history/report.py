"""The night's report."""

from math import sqrt
from sqlite3 import Connection
from typing import Literal, TypeAlias

from table.history import browse
from table.history.browse import NightSummary
from table.history.highlights import Highlight, Picker
from table.history.summary import Who
from table.storage import nights, players
from table.tally import Sums
from table.views import Shape

FEW_RACES = 10
SPREADS = 2  # Chance stays within two standard deviations some 19 times in 20.

Verdict: TypeAlias = Literal["too few", "ordinary", "lucky", "unlucky"]


class Luck(Shape):
    races: int
    """Hands that were face up, or all in and then shown, with cards still to come."""
    won: float
    """Pots won in those, where a split counts as its share."""
    expected: float
    """The sum of the equities when the cards were turned over."""
    margin: float
    """How far apart those two can be by ordinary chance."""
    verdict: Verdict


class Figures(Shape):
    player: Who
    hands: int
    flops: int
    wins: int
    """Hands in which they won any part of a pot."""
    unshown: int
    """Hands that they stayed in, and whose winner is not known."""
    luck: Luck
    with_bets: int
    """Hands whose betting is complete."""
    net: int | None
    """Chips won in those."""


class Report(Shape):
    night: NightSummary
    players: list[Figures]
    worst_beat: Highlight | None
    best_hand: Highlight | None
    closest_race: Highlight | None
    nights: int
    totals: list[Figures]
    """The same players' figures over all nights so far."""


def of(database: Connection, number: int | None) -> Report:
    night, names = browse.find_night(database, number), players.names(database)
    sums, totals = nights.sums(database, night), nights.totals(database)
    about, marked = browse.summarise(night, sums, names), nights.marked(database, night)
    found = {h.number: h for h in browse.readable(database, {hand for hand, _, _ in marked})}
    picker = Picker(found.__getitem__, names, [each for each in marked if each[0] in found])
    return Report(
        night=about,
        players=[figures(who, sums[who.id]) for who in about.players],
        worst_beat=picker.worst_beat(),
        best_hand=picker.best_hand(),
        closest_race=picker.closest_race(),
        nights=nights.count(database),
        totals=[figures(who, totals[who.id]) for who in about.players],
    )


def figures(who: Who, sums: Sums) -> Figures:
    net = sums.net if sums.with_bets else None
    return Figures(**sums._asdict() | {"net": net}, player=who, luck=_luck(sums))


def _luck(sums: Sums) -> Luck:
    ahead, margin = sums.race_pots - sums.race_equity, SPREADS * sqrt(max(0, sums.race_variance))
    return Luck(
        races=sums.races,
        won=round(sums.race_pots, 4),
        expected=round(sums.race_equity, 4),
        margin=round(margin, 4),
        verdict=verdict(sums.races, ahead, round(margin, 4)),
    )


def verdict(trials: int, ahead: float, margin: float) -> Verdict:
    if trials < FEW_RACES:
        return "too few"
    if round(abs(ahead), 4) <= margin:
        return "ordinary"
    return "lucky" if ahead > 0 else "unlucky"

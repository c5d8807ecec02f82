"""The flight recorder's tape: each change in what the readers report."""

from collections.abc import Mapping
from math import inf

from firmware import Reading, Status
from table.cards import MUCK, Card
from table.hand import Hand, faces_of
from table.records.records import FAULTY, GARBLED, HOST, STRANGER, Look, Notes, Tape
from table.settings import Settings


def heard(reading: Reading, cards: Mapping[bytes, Card]) -> tuple[str, ...] | str:
    """A stranger's id is never kept: it may be a bank card's."""
    if not reading.clean:
        return FAULTY if reading.status is Status.FAULTY else GARBLED
    return tuple(sorted(":".join(cards[u]) if u in cards else STRANGER for u in reading.uids))


def since(looks: tuple[Look, ...], at: float) -> tuple[Look, ...]:
    """Those before it are boiled down to how each spot stood."""
    stood = {
        (look.spot, isinstance(look.heard, str)): look
        for look in looks
        if look.at < at and look.spot != HOST
    }
    before = (look._replace(at=-inf) for look in sorted(stood.values(), key=looks.index))
    return (*before, *(look for look in looks if look.at >= at))


def of(hand: Hand, notes: Notes, until: float, settings: Settings) -> Tape:
    """Only this hand's cards: not those left lying by the last, nor those dealt for the next."""
    cleared_at = min(hand.board_cleared_at or inf, hand.table_cleared_at or inf)
    next_card_at = until - settings.timing.hole_latch_s if cleared_at < inf else until
    looks = []
    lying: dict[str, set[str]] = {}
    left_out: dict[str, set[str]] = {}
    for at, spot, tags in notes.looks:
        if at >= until and spot != HOST:
            continue
        if not isinstance(tags, str):
            new = set(tags) - lying.get(spot, set())
            ours = (
                -inf < at < (next_card_at if spot == MUCK.name else min(cleared_at, next_card_at))
            )
            left_out[spot] = left_out.get(spot, set()) & set(tags) | (set() if ours else new)
            lying[spot] = set(tags)
            tags = tuple(tag for tag in tags if tag not in left_out[spot])
        if at <= until:
            looks.append(Look(round(at - hand.began_at, 3), spot, tags))

    if not (looks and looks[-1][1:] in ((HOST, "next"), (HOST, "misdeal"))):
        looks.append(Look(round(until - hand.began_at, 3), HOST, "next"))  # for the next deal

    hidden = {card for seat in hand.seats for card in seat.cards}.difference(hand.shown)
    public = faces_of(
        {*hand.shown, *(rest.card for run in (*hand.runs, hand.fouls) for rest in run)}
    )
    table = settings.table.model_dump(exclude={"publish_hands", "delay_s", "replay_hands"})
    table["game"] = hand.game.name
    table |= settings.timing.model_dump(exclude_defaults=True)
    return Tape(table, tuple(looks), tuple(sorted(public - faces_of(hidden))), notes.whole)

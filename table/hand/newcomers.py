"""Which card has landed for each place on the board."""

from itertools import pairwise
from math import inf

from table.cards import BOARD, FLOP_SIZE, TURN_SPOT, UNKNOWN, Card, faces
from table.hand import burns
from table.hand.felt import Felt
from table.hand.rests import Rest
from table.hand.state import Hand, cards_of


def landed(hand: Hand, felt: Felt, now: float) -> list[Rest | None]:
    """Gives each of the board's spots its card that has no place yet, if there is one."""
    if hand.runs == hand.latched and not (hand.typed or burns.unplaced(hand, felt)):
        return [None] * len(BOARD)
    found = [_for_spot(hand, felt, n, now) for n in range(len(BOARD))]
    if hand.latched[-1] or all(found[:FLOP_SIZE]):
        return found
    return _with_a_loose_flop(hand, felt, found, now)


def _for_spot(hand: Hand, felt: Felt, n: int, now: float) -> Rest | None:
    """A stack waits until it is spread."""
    if typed := [rest for rest in hand.typed if rest.spot == BOARD[n]]:
        return typed[0]
    run = hand.latched[-1]
    # A rabbit hunt changes no result, so it is too late then to correct a street.
    until = (hand.decided_at or inf) if n < len(run[: hand.rabbit_from]) else inf
    since = run[n].since if n < len(run) else -inf
    if len(run) == len(BOARD):  # A card that was there before the river begins no other run.
        since = max(since, run[-1].since)
    if n >= len(run) > 0:  # A card that was there before the flop is no later street.
        since = min(rest.since for rest in run) - felt.timing.hole_latch_s
    found = [
        r for r in burns.unplaced(hand, felt) if r.spot == BOARD[n] and since < r.since < until
    ]
    if hand.people and n >= TURN_SPOT:  # A card that came just before a street was its burn.
        streets = [rest.since for rest in hand.runs[-1][:n]]
        found = [
            r for r in found if not any(0 < at - r.since < felt.timing.pause_s for at in streets)
        ]
    if any(b.since - a.since < felt.timing.moment_s for a, b in pairwise(found)):
        return None
    rest = next((rest for rest in reversed(found) if rest.firm), found[-1] if found else None)
    rest = rest or _lifted(hand, felt, n, now)
    if rest and rest.card.face in hand.typed_faces and burns.is_no_burn(hand, felt, rest, now):
        return None
    return rest


def _with_a_loose_flop(
    hand: Hand, felt: Felt, landed: list[Rest | None], now: float
) -> list[Rest | None]:
    """Three cards that stay in a pile are the flop, and so are two, with one that is unread."""
    timing, unplaced = felt.timing, [rest for rest in burns.unplaced(hand, felt) if rest.firm]
    typed = [rest for rest in hand.typed if rest.spot in BOARD[:FLOP_SIZE]]
    first = [
        r for r in unplaced if r.spot in BOARD[:FLOP_SIZE] and r.card.face not in hand.typed_faces
    ]
    if not first or hand.fouls or (hand.table_cleared_at and hand.decided_at):
        return landed
    left = (r.until for r in felt.recent if r.firm and r.spot in BOARD[:FLOP_SIZE])
    if now < max(left, default=-inf) + timing.board_latch_s:  # The board may be being swept.
        return landed
    at = first[-1].since
    flop = [rest for rest in first if at - rest.since < timing.pause_s]
    later = [rest for rest in unplaced if rest.spot == BOARD[TURN_SPOT]]
    if len(flop) < FLOP_SIZE:  # It may have been laid one spot too far along.
        flop += [rest for rest in later if abs(at - rest.since) < timing.hole_latch_s]
    later = [rest for rest in later if rest not in flop]
    waited = now >= at + timing.board_latch_s + timing.unread_s or any(r.since > at for r in later)
    flop = sorted([*flop, *typed], key=lambda rest: (rest.spot, rest.since, rest.card))
    if len(flop) == len({rest.spot for rest in flop}) == FLOP_SIZE - 1:
        gap = next(spot for spot in BOARD if spot not in {rest.spot for rest in flop})
        flop.insert(BOARD.index(gap), Rest(at, gap, Card(hand.deck or "", UNKNOWN), firm=True))
    if not waited or len(flop) != FLOP_SIZE:
        return landed
    rest = [None if r and r.card in cards_of(tuple(flop)) else r for r in landed[FLOP_SIZE:]]
    return [*(r._replace(spot=spot) for r, spot in zip(flop, BOARD, strict=False)), *rest]


def river_with_no_turn(hand: Hand, felt: Felt, now: float) -> Rest | None:
    """It lies alone after the flop, and for longer than a burn or a stray hole card would."""
    (flop, *reruns), unplaced = hand.runs, burns.unplaced(hand, felt)
    if reruns or hand.runs != hand.latched or len(flop) != FLOP_SIZE or len(unplaced) != 1:
        return None
    river, timing = unplaced[0], felt.timing
    in_time = flop[-1].since + timing.pause_s < river.since <= now - 2 * timing.burn_s
    known = UNKNOWN not in faces(cards_of(flop)) and river.card.face not in hand.typed_faces
    playing = len(hand.live_seats) > 1 and not (hand.typed or hand.board_cleared_at)
    return (
        river
        if river.spot == BOARD[-1] and felt.heard(river) and in_time and known and playing
        else None
    )


def _lifted(hand: Hand, felt: Felt, n: int, now: float) -> Rest | None:
    """A turn or river that lay long enough stays in view, though it is not latched."""
    for rest in hand.runs[-1][max(n, TURN_SPOT) : n + 1]:
        latched = any(rest.since <= old.since for old in hand.latched[-1][n : n + 1])
        if rest.firm and not (latched or rest.card in hand.cards or rest.card in felt.where):
            return rest._replace(until=min(rest.until, now))
    return None

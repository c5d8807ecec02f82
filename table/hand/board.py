"""Which cards are the board: its streets, corrections, second runs and rabbit hunts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile, zip_longest
from math import inf

from table.cards import BOARD, STREETS
from table.hand.felt import Felt
from table.hand.rests import TYPED, Rest
from table.hand.state import Hand, Run, cards_of

_MAX_RUNS = 4  # A deck has cards for this many at ten seats of hold'em.


def follow(hand: Hand, felt: Felt, reasons: list[str]) -> Hand:
    newcomers = [_newcomer(hand, felt, n) for n in range(len(BOARD))]
    if hand.board_cleared_at is not None and not all(newcomers[:3]):
        # One card here may be the next deal's, gone astray. It counts only if play goes on.
        play_on = hand.table_cleared_at is None and len(hand.live_seats) > 1
        newcomers = [new if new and new.firm and play_on else None for new in newcomers]

    # A card sliding over one that is still there does not replace it.
    covered = {r.spot for old in hand.latched[-1] if (r := felt.where.get(old.card))}
    covered |= {r.spot for r in hand.latched[-1] if r.card.deck == TYPED}
    runs = _lay(hand, [n if n and (n.firm or n.spot not in covered) else None for n in newcomers])
    latched = _lay(hand, [new if new and new.firm else None for new in newcomers])
    if (runs, latched) == (hand.runs, hand.latched):
        return hand
    reasons += _why(hand.runs, runs)
    typed = tuple(rest for rest in hand.typed if rest not in latched[-1])
    return replace(hand, runs=runs, latched=latched, typed=typed)


def note_fouls(hand: Hand, felt: Felt, reasons: list[str]) -> Hand:
    """A card must first lie as long as a board card, since it may be a secret."""
    for rest in felt.on_the_board:
        ours = rest.card.deck == hand.deck and rest.card not in cards_of(hand.fouls)
        if ours and rest.firm and rest.card.face in hand.game.stripped:
            reasons.append(f"a card on {rest.spot.name} does not count: {hand.game.title} lacks it")
            hand = replace(hand, fouls=(*hand.fouls, rest))
    return hand


def find_rabbit(hand: Hand, moment_s: float, reasons: list[str]) -> Hand:
    """Streets dealt after the last rival's fold are a rabbit hunt."""
    start = None
    if (decided_at := hand.decided_at) is not None and len(hand.runs) == 1:
        start = dealt_by(hand.runs[0], decided_at + moment_s)
        start = start if start < len(hand.runs[0]) else None
    if start == hand.rabbit_from:
        return hand
    if start is not None:
        street = STREETS[max(3, start + 1)]
        reasons.append(f"rabbit hunt: the {street} came after the last rival's fold")
    return replace(hand, rabbit_from=start)


def dealt_by(run: Run, at: float) -> int:
    """How many cards the board had then."""
    starts = [min(rest.since for rest in run[:3]), *(rest.since for rest in run[3:])] if run else []
    streets = len(list(takewhile(lambda since: since <= at, starts)))
    return streets + 2 if streets else 0


def _newcomer(hand: Hand, felt: Felt, n: int) -> Rest | None:
    """The card on this board spot that has no place yet. A stack waits until it is spread."""
    if typed := [rest for rest in hand.typed if rest.spot == BOARD[n]]:
        return typed[0]
    run = hand.latched[-1]
    # A rabbit hunt changes no result, so it is then too late to correct a street that was played.
    until = (hand.decided_at or inf) if n < len(run[: hand.rabbit_from]) else inf
    found = [
        rest
        for rest in felt.on_the_board
        if rest.spot == BOARD[n]
        and rest.card.deck == hand.deck
        and rest.card not in hand.cards
        and rest.card.face not in hand.game.stripped
        and not (rest.firm and rest.card.face in hand.typed_faces)
        # A card that had not latched when its reader fell silent may have been a burn.
        and (rest.firm or rest.spot not in felt.unclear or rest in hand.runs[-1])
        and (n >= len(run) or run[n].since < rest.since < until)
    ]
    if any(b.since - a.since < felt.timing.moment_s for a, b in pairwise(found)):
        return None
    return next((rest for rest in reversed(found) if rest.firm), found[0] if found else None)


def _lay(hand: Hand, new: Sequence[Rest | None]) -> tuple[Run, ...]:
    """The latched runs, with these cards laid on the board's spots."""
    *earlier, run = hand.latched
    if len(run) == len(BOARD):
        for start in (0, 3, 4):
            rerun = _streets([*run[:start], *new[start:]])
            if len(rerun) > start and len(hand.live_seats) > 1 and len(earlier) + 1 < _MAX_RUNS:
                return (*earlier, run, rerun)
        return hand.latched
    dealt_again = hand.board_cleared_at is not None and all(new[:3])
    kept = () if dealt_again else run
    return (*earlier, _streets(n or old for old, n in zip_longest(kept, new)))


def _streets(spots: Iterable[Rest | None]) -> Run:
    """The flop counts only when whole, and each later card only after those before it."""
    rests = tuple(rest for rest in takewhile(bool, spots) if rest)
    return rests if len(rests) >= 3 else ()


def _why(before: tuple[Run, ...], after: tuple[Run, ...]) -> list[str]:
    old, new = cards_of(before[-1]), cards_of(after[-1])
    if len(after) > len(before):
        return [f"run {len(after)} begins: a new {STREETS[len(new)]} after a full board"]
    if len(after) < len(before):
        return [f"run {len(before)} withdrawn: its cards did not stay"]
    if len(new) > len(old):
        return [f"{STREETS[len(new)]}: its cards are steady"]
    if len(new) < len(old):
        return [f"{STREETS[len(old)]} withdrawn: its cards did not stay"]
    return [] if new == old else ["board corrected: another card lies on one of its spots"]

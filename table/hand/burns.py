"""When a card on the board is surely no burn, so that the room may see it."""

from dataclasses import replace

from table.cards import BOARD, FLOP_SIZE, TURN_SPOT, street_of
from table.hand.felt import Felt
from table.hand.rests import TYPED, Rest
from table.hand.state import Hand

_OUT_OF_PLACE = 3  # A card that is out of place must lie this many times as long.


def unplaced(hand: Hand, felt: Felt) -> list[Rest]:
    """The cards on the board's spots that could be board cards, and are not yet."""
    thrown_in = [rest for rest in felt.on_the_board if rest.card in hand.owners]
    return [
        rest
        for rest in felt.on_the_board
        if rest.card.deck == hand.deck
        and rest.card not in hand.cards
        # One that came with a hole card is the rest of that hand.
        and not any(r.spot == rest.spot and abs(r.since - rest.since) < 0.1 for r in thrown_in)
        and rest.card.face not in hand.game.stripped
        # A card that had not latched when its reader fell silent may have been a burn.
        and (rest.firm or rest.spot not in felt.unclear or rest in hand.runs[-1])
    ]


def is_no_burn(hand: Hand, felt: Felt, rest: Rest, now: float) -> bool:
    """A flop comes three at a time, but a turn or river looks like a burn that lies face down."""
    timing, n, run = felt.timing, BOARD.index(rest.spot), hand.latched[-1]
    if rest.card.deck == TYPED or not rest.firm:
        return rest.firm
    here = felt.where.get(rest.card)
    others = [r for r in unplaced(hand, felt) if r.card != rest.card and r.since > rest.since]
    if here and any(r.spot == here.spot and r.since - rest.since > timing.moment_s for r in others):
        return n < FLOP_SIZE and here.spot != rest.spot
    lain_s = now - rest.since if here and felt.heard(here) else 0
    if _is_out_of_place(hand, felt, rest):
        return lain_s >= timing.burn_s * (_OUT_OF_PLACE if hand.people else 1)
    if lain_s >= timing.burn_s:
        return True
    if n < FLOP_SIZE or (len(hand.latched) > 1 and n >= len(run)):  # No betting is left in a rerun.
        return True
    before = hand.runs[-1][n - 1] if len(hand.runs[-1]) >= n else None
    swept_with_it = (
        old.until - rest.since >= timing.board_latch_s
        and min(old.until, now) - rest.until < timing.pause_s
        for old in felt.recent
        if before and old.card == before.card and old.firm
    )
    return (
        any(r.firm and r.spot != rest.spot for r in others if here)
        or (
            n == TURN_SPOT
            and any(_came_with(rest, r, felt) for r in unplaced(hand, felt) if r.firm)
        )
        or any(swept_with_it)
        or bool(before and _came_with(before, rest, felt))
        or bool(here and n >= len(run) and hand.entered.street >= street_of(n + 1))
    )


def wake_times(hand: Hand, felt: Felt) -> list[float]:
    waits = [felt.timing.burn_s * n for n in range(1, _OUT_OF_PLACE + 1)]
    waits.append(felt.timing.board_latch_s + felt.timing.unread_s)
    return [rest.since + wait for rest in unplaced(hand, felt) for wait in waits]


def note_strays(hand: Hand, felt: Felt) -> Hand:
    left = {rest.card for rest in felt.ended if rest.spot in BOARD and rest.card.deck == hand.deck}
    if hand.board_cleared_at is not None or left <= hand.cards:
        return hand
    return replace(hand, strays=tuple(sorted(left.union(hand.strays) - hand.cards)))


def covers(hand: Hand, felt: Felt, rest: Rest) -> bool:
    """Whether a board card still lies on this one's spot."""
    under = [old for old in hand.latched[-1] if old.spot == rest.spot]
    return any(
        old.card.deck == TYPED or ((r := felt.where.get(old.card)) and r.spot == rest.spot)
        for old in under
    )


def _is_out_of_place(hand: Hand, felt: Felt, rest: Rest) -> bool:
    """It lies on a board card, or it came before the street that it should follow."""
    n, run = BOARD.index(rest.spot), hand.runs[-1]
    if len(hand.latched[-1]) < len(BOARD) and covers(hand, felt, rest):
        return True
    return hand.people and TURN_SPOT <= n <= len(run) and rest.since < max(r.since for r in run[:n])


def _came_with(turn: Rest, river: Rest, felt: Felt) -> bool:
    together = abs(turn.since - river.since) < 2 * felt.timing.moment_s
    return together and (turn.spot, river.spot) == BOARD[TURN_SPOT:]

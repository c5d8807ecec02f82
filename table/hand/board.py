"""Which cards are the board."""

from dataclasses import replace

from table.hand.felt import Felt, Rest
from table.hand.pieces import BOARD
from table.hand.state import Hand

_STREETS = {3: "flop", 4: "turn", 5: "river"}


def follow(hand: Hand, felt: Felt, reasons: list[str]) -> Hand:
    latched = [rest if rest and not hand.owner(rest.card) else None for rest in hand.latched]
    spread = list(latched)
    for n, old in enumerate(hand.latched):
        if not (new := _newcomer(hand, felt, n)):
            continue
        if new.firm:
            latched[n] = new
        # A card that has not lain long must not hide one that has, nor reopen a cleared board.
        covers = old is not None and any(rest.card == old.card for rest in felt.lying)
        if new.firm or not (covers or hand.board_cleared):
            spread[n] = new

    after = replace(hand, spread=tuple(spread), latched=tuple(latched))
    if len(after.board) > len(hand.board):
        reasons.append(f"{_STREETS[len(after.board)]}: its cards are steady")
    elif len(after.board) < len(hand.board):
        reasons.append(f"{_STREETS[len(hand.board)]} withdrawn: a card left before it latched")
    elif after.board != hand.board:
        reasons.append("board corrected: another card lies on one of its spots")
    return after


def _newcomer(hand: Hand, felt: Felt, n: int) -> Rest | None:
    """The one card on this board spot that has no place yet. A stack waits until it is spread."""
    placed = {rest.card for rest in hand.latched if rest}
    old = hand.latched[n]
    found = [
        rest
        for rest in felt.lying
        if rest.spot == BOARD[n]
        and rest.card.deck == hand.deck
        and rest.card not in placed
        and not hand.owner(rest.card)
        and (old is None or rest.since > old.since)
    ]
    return found[0] if len(found) == 1 else None

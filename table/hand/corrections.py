"""The host's commands. Whether one is refused depends only on what the room can see."""

from dataclasses import replace
from math import inf
from typing import NamedTuple, get_args

from table.cards import BOARD, Card
from table.commands import Command, Correction
from table.hand import folds
from table.hand.felt import Felt
from table.hand.pieces import TYPED, Rest
from table.hand.state import Hand, Run, faces_of


class Done(NamedTuple):
    command: Command
    before: Hand


def refusal(hand: Hand, done: tuple[Done, ...], command: Command) -> str | None:
    verb, n, faces, _ = command
    if verb == "undo":
        return None if done else "There is no command to undo in this hand."
    if hand.deck is None:
        return "No hand is in play. Deal one first."
    if verb == "fold" and not hand.seats[n - 1].live:
        return f"Seat {n} is not in the hand."
    if verb == "fold" and len(hand.live_seats) == 1:
        return f"Seat {n} is the last one in. Unfold another seat first."
    if verb == "unfold" and not hand.seats[n - 1].dealt_in:
        return f"Seat {n} has no cards. Lay them on its spots, or show them."
    if len(faces) > hand.game.hole_cards:
        return f"A seat has {hand.game.hole_cards} cards in this hand. Name no more than that."
    if stripped := [face for face in faces if face in hand.game.stripped]:
        return f"This hand is short deck, which has no {stripped[0]}. Check the card."
    public = hand.latched_cards.union(*map(hand.face_up, hand.seats))
    if verb == "show":
        public -= set(hand.face_up(hand.seats[n - 1]))
    if twice := [face for face in faces if face in faces_of(public)]:
        return f"{twice[0]} is already face up. Check the card."
    return None


def obey(hand: Hand, command: Command, now: float, muck_reader: bool) -> tuple[Hand, str]:
    """Every command but those that end a hand or bring one back."""
    verb, n, faces, _ = command
    cards = tuple(Card(TYPED, face) for face in faces)
    if verb == "reveal":
        shown = {*hand.shown, *(card for seat in hand.live_seats for card in seat.cards)}
        hand = replace(hand, revealed=True, revealed_at=hand.revealed_at or now)
        return replace(hand, shown=tuple(sorted(shown))), "hands revealed"
    if verb == "board":
        return _on_the_board(
            hand, Rest(now, BOARD[n - 1], cards[0], firm=True)
        ), f"board{n} typed in"
    seat = hand.seats[n - 1]
    if verb == "show":
        typed = tuple(dict.fromkeys(seat.typed + cards))[-seat.size :]
        return hand.with_seat(replace(seat, typed=typed)), f"seat {n} shows a card"
    seat = replace(folds.unfolded(seat), ruled_at=now)
    if verb == "unfold":
        return hand.with_seat(seat), f"seat {n} is back in"
    left_at = None if muck_reader else seat.left_at
    return hand.with_seat(replace(seat, folded_at=min(now, left_at or inf))), f"seat {n} folded"


def undo(hand: Hand, felt: Felt, done: Done) -> tuple[Hand, Felt]:
    """Takes back what the command did, and leaves what the cards have done since."""
    (verb, n, _, _), before = done
    if verb in ("next", "misdeal"):
        return before, felt.revive(before.cards.union(before.board))
    if verb not in get_args(Correction) or before.ledger.acts != hand.ledger.acts:
        return replace(hand, ledger=replace(before.ledger, secret=hand.ledger.secret)), felt
    if verb == "reveal":
        hand = replace(hand, revealed=before.revealed, revealed_at=before.revealed_at)
        return replace(hand, shown=before.shown), felt
    if verb == "board":
        return replace(hand, runs=before.runs, latched=before.latched, typed=before.typed), felt
    seat, was = hand.seats[n - 1], before.seats[n - 1]
    if verb == "show":
        dealt_since = faces_of(hand.latched_cards)
        seat = replace(seat, typed=tuple(c for c in was.typed if c.face not in dealt_since))
    else:
        seat = replace(seat, folded_at=was.folded_at, back=was.back, ruled_at=was.ruled_at)
    return hand.with_seat(seat if seat.dealt_in else seat.vacated()), felt


def _on_the_board(hand: Hand, rest: Rest) -> Hand:
    """On a spot that has latched it is a correction, even of the river."""
    run: Run = hand.latched[-1]
    if any(old.spot == rest.spot for old in run):
        run = tuple(old._replace(card=rest.card) if old.spot == rest.spot else old for old in run)
        return replace(hand, latched=(*hand.latched[:-1], run))
    return replace(hand, typed=(*(old for old in hand.typed if old.spot != rest.spot), rest))

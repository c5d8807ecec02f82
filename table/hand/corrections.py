"""The host's commands about cards. Whether one is refused depends only on what the room sees."""

from dataclasses import replace
from math import inf

from table.cards import BOARD, Card
from table.commands import Command
from table.errors import RefusedError
from table.hand import folds
from table.hand.felt import Felt
from table.hand.rests import TYPED, Rest
from table.hand.state import Hand, Run, faces_of


def check(hand: Hand, command: Command) -> None:
    verb, n, faces, _ = command
    if hand.deck is None:
        raise RefusedError("No hand is in play. Deal one first.")
    if verb == "fold" and not hand.seats[n - 1].live:
        raise RefusedError(f"Seat {n} is not in the hand.")
    if verb == "fold" and len(hand.live_seats) == 1:
        raise RefusedError(f"Seat {n} is the last one in. Unfold another seat first.")
    if verb == "unfold" and not hand.seats[n - 1].dealt_in:
        raise RefusedError(f"Seat {n} has no cards. Lay them on its spots, or show them.")
    if len(faces) > (size := hand.game.hole_cards):
        raise RefusedError(f"A seat has {size} cards in this hand. Name no more than that.")
    if lacking := [face for face in faces if face in hand.game.stripped]:
        title = hand.game.title
        raise RefusedError(f"This hand is {title}, which has no {lacking[0]}. Check the card.")
    public = hand.latched_cards.union(*map(hand.face_up, hand.seats))
    if verb == "show":
        public -= set(hand.face_up(hand.seats[n - 1]))
    if twice := [face for face in faces if face in faces_of(public)]:
        raise RefusedError(f"{twice[0]} is already face up. Check the card.")


def obey(hand: Hand, command: Command, now: float, muck_reader: bool) -> tuple[Hand, str]:
    """Carries out any correction but those that end the hand, and says what it did."""
    verb, n, faces, _ = command
    cards = tuple(Card(TYPED, face) for face in faces)
    match verb:
        case "reveal":
            shown = {*hand.shown, *(card for seat in hand.live_seats for card in seat.cards)}
            hand = replace(hand, revealed_at=hand.revealed_at or now, shown=tuple(sorted(shown)))
            return hand, "hands revealed"
        case "board":
            rest = Rest(now, BOARD[n - 1], cards[0], firm=True)
            return _on_the_board(hand, rest), f"board{n} typed in"
        case "show":
            seat = hand.seats[n - 1]
            typed = tuple(dict.fromkeys(seat.typed + cards))[-seat.size :]
            return hand.with_seat(replace(seat, typed=typed)), f"seat {n} shows a card"
        case "unfold":
            seat = replace(folds.unfolded(hand.seats[n - 1]), ruled_at=now)
            return hand.with_seat(seat), f"seat {n} is back in"
        case "fold":
            seat = folds.unfolded(hand.seats[n - 1])
            at = now if muck_reader else min(now, seat.left_at or inf)
            return hand.with_seat(replace(seat, folded_at=at, ruled_at=now)), f"seat {n} folded"
    raise NotImplementedError(verb)


def undo(hand: Hand, felt: Felt, command: Command, before: Hand) -> tuple[Hand, Felt]:
    """Takes back what the command did, and leaves what the cards have done since."""
    match command.verb:
        case "next" | "misdeal":
            return before, felt.revive(before.cards.union(before.board))
        case "reveal":
            return replace(hand, revealed_at=before.revealed_at, shown=before.shown), felt
        case "board":
            return replace(hand, runs=before.runs, latched=before.latched, typed=before.typed), felt
    seat, was = hand.seats[command.number - 1], before.seats[command.number - 1]
    match command.verb:
        case "show":
            dealt_since = faces_of(hand.latched_cards)
            seat = replace(seat, typed=tuple(c for c in was.typed if c.face not in dealt_since))
        case "fold" | "unfold":
            seat = replace(seat, folded_at=was.folded_at, back=was.back, ruled_at=was.ruled_at)
        case verb:
            raise NotImplementedError(verb)
    return hand.with_seat(seat if seat.dealt_in else seat.vacated()), felt


def _on_the_board(hand: Hand, rest: Rest) -> Hand:
    """On a spot that has latched it is a correction, even of the river."""
    run: Run = hand.latched[-1]
    if any(old.spot == rest.spot for old in run):
        run = tuple(old._replace(card=rest.card) if old.spot == rest.spot else old for old in run)
        return replace(hand, latched=(*hand.latched[:-1], run))
    return replace(hand, typed=(*(old for old in hand.typed if old.spot != rest.spot), rest))

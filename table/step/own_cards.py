"""Follows which cards a phone or a bot may be told are its own, while the hand goes on."""

from math import inf

from table.cards import faces
from table.frozen import replace
from table.hand import certainty
from table.secrecy.bots import bot_seats
from table.state import State


def follow(state: State, at: float) -> State:
    notes, cards = state.notes, state.cards
    privacy, now = notes.privacy, max(at, cards.now)
    bots = list(bot_seats(privacy.phones))
    seats = [seat for seat, _ in privacy.phones] if privacy.to_phones else bots
    if not seats and notes.certainty.wake_at == notes.left_lying_at == inf:
        return state
    sure = certainty.follow(notes.certainty, cards.hand, seats, now, cards.felt.timing)
    lying, due_at = dict(notes.left_lying), inf
    for seat in (cards.hand.seats[n - 1] for n in bots):
        if seat.live and not sure.holds_for(seat.kept):
            there, sure_at = certainty.left_lying(cards.hand, seat, cards.felt)
            if now >= sure_at:
                lying[seat.number] = faces(there)
            else:
                due_at = min(due_at, sure_at)
    new = replace(notes, certainty=sure, left_lying=lying, left_lying_at=due_at)
    return state if new == notes else replace(state, notes=new)

"""Which player's phone may know which seat's cards.

That is settled at the deal, and afterwards can only be narrowed. A hand keeps the phone's id and
not the player's, so no change of names, seats or keys opens it to another phone.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from table.events import Player
from table.hand import Hand
from table.records import Privacy
from table.secrecy.announcements import News, next_number
from table.secrecy.bots import bot_seats, is_a_bot, is_elsewhere
from table.wording import listed

BySeat: TypeAlias = Mapping[int, str]


class Phone(NamedTuple):
    """A viewer. Its id is a digest of its key, and opens nothing."""

    id: str


def by_seat(phones: Mapping[int, str], seating: Mapping[int, Player], seats: int) -> BySeat:
    """`phones` goes by the player's id or, where nobody is named, by minus the seat."""
    players = {n: seating[n].id if n in seating else -n for n in range(1, seats + 1)}
    return {seat: phones[who] for seat, who in players.items() if who in phones}


def narrowed(privacy: Privacy, now: BySeat) -> Privacy:
    """A phone loses a hand in play once it no longer stands for that seat."""
    return privacy._replace(phones=tuple(pair for pair in privacy.phones if pair in now.items()))


def news(
    hand: Hand, old: BySeat, new: BySeat, known: Collection[str], seating: Mapping[int, Player]
) -> News:
    """A phone that moves with its player is announced too, as it will get another seat's cards."""
    found, start = {}, f"From hand {next_number(hand)}"
    for seat in (seat for seat, phone in new.items() if old.get(seat) != phone):
        who = f"{seating[seat].name} in seat {seat}" if seat in seating else f"Seat {seat}"
        if is_elsewhere(new[seat]):
            sent = "It is on another computer, which is sent that seat's cards."
            found[f"phone {seat}"] = f"{start}, a bot plays seat {seat}. {sent}"
        elif is_a_bot(new[seat]):
            seats = [str(n) for n in sorted(bot_seats(new.items()))]
            play = "bots play seats" if seats[1:] else "a bot plays seat"
            found["bots"] = f"{start}, {play} {listed(seats)}."
        else:
            which = "a phone" if new[seat] in known else "a new phone"
            found[f"phone {seat}"] = f"{start}, {who} has {which}."
    return found

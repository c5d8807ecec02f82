"""What each viewer may see of a hand."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Final, Literal, TypeAlias, TypeVar

from table import doubt, showdown
from table.betting.ledger import Ledger
from table.cards import Faces
from table.money.accounts import Result
from table.records import Record, SeatRecord
from table.records.record import Discard
from table.secrecy.bots import BotViewer
from table.secrecy.phones import Phone

T = TypeVar("T")


class View(StrEnum):
    LIVE = "live"
    DELAYED = "delayed"
    ROOM = "room"

    def within(self, allowed: "View") -> "View":
        """Gives this view if the allowed one opens it, or else the most that it does open."""
        return max(self, allowed, key=list(View).index)


HISTORY: Final = "history"  # Lists, replays, reports and exports are open to everyone.
Reader: TypeAlias = Literal["history"] | Phone  # A phone reads the history with its own cards.


@dataclass(frozen=True)
class Visible(Record):
    """A record that has only what its viewer may see. Only `visible` makes one."""

    everything: bool = False  # Nothing was taken out.


def visible(record: Record, viewer: View | Reader | BotViewer) -> Visible:
    """When the delayed view may see a hand is for `Delay` to say."""
    if isinstance(viewer, Phone):
        return _with_own_cards(visible(record, HISTORY), record, own_cards(record, viewer))
    if isinstance(viewer, BotViewer):
        mine = (s for s in record.seats if (s.seat, viewer.id) in record.privacy.phones)
        own = {seat.seat: seat.cards if seat.reads.sure else seat.left_lying for seat in mine}
        own = {seat: cards for seat, cards in own.items() if cards}
        return _with_own_cards(visible(record, View.ROOM), record, own)
    record = withheld(record)
    if sees_everything(record, viewer):
        record = doubt.by_the_cards(record)
        boards, rabbit = record.unlatched or (record.boards, record.rabbit)
        return Visible(**vars(replace(record, boards=boards, rabbit=rabbit)), everything=True)
    published = viewer == HISTORY and record.privacy.published
    seats = tuple(_public(seat, published) for seat in record.seats)
    bets = None if record.bets and record.bets.secret else record.bets
    # A card that has only just landed on the board may be a burn or a hole card.
    record = doubt.by_the_cards(replace(record, seats=seats))
    return Visible(**vars(replace(record, bets=bets, unlatched=None, exposed=())))


def _public(seat: SeatRecord, published: bool) -> SeatRecord:
    """A reveal turns up no discard, and does not tell which cards were drawn."""
    discard = seat.discard
    # A bot's reasons may have rested on a card that it has since thrown away.
    whole = bool(seat.shown) and set(seat.shown) == set(seat.cards) and not discard
    return seat._replace(
        left_lying=(),
        explanations=seat.explanations if published or whole else (),
        cards=known_cards(seat.cards, seat.shown, published),
        discard=discard and known_cards(discard, Discard(discard.at, discard.count), published),
        reads=seat.reads._replace(fouls=seat.reads.shown_fouls),
    )


def own_cards(record: Record, phone: Phone) -> dict[int, Faces]:
    """Gives the cards of this phone's seat, by the seat, if it may know them yet."""
    privacy = record.privacy
    return {
        seat.seat: seat.cards
        for seat in record.seats
        if (seat.seat, phone.id) in privacy.phones
        and (not privacy.embargoed or (privacy.to_phones and seat.reads.sure))
    }


def _with_own_cards(public: Visible, record: Record, own: dict[int, Faces]) -> Visible:
    """They are added last, so that no doubt is settled on the strength of one hand."""

    def known(seen: SeatRecord, seat: SeatRecord) -> SeatRecord:
        discard = seat.discard
        if discard and record.privacy.embargoed:  # Only what it holds is surely no other seat's.
            discard = discard._replace(thrown=())
        return seen._replace(cards=own[seat.seat], discard=discard) if seat.seat in own else seen

    return replace(public, seats=tuple(map(known, public.seats, record.seats)))


def sees_everything(record: Record, viewer: View | Literal["history"]) -> bool:
    if viewer in record.privacy.sealed:
        return False
    return viewer is View.LIVE or (viewer is View.DELAYED and not record.privacy.embargoed)


def known_cards(cards: T, shown: T, published: bool) -> T:
    """Chooses what anyone may know of a seat's cards."""
    return cards if published else shown


def withheld(record: Record) -> Record:
    """A hand that may still be in play is given to nobody, and hidden cards pay no pot of it."""
    if not record.privacy.embargoed:
        return record
    record = replace(record, privacy=record.privacy._replace(published=False, phones=()))
    if record.bets and showdown.rests_on_hidden_cards(record):
        return replace(record, bets=replace(record.bets, won=None))
    return record


def stacks_are_secret(ended: Record) -> bool:
    """Whether the stacks that a hand leaves would tell who won it, while it may be in play."""
    bets = withheld(ended).bets
    return bool(bets and bets.closed and bets.won is None and not ended.unsure)


def visible_ledger(ledger: Ledger) -> Ledger:
    """The host's console may see this much of it."""
    if not ledger.secret:
        return ledger
    blank = tuple(Result(result.hand) for result in ledger.withheld[:1])
    return replace(ledger, terms=ledger.terms._replace(stacks=()), withheld=blank)

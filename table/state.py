"""All that the table knows. `table.step` says what an event does to it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from math import inf

import equity
from table import doubt, hand, showdown
from table.betting import carry_over, deal
from table.betting.ledger import Ledger
from table.commands import Command, PotAwards
from table.countdown import Countdown
from table.events import Act, Player, Sight
from table.money.accounts import Accounts, Result
from table.receipts import Receipt
from table.records import Record, recorder
from table.records.recorder import Notes
from table.secrecy import embargo
from table.secrecy.announcements import Announcements
from table.secrecy.embargo import Embargo
from table.secrecy.phones import BySeat, by_seat
from table.secrecy.visibility import withheld
from table.settings import TableSection, Timing
from table.tournament.state import Tournament


@dataclass(frozen=True)
class Done:
    """A command that can be undone."""

    command: Command
    before: "State"
    winners_before: tuple[int, ...] = ()  # The host had named these for that earlier hand,
    pots_before: PotAwards = ()  # and these for its pots.
    acts_before: tuple[Act, ...] = ()  # An earlier hand had these before it was corrected.

    @property
    def award_before(self) -> doubt.Award:
        return doubt.Award(self.winners_before, self.pots_before)

    @property
    def earlier_hand(self) -> int | None:
        """The command named the winners of this hand, which was no longer on screen."""
        verb, number = self.command[:2]
        return number if verb == "winner" and 0 < number < self.before.cards.hand.number else None


@dataclass(frozen=True)
class State:
    """It holds the hidden cards. It is stored with the log, so a new field needs a default."""

    settings: TableSection
    cards: hand.Tracker
    ledger: Ledger = field(default_factory=Ledger)
    notes: Notes = field(default_factory=Notes)
    seating: Mapping[int, Player] = field(default_factory=dict)
    done: tuple[Done, ...] = ()
    previous: Record | None = None  # This is the hand before, as it ended.
    embargo: Embargo | None = None
    announcements: Announcements = field(default_factory=Announcements)
    receipts: tuple[Receipt, ...] = ()
    phones: Mapping[int, str] = field(default_factory=dict)  # They are as `Joined` has them.
    countdown: Countdown = field(default_factory=Countdown)
    last_night: Accounts | None = None  # They are kept so that their last state is surely stored.
    tournament: Tournament | None = None

    @classmethod
    def new(cls, settings: TableSection, timing: Timing) -> "State":
        game = equity.GAMES[settings.game]
        return cls(settings, hand.Tracker.new(settings.seats, settings.muck, timing, game))

    def ignores(self, sight: Sight) -> bool:
        """This is a quick way to tell that `step` would change nothing."""
        return sight.at < self.wake_at and not self.embargo and self.cards.felt.is_still(sight)

    @cached_property
    def wake_at(self) -> float:
        """Time alone can change nothing before then."""
        counting = self.countdown.ends_at is not None
        level_ends = self.tournament.clock.wake_at if self.tournament else inf
        soonest = min(self.cards.wake_at, self.notes.certainty.wake_at, level_ends)
        soonest = min(soonest, self.notes.left_lying_at)
        return -inf if counting else soonest

    @property
    def phone_seats(self) -> BySeat:
        return by_seat(self.phones, self.seating, self.settings.seats)

    @property
    def account_seats(self) -> dict[int, int]:
        """Gives the seat of each player's account, or of an unnamed seat's."""
        return {self.ledger.who_sits(n): n for n in range(1, self.settings.seats + 1)}

    @cached_property
    def record(self) -> Record:
        """The hand on screen."""
        on_screen, reasons = self.cards.on_screen
        notes = self.notes.adding(self.cards.now, reasons)
        return self.record_of(on_screen, notes, self.cards.now, embargo.surely_over(self.cards))

    @cached_property
    def deal(self) -> deal.Deal:
        on_screen = deal.of(self.cards.on_screen[0], self.ledger)
        cards, bets = self.cards.hand, withheld(self.record).bets
        pushed = bool(cards.board_cleared_at or cards.decided_at or (bets and bets.won))
        return on_screen._replace(awarded=bool(self.notes.awarded), pushed=pushed)

    @property
    def has_a_result(self) -> bool:
        """Whether the hand on screen has got far enough for the host to name its winner."""
        cards, bets = self.cards.hand, self.record.bets
        shown_down = cards.is_dealt_out and (cards.revealed or (bets and bets.closed))
        cleared = cards.board_cleared_at or (cards.table_cleared_at and self.record.is_a_hand)
        return bool(shown_down or cleared or cards.decided_at)

    def result_of(self, record: Record) -> Result:
        seats = [] if record.misdeal else [seat.seat for seat in record.seats]
        return carry_over.result(self.ledger, record.number, seats, record.bets)

    @cached_property
    def accounts(self) -> Accounts:
        """They have the hand on screen, once the room knows what came of it."""
        accounts, seen = self.ledger.accounts, withheld(self.record)
        if self.ledger.secret:
            last = self.ledger.withheld[0]
            return accounts.paid(Result(last.hand, unpaid=last.players))
        if not (self.has_a_result or (seen.bets and seen.bets.closed)):
            return accounts
        # A pot that the room has not seen paid counts as unknown.
        return accounts.paid(self.result_of(seen))

    def record_of(self, cards: hand.Hand, notes: Notes, end: float, surely_over: bool) -> Record:
        to_phones = notes.privacy.to_phones and self.settings.cards_to_phones
        privacy = notes.privacy._replace(embargoed=not surely_over, to_phones=to_phones)
        notes = replace(notes, privacy=privacy)
        wary = bool(self.cards.habits.burns)
        record = recorder.record(cards, self.ledger, notes, self.seating, end, wary)
        named = tuple(seat.seat for seat in record.seats if seat.seat in notes.awarded)
        if record.misdeal or not (named or notes.pots_awarded):
            return showdown.paid(record)
        return doubt.awarded(record, named, notes.pots_awarded)

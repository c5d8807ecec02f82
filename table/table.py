"""The wiring: readings and commands go into the log, and snapshots and saves come out.

Real and simulated tables both run on this.
"""

import logging
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from typing import get_args

from firmware import Reading
from table import commands, corrections, doubt, events, hand
from table.cards import Card
from table.commands import Command, Edit, Money
from table.errors import RefusedError
from table.events import Event, Sight
from table.log import Log, Save
from table.present import Present
from table.readers.control_cards import ControlCards
from table.readers.sights import Sights
from table.records import Record
from table.replays import Replays, Stored
from table.screens import Screens, Snapshots
from table.secrecy import HISTORY, Phone, View, Visible, visible
from table.secrecy.delay import Delay
from table.settings import Settings
from table.state import State
from table.step import step
from table.tonight import Tonight
from table.views import Snapshot, TableStatus
from table.wording import with_names

log = logging.getLogger(__name__)

_REASONS_KEPT = 200
_CLOCK_KEPT_S = 30  # A power cut takes a tournament's clock back by this much at most.
_LONGEST_HAND_S = 1800  # A card that flickers on a table left for the week must not wear the disk.


class Table:
    def __init__(
        self,
        settings: Settings,
        favour: Callable[[frozenset[int]], None],
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        """`favour` is told the channels on which the next card is expected."""
        self.settings, self._favour, self._wall_clock = settings, favour, wall_clock
        self.state = State.new(settings.table, settings.timing)
        self.log = Log(self.state)
        self.reasons: deque[str] = deque(maxlen=_REASONS_KEPT)
        self.true_time: Callable[[], float | None] = wall_clock  # A Pi may have no date.
        self.on_change: Callable[[], None] = lambda: None
        self.on_save: list[Callable[[Save], None]] = []
        self._sights, self._controls = Sights(settings.layout), ControlCards(settings.timing)
        self._status, self._replays = TableStatus(), Replays()
        self.tonight, self.snapshots = Tonight(), Snapshots()
        self._saved_at = 0.0

    @property
    def now(self) -> float:
        return self._sights.now

    @property
    def status(self) -> TableStatus:
        """What the screens show that is no part of a hand, and so is not in the log."""
        return self._status

    @status.setter
    def status(self, status: TableStatus) -> None:
        if status.enrolling != self._status.enrolling:
            self._controls.start_afresh()
        self._status = status
        self._changed()

    def resume(self, stored: Log, replays: Stored | None = None) -> None:
        self.log, self.state = stored, stored.read()
        self._replays = Replays(replays, stored.now)
        notes, last = self.state.notes, self.state.previous
        self.reasons += (text for _, text in (*(last.reasons if last else ()), *notes.reasons))
        self._sights.go_on_from(stored.now)
        self.configure(self.settings)  # The file may have been changed meanwhile.

    def read(self, reading: Reading) -> None:
        for sight, differs in self._sights.of(reading):
            if differs or not self.state.ignores(sight):
                self.append(sight, differs)
        if (faulty := self._sights.faulty) is not self._status.faulty:
            for spot in faulty ^ self._status.faulty:
                log.info("%s: the reader is %s", spot.name, "faulty" if spot in faulty else "back")
            self.status = replace(self._status, faulty=faulty)
        for command in self._controls.given(reading):
            try:
                self.command(commands.parse(command, self.settings.table.seats))
            except RefusedError as refusal:
                log.info("the %s card was ignored: %s", command, refusal)
        if self._air():
            self._changed()
        if self.state.tournament and self.now >= self._saved_at + _CLOCK_KEPT_S:
            self._keep_the_time(self.state.tournament.clock.ends_at is not None)

    def save(self) -> None:
        """Stores the time too, and the sights that have decided nothing yet."""
        self.log = self.log.adding(events.Tick(self.now), self.state)
        self._save(None, None)

    @property
    def idle_until(self) -> float:
        """Time alone changes nothing until the readers' clock says this."""
        return self._sights.on_the_readers_clock(self.state.wake_at)

    def ignores(self, channel: int, tags: frozenset[bytes]) -> bool:
        """Whether nothing would come of reading these tags there again, while the table is idle."""
        sight = self._sights.repeated(channel, tags)
        still = sight is not None and self.state.ignores(sight)
        return still and tags.isdisjoint(self._controls.commands)

    def command(self, command: Command) -> str:
        """Returns what came of it, or raises a RefusedError."""
        with self.naming_players():
            return self._obey(command)

    def note(self, reason: str) -> None:
        """Tells the host of something that is no part of the hand."""
        log.info("%s", reason)
        self.reasons.append(reason)

    @contextmanager
    def naming_players(self) -> Iterator[None]:
        """A refusal speaks of a seat's player, where it has one."""
        try:
            yield
        except RefusedError as refusal:
            names = {seat: player.name for seat, player in self.state.seating.items()}
            raise RefusedError(with_names(str(refusal), names)) from refusal

    def seat(self, seating: Mapping[int, events.Player], names: Mapping[int, str]) -> None:
        """`names` has everyone who has played, by their id."""
        if names != self._status.names:
            self.status = replace(self._status, names=names)
        self.append(events.Seated(self.now, seating))

    @property
    def present(self) -> Present:
        return Present(self.state, self._status.names)

    def _obey(self, command: Command) -> str:
        if command.verb == "winner" and not self._is_for_the_hand_on_screen(command):
            old, order = self.earlier(command.number), events.Order(self.now, command)
            award, new = corrections.award(self._since(old), old, order)
            return self.append(award, amended=new)
        if command.hand == self.state.cards.hand.number > 0:
            if command.verb in get_args(Edit):
                raise RefusedError(f"Hand {command.hand} is still on the table. Use undo.")
            command = command._replace(hand=0)
        order, amended = events.Order(self.now, command), None
        if command.hand:
            old = self.earlier(command.hand)
            event, new = corrections.correct(self._since(old), old, order)
            return self.append(event, amended=new)
        if command.verb in (*get_args(Money), "tournament"):
            step(step(self.state, clocked := self._clocked()).state, order)  # It may be refused.
            self.append(clocked)
        last = self.state.done[-1] if self.state.done else None
        if command.verb == "undo" and last and last.earlier_hand:
            old = self.earlier(last.earlier_hand)
            amended = doubt.awarded_late(old, last.award_before, doubt.UNDONE)
        elif command.verb == "undo" and last and last.command.hand:
            old = self.earlier(last.command.hand)
            amended = corrections.with_acts(old, last.acts_before, corrections.UNDONE)
        return self.append(order, amended=amended)

    def earlier(self, number: int) -> Record:
        """Gives one of tonight's hands, with its hidden cards."""
        kept = self.tonight.hand(number, self.state.cards.hand.number, self._wall_clock())
        # The stored one lacks the times of a replay, and under an embargo who was paid.
        fuller = filter(None, [self.state.previous, *self._replays.records()])
        return next((each for each in fuller if each.began_at == kept.began_at), kept)

    def questions(self) -> list[Visible]:
        """Lists tonight's hands whose winner the host is asked for, the latest first."""
        on_screen = visible(self.state.record, HISTORY)
        earlier = self.tonight.questions(self._wall_clock())
        earlier = [hand for hand in earlier if hand.number < on_screen.number]
        return [on_screen, *earlier] if on_screen.doubt else earlier

    def is_dealers_choice(self) -> bool:
        """Whether any game but the one in the settings has been played or called tonight."""
        cards = self.state.cards
        games = {
            cards.hand.game.name,
            cards.next_game.name,
            *self.tonight.games(self._wall_clock()),
        }
        return bool(cards.hand.call.rotation) or games != {cards.game.name}

    def configure(self, settings: Settings) -> None:
        if settings.layout != self.settings.layout:
            self._sights.follow(settings.layout)
            self._controls.start_afresh()
            self._status = replace(self._status, faulty=self._sights.faulty)
        self.settings = settings
        self.append(events.Configured(self.now, settings.table, settings.timing))

    def enrol(self, cards: Mapping[bytes, Card], controls: Mapping[bytes, str]) -> None:
        if not self._sights.cards.items() <= cards.items():
            self.append(events.DecksChanged(self.now))
        self._sights.enrol(cards)
        self._controls.commands = controls
        self.status = replace(self._status, enrolled=frozenset(cards.values()))

    def set_viewers(self, view: View, viewers: int) -> None:
        self.status = replace(self._status, viewers={**self._status.viewers, view: viewers})
        self.append(events.Watched(self.now, view, viewers))

    def seen_once(self, view: View) -> None:
        """A reader who does not stay connected counts too."""
        if view is not View.ROOM:
            self.append(events.Watched(self.now, view, self._status.viewers.get(view, 0) + 1))

    def append(self, event: Event, keep: bool = False, amended: Record | None = None) -> str:
        """Logs the event, if it changes anything or `keep` says to, and sees to its effects.

        `amended` is an earlier hand, with the result that the event gives it.
        """
        before = self.state
        self.state, reasons, answer, finished = step(before, event)
        if self.state is not before or keep:
            self.log = self.log.adding(event, self.state)
        if self.state is before:
            return answer
        for reason in reasons:
            log.info("%s", reason)
        self.reasons += reasons
        old, new = before.cards.hand, self.state.cards.hand
        if new is not old:
            layout = self.settings.layout
            self._favour(frozenset(layout[s] for s in hand.next_spots(new) if s in layout))
        if new.deck and self.state.notes.began_at is None:
            self._date_the_deal()
        if amended:
            self._replays.amend(amended)
        self._update_replays(event, old, finished)
        if finished or reasons or not isinstance(event, Sight) or _is_evidence(before, self.state):
            self._save(finished, amended)
        self._changed()
        return answer

    @property
    def screens(self) -> Screens:
        return Screens(self.state, self.settings, self._status, self._replays)

    def snapshot(self, view: View | Phone) -> Snapshot:
        return self.snapshots.of(view, self.screens, self.now)

    def _since(self, old: Record) -> corrections.Since:
        later = (*self.tonight.after(old.number), self.state.record)
        return corrections.Since(self.state.ledger.accounts, later)

    def _is_for_the_hand_on_screen(self, command: Command) -> bool:
        on_screen = self.state.cards.hand.number
        if command.number == on_screen and not self.state.has_a_result:
            raise RefusedError(f"Hand {on_screen} is not over. Fold the others, or wait for it.")
        return command.number in (0, on_screen) and self.state.has_a_result

    def _date_the_deal(self) -> None:
        """The wall clock and the viewers are outside the log, and so are written into it."""
        notes: list[Event] = [events.Dated(self.now, self._wall_clock())]
        notes += [self._clocked()] if self.state.ledger.accounts.by_player else []
        notes += (events.Watched(self.now, *each) for each in self._status.viewers.items())
        for event in notes:
            self.state = step(self.state, event).state
            self.log = self.log.adding(event, self.state)

    def _clocked(self) -> events.Clocked:
        return events.Clocked(self.now, self._wall_clock(), self.true_time())

    def _update_replays(self, event: Event, old: hand.Hand, finished: Record | None) -> None:
        new, replays = self.state.cards.hand, self._replays
        if isinstance(event, events.Linked) and event.view == View.DELAYED:
            replays.delay = Delay()
        if replays.last_shown and replays.last_shown.number == new.number:
            replays.last_shown = None  # The host has brought it back.
        if finished:
            replays.finish(finished, self.now)
        if (new.over or old.over) and (new is not old or not isinstance(event, Sight)):
            replays.delay.update(self.state.record, self.now)

    def _air(self) -> bool:
        """Says whether the delayed view has moved on. It waits for the engine."""
        delay_s = inf if self._status.warming_up else self.settings.table.delay_s
        if moved := self._replays.delay.advance(self.now, delay_s):
            self.save()  # Otherwise a power cut would take the stream back.
        return moved

    def _keep_the_time(self, running: bool) -> None:
        """Nothing else is stored in a break. The hand on screen is not stored again for this."""
        self._saved_at = self.now
        if running:
            self.log = self.log.adding(events.Tick(self.now), self.state)
            self._store([])

    def _save(self, finished: Record | None, amended: Record | None) -> None:
        state = self.state
        over = state.record if state.cards.hand.over and state.record.is_a_hand else None
        hands: list[tuple[Record, Log | None]] = [(amended, None)] if amended else []
        hands += [(record, self.log.of_finished(record)) for record in (finished, over) if record]
        for record, _ in hands:
            self.tonight.keep(record)
        self.log = self.log.for_the_hand_in_play(state)
        self._store(hands)

    def _store(self, hands: list[tuple[Record, Log | None]]) -> None:
        state = self.state
        in_play = None if state.cards.hand.over and state.record.is_a_hand else state.notes.began_at
        # Only those who have left have a result, which may wait for the hand on screen.
        anyone_out = any(now.out for now in state.ledger.accounts.balances.values())
        tonights = state.accounts if anyone_out else state.ledger.accounts
        save = Save(self.log, in_play, hands, self._replays.to_store(), tonights, state.last_night)
        for listener in self.on_save:
            listener(save)

    def _changed(self) -> None:
        self._air()
        self.snapshots.outdate()
        self.on_change()


def _is_evidence(before: State, after: State) -> bool:
    """Who picked up their cards, and when, may decide the hand later, so it is stored at once."""
    old, new = before.cards, after.cards
    since = after.embargo.since if after.embargo else new.hand.began_at
    in_play = new.now - since < _LONGEST_HAND_S
    return old.hand.latches != new.hand.latches or (in_play and old.felt.rests != new.felt.rests)

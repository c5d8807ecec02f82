"""Joins the layers: readings and commands in, snapshots and records out.

Real and simulated tables both run on this.
"""

import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace

from firmware import Reading
from table import hand, views
from table.hand import Card, Command, Felt, Hand, Order, Sight, State, Timing
from table.history.journal import Journal
from table.history.records import HOST, Look, Play, Record
from table.host import commands
from table.host.controls import Controls
from table.settings import Settings
from table.sights import Sights
from table.storage.players import Player
from table.views import Demo, Facts, Snapshot, View

log = logging.getLogger(__name__)

_REASONS_KEPT = 200


class Table:
    def __init__(
        self,
        settings: Settings,
        favour: Callable[[frozenset[int]], None],
        wall_clock: Callable[[], float] = time.time,
    ) -> None:
        """`favour` is told the channels on which the next card is expected."""
        self.settings = settings
        self.reasons: deque[str] = deque(maxlen=_REASONS_KEPT)
        self.on_change: Callable[[], None] = lambda: None
        # Told of each decision, and of the record of a hand that is over.
        self.on_decision: Callable[[Play, Record | None], None] = lambda play, record: None
        self._favour = favour
        timing = Timing(**settings.timing.model_dump())
        self._facts = Facts(State.new(settings.table.seats, settings.table.muck, timing))
        self._snapshots: dict[View, Snapshot] = {}
        self._controls = Controls(timing)
        self._players: dict[int, int] = {}
        self._journal = Journal(settings, wall_clock)
        self._last_hand = Hand.empty(settings.table.seats)
        self._sights = Sights(settings.layout, self._journal.saw)

    def set_tags(self, cards: Mapping[bytes, Card], controls: Mapping[bytes, str]) -> None:
        self._sights.know(cards)
        self._controls.commands = controls
        self._learn(replace(self._facts, has_deck=bool(cards)))

    def set_players(self, seated: Mapping[int, Player]) -> None:
        self._players = {seat: player.id for seat, player in seated.items()}
        in_play = self._facts.state.hand
        if not (in_play.board_cleared_at or in_play.table_cleared_at):  # or they came for the next
            self._journal.notes = replace(self._journal.notes, players=self._players)
        self._learn(
            replace(self._facts, names={seat: player.name for seat, player in seated.items()})
        )

    def set_warming_up(self, warming_up: bool) -> None:
        self._learn(replace(self._facts, warming_up=warming_up))

    def set_demo(self, demo: Demo) -> None:
        self._learn(replace(self._facts, demo=demo))

    def set_storage_trouble(self, warning: str | None) -> None:
        self._learn(replace(self._facts, storage_trouble=warning))

    def number_from(self, number: int) -> None:
        """Lower numbers are taken, by the hands of a backup that has been restored."""
        state = self._facts.state
        if max(1, state.hand.number) < number:
            self._learn(replace(self._facts, state=replace(state.renumbered(number), done=())))
            self.save()

    def resume(self, play: Play) -> None:
        self._sights.go_on_from(play.now)
        self._journal.notes, self._journal.earlier_notes = play.notes, play.earlier_notes
        new = self._facts.state
        felt = Felt.recalled(new.felt.timing, play.rests)
        old = State(play.muck_reader, felt, play.hand, play.done, play.now)
        self._learn(replace(self._facts, state=old, publishing=play.notes.published))
        if (len(old.hand.seats), old.muck_reader) != (len(new.hand.seats), new.muck_reader):
            self._step(Order(play.now, Command("next")))  # the settings are another table's now
            self._learn(replace(self._facts, state=new.renumbered(self._facts.state.hand.number)))

    def read(self, reading: Reading) -> None:
        for sight in self._sights.of(reading):
            self._step(sight)
        if (faulty := self._sights.faulty) is not self._facts.faulty:
            for spot in faulty ^ self._facts.faulty:
                log.info("%s: the reader is %s", spot.name, "faulty" if spot in faulty else "back")
            self._learn(replace(self._facts, faulty=faulty))
        for command in self._controls.given(reading):
            if refusal := self.command(commands.parse(command, self.settings.table.seats)):
                log.info("the %s card was ignored: %s", command, refusal)

    def command(self, command: Command) -> str | None:
        """Returns why it was refused, if it was."""
        if not (refusal := self._facts.state.refusal(command)):
            self._journal.saw(Look(self._sights.now, HOST, str(command)))
            self._step(Order(self._sights.now, command))
        return refusal

    def save(self) -> None:
        """Tells `on_decision` how things stand."""
        state, reasons = self._facts.state, list[str]()
        record = None
        if state.hand.over:
            record = self._journal.record(state.settled(reasons), self._sights.now, reasons)
        self.on_decision(self._play(), record)

    def snapshot(self, view: View) -> Snapshot:
        """Each view counts only its own changes, so that `seq` gives nothing hidden away."""
        last = self._snapshots.get(view)
        fresh = views.snapshot(self._facts, self.settings, view)
        fresh.seq = last.seq if last else 0
        if fresh != last:
            fresh.seq += 1
            self._snapshots[view] = fresh
        return fresh

    def last_hand(self, view: View) -> Snapshot:
        """The hand before this one, as it ended."""
        state = replace(self._facts.state, hand=self._last_hand)
        return views.snapshot(replace(self._facts, state=state), self.settings, view)

    def _step(self, event: Sight | Order) -> None:
        before = self._facts.state
        state, reasons, ended, last_reasons = hand.step(before, event)
        if state is before:
            return
        for reason in (*last_reasons, *reasons):
            log.info("%s", reason)
            self.reasons.append(reason)
        journal, old, new, record = self._journal, before.hand, state.hand, None
        if ended:
            self._last_hand = ended
            record = journal.end(ended, new.began_at if new.deck else state.now, last_reasons)
        if new.number < old.number:
            journal.reopen()
        elif new.deck and (ended or not old.deck):
            journal.begin(new, state.now, self._players)
        if reasons:
            journal.decided(state.now, reasons)
        self._learn(replace(self._facts, state=state, publishing=journal.notes.published))

        if new is not old:
            expected, layout = hand.next_spots(new), self.settings.layout
            self._favour(frozenset(layout[spot] for spot in expected if spot in layout))
        if record:
            self.on_decision(self._play(), record)
        elif reasons or ended or _latched(new) != _latched(old):
            self.save()

    def _play(self) -> Play:
        state, journal = self._facts.state, self._journal
        table = state.muck_reader, state.hand, state.felt.rests, state.done
        return Play(self._sights.now, *table, journal.notes, journal.earlier_notes)

    def _learn(self, facts: Facts) -> None:
        self._facts = facts
        self.on_change()


def _latched(hand: Hand) -> object:
    """What must outlive a restart, though no reason is given for it."""
    holes = all(rest.firm for seat in hand.seats for rest in seat.held)
    return holes, hand.latched, hand.board_cleared_at, hand.table_cleared_at is None

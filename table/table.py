"""Joins the layers: readings and commands in, snapshots and records out.

Real and simulated tables both run on this.
"""

import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from math import inf

from firmware import Reading, Status
from table import hand, views
from table.hand import Card, Command, Felt, Hand, Order, Rest, Sight, Spot, State, Timing
from table.history import tape
from table.history.journal import Journal
from table.history.records import HOST, Look, Play, Record
from table.host import commands
from table.host.controls import Controls
from table.settings import Settings
from table.storage.players import Player
from table.views import Demo, Facts, Snapshot, View

log = logging.getLogger(__name__)

_REASONS_KEPT = 200
_WELL_S = 0.5  # without a fault, before a reader is shown as back; or a loose one would flicker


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
        self._spots = {channel: spot for spot, channel in settings.layout.items()}
        timing = Timing(**settings.timing.model_dump())
        self._facts = Facts(State.new(settings.table.seats, settings.table.muck, timing))
        self._snapshots: dict[View, Snapshot] = {}
        self._cards: Mapping[bytes, Card] = {}
        self._controls = Controls(timing)
        self._players: dict[int, int] = {}
        self._journal = Journal(settings, wall_clock)
        self._last_hand = Hand.empty(settings.table.seats)
        self._heard: dict[Spot, tuple[Status, frozenset[bytes], frozenset[Card] | None]] = {}
        self._failed_at: dict[Spot, float] = {}
        self._now = 0.0
        self._skew_s: float | None = 0.0  # from the readers' clock to the hand's

    def set_tags(self, cards: Mapping[bytes, Card], controls: Mapping[bytes, str]) -> None:
        self._cards, self._controls.commands, self._heard = cards, controls, {}
        self._learn(has_deck=bool(cards))

    def set_players(self, seated: Mapping[int, Player]) -> None:
        self._players = {seat: player.id for seat, player in seated.items()}
        in_play = self._facts.state.hand
        if not (in_play.board_cleared_at or in_play.table_cleared_at):  # or they came for the next
            self._journal.notes = replace(self._journal.notes, players=self._players)
        self._learn(names={seat: player.name for seat, player in seated.items()})

    def set_warming_up(self, warming_up: bool) -> None:
        self._learn(warming_up=warming_up)

    def set_demo(self, demo: Demo) -> None:
        self._learn(demo=demo)

    def set_storage_trouble(self, warning: str | None) -> None:
        self._learn(storage_trouble=warning)

    def number_from(self, number: int) -> None:
        """Lower numbers are taken, by the hands of a backup that has been restored."""
        state = self._facts.state
        if max(1, state.hand.number) < number:
            self._learn(state=replace(state.renumbered(number), done=()))
            self.save()

    def resume(self, play: Play) -> None:
        """The hand's clock goes on from where it stopped, whatever the readers' clock says."""
        self._now, self._skew_s = play.now, None
        self._journal.notes, self._journal.earlier_notes = play.notes, play.earlier_notes
        new = self._facts.state
        felt = Felt.recalled(new.felt.timing, play.rests)
        old = State(play.muck_reader, felt, play.hand, play.done, play.now)
        self._learn(state=old, publishing=play.notes.published)
        if (len(old.hand.seats), old.muck_reader) != (len(new.hand.seats), new.muck_reader):
            self._step(Order(play.now, Command("next")))  # the settings are another table's now
            self._learn(state=new.renumbered(self._facts.state.hand.number))

    def read(self, reading: Reading) -> None:
        if self._skew_s is None:
            self._skew_s = self._now - reading.at
        spot, now = self._spots[reading.channel], reading.at + self._skew_s
        self._now = max(self._now, now)
        # A miss that has proved true counts after all, as of when it was.
        since = now if reading.missed_at is None else reading.missed_at + self._skew_s
        self._check_health(reading, spot)
        cards = self._cards_in(reading, spot, since)
        if since != now:
            self._step(Sight(since, spot, cards))
        self._step(Sight(now, spot, cards))
        for command in self._controls.given(reading):
            if refusal := self.command(commands.parse(command, self.settings.table.seats)):
                log.info("the %s card was ignored: %s", command, refusal)

    def command(self, command: Command) -> str | None:
        """Returns why it was refused, if it was."""
        if not (refusal := self._facts.state.refusal(command)):
            self._journal.saw(Look(self._now, HOST, str(command)))
            self._step(Order(self._now, command))
        return refusal

    def save(self) -> None:
        """Tells `on_decision` how things stand."""
        state, reasons = self._facts.state, list[str]()
        over = state.hand.over and self._journal.record(state.settled(reasons), self._now, reasons)
        self.on_decision(self._play(), over or None)

    def lying(self) -> tuple[Rest, ...]:
        return self._facts.state.felt.rests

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

    def _cards_in(self, reading: Reading, spot: Spot, at: float) -> frozenset[Card] | None:
        if reading.status is Status.MISSED:
            return None
        last = self._heard.get(spot)
        if not last or last[0] is not reading.status or last[1] != reading.uids:
            self._journal.saw(Look(at, spot.name, tape.heard(reading, self._cards)))
            # A stranger's tag stops here.
            cards = frozenset(self._cards[uid] for uid in reading.uids if uid in self._cards)
            last = self._heard[spot] = (
                reading.status,
                reading.uids,
                cards if reading.clean else None,
            )
        return last[2]

    def _check_health(self, reading: Reading, spot: Spot) -> None:
        faulty = self._facts.faulty
        if reading.status is Status.FAULTY:
            self._failed_at[spot] = reading.at
        if (reading.at - self._failed_at.get(spot, -inf) < _WELL_S) != (spot in faulty):
            log.info("%s: the reader is %s", spot.name, "back" if spot in faulty else "faulty")
            self._learn(faulty=faulty ^ {spot})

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
            record = journal.end(ended, new.began_at if new.deck else self._now, last_reasons)
        if new.number < old.number:
            journal.reopen()
        elif new.deck and (ended or not old.deck):
            journal.begin(new, self._now, self._players)
        if reasons:
            journal.decided(self._now, reasons)
        self._learn(state=state, publishing=journal.notes.published)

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
        return Play(self._now, *table, journal.notes, journal.earlier_notes)

    def _learn(self, **news: object) -> None:
        self._facts = replace(self._facts, **news)  # type: ignore[arg-type]
        self.on_change()


def _latched(hand: Hand) -> object:
    """What must outlive a restart, though no reason is given for it."""
    holes = all(rest.firm for seat in hand.seats for rest in seat.held)
    return holes, hand.latched, hand.board_cleared_at, hand.table_cleared_at is None

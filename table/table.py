"""Joins the layers: readings and commands in, snapshots and records out.

Real and simulated tables both run on this.
"""

import logging
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

import equity
from firmware import Reading
from table import cashier, commands, hand, views
from table.cards import Card
from table.commands import Command
from table.errors import RefusedError
from table.hand import Felt, Game, Hand, Order, Sight, State, Timing
from table.readers.control_cards import ControlCards
from table.readers.sights import Sights
from table.records.embargo import Embargo
from table.records.journal import Journal
from table.records.records import HOST, Look, Notes, Play, Record
from table.secrecy import View
from table.settings import Settings
from table.storage.players import Player
from table.views import Delay, Demo, Facts, Snapshot, announcements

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
        table = settings.table
        self._facts = Facts(State.new(table.seats, table.muck, timing, _game(settings)))
        self._snapshots: dict[View, tuple[Facts, Snapshot]] = {}
        self._controls = ControlCards(timing)
        self._players: dict[int, int] = {}
        self._journal = Journal(settings, wall_clock)
        self._last_hand = self.state.hand
        self._sights = Sights(settings.layout, self._journal.saw)
        self._delay = Delay()
        self._embargo: Embargo | None = None
        self._last_shown: Record | None = None

    @property
    def state(self) -> State:
        """It holds the hidden cards. What goes to a viewer comes from `snapshot`."""
        return self._facts.state

    def set_tags(self, cards: Mapping[bytes, Card], controls: Mapping[bytes, str]) -> None:
        if not self._sights.cards.items() <= cards.items():
            self._journal.announce(announcements.of_decks(self.state.hand))
        self._sights.know(cards)
        self._controls.commands = controls
        self._learn(enrolled=frozenset(cards.values()))

    def set_players(self, seated: Mapping[int, Player]) -> None:
        self._players = {seat: player.id for seat, player in seated.items()}
        in_play = self.state.hand
        if not (in_play.board_cleared_at or in_play.table_cleared_at):  # or they came for the next
            self._journal.notes = replace(self._journal.notes, players=self._players)
        self._learn(names={seat: player.name for seat, player in seated.items()})

    def set_settings(self, settings: Settings) -> None:
        """For a table with the same readers."""
        state = self.state.retimed(Timing(**settings.timing.model_dump())).playing(_game(settings))
        news = announcements.of_settings(state.hand, self.settings.table, settings.table)
        self._journal.announce(news)
        self.settings = self._journal.settings = settings
        self._learn(state=state)
        self.save()

    def set_warming_up(self, warming_up: bool) -> None:
        self._learn(warming_up=warming_up)

    def set_demo(self, demo: Demo) -> None:
        self._learn(demo=demo)

    def set_storage_trouble(self, warning: str | None) -> None:
        self._learn(storage_trouble=warning)

    def set_claimed(self, claimed: bool) -> None:
        self._learn(claimed=claimed)

    def set_deck_work(self, deck_work: bool) -> None:
        """No hand can be brought back afterwards, to be looked at through other decks."""
        self._controls.start_afresh()
        self._learn(deck_work=deck_work, state=replace(self.state, done=()))
        self.save()

    def set_viewers(self, view: View, viewers: int) -> None:
        self._watched(view, viewers)
        self._learn(viewers={**self._facts.viewers, view: viewers})

    def seen_once(self, view: View) -> None:
        """A reader who does not stay connected counts too."""
        self._watched(view, self._facts.viewers.get(view, 0) + 1)

    def seal(self, view: View) -> None:
        """This view has a new link, which shows no hand that has been dealt already."""
        self._journal.seal(view)
        if embargo := self._embargo:
            self._embargo = embargo._replace(notes=embargo.notes.sealing(view))
        self._journal.announce(announcements.of_link(self.state.hand, view))
        if view is View.DELAYED:
            self._delay = Delay()
        self._learn()
        self.save()

    def number_from(self, number: int) -> None:
        """Lower numbers are taken, by the hands of a backup that has been restored."""
        if max(1, self.state.hand.number) < number:
            self._learn(state=replace(self.state.renumbered(number), done=()))
            self.save()

    def resume(self, play: Play) -> None:
        self._sights.go_on_from(play.now)
        notes, ours, new = play.notes, self.settings.table, self.state
        self._journal.notes, self._journal.earlier_notes = notes, play.earlier_notes
        felt = Felt.recalled(new.felt.timing, play.rests)
        old = State(play.muck_reader, felt, play.hand, play.done, play.now).playing(new.game)
        if notes.began_at is not None:  # the file may have been changed meanwhile
            then = {"publish_hands": notes.published, "delay_s": notes.delay_s}
            was = ours.model_copy(update={**then, "game": play.hand.game.name})
            self._journal.announce(announcements.of_settings(old.hand, was, ours))
        self._learn(state=old)
        if (len(old.hand.seats), old.muck_reader) != (len(new.hand.seats), new.muck_reader):
            self._step(Order(play.now, Command("next")))  # the settings are another table's now
            self._learn(state=new.renumbered(self.state.hand.number))

    def read(self, reading: Reading) -> None:
        for sight in self._sights.of(reading):
            self._step(sight)
        if (faulty := self._sights.faulty) is not self._facts.faulty:
            for spot in faulty ^ self._facts.faulty:
                log.info("%s: the reader is %s", spot.name, "faulty" if spot in faulty else "back")
            self._learn(faulty=faulty)
        for command in self._controls.given(reading):
            try:
                self.command(commands.parse(command, self.settings.table.seats))
            except RefusedError as refusal:
                log.info("the %s card was ignored: %s", command, refusal)
        if record := self._lift_embargo():
            self.on_decision(self._play(), record)
        if self._delay.advance(self._sights.now, self.settings.table.delay_s):
            self._learn()

    def command(self, command: Command) -> str:
        """Returns what came of it, or raises a RefusedError."""
        entry = cashier.enter(self.state.on_screen, command, self._sights.now)
        if not entry and (refusal := self.state.refusal(command)):
            raise RefusedError(refusal)
        self._journal.saw(Look(self._sights.now, HOST, str(command)))
        self._journal.announce(announcements.of_command(self.state, command))
        return self._step(Order(self._sights.now, command, entry))

    def save(self) -> None:
        """Tells `on_decision` how things stand."""
        state, reasons = self.state, list[str]()
        record = None
        if state.hand.over:
            record = self._journal.record(state.settled(reasons), self._sights.now, reasons)
        if record and not state.surely_over:
            record = record.withheld()
        self.on_decision(self._play(), record)

    def snapshot(self, view: View) -> Snapshot:
        """Each view counts only its own changes, so that `seq` gives nothing hidden away."""
        facts, last = self._snapshots.get(view, (None, None))
        if last and facts is self._facts:
            return last
        fresh = views.snapshot(self._facts, self.settings, view)
        fresh.seq = last.seq if last else 0
        fresh.seq += fresh != last
        self._snapshots[view] = self._facts, fresh
        return fresh

    def last_hand(self, view: View) -> Snapshot:
        """The hand before this one, as it ended."""
        state = replace(self.state, hand=self._last_hand)
        facts = replace(self._facts, state=state, notes=self._journal.earlier_notes)
        return views.snapshot(facts, self.settings, view)

    def last_shown(self) -> Record | None:
        """The latest hand that ended face up. It may not be on record yet."""
        state, record = self.state, self._last_shown
        if state.hand.revealed and state.between_deals:
            record = self._journal.record(state.settled([]), self._sights.now, ())
        return record.withheld().public() if record else None

    def _step(self, event: Sight | Order) -> str:
        before = self.state
        state, reasons, ended, last_reasons, answer = hand.step(before, event)
        if state is before:
            return answer
        if ended:
            state = state.with_ledger(cashier.carry(ended, reasons))
        for reason in (*last_reasons, *reasons):
            log.info("%s", reason)
            self.reasons.append(reason)
        journal, old, new, record = self._journal, before.hand, state.hand, None
        if ended:
            self._last_hand = ended
            record = journal.end(ended, new.began_at if new.deck else state.now, last_reasons)
        if ended and record:
            certain, notes = isinstance(event, Sight) or before.surely_over, journal.earlier_notes
            self._embargo = Embargo(ended, record, self._facts.names, notes, state.now, certain)
            self._last_shown = record if ended.revealed and not ended.misdeal else self._last_shown
        if new.number < old.number:
            journal.reopen()
            self._embargo = None
            if self._last_shown and self._last_shown.number == new.number:
                self._last_shown = None
        elif new.deck and (ended or not old.deck):
            journal.begin(new, state.now, self._players)
            if (last := self._embargo) and last.may_go_on(state) and journal.keep_terms(last.notes):
                journal.announce(announcements.of_kept_terms(new))
        if reasons:
            journal.decided(state.now, reasons)
        if state.surely_over and new is not old:
            self._air(state.on_screen, self._facts.names, journal.notes)
        elif old.over and not (new.over or ended):
            self._delay.withdraw(old)
        self._learn(state=state)

        if new is not old:
            expected, layout = hand.next_spots(new), self.settings.layout
            self._favour(frozenset(layout[spot] for spot in expected if spot in layout))
        if record := self._lift_embargo() or (record and record.withheld()):
            self.on_decision(self._play(), record)
        elif reasons or ended or _latched(new) != _latched(old):
            self.save()
        return answer

    def _watched(self, view: View, viewers: int) -> None:
        if view is not View.ROOM and self._journal.watched(view, viewers):
            self._learn()
            self.save()  # or pulling the plug would hide it

    def _lift_embargo(self) -> Record | None:
        """Returns the hand's record, if the time has come."""
        if not (embargo := self._embargo):
            if self.state.hand.deck:  # a restart has forgotten it
                self._open_the_stacks()
            return None
        if not embargo.lifted(self.state, self._sights.now):
            return None
        self._embargo = None
        self._open_the_stacks()
        self._air(embargo.hand, embargo.names, embargo.notes)
        spent = not (embargo.certain or self.state.hand.deck)  # the `next` that could bring it back
        self._learn(state=replace(self.state, done=()) if spent else self.state)
        return embargo.record

    def _open_the_stacks(self) -> None:
        if (ledger := self.state.hand.ledger).secret:
            self._learn(state=self.state.with_ledger(replace(ledger, secret=False)))

    def _air(self, over: Hand, names: Mapping[int, str], notes: Notes) -> None:
        if View.DELAYED not in notes.sealed and len(over.seats) == self.settings.table.seats:
            self._delay.add(over, names, notes.delay_s)

    def _play(self) -> Play:
        state, journal = self.state, self._journal
        table = state.muck_reader, state.hand, state.felt.rests, state.done
        return Play(self._sights.now, *table, journal.notes, journal.earlier_notes)

    def _learn(self, **news: Any) -> None:
        facts, journal = replace(self._facts, **news), self._journal
        for view, viewers in facts.viewers.items():
            journal.watched(view, viewers)
        self._delay.advance(self._sights.now, self.settings.table.delay_s)
        facts = replace(facts, notes=journal.notes, earlier_notes=journal.earlier_notes)
        last_shown = self._last_shown.number if self._last_shown else None
        self._facts = replace(facts, on_air=self._delay.on_air, last_shown=last_shown)
        self.on_change()


def _game(settings: Settings) -> Game:
    game = equity.GAMES[settings.table.game]
    return Game(game.name, game.hole_cards, tuple(f for f in equity.DECK if f not in game.deck))


def _latched(hand: Hand) -> object:
    """What must outlive a restart, though no reason is given for it."""
    holes = all(rest.firm for seat in hand.seats for rest in seat.held)
    return holes, hand.latched, hand.board_cleared_at, hand.table_cleared_at is None

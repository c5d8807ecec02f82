"""Reading a log gives what the table made of it at the time, whatever happened."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

import equity
from hwsim import VirtualClock
from table import commands, events
from table.errors import RefusedError
from table.secrecy import View
from table.settings import Settings
from table.sim import decks
from table.sim.no_bus import ReadersWithoutBus
from table.sim.sloppy import Habits, SloppyDealer
from table.storage import logs
from table.storage.database import open_database
from table.table import Table
from table.views import bet_entry
from tests.support import FLOP, HEADS_UP
from tests.table import nights
from tests.table.server.served import NEXT_DEAL

MEDDLING = "fold {0},unfold {0},reveal,next,misdeal,undo,undo,board 4 {1},show {0} {1},rebuy {0} 9"
STAKES = "host blinds 1 2\nhost stack 1 50\nhost stack 2 50\nhost button 2\n"
BOARD = f"{FLOP}place board4 4d\nplace board5 3s\nwait 2.5\n"


def night(seed, on_save, meddling):
    """A sloppy dealer deals three hands, while the host enters bets and meddles."""
    rng, clock, game = Random(seed), VirtualClock(), list(equity.GAMES)[seed % len(equity.GAMES)]
    settings = Settings().with_table(seats=3, muck=seed % 2 == 0, game=game)
    readers = ReadersWithoutBus(settings, clock, seed)
    table = Table(settings, readers.favour, lambda: 1e9 + clock.monotonic())
    table.enrol(decks.CARDS, {})
    table.on_save.append(lambda save: on_save(table, save))

    def host(line):
        with suppress(RefusedError):
            table.command(commands.parse(line, 3))

    for line in ("blinds 1 2", "stack 1 30", "stack 2 60", "stack 3 90"):
        host(line)
    for hand in islice(SloppyDealer(settings, Habits(take_a_break=0), rng).hands(), 3):
        start = clock.monotonic()
        for at, move in [*hand.cues, (hand.seconds, None)]:
            while clock.monotonic() < start + at:
                table.read(next(readers))
            readers.make(move)
            if rng.random() < meddling:
                line = rng.choice(MEDDLING.split(","))
                host(line.format(rng.randint(1, 3), rng.choice(equity.DECK)))
                table.append(events.Linked(table.now, rng.choice([View.LIVE, View.DELAYED])))
            elif turn := bet_entry.of(table.state.ledger, table.state.deal).to_act:
                host(f"call {turn.seat}")


@pytest.fixture
def database(tmp_path):
    with open_database(tmp_path) as database:
        yield database


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(n, marks=pytest.mark.soak) for n in range(4, 100))]
)
def test_the_stored_log_reads_back_as_the_state_at_every_decision(database, seed):
    checked = []

    def check(table, save):
        logs.save_in_play(database, save.log)
        assert logs.in_play(database) == save.log
        # Each reading of a log takes a while, and a later one covers the events before it.
        if save.finished or len(checked) % 5 == 0:
            assert logs.in_play(database).read() == table.state
        checked.append(save.log.opening.notes.began_at)

    night(seed, check, meddling=0.1)
    assert len(set(checked)) > 2


@pytest.mark.parametrize("seed", range(3))
def test_a_finished_hands_log_gives_its_outcome_and_no_card_of_the_next(seed):
    finished = []
    night(seed, lambda table, save: finished.extend(save.finished), meddling=0)
    assert len(finished) >= 2
    for record, log in finished:
        again = log.read().previous
        assert (again.seats, again.boards, again.bets) == (record.seats, record.boards, record.bets)
        assert log.read().cards.hand.deck is None


def test_a_finished_hands_log_has_the_stacks(tmp_path):
    nights.play(tmp_path, f"{STAKES}{HEADS_UP}wait 1.5\nhost bet 2 6\nhost fold 1\n{NEXT_DEAL}")
    with open_database(tmp_path) as database:
        log = logs.load(database, 1)
    assert log.opening.ledger.terms.stacks == ((1, 50), (2, 50))
    assert log.read().ledger.terms.stacks == ((1, 48), (2, 52))
    assert "B" not in {card.deck for e in log.events for card in getattr(e, "cards", None) or ()}


def test_a_hand_that_the_host_ended_is_paid_and_published_after_a_restart(tmp_path):
    table = "table publish_hands=yes bus=no\n"
    all_in = f"{STAKES}{HEADS_UP}wait 1.5\nhost all-in 2\nhost call 1\n{BOARD}"
    nights.play(tmp_path, f"{table}{all_in}host next")
    (waiting,) = nights.play(tmp_path, f"{table}show room")
    (record,) = nights.records(tmp_path)
    assert (waiting.seat(1).stack, record.bets.won, record.privacy.published) == (None, None, False)
    (paid,) = nights.play(tmp_path, f"{table}wait 61\nshow room")
    (record,) = nights.records(tmp_path)
    assert (paid.seat(1).stack, record.bets.won) == (100, ((1, 100),))
    assert record.privacy.published


def test_another_seat_loses_no_stack(tmp_path):
    nights.play(tmp_path, STAKES)
    (seen,) = nights.play(tmp_path, "table seats=5\nshow room")
    assert [seat.stack for seat in seen.seats] == [50, 50, None, None, None]


def test_turning_the_blinds_off_while_a_seat_has_no_chips(tmp_path):
    text = f"host blinds 1 2\n{HEADS_UP}{FLOP}wait 2.5\nhost blinds off\nshow room"
    assert nights.play(tmp_path, text)[0].betting is None


def test_a_log_that_cannot_be_read_is_reported_without_its_cards(tmp_path, caplog):
    nights.play(tmp_path, f"{HEADS_UP}wait 1.5")
    with open_database(tmp_path) as database:
        log = logs.in_play(database)
        with pytest.warns(UserWarning, match="serializ"):
            logs.save_in_play(database, log._replace(opening=replace(log.opening, ledger="As")))
        assert logs.in_play(database) is None
    assert caplog.messages[-1].startswith("The hand that was in play can't be read")
    assert "As" not in caplog.text

import itertools
from functools import partial
from types import SimpleNamespace

import pytest

import equity
from hwsim import Fault, VirtualClock
from table.cards import BOARD, Card
from table.decks.enrolment import ControlEnrolment, Enrolment, Replacement
from table.decks.reader_advice import ReaderAdvice
from table.settings import Settings
from table.sim.decks import uid_of
from table.sim.enroller import Enroller, Pace
from table.sim.moves import PHONE, Break, Lift, Mend, Place
from table.sim.readers import SimulatedReaders
from table.storage import tags
from table.storage.database import open_database

UIDS = [bytes([0x04, 1, 2, 3, 4, 5, n]) for n in range(25)]


@pytest.fixture
def database(tmp_path):
    with open_database(tmp_path) as database:
        yield database


class Person:
    def __init__(self, database, listener=None, lying=()):
        self.readers = SimulatedReaders(Settings(), VirtualClock())
        self.scanner = self.readers.scanner()
        self.listener = listener or Enrolment(database, "A", equity.DECK)
        assert self.does(*lying) == []

    def does(self, *moves, sweeps=3):
        for move in moves:
            self.readers.make(move)
        readings = itertools.islice(self.scanner, 13 * sweeps)
        return [said for reading in readings if (said := self.listener.answer(reading))]


def test_cards_can_be_piled_up_or_laid_on_any_reader_and_enrolment_resumes(database):
    person = Person(database)
    assert person.does(Place(BOARD[0], UIDS[0])) == ["As is tag 04010203040500."]
    person.does(Place(BOARD[0], UIDS[1]))
    Person(database).does(Place(BOARD[3], UIDS[2]))
    assert tags.load(database) == {
        uid: Card("A", face) for uid, face in zip(UIDS, ["As", "Ks", "Qs"], strict=False)
    }


@pytest.mark.parametrize(
    ("request_for", "what"),
    [
        (partial(Enrolment, faces=equity.DECK), "B"),
        (Replacement, Card("A", "Ks")),
        (ControlEnrolment, "next"),
    ],
)
def test_a_tag_is_one_thing_only(database, request_for, what):
    enrolled = {UIDS[0]: Card("A", "As"), UIDS[1]: Card("A", "Ks"), UIDS[2]: "reveal"}
    tags.add(database, enrolled)
    person = Person(database, request_for(database, what))
    assert person.does(Place(BOARD[0], UIDS[0])) + person.does(Place(BOARD[1], UIDS[2])) == [
        "That is already the ace of spades of deck A.",
        "That is already the control card for reveal.",
    ]
    assert tags.load_all(database) == enrolled


def test_a_card_is_committed_by_the_time_it_is_announced(database, tmp_path):
    assert Person(database).does(Place(BOARD[0], UIDS[0]))
    with open_database(tmp_path) as other:
        assert tags.load(other) == {UIDS[0]: Card("A", "As")}


def test_undo_goes_back_in_the_order_of_enrolment_and_past_a_resume(database):
    tags.add(
        database, {UIDS[1]: Card("A", "2c"), UIDS[0]: Card("A", "Ks"), UIDS[3]: Card("B", "As")}
    )
    person = Person(database)
    person.does(Place(BOARD[0], UIDS[2]))
    for name in ("ace of spades", "king of spades", "two of clubs"):
        assert f"Undid the {name}" in person.listener.undo()
        assert name in person.listener.prompt
    assert person.listener.undo() == "There is nothing to undo."
    assert tags.load(database) == {UIDS[3]: Card("B", "As")}


def test_an_undone_card_must_be_laid_again_even_if_a_neighbour_overhears_it(database):
    person = Person(database)
    person.does(Place(BOARD[0], UIDS[0]))
    person.listener.undo()
    assert person.does(Break(BOARD[1], Fault.OVERHEARS, BOARD[0]), sweeps=20) == []
    person.does(Lift(None), Mend(None), sweeps=10)
    assert person.does(Place(BOARD[0], UIDS[0])) == ["As is tag 04010203040500."]


@pytest.mark.parametrize("fault", [[], [Break(BOARD[0], Fault.UNPLUGGED)]])
def test_a_card_can_be_moved_to_another_reader(database, fault):
    person = Person(database, lying=[Place(BOARD[0], UIDS[0])])
    said = person.does(*fault, Place(BOARD[1], UIDS[0]), sweeps=10)
    assert said == ["As is tag 04010203040500."]


def test_the_old_sticker_counts_until_the_new_one_is_read(database):
    tags.add(database, {UIDS[0]: Card("A", "As"), UIDS[1]: Card("B", "As")})
    person = Person(database, Replacement(database, Card("A", "As")))
    assert tags.load_deck(database, "A") == {"As": UIDS[0]}
    assert person.does(Place(BOARD[0], UIDS[2])) == ["As is tag 04010203040502."]
    assert person.does(Place(BOARD[1], UIDS[3])) == []
    assert tags.load(database) == {UIDS[2]: Card("A", "As"), UIDS[1]: Card("B", "As")}


def test_what_is_not_clearly_the_card_asked_for_is_not_enrolled(database):
    person = Person(database, lying=[Place(BOARD[4], UIDS[3])])
    assert "Several" in person.does(Place(BOARD[0], UIDS[0]), Place(BOARD[0], UIDS[1]))[0]
    assert person.does(Place(BOARD[1], PHONE)) == []
    person.readers.make(Place(BOARD[2], UIDS[2]))
    glimpse = next(reading for reading in person.scanner if UIDS[2] in reading.uids)
    assert not person.listener.answer(glimpse)
    assert person.does(Lift(BOARD[2]), sweeps=6) == []
    assert tags.load(database) == {}


def test_a_card_that_lay_on_a_noisy_reader_from_the_start_is_not_enrolled(database):
    person = Person(database, lying=[Break(BOARD[0], Fault.NOISY), Place(BOARD[0], UIDS[0])])
    assert person.does(sweeps=50) == []


def test_piles_and_dead_readers_are_named_once(database):
    person = Person(database, SimpleNamespace(answer=ReaderAdvice(Settings().layout).about))
    pile = [Place(BOARD[0], uid) for uid in UIDS]
    assert person.does(*pile[:4]) == []
    assert person.does(pile[4], sweeps=10) == [
        "Take the pile off board1: it slows the reader down."
    ]
    assert person.does(*pile[5:], Break(BOARD[1], Fault.UNPLUGGED), sweeps=120) == [
        "Use another spot than board2: no answer from there.",
        "Nothing can be read on board1. Clear it, or use another spot.",
    ]


@pytest.mark.parametrize(
    ("pile", "cards", "seconds"),
    [
        (1, 52, 57),
        pytest.param(13, 52, 62, marks=pytest.mark.soak),
        pytest.param(52, 24, 35, marks=pytest.mark.soak),
    ],
)
def test_the_time_for_a_deck_is_as_the_manual_says(database, pile, cards, seconds):
    enrolment = Enrolment(database, "A", equity.DECK)
    wanted = enrolment.wanted
    person = Enroller(Settings(), Pace(react_s=0.25, reach_s=0.75, pile=pile, patience_s=10))
    for reading in person.follow(lambda: uid_of(Card("A", wanted[0]))):
        if enrolment.answer(reading):
            last_at = reading.at
        if not wanted:
            break
    print(f"\nIn piles of {pile}: {52 - len(wanted)} cards in {last_at:.0f} simulated seconds")
    assert (52 - len(wanted), last_at) == (cards, pytest.approx(seconds, abs=2))

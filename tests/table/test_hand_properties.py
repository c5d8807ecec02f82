"""What holds for any readings and commands at all, however absurd."""

import os
import re
import subprocess
import sys
from dataclasses import replace
from random import Random

from hypothesis import example, given, settings
from hypothesis import strategies as st

import equity
from table.cards import BOARD, MUCK, Card, seat_spots
from table.commands import Command
from table.errors import RefusedError
from table.events import Configured, Dealing, Order, Sight
from table.hand import step as follow
from table.hand.rests import TYPED
from table.secrecy import View, visible
from table.settings import Settings, TableSection, Timing
from table.state import State
from table.step import Step, step
from table.views import TableStatus, snapshot

SPOTS = [*(spot for seat in (1, 2, 3) for spot in seat_spots(seat)), *BOARD, MUCK]
FACES = ["As", "Ks", "Qh", "Qd", "7c", "8c", "2c", "9s", "Ts", "4d", "3s", "5h", "6d", "Jc"]
VERBS = ["fold", "unfold", "reveal", "next", "misdeal", "undo", "undo", "board", "show", "winner"]


def chaos(rng, moves=60):
    """Cards are laid and lifted at random, often enough in order for hands to get far."""
    now, lying, faulty = 0.0, dict.fromkeys(SPOTS, frozenset()), set()
    deck, tidiness = rng.sample(FACES, len(FACES)), rng.random()
    meddling = rng.choice([0.15, 0.6])
    for n in range(moves):
        spot, card = rng.choice(SPOTS), Card(rng.choice("AAAAB"), rng.choice(FACES))
        if rng.random() < tidiness and n < 11:
            lying[SPOTS[n]] = frozenset({Card("A", deck[n])})
        elif rng.random() < meddling:
            verb = rng.choice(VERBS)
            number = rng.randint(1, 5 if verb == "board" else 3)
            faces = (card.face,) if verb in ("board", "show") else ()
            yield Order(now, Command(verb, number, faces, winners=(number,)))
        elif (luck := rng.random()) < 0.08:
            faulty ^= {spot}
        elif luck < 0.13:
            lying = dict.fromkeys(SPOTS, frozenset())
        elif luck < 0.4:
            lying[spot] = frozenset()
        else:
            if rng.random() < 0.8:  # or it is heard in both places
                lying = {other: cards - {card} for other, cards in lying.items()}
            lying[spot] = lying[spot] | {card} if rng.random() < 0.3 else frozenset({card})
        for _ in range(rng.choice([1, 2, 3])):
            for spot in SPOTS:
                yield Sight(
                    now - rng.choice([0, 0, 0.2]), spot, None if spot in faulty else lying[spot]
                )
            now += rng.choice([0.1, 0.1, 0.7, 3.0, 7.0])


def new(muck, game="holdem"):
    """A table with a muck reader starts wary, as a real one does."""
    state = State.new(TableSection(seats=3, muck=muck, game=game), Timing())
    return step(state, Dealing(0, people=muck)).state


def play(events, muck, games=("holdem",)):
    """The host changes between these games every so often."""
    state = new(muck, games[0])
    for n, event in enumerate(events):
        if (game := games[n // 300 % len(games)]) != state.settings.game:
            state = step(state, Configured(event.at, new(muck, game).settings, Timing())).state
        yield (result := tried(state, event))
        state = result.state


def tried(state, event):
    try:
        return step(state, event)
    except RefusedError:
        return Step(state)


def look(state, view):
    return snapshot(visible(state.record, view), view, Settings(), TableStatus())


def check(hand):
    holes, (*earlier, board) = [hand.hole(seat) for seat in hand.seats], hand.likely_runs
    in_play = [*(rest.card for rest in board), *(card for hole in holes for card in hole)]
    in_play += {rest.card for run in earlier for rest in run if rest not in board}
    assert len({card.face for card in in_play}) == len(in_play)
    assert {card.deck for card in in_play} <= {hand.deck, TYPED}
    assert {card.face for card in in_play}.isdisjoint(hand.game.stripped)
    assert all(len(hole) <= hand.game.hole_cards for hole in holes)
    assert all(seat.size == hand.game.hole_cards for seat in hand.seats)
    assert len(hand.board) in (0, 3, 4, 5)
    assert hand.live_seats or not any(seat.dealt_in for seat in hand.seats)


def check_all(events, muck, games=("holdem",)):
    before = new(muck)
    for state, reasons, _, finished in play(events, muck, games):
        if state is before:
            continue
        check(state.cards.hand)
        check(state.cards.settled([]))
        if finished:
            held = [face for seat in finished.seats for face in seat.cards]
            assert len(set(held).union(finished.boards[-1])) == len(held) + len(finished.boards[-1])
            assert finished.live
        assert not re.search(r"\b[2-9TJQKA][shdc]\b", " ".join(reasons))
        assert state.cards.hand.number - before.cards.hand.number in (-1, 0, 1)
        before = state
        if reasons and len(state.cards.hand.board) == 5:  # The odds are cheap there.
            look(state, View.LIVE)
    for view in View:
        look(before, view)


@settings(max_examples=80)
@example(522, False, ["holdem"])  # A typed card joins a flop that lies loosely.
@given(
    st.integers(), st.booleans(), st.lists(st.sampled_from([*equity.GAMES]), min_size=1, max_size=2)
)
def test_no_play_crashes_the_hand_or_puts_a_card_in_two_places(seed, muck, games):
    check_all(chaos(Random(seed)), muck, games)


cards = st.builds(Card, st.sampled_from("AAAB"), st.sampled_from(FACES))
stays = st.tuples(
    st.sampled_from(SPOTS),
    st.none() | st.frozensets(cards, max_size=3) | st.frozensets(cards, min_size=1, max_size=1),
    st.lists(st.sampled_from([0.1, 0.7, 3.0]), min_size=1, max_size=4),
)


@settings(max_examples=100)
@given(st.booleans(), st.lists(stays, min_size=20, max_size=80))
def test_nor_does_any_run_of_single_readings(muck, stays):
    def sights(now=0.0):
        for spot, lying, gaps in stays:
            for gap in gaps:
                yield Sight(now := now + gap, spot, lying)

    check_all(sights(), muck)


@settings(max_examples=40)
@given(st.integers(), st.booleans())
def test_a_reveal_turns_up_no_hand_that_is_shown_as_folded(seed, muck):
    state = new(muck)
    for event in chaos(Random(seed), 40):
        if isinstance(event, Order):
            revealed = tried(state, Order(event.at, Command("reveal"))).state
            was, now = ({s.seat: s for s in each.record.seats} for each in (state, revealed))
            turned_up = [s for n, s in now.items() if s.shown and s.shown != was.get(n, s).shown]
            assert not [seat for seat in turned_up if seat.folded_on]
        state = tried(state, event).state


def story(seeds):
    steps = (one for seed in seeds for one in play(chaos(Random(seed)), seed % 2))
    return repr([(s.state.cards.hand, s.reasons, s.finished) for s in steps if s.reasons])


def test_the_hand_depends_on_nothing_but_its_inputs():
    """Another process has another clock, other addresses, and its sets in another order."""
    code = f"from {__name__} import story; print(story(range(12)))"
    env = {**os.environ, "PYTHONHASHSEED": "1"}
    other = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=env)
    assert other.stdout.strip() == story(range(12)), other.stderr


@settings(max_examples=10)
@given(st.integers(), st.booleans())
def test_a_still_table_comes_to_rest(seed, muck):
    """Rules that undid each other would fill the log and wear out the disk."""
    state = new(muck)
    for event in chaos(Random(seed), 30):
        result = tried(state, event)
        assert result.state is state or step(state, event) == result  # The old state is as it was.
        state = result.state
        if result.reasons and isinstance(event, Sight):
            still = state.cards
            for _ in range(4):
                still = follow(replace(still, wake_at=-1), event).state
            assert not follow(replace(still, wake_at=-1), event).reasons

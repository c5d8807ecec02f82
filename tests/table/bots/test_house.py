"""The house bot's frequencies, its reading of ranges, and its play in odd spots."""

from collections import Counter
from random import Random

import numpy as np
import pytest

import equity
from table.betting import forced
from table.betting.positions import Button
from table.betting.street import Street
from table.betting.terms import Terms
from table.bots import Situation, house, yardsticks
from table.bots.asking import ask
from table.bots.house import equities, reading
from table.bots.tendencies import Counts, Tendencies
from table.cards import BOARD_SIZES
from table.events import Act
from table.theory.holdings import place_of, possible
from tests.table.history import akq

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

BOARD = "Kd 9s 5h 2c Jd"
TO_THE_RIVER = "4 call check check check check"  # Heads-up, this makes a pot of 8.
NEVER_FOLDS = Tendencies(later=Counts(checks=60, calls=60))
ALWAYS_FOLDS = Tendencies(later=Counts(checks=60, folds=60))
ALWAYS_BETS = Tendencies(later=Counts(bets=60, folds=24, calls=30, raises=6))
ALWAYS_RAISES = Tendencies(unraised=Counts(raises=100))


def decisions(terms, cards, board, game="holdem", second=None, rival=None):
    """Yields each situation of a hand, and is sent the action that is taken."""
    rules, stacks = equity.GAMES[game], dict(terms.stacks)
    at = terms.button.positions(stacks)
    moves, seen = forced.posts(terms, at), dict.fromkeys(stacks, rival or Tendencies())
    for number in range(len(rules.rounds)):
        street, size = Street(terms, at, moves, number, len(rules.rounds)), BOARD_SIZES[number]
        thrown = rules.discards_after is not None and number > rules.discards_after
        while turn := street.turn():
            own = cards[turn.seat][: rules.showdown_cards if thrown else None]
            verb, to = yield Situation(
                *(own, board[:size], turn.seat, {n: stacks[n] for n in at.order}, tuple(moves)),
                *(number, *turn[1:4], terms.blinds, terms.limit, {}, seen, "test", 1, game),
                second and second[:size],
            )
            street.make(Act(0, turn.seat, verb, to), turn)


def after(actions, cards="7c 3d", board=BOARD, stacks=(200, 200), limit="no-limit", rival=None):
    """Gives the next decision. A number is a bet to so much, and the last seat is the button."""
    terms = Terms((1, 2), limit, Button(len(stacks)), tuple(enumerate(stacks, 1)))
    holes = dict.fromkeys(dict(terms.stacks), tuple(cards.split()))
    hand = decisions(terms, holes, tuple(board.split()), rival=rival)
    now = next(hand)
    for action in actions.split():
        now = hand.send(("bet", int(action)) if action.isdigit() else (action, 0))
    return now


def shares(now):
    """Gives the shares of its range that bet for value, that bluff, and that check or call."""
    _, plan, held = reading.plan_for(now)
    parts = plan.bets.value, plan.bets.bluff, plan.call
    return [np.average(part, weights=held[now.seat]) for part in parts]


def likely_strength(now, seat):
    held = reading.plan_for(now)[2][seat]
    odds = equities.on(now.board)
    return np.average(odds.against([odds.possible]), weights=held)


@pytest.mark.parametrize(("limit", "to"), [("fixed-limit", 4), ("no-limit", 6)])
@pytest.mark.parametrize("before", ["", "check"])
def test_it_bluffs_the_river_at_the_rate_of_the_akq_game(limit, to, before):
    now = after(f"{TO_THE_RIVER} {before}", limit=limit)
    value, bluff, _ = shares(now)
    solved = akq.solve(4, 4, 4 + to, deals=akq.POLARISED)
    assert reading.plan_for(now)[0].usual_bet == to
    assert bluff / value == pytest.approx(solved.bets["Q"] / solved.bets["A"])


def test_half_a_pot_has_a_third_as_many_bluffs_and_is_defended_two_times_in_three():
    value, bluff, _ = shares(after(f"{TO_THE_RIVER} check", limit="fixed-limit"))
    assert bluff / value == pytest.approx(1 / 3)
    defended = sum(shares(after(f"{TO_THE_RIVER} 4", limit="fixed-limit")))
    assert defended == pytest.approx(2 / 3, abs=0.01)


@pytest.mark.parametrize("to", [4, 6, 8])
def test_it_defends_the_river_at_the_rate_of_the_akq_game(to):
    solved = akq.solve(4, 4, 4 + to, deals=akq.POLARISED)
    defended = sum(shares(after(f"{TO_THE_RIVER} {to}")))
    assert defended == pytest.approx(float(solved.calls["K"]), abs=0.01)


def test_it_leaves_those_rates_on_evidence():
    def bluffs(rival):
        return shares(after(f"{TO_THE_RIVER} check", rival=rival))[1]

    def defence(rival):
        return sum(shares(after(f"{TO_THE_RIVER} 6", rival=rival)))

    assert bluffs(NEVER_FOLDS) == 0
    assert bluffs(ALWAYS_FOLDS) > 2 * bluffs(None) > 0
    assert defence(NEVER_FOLDS) < defence(None) / 2
    assert defence(ALWAYS_BETS) > defence(None)


def test_it_does_not_bluff_into_a_player_who_is_all_in():
    value, bluff, _ = shares(after("6 call call", stacks=(200, 200, 6)))
    assert value > 0
    assert bluff == 0


def test_it_checks_more_good_hands_to_a_player_who_always_bets():
    first = "4 call"
    assert (
        shares(after(first, rival=ALWAYS_BETS))[0] < shares(after(first, rival=NEVER_FOLDS))[0] / 3
    )


@pytest.mark.parametrize("cards", ["As Ah", "Qd Td", "7c 3d", "6s 6h"])
@pytest.mark.parametrize(("size", "tolerance"), [(0, 0.03), (3, 0.04), (4, 0.01), (5, 0.001)])
def test_its_equities_agree_with_the_engine(cards, size, tolerance):
    """Before the turn, it samples the cards to come."""
    held, board = tuple(cards.split()), tuple(BOARD.split()[:size])
    for rivals in (1, 2) if size else (1,):
        ours = equities.on(board).against([possible("holdem", held + board) * 1.0] * rivals)
        theirs = equity.calculate([held, *["random"] * rivals], board, work=100_000, threads=1)
        allowed = tolerance if rivals == 1 else max(tolerance, 0.02)
        assert ours[place_of(held)] == pytest.approx(theirs.equities[0], abs=allowed)


def test_a_raise_narrows_a_range_and_less_so_for_a_player_who_always_raises():
    six = (200,) * 6
    unmoved = likely_strength(after("fold", stacks=six), 5)
    sound = likely_strength(after("5", stacks=six), 3)
    wild = likely_strength(after("5", stacks=six, rival=ALWAYS_RAISES), 3)
    assert sound > unmoved + 0.1
    assert unmoved < wild < unmoved + 0.04


def test_each_further_raise_narrows_a_range_again():
    assert likely_strength(after("5"), 2) + 0.1 < likely_strength(after("5 15 40"), 2)


def test_it_opens_tighter_from_early_position():
    opened = [shares(after("fold " * folds, stacks=(200,) * 9))[0] for folds in range(7)]
    assert opened == sorted(set(opened))
    assert 0.08 < opened[0] < 0.16
    assert 0.4 < opened[-1] < 0.55


@pytest.mark.parametrize("cards", ["7c 2d", "Jc 4d", "Kc 8d"])
def test_it_folds_trash_to_an_all_in(cards):
    assert house.act(after("200", cards)).verb == "fold"


def test_it_calls_a_short_all_in_with_more_hands():
    assert house.act(after("16", "Ac 6d", stacks=(200, 16))).verb == "call"
    assert house.act(after("200", "Ac 6d")).verb == "fold"


@pytest.mark.parametrize("rival", [None, Tendencies(raised=Counts(folds=500), later=Counts(500))])
def test_it_never_folds_aces_or_the_nuts(rival):
    for actions, seats in ("200", 2), ("5 15 40 200", 2), ("200" + " call" * 7, 9):
        now = after(actions, "As Ah", stacks=(200,) * seats, rival=rival)
        assert house.act(now).verb == "call"
    for actions in "196", "6 20 196", "check 6 30":
        assert house.act(after(f"{TO_THE_RIVER} {actions}", "Qs Th", rival=rival)).verb != "fold"


@pytest.mark.parametrize("seats", [2, 3, 9])
def test_it_calls_for_a_split_pot_when_the_board_is_the_nuts(seats):
    limped = "call " * (seats - 1) + "check " * (1 + 2 * seats)
    now = after(f"{limped} 198", board="As Ks Qs Js Ts", stacks=(200,) * seats)
    assert house.act(now).verb == "call"
    assert reading.plan_for(now)[1].equity[place_of(now.cards)] == pytest.approx(1 / seats)


def test_a_reason_tells_what_it_did():
    def reason(actions, cards):
        return house.act(after(f"{TO_THE_RIVER} {actions}", cards)).reason

    assert reason("check", "Qs Th").startswith("For value: it had over 99%")
    assert reason("check", "4c 3d").startswith("A bluff")
    assert "30% are bluffs" in reason("check", "4c 3d")
    assert "needed 30%" in reason("6", "Ac 9d")


def odd_hand(chance, game, seats, boards=1):
    """Yields each of its decisions, among short stacks, forced bets and a few wild players."""
    rules = equity.GAMES[game]
    deck = iter(chance.sample(rules.deck, len(rules.deck)))
    stacks = tuple((n, chance.choice([1, 3, 9, 25, 80, 400])) for n in range(1, seats + 1))
    limit = chance.choice(["fixed-limit", "pot-limit", "no-limit"])
    extra = chance.choice(["ante", "big_blind_ante", "straddle", "bomb_pot", None])
    terms = Terms((1, 2), limit, Button(seats), stacks, **{extra: 2} if extra else {})
    holes = {n: tuple(next(deck) for _ in range(rules.hole_cards)) for n, _ in stacks}
    board, *second = (tuple(next(deck) for _ in range(rules.board_cards)) for _ in range(boards))
    wild = yardsticks.caller, yardsticks.random, yardsticks.min_raiser
    bots = {n: chance.choice([house.act, house.act, *wild]) for n in holes}
    rival = chance.choice([None, NEVER_FOLDS, ALWAYS_FOLDS, ALWAYS_BETS, ALWAYS_RAISES])
    hand, action = decisions(terms, holes, board, game, *second, rival=rival), None
    while True:
        try:
            now = hand.send(action)
        except StopIteration:
            return
        if bots[now.seat] is house.act:
            yield now
        action = ask(bots[now.seat], now).action[:2]


def sound_verb(now):
    """Its action must have a reason, and be legal as it stands."""
    action = house.act(now)
    assert action.reason.endswith(".")
    assert ask(lambda _: action, now).action == action
    return action.verb


def test_it_plays_odd_spots():
    chance = Random(1)
    hands = (odd_hand(chance, "holdem", 2 + n % 9) for n in range(72))
    verbs = Counter(sound_verb(now) for hand in hands for now in hand)
    assert min(verbs[verb] for verb in ("fold", "check", "call", "bet")) > 10


@pytest.mark.parametrize("game", equity.GAMES)
def test_it_plays_every_game(game):
    chance, rules = Random(game), equity.GAMES[game]
    hands = [odd_hand(chance, game, seats) for seats in (2, 3, 6, rules.most_players)]
    hands += [odd_hand(chance, game, 4, boards=2) for _ in range(2 * bool(rules.board_cards))]
    assert len({sound_verb(now) for hand in hands for now in hand}) > 1


def test_it_keeps_nothing_between_decisions():
    spots = [after(f"4 call {flop}", "Qd Td") for flop in ("", "check", "5", "check 5")]
    first = [house.act(now) for now in spots]
    equities.on.cache_clear()
    assert [house.act(now) for now in spots[::-1]] == first[::-1]

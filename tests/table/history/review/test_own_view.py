"""The player's own view."""

import random
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

import equity
from table.betting.moves import put_in
from table.history.review import review
from table.theory.holdings import boards, chances, holdings, possible
from table.theory.range_odds import against
from tests.equity.spots import HAND_TYPES, deal
from tests.table.history.review.spots import (
    THREE_WAY,
    TO_RIVER,
    TO_TURN,
    last,
    peer_equity,
    played,
)

REVIEWED = "holdem", "omaha", "shortdeck", "omaha5"


def brute_force(hand, board, prices):
    """Stern's method by poker-equity, for one opponent. Prices are by the size of the board."""
    board, seen = equity.parse_cards(board), equity.parse_cards(hand + board)
    every = [a + b for a, b in combinations([c for c in equity.DECK if c not in seen], 2)]
    kept = [
        held
        for held in every
        if all(
            peer_equity([held, "**"], "".join(board[:size])) >= paid - 1e-9
            for size, paid in prices.items()
        )
    ]
    shares = {held: peer_equity([hand, held], "".join(board)) for held in every}
    return len(kept), np.mean([shares[held] for held in kept]), np.mean([*shares.values()])


def assert_matches(view, expected):
    assert (view.opponents[0].kept, view.equity, view.random_equity) == approx(expected)
    assert view.exact


def test_sterns_view_of_a_river_matches_a_brute_force():
    board = "2c9sTs3dKs"
    view = last(f"{TO_RIVER} / 2 bet 3, 1 call 3", board, {1: "AhQd"}).own_view
    assert_matches(view, brute_force("AhQd", board, {5: 3 / 10}))
    assert view.equity < view.price < view.random_equity  # random hands flatter it
    assert view.verdict == "fold"


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(3))
def test_every_price_counts_on_the_board_as_it_was(seed):
    (hand,), board, _ = deal(random.Random(seed), "holdem", 1, 5)
    betting = f"{TO_TURN} / 2 check, 1 bet 8, 2 call 8 / 2 bet 10, 1 call 10"
    view = last(betting, board, {1: hand}).own_view
    assert_matches(view, brute_force(hand, board, {4: 8 / 20, 5: 10 / 40}))


def test_a_holding_must_cover_the_price_on_every_street():
    board = equity.parse_cards("2c9sTs3dKs")
    betting = f"{TO_TURN} / 2 check, 1 bet 8, 2 call 8 / 2 bet 40, 1 call 40"
    view = last(betting, "".join(board), {1: "AhQd"}).own_view
    turn, river = (chances("holdem", board[:size])[0] >= 0.4 - 1e-9 for size in (4, 5))
    free = possible("holdem", ("Ah", "Qd", *board))
    assert view.opponents[0].kept == sum(free & turn & river)
    assert view.opponents[0].kept < min(sum(free & turn), sum(free & river))


def test_a_raise_is_priced_with_one_caller_and_an_overcall_against_two_hands():
    board = equity.parse_cards("2c9sTs3dKs")
    called = "1 check, 2 check, 3 bet 6, 1 call 6"
    one, two = chances("holdem", board[:4])[:2, possible("holdem", ("Ah", "Qd", *board))]

    def kept(rest):
        view = last(
            f"{THREE_WAY} / {called}, {rest} / 1 check, 2 check, 3 check",
            "".join(board),
            {3: "AhQd"},
        ).own_view
        return [opponent.kept for opponent in view.opponents]

    assert kept("2 raise 20, 3 call 14, 1 call 14")[1] == sum(one >= 20 / 52)
    assert kept("2 call 6") == [sum(one >= 6 / 18), sum(two >= 6 / 24)]


def test_a_blind_or_a_check_is_no_price():
    view = last(TO_RIVER, "2c9sTs3d", {1: "AhQd"}).own_view
    assert view.opponents[0].kept == view.opponents[0].holdings == 1035
    assert view.equity == view.random_equity


def test_when_no_holding_would_have_paid_any_is_possible():
    # Only the ace of spades justifies such a bet, and Ann has it.
    view = last(f"{TO_RIVER} / 2 bet 900, 1 call 900", "9sTsJsQsKs", {1: "As2d"}).own_view
    assert (view.opponents[0].kept, view.equity, view.verdict) == (0, 1, "continue")
    assert "any hand for Bob" in view.sentence


@pytest.mark.parametrize(
    ("usual", "stacks", "pot", "cost"),
    [
        ({}, {}, 1 + 3 * 6, 4),
        ({4: 20.2, 1: 500}, {}, 1 + 3 * 20, 18),  # Ann has folded
        ({2: 20}, {3: 8}, 1 + 8 + 2 * 20, 18),
        ({4: 20}, {2: 10}, 1 + 3 * 10, 8),
    ],
)
def test_the_final_pot_is_the_largest_stake_from_each(usual, stacks, pot, cost):
    betting = "1 blind 1, 2 blind 2, 3 raise 6, 4 call 6, 1 fold, 2 call 4"
    view = last(betting, usual=usual, stacks=stacks).own_view
    assert (view.final_pot, view.cost, view.price) == (pot, cost, approx(cost / pot))


def names(cards):
    return "".join(equity.DECK[card] for card in cards)


@pytest.mark.parametrize("game", REVIEWED)
@pytest.mark.parametrize("count", [1, pytest.param(40, marks=pytest.mark.soak)])
def test_holdings_are_ordered_as_pokerkit_orders_them(game, count):
    rng = random.Random(count)
    for _ in range(count):
        deck = [card for card in equity.GAMES[game].deck if card[1] in "sh"]  # for flushes
        board = tuple(rng.sample(deck, 5))
        held = holdings(game)[rng.sample([*np.flatnonzero(possible(game, board))], 20)]
        (ours,) = equity.strengths(held, boards(game, board), game)
        theirs = [HAND_TYPES[game].from_game(names(hand), "".join(board)) for hand in held]
        assert [[a < b for a in ours] for b in ours] == [[a < b for a in theirs] for b in theirs]


@pytest.mark.parametrize(
    ("game", "size", "rivals", "within"),
    [
        pytest.param("shortdeck", 3, 1, 1e-9, marks=pytest.mark.soak),
        pytest.param("holdem", 3, 1, 1e-9, marks=pytest.mark.soak),
        ("holdem", 4, 1, 1e-9),
        ("holdem", 4, 3, 0.03),
        *(
            pytest.param(game, size, rivals, 0.13 if rivals > 1 else 0.04, marks=pytest.mark.soak)
            for game in REVIEWED
            for size in (0, 3, 5)
            for rivals in (1, 2, 9)
        ),
    ],
)
def test_each_holdings_chance_is_near_the_engines(game, size, rivals, within):
    rng = random.Random(size)
    board = tuple(rng.sample(equity.GAMES[game].deck, size))
    for n in rng.sample([*np.flatnonzero(possible(game, board))], 5):
        hands = [names(holdings(game)[n]), *["random"] * rivals]
        odds = equity.calculate(hands, board, game=game, work=100_000, threads=1)
        assert chances(game, board)[rivals - 1, n] == approx(odds.equities[0], abs=within)


def test_ranges_that_cannot_be_dealt_together_still_give_odds():
    hand, board = ("Ah", "Kd"), equity.parse_cards("2c7s9d Jh 3s")
    wanted = [{"As", "Ks"}, {"Qs", "Qh"}, {"5s", "4s"}]
    kept = np.array([{equity.DECK[c] for c in held} in wanted for held in holdings("holdem")])
    assert kept.sum() == 3
    # Each of four rivals loses, ties or wins, and k ties leave Ann 1/(k + 1) of the pot.
    share = sum(ways / (k + 1) for k, ways in enumerate((1, 4, 6, 4, 1))) / 3**4
    assert against("holdem", hand, board, [kept] * 4) == (approx(share), False)


def random_hand(rng, game, players):
    """No-limit, with uneven stacks. Most moves are calls, so that many stay in."""
    seats = range(1, players + 1)
    hands, board, _ = deal(rng, game, players, 5)
    stacks = {seat: rng.choice([5, 30, 200, 2000]) for seat in seats}
    behind, live, streets = Counter(stacks), [*seats], []
    for street in range(4):
        stakes, moves = Counter({} if street else {1: 1, 2: 2}), []
        behind.subtract(stakes)
        moves += [f"{seat} blind {chips}" for seat, chips in stakes.items()]
        waiting = [*live] if street else live[2:] + live[:2]
        while waiting:
            seat = waiting.pop(0)
            owed, rivals = max(stakes.values(), default=0) - stakes[seat], set(live) - {seat}
            contested = any(behind[rival] for rival in rivals)
            if not (behind[seat] and rivals and (owed or contested)):
                continue
            verb, chips, luck = "call" if owed else "check", min(owed, behind[seat]), rng.random()
            if luck < 0.1 and owed:
                verb, chips = "fold", 0
                live.remove(seat)
            elif luck > 0.8 and contested and behind[seat] > owed:
                verb = "raise" if stakes.total() else "bet"
                chips = min(behind[seat], 2 * owed + rng.randint(2, 20))
                waiting = sorted(rivals, key=lambda rival: (rival < seat, rival))
            stakes[seat] += chips
            behind[seat] -= chips
            moves.append(f"{seat} {verb} {chips}")
        streets += [",".join(moves)] if moves else []
    return played("/".join(streets), board, dict(zip(seats, hands, strict=True)), stacks, {}, game)


def assert_complete(hand, move):
    found = review(hand, move)
    view = found.own_view
    for share in (found.pot_odds.equity, view.equity, view.random_equity, view.price):
        assert 0 <= share <= 1
    assert view.cost >= (found.pot_odds.call or 0)
    assert view.final_pot >= found.pot_odds.pot + (found.pot_odds.call or 0)
    seat, before = hand.moves[move].seat, hand.moves[:move]
    out = {seat, *(earlier.seat for earlier in before if earlier.verb == "fold")}
    deepest = max(stack for rival, stack in hand.stacks.items() if rival not in out)
    if hand.moves[move].verb in ("bet", "raise") and deepest > max(put_in(before).values()):
        assert found.frequencies.risk >= found.frequencies.call > 0
    return found


def test_a_full_omaha_table_gets_an_estimate():
    hands, _, _ = deal(random.Random(1), "omaha", 10, 0)
    calls = ", ".join(f"{seat} call 8" for seat in range(4, 11))
    betting = f"1 blind 1, 2 blind 2, 3 raise 8, {calls}, 1 call 7, 2 call 6"
    hand = played(betting, "", dict(enumerate(hands, 1)), game="omaha")
    view = assert_complete(hand, 11).own_view
    assert not view.exact
    assert "about" in view.sentence
    assert all(0 < rival.kept < rival.holdings for rival in view.opponents[3:])


@pytest.mark.soak
@pytest.mark.parametrize("game", equity.GAMES)
@pytest.mark.parametrize("players", range(2, 11))
def test_every_move_of_a_random_hand_has_a_review(game, players):
    hand = random_hand(random.Random(players), game, players)
    for move in range(2, len(hand.moves)):
        found = assert_complete(hand, move)
    assert found == review(hand, move)

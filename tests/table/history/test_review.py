import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

import equity
from table.betting.moves import Move, put_in
from table.history.review import Played, price_of, review
from table.history.review.holdings import boards, chances, holdings, possible
from table.history.review.range_odds import against
from table.wording import compared, percent
from tests.equity.spots import HAND_TYPES, deal, peer
from tests.table.history import akq

NAMES = {1: "Ann", 2: "Bob", 3: "Cy", 4: "Di"}
LIMPED = "1 blind 1, 2 blind 2, 1 call 1, 2 check"  # a pot of 4, for which Bob paid no price
TO_TURN = f"{LIMPED} / 2 check, 1 check"
TO_RIVER = f"{TO_TURN} / 2 check, 1 check"


def played(betting, board="", cards=None, stacks=None, usual=None, game="holdem"):
    """Each move is a seat, a verb and the chips put in. A slash ends a street."""
    moves = []
    for street, text in enumerate(betting.split("/")):
        stakes = Counter()
        for seat, verb, *chips in map(str.split, text.split(",")):
            stakes[seat] += (chips := sum(map(int, chips)))
            moves.append(Move(int(seat), street, verb, chips, stakes[seat]))
    return Played(
        game,
        equity.parse_cards(board),
        {move.seat: 1000 for move in moves} | (stacks or {}),
        tuple(moves),
        {seat: equity.parse_cards(hand) for seat, hand in (cards or {}).items()},
        usual or {},
        NAMES,
    )


def last(*args, **kwargs):
    hand = played(*args, **kwargs)
    return review(hand, len(hand.moves) - 1)


def peer_equity(*spot):
    return peer(*spot)["players"][0]["equity"]


# The calculator


def test_nine_outs_are_38_to_9_against():
    assert price_of(29, 9).odds == approx(38 / 9)
    even = price_of(29, 9, outs=9)
    assert even.outs_chance == approx(even.equity_needed)
    assert even.outs_enough


def test_15_for_a_call_of_4_is_too_little_for_nine_outs_and_19_is_enough():
    short, enough = (price_of(pot - 4, 4, outs=9) for pot in (15, 19))
    assert (short.equity_needed, short.outs_enough) == (approx(4 / 19), False)
    assert (enough.equity_needed, enough.outs_enough) == (approx(4 / 23), True)
    assert short.pot_odds_sentence == (
        "Calling 4 to win 15 is 3.75 to 1, so it needs to win 21% of the time, and with 9 outs in "
        "47 the next card gives 19%, which is too little."
    )


def test_a_short_caller_is_priced_on_what_they_can_match():
    assert price_of(100, 500, call=50) == price_of(100, 50)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"pot": 0}, "pot"),
        ({"pot": float("inf")}, "pot"),
        ({"bet": float("nan")}, "bet"),
        ({"call": -1}, "call"),
        ({"call": 6}, "more than the bet"),
        ({"outs": 48}, "outs"),
        ({"outs": 1.5}, "outs"),
        ({"unseen": 0}, "unseen"),
    ],
)
def test_the_calculator_says_what_is_wrong(given, cause):
    with pytest.raises(ValueError, match=cause):
        price_of(**{"pot": 10, "bet": 5} | given)


def test_the_calculator_loads_neither_numba_nor_numpy():
    code = (
        "import sys; from table.history.review import price_of; price_of(2, 1, outs=9); "
        "assert not {'numba', 'numpy'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_percentages_claim_no_more_than_is_known():
    shares = [percent(share) for share in (0, 0.004, 0.5, 0.996, 1)]
    assert shares == ["0%", "under 1%", "50%", "over 99%", "100%"]
    estimates = [percent(share, exact=False) for share in (0, 0.5, 1)]
    assert estimates == ["under 1%", "about 50%", "over 99%"]
    assert compared(0.252, 0.25) == ("25.2%", "25.0%")
    assert compared(0.2502, 0.25) == ("25.02%", "25.00%")
    assert compared(0.25, 0.25) == ("25%", "25%")


# The frequencies, against games solved from their rules


def test_the_akq_game_bluffs_a_third_of_queens_and_calls_with_a_third_of_kings():
    bets, calls, value = akq.solve(1, 1, to=2)
    assert bets == {"A": 1, "K": 0, "Q": Fraction(1, 3)}
    assert calls == {"A": 1, "K": Fraction(1, 3), "Q": 0}
    assert value == Fraction(1, 18)


def assert_solves(figures, solution):
    bets, calls, _ = solution
    catchers = [often for card, often in calls.items() if card != "Q"]
    assert figures.bluffs_per_value_bet == approx(bets["Q"] / bets["A"])
    assert figures.bluff_share == approx(bets["Q"] / sum(bets.values()))
    assert figures.calling_frequency == approx(sum(catchers) / len(catchers))


@pytest.mark.parametrize(("pot", "bet"), [(2, 1), (10, 1), (12, 4), (100, 75), (20, 19)])
def test_the_frequencies_are_the_akq_games(pot, bet):
    assert_solves(price_of(pot, bet), akq.solve(pot // 2, pot // 2, to=pot // 2 + bet))


def test_an_overbet_needs_a_caller_without_aces():
    assert akq.solve(1, 1, to=6).bets["Q"] == 0  # aces alone call often enough
    assert_solves(price_of(2, 5), akq.solve(1, 1, to=6, deals=akq.POLARISED))


@pytest.mark.parametrize(("stack", "to"), [(1000, 22), (14, 14)])
def test_a_raise_risks_more_than_it_costs_to_call(stack, to):
    hand = played(
        "1 blind 1, 2 blind 2, 3 call 2, 1 fold, 2 check / 2 bet 4, 3 raise 20, 2 fold",
        stacks={2: stack},
    )
    made, faced = (review(hand, move).frequencies for move in (6, 7))
    assert made == faced
    assert (made.pot, made.risk, made.call) == (9, to - 2, to - 6)
    assert_solves(made, akq.solve(2, 6, to, dead=1, deals=akq.POLARISED))


def test_a_reraise_does_not_risk_what_it_had_already_bet():
    found = last(f"{LIMPED} / 2 bet 4, 1 raise 12, 2 raise 36").frequencies
    assert_solves(found, akq.solve(6, 14, to=42, deals=akq.POLARISED))
    assert found.sentence == (
        "When a raise risks 36 to win 20, neither player can be exploited if 33% of such raises "
        "are bluffs and 36% of the hands that can beat a bluff call."
    )


@pytest.mark.parametrize(
    ("betting", "why"),
    [
        ("1 blind 1, 2 blind 2, 1 fold", "A blind"),
        (f"{LIMPED} / 2 bet 2, 1 call 2 / 2 check", "No"),
    ],
)
def test_no_bet_has_no_frequencies(betting, why):
    found = last(betting).frequencies
    assert found.calling_frequency is None
    assert found.sentence.startswith(why)


def test_a_raise_that_nobody_can_call_is_no_bluff():
    hand = played(f"{THREE_WAY} / 1 bet 10, 2 raise 50, 3 fold", stacks={1: 12, 3: 8})
    assert review(hand, 9).frequencies.call is None
    assert review(hand, 10).frequencies.call == 6  # all that Cy has, which is less than the bet


# Pot odds


def test_a_draw_is_priced_against_the_hand_that_it_faced():
    cards, board = {1: "AsKs", 2: "QhQd"}, "2c9sTs 3d 4d"
    found = last(f"{TO_TURN} / 2 bet 4, 1 call 4", board, cards).pot_odds
    assert (found.call, found.pot, found.price) == (4, 8, approx(1 / 3))
    assert found.equity == approx(peer_equity(["AsKs", "QhQd"], "2c9sTs3d"))
    assert found.sentence == (
        "Calling 4 to win 8 needed 33%, and Ann had 34% against the hands still in, so the call "
        "paid in the long run, ignoring later betting."
    )


def test_folded_cards_are_dead_if_they_are_public():
    betting, cards = "1 blind 1, 2 blind 2, 3 fold, 1 fold", {1: "AsKs", 2: "7h7d"}
    private, public = (last(betting, "", cards | more).pot_odds for more in ({}, {3: "7s7c"}))
    assert private.equity == approx(equity.calculate(["AsKs", "7h7d"]).equities[0])
    assert public.equity == approx(equity.calculate(["AsKs", "7h7d"], dead="7s7c").equities[0])
    assert "a call would have paid" in public.sentence


THREE_WAY = "1 blind 1, 2 blind 2, 3 call 2, 1 call 1, 2 check / 1 check, 2 check, 3 check"


def test_a_side_pot_can_pay_for_a_lost_main_pot():
    cards, board = {1: "9h9d", 2: "AsKs", 3: "QhQd"}, "2c9sTs3d"
    betting = f"{THREE_WAY} / 1 bet 10, 2 raise 200, 3 call 100"
    found = last(betting, board, cards, stacks={1: 12, 3: 102}).pot_odds
    main = peer_equity(["QhQd", "9h9d", "AsKs"], board)
    side = peer_equity(["QhQd", "AsKs"], board, "9h9d")
    assert (found.call, found.pot) == (100, 116)  # half of Bob's raise is out of reach
    assert found.equity == approx((36 * main + 180 * side) / 216)
    assert main < found.price < found.equity
    assert found.paid
    assert not found.ignores_later_betting


@pytest.mark.parametrize(
    ("betting", "stacks", "ignores"),
    [
        (f"{TO_RIVER} / 2 bet 4, 1 call 4", {}, False),
        (f"{TO_TURN} / 2 bet 4, 1 call 4", {}, True),
        (f"{TO_TURN} / 2 bet 4, 1 call 4", {2: 6}, False),
        (f"{TO_TURN} / 2 bet 9, 1 call 4", {1: 6}, False),
        (f"{THREE_WAY} / 1 bet 4, 2 call 4, 3 call 4", {3: 6}, True),  # either may yet fold
        (f"{THREE_WAY} / 1 check, 2 check, 3 check / 1 bet 4, 2 call 4", {}, True),
        (f"{TO_TURN} / 2 check, 1 check / 2 check", {}, True),
    ],
)
def test_it_says_when_later_betting_is_ignored(betting, stacks, ignores):
    assert last(betting, stacks=stacks).pot_odds.ignores_later_betting == ignores


def test_a_fold_is_priced_at_what_the_player_had_left():
    found = last(f"{LIMPED} / 2 bet 500, 1 fold", stacks={1: 12}).pot_odds
    assert (found.call, found.pot) == (10, 14)


def test_a_check_has_no_price_and_is_never_a_fold():
    found = last(TO_RIVER, "AcKcQd9h", {1: "2s3h", 2: "AsAh"}, usual={2: 500})
    assert (found.pot_odds.call, found.pot_odds.paid, found.pot_odds.equity) == (None, None, 0)
    assert found.own_view.equity < found.own_view.price
    assert found.own_view.verdict == "continue"


def test_private_hands_give_no_figure():
    betting, board = f"{TO_RIVER} / 2 bet 4, 1 call 4", "2c9sTs3d4d"
    mine, theirs = (last(betting, board, {seat: "AsKs"}) for seat in (1, 2))
    for found, hidden in ((mine, "Bob"), (theirs, "Ann")):
        assert (found.pot_odds.equity, found.pot_odds.paid) == (None, None)
        assert f"{hidden} never showed" in found.pot_odds.sentence
    assert theirs.own_view == last(betting, board).own_view
    assert (theirs.own_view.equity, theirs.own_view.verdict) == (None, None)
    assert "never shown" in theirs.own_view.sentence
    # The player could not see the other hand, so showing it changes nothing.
    assert mine.own_view == last(betting, board, {1: "AsKs", 2: "QhQd"}).own_view


def test_a_board_that_was_not_read_gives_no_figure():
    found = last(f"{TO_TURN} / 2 bet 4, 1 call 4", "2c9sTs", {1: "AsKs", 2: "QhQd"})
    assert found.pot_odds.equity is found.own_view.equity is None
    assert "board" in found.pot_odds.sentence


@pytest.mark.parametrize(("move", "cause"), [(0, "blind"), (4, "no move 4"), (-1, "no move -1")])
def test_only_a_decision_can_be_reviewed(move, cause):
    with pytest.raises(ValueError, match=cause):
        review(played(LIMPED), move)


# The player's own view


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


@pytest.mark.parametrize("game", equity.GAMES)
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
            for game in equity.GAMES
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

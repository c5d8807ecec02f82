"""The sloppy dealer by itself, with no table listening."""

from collections import Counter, defaultdict
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise, product
from math import inf
from random import Random

import pokerkit
import pytest

import equity
from table.cards import BOARD, MUCK
from table.commands import Command
from table.settings import Settings
from table.sim.decks import CARDS
from table.sim.moves import Break, Lift, Place
from table.sim.sloppy import TABLES, Habits, SloppyDealer


def deal(hands, habits, seed=1, bets=False, **table):
    dealer = SloppyDealer(Settings().with_table(**table), habits, Random(seed), bets)
    return list(islice(dealer.hands(), hands))


@cache
def nights(kind):
    """They have one deck, so a face names a card."""
    habits = replace(TABLES[kind], two_decks=False)
    return [deal(80, habits, f"{kind} {n}", True, seats=2 + n, muck=n % 2 == 1) for n in range(8)]


def all_hands(kind="ordinary"):
    return [hand for night in nights(kind) for hand in night]


def stays(hand):
    """Gives each face's stays on a spot, as the spot and the two times."""
    paths = defaultdict(list)
    for at, move in hand.cues:
        if isinstance(move, Place | Lift):
            paths[CARDS[move.uid].face].append((at, move.spot))
    return defaultdict(list) | {
        face: [(spot, at, to) for (at, spot), (to, _) in pairwise([*path, (inf, None)]) if spot]
        for face, path in paths.items()
    }


def rudenesses(hand):
    """These are told from the cards' moves wherever they can be."""
    truth, on = hand.truth, stays(hand)
    story, end = "\n".join(what for _, what in truth.story), truth.decided_at
    for words in (
        "stops short",
        "turns the hand over in place",
        "tables the hand in the middle",
        "as a packet",
        "dealt in error",
        "shuffles over its own spots",
        "out of turn",
        "slow to throw",
        "stub down",
        "a break",
    ):
        yield words, words in story
    yield "misdeal", bool(truth.misdealt)
    yield "run twice", len(truth.boards) > 1
    yield "muck at the showdown", bool(truth.mucked)
    yield "fault", any(isinstance(cue.move, Break) for cue in hand.cues)
    yield "sweep at once", any(at < end + 1 for at, w in truth.story if w == "the sweep starts")
    streets = [on[face][-1][1] for face in truth.boards[0][2:] if on[face]]
    for seat, hole in truth.holes.items():
        held = [stay for face in hole for stay in on[face] if stay[1] < end]
        home = [(at, to) for spot, at, to in held if spot.seat == seat]
        gone_at = max((to for _, to in home), default=0)
        left_at = truth.left_at.get(seat, end)
        yield "cards that never reach the spots", not home
        yield (
            "card on a neighbour's spot",
            any(s.seat not in (seat, None) and to - at > 2 for s, at, to in held),
        )
        yield (
            "cards held past a street",
            any(
                all(to < dealt - 2 or dealt + 2 < at for at, to in home) and dealt < gone_at
                for dealt in streets
            ),
        )
        if seat in truth.folded:
            thrown = [(s, to - at) for face in hole for s, at, to in on[face] if left_at < at < end]
            yield "fold of cards long in the hand", 0 < gone_at < left_at - 10
            yield "fold on a board spot", any(spot in BOARD and s > 2 for spot, s in thrown)
            yield "fold on the muck reader", any(spot == MUCK for spot, _ in thrown)
        elif len(truth.folded) == len(truth.holes) - 1:
            yield "winner who lets go at once", end < gone_at < end + 1.5
            yield "winner on the muck reader", any(s == MUCK for face in hole for s, *_ in on[face])
            yield (
                "rabbit after the winner has let go",
                any(gone_at < at for face in truth.rabbit[:1] for _, at, _ in on[face]),
            )


def test_each_rudeness_occurs_and_more_so_at_a_livelier_table():
    seen = {kind: Counter() for kind in TABLES}
    for kind in TABLES:
        for hand in all_hands(kind):
            for name, occurs in rudenesses(hand):
                seen[kind][name] += occurs
    assert min(seen["ordinary"].values()) >= 2, seen["ordinary"]
    assert seen["careful"].total() < seen["ordinary"].total() < seen["lively"].total()


def test_the_dealer_is_seeded_and_the_host_changes_nothing_about_the_play():
    plain, entered = deal(20, Habits()), deal(20, Habits(), bets=True)
    assert plain == deal(20, Habits()) != deal(20, Habits(), seed=2)
    for one, other in zip(plain, entered, strict=True):
        assert one.cues == [cue for cue in other.cues if not isinstance(cue.move, Command)]


def test_the_button_moves_and_players_sit_out():
    orders = [[*hand.truth.stacks] for hand in nights("ordinary")[4]]
    assert {5, 6} <= {len(order) for order in orders}
    for before, order in pairwise(orders):
        assert order[-1] == min(order, key=lambda seat: (seat <= before[-1], seat))


def test_players_keep_their_habits_all_night():
    habits = Habits(holders=0.5, benders=0.5, sit_out=0, misdeal=0, two_decks=False)
    holding = Counter()
    for hand in deal(60, habits, seats=8):
        truth, on = hand.truth, stays(hand)
        for seat, hole in truth.holes.items():
            at = truth.left_at.get(seat, truth.dealt_at + 15) - 0.1
            holding[seat] += not any(since < at < to for face in hole for _, since, to in on[face])
    assert min(holding.values()) < 10 < 35 < max(holding.values())


def test_a_dead_sticker_is_never_heard_until_a_break():
    hands = deal(20, Habits(two_decks=False, sticker_dies=0.5, take_a_break=0))
    assert hands[-1].truth.dead
    assert all(one.truth.dead <= other.truth.dead for one, other in pairwise(hands))
    assert not any(hand.truth.dead & stays(hand).keys() for hand in hands)


def test_the_idle_deck_is_heard():
    hands = deal(60, Habits())[::2]
    assert any(
        CARDS[c.move.uid].deck == "B" for h in hands for c in h.cues if type(c.move) is Place
    )


def test_the_truth_agrees_with_the_cards():
    for hand in all_hands("lively"):
        (cues, seconds, truth), on = hand, stays(hand)
        assert [0, *(cue.at for cue in cues), seconds] == sorted(
            [0, *(c.at for c in cues), seconds]
        )
        assert all(to < inf for face in on for *_, to in on[face]), "a card was left on a spot"
        cards = [*set().union(*truth.boards), *truth.rabbit]
        cards += [face for hole in truth.holes.values() for face in hole]
        assert len(set(cards)) == len(cards)
        assert truth.folded == {action.seat for action in truth.actions if action.verb == "fold"}
        assert sorted(truth.left_at) == sorted([*truth.folded, *truth.mucked])
        assert max([truth.dealt_at, *truth.left_at.values()]) <= truth.decided_at < seconds
        assert set().union(*truth.winners) <= truth.live_at(truth.decided_at)
        assert len(truth.winners) == len(truth.boards)
        for spot, face in zip(BOARD, truth.boards[0], strict=False):
            heard = any(where == spot and at <= truth.decided_at for where, at, _ in on[face])
            assert heard or face in truth.dead


def test_the_host_enters_each_action_in_order_and_late_and_then_sets_the_next_hand():
    shares_of_folds = set()
    for night in (night for kind in TABLES for night in nights(kind)):
        folds = Counter()
        for hand, then in pairwise(night[1:]):
            entered = [(cue.at, cue.move) for cue in hand.cues if isinstance(cue.move, Command)]
            n = [command.verb for _, command in entered].index("blinds")
            actions, terms = iter(hand.truth.actions), [str(command) for _, command in entered[n:]]
            for at, (verb, seat, *_) in entered[:n]:
                action = next(a for a in actions if a.verb != "fold" or a[1:3] == (seat, verb))
                assert (action.seat, action.verb, action.at < at) == (seat, verb, True)
            assert all(action.verb == "fold" for action in actions)
            assert terms[1] == f"button {[*then.truth.stacks][-1]}"
            assert {f"stack {n} {chips}" for n, chips in then.truth.stacks.items()} <= {*terms}
            folds.update(
                made=len(hand.truth.folded), entered=sum(c.verb == "fold" for _, c in entered)
            )
        shares_of_folds.add(round(2 * folds["entered"] / folds["made"]) / 2)
    assert shares_of_folds == {0, 0.5, 1}


HAND_TYPES = {
    "shortdeck": (pokerkit.ShortDeckHoldemHand,),
    **dict.fromkeys(["omaha", "omaha5"], (pokerkit.OmahaHoldemHand,)),
    **dict.fromkeys(
        ["omaha8", "omaha5-8"], (pokerkit.OmahaHoldemHand, pokerkit.OmahaEightOrBetterLowHand)
    ),
}


def replayed(truth, board):
    """pokerkit refuses any bet that is illegal. Returns the seats that it gives the main pot."""
    seats, rules = [*truth.stacks], pokerkit.Automation
    automatic = rules.ANTE_POSTING, rules.BET_COLLECTION, rules.BLIND_OR_STRADDLE_POSTING
    game = pokerkit.NoLimitTexasHoldem(automatic, True, 0, (1, 2), 2, mode=pokerkit.Mode.CASH_GAME)
    ours, (first, *later) = equity.GAMES[truth.game], game.streets
    game.hand_types, width = HAND_TYPES.get(truth.game, game.hand_types), ours.showdown_cards
    if ours.draws:
        later = [replace(later[0], board_dealing_count=0, draw_status=True)]
    game.streets = (replace(first, hole_dealing_statuses=(False,) * width), *later)
    state, actions, board = game([*truth.stacks.values()], len(seats)), [*truth.actions], [*board]
    for n, seat in enumerate(seats):  # Each is dealt the cards that it ended with.
        state.deal_hole("".join(sorted(truth.kept[seat])[:width]), n)
    while not state.can_push_chips():
        if state.actor_index is not None:
            _, seat, verb, to = actions.pop(0)
            assert seat == seats[state.actor_index]
            assert (verb == "all-in") == (
                to == state.stacks[state.actor_index] + state.bets[state.actor_index]
            )
            if verb == "fold":
                state.fold()
            elif to:
                state.complete_bet_or_raise_to(to)
            else:
                assert (verb == "call") == (state.check_or_call().amount > 0)
        elif state.can_stand_pat_or_discard():
            state.stand_pat_or_discard()
        elif state.can_burn_card("??"):
            state.burn_card("??")
        elif state.can_deal_board("??" * (state.board_dealing_count or 1)):
            state.deal_board("".join(board.pop(0) for _ in range(state.board_dealing_count)))
        elif state.can_select_runout_count():
            state.select_runout_count()
        elif state.can_kill_hand():
            state.kill_hand()
        else:
            state.show_or_muck_hole_cards(True)
    assert not actions
    assert not board
    pushes = []
    while state.can_push_chips():
        pushes.append(state.push_chips())
    halves = [push.amounts for push in pushes if push.pot_index == 0]
    return tuple(sorted(seat for seat, *won in zip(seats, *halves, strict=True) if any(won)))


@pytest.mark.filterwarnings("ignore:A card being dealt")
@pytest.mark.parametrize(
    ("game", "seats"),
    [
        *product(["holdem", "omaha", "shortdeck"], [2, 3, 6, 10]),
        *product(["omaha5", "omaha8", "omaha5-8", "pineapple", "crazy-pineapple", "draw"], [3]),
        ("draw", 10),
    ],
)
def test_pokerkit_allows_the_bets_and_pays_the_same_winners(game, seats):
    habits = replace(TABLES["lively"], loose=0.15, shove=0.2, run_twice=1, give_up=0, misread=0)
    habits = replace(habits, wrong_card=0.3)
    truths = [hand.truth for hand in deal(25, habits, seats=seats, game=game)]
    for truth in truths:
        assert tuple(replayed(truth, board) for board in truth.boards) == truth.winners
    rules = equity.GAMES[game]
    assert any(len(truth.boards) > 1 for truth in truths) or rules.draws
    assert {face for t in truths for hole in t.holes.values() for face in hole} <= {*rules.deck}


def test_the_play_is_poker():
    seen = Counter()
    for _, _, truth in (hands := all_hands()):
        shown_down = truth.holes.keys() - truth.folded
        seen["flops"] += bool(truth.boards[0])
        seen["showdowns"] += len(shown_down) > 1
        seen["all-ins"] += any(action.verb == "all-in" for action in truth.actions)
        all_in = {a.seat for a in truth.actions if a.verb == "all-in"}
        seen["side pots"] += bool(all_in) and len(shown_down) > 2
        if len(board := truth.boards[0]) == 5:
            made = {n: equity.best_hand([*hole], board).strength for n, hole in truth.holes.items()}
            last = truth.actions[-1]
            seen["better hands folded"] += (
                last.verb == "fold" and made[last.seat] > made[truth.winners[0][0]]
            )
    assert min(seen.values()) >= 2, seen
    assert seen["all-ins"] < len(hands) / 7 < seen["showdowns"] < len(hands) / 2 < seen["flops"]

"""How each view is told that a hand has ended."""

import pytest

from table.history import replay
from table.secrecy import HISTORY, View, visible
from tests.table.gambler import Gambler

DRAW_AND_PAIR = {1: "AsKs", 2: "QhQd"}
FLOP = "2c9sTs"
FLUSH, BLANKS, MORE_BLANKS = "4d3s", "5d3h", "6h7c"


def dealt(holes=DRAW_AND_PAIR, board=FLOP + FLUSH, **table):
    gambler = Gambler(**table)
    gambler.deal(holes)
    gambler.board(board)
    return gambler


def told(outcome):
    return outcome and (outcome.kind, outcome.by, {w.seat: w.share for w in outcome.winners})


def test_a_showdown_that_nobody_reveals_is_won_only_once_it_is_swept():
    gambler = dealt()
    before = gambler.see(View.LIVE)
    assert (before.result.kind, before.over, before.outcome) == ("best", False, None)
    gambler.sweep()
    live, room = gambler.see(View.LIVE), gambler.see()
    assert (live.result.kind, live.seat(1).standing, live.over) == ("won", "won", True)
    assert told(live.outcome) == ("won", "cards", {1: 1})
    assert live.outcome.winners[0].hand_name == "flush, ace high"
    assert (told(room.outcome), room.over) == (("not shown", None, {}), True)


def test_the_delayed_view_has_the_best_hand_until_the_sweep_and_then_the_winner():
    gambler = dealt(delay_s=0)
    gambler.wait(20)
    gambler.sweep()
    kinds = []
    for _ in range(60):
        gambler.wait(2)
        kinds += [result.kind] if (result := gambler.see(View.DELAYED).result) else []
    assert [*dict.fromkeys(kinds)] == ["playing", "best", "won"]
    assert kinds.count("best") >= 10
    assert told(gambler.see(View.DELAYED).outcome) == ("won", "cards", {1: 1})


def test_the_room_is_told_of_a_win_by_folds_once_the_hand_is_over():
    gambler = dealt(board=FLOP)
    gambler.host("fold 1")
    assert (gambler.see().outcome, gambler.see().seat(2).winner) == (None, False)
    gambler.sweep()
    room = gambler.see()
    assert (told(room.outcome), room.seat(2).standing) == (("won", "folds", {2: 1}), "won")
    assert (room.outcome.winners[0].hand_name, room.seat(2).cards) == (None, [])


def test_a_fold_to_the_muck_before_the_flop_is_over_once_the_table_is_clear():
    gambler = dealt(board="", muck=True)
    gambler.muck(1)
    gambler.sweep()
    assert told(gambler.see().outcome) == ("won", "folds", {2: 1})


def test_cards_that_may_only_be_held_end_nothing():
    gambler = dealt(board="")
    gambler.lying |= {spot: frozenset() for spot in gambler.lying if spot.seat == 1}
    gambler.wait(15)
    gambler.sweep()
    assert (gambler.see().over, gambler.see().outcome) == (False, None)


def test_the_room_is_told_whom_the_host_names_but_not_with_what():
    gambler = dealt()
    gambler.sweep()
    gambler.host("winner 2")
    room = gambler.see().outcome
    assert (told(room), room.winners[0].hand_name) == (("won", "host", {2: 1}), None)


@pytest.mark.parametrize(
    ("holes", "runs", "kind", "shares"),
    [
        ({1: "AdAh", 2: "AcAs"}, [BLANKS], "split", {1: 0.5, 2: 0.5}),
        ({1: "AdAh", 2: "AcAs"}, [BLANKS, MORE_BLANKS], "split", {1: 0.5, 2: 0.5}),
        (DRAW_AND_PAIR, [BLANKS, MORE_BLANKS], "scooped", {2: 1}),
        (DRAW_AND_PAIR, [FLUSH, BLANKS], "one each", {1: 0.5, 2: 0.5}),
        ({1: "AsKs", 2: "AdKd"}, [FLUSH, BLANKS], "shared", {1: 0.75, 2: 0.25}),
        (DRAW_AND_PAIR, [FLUSH, BLANKS, MORE_BLANKS], "shared", {1: 0.333333, 2: 0.666667}),
    ],
)
def test_the_outcome_is_of_all_the_runs(holes, runs, kind, shares):
    gambler = dealt(holes, FLOP)
    gambler.host("reveal")
    for turn, river in ((run[:2], run[2:]) for run in runs):
        gambler.lying |= {s: frozenset() for s in gambler.lying if s.name in ("board4", "board5")}
        gambler.wait(1)
        gambler.board(turn, 3)
        gambler.wait(4)
        assert gambler.see().outcome is None
        gambler.board(river, 4)
        gambler.wait(4)
    assert told(gambler.see().outcome) == (kind, "cards", shares)
    assert gambler.see().outcome.runs == len(runs)


def test_a_side_pot_is_told_apart_where_the_cards_are_seen_and_the_room_sees_who_was_paid():
    gambler = Gambler(reveal_all_ins=False)
    gambler.sit({1: 20, 2: 50, 3: 100})
    gambler.deal({**DRAW_AND_PAIR, 3: "7c8d"})
    gambler.host("bet 3 50", "call 1", "call 2")
    gambler.board(FLOP + FLUSH)
    gambler.sweep()
    gambler.wait(61)
    live, room = gambler.see(View.LIVE).outcome, gambler.see().outcome
    assert [(w.seat, w.chips) for w in live.winners] == [(1, 60)]
    assert [(w.seat, w.chips, w.hand_name) for w in live.side_pots] == [(2, 60, "pair of queens")]
    assert told(room) == ("paid", "chips", {1: None, 2: None})
    assert [(w.chips, w.hand_name) for w in room.winners] == [(60, None)] * 2


def test_no_view_names_a_winner_when_the_table_is_unsure():
    gambler = dealt({1: "AsKs", 2: "Qh"})
    gambler.sweep()
    for view in (View.ROOM, View.LIVE):
        assert told(gambler.see(view).outcome) == ("unsure", None, {})


@pytest.mark.parametrize(
    ("commands", "board", "live", "room"),
    [
        ("next", FLOP + FLUSH, "won", "not shown"),
        ("reveal next", FLOP, "unfinished", "unfinished"),
        ("misdeal", FLOP + FLUSH, "misdeal", "misdeal"),
    ],
)
def test_the_hand_before_is_told_until_the_next_flop(commands, board, live, room):
    gambler = dealt(board=board)
    gambler.host(*commands.split())
    gambler.deal({1: "7c7d", 2: "8c8d"})
    assert [gambler.see(view).previous.kind for view in (View.LIVE, View.ROOM)] == [live, room]
    assert (gambler.see().previous.hand, gambler.see(View.DELAYED).previous) == (1, None)
    gambler.board(FLOP)
    assert gambler.see().previous is None


def test_what_the_room_is_told_does_not_depend_on_who_won():
    def room(holes):
        gambler, seen = Gambler(), []
        gambler.on_step = lambda: seen.append(gambler.see())
        gambler.deal(holes)
        gambler.board(FLOP + FLUSH)
        gambler.deal({1: "7c7d", 2: "8c8d"})
        return seen

    assert room(DRAW_AND_PAIR) == room({1: "QhQd", 2: "AsKs"}) == room({1: "AdAh", 2: "AcAs"})
    assert room(DRAW_AND_PAIR)[-1].previous.kind == "not shown"


def test_only_the_last_frame_of_a_replay_has_the_outcome():
    gambler = dealt(publish_hands=True)
    gambler.sweep()
    gambler.wait(61)
    *playing, last = replay.of(visible(gambler.records[1], HISTORY), {}).frames
    assert {frame.snapshot.outcome for frame in playing} == {None}
    assert told(last.snapshot.outcome) == ("won", "cards", {1: 1})

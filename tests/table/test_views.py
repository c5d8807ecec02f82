import json

import pytest

import equity
from table import settings
from table.records import Privacy, Record, SeatRecord
from table.records.record import Discard
from table.secrecy import View, visible
from table.settings import Settings
from table.sim import runner, script
from table.table import Table
from table.views import TableStatus, snapshot
from tests.support import FLOP, HEADS_UP

OUTS = equity.parse_cards("Ah Ad Ac Kh Kd Kc Qs Js 8s 7s 6s 5s 4s 3s 2s")


def shown(text, **values):
    steps = script.parse(text, settings.check(values))
    return [json.loads(each.model_dump_json()) for each in runner.run(steps)]


def look(holes, game="holdem"):
    rules = equity.GAMES[game]
    thrown = (
        None
        if rules.discards_after is None
        else Discard(0, rules.hole_cards - rules.showdown_cards)
    )
    seats = tuple(
        SeatRecord(n, None, tuple(hole), (), None, None, discard=thrown)
        for n, hole in enumerate(holes, 1)
    )
    names = {seat.seat: "" for seat in seats}
    hand = Record(7, 0, game, "A", ((),), (), False, Privacy(), seats, names=names)
    return snapshot(visible(hand, View.LIVE), View.LIVE, Settings(), TableStatus())


def test_the_public_fields_of_the_snapshot():
    (state,) = shown(f"{HEADS_UP}{FLOP}wait 1\nshow")
    assert state.items() >= {"v": 1, "view": "live", "game": "holdem", "hand": 1}.items()
    assert state.items() >= {"street": "flop", "exact": True, "pot": None}.items()
    assert state["board"] == ["2c", "9s", "Ts"]
    assert state["readers"][0] == {"spot": "seat1a", "ok": True}
    assert len(state["readers"]) == 13
    assert state["seats"][0] == {
        **{"seat": 1, "name": "Seat 1", "status": "live", "cards": ["As", "Ks"], "cards_read": 2},
        **{"win": 0.535354, "tie": 0.0, "equity": 0.535354, "leader": True, "winner": False},
        **{"unknown": 0, "hand_name": "ace high", "best_five": ["As", "Ks", "Ts", "9s", "2c"]},
        **{"outs": list(OUTS), "tying_outs": [], "equity_by_street": [0.462145, 0.535354]},
        **{"stack": None, "to_call": None, "price": None, "bet": None, "won": None},
        **{"stack_in_doubt": False, "hand_size": 2, "discard": None, "high": None, "low": None},
        **{"low_name": None, "low_five": [], "halves": []},
        **{"folded_on": None, "standing": "favourite", "all_in": False, "phone": False},
        "bot": False,
    }


def test_the_room_sees_the_same_whatever_the_hole_cards_are():
    def night(holes):
        lines = [f"place seat{n // 2 + 1}{'ab'[n % 2]} {card}" for n, card in enumerate(holes)]
        lines += [*FLOP.splitlines(), "lift seat3a\nlift seat3b", "place board4 4d"]
        lines += ["place board5 3s", "wait 3", "lift all"]
        return shown("".join(f"{line}\nwait 1.3\nshow room\n" for line in lines))

    first = night(["As", "Ks", "Qh", "Qd", "7c", "8c"])
    assert first == night(["5h", "6d", "Ac", "Ad", "Js", "Jh"])
    assert [seat["status"] for seat in first[-1]["seats"]] == ["live", "live", "folded", "empty"]
    assert first[-1]["board"] == ["2c", "9s", "Ts", "4d", "3s"]


def test_the_room_sees_a_board_card_only_once_it_has_lain():
    live, room, later = shown(f"{HEADS_UP}{FLOP}wait 1.5\nshow\nshow room\nwait 1\nshow room")
    assert [(len(s["board"]), s["street"]) for s in (live, room, later)] == [
        (3, "flop"),
        (0, "preflop"),
        (3, "flop"),
    ]


@pytest.mark.parametrize(("dead", "share"), [(True, 453 / 903), (False, 530 / 990)])
def test_folded_cards_are_dead_unless_the_settings_say_not(dead, share):
    text = f"{HEADS_UP}{FLOP}place seat3a QsJs\nwait 2\nlift seat3a\nwait 3\nshow"
    (state,) = shown(text, table={"folded_cards_dead": dead}, timing={"fold_s": 2})
    assert state["seats"][0]["equity"] == pytest.approx(share, abs=1e-6)


def by_street(state):
    return [seat["equity_by_street"] for seat in state["seats"][:3]]


def test_the_graph_keeps_what_each_street_showed_as_it_ended():
    streets = ["place seat3a 7c8c", FLOP, "place board4 4d\nwait 1\nhost fold 3", "place board5 3s"]
    states = shown(HEADS_UP + "".join(f"{lines}\nwait 3\nshow\n" for lines in streets))
    displayed = [[state["seats"][n]["equity"] for state in states] for n in range(3)]
    assert by_street(states[-1]) == displayed
    assert [share is None for share in displayed[2]] == [False, False, True, True]


@pytest.mark.parametrize("folded", ["QsJs", "7h6d"])
def test_the_rooms_graph_begins_where_the_last_unseen_hand_folded(folded):
    text = f"{HEADS_UP}place seat3a {folded}\nwait 1\n{FLOP}wait 2.5\nhost fold 3\nshow room\n"
    hidden, revealed = shown(f"{text}host reveal\nshow room")
    assert by_street(hidden) == [[], [], []]
    assert by_street(revealed) == [[None, 0.535354], [None, 0.464646], [None, None]]


def test_a_second_runs_graph_has_the_first_runs_cards_dead_only_after_they_came():
    first = f"{HEADS_UP}wait 1\n{FLOP}wait 1\nplace board4 4s\nwait 1\nplace board5 3s\nwait 3\n"
    (state,) = shown(f"{first}lift board4\nlift board5\nwait 1\nplace board4 4d\nwait 3\nshow")
    assert by_street(state)[0] == [0.462145, 0.535354, round(13 / 42, 6)]


def test_a_seat_that_an_unknown_card_might_tie_is_not_yet_the_winner():
    river = "place board1 2c\nplace board2 7d\nplace board3 Qs\nplace board4 Jd\nplace board5 Th"
    (state,) = shown(f"place seat1a AsKs\nplace seat2a Kh\nwait 1\n{river}\nwait 5\nshow")
    seat = state["seats"][0]
    assert (seat["win"], seat["tie"]) == (round(41 / 44, 6), round(3 / 44, 6))
    assert not seat["winner"]


def test_outs_leave_out_a_folded_card_only_where_it_is_seen():
    def views(folded):
        text = f"{HEADS_UP}place seat3a {folded}\n{FLOP}wait 2.5\nhost fold 3\n"
        return shown(f"{text}show\nshow room\nhost reveal\nshow room")

    live, *room = views("QsJs")
    assert set(live["seats"][0]["outs"]) == set(OUTS) - {"Qs", "Js"}
    assert [set(state["seats"][0]["outs"]) for state in room] == [set(), set(OUTS)]
    assert [seat["hand_name"] for seat in room[1]["seats"][:3]] == [
        "ace high",
        "pair of queens",
        None,
    ]
    assert room == views("7h6d")[1:]


def test_outs_that_only_tie_are_apart():
    board = "place board1 Ac\nplace board2 7s\nplace board3 2h\nplace board4 2d\n"
    (state,) = shown(f"place seat1a AsKh\nplace seat2a AdQd\n{board}wait 1\nshow")
    assert [(set(seat["outs"]), set(seat["tying_outs"])) for seat in state["seats"][:2]] == [
        (set(), set()),
        ({"Qs", "Qh", "Qc"}, {"Ah", "2s", "2c"}),
    ]


@pytest.mark.parametrize("game", equity.GAMES.values(), ids=equity.GAMES)
@pytest.mark.parametrize(("unknown", "exact"), [((1, 1, 0), True), ((2, 2, 2), False)])
def test_two_unknown_cards_are_exact_and_many_are_sampled(game, unknown, exact):
    faces, size = iter(game.deck), game.showdown_cards
    holes = [[next(faces) for _ in range(size - n)] for n in unknown[: 2 + bool(unknown[2])]]
    seen = look(holes, game.name)
    assert ([seat.equity is None for seat in seen.seats], seen.exact) == (
        [False] * len(holes),
        exact or game.draws,  # With no board to come, there is little to count.
    )


def test_a_split_pot_has_two_winners():
    text = f"place seat1a AdAh\nplace seat2a AcAs\nplace seat3a 7h8h\n{FLOP}"
    (state,) = shown(f"{text}place board4 4d\nplace board5 3s\nwait 1\nshow")
    assert [(s["winner"], s["equity"]) for s in state["seats"][:3]] == [
        (True, 0.5),
        (True, 0.5),
        (False, 0),
    ]


def test_seq_counts_changes_of_the_view():
    states = shown(f"show\nwait 1\nshow\n{HEADS_UP}wait 1\nshow\nwait 3\nshow")
    assert [state["seq"] for state in states] == [1, 1, 2, 2]


def test_a_table_with_no_deck_says_what_to_do():
    assert "under Decks" in Table(Settings(), print).snapshot(View.ROOM).warnings[0]


def test_what_the_host_types_tells_nothing_of_a_hidden_hand():
    def room(hole):
        commands = [
            "board 1 Jh",
            "board 2 9s",
            "show 1 Jd",
            "show 2 Jc",
            "board 3 Ts",
            "board 4 Jd",
        ]
        lines = "".join(f"host {command}\nshow room\n" for command in commands)
        return shown(
            f"place seat1a AsKs\nplace seat2a {hole}\nplace seat3a 7c8c\nwait 1.5\n{lines}"
        )

    assert room("QhQd") == room("JhJd") == room("JcTs")
    assert room("QhQd")[-1]["board"] == ["Jh", "9s", "Ts"]  # the last was already face up


def test_each_run_has_its_winners():
    runs = f"{FLOP}place board4 4d\nplace board5 3s\nwait 2.6\nlift board4\nlift board5\n"
    runs += "place board4 5d\nplace board5 3h\n"
    live, room = shown(f"{HEADS_UP}{runs}wait 2.5\nshow\nshow room")
    first = ["2c", "9s", "Ts", "4d", "3s"]
    run = {"board": first, "high": [], "low": [], "low_name": None}
    assert live["earlier_runs"] == [run | {"winners": [1], "hand_name": "flush, ace high"}]
    assert room["earlier_runs"] == [run | {"winners": [], "hand_name": None}]


def test_cards_that_contradict_each_other_give_no_odds_and_are_not_logged(caplog):
    seen = look([["As"], ["As"]])
    assert ([seat.equity for seat in seen.seats], seen.exact) == ([None, None], True)
    assert caplog.messages == ["hand 7 has no odds: its cards contradict each other"]

"""The demo as a game of poker, which visitors may join."""

import pytest

from table.server.demo.dealer import TURN_S
from tests.table.bots.demo_game import play_hands, play_until, playing
from tests.table.server.phones import act, ask_for, in_play, you

pytestmark = pytest.mark.usefixtures("one_api")


def names(table):
    return table.ask("GET", "api/join/seats").json()["names"]


@pytest.mark.parametrize(("game", "count"), [("holdem", 4), ("crazy-pineapple", 1), ("draw", 2)])
def test_the_bots_play_each_hand_out_and_its_pot_is_paid(tmp_path, game, count):
    with playing(tmp_path, table={"game": game, "seats": 3}) as table:
        hands = play_hands(table, count)
        assert all(hand.bets.won and not hand.misdeal for hand in hands)
        assert any(hand.street for hand in hands)
        assert table.warnings == set()
        assert table.console()["statement"]["difference"] == 0
        assert table.state()["view"] == "live"


def test_two_visitors_take_seats_and_nobody_else_sees_their_cards(tmp_path):
    with playing(tmp_path, table={"seats": 3}) as table:
        tv = table.viewer(felt=True)
        play_until(table, lambda: table.state()["pot"])
        ann, bob = ask_for(table, 1, "Ann"), ask_for(table, 2, "Bob")
        play_until(table, lambda: you(table, ann)["in_hand"])
        play_until(table, lambda: all(in_play(table, key)[n] for n, key in enumerate([ann, bob])))
        assert names(table) == ["Ann", "Bob", "House bot B"]
        assert [bool(cards) for cards in in_play(table, ann) + in_play(table, bob)] == [1, 0, 0, 1]
        number = table.state()["hand"]
        seen = [state for state in tv.events() if state["hand"] == number]
        assert {state["view"] for state in seen} == {"room"} != {tv.events()[0]["view"]}
        assert table.ask("GET", "api/sim/felt", None).status_code == 403
        script = table.ask("POST", "api/sim", None, json={"script": "show\nshow player 1"})
        assert [each["seats"][0]["cards"] for each in script.json()["shown"]] == [[], []]

        # A third phone needs the host to take a person's seat or name.
        for seat, name in (1, "Cy"), (3, "Ann"):
            assert you(table, ask_for(table, seat, name))["request"]

        def call_down():
            for key in (ann, bob):
                if you(table, key)["to_act"]:
                    act(table, key, "call")
            return number in table.hands

        play_until(table, call_down)
        assert table.hands[number].bets.won

        for key in (ann, bob):
            table.ask("DELETE", "api/player", key)
        assert table.state()["view"] == "room"
        play_until(table, lambda: tv.events()[-1]["view"] == "live")
        assert names(table) == ["House bot", "Stern bot", "House bot B"]


def test_a_visitor_who_has_wandered_off_holds_nobody_up_for_long(tmp_path):
    with playing(tmp_path, table={"seats": 2}) as table:
        play_until(table, lambda: table.state()["pot"])
        ann = ask_for(table, 2, "Ann")
        play_until(table, lambda: you(table, ann)["to_act"] and you(table, ann)["moves"])
        since, turn = table.table.now, you(table, ann)["turn"]
        play_until(table, lambda: you(table, ann)["turn"] != turn or not you(table, ann)["to_act"])
        assert table.table.now - since - TURN_S == pytest.approx(
            2.5, abs=2.5
        )  # The deal ends first.
        play_until(table, lambda: "Ann" not in names(table))
        assert you(table, ask_for(table, 2, "Ann"))["seat"] == 2


def test_the_hand_of_a_bot_that_has_made_way_puts_in_no_more_chips(tmp_path):
    with playing(tmp_path, table={"seats": 2}) as table:
        table.play("host bot 1 all-in")
        play_until(table, lambda: table.state()["pot"])
        ask_for(table, 2, "Ann")
        (hand,) = play_hands(table, 1)
        assert (hand.live, hand.bets.nets[2] >= -2) == ([1], True)


def test_a_tournament_that_has_been_won_is_dealt_no_more(tmp_path):
    with playing(tmp_path, table={"seats": 2}) as table:
        table.play("host bot 1 all-in\nhost bot 2 all-in\nhost tournament plan 2 5,000 3")
        table.play("host tournament start\nhost tournament bets on")
        play_until(table, lambda: table.state()["tournament"]["decided"])
        table.wait(10)
        number = table.state()["hand"]
        table.wait(40)
        assert table.state()["hand"] == number


def test_a_pause_stops_the_bots_and_a_script_then_has_the_table_to_itself(tmp_path):
    def switch(on):
        table.ask("PUT", "api/sim/dealer", None, json={"self_dealing": on})

    with playing(tmp_path, table={"seats": 2}) as table:
        play_until(table, lambda: table.state()["pot"])
        switch(False)
        table.wait(20)
        assert (table.state()["bot_moves"], table.state()["board"]) == ([], [])
        for lines in ("lift all\nhost misdeal", "place seat1a 7c 2d\nplace seat2a 8c 3d"):
            table.ask("POST", "api/sim", None, json={"script": lines}).raise_for_status()
            table.wait(10)
        seen = table.state()
        assert ([s["status"] for s in seen["seats"]], seen["pot"]) == (["live"] * 2, None)
        assert seen["warnings"] == []
        switch(True)
        play_until(table, lambda: any(hand.bets and hand.bets.won for hand in table.hands.values()))

"""The delayed view, through restarts and changes of its delay."""

import pytest

from table.secrecy import View
from tests.support import FLOP, HEADS_UP
from tests.table import nights
from tests.table.server.served import NEXT_DEAL, serve

HAND = f"{HEADS_UP}wait 5\n{FLOP}wait 5\n"


def aired(table):
    state = table.state("delayed")
    return state["hand"], state["seats"][0]["cards"], state["board"]


NOTHING = 0, [], []


@pytest.fixture
def table(tmp_path):
    with serve(tmp_path, table={"delay_s": 30}) as served:
        yield served


def test_a_hand_airs_after_the_delay_at_its_own_pace(table):
    stream = table.viewer("delayed")
    table.play(f"{HAND}{NEXT_DEAL}wait 17")  # 29.2 s after the deal
    assert [state["hand"] for state in stream.events()] == [0]
    table.wait(2)
    assert aired(table) == (1, ["As", "Ks"], [])
    table.wait(5)
    assert aired(table) == (1, ["As", "Ks"], ["2c", "9s", "Ts"])
    assert stream.events()[-1]["seats"][0]["equity"] == 0.535354


def test_the_wall_clock_has_no_say(table):
    table.play(f"{HAND}{NEXT_DEAL}")
    table.table._wall_clock = lambda: 2e9
    table.wait(1)
    assert aired(table) == NOTHING


def test_a_correction_is_made_before_it_airs(table):
    stream = table.viewer("delayed")
    table.play(f"{HAND}host fold 2\nwait 1\nhost undo\nhost board 1 2d\nwait 1\n{NEXT_DEAL}wait 40")
    assert {tuple(state["board"]) for state in stream.events()} == {(), ("2d", "9s", "Ts")}
    assert "folded" not in {state["seats"][1]["status"] for state in stream.events()}


def test_a_misdeal_never_airs(table):
    table.play(f"{HAND}host misdeal\n{NEXT_DEAL}wait 40")
    assert aired(table) == NOTHING


HELD = "".join(f"lift seat{spot}\n" for spot in ("1a", "1b", "2a", "2b"))


@pytest.mark.parametrize(
    "trick",
    ["", "host next", "host next\nwait 70\nhost undo", "lift all", f"host next\n{HELD}wait 70"],
)
def test_a_hand_in_play_never_airs_however_long_it_lasts(table, trick):
    table.play(f"{HAND}wait 40\n{trick}\nwait 30")
    assert aired(table) == NOTHING


@pytest.mark.parametrize(
    "trick", ["lift all\nwait 100", f"host next\nlift all\nwait 1\n{HEADS_UP}wait 100"]
)
def test_cards_that_are_held_or_put_back_are_neither_aired_nor_published(tmp_path, trick):
    with serve(tmp_path, table={"delay_s": 0, "publish_hands": True}) as table:
        table.play(f"{HEADS_UP}wait 2\n{trick}")
        table.saved()
        assert (aired(table), nights.records(tmp_path)[0].privacy.published) == (NOTHING, False)
        table.play(NEXT_DEAL)
        table.saved()
        assert (aired(table)[1], nights.records(tmp_path)[-1].privacy.published) == (
            ["As", "Ks"],
            True,
        )


def test_a_cut_is_announced_and_holds_only_for_later_hands(table):
    table.play(HAND)
    table.ask("PATCH", "api/host/settings", json={"delay_s": 0})
    assert table.state()["announcements"] == [
        "From hand 2, the delayed view's delay is cut to 0 s."
    ]
    table.play(f"{NEXT_DEAL}wait 10")
    assert aired(table) == NOTHING
    table.wait(30)
    assert aired(table)[0] == 1  # and the second is in play
    table.play(f"lift all\nwait 1\n{HEADS_UP}wait 1.5")
    assert aired(table) == (2, ["2h", "3h"], [])


def test_a_longer_delay_holds_at_once(table):
    table.play(f"{HAND}{NEXT_DEAL}")
    table.ask("PATCH", "api/host/settings", json={"delay_s": 60})
    table.wait(40)
    assert (aired(table), table.state()["announcements"]) == (NOTHING, [])
    table.wait(10)
    assert aired(table)[0] == 1


def test_a_restart_never_shortens_it_even_with_a_new_setting(tmp_path):
    with serve(tmp_path, table={"delay_s": 30}) as table:
        table.play(HAND)
    with serve(tmp_path, table={"delay_s": 0}) as table:
        table.play(f"{NEXT_DEAL}wait 14")  # the hand is under 28 s old
        assert (aired(table), len(table.state()["announcements"])) == (NOTHING, 1)
        table.wait(10)
        assert aired(table)[0] == 1


def test_a_new_link_shows_no_hand_that_was_dealt_before_it(table):
    table.play(f"{HAND}{NEXT_DEAL}")
    table.ask("POST", "api/host/links/delayed")
    table.play(f"lift all\nwait 1\n{HEADS_UP}wait 35")
    assert aired(table) == NOTHING


def boards_and_times(table, seconds):
    """Gives the second in which each hand's each street was first on the air."""
    first = {}
    for second in range(seconds):
        state = table.table.snapshot(View.DELAYED)
        first.setdefault((state.hand, len(state.board)), second)
        table.wait(1)
    return first


def test_the_hands_that_wait_outlive_a_restart(tmp_path):
    with serve(tmp_path, table={"delay_s": 30}) as table:
        table.play(f"{HAND}{NEXT_DEAL}")
    with serve(tmp_path, table={"delay_s": 30}) as table:
        table.play("place seat1a B:2h 3h\nplace seat2a B:4d 5d\nwait 15")
        assert aired(table) == NOTHING
        table.wait(4)
        assert aired(table) == (1, ["As", "Ks"], [])
    with serve(tmp_path, table={"delay_s": 30}) as table:
        assert aired(table) == (1, ["As", "Ks"], [])
        table.play("place seat1a B:2h 3h\nplace seat2a B:4d 5d\nwait 6")
        assert aired(table) == (1, ["As", "Ks"], ["2c", "9s", "Ts"])


def test_a_new_link_drops_the_waiting_hands_for_good(tmp_path):
    with serve(tmp_path, table={"delay_s": 30}) as table:
        table.play(f"{HAND}{NEXT_DEAL}")
        table.ask("POST", "api/host/links/delayed")
    with serve(tmp_path, table={"delay_s": 30}) as table:
        table.wait(40)
        assert aired(table) == NOTHING


def test_a_hand_longer_than_the_delay_airs_whole_and_the_stream_catches_up(table):
    table.play(f"{HEADS_UP}wait 20\n{FLOP}wait 30\nplace board4 3d\nwait 10\nhost fold 1\nwait 1")
    table.play("lift all\nwait 1\nplace seat1a B:2h 3h\nplace seat2a B:4d 5d")
    seen = boards_and_times(table, 2)
    table.play("host fold 1")
    seen |= {key: at + 2 for key, at in boards_and_times(table, 70).items() if key not in seen}
    assert [seen[1, cards] - seen[1, 0] for cards in (3, 4)] == pytest.approx([20, 50], abs=1)

    table.play(f"lift all\nwait 40\n{HAND}{NEXT_DEAL}")  # The stream was 62 s behind.
    assert boards_and_times(table, 25)[3, 0] == 18  # That is 30 s after the deal.


def test_a_hand_that_is_awarded_after_a_restart_airs_with_its_new_result(tmp_path):
    third = f"lift all\nwait 1\n{HEADS_UP}wait 1.5\n"
    with serve(tmp_path, table={"delay_s": 30}) as table:
        table.play(f"{HAND}host fold 1\n{NEXT_DEAL}host fold 1\n{third}")
    with serve(tmp_path, table={"delay_s": 30}) as table:
        stream = table.viewer("delayed")
        table.play(f"{HEADS_UP}host winner 1 hand 1\nwait 30")
        last = [state for state in stream.events() if state["hand"] == 1][-1]
        assert [seat["winner"] for seat in last["seats"][:2]] == [True, False]


def test_a_delay_that_is_raised_and_cut_again_skips_nothing(table):
    table.play(f"{HAND}{NEXT_DEAL}wait 19")
    table.ask("PATCH", "api/host/settings", json={"delay_s": 3600})
    table.wait(20)
    table.ask("PATCH", "api/host/settings", json={"delay_s": 30})
    assert aired(table) == (1, ["As", "Ks"], ["2c", "9s", "Ts"])
    table.play(f"lift all\nwait 1\n{HEADS_UP}wait 2")
    assert aired(table)[0] == 1  # Its result stays up for as long as it did at the table.

"""The host says who won, at once or later that night."""

from contextlib import suppress
from random import Random

import pytest

from table import commands, showdown
from table.errors import UserError
from table.history import replay
from table.records.record import NIGHT_GAP_S
from table.secrecy import HISTORY, View, visible
from tests.support import FLOP, HEADS_UP
from tests.table import nights
from tests.table.gambler import Gambler
from tests.table.server.served import serve

HOLES, NEXT = {1: "AsAh", 2: "KdKc", 3: "QhQd"}, {1: "2h3h", 2: "4d5d", 3: "8d9d"}
# Both hands are swept up on the flop, so nothing says who won.
UNSURE = f"{HEADS_UP}wait 4\nhost call 1\nhost check 2\n{FLOP}wait 6\nlift all\nwait 4\n"
STAKES = "host blinds 1 2\nhost button 1\nhost stack 1 50\nhost stack 2 50\n"
NEXT_DEAL = "place seat1a B:2h 3h\nplace seat2a B:4d 5d\nwait 2\n"


def won_by_seat_3(stacks=(100, 100, 100)):
    """Seat 3 has raised to 10 and been called by seat 2, which seemed to fold on the flop."""
    gambler = Gambler(seats=3)
    gambler.sit(dict(enumerate(stacks, start=1)))
    gambler.deal(HOLES)
    gambler.host("bet 3 10", "fold 1", "call 2")
    gambler.board("2c9sTs")
    gambler.host("fold 2")
    gambler.deal(NEXT)
    return gambler


def dealt_with(gambler):
    return gambler.desk.stacks


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("winner 3 1", "winner 1 3"), ("Winner 2 2  HAND 17", "winner 2 hand 17")],
)
def test_the_command_as_people_type_it(typed, meant):
    assert str(commands.parse(typed, 4)) == meant


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("winner", "can't read"),
        ("winner hand 1", "can't read"),
        ("winner 4", "there is no seat '4'"),
        ("winner 1 hand 0", "there is no hand '0'"),
        ("winner 1 hand 2", "Hand 2 is not over"),
        ("winner 1 hand 3", "Hand 3 is not one of tonight's"),
    ],
)
def test_a_wrong_one_is_refused_and_changes_nothing(line, answer):
    gambler = won_by_seat_3()
    before = gambler.table.state
    with pytest.raises(UserError, match=answer):
        gambler.host(line)
    assert gambler.table.state is before


def test_nobody_wins_a_misdeal_or_a_hand_that_they_were_not_in():
    gambler = Gambler(seats=3)
    gambler.deal({1: "AsAh", 2: "KdKc"})
    with pytest.raises(UserError, match="No hand has ended tonight"):
        gambler.host("winner 1")
    gambler.host("fold 2")
    with pytest.raises(UserError, match="Seat 3 was not dealt in to hand 1"):
        gambler.host("winner 3")
    gambler.host("misdeal")
    with pytest.raises(UserError, match="Hand 1 was a misdeal"):
        gambler.host("winner 1")


def test_a_correction_moves_the_pot_and_an_undo_moves_it_back():
    gambler, seen = won_by_seat_3(), []

    def look():
        record = gambler.records[1]
        return gambler.desk, showdown.winners(record), record.seats, record.nets, record.awarded

    assert dealt_with(gambler) == {1: 99, 2: 90, 3: 111}
    for line in ("call 1", "winner 2 3", "call 2", "winner 2"):
        seen.append(look())
        gambler.host(line)
    assert dealt_with(gambler) == {1: 99, 2: 111, 3: 90}
    assert (gambler.desk.to_act.seat, showdown.winners(gambler.records[1])) == (3, [2])
    for before in reversed(seen):
        gambler.host("undo")
        assert look() == before


def test_an_undo_opens_the_question_again_even_after_a_restart(tmp_path):
    with serve(tmp_path) as table:
        table.play(f"{STAKES}{UNSURE}{NEXT_DEAL}host winner 2")
    with serve(tmp_path) as table:
        table.play("host undo")
        assert [hand.number for hand in table.table.questions()] == [1]
        assert dict(table.table.state.ledger.terms.stacks) == {1: 50, 2: 50}
    (record,) = nights.records(tmp_path)
    assert (record.awarded, record.nets, record.unsure) == ((), None, (1, 2))


def test_a_second_award_brings_back_a_board_that_the_first_cut_short(tmp_path):
    """Seat 1 won before a rabbit hunt, or else seat 2 held its cards and won on the flop."""
    first, second = "wait 9\nlift seat2a\nlift seat2b\nwait 6\n", "lift seat1a\nlift seat1b\n"
    with serve(tmp_path) as table:
        table.play(f"habits wary\n{HEADS_UP}{first}{FLOP}wait 1\n{second}wait 4\nlift all\nwait 4")
        table.play(NEXT_DEAL)
        table.play("host winner 1")
    assert nights.records(tmp_path)[0].boards == ((),)
    with serve(tmp_path) as table:
        table.play("host winner 2 hand 1")
    (record,) = nights.records(tmp_path)
    assert (len(record.boards[0]), record.rabbit, record.live) == (3, (), [2])


def test_a_restored_backup_brings_its_questions_and_takes_the_old_ones_away(tmp_path):
    with serve(tmp_path) as table:
        empty = table.ask("GET", "api/host/backup").content
        table.play(f"{STAKES}{UNSURE}{NEXT_DEAL}host misdeal\nlift all\nwait 4")
        table.saved()
        asking = table.ask("GET", "api/host/backup").content
        for backup, hands in ((empty, []), (asking, [1])):
            assert table.ask("PUT", "api/host/backup", content=backup).status_code == 204
            assert [each["hand"] for each in table.console()["questions"]] == hands


def test_a_split_gives_the_odd_chip_to_the_left_of_the_button():
    gambler = won_by_seat_3()
    gambler.host("winner 2 3 hand 1")
    assert dealt_with(gambler) == {1: 99, 2: 101, 3: 100}


def test_a_stack_that_was_counted_since_has_its_chips_already():
    gambler = won_by_seat_3()
    gambler.host("stack 2 111", "winner 2")
    assert dealt_with(gambler) == {1: 99, 2: 111, 3: 90}


def test_chips_that_would_change_the_betting_wait_for_the_next_hand():
    gambler = won_by_seat_3()
    gambler.host("fold 1", "fold 2", "undo", "call 2", "all-in 3", "winner 2")
    assert gambler.see().pot == 113
    gambler.host("fold 2")
    gambler.deal(HOLES)
    assert dealt_with(gambler) == {1: 99, 2: 109, 3: 92}


def test_a_side_pot_still_goes_by_the_cards():
    gambler = Gambler(seats=3)
    gambler.sit({1: 50, 2: 50, 3: 20})
    gambler.deal(HOLES)
    gambler.host("all-in 3", "all-in 1", "call 2")
    gambler.board("2c9sTs4d3h")
    gambler.host("reveal", "winner 3")
    assert gambler.stacks() == {1: 60, 2: 0, 3: 60}


def test_nobody_is_to_act_in_a_hand_that_is_asked_about_or_answered():
    gambler = Gambler(seats=2)
    gambler.sit({1: 50, 2: 50}, button=1)
    gambler.deal({1: "AsAh", 2: "KdKc"})
    gambler.host("call 1", "check 2")
    gambler.board("2c9sTs")
    gambler.wait(6)
    assert gambler.see().betting.to_act == 2
    gambler.lying = dict.fromkeys(gambler.lying, frozenset())
    for _ in range(8):
        gambler.wait(0.5)
    assert (gambler.see().result.kind, gambler.see().betting.to_act) == ("unsure", None)
    gambler.host("winner 1")
    assert (gambler.desk.to_act, gambler.stacks()) == (None, {1: 52, 2: 48})
    with pytest.raises(UserError, match="betting is over"):
        gambler.host("check 2")


def test_last_nights_hands_are_closed():
    gambler = won_by_seat_3()
    gambler.now += NIGHT_GAP_S
    with pytest.raises(UserError, match="not one of tonight's"):
        gambler.host("winner 2 hand 1")


def test_a_question_outlives_a_restart_and_its_answer_another(tmp_path):
    with serve(tmp_path) as table:
        table.play(f"{STAKES}{UNSURE}{NEXT_DEAL}")
    with serve(tmp_path) as table:
        assert [hand.number for hand in table.table.questions()] == [1]
        table.play("host winner 2 hand 1")
    with serve(tmp_path) as table:
        assert table.table.questions() == []
        assert dict(table.table.state.ledger.terms.stacks) == {1: 48, 2: 52}
    (record,) = nights.records(tmp_path)
    assert (record.awarded, record.nets, record.doubt) == ((2,), {1: -2, 2: 2}, None)
    assert nights.recording(tmp_path, 1)


def test_the_console_the_report_and_the_delayed_view_follow_the_answer(tmp_path):
    with serve(tmp_path, table={"delay_s": 30}) as table:

        def told():
            table.saved()
            asked = [each["hand"] for each in table.ask("GET", "api/host").json()["questions"]]
            report = table.ask("GET", "api/history/report", None).json()
            return asked, {row["player"]["id"]: row["wins"] for row in report["players"]}

        table.play(f"{STAKES}{UNSURE}{NEXT_DEAL}")
        assert told() == ([1], {-1: 0, -2: 0})
        table.play("host winner 2")
        assert told() == ([], {-1: 0, -2: 1})
        table.wait(30)
        assert [s.seat for s in table.table.snapshot(View.DELAYED).seats if s.winner] == [2]


@pytest.mark.parametrize("seed", range(4))
def test_no_answer_makes_or_loses_a_chip_or_upsets_the_history(seed):
    gambler, rng = Gambler(seed, seats=4), Random(seed)
    gambler.sit({seat: 10**6 * seat for seat in range(1, 5)}, limit="pot-limit")

    def meddle():
        seats = " ".join(map(str, rng.sample(range(1, 5), rng.choice([1, 1, 2]))))
        hand = rng.choice(["", f"hand {rng.randint(1, gambler.hands or 1)}"])
        if rng.random() < 0.1:
            with suppress(UserError):
                gambler.table.command(commands.parse(f"winner {seats} {hand}", 4))

    gambler.on_step = meddle
    for _ in range(6):
        gambler.play(range(1, 5), stop=0.05)
    gambler.deal(HOLES)
    assert sum(dealt_with(gambler).values()) == 10**7
    assert any(record.awarded for record in gambler.records.values())
    for record in gambler.records.values():
        assert sum((record.nets or {}).values()) == 0
        assert replay.of(visible(record, HISTORY), {}).frames

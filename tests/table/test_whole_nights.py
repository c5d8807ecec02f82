"""`bus=no`, `show hands` and `folded_on`."""

import json

import pytest

from table.errors import UserError
from table.settings import Settings
from table.sim import no_bus, runner, script
from tests.in_process import run_here
from tests.support import FLOP, HEADS_UP
from tests.table.server.served import NEXT_DEAL, serve
from tests.table.soak import Night, outcomes

THREE = f"{HEADS_UP}place seat3a 7c 8c\nwait 1.5\n"


def shown(text):
    return list(runner.run(script.parse(text, Settings())))


def test_show_hands_is_one_line_with_each_hand_as_it_ended():
    text = (
        f"table bus=no\nshow hands\n{THREE}{FLOP}wait 2.5\nhost fold 3\nplace board4 4d\n"
        f"place board5 3s\nwait 2.5\n{NEXT_DEAL}host misdeal\nlift all\nwait 1\n{THREE}"
        "host fold 1\nexpect seat 1 folded_on preflop\nexpect seat 2 folded_on none\nshow hands"
    )
    none, (hand,) = map(json.loads, run_here("sim", "run", "-", stdin=text).stdout.splitlines())
    assert (none, hand["hand"], hand["view"], hand["street"]) == ([], 1, "live", "river")
    assert [(s["cards"], s["folded_on"], s["winner"]) for s in hand["seats"]] == [
        (["As", "Ks"], None, True),
        (["Qh", "Qd"], None, False),
        (["7c", "8c"], "flop", False),
        ([], None, False),
    ]


def test_it_is_as_the_hands_now_stand_on_record():
    ended, undone, corrected = shown(
        f"table bus=no\n{THREE}host next\nshow hands\nhost undo\nshow hands\n"
        "host fold 2\nhost fold 3\nhost next\nshow hands"
    )
    assert (len(ended), undone) == (1, [])
    assert [(hand.hand, hand.result.kind, hand.result.seats) for hand in corrected] == [
        (1, "won", [1])
    ]


@pytest.mark.parametrize(("role", "cards"), [(None, []), ("delayed", []), ("live", ["As", "Ks"])])
def test_the_demo_shows_them_only_as_the_sender_may_see_them(tmp_path, role, cards):
    with serve(tmp_path, demo=True) as table:
        table.play(f"{HEADS_UP}wait 1.5")
        reply = table.ask("POST", "api/sim", role, json={"script": "host next\nshow hands"})
        ((hand,),) = reply.json()["shown"]
        assert hand["seats"][0]["cards"] == cards


def test_a_night_gives_the_same_hands_with_and_without_the_bus():
    night = Night(6, hands=2)
    (through,), (without,) = (shown(night.script(bus)) for bus in (True, False))
    assert len(through) == 2
    assert outcomes(through) == outcomes(without)


def test_a_control_card_on_a_still_table_works_without_the_bus():
    (seen,) = shown(f"table bus=no\n{HEADS_UP}wait 30\nplace board5 reveal-card\nwait 5\nshow room")
    assert seen.seat(1).cards == ["As", "Ks"]


@pytest.mark.parametrize("fault", sorted(no_bus.FAULTS - {"loose", "noisy", "weak"}))
def test_a_fault_has_the_same_effect_with_and_without_the_bus(fault):
    def effect(bus):
        line = f"fault seat2a {fault} {'seat1a' if fault == 'overhears' else ''}"
        deal = "place seat1a As Ks\nplace seat2a Qh Qd\nwait 1.2"
        (seen,) = shown(f"table seats=2 fold_s=0.5 bus={bus}\n{deal}\n{line}\nwait 2\nshow")
        return seen.seat(2).status, seen.readers, seen.warnings

    assert effect("no") == effect("yes")


@pytest.mark.parametrize("line", ["fault seat1a long-lead", "fault all slow-spi"])
def test_a_fault_that_takes_the_chips_is_refused(line):
    with pytest.raises(UserError, match=r"line 2: .* Leave out bus=no"):
        shown(f"table bus=no\n{line}")

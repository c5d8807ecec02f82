"""Nights and dates, on a Pi whose clock stands still while it is off."""

from contextlib import contextmanager

import pytest

from table.server.wall_clock import Machine
from tests.support import HEADS_UP
from tests.table.server.served import NEXT_DEAL, serve

FRIDAY, WEEK = 1_800_000_000, 7 * 86400
OLD = FRIDAY - 50 * WEEK  # The Pi last had a network then.
TWO_HANDS = f"{HEADS_UP}wait 1.5\nhost fold 1\n{NEXT_DEAL}host fold 1\nlift all\nwait 61\n"


class Pi(Machine):
    """It has systemd-timesyncd, and no clock with a battery."""

    def __init__(self, root, boot, booted_at):
        for folder in ("run/systemd/timesync", "proc/sys/kernel/random"):
            (root / folder).mkdir(parents=True, exist_ok=True)
        (root / "proc/sys/kernel/random/boot_id").write_text(boot)
        self.flag, self.booted_at, self.up = (
            root / "run/systemd/timesync/synchronized",
            booted_at,
            30,
        )
        self.flag.unlink(missing_ok=True)
        super().__init__(root)

    def uptime(self):
        return self.up + self.clock.monotonic()

    def time(self):
        return self.booted_at + self.uptime()

    def synchronise(self, unix_time):
        self.booted_at = unix_time - self.uptime()
        self.flag.touch()


@pytest.fixture
def boot(tmp_path):
    boots = iter("abcdef")

    @contextmanager
    def booted(at=OLD, pi=None):
        pi = pi or Pi(tmp_path / "root", next(boots), at)
        with serve(tmp_path / "data", machine=pi) as table:
            table.pi = pi
            yield table

    return booted


def nights(table):
    """Gives each night's hands, and how many weeks after FRIDAY it was, if that is known."""
    table.table.save()
    table.saved()
    found = table.ask("GET", "api/history/nights").json()["nights"][::-1]
    assert [night["night"] for night in found] == list(range(1, len(found) + 1))
    return [
        (night["hands"], round((night["began_at"] - FRIDAY) / WEEK, 2) if night["dated"] else None)
        for night in found
    ]


def tell(table, unix_time):
    table.ask("PUT", "api/host/clock", json={"unix_time": unix_time}).raise_for_status()


def test_two_evenings_with_no_network_are_two_nights_with_no_date(boot):
    for _ in range(2):
        with boot() as table:
            table.play(TWO_HANDS)
            found = nights(table)
            csv = table.ask("GET", "api/history/export").text
            phh = table.ask("GET", "api/history/export?format=phh").text
    assert found == [(2, None), (2, None)]
    assert {row.split(",")[2] for row in csv.splitlines()[1:]} == {""}
    assert "year" not in phh


@pytest.mark.parametrize("by", ["the network", "the phone", "date -s"])
def test_a_clock_that_is_set_in_mid_game_dates_the_whole_night(boot, by):
    with boot() as table:
        table.play(f"{TWO_HANDS}{HEADS_UP}wait 1.5")
        if by == "the phone":
            tell(table, FRIDAY)
        elif by == "the network":
            table.pi.synchronise(FRIDAY)
        else:
            table.pi.booted_at = FRIDAY
        table.play(TWO_HANDS)
        assert nights(table) == [(4, 0)]
        table.play("host winner 1 hand 1")  # It is still one of tonight's.
        hands = table.ask("GET", "api/history/hands").json()["hands"]
        assert all(abs(hand["began_at"] - FRIDAY) < 200 for hand in hands)


def test_the_phone_dates_each_evening(boot):
    for week in range(3):
        with boot() as table:
            table.play(TWO_HANDS * (week % 2))
            tell(table, FRIDAY + week * WEEK)
            table.play(TWO_HANDS)
            found = nights(table)
    assert found == [(2, 0), (4, 1), (2, 2)]


def test_the_network_outranks_the_phone(boot):
    with boot() as table:
        table.pi.synchronise(FRIDAY)
        table.play(TWO_HANDS)
        tell(table, OLD)
        assert nights(table) == [(2, 0)]


def test_a_power_cut_in_mid_hand_does_not_split_the_night(boot):
    with boot() as table:
        table.play(f"{TWO_HANDS}{HEADS_UP}wait 1.5")
    with boot(OLD - 1800) as table:
        table.play(TWO_HANDS)
        assert nights(table) == [(4, None)]
        tell(table, FRIDAY)
        assert nights(table) == [(4, 0)]


def test_one_between_hands_splits_it_only_until_the_phone_has_been_heard(boot):
    with boot() as table:
        tell(table, FRIDAY)
        table.play(TWO_HANDS)
    with boot() as table:
        table.play(TWO_HANDS)
        assert nights(table) == [(2, 0), (2, None)]
        tell(table, FRIDAY + 600)
        assert nights(table) == [(4, 0)]
        table.play("host winner 1 hand 1")


def test_a_restart_of_the_program_keeps_the_night_and_its_date(boot):
    with boot() as table:
        tell(table, FRIDAY)
        table.play(TWO_HANDS)
    table.pi.up += 100
    with boot(pi=table.pi) as table:
        table.play(TWO_HANDS)
        assert nights(table) == [(4, 0)]


def test_a_pi_that_is_left_on_counts_the_hours_itself(boot):
    with boot() as table:
        table.play(TWO_HANDS)
        table.pi.up += WEEK
        table.play(TWO_HANDS)
        tell(table, FRIDAY + WEEK)
        assert nights(table) == [(2, 0), (2, 1)]


def test_the_host_splits_joins_and_dates_nights(boot):
    def change(method, hand, **body):
        return table.ask(method, f"api/host/nights/from/{hand}", json=body or None).status_code

    with boot() as table:
        table.play(TWO_HANDS * 3)
        assert [change("PUT", hand) for hand in (6, 3, 3)] == [204] * 3
        assert change("PATCH", 3, began_at=FRIDAY) == 204
        assert change("PATCH", 6, began_at=FRIDAY + WEEK) == 204
        table.play(TWO_HANDS)
        assert nights(table) == [(2, None), (3, 0), (3, 1)]
        assert table.ask("POST", "api/host", json={"command": "winner 1 hand 5"}).status_code == 409

        assert [change("DELETE", 6) for _ in range(2)] == [204, 204]
        assert nights(table) == [(2, None), (6, 0)]
        table.play("host winner 1 hand 5")
        assert table.ask("GET", "api/history/report").json()["players"][0]["hands"] == 6

        wrong = change("DELETE", 1), change("PUT", 99), change("PATCH", 4, began_at=FRIDAY)
        assert (*wrong, change("PATCH", 3, began_at=5)) == (409, 404, 404, 422)


def test_a_clock_with_a_battery_is_believed(boot, tmp_path):
    rtc = tmp_path / "root/sys/class/rtc/rtc0"
    rtc.mkdir(parents=True)
    for at in (FRIDAY, FRIDAY + 600):
        (rtc / "since_epoch").write_text(f"{at + 30}\n")
        with boot(at) as table:
            table.play(TWO_HANDS)
            found = nights(table)
    assert found == [(4, 0)]

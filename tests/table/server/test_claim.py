"""Who can read a new table's code, and that it can't be guessed."""

from collections import Counter

from table.server import limits
from tests.table.server.served import ADDRESS, serve

GUEST = "10.9.9.9"


def on_the_kiosk(table):
    return table.ask("GET", "api/claim", None, headers={"Screen-Key": table.auth.screen_key})


def claim(table, code, address=None):
    return table.ask("POST", "api/claim", None, address, json={"code": code})


def test_only_the_kiosk_is_shown_the_code(table):
    for address in (GUEST, "127.0.0.1"):
        for headers in ({}, {"Screen-Key": ""}, {"Screen-Key": table.auth.code}):
            reply = table.ask("GET", "api/claim", None, address, headers)
            assert (reply.status_code, "pokertable code" in reply.text) == (403, True)
    assert on_the_kiosk(table).json()["code"] == table.auth.code
    assert table.ask("GET", "api/state", table.auth.screen_key).status_code == 401


def test_the_demo_shows_its_code_to_anyone(tmp_path):
    with serve(tmp_path, demo=True) as table:
        shown = table.ask("GET", "api/claim", None).json()
        assert shown["url"] == f"{ADDRESS}host#code={shown['code']}"


def test_the_code_outlasts_a_restart_and_claims_the_table_once(tmp_path):
    with serve(tmp_path) as table:
        typed = " ".join(table.auth.code)
    with serve(tmp_path) as table:
        tv = table.viewer()
        assert claim(table, "wrong").status_code == 401
        key = claim(table, typed).json()["key"]
        assert table.ask("GET", "api/host", key).is_success
        assert claim(table, typed).status_code == 409
        assert [state["claimed"] for state in tv.events()] == [False, True]
    with serve(tmp_path) as table:
        assert on_the_kiosk(table).status_code == 404
        assert claim(table, table.auth.screen_key).status_code == 409
        assert table.ask("GET", "api/host", key).is_success


def test_many_addresses_get_few_tries_and_the_kiosks_qr_code_still_works(table):
    replies = Counter(claim(table, f"x{n}").status_code for n in range(50))
    assert replies == {401: limits.ALL_CODES.burst, 429: 50 - limits.ALL_CODES.burst}
    assert claim(table, table.auth.code).status_code == 429  # or a guess would still be judged
    assert claim(table, on_the_kiosk(table).json()["url"].partition("#code=")[2]).is_success


def test_one_guest_cannot_use_up_the_hosts_tries(table):
    replies = Counter(claim(table, f"x{n}", GUEST).status_code for n in range(50))
    assert replies[401] == limits.CODES.burst
    assert claim(table, table.auth.code).is_success

"""poker-holdem-engine's protocol, both ways."""

import asyncio
import json
from math import inf
from threading import Event

import httpx
import pytest

from table.betting.moves import Move
from table.bots import CALL, CHECK, FOLD, Situation, bet, protocol, remote, roster, service
from table.bots.asking import SILENT, ask
from table.bots.situation import action_for
from table.commands.bots import BUILT_IN
from tests.in_process import refusal_here, run_here
from tests.support import Daemon
from tests.table.bots.web_bot import nobody_there, silent, web_bot

# Seat 5 has the button, and is all in. Seat 1 has folded, and seat 3 faces a raise on the flop.
MOVES = (
    *(Move(1, 0, "blind", 1, 1), Move(3, 0, "blind", 2, 2, full=2), Move(4, 0, "call", 2, 2)),
    *(Move(5, 0, "raise", 6, 6), Move(1, 0, "fold", 0, 1), Move(3, 0, "call", 4, 6)),
    *(Move(4, 0, "call", 4, 6), Move(3, 1, "bet", 10, 10), Move(4, 1, "raise", 30, 30)),
    Move(5, 1, "call", 14, 14),
)
NOW = Situation(
    *(("Ts", "Ah"), ("2c", "Td", "Kh"), 3, {1: 100, 3: 200, 4: 150, 5: 20}, MOVES, 1),
    *(20, 50, 194, (1, 2), "no-limit", {n: f"P{n}" for n in (1, 3, 4, 5)}, {}, "m", 7),
)


def test_a_request_has_the_engines_fields():
    request = protocol.request_for(NOW)
    del request["betting"]
    own = [{"rank": "10", "type": "S"}, {"rank": "A", "type": "H"}]
    assert request == {
        **{"tournamentId": "m", "game": 1, "hand": 7, "spinCount": 1, "sb": 1, "buyin": 200},
        **{"dealer": 3, "pot": 73, "callAmount": 20, "minimumRaiseAmount": 40, "me": 1},
        "sidepots": [
            {"minChipsBet": top, "pot": pot} for top, pot in [(1, 4), (16, 45), (20, 8), (36, 16)]
        ],
        "commonCards": [{"rank": r, "type": t} for r, t in [("2", "C"), ("10", "D"), ("K", "H")]],
        "players": [
            {"id": "1", "name": "P1", "state": "fold", "chips": 99, "chipsBet": 1},
            {
                "id": "3",
                "name": "P3",
                "state": "active",
                "chips": 184,
                "chipsBet": 16,
                "cards": own,
            },
            {"id": "4", "name": "P4", "state": "active", "chips": 114, "chipsBet": 36},
            {"id": "5", "name": "P5", "state": "active", "chips": 0, "chipsBet": 20},
        ],
    }


@pytest.mark.parametrize(
    ("chips", "changes", "action"),
    [
        *[(0, {}, FOLD), (19.9, {}, FOLD), (20, {}, CALL), (39, {}, CALL), (40, {}, bet(50))],
        *[(40.7, {}, bet(50)), (184, {}, bet(194)), (inf, {}, bet(194))],
        (0, {"call": 0}, CHECK),
        (99, {"least": None, "most": None}, CALL),
        (99, {"least": 32, "most": 32}, bet(32)),
    ],
)
def test_any_amount_is_a_legal_action(chips, changes, action):
    assert action_for(chips, NOW._replace(**changes)) == action


@pytest.mark.parametrize(
    ("body", "action"),
    [
        (b"20\n", CALL),
        (b'"45"', bet(55)),
        (b"4.5e1", bet(55)),
        (b"-3", FOLD),
        (b"9" * 99, bet(194)),
    ],
)
def test_a_reply_is_read_as_the_engine_reads_it(body, action):
    with web_bot(lambda *_: body) as bot:
        assert ask(remote.Remote(f"{bot.url}team"), NOW) == (action, "")
    assert bot.paths == ["/team/bet"]


def dripping(_, handler):
    handler.reply(200, b"1", **{"Content-Length": 900})
    while not handler.bot.released.wait(0.02):
        handler.wfile.write(b" ")


@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        (silent, SILENT),
        (dripping, SILENT),
        (lambda _, h: h.reply(307, b"20", Location="/elsewhere"), "a redirect"),
        (lambda _, h: h.reply(500, b"20"), "status 500"),
        (lambda _, h: h.reply(200, b"2", **{"Content-Length": 2}), "broke off"),
        (lambda _, h: h.wfile.write(b"no http\r\n\r\n") and None, "broke off"),
        (lambda *_: b"2" * 1_000_000, "more than 1,000 bytes"),
        *[(lambda *_, b=b: b, "no number") for b in (b"", b"<b>As</b>", b"NaN", b"[20]", b"\xff")],
    ],
    ids=map(str, range(12)),
)
def test_a_bad_answer_is_a_check_or_a_fold(monkeypatch, answer, fault):
    if fault == SILENT:
        monkeypatch.setattr(remote, "PATIENCE_S", 0.2)
    with web_bot(answer) as bot:
        action, why = ask(remote.Remote(bot.url), NOW)
    assert (action, fault in why, "As" in why) == (FOLD, True, False)
    assert "/elsewhere" not in bot.paths


def test_a_bot_that_is_down_checks_if_it_can():
    with nobody_there() as url:
        assert ask(remote.Remote(url), NOW._replace(call=0)) == (CHECK, "could not be reached")


def test_an_address_may_end_in_bet():
    with web_bot() as bot:
        assert (ask(remote.Remote(f"{bot.url}bet"), NOW).action, bot.paths) == (CALL, ["/bet"])


def test_a_name_that_is_never_looked_up_is_a_silence(monkeypatch):
    looked_up = Event()
    monkeypatch.setattr(remote, "PATIENCE_S", 0.05)
    monkeypatch.setattr("socket.getaddrinfo", lambda *_, **__: looked_up.wait() and [])
    try:
        assert ask(remote.Remote("http://bot.invalid/"), NOW) == (FOLD, SILENT)
    finally:
        looked_up.set()


def test_no_proxy_is_sent_the_cards(monkeypatch):
    with web_bot() as proxy, web_bot() as bot:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert ask(remote.Remote(bot.url), NOW).action == CALL
    assert (len(bot.requests), proxy.requests) == (1, [])


def post(name, body):
    async def send():
        transport = httpx.ASGITransport(service.create(name, roster.named(name)))
        async with httpx.AsyncClient(transport=transport, base_url="http://bot") as client:
            return await client.post("/bet", content=body)

    return asyncio.run(send())


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_bot_answers_an_engine_that_sends_no_history(name):
    request = protocol.request_for(NOW._replace(cards=("Ks", "Kd")))
    del request["betting"]
    request["players"].append({"id": "x", "name": "X", "state": "out", "chips": 0, "chipsBet": 0})
    chips = int(post(name, json.dumps(request)).raise_for_status().text)
    assert chips in (20, *range(40, 185)) or (name, chips) == ("random", 0)


def test_a_history_is_made_up_that_has_the_same_chips_and_the_last_bet():
    request = protocol.request_for(NOW) | {"betting": None}
    now = protocol.situation_in(protocol.Request.model_validate(request))
    assert ([now.behind(n) for n in now.stacks], now.pot) == ([99, 184, 114, 0], 73)
    last_bet = [move for move in now.moves if move.aggressive][-1]
    assert (last_bet.seat, last_bet.street, now.rivals) == (3, 1, [3, 4])
    assert (now.call, now.least - now.bet, now.most - now.bet) == (20, 40, 184)


@pytest.mark.parametrize("made", range(2, len(MOVES)))
def test_a_made_up_history_has_the_true_pot_at_any_point(made):
    seat, street = MOVES[made][:2]
    then = NOW._replace(seat=seat, street=street, moves=MOVES[:made], board=NOW.board[: 3 * street])
    request = protocol.request_for(then) | {"betting": None}
    now = protocol.situation_in(protocol.Request.model_validate(request))
    assert [*map(now.behind, now.stacks)] == [*map(then.behind, then.stacks)]
    assert min(move.chips for move in now.moves) >= 0


def test_a_big_blind_with_nobody_left_to_play_checks():
    request = protocol.request_for(NOW) | {"betting": None, "callAmount": 0}
    for player in request["players"]:
        player["state"] = "active" if "cards" in player else "fold"
    assert post("house", json.dumps(request)).raise_for_status().text == "0"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"me": 9}, "places in players"),
        ({"me": 0}, "needs 2 cards"),
        ({"commonCards": [{"rank": "1", "type": "H"}]}, "commonCards.0.rank"),
        ({"callAmount": -1}, "callAmount"),
        ({"tournamentId": "x" * 70_000}, "64,000 bytes"),
    ],
)
def test_a_bad_request_is_told_why(change, words):
    reply = post("house", json.dumps(protocol.request_for(NOW) | change))
    assert (reply.is_client_error, words in reply.text) == (True, True)


@pytest.mark.parametrize(("name", "limit"), [("house", "no-limit"), ("random", "fixed-limit")])
def test_a_served_bot_plays_the_same_match(name, limit):
    def match(bot):
        played = run_here(
            "arena", bot, "random", "caller", "--hands", 45, "--limit", limit, "--json"
        )
        return [{**each, "name": ""} for each in json.loads(played.stdout)["bots"]]

    with Daemon("bot", "serve", name) as served:
        assert served.http.get("version").text.startswith(name)
        assert served.http.get("").status_code == 200
        assert match(served.url) == match(name) != match("caller")


def test_only_a_bot_of_ours_can_be_served():
    assert "Did you mean house?" in refusal_here("bot", "serve", "huose")
    assert "served already" in refusal_here("bot", "serve", "http://127.0.0.1:1/")

"""Matches between bots."""

import csv
import json
import re
from pathlib import Path
from random import Random

import pokerkit
import pytest

import equity
from table.arena import hand as hands
from table.arena import match as matches
from table.arena.interval import Sample, t_quantile
from table.arena.sitting import Match, Sitting
from table.betting.positions import Button
from table.betting.terms import Terms
from table.bots import CALL, FOLD, Situation, bet, remote, roster
from table.bots.asking import ask
from table.history.review import Played, review
from tests.in_process import refusal_here, run_here
from tests.table.bots.test_protocol import NOW
from tests.table.bots.web_bot import nobody_there, silent, web_bot


def arena(*arguments):
    played = run_here("arena", *arguments, "--json")
    assert played.returncode == 0, played.stderr
    return json.loads(played.stdout)


def score(match, cores=1):
    total = matches.Score(match)
    for played in matches.play(match, cores):
        total.add(played)
    return total.standings()


def test_the_result_is_the_same_on_any_number_of_cores_and_adds_up_to_nothing():
    match = Match(("random", "caller", "min-raiser"), 120, 3, "no-limit")
    standings = score(match)
    assert standings == score(match, cores=2) != score(match._replace(seed=4))
    assert sum(each.bb_per_100 for each in standings) == pytest.approx(0, abs=0.01)


def test_a_bot_that_always_folds_loses_exactly_the_blinds(tmp_path):
    (file := tmp_path / "folder.py").write_text("from table.bots import FOLD\nact = lambda _: FOLD")
    result = arena(file, "min-raiser", "--hands", 21)
    figures = [(bot["name"], bot["bb_per_100"], bot["error"]) for bot in result["bots"]]
    assert (result["hands"], figures) == (22, [(str(file), -75, 0), ("min-raiser", 75, 0)])


@pytest.mark.parametrize("bots", [["caller"] * 2, ["all-in"] * 3, ["min-raiser"] * 9])
def test_rotated_deals_take_all_the_luck_from_a_bot_against_itself(bots):
    result = arena(*bots, "--hands", 36, "--limit", "fixed-limit")
    assert {(bot["bb_per_100"], bot["error"]) for bot in result["bots"]} == {(0, 0)}


def test_an_all_in_is_paid_by_its_equity_in_each_pot():
    holes = {1: ("As", "Ks"), 2: ("Qh", "Qd"), 3: ("7c", "2d")}
    terms = Terms((1, 2), "no-limit", Button(3), ((1, 50), (2, 80), (3, 10)))
    board = "7d", "7h", "7s", "3c", "4c"
    hand = hands.play(terms, holes, board, lambda turn, *_: bet(turn.most) if turn.most else CALL)
    main = equity.calculate([*holes.values()]).equities
    side = equity.calculate([holes[1], holes[2]], dead=holes[3]).equities
    expected = 30 * main[0] + 80 * side[0] - 50, 30 * main[1] + 80 * side[1] - 50, 30 * main[2] - 10
    assert list(hands.nets(hand).values()) == pytest.approx(expected)


def test_the_interval_holds_the_true_value_about_95_times_in_100():
    held = [
        abs(first.bb_per_100) <= first.error
        for seed in range(200)
        for first, _ in [score(Match(("random", "random"), 20, seed, "fixed-limit"))]
    ]
    assert 182 <= sum(held) <= 197


@pytest.mark.parametrize(("freedom", "t"), [(4, 2.776), (5, 2.571), (10, 2.228), (120, 1.980)])
def test_students_t_is_as_in_the_tables(freedom, t):
    assert t_quantile(freedom) == pytest.approx(t, abs=0.002)


def test_the_interval_of_a_textbook_sample():
    sample = Sample()
    for value in (2, 4, 4, 4, 5, 5, 7, 9):
        sample.add(value)
    assert (sample.mean, sample.error) == pytest.approx((5, 1.7875), abs=0.001)


def test_a_short_match_names_no_winner():
    told = run_here("arena", "min-raiser", "random", "--hands", 2).stdout
    assert (told.count("can't tell"), "at least --hands 400" in told) == (2, True)


@pytest.mark.parametrize("name", ["house", "stern", "random"])
def test_a_bots_actions_do_not_depend_on_cards_that_it_may_not_see(name):
    """Its rivals ignore their cards. Those, and the cards that have not come, are dealt again."""
    sitting, rng = Sitting(Match((name, "min-raiser", "caller"), 1, 0, "fixed-limit")), Random(1)
    bot, reasons = sitting._bots[1], {}

    def overheard(now):
        action = bot(now)
        reasons[len(now.moves)] = action.reason
        return action

    def play(number, cards):
        reasons.clear()
        return sitting._hand(number, 3, cards), dict(reasons)

    sitting._bots[1] = overheard
    for number in range(3):
        deck = rng.sample(equity.DECK, 52)
        first, said = play(number, tuple(deck[:11]))
        others, said_again = play(number, (*deck[:2], *deck[20:24], *deck[6:9], *deck[30:32]))
        assert first.holes[2] != others.holes[2]
        seen = [[move for move in each.moves if move.street < 2] for each in (first, others)]
        assert seen[0] == seen[1]
        assert {n: why for n, why in said.items() if n < len(seen[0])}.items() <= said_again.items()


def test_a_web_bot_is_sent_no_card_but_its_own_and_the_board_so_far(tmp_path):
    with web_bot() as bot:
        arena("caller", bot.url, "--hands", 4, "--export", tmp_path / "h.csv")
    rows = [*csv.DictReader((tmp_path / "h.csv").read_text("utf-8-sig").splitlines())][1::2]
    assert [len(request["commonCards"]) for request in bot.requests] == [0, 3, 4, 5] * 4
    for request in bot.requests:
        sent = re.findall(r'"rank": "(\w+)", "type": "(\w)"', json.dumps(request))
        row, size = rows[request["hand"] - 1], len(request["commonCards"])
        known = row["board"].split()[:size] + row["cards"].split()
        assert [rank.replace("10", "T") + suit.lower() for rank, suit in sent] == known


def test_stern_does_what_the_review_says_that_he_would():
    verdicts = set()
    for cards in [("Ts", "Ah"), ("3s", "7h"), ("Ks", "Kd"), ("4s", "2h")]:
        played = Played(
            *(
                "holdem",
                NOW.board,
                NOW.stacks,
                (*NOW.moves, NOW.moves[4]._replace(seat=3, street=1)),
            ),
            *({3: cards}, {}, {}),
        )
        verdict = review(played, len(NOW.moves)).own_view.verdict
        action = ask(roster.named("stern"), NOW._replace(cards=cards)).action
        verdicts.add((verdict, action.verb))
    assert verdicts == {("continue", "call"), ("fold", "fold")}


def test_stern_bets_when_his_odds_beat_the_price_of_the_bet():
    now = NOW._replace(moves=NOW.moves[:7], call=0, least=20, most=20)
    hands = ("Ks", "Kd"), ("3s", "4h")
    assert [roster.named("stern")(now._replace(cards=c)).verb for c in hands] == ["bet", "check"]


@pytest.mark.parametrize("limit", ["fixed-limit", "no-limit"])
def test_pokerkit_replays_the_exported_hands_to_the_same_stacks(tmp_path, limit):
    to = tmp_path / "match.phhs"
    arena("random", "random", "min-raiser", "--hands", 60, "--limit", limit, "--export", to)
    with to.open("rb") as file:
        histories = list(pokerkit.HandHistory.load_all(file))
    assert len(histories) == 60
    for history in histories:
        *_, end = history
        assert (end.status, list(end.stacks)) == (False, history.finishing_stacks)


@pytest.mark.parametrize(
    ("suffix", "mark"), [(".txt", "PokerStars Hand"), (".ohh", '"game_number"')]
)
def test_hands_are_exported_for_trackers(tmp_path, suffix, mark):
    arena("random", "all-in", "--hands", 10, "--export", to := tmp_path / f"match{suffix}")
    assert to.read_text().count(mark) == 10


def faults(*bots):
    played = run_here("arena", *bots, "min-raiser", "--hands", 6)
    assert played.returncode == 0
    return [line.partition(" ")[2] for line in played.stderr.splitlines()]


def test_a_bot_that_fails_checks_or_folds_and_the_match_says_why(tmp_path):
    (file := tmp_path / "broken.py").write_text("def act(now):\n    return {}[now.cards]")
    with nobody_there() as down:
        assert faults(file, down) == [
            "raised KeyError at line 2 of broken.py, and so checked or folded: 6 times.",
            "could not be reached, and so checked or folded: 6 times.",
        ]


def test_a_bot_that_prints_or_exits_does_not_spoil_the_result(tmp_path):
    (file := tmp_path / "loud.py").write_text("def act(now):\n    print(now)\n    exit(0)")
    first, _ = arena(file, "min-raiser", "--hands", 2)["bots"]
    assert first["bb_per_100"] == -75
    assert ["SystemExit" in fault for fault in first["faults"]] == [True]


@pytest.mark.parametrize(
    ("code", "words"), [("def act(:", "SyntaxError"), ("x = 1", "no function")]
)
def test_a_file_that_is_no_bot_is_refused(tmp_path, code, words):
    (file := tmp_path / "mine.py").write_text(code)
    assert words in refusal_here("arena", file, "caller")


def test_a_password_is_left_out_of_the_result():
    with web_bot() as bot:
        first, _ = arena(bot.url.replace("//", "//me:hunter2@"), "caller", "--hands", 2)["bots"]
    assert (first["name"], first["faults"]) == (bot.url, {})


@pytest.mark.parametrize("cores", [1, 2])
def test_progress_counts_every_hand(cores):
    told = []
    list(matches.play(Match(("caller",) * 3, 70, 0, "no-limit"), cores, told.append))
    assert sum(told) == 210


def test_a_silent_bot_is_soon_left_out(monkeypatch):
    monkeypatch.setattr(remote, "PATIENCE_S", 0.05)
    with web_bot(silent) as slow:
        assert faults(slow.url) == [
            "did not answer in 5 s, and so checked or folded: 3 times.",
            "was not asked, after 3 silences running, and so checked or folded: 3 times.",
        ]


@pytest.mark.parametrize(
    "wrong", [None, "call", FOLD._replace(verb="raise"), CALL._replace(verb="bet", to="9")]
)
def test_what_is_no_action_is_a_fold(wrong):
    action, fault = ask(lambda _: wrong, NOW)
    assert (action, bool(fault)) == (FOLD, True)


def test_the_manuals_bot_is_ten_lines_and_plays(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/bots.md").read_text()
    (code,) = re.findall(r"```python\n(.*?)```", manual, re.S)
    (file := tmp_path / "mine.py").write_text(code)
    first, _ = arena(file, "caller", "--hands", 100, "--limit", "fixed-limit")["bots"]
    assert (len(code.splitlines()) <= 10, first["faults"]) == (True, {})
    assert first["bb_per_100"] > first["error"]
    assert [name for name in Situation._fields if f"`{name}`" not in manual] == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["house"], "2 to 9 bots"),
        (["house"] * 10, "2 to 9 bots"),
        (["house", "sterm"], "Did you mean stern?"),
        (["house", "ftp://127.0.0.1/"], "no address for a bot"),
        (["house", "http://"], "no address for a bot"),
        (["house", "missing.py"], "Can't read missing.py"),
        (["house", "caller", "--export", "hands.doc"], "End it in .phhs"),
    ],
)
def test_a_mistake_is_named(arguments, words):
    assert words in refusal_here("arena", *arguments)

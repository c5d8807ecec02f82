"""A little of what `make soak` does at length, and checks of how it keeps the score."""

from collections import Counter
from dataclasses import replace
from functools import partial

import pytest

from table.records import recorder
from table.records.record import Doubt
from table.settings import Settings
from table.sim import script
from table.sim.no_bus import ReadersWithoutBus
from tests.table.soak import MIXED, SETUPS, Night, brisk, report, score, story
from tests.table.soak.room import Notes


def misses(played):
    return {miss: n for miss, n in score.judge(played).items() if miss in score.MISSES}


@pytest.mark.parametrize("setup", SETUPS)
def test_the_table_names_no_wrong_winner_on_a_careful_night(setup):
    played = Night(5, hands=10, setup=setup, kind="careful").play()
    assert not {score.WRONG, score.INVENTED, score.WRONG_SEAT} & set().union(*map(misses, played))


@pytest.mark.parametrize("game", ["omaha", "shortdeck", MIXED])
def test_the_table_follows_the_game(game):
    night = Night(1, hands=5, game=game, setup="muck", kind="careful")
    assert [played.record.game for played in night.play()] == night.games()[:5]


def test_and_a_hand_through_the_bus():
    (played,) = Night(8, hands=1, through_bus=True, setup="muck", kind="careful").play()
    assert misses(played) == {}


@pytest.mark.parametrize("setup", SETUPS)
def test_skipping_quiet_readings_changes_nothing_that_the_table_hears(setup, monkeypatch):
    def play():
        saves = []
        return Night(3, 6, setup=setup, kind="lively").play(saves.append), saves

    skipping = play()
    monkeypatch.setattr(ReadersWithoutBus, "skip", lambda *_: None)
    assert play() == skipping


def test_a_night_with_bets_is_a_script_too():
    text = Night(2, hands=2, setup="bets").script(bus=False)
    assert "host blinds 1 2" in text
    assert script.parse(text, Settings()).steps


def test_the_nights_have_every_size_of_table_and_half_of_those_with_bets_have_a_muck_reader():
    tables = [Night(seed, setup="bets").dealer()[0].table for seed in range(5, 21)]
    assert sorted((table.seats, table.muck) for table in tables) == [
        (seats, muck) for seats in range(2, 10) for muck in (False, True)
    ]


@pytest.fixture(scope="module")
def right():
    """A hand that two of three seats folded, with a record and a live view that are right."""
    played = next(
        played
        for played in Night(3, hands=20, setup="muck", kind="careful").play()
        if not misses(played) and len(played.dealt.truth.folded) == 2
    )
    truth = played.dealt.truth
    return played._replace(
        live=[(t, truth.live_at(t)) for t in sorted([0, *truth.left_at.values()])]
    )


def test_the_soak_can_tell_each_kind_of_miss(right):
    record = right.record
    first, second, *rest = record.seats

    def of(**changes):
        return misses(right._replace(record=replace(record, **changes)))

    assert misses(right._replace(record=None)) == {score.MISSED: 1, score.WRONG: 1}
    assert misses(right._replace(invented=[record])) == {score.INVENTED: 1}
    assert of(seats=(first._replace(cards=second.cards), second, *rest)) == {score.WRONG_SEAT: 2}
    assert of(seats=tuple(s._replace(folded_on="flop") for s in record.seats)) == {score.WRONG: 1}
    assert of(rabbit=first.cards) == of(boards=(first.cards,)) == {score.WRONG_BOARD: 1}
    assert of(doubt=Doubt((), ())) == {score.QUESTION: 1}


def test_a_record_with_none_of_the_hands_cards_is_invented(right):
    stray = replace(right.record, began_at=5, seats=(right.record.seats[0]._replace(cards=()),))
    (played,) = score.match([(1, right.dealt)], Notes([stray], [(0, set())], []))
    assert (played.record, played.invented) == (None, [stray])


def test_it_times_the_live_views_mistakes(right):
    truth = right.dealt.truth
    assert score.astray_s(right) == 0
    assert score.astray_s(right._replace(live=right.live[:1])) == pytest.approx(
        truth.decided_at - max(truth.dealt_at, min(truth.left_at.values()))
    )


def test_each_target_can_be_missed():
    met = Counter({"hands": 1000, score.RIGHT: 970, score.WRONG: 3, score.MISSED: 2})
    assert report.shortfalls("muck", met) == []
    for miss in ("hands", score.WRONG, score.INVENTED, score.WRONG_SEAT):
        assert len(report.shortfalls("muck", met + Counter([miss]))) == 1


def test_a_story_tells_who_did_what(right):
    text = "\n".join(story.tell(right))
    assert all(words in text for words in ["has the button", ": fold", " on seat", "Misses: none"])


def test_a_brisk_tables_live_view_shows_nothing_false():
    assert brisk.falsehoods(seed=5, hands=8) == []


def test_it_would_show_burns_if_it_did_not_wait_for_them(monkeypatch):
    monkeypatch.setattr(recorder, "record", partial(unwary, recorder.record))
    assert brisk.BURN in {what for _, what in brisk.falsehoods(seed=5, hands=8)}


def unwary(record, *arguments):
    return record(*arguments[:-1], wary=False)

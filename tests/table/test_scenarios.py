from pathlib import Path

import pytest

from table.settings import Settings
from table.sim import runner, script
from table.sim.expectations import Expect

SCENARIOS = sorted((Path(__file__).parents[1] / "scenarios").glob("*.txt"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path):
    parsed = script.parse(path.read_text(), Settings())
    assert any(isinstance(step, Expect) for _, step in parsed.steps)
    list(runner.run(parsed))  # raises at the first expect line that fails


@pytest.mark.parametrize("phase_s", [n * 0.015 for n in range(8)])
def test_a_card_dealt_just_as_the_last_one_leaves_counts(phase_s):
    text = f"""
        place seat1a AsKs\nplace seat2a QhQd\nwait 2\nlift seat2a\nwait {2 + phase_s}
        lift seat1a\nplace seat2a 8h\nwait .5\nplace seat1a 5h\nwait .5
        place seat2b 8d\nwait .5\nplace seat1b 6h\nwait 2\nshow
    """
    (state,) = runner.run(script.parse(text, Settings()))
    assert [seat.cards for seat in state.seats[:2]] == [["5h", "6h"], ["8h", "8d"]]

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

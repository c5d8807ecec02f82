"""A restart at any moment changes nothing but the time."""

import pytest

from tests.table import restarts


@pytest.mark.long
@pytest.mark.parametrize(
    "seed", [3, *(pytest.param(n, marks=pytest.mark.soak) for n in range(100, 160))]
)
def test_a_night_with_restarts_is_the_same_night(seed):
    assert restarts.differences(seed, count=3, restarts=4) == []
